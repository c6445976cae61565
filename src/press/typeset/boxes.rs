//! The small furniture of a page: backgrounds, list markers and lines to write on.

use kurbo::{BezPath, Rect, Size};

use super::block::{Marker, Tone};
use super::{Frame, Style};
use crate::files::Result;
use crate::press::{Colour, Drawing, Role, Stroke, Theme, palette, shapes};

/// Room for a pupil's handwriting.
const WRITING_HEIGHT: f64 = 9.0;
const WRITING_LINE: Stroke = Stroke::new(palette::QUIET, 0.2);

impl Tone {
    pub fn fill(self, theme: Theme) -> Colour {
        match self {
            Self::Mist | Self::Hills => theme.tint,
            Self::Cream | Self::Note => palette::CREAM,
            Self::Paper | Self::Bubble | Self::Squares => palette::PAPER,
        }
    }

    pub fn background(self, size: Size, style: Style) -> Drawing {
        let (em, theme, area) = (style.em(), style.theme, size.to_rect().inset(-0.25));
        let (fill, rounded) =
            (Some(self.fill(theme)), |radius: f64| shapes::rounded(area, em * radius));
        match self {
            Self::Mist => Drawing::of(rounded(0.6), fill, Stroke::new(theme.edge, 0.3)),
            Self::Cream => Drawing::of(rounded(0.6), fill, Stroke::new(palette::CREAM_EDGE, 0.3)),
            Self::Paper => Drawing::of(rounded(0.4), fill, Stroke::new(palette::RULE, 0.3)),
            Self::Bubble => {
                Drawing::of(bubble(area, em), fill, Stroke::new(palette::INK, (em * 0.08).min(0.5)))
            }
            Self::Note => {
                let edge = Rect { x1: area.x0 + em * 0.25, ..area };
                Drawing::of(rounded(0.1), fill, Stroke::new(palette::CREAM_EDGE, 0.3))
                    + Drawing::of(shapes::rectangle(edge), Some(theme.fill), None)
            }
            Self::Hills => {
                let ground = shapes::hills(Rect { y0: area.y1 - em * 1.7, ..area });
                Drawing::of(rounded(0.9), fill, Stroke::new(theme.edge, 0.3))
                    + Drawing::of(ground, Some(theme.shade), None).clipped(rounded(0.9))
            }
            Self::Squares => {
                let mut paper =
                    Drawing::of(shapes::squares(area, em), None, Stroke::new(theme.shade, 0.15));
                paper.stroke(rounded(0.15), Stroke::new(theme.accent, 0.35));
                paper
                    + Drawing::of(
                        shapes::rectangle(Rect { x1: area.x0 + em * 0.45, ..area }),
                        Some(theme.fill),
                        None,
                    )
            }
        }
    }
}

/// Its tail reaches out of `area`, into the gap on its right.
fn bubble(area: Rect, em: f64) -> BezPath {
    let Rect { x0, y0, x1, y1 } = area;
    let (middle, radius) = (area.center().y, (em * 0.8).min(area.height() / 2.0 - em * 0.35));
    let corner = |path: &mut BezPath, from: (f64, f64), round: (f64, f64), to: (f64, f64)| {
        path.line_to(from);
        path.quad_to(round, to);
    };
    let mut path = shapes::polyline([
        (x1, middle - em * 0.35),
        (x1 + em * 0.8, middle + em * 0.15),
        (x1, middle + em * 0.35),
    ]);
    corner(&mut path, (x1, y1 - radius), (x1, y1), (x1 - radius, y1));
    corner(&mut path, (x0 + radius, y1), (x0, y1), (x0, y1 - radius));
    corner(&mut path, (x0, y0 + radius), (x0, y0), (x0 + radius, y0));
    corner(&mut path, (x1 - radius, y0), (x1, y0), (x1, y0 + radius));
    path.close_path();
    path
}

impl Marker {
    /// How far the items stand in, in ems.
    pub fn indent(self) -> f64 {
        match self {
            Self::Bullets => 1.1,
            Self::Numbers => 1.75,
            Self::Boxes => 1.5,
        }
    }

    /// The mark before item `number`, level with its first line.
    pub fn draw(self, number: usize, style: Style) -> Result<Drawing> {
        let (em, middle) = (style.em(), style.line_height() / 2.0);
        let mut mark = Drawing::new();
        match self {
            Self::Bullets => {
                mark.fill(shapes::circle((0.3 * em, middle), 0.15 * em), style.theme.accent)
            }
            Self::Boxes => {
                let tick_box = Rect::from_center_size((0.5 * em, middle), (0.85 * em, 0.85 * em));
                let edge = Stroke::new(style.theme.accent, 0.3);
                mark.stroke(shapes::rounded(tick_box, 0.15 * em), edge);
            }
            Self::Numbers => {
                let centre = (0.65 * em, middle);
                let edge = Stroke::new(style.theme.accent, 0.05 * em);
                mark.paint(shapes::circle(centre, 0.57 * em), style.theme.fill, edge);
                let style = style.bold().centred().coloured(palette::REVERSED);
                mark += style.label(&number.to_string(), centre)?.tagged(Role::Label);
            }
        }
        Ok(mark)
    }
}

/// Lines to write on. The label stands on the first, with what `value` draws in the room after it.
pub fn field(
    label: &str,
    lines: usize,
    style: Style,
    width: f64,
    value: impl FnOnce(Rect) -> Result<Drawing>,
) -> Result<Frame> {
    let pitch = WRITING_HEIGHT.max(style.line_height() * 1.3);
    let text_box = |from: f64| Rect::new(from, pitch - style.line_height() - 0.1, width, pitch);
    let mut words = style.fitted(label, style.points, text_box(0.0))?;
    let start = if label.is_empty() { 0.0 } else { words.bounds().x1 + style.em() * 0.4 };
    words += value(text_box(start + 1.0))?;
    let mut drawing = if words.items.is_empty() { words } else { words.tagged(Role::Paragraph) };
    for line in 1..=lines {
        let (left, y) = (if line == 1 { start } else { 0.0 }, line as f64 * pitch - 0.2);
        drawing.line((left + 0.1, y), (width - 0.1, y), WRITING_LINE);
    }
    Ok(Frame::new((width, lines as f64 * pitch), drawing))
}
