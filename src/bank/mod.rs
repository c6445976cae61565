//! The bank: cards with features, read from TOML, a text table or a workbook.

mod check;
mod column;
mod draft;
mod feature;
mod generate;
mod measure;
mod number;
mod picture;
mod table;
mod toml_file;
mod write;

use std::sync::Arc;

use crate::code::code;
use crate::entry::Entry;
use crate::input::File;
use crate::learning::kmeans::Board;
use crate::learning::survey::{Survey, sample_throws};
use crate::problem::{Place, Problem, Result};
use crate::wording::Subject;
pub use check::{Check, PairCheck};
pub use feature::{Feature, MonsterFeature, Scale};
pub use generate::{GENERATION_STEPS, generate};
pub use picture::{MAX_PICTURE_BYTES, Picture};
pub use table::EXTENSIONS as TABLE_EXTENSIONS;

pub const CARDS: std::ops::RangeInclusive<usize> = 4..=200;
pub const FEATURES: std::ops::RangeInclusive<usize> = 2..=12;

/// Two features by their place in the bank: across, then up.
pub type Pair = [usize; 2];

/// Fetches a file that a bank names, by a path that stays inside the bank's folder.
pub type Folder<'a> = &'a (dyn Fn(&str) -> Result<File> + Sync);

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: u32,
    pub name: Option<String>,
    /// For each feature: a step, or a measurement in its scale's units.
    pub values: Vec<i64>,
    pub picture: Option<Arc<Picture>>,
}

#[derive(Clone, Debug)]
pub struct Bank {
    pub title: Option<String>,
    /// The paragraphs that the teacher reads aloud.
    pub story: Vec<String>,
    /// In a bank of monsters, their five features come first, in their usual order.
    pub features: Vec<Feature>,
    /// In order of their numbers.
    pub cards: Vec<Card>,
    stored_pairs: Vec<Pair>,
    /// What was left out in reading, for the teacher to know.
    pub remarks: Vec<Problem>,
    /// The teacher's texts and their places, to point at one that cannot be printed.
    pub origins: Vec<(String, Place)>,
}

impl Bank {
    /// The 24 monsters.
    pub fn built_in() -> Self {
        let file = File::new("monsters.toml", include_str!("../../monsters.toml"));
        let nothing = |path: &str| Err(Problem::new("file-not-found").with("path", path));
        let bank = Self::read(&file, &nothing).expect("the built-in bank is valid");
        Self { origins: Vec::new(), ..bank }
    }

    pub fn read(file: &File, folder: Folder) -> Result<Self> {
        let draft = match file.extension().as_str() {
            "toml" => toml_file::read(file, folder),
            _ => table::read(file, &[]),
        };
        draft.and_then(|draft| draft.into_bank(folder)).map_err(|problem| problem.at(&file.place()))
    }

    /// Whether a TOML file holds a bank and not a class plan.
    pub fn is_in(file: &File) -> Result<bool> {
        let mut table = Entry::from_toml(file)?;
        Ok(toml_file::CARD_KEYS.into_iter().any(|key| table.remove(key).is_some()))
    }

    pub fn subject(&self) -> Subject {
        match self.features[0].scale {
            Scale::Monster(_) => Subject::Monsters,
            _ => Subject::OwnCards,
        }
    }

    /// The card's step, 1–6, in a feature.
    pub fn step(&self, card: &Card, feature: usize) -> u8 {
        self.features[feature].step(card.values[feature])
    }

    /// The cards laid out on a map.
    pub fn board(&self, pair: Pair) -> Board {
        Board::new(self.cards.iter().map(|card| pair.map(|axis| self.step(card, axis))).collect())
    }

    pub fn pairs(&self) -> Vec<Pair> {
        all_pairs(self.features.len())
    }

    /// Up to three pairs for fixed axes: those stored, or else those that play best.
    pub fn default_pairs(&self) -> Vec<Pair> {
        if !self.stored_pairs.is_empty() {
            return self.stored_pairs.clone();
        }
        let throws = sample_throws(0, 300);
        let score = |pair| {
            let survey = Survey::of(&self.board(pair), &throws);
            survey.shortfall(&Survey::GOAL) - survey.explained
        };
        let mut ranked: Vec<(f64, Pair)> =
            self.pairs().into_iter().map(|pair| (score(pair), pair)).collect();
        ranked.sort_by(|first, second| first.0.total_cmp(&second.0));
        ranked.into_iter().take(3).map(|(_, pair)| pair).collect()
    }

    /// The two features that an entry names.
    pub fn pair(&self, entry: &Entry) -> Result<Pair> {
        feature::pair(&self.features, entry)
    }

    pub fn pair_keys(&self, pair: Pair) -> [String; 2] {
        pair.map(|feature| self.features[feature].key.clone())
    }

    /// Stands for where every card lies on every map, so that cards and overlays can be matched.
    pub fn fingerprint(&self) -> String {
        let mut order: Vec<usize> = (0..self.features.len()).collect();
        order.sort_by_key(|&feature| &self.features[feature].key);
        let mut content = Vec::new();
        for card in &self.cards {
            content.extend(card.id.to_le_bytes());
            content.extend(order.iter().map(|&feature| self.step(card, feature)));
        }
        code(content, 5)
    }
}

fn all_pairs(features: usize) -> Vec<Pair> {
    (0..features).flat_map(|x| (x + 1..features).map(move |y| [x, y])).collect()
}

/// Fetches a file that a bank names, unless its path leads out of the bank's folder.
fn fetch(path: &str, folder: Folder) -> Result<File> {
    let forward = path.trim().replace('\\', "/");
    let parts: Vec<&str> = forward.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if forward.starts_with('/') || forward.contains(':') || parts.contains(&"..") {
        return Err(Problem::new("path-outside").with("path", path));
    }
    folder(&parts.join("/"))
}
