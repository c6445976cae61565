//! Vector art: monsters, their parts, stars and garments. Outlines are in `assets/art/`.

mod garment;
mod hue;
mod monster;
pub mod pictogram;
mod sketch;
pub mod star;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::press::Symbol;
pub use garment::garment;
pub use hue::Hue;
pub use monster::{LOOKS, MONSTER_WIDTH, Traits, monster, monster_height};

/// Symbols that have been drawn, so that every page and file reuses them.
struct Drawn<K>(Mutex<BTreeMap<K, Symbol>>);

impl<K: Ord> Drawn<K> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Threads that ask at once get the same symbol, which keeps a file's bytes repeatable.
    fn get(&self, key: K, draw: impl FnOnce() -> Symbol) -> Symbol {
        let mut drawn = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        drawn.entry(key).or_insert_with(draw).clone()
    }
}
