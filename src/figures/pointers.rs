//! What a teacher's finger would show on a map of any size.

use kurbo::{Point, Rect, Vec2};

use super::{Grid, PUPILS_POINTS, marks};
use crate::art::star;
use crate::board::{Cell, Halfway, SIDE, steps};
use crate::files::Result;
use crate::press::{Drawing, Stroke, Style, palette, shapes};

/// A size of text that goes by the cell's, and is no less than pupils' text wherever that fits.
pub fn legible(grid: &Grid, points_a_millimetre: f64) -> f64 {
    let least = if grid.cell > 4.2 { PUPILS_POINTS } else { 0.0 };
    (grid.cell * points_a_millimetre).max(least)
}

/// Dark, since every bright colour is some star's.
fn marker(grid: &Grid) -> Stroke {
    Stroke::new(palette::INK, (grid.cell * 0.055).max(0.45))
}

pub fn ring(grid: &Grid, cell: Cell) -> Drawing {
    let shape = shapes::rounded(shapes::shrunk(grid.cell_area(cell), 0.94), grid.cell * 0.3);
    Drawing::of(shape, None, marker(grid))
}

/// The whole column (axis 0) or row with this number.
pub fn lane(grid: &Grid, axis: usize, number: u8) -> Drawing {
    let [mut from, mut to] = [grid.first, grid.last];
    (from[axis], to[axis]) = (number, number);
    let area = grid.cell_area(from).union(grid.cell_area(to)).inset(-grid.cell * 0.04);
    Drawing::of(shapes::rounded(area, grid.cell * 0.2), None, marker(grid))
}

/// An arrow for each step from a card to the star with this index, and how many they are.
pub fn counted_steps(grid: &Grid, card: Cell, star: Cell, index: usize) -> Result<Drawing> {
    let line = Stroke::new(star::string(index, 0.0).colour, grid.cell * 0.06);
    // Ways that share a stretch lie side by side.
    let aside = Vec2::new(1.0, 1.0) * grid.cell * [0.0, 0.17, -0.17][index % 3];
    let (mut drawing, mut at, mut last) = (Drawing::new(), card, grid.centre(card));
    while at != star {
        let (axis, from, is_first) =
            (usize::from(at[0] == star[0]), grid.centre(at) + aside, at == card);
        at[axis] = if at[axis] < star[axis] { at[axis] + 1 } else { at[axis] - 1 };
        let ends = [if is_first { 0.36 } else { 0.1 }, if at == star { 0.66 } else { 0.9 }];
        let [tail, head] = ends.map(|share| from.lerp(grid.centre(at) + aside, share));
        let arrow = shapes::arrow(tail, head, grid.cell * 0.14);
        drawing.stroke(arrow.clone(), Stroke::new(palette::PAPER, line.width * 2.2));
        drawing.stroke(arrow, line);
        last = from;
    }
    // The count stands by the star, on a side that the last step leaves free.
    let centre = grid.centre(star);
    let inwards = (grid.area().center() - centre).to_point();
    let is_level = (last.y - centre.y).abs() < grid.cell / 2.0;
    let side = if is_level { (0.0, inwards.y.signum()) } else { (inwards.x.signum(), 0.0) };
    // On a large map the neighbouring cell may hold a name, which a corner leaves alone.
    let is_large = grid.last == [SIDE; 2];
    let style = Style::new(legible(grid, if is_large { 0.95 } else { 1.15 })).coloured(line.colour);
    let corner = Vec2::new(-0.5, 0.5) * grid.cell;
    let offset =
        if is_large { corner } else { Vec2::from(side) * (grid.cell * 0.28 + style.em() * 0.9) };
    let count = marks::badge(&steps(card, star).to_string(), style, centre + offset, line);
    Ok(drawing + count?)
}

/// A ruler's stretch from the middle of one cell to that of another.
pub fn ruler(grid: &Grid, from: Cell, to: Cell) -> Drawing {
    let (from, to) = (grid.centre(from), grid.centre(to));
    let (along, edge) = (shapes::unit(to - from), Stroke::new(palette::INK, grid.cell * 0.022));
    let across = along.turn_90() * grid.cell * 0.08;
    let outline = shapes::polygon([from + across, to + across, to - across, from - across]);
    let mut drawing = Drawing::of(outline, Some(star::tint(0)), edge);
    let ticks = (1..)
        .map(|at| f64::from(at) * grid.cell * 0.2)
        .take_while(|at| *at < shapes::length(to - from));
    ticks.map(|at| from + along * at).for_each(|at| drawing.line(at + across, at, edge));
    drawing
}

/// Lines through the outermost cards along an axis, and arrows from both that meet halfway, at `level`.
pub fn span(grid: &Grid, axis: usize, halfway: Halfway, level: f64) -> Drawing {
    let point = |along: f64, other: f64| {
        grid.point(if axis == 0 { [along, other] } else { [other, along] })
    };
    let (low, high) = (f64::from(halfway.low), f64::from(halfway.high));
    let [first, last] =
        [f64::from(grid.first[1 - axis]) - 0.45, f64::from(grid.last[1 - axis]) + 0.45];
    let (mut drawing, line, middle) = (Drawing::new(), marker(grid), (low + high) / 2.0);
    let dotted =
        Stroke { width: line.width * 0.6, ..line }.dashed(grid.cell * 0.1, grid.cell * 0.1);
    for end in [low, high].into_iter().filter(|_| low < high) {
        drawing.line(point(end, first), point(end, last), dotted);
        let tip = middle + (end - middle).signum() * 0.08;
        drawing.stroke(shapes::arrow(point(end, level), point(tip, level), grid.cell * 0.15), line);
    }
    drawing
}

/// Arrows from both axes that meet at a cell.
pub fn meeting(grid: &Grid, cell: Cell) -> Drawing {
    let (Rect { x0, y1, .. }, centre) = (grid.area(), grid.centre(cell));
    let mut drawing = Drawing::new();
    for from in [Point::new(centre.x, y1), Point::new(x0, centre.y)] {
        let tip = centre + shapes::unit(from - centre) * grid.cell * 0.42;
        drawing.stroke(shapes::arrow(from, tip, grid.cell * 0.15), marker(grid));
    }
    drawing
}
