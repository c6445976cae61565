//! The map of six by six cells, k-means on it, and the measures by which a bank is judged.

mod halfway;
mod kmeans;
mod star;
mod survey;
mod table;

use std::collections::BTreeMap;

use itertools::Itertools;

pub use halfway::Halfway;
pub use kmeans::*;
pub use star::Star;
pub use survey::*;
pub use table::{Grouping, group_of};

/// A place on a map: across, then up, counted from 1.
pub type Cell = [u8; 2];

/// The clustering map's cells along each side, as many as a die has faces.
pub const SIDE: u8 = 6;

pub const CELLS: usize = (SIDE * SIDE) as usize;

/// A place between cells, in the same measure.
pub type Spot = [f64; 2];

/// Sideways plus up or down, never diagonally.
pub fn steps(from: Cell, to: Cell) -> u8 {
    from[0].abs_diff(to[0]) + from[1].abs_diff(to[1])
}

/// The square of the straight line's length, in cells.
pub fn squared_distance(from: Cell, to: Cell) -> u16 {
    let [across, up] = [0, 1].map(|axis| u16::from(from[axis].abs_diff(to[axis])));
    across * across + up * up
}

/// Its place among [`all_cells`].
pub fn cell_index([x, y]: Cell) -> usize {
    usize::from((y - 1) * SIDE + x - 1)
}

/// Each cell that is in use, with the indices of its cards.
pub fn cards_by_cell(cards: &[Cell]) -> BTreeMap<Cell, Vec<usize>> {
    cards.iter().copied().zip(0..).into_group_map().into_iter().collect()
}

/// Every cell of the clustering map, row by row from the bottom left.
pub fn all_cells() -> impl Iterator<Item = Cell> + Clone {
    (1..=SIDE).flat_map(|y| (1..=SIDE).map(move |x| [x, y]))
}
