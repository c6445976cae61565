//! A page as the screens show it.

use monsterkartet::press::{Ink, Page, export};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Picture {
    svg: String,
    words: String,
    /// Its width over its height.
    ratio: f64,
}

impl Picture {
    pub fn of(page: &Page, ink: Ink) -> Self {
        let size = page.master.size;
        Self { svg: export::svg(page, ink), words: page.words(), ratio: size.width / size.height }
    }

    pub fn described(self, words: String) -> Self {
        Self { words, ..self }
    }
}
