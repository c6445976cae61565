//! The words by which a class list is read, from `assets/class-list.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Level;
use crate::files::{Choice, WordList, built_in};
use crate::wording::Language;

pub static WORDS: LazyLock<Vocabulary> =
    LazyLock::new(|| built_in::parse(include_str!("../../assets/class-list.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vocabulary {
    pub pupil: WordList,
    pub name: WordList,
    pub reversed_name: WordList,
    pub first_name: WordList,
    pub middle_name: WordList,
    pub last_name: WordList,
    pub role: WordList,
    pub lang: WordList,
    pub wording: WordList,
    pub large: WordList,
    pub level: WordList,
    pub group: WordList,
    pub class: WordList,
    pub yes: WordList,
    pub no: WordList,
    pub nothing: WordList,
    pub titles: WordList,
    pub particles: WordList,
    pub last_name_endings: WordList,
    pub norwegian: WordList,
    languages: HashMap<String, WordList>,
    levels: HashMap<Level, WordList>,
}

impl Vocabulary {
    /// By its name, or by a code such as `pl` or `pl-PL`.
    pub fn language(&self, word: &str) -> Option<Language> {
        let named = self.languages.iter().find(|(_, names)| names.has(word));
        Language::of_pupil(named.map_or(word.split(['-', '_']).next()?, |(code, _)| code))
    }

    pub fn level(&self, word: &str) -> Option<Level> {
        let translated = self.levels.iter().find(|(_, names)| names.has(word));
        translated.map(|(level, _)| *level).or(Level::named(word))
    }
}
