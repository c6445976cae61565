//! The geometry that any lesson may use: cards, grids and small marks.

pub mod card;
mod grid;
pub mod marks;
mod thumbnail;
mod value_list;
pub mod world;

pub use grid::Grid;
pub use thumbnail::thumbnail;
