//! A map's cells on the page.

use kurbo::{Point, Rect};

use crate::board::{Cell, SIDE, Spot};
use crate::files::Result;
use crate::press::{Drawing, Frame, Stroke, Style, palette, shapes};

/// The cells from `first` to `last`: a whole map, or the part of one that a sheet holds.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The top left corner of the cells that are shown.
    pub origin: Point,
    /// A cell's side.
    pub cell: f64,
    pub first: Cell,
    pub last: Cell,
    /// Whether the map goes on, on other sheets.
    pub is_part: bool,
}

impl Grid {
    /// A whole map of `size` cells at the origin.
    pub fn new(size: Cell, cell: f64) -> Self {
        Self { origin: Point::ZERO, cell, first: [1, 1], last: size, is_part: false }
    }

    /// The clustering map, with numerals in `style` along two sides, `width` wide in all.
    pub fn numbered(width: f64, style: Style) -> Result<(Self, Frame)> {
        let gutter = style.em() * 1.25;
        let whole = Self::new([SIDE; 2], (width - gutter - 0.3) / f64::from(SIDE));
        let grid = Self { origin: Point::new(gutter, 0.3), ..whole };
        let mut drawing = Drawing::new();
        let style = style.centred().coloured(palette::QUIET);
        for step in 1..=SIDE {
            let (centre, numeral) = (grid.centre([step, step]), step.to_string());
            drawing += style.label(&numeral, (centre.x, grid.area().y1 + gutter * 0.55))?;
            drawing += style.label(&numeral, (gutter * 0.4, centre.y))?;
        }
        Ok((grid, Frame::new((width, grid.area().y1 + gutter), drawing)))
    }

    pub fn point(&self, [x, y]: Spot) -> Point {
        let across = x - f64::from(self.first[0]) + 0.5;
        let down = f64::from(self.last[1]) - y + 0.5;
        self.origin + (across * self.cell, down * self.cell)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.point(cell.map(f64::from))
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), (self.cell, self.cell))
    }

    pub fn area(&self) -> Rect {
        self.cell_area(self.first).union(self.cell_area(self.last))
    }

    pub fn shows(&self, cell: Cell) -> bool {
        (0..2).all(|axis| (self.first[axis]..=self.last[axis]).contains(&cell[axis]))
    }

    pub fn lines(&self, stroke: Stroke) -> Drawing {
        let Rect { x0, y0, x1, y1 } = self.area();
        let offsets = |axis: usize| {
            (0..=self.last[axis] - self.first[axis] + 1).map(|line| f64::from(line) * self.cell)
        };
        let upright = offsets(0).map(|offset| [(x0 + offset, y0), (x0 + offset, y1)]);
        let level = offsets(1).map(|offset| [(x0, y0 + offset), (x1, y0 + offset)]);

        Drawing::of(upright.chain(level).flat_map(shapes::polyline).collect(), None, stroke)
    }

    /// The thin lines of a small map.
    pub fn faint_lines(&self) -> Drawing {
        self.lines(Stroke::new(palette::RULE, (self.cell * 0.012).max(0.18)))
    }
}
