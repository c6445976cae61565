//! From templates to pages to files. It knows no lesson.

pub mod export;
mod page;
mod typeset;

pub use page::*;
pub use typeset::*;
