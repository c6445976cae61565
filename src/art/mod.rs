//! Vector art: monsters, their parts and their world, stars and garments. Outlines are in `assets/art/`.

mod garment;
mod hue;
mod monster;
pub mod pictogram;
mod sketch;
pub mod star;
mod world;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::press::Symbol;
pub use garment::garment;
pub use hue::Hue;
pub use monster::{LOOKS, MONSTER_WIDTH, Traits, monster, monster_height};
pub use world::{picture, picture_names};

/// Symbols that have been drawn, so that every page and file reuses them.
struct Drawn<K>(Mutex<BTreeMap<K, Arc<OnceLock<Symbol>>>>);

impl<K: Ord> Drawn<K> {
    const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Threads that ask at once get the same symbol, which keeps a file's bytes repeatable.
    /// One may be drawn from others, so the lock is not held meanwhile.
    fn get(&self, key: K, draw: impl FnOnce() -> Symbol) -> Symbol {
        let cell =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        cell.get_or_init(draw).clone()
    }
}
