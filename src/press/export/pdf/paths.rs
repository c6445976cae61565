//! Paths, colours and placements as PDF operations.

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez};
use printpdf::{Color, CurTransMat, DictItem, Greyscale, LineCapStyle, LineJoinStyle, Op, Pt, Rgb};

use super::internals::verbatim;
use crate::press::export::numbers::{push_point, round};
use crate::press::{Colour, Ink, Stroke, shapes};

/// What the graphics state is known to hold, so that it is not set twice.
#[derive(Clone, Copy, Default)]
pub struct State {
    fill: Option<[u8; 3]>,
    line: Option<[u8; 3]>,
    width: Option<f32>,
    dash: Option<Option<[f32; 2]>>,
}

pub struct Pen {
    pub ops: Vec<Op>,
    ink: Ink,
    state: State,
}

impl Pen {
    pub fn new(ink: Ink) -> Self {
        Self { ops: Vec::new(), ink, state: State::default() }
    }

    pub fn round_lines(&mut self) {
        self.ops.push(Op::SetLineCapStyle { cap: LineCapStyle::Round });
        self.ops.push(Op::SetLineJoinStyle { join: LineJoinStyle::Round });
    }

    pub fn set_fill(&mut self, colour: Colour) {
        let printed = colour.printed(self.ink);
        if self.state.fill.replace(printed) != Some(printed) {
            self.ops.push(Op::SetFillColor { col: device_colour(printed) });
        }
    }

    fn set_stroke(&mut self, stroke: Stroke, scale: f64) {
        let printed = stroke.colour.printed(self.ink);
        if self.state.line.replace(printed) != Some(printed) {
            self.ops.push(Op::SetOutlineColor { col: device_colour(printed) });
        }
        let width = round(stroke.width * scale);
        if self.state.width.replace(width) != Some(width) {
            self.ops.push(Op::SetOutlineThickness { pt: Pt(width) });
        }
        let dash = stroke.dash.map(|lengths| lengths.map(|length| round(length * scale)));
        if self.state.dash.replace(dash) != Some(dash) {
            let pattern = dash.into_iter().flatten().collect();
            let dash = printpdf::LineDashPattern { offset: 0.0, pattern };
            self.ops.push(Op::SetLineDashPattern { dash });
        }
    }

    pub fn shape(
        &mut self,
        path: &BezPath,
        fill: Option<Colour>,
        line: Option<Stroke>,
        to: Affine,
    ) {
        if path.is_empty() {
            return;
        }
        if let Some(colour) = fill {
            self.set_fill(colour);
        }
        if let Some(stroke) = line {
            self.set_stroke(stroke, shapes::scale_of(to));
        }
        let paint = match (fill, line) {
            (Some(_), Some(_)) => "B",
            (Some(_), None) => "f",
            (None, _) => "S",
        };
        self.ops.push(path_op(path, to, paint));
    }

    /// Returns the state to give back to [`Self::unclip`].
    pub fn clip(&mut self, path: &BezPath, to_pdf: Affine) -> State {
        self.ops.extend([Op::SaveGraphicsState, path_op(path, to_pdf, "W n")]);
        self.state
    }

    pub fn unclip(&mut self, outside: State) {
        self.ops.push(Op::RestoreGraphicsState);
        self.state = outside;
    }
}

/// Greys go as greys, so that a colour copier spends black toner alone on them.
fn device_colour(rgb: [u8; 3]) -> Color {
    let [r, g, b] = rgb.map(|channel| round(f64::from(channel) / 255.0));
    if rgb[0] == rgb[1] && rgb[1] == rgb[2] {
        Color::Greyscale(Greyscale::new(r, None))
    } else {
        Color::Rgb(Rgb::new(r, g, b, None))
    }
}

pub fn matrix(transform: Affine) -> Op {
    let numbers = transform.as_coeffs().map(|value| ((value * 1e6).round() / 1e6 + 0.0) as f32);
    Op::SetTransformationMatrix { matrix: CurTransMat::Raw(numbers) }
}

/// Draws a named form or picture.
pub fn call(name: String, transform: Affine, ops: &mut Vec<Op>) {
    let [a, b, c, d, e, f] = transform.as_coeffs();
    let [e, f] = [e, f].map(|offset| f64::from(round(offset)));
    ops.extend([
        Op::SaveGraphicsState,
        matrix(Affine::new([a, b, c, d, e, f])),
        verbatim("Do".to_owned(), vec![DictItem::Name(name.into_bytes())]),
        Op::RestoreGraphicsState,
    ]);
}

/// A whole path as one verbatim operation.
///
/// printpdf's polygons close every subpath, and turn each number into text twice.
fn path_op(path: &BezPath, to_pdf: Affine, paint: &str) -> Op {
    let mut text = String::with_capacity(path.elements().len() * 32);
    let mut last = Point::ZERO;
    for element in path.elements() {
        let (points, operator): (&[Point], &str) = match *element {
            PathEl::MoveTo(to) => (&[to], "m "),
            PathEl::LineTo(to) => (&[to], "l "),
            PathEl::QuadTo(handle, to) => {
                let cubic = QuadBez::new(last, handle, to).raise();
                (&[cubic.p1, cubic.p2, to], "c ")
            }
            PathEl::CurveTo(first, second, to) => (&[first, second, to], "c "),
            PathEl::ClosePath => (&[], "h "),
        };
        for &point in points {
            push_point(to_pdf * point, &mut text);
            last = point;
        }
        text.push_str(operator);
    }
    text.push_str(paint);
    verbatim(text, Vec::new())
}
