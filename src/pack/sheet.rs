//! What a printable makes for one group or pupil.

use crate::press::{Drawing, Master, Page, Paper, Sides};

/// Pages that belong together, such as one group's round sheet.
#[derive(Clone)]
pub struct Sheet {
    /// Slides have none.
    pub paper: Option<Paper>,
    pub sides: Sides,
    pub pages: Vec<Page>,
    /// Whose it is. A file has its sheets in this order.
    pub group: Option<usize>,
    /// The wording's key for what sets it apart, if it must not share a file with the rest.
    pub apart: Option<&'static str>,
    /// On a copy master, the wording's key for how many copies to make.
    pub copies: Option<&'static str>,
}

impl Sheet {
    /// Two-sided, if it has more than one page.
    pub fn two_sided(self) -> Self {
        let size = self.pages[0].master.size;
        let sides = match (self.pages.len() > 1, size.width > size.height) {
            (false, _) => Sides::One,
            (true, false) => Sides::LongEdge,
            (true, true) => Sides::ShortEdge,
        };
        Self { sides, ..self }
    }

    /// Its pages for a two-sided run, so that nothing else comes on its back.
    pub(super) fn with_blank_backs(self) -> Vec<Page> {
        let sides = if self.sides == Sides::One { 1 } else { 2 };
        let leaf = |pages: &[Page]| {
            let Master { size, language, .. } = &*pages[0].master;
            let blank = || Page::new(*size, language.clone(), Drawing::new());
            [pages[0].clone(), pages.get(1).cloned().unwrap_or_else(blank)]
        };
        self.pages.chunks(sides).flat_map(leaf).collect()
    }
}
