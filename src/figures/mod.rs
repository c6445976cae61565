//! The geometry of what templates place: maps, cards, diagrams and baskets.

pub mod axes;
pub mod card;
pub mod diagram;
pub mod garments;
mod grid;
pub mod marks;
mod scene;
pub mod tiles;
mod value_list;

pub use grid::Grid;
pub use scene::{Moment, Scene};
