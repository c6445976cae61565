//! The words by which a table is read, from `assets/vocabulary.toml`.

use std::sync::LazyLock;

use serde::Deserialize;

pub static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/vocabulary.toml")).expect("the vocabulary is valid")
});

#[derive(Deserialize)]
pub struct List(Vec<String>);

impl List {
    /// `word` must be in lower case.
    pub fn has(&self, word: &str) -> bool {
        self.iter().any(|known| known == word)
    }

    pub fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }

    pub fn starts(&self, text: &str) -> bool {
        self.iter().any(|start| text.starts_with(start))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub id: List,
    pub name: List,
    pub picture: List,
    pub monster: [List; 5],
    pub total: List,
    pub summary: List,
    pub aggregate: List,
    pub extreme: List,
    pub missing: List,
    pub address: List,
    pub timestamp: List,
    pub private: List,
    pub birth: List,
    pub naming: List,
    pub comment: List,
    pub code: List,
    pub numbering: List,
    pub code_endings: List,
    pub not_code: List,
    pub year: List,
    pub class: List,
    pub quantity: List,
    pub openings: List,
    pub units: List,
    pub currencies: List,
}

impl Vocabulary {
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
