//! What is read, from a teacher or from `templates/`, and where in it a problem lies.

pub mod built_in;
mod choice;
pub mod entry;
mod input;
mod problem;
pub mod sheet;
mod text;
mod words;

pub use choice::Choice;
pub(crate) use choice::choice;
pub use entry::{Entry, key_form};
pub use input::{File, Lines, MAX_FILE_BYTES, extension};
pub use problem::{Arg, Place, Problem, Result, in_order};
pub use text::{Text, Words};
pub use words::{WordList, folded, folded_words, is_class_name, nearest, tidy, words};
