//! A class, and the options that are chosen for it: each described once, merged, and validated.

mod given;
mod groups;
mod options;
mod setting;
pub mod shared;
pub mod starter;

pub use given::Given;
pub use groups::{Band, Group, Level};
pub use options::Options;
pub use setting::{Context, Key, Role, Section, Setting, Sharing, Values};

/// The only version of the plan format so far.
pub const FORMAT: u8 = 1;
