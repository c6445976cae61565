//! Pages and documents. A class's copies share one master and differ only in its slots.

use std::sync::Arc;

use kurbo::Size;

use super::{Drawing, Ink, Item, Role, Symbol};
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

    /// What it says, for those who cannot see it.
    pub fn words(&self) -> String {
        let mut words = Vec::new();
        self.gather(&self.master.drawing, &mut words);
        words.join(" ")
    }

    fn gather(&self, drawing: &Drawing, words: &mut Vec<String>) {
        for item in &drawing.items {
            match item {
                Item::Text(run) => words.push(run.shown().trim().to_owned()),
                Item::Slot(slot) => self.gather(self.fills[*slot].drawing(), words),
                Item::Tagged { tag, .. } if tag.role == Role::Artifact => {}
                Item::Tagged { tag, .. } if tag.role == Role::Figure => {
                    words.extend(tag.text.clone())
                }
                Item::Tagged { content, .. }
                | Item::Moved { content, .. }
                | Item::Clipped { content, .. } => self.gather(content, words),
                Item::Shape { .. } | Item::Picture { .. } | Item::Symbol { .. } => {}
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Document {
    pub title: String,
    pub language: String,
    pub ink: Ink,
    pub sides: Sides,
    /// Whether the headings are also listed as bookmarks.
    pub bookmarks: bool,
    pub pages: Vec<Page>,
}
