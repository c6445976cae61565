//! Pages and documents. A class's copies share one master and differ only in its slots.

use std::sync::Arc;

use kurbo::Size;

use super::{Drawing, Ink, Symbol};
use crate::files::choice;

choice! {
    /// How a document goes through the copier.
    Sides { One, LongEdge, ShortEdge }
}

/// A page that is laid out once, however many groups get it.
#[derive(Debug)]
pub struct Master {
    pub size: Size,
    pub language: String,
    pub drawing: Drawing,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub master: Arc<Master>,
    /// What stands in each of the master's slots on this copy.
    pub fills: Arc<[Symbol]>,
    /// For a slide, the part of the lesson that it belongs to.
    pub part: &'static str,
}

impl Page {
    /// One without slots, or whose slots are still to be filled.
    pub fn new(size: Size, language: String, drawing: Drawing) -> Self {
        Self { master: Arc::new(Master { size, language, drawing }), fills: Arc::new([]), part: "" }
    }
}

#[derive(Debug)]
pub struct Document {
    pub title: String,
    pub language: String,
    pub ink: Ink,
    pub sides: Sides,
    /// Whether the headings are also listed as bookmarks.
    pub bookmarks: bool,
    pub pages: Vec<Page>,
}
