//! The six hues, from light to dark, each with a pattern of its own.

use itertools::Itertools;
use kurbo::{Affine, BezPath, Point, Rect};

use super::sketch;
use crate::press::{Colour, Drawing, Stroke};

pub struct Hue {
    pub body: Colour,
    pub shade: Colour,
    /// Horns, wings and shoes: darker than a light body, lighter than a dark one.
    pub trim: Colour,
    pub light: Colour,
    pub cheek: Colour,
    mark: Colour,
    /// One mark of the pattern, round the origin. None is a dot, which could pass for an eye.
    motif: &'static str,
}

const fn hue([body, shade, trim, light, cheek, mark]: [u32; 6], motif: &'static str) -> Hue {
    Hue {
        body: Colour::area(body),
        shade: Colour::area(shade),
        trim: Colour::area(trim),
        light: Colour::area(light),
        cheek: Colour::area(cheek),
        mark: Colour::new(mark, 70),
        motif,
    }
}

/// The bodies are evenly spaced in grey, so that they keep their order on any copier.
static HUES: [Hue; 6] = [
    hue(
        [0xfff1a3, 0xf3d268, 0xe8bd45, 0xfffadb, 0xffc49b, 0xd2a22e],
        "M-.3 -.35 L-.4 .35 M.3 -.35 L.4 .35",
    ),
    hue([0xffbc69, 0xf29a43, 0xf29a43, 0xffe0b3, 0xff8f70, 0xcf6a1c], "M-.85 0 L.85 0"),
    hue(
        [0x63c9a6, 0x3eaa88, 0x3eaa88, 0xb9e8c9, 0xf2b8a0, 0x287a55],
        "M-.7 -.3 C-.6 .65 .6 .65 .7 -.3",
    ),
    hue(
        [0xe5546f, 0xc23a58, 0xc93f5d, 0xf7a5b0, 0xf78f9b, 0xffc2ca],
        "M-.9 .3 L-.45 -.3 L0 .3 L.45 -.3 L.9 .3",
    ),
    hue(
        [0x2d68c4, 0x214fa0, 0x4f88de, 0x8fb6f0, 0x8a86de, 0xa3c6fa],
        "M0 -.62 L.5 0 L0 .62 L-.5 0Z",
    ),
    hue(
        [0x562b7d, 0x40205f, 0x7a4ba8, 0xa987cf, 0x9c4f9e, 0xc0a0e4],
        "M0 -.55 V.55 M-.48 -.28 L.48 .28 M-.48 .28 L.48 -.28",
    ),
];

/// From one mark to the next, across and down.
const PITCH: [f64; 2] = [2.7, 1.9];

impl Hue {
    /// For pictograms, where any of the six hues would mislead.
    pub(super) const PLAIN: Self =
        hue([0xd5e3e3, 0x9fb8bb, 0x9fb8bb, 0xf1f6f6, 0xffffff, 0xffffff], "");

    pub fn of(step: u8) -> &'static Self {
        &HUES[usize::from(step) - 1]
    }

    /// The colour that a sketch means by `name`.
    pub(super) fn named(&self, name: &str) -> Colour {
        match name {
            "trim" => self.trim,
            "light" => self.light,
            _ => self.body,
        }
    }

    /// Marks in staggered rows over `area`, wherever `is_free` allows one.
    pub(super) fn pattern(&self, area: Rect, is_free: impl Fn(Point) -> bool) -> Drawing {
        let motif = sketch::path(self.motif);
        let reach = |length: f64, pitch: f64| (length / 2.0 / pitch).ceil() as i32;
        let (columns, rows) = (reach(area.width(), PITCH[0]), reach(area.height(), PITCH[1]));
        let mut marks = BezPath::new();
        for (row, column) in (-rows..=rows).cartesian_product(-columns..=columns) {
            let across = f64::from(column) + f64::from(row & 1) / 2.0;
            let at = area.center() + (across * PITCH[0], f64::from(row) * PITCH[1]);
            if area.inflate(0.5, 0.3).contains(at) && is_free(at) {
                marks.extend(Affine::translate(at.to_vec2()) * &motif);
            }
        }
        Drawing::of(marks, None, Stroke::new(self.mark, 0.24))
    }
}
