//! The small furniture of a page: backgrounds, list markers and lines to write on.

use kurbo::{Rect, Size};

use super::block::{Marker, Tone};
use super::{Frame, Style};
use crate::files::Result;
use crate::press::{Colour, Drawing, Role, Stroke, palette, shapes};

/// Room for a pupil's handwriting.
const WRITING_HEIGHT: f64 = 9.0;
const WRITING_LINE: Stroke = Stroke::new(palette::QUIET, 0.2);

impl Tone {
    pub fn fill(self) -> Colour {
        if self == Self::Mist { palette::MIST } else { palette::CREAM }
    }

    pub fn background(self, size: Size, em: f64) -> Drawing {
        let edge = if self == Self::Mist { palette::MIST_EDGE } else { palette::CREAM_EDGE };
        let shape = shapes::rounded(size.to_rect().inset(-0.2), em * 0.6);
        Drawing::of(shape, Some(self.fill()), Stroke::new(edge, 0.3))
    }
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
                mark.fill(shapes::circle((0.3 * em, middle), 0.15 * em), palette::ACCENT)
            }
            Self::Boxes => {
                let tick_box = Rect::from_center_size((0.5 * em, middle), (0.85 * em, 0.85 * em));
                let edge = Stroke::new(palette::ACCENT, 0.3);
                mark.stroke(shapes::rounded(tick_box, 0.15 * em), edge);
            }
            Self::Numbers => {
                let centre = (0.65 * em, middle);
                let edge = Stroke::new(palette::ACCENT, 0.05 * em);
                mark.paint(shapes::circle(centre, 0.57 * em), palette::ACCENT_FILL, edge);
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
