//! Stars and their string. Each letter has a colour and a dash of its own.

use itertools::Itertools;
use kurbo::{BezPath, Point};

use super::Drawn;
use super::sketch::outline;
use crate::press::{Colour, Drawing, Stroke, Symbol, shapes};

/// The star's own colour, the string's, and the tint inside the loop.
const COLOURS: [[u32; 3]; 6] = [
    [0xffd23f, 0xb07800, 0xfff4cf],
    [0x8fd3f4, 0x1668a8, 0xdff1fb],
    [0xffa9a0, 0xc23b32, 0xffe6e2],
    [0xa5e0a0, 0x2c7d3a, 0xe3f5e0],
    [0xd3b5f0, 0x7443a8, 0xf0e6fa],
    [0xd9d2c3, 0x5f5848, 0xefece4],
];

/// Dash and gap, in string widths.
const DASHES: [Option<[f64; 2]>; 6] = [
    None,
    Some([3.5, 2.4]),
    Some([0.05, 1.9]),
    Some([8.0, 2.4]),
    Some([1.2, 2.2]),
    Some([3.5, 5.0]),
];

pub fn colour(index: usize) -> Colour {
    Colour::area(COLOURS[index][0])
}

pub fn tint(index: usize) -> Colour {
    Colour::area(COLOURS[index][2])
}

pub fn string(index: usize, width: f64) -> Stroke {
    let dash = DASHES[index].map(|lengths| lengths.map(|length| length * width));
    Stroke { colour: Colour::line(COLOURS[index][1]), width, dash }
}

/// A plump star with room for its letter, a unit wide, round the origin.
fn shape() -> BezPath {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.52 } else { 0.305 };
        shapes::turn(36.0 * f64::from(index)) * Point::new(0.0, -reach)
    };
    shapes::rounded_polygon(&(0..10).map(corner).collect::<Vec<_>>(), 0.07)
}

/// What tells the stars apart on a grey copier: plain, stripes, dark, checks, dots and level stripes.
fn pattern(index: usize) -> Drawing {
    let ink = Colour::line(COLOURS[index][1]);
    let stripes = |degrees: f64| {
        let lines = (-4..=4)
            .map(|at| f64::from(at) * 1.25)
            .map(|at| shapes::polyline([(-6.0, at), (6.0, at)]));
        Drawing::of(
            shapes::turn(degrees) * lines.flatten().collect::<BezPath>(),
            None,
            Stroke::new(ink, 0.5),
        )
    };
    let dot = |(x, y): (i8, i8)| shapes::circle((f64::from(x) * 1.3, f64::from(y) * 1.3), 0.38);
    match index {
        0 => Drawing::new(),
        1 => stripes(-45.0),
        2 => Drawing::of(
            shapes::circle(Point::ZERO, SIZE),
            Some(Colour::new(COLOURS[2][1], 90)),
            None,
        ),
        3 => stripes(45.0) + stripes(-45.0),
        4 => {
            Drawing::of((-4..=4).cartesian_product(-4..=4).flat_map(dot).collect(), Some(ink), None)
        }
        _ => stripes(0.0),
    }
}

pub fn star(index: usize) -> Symbol {
    static STARS: Drawn<usize> = Drawn::new();
    STARS.get(index, || {
        let shape = kurbo::Affine::scale(SIZE) * shape();
        let mut star = Drawing::of(shape.clone(), Some(colour(index)), None);
        if index > 0 {
            star += pattern(index).clipped(shape.clone());
            star.fill(shapes::circle((0.0, 0.05), 0.255 * SIZE), tint(index));
        }
        Symbol::new("star", star + Drawing::of(shape, None, outline(0.035 * SIZE)))
    })
}

/// The width of [`star`].
pub const SIZE: f64 = 10.0;
