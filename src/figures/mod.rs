//! The geometry that any lesson may use: cards, grids, axes, trees, marks and backdrops.

pub mod axes;
pub mod card;
mod grid;
pub mod marks;
pub mod pointers;
mod thumbnail;
pub mod tree;
mod value_list;
pub mod world;

pub use grid::Grid;
pub use thumbnail::thumbnail;

/// The least size of pupils' text.
pub const PUPILS_POINTS: f64 = 12.0;
