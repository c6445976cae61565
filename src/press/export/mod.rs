//! The display list as bytes: PDF to print, SVG to preview.

mod pdf;
mod svg;

pub use pdf::{own_words, pdf};
pub use svg::svg;
