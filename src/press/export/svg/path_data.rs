//! Paths as whole steps from point to point, which are the shortest to write and to read.

use core::fmt::NumBuffer;

use kurbo::{Affine, BezPath, PathEl, Point};
use skrifa::outline::OutlinePen;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{GlyphId, MetadataProvider};

use crate::press::Face;

/// Glyphs have this many units to the em, with y up.
pub const EM: f32 = 500.0;

pub fn of_path(path: &BezPath, place: Affine) -> String {
    let mut pen = Pen::default();
    let mut start = pen.at;
    for element in path.elements() {
        match place * *element {
            PathEl::MoveTo(to) => {
                pen.put('m', &[to]);
                start = pen.at;
            }
            PathEl::LineTo(to) => pen.put('l', &[to]),
            PathEl::QuadTo(handle, to) => pen.put('q', &[handle, to]),
            PathEl::CurveTo(first, second, to) => pen.put('c', &[first, second, to]),
            PathEl::ClosePath => {
                pen.put('z', &[]);
                pen.at = start;
            }
        }
    }
    pen.data
}

/// The same text serves after any move.
pub fn of_glyph(face: Face, id: u16) -> String {
    let mut pen = Pen::default();
    if let Some(glyph) = face.font().outline_glyphs().get(GlyphId::from(id)) {
        let drawn = glyph.draw((Size::new(EM), LocationRef::default()), &mut pen);
        drawn.expect("the built-in font's glyphs are valid");
    }
    pen.data
}

#[derive(Default)]
struct Pen {
    data: String,
    at: [i32; 2],
    command: char,
}

impl Pen {
    fn put(&mut self, command: char, points: &[Point]) {
        // A repeated command is understood, though after a move it would mean a line.
        let mut follows_number = command == self.command && !matches!(command, 'm' | 'z');
        if !follows_number {
            self.data.push(command);
        }
        let from = self.at;
        for point in points {
            self.at = [(point.x + 0.5).floor() as i32, (point.y + 0.5).floor() as i32];
            for step in [self.at[0] - from[0], self.at[1] - from[1]] {
                if std::mem::replace(&mut follows_number, true) && step >= 0 {
                    self.data.push(' ');
                }
                self.data.push_str(step.format_into(&mut NumBuffer::new()));
            }
        }
        self.command = command;
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.put('m', &[(x, y).into()]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.put('l', &[(x, y).into()]);
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        self.put('q', &[(handle_x, handle_y).into(), (x, y).into()]);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, next_x: f32, next_y: f32, x: f32, y: f32) {
        self.put('c', &[(first_x, first_y).into(), (next_x, next_y).into(), (x, y).into()]);
    }

    /// A filled contour closes by itself.
    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_read_back_as_the_same_path() {
        let drawn = "M5 5L9 2L3 2Q1 1 0 7C1 2 3 4 5 6ZM20 20M1 1L2 2ZM3 3L-4 0";
        let path = BezPath::from_svg(drawn).unwrap();
        let data = of_path(&path, Affine::IDENTITY);
        assert!(data.starts_with("m5 5l4-3-6 0q"), "{data}");
        assert_eq!(BezPath::from_svg(&data).unwrap(), path);
    }
}
