//! A glyph as SVG path data that can start anywhere.

use std::fmt::Write;

use skrifa::outline::OutlinePen;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{GlyphId, MetadataProvider};

use crate::press::Face;

/// Outlines have this many units to the em, with y up.
pub const EM: f32 = 1000.0;

/// Each command is relative to the last, so the same text serves after any move.
pub fn relative(face: Face, id: u16) -> String {
    let mut pen = Pen::default();
    if let Some(glyph) = face.font().outline_glyphs().get(GlyphId::from(id)) {
        let drawn = glyph.draw((Size::new(EM), LocationRef::default()), &mut pen);
        drawn.expect("the built-in font's glyphs are valid");
    }
    pen.data
}

/// A filled contour closes by itself, so the pen stays where its last point is.
#[derive(Default)]
struct Pen {
    data: String,
    at: [i32; 2],
}

impl Pen {
    fn put<const COUNT: usize>(&mut self, command: char, points: [[f32; 2]; COUNT]) {
        let points = points.map(|point| point.map(|along| along.round() as i32));
        self.data.push(command);
        for [x, y] in points {
            let _ = write!(self.data, "{} {} ", x - self.at[0], y - self.at[1]);
        }
        self.at = points[COUNT - 1];
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.put('m', [[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.put('l', [[x, y]]);
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        self.put('q', [[handle_x, handle_y], [x, y]]);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, next_x: f32, next_y: f32, x: f32, y: f32) {
        self.put('c', [[first_x, first_y], [next_x, next_y], [x, y]]);
    }

    fn close(&mut self) {}
}
