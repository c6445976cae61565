//! Pages and documents. A class's copies share one master and differ only in its slots.

use std::sync::Arc;

use kurbo::Size;

use super::{Drawing, Ink, Symbol};
use crate::files::choice::choice;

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
}

impl Page {
    /// An empty page to go behind this one.
    pub fn blank_back(&self) -> Self {
        let Master { size, language, .. } = &*self.master;
        let master = Master { size: *size, language: language.clone(), drawing: Drawing::new() };
        Self { master: Arc::new(master), fills: Arc::new([]) }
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
