//! The display list as bytes: PDF to print, SVG to preview.

mod numbers;
mod pdf;
mod svg;

pub use pdf::pdf;
pub use svg::svg;
