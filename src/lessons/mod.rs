//! The lessons. Each `pub mod` line registers one: `build.rs` lists their `COMMANDS`.

pub mod bias;
pub mod map;
pub mod neighbours;
pub mod sentences;
pub mod shop;
pub mod tree;
pub mod unit;

use std::sync::LazyLock;

use crate::bank::Bank;
use crate::class::{Given, Options, Setting};
use crate::files::{File, Result};
use crate::pack::Lesson;

pub static ALL: LazyLock<Vec<&Lesson>> = LazyLock::new(|| {
    let folders: &[&[Lesson]] = &include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
    let mut all: Vec<&Lesson> = folders.iter().copied().flatten().collect();
    all.sort_by_key(|lesson| lesson.order);
    all
});

/// Every option of any lesson, in a plan's order.
pub static SETTINGS: LazyLock<Vec<&Setting>> = LazyLock::new(|| {
    let mut all: Vec<&Setting> = ALL.iter().flat_map(|lesson| lesson.all_settings()).collect();
    all.sort_by_key(|setting| (setting.order, setting.group_order, setting.key));
    all.dedup_by_key(|setting| setting.key);
    all
});

/// The one whose plan holds the whole class, and which uses all of a teacher's files.
pub fn first() -> &'static Lesson {
    ALL[0]
}

/// For a later lesson's `record`: the groups keep the grids that they had in the first.
fn keep_grids(options: &mut Options, bank: &Bank, format: u8) {
    (first().record)(options, bank, format);
}

pub fn setting(key: &str) -> Option<&'static Setting> {
    SETTINGS.iter().copied().find(|setting| setting.key == key)
}

pub fn named(name: &str) -> Option<&'static Lesson> {
    ALL.iter().copied().find(|lesson| lesson.name == name)
}

/// A plan, if there is one, with `options` laid over it.
pub fn given(plan: Option<&File>, options: &serde_json::Value) -> Result<Given> {
    Given::new(plan, options, &SETTINGS)
}
