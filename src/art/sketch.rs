//! Layered outlines, as the files in `assets/art/` give them.
//!
//! A layer is a paint, a space and SVG path data. The paint is a colour's name for a filled and
//! outlined shape, `~name` for a fill alone, `=name` for a thick outlined line, or `-` for a line.
//! In place of path data, `o x y radius [height]` is an ellipse and `r x y width height rounding` a
//! rectangle; several are parted by `;`. In `world.toml`, `@name x y scale [degrees]` places another
//! picture, mirrored if the scale is negative.

use kurbo::{Affine, BezPath, Rect};
use serde::Deserialize;

use crate::press::{Colour, Drawing, Stroke, palette, shapes};

pub const fn outline(width: f64) -> Stroke {
    Stroke::new(palette::INK, width)
}

#[derive(Deserialize)]
#[serde(transparent)]
pub struct Sketch(Vec<String>);

pub enum Paint<'a> {
    Shape(&'a str),
    Flat(&'a str),
    Limb(&'a str),
    Line,
}

/// Built-in path data, which the tests show to be valid.
pub fn path(data: &str) -> BezPath {
    let shape = |data: &str| match data.trim().split_at_checked(2).unwrap_or_default() {
        ("o ", rest) => {
            let own = numbers(rest);
            shapes::ellipse((own[0], own[1]), own[2], own[own.len() - 1])
        }
        ("r ", rest) => {
            let own = numbers(rest);
            shapes::rounded(Rect::from_origin_size((own[0], own[1]), (own[2], own[3])), own[4])
        }
        _ => BezPath::from_svg(data).unwrap_or_else(|error| panic!("{data}: {error}")),
    };
    data.split(';').flat_map(shape).collect()
}

pub fn numbers(text: &str) -> Vec<f64> {
    text.split_whitespace()
        .map(|word| word.parse().unwrap_or_else(|_| panic!("{text}: {word}")))
        .collect()
}

/// A thick line with an outline. Lines of one path merge where they meet.
pub fn limb(path: BezPath, colour: Colour, thickness: f64, line: f64) -> Drawing {
    Drawing::of(path.clone(), None, outline(thickness + 2.0 * line))
        + Drawing::of(path, None, Stroke::new(colour, thickness))
}

impl Paint<'_> {
    /// `line` is the outline's width, and `thickness` a limb's.
    pub fn draw(
        self,
        path: BezPath,
        line: f64,
        thickness: f64,
        colour: impl Fn(&str) -> Colour,
    ) -> Drawing {
        match self {
            Self::Shape(name) => Drawing::of(path, Some(colour(name)), outline(line)),
            Self::Flat(name) => Drawing::of(path, Some(colour(name)), None),
            Self::Limb(name) => limb(path, colour(name), thickness, line),
            Self::Line => Drawing::of(path, None, outline(line)),
        }
    }
}

impl Sketch {
    pub fn layers(&self) -> impl Iterator<Item = (Paint<'_>, BezPath)> {
        self.0.iter().map(|layer| Self::layer(layer))
    }

    pub fn layer(text: &str) -> (Paint<'_>, BezPath) {
        let (paint, data) = text.split_once(' ').unwrap_or_default();
        let paint = match paint.split_at(1) {
            ("-", _) => Paint::Line,
            ("~", name) => Paint::Flat(name),
            ("=", name) => Paint::Limb(name),
            _ => Paint::Shape(paint),
        };
        (paint, path(data))
    }

    /// `line` is the outline's width after `transform`.
    pub fn draw(&self, transform: Affine, line: f64, colour: impl Fn(&str) -> Colour) -> Drawing {
        self.layers().fold(Drawing::new(), |all, (paint, path)| {
            all + paint.draw(transform * path, line, 2.2 * line, &colour)
        })
    }
}
