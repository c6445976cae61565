//! Templates become blocks, blocks become lines, and lines become pages.
//!
//! `docs/templates.md` lists the elements that a template may use.

mod block;
mod boxes;
mod figure;
mod flow;
mod layout;
mod parse;
mod slot;
mod style;
mod table;
mod template;
pub mod text;

use kurbo::Size;

use crate::press::Drawing;
pub use figure::Figure;
pub use flow::Paging;
pub use layout::pages;
pub use slot::{Slot, Slots};
pub use style::{Align, Style};
pub use template::{Content, render};

/// A drawing that takes up room from its top left corner.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub size: Size,
    pub drawing: Drawing,
}

impl Frame {
    pub fn new(size: impl Into<Size>, drawing: Drawing) -> Self {
        Self { size: size.into(), drawing }
    }

    /// With `other` beneath it.
    pub fn above(self, other: Self) -> Self {
        let size = (self.size.width.max(other.size.width), self.size.height + other.size.height);
        Self::new(size, self.drawing + other.drawing.at((0.0, self.size.height)))
    }

    pub fn tagged(self, tag: impl Into<crate::press::Tag>) -> Self {
        Self { size: self.size, drawing: self.drawing.tagged(tag) }
    }
}
