//! Text that remembers where a teacher typed it, so that a fault in printing it can point there.

use derive_more::{AsRef, Deref, Display};

use itertools::Itertools;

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
    /// The same in a pupil's own language.
    #[serde(skip)]
    pub twin: Option<Box<Text>>,
}

impl Text {
    pub fn at(words: impl Into<String>, place: &Place) -> Self {
        Self { words: words.into(), place: Some(place.clone()), twin: None }
    }

    /// Other words from the same place.
    pub fn map(&self, change: impl Fn(&str) -> String + Copy) -> Self {
        let twin = self.twin.as_ref().map(|twin| Box::new(twin.map(change)));
        Self { words: change(&self.words), place: self.place.clone(), twin }
    }

    /// The parts in a row, and their twins in another.
    pub fn joined(parts: &[Self], between: &str) -> Self {
        let [own, twin] = [|part| part, Self::at_home]
            .map(|side| Self::from(parts.iter().map(side).join(between)));
        Self { twin: (twin != own).then(|| Box::new(twin)), ..own }
    }

    /// Its twin, or itself where the two languages agree.
    pub fn at_home(&self) -> &Self {
        self.twin.as_deref().unwrap_or(self)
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
        Self { words, place: None, twin: None }
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words
    }
}
