//! The display list: what stands on a page, in millimetres from its top left corner.

mod colour;
mod document;
mod drawing;
mod font;
pub mod palette;
mod paper;
pub mod shapes;
mod tag;

pub use colour::{Colour, Ink};
pub use document::{Document, Master, Page, Sides};
pub use drawing::{Bitmap, Drawing, Encoding, Item, Stroke, Symbol};
pub use font::{Face, Glyph, MM_PER_POINT, Run};
pub use palette::Theme;
pub use paper::Paper;
pub use tag::{Role, Tag};
