//! How the big map falls on sheets of paper, always at true size.

use itertools::Itertools;
use kurbo::{Point, Rect, Size, Vec2};

use crate::board::SIDE;
use crate::figures::Grid;
use crate::press::{Drawing, Paper, Stroke, palette, shapes};

/// A standard cell's side; the large edition doubles it.
pub const CELL: f64 = 42.0;
pub const GRID_LINE: Stroke = Stroke::new(palette::INK, 0.4);
/// Keeps the grid's outer line, and a loop's clip, out of the margin.
const EDGE: f64 = 0.3;
const GUTTER: f64 = 5.0;
/// Enough for a note with a scale line.
pub const NOTE: Size = Size::new(101.0, 24.0);

pub struct Tile {
    pub page: Size,
    pub grid: Grid,
    /// The strips for the axes, on the sheets that reach them.
    pub x_axis: Option<Rect>,
    pub y_axis: Option<Rect>,
    /// What the map leaves free on its right and on its left.
    pub panel: Option<Rect>,
    pub spare: Option<Rect>,
    /// On a sheet without a panel, room for its small print, which runs along the longer side.
    pub note: Option<Rect>,
}

/// The sheets of one map, in reading order.
pub fn tiles(paper: Paper, large: bool) -> Vec<Tile> {
    let page = if paper.is_big() { paper.landscape() } else { paper.portrait() };
    let inside = page.to_rect().inset(-paper.margin() - EDGE);
    let (cell, rows) = if large { (2.0 * CELL, SIDE / 2) } else { (CELL, SIDE) };
    let (columns, axis_width) = match (paper.is_big(), large) {
        (true, false) => (SIDE, 30.0),
        (true, true) => (SIDE / 2, 45.0),
        (false, false) => (SIDE / 2, 27.0),
        (false, true) => (SIDE / 3, 21.0),
    };
    let width = f64::from(columns) * cell;
    let tile = |(top_row, first_column): (u8, u8)| {
        let (first, last) =
            ([first_column, top_row + 1 - rows], [first_column + columns - 1, top_row]);
        let left = match (first_column == 1, columns == SIDE || large) {
            (true, true) => inside.x0 + axis_width,
            // The left of two sheets ends at its margin, which takes the glue.
            (true, false) => inside.x1 - width,
            (false, _) => inside.x0,
        };
        let origin = Point::new(left, inside.y0);
        let grid = Grid { origin, cell, first, last, is_part: columns < SIDE };
        let map = grid.area();
        let y_axis = Rect::new(left - axis_width, map.y0, left, map.y1);
        let on_left = Rect { x1: y_axis.x0 - GUTTER / 2.0, ..inside };
        let on_right = Rect { x0: map.x1 + 2.0, ..inside };
        let note = match (large, first) {
            (false, [1, _]) if columns < SIDE => {
                Some(Rect { y0: inside.y1 - NOTE.width, ..on_left })
            }
            (false, _) => None,
            (true, _) if on_right.width() > 3.0 * GUTTER => Some(on_right),
            // Both axes and the map leave only the corner between the axes.
            (true, [_, 1]) => Some(Rect::new(inside.x0, map.y1 + 1.0, map.x0 - 1.0, inside.y1)),
            (true, _) => Some(Rect { y0: map.y1 + 2.0, ..inside }),
        };
        Tile {
            page,
            grid,
            x_axis: (first[1] == 1).then_some(Rect::new(map.x0, map.y1, map.x1, inside.y1)),
            y_axis: (first[0] == 1).then_some(y_axis),
            panel: note.is_none().then_some(Rect { x0: map.x1 + GUTTER, ..inside }),
            spare: note.filter(|_| !large).map(|note| Rect { y1: note.y0 - GUTTER, ..on_left }),
            note,
        }
    };
    let top_rows = (1..=SIDE).rev().step_by(rows.into());
    top_rows.cartesian_product((1..=SIDE).step_by(columns.into())).map(tile).collect()
}

impl Tile {
    /// Half diamonds along each edge that is joined. They become whole when the sheets meet.
    pub fn join_marks(&self) -> Drawing {
        let Grid { first, last, cell, .. } = self.grid;
        let Rect { x0, y0, x1, y1 } = self.grid.area();
        let edges = [
            (first[0] > 1, (x0, y0), (x0, y1), (1.0, 0.0)),
            (last[0] < SIDE, (x1, y0), (x1, y1), (-1.0, 0.0)),
            (last[1] < SIDE, (x0, y0), (x1, y0), (0.0, 1.0)),
            (first[1] > 1, (x0, y1), (x1, y1), (0.0, -1.0)),
        ];
        let mut drawing = Drawing::new();
        for (_, from, to, inwards) in edges.into_iter().filter(|(is_joined, ..)| *is_joined) {
            let (from, to) = (Point::from(from), Point::from(to));
            let along = shapes::unit(to - from);
            for centre in [from + along * cell / 2.0, to - along * cell / 2.0] {
                let tip = centre + Vec2::from(inwards) * 2.5;
                let corners = [centre - along * 2.5, tip, centre + along * 2.5];
                drawing.fill(shapes::polygon(corners), palette::INK);
            }
        }
        drawing
    }
}
