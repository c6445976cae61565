//! What is read, from a teacher or from `templates/`, and where in it a problem lies.

pub mod built_in;
pub mod choice;
pub mod entry;
pub mod input;
pub mod problem;
pub mod sheet;
pub mod text;
