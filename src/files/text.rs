//! Text that remembers where a teacher typed it, so that a fault in printing it can point there.

use derive_more::{AsRef, Deref, Display};

use super::problem::{Place, Result};

/// Built-in text has no place. Two texts are equal if their words are.
#[derive(Clone, Debug, Default, serde::Serialize, AsRef, Deref, Display)]
#[display("{words}")]
#[serde(transparent)]
pub struct Text {
    #[as_ref(str)]
    #[deref(forward)]
    words: String,
    #[serde(skip)]
    pub place: Option<Place>,
}

impl Text {
    pub fn at(words: impl Into<String>, place: &Place) -> Self {
        Self { words: words.into(), place: Some(place.clone()) }
    }

    /// Other words from the same place.
    pub fn map(&self, change: impl FnOnce(&str) -> String) -> Self {
        Self { words: change(&self.words), place: self.place.clone() }
    }
}

/// What can be printed: a plain string, or a [`Text`] that takes the blame if it does not fit.
pub trait Words: AsRef<str> {
    fn blame<T>(&self, outcome: Result<T>) -> Result<T> {
        outcome
    }
}

impl Words for str {}
impl Words for String {}
impl Words for Text {
    fn blame<T>(&self, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|problem| self.place.iter().fold(problem, |problem, at| problem.at(at)))
    }
}

impl From<String> for Text {
    fn from(words: String) -> Self {
        Self { words, place: None }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}
