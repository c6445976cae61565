//! The geometry that any lesson may use: cards, grids and small marks.

pub mod card;
mod grid;
pub mod marks;
mod value_list;

pub use grid::Grid;
