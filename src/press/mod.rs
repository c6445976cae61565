//! From templates to pages to files. It knows no lesson.

pub mod export;
pub mod page;
pub mod typeset;
