//! The words by which a table is read, from `assets/vocabulary.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::files::{WordList, built_in};

pub static WORDS: LazyLock<Vocabulary> =
    LazyLock::new(|| built_in::parse(include_str!("../../assets/vocabulary.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub id: WordList,
    pub name: WordList,
    pub picture: WordList,
    pub monster: [WordList; 5],
    pub total: WordList,
    pub summary: WordList,
    pub aggregate: WordList,
    pub extreme: WordList,
    pub missing: WordList,
    pub address: WordList,
    pub timestamp: WordList,
    pub private: WordList,
    pub birth: WordList,
    pub naming: WordList,
    pub comment: WordList,
    pub code: WordList,
    pub numbering: WordList,
    pub code_endings: WordList,
    pub not_code: WordList,
    pub year: WordList,
    pub class: WordList,
    pub quantity: WordList,
    pub openings: WordList,
    pub units: WordList,
    pub currencies: WordList,
    pub unabbreviated: WordList,
    scales: Vec<WordList>,
}

impl Vocabulary {
    /// From least to most, if they are all of one known scale; or else as they came.
    pub fn in_order(&self, mut words: Vec<String>) -> Vec<String> {
        let rank = |scale: &WordList, word: &str| {
            scale.iter().position(|known| known == word.to_lowercase())
        };
        if let Some(scale) =
            self.scales.iter().find(|scale| words.iter().all(|word| rank(scale, word).is_some()))
        {
            words.sort_by_key(|word| rank(scale, word));
        }
        words
    }

    /// Whether a cell that could stand for no value is an answer, as `None` is beside `A lot`.
    pub fn is_on_a_scale(&self, text: &str) -> bool {
        self.scales.iter().any(|scale| scale.has(&text.to_lowercase()))
    }

    pub fn is_unit(&self, text: &str) -> bool {
        let text = text.trim_matches(['(', ')', '[', ']']).to_lowercase();
        self.units.has(&text) || self.currencies.has(&text)
    }

    /// Whether a cell is empty, or says that it is. A spreadsheet's errors start with `#`.
    pub fn is_missing(&self, text: &str) -> bool {
        let is_error = text.starts_with('#') && text.ends_with(['!', '?', 'A', 'T', 'D']);
        let is_word = || self.missing.has(text.to_lowercase().trim_end_matches('*'));
        text.is_empty() || is_error || (text.len() <= 10 && (text == "*" || is_word()))
    }
}
