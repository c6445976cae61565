//! A class: its pupils and groups, and the options that are chosen for it.

pub mod axes;
mod draw;
mod given;
mod groups;
mod list;
mod name;
mod options;
mod pupil;
mod roster;
mod setting;
pub mod shared;
mod size;
pub mod starter;
mod vocabulary;

pub use draw::Grouping;
pub use given::{Fetch, Given};
pub use groups::{Band, Group, Level};
pub use options::Options;
pub use pupil::Pupil;
pub use roster::Roster;
pub use setting::{Context, Key, Role, Section, Setting, Sharing, Values};

/// The version of the plan format that is written.
pub const FORMAT: u8 = 2;
