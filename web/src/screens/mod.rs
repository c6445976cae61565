//! What each screen shows of the desk, and what can be done there.

pub mod cards;
pub mod catalogue;
pub mod class;
pub mod jobs;
mod picture;
pub mod replay;
pub mod sheets;
pub mod slides;
