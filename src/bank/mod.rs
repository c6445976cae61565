//! The bank: cards with features, from TOML or from a teacher's table.
//!
//! There is one way through: a sheet is read as it is seen, its table is found, a use is proposed
//! for each column and row where the teacher has named none, and an account of that is kept.

mod account;
mod check;
mod examples;
mod feature;
mod generate;
mod import;
mod jpeg;
mod measure;
mod number;
mod pairs;
mod picture;
mod proposal;
mod recipe;
mod review;
mod table;
mod vocabulary;
mod write;

use std::sync::{Arc, LazyLock, OnceLock};

use itertools::Itertools;

use crate::board::Board;
use crate::chance::code;
use crate::files::entry::Table;
use crate::files::{Choice, Entry, File, Problem, Result, Text};
use crate::wording::Subject;
pub use account::{Account, ColumnUse, LeftOut, Why};
pub use check::{Check, PairCheck};
pub use feature::{Feature, MonsterFeature, Scale, Unit, Value};
pub use generate::{GENERATION_STEPS, generate};
pub use picture::{EXTENSIONS as PICTURE_EXTENSIONS, MAX_PICTURE_BYTES, Picture};
pub use recipe::{Declared, Reading};
pub use review::Review;

pub const CARDS: std::ops::RangeInclusive<usize> = 4..=200;
pub const FEATURES: std::ops::RangeInclusive<usize> = 2..=12;

/// Two features by their place in the bank: across, then up.
pub type Pair = [usize; 2];

/// Fetches a file that a bank names, given a folder from the bank's own and a path inside that.
pub type Files<'a> = &'a (dyn Fn(&str, &str) -> Result<File> + Sync);
type Folder<'a> = &'a (dyn Fn(&str) -> Result<File> + Sync);

/// The version of the bank format.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    /// Takes a table whole, and cuts each measurement into equal steps.
    One = 1,
    /// Takes what is listed or proposed, and states each step's bounds.
    #[default]
    Two = 2,
}

impl Format {
    fn read(file: &File) -> Result<(Self, Table)> {
        let (version, table) = Entry::from_toml(file, Self::Two as u8)?;
        Ok((if version == Self::One as u8 { Self::One } else { Self::Two }, table))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: u32,
    pub name: Option<String>,
    /// One for each feature.
    pub values: Vec<Value>,
    pub picture: Option<Arc<Picture>>,
}

#[derive(Clone, Debug, Default)]
pub struct Bank {
    pub format: Format,
    pub title: Option<Text>,
    /// The paragraphs that the teacher reads aloud.
    pub story: Vec<Text>,
    /// In a bank of monsters, their five features come first, in their usual order.
    pub features: Vec<Feature>,
    /// In order of their numbers.
    pub cards: Vec<Card>,
    stored_pairs: Vec<Pair>,
    best_pairs: OnceLock<Vec<Pair>>,
    /// Whether the values are people's answers to a form.
    pub is_survey: bool,
    pub account: Account,
}

impl Bank {
    /// The 24 monsters, read once.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Bank> = LazyLock::new(|| {
            let file = File::new("monsters.toml", include_str!("../../monsters.toml"));
            let nothing =
                |_: &str, path: &str| Err(Problem::new("file-not-found").with("path", path));
            Bank::read(&file, &Reading::default(), &nothing).expect("the built-in bank is valid")
        });
        &SHIPPED
    }

    pub fn read(file: &File, reading: &Reading, files: Files) -> Result<Self> {
        let review = Review::of(file, reading, files)?;
        review.check(0).map(|()| review.draft)
    }

    /// As [`Self::read`], but columns of words count as the features that they could become.
    pub fn import(file: &File, reading: &Reading, files: Files) -> Result<Self> {
        if file.extension() == "toml" {
            return Err(Problem::new("import-toml").at(&file.place()));
        }
        let review = Review::of(file, reading, files)?;
        let columns = review.draft.account.columns.iter();
        let offered = columns.filter(|column| column.why == Why::Words).count();
        review.check(offered).map(|()| review.draft)
    }

    /// Whether a TOML file holds a bank and not a class plan.
    pub fn is_in(file: &File) -> Result<bool> {
        let (_, mut table) = Format::read(file)?;
        Ok(recipe::CARD_KEYS.into_iter().any(|key| table.remove(key).is_some()))
    }

    pub fn subject(&self) -> Subject {
        match self.features.first().map(|feature| &feature.scale) {
            Some(Scale::Monster(_)) => Subject::Monsters,
            _ => Subject::OwnCards,
        }
    }

    /// Whether a monster's five features are all that its cards have.
    pub fn is_plain_monsters(&self) -> bool {
        self.subject() == Subject::Monsters && self.features.len() == MonsterFeature::ALL.len()
    }

    /// The cards laid out on a map.
    pub fn board(&self, pair: Pair) -> Board {
        Board::new(self.cards.iter().map(|card| pair.map(|axis| card.values[axis].step)).collect())
    }

    pub fn pairs(&self) -> Vec<Pair> {
        pairs::all(self.features.len())
    }

    /// Up to three pairs for fixed axes: those stored, or else those that play best.
    pub fn default_pairs(&self) -> Vec<Pair> {
        if !self.stored_pairs.is_empty() {
            return self.stored_pairs.clone();
        }
        let steps =
            |feature: usize| self.cards.iter().map(|card| card.values[feature].step).collect();
        let best = || {
            let steps: Vec<Vec<u8>> = (0..self.features.len()).map(steps).collect();
            pairs::best(&steps.iter().map(Vec::as_slice).collect::<Vec<_>>(), self.format)
        };
        self.best_pairs.get_or_init(best).clone()
    }

    /// For a map that nobody has chosen axes for.
    pub fn first_pair(&self) -> Pair {
        self.default_pairs()[0]
    }

    /// The two features that an entry names.
    pub fn pair(&self, entry: &Entry) -> Result<Pair> {
        feature::pair(&self.features, entry)
    }

    /// The numbers of the cards at these places, as a list to print.
    pub fn numbers(&self, cards: impl IntoIterator<Item = usize>) -> String {
        cards.into_iter().map(|card| self.cards[card].id).join(", ")
    }

    pub fn pair_keys(&self, pair: Pair) -> [String; 2] {
        pair.map(|feature| self.features[feature].key.clone())
    }

    /// Stands for where every card lies on every map, so that cards and overlays can be matched.
    pub fn fingerprint(&self) -> String {
        let order = (0..self.features.len()).sorted_by_key(|&at| &self.features[at].key);
        let mut content = Vec::new();
        for card in &self.cards {
            content.extend(card.id.to_le_bytes());
            content.extend(order.clone().map(|feature| card.values[feature].step));
        }
        code(content, 5)
    }
}

fn card_count(count: usize) -> Problem {
    Problem::new("card-count").within(&CARDS).with("count", count)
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
