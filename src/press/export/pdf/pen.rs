//! A content stream's text: paths, colours and placements.
//!
//! printpdf's own operations close every subpath, and turn each number into text twice.

use kurbo::{Affine, BezPath, PathEl, Point, QuadBez};

use super::numbers::{push_number, push_point};
use crate::press::{Colour, Ink, Stroke, shapes};

/// What the graphics state is known to hold, so that it is not set twice.
#[derive(Clone, Copy, Default)]
pub struct State {
    fill: Option<[u8; 3]>,
    line: Option<[u8; 3]>,
    width: Option<f64>,
    dash: Option<Option<[f64; 2]>>,
}

pub struct Pen {
    pub text: String,
    ink: Ink,
    state: State,
}

impl Pen {
    /// Its lines have round ends and corners.
    pub fn new(ink: Ink) -> Self {
        Self { text: "1 J 1 j\n".to_owned(), ink, state: State::default() }
    }

    /// An operator, after its operands in thousandths.
    pub fn put(&mut self, operands: &[f64], operator: &str) {
        operands.iter().for_each(|value| push_number::<3>(*value, &mut self.text));
        self.text.push_str(operator);
        self.text.push('\n');
    }

    pub fn transform(&mut self, transform: Affine) {
        let [a, b, c, d, e, f] = transform.as_coeffs();
        [a, b, c, d].into_iter().for_each(|factor| push_number::<5>(factor, &mut self.text));
        self.put(&[e, f], "cm");
    }

    /// Draws a named form or picture.
    pub fn call(&mut self, name: &str, transform: Affine) {
        self.put(&[], "q");
        self.transform(transform);
        self.text.extend(["/", name, " Do Q\n"]);
    }

    /// Greys go as greys, so that a colour copier spends black toner alone on them.
    fn put_colour(&mut self, rgb: [u8; 3], [for_grey, for_colour]: [&str; 2]) {
        let channels = rgb.map(|channel| f64::from(channel) / 255.0);
        match rgb[0] == rgb[1] && rgb[1] == rgb[2] {
            true => self.put(&channels[..1], for_grey),
            false => self.put(&channels, for_colour),
        }
    }

    pub fn set_fill(&mut self, colour: Colour) {
        let printed = colour.printed(self.ink);
        if self.state.fill.replace(printed) != Some(printed) {
            self.put_colour(printed, ["g", "rg"]);
        }
    }

    fn set_stroke(&mut self, stroke: Stroke, scale: f64) {
        let printed = stroke.colour.printed(self.ink);
        if self.state.line.replace(printed) != Some(printed) {
            self.put_colour(printed, ["G", "RG"]);
        }
        let width = stroke.width * scale;
        if self.state.width.replace(width) != Some(width) {
            self.put(&[width], "w");
        }
        let dash = stroke.dash.map(|lengths| lengths.map(|length| length * scale));
        if self.state.dash.replace(dash) != Some(dash) {
            self.text.push('[');
            self.put(dash.as_slice().as_flattened(), "] 0 d");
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
        self.put_path(path, to, paint);
    }

    /// Returns the state to give back to [`Self::unclip`].
    pub fn clip(&mut self, path: &BezPath, to_pdf: Affine) -> State {
        self.put(&[], "q");
        self.put_path(path, to_pdf, "W n");
        self.state
    }

    pub fn unclip(&mut self, outside: State) {
        self.put(&[], "Q");
        self.state = outside;
    }

    fn put_path(&mut self, path: &BezPath, to_pdf: Affine, paint: &str) {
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
                push_point(to_pdf * point, &mut self.text);
                last = point;
            }
            self.text.push_str(operator);
        }
        self.put(&[], paint);
    }
}
