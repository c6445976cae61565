//! The teacher's files, on their way in and out.

mod archive;
mod class_list;
pub mod download;
mod folder;
pub mod intake;
pub mod link;
pub mod load;
mod open_plan;
mod own_cards;
pub mod save_plan;

pub use folder::{Folder, Stored, base_name};
