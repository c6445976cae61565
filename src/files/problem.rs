//! What is wrong with a teacher's input, and where. The words come from the wording.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rayon::iter::ParallelIterator;

use super::nearest;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// A value that goes into a worded message.
#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Arg {
    #[from(String, &String, &str)]
    Text(String),
    /// A number, which also chooses the plural form.
    Count(i64),
    /// The key of words that are in the message's own language.
    Worded(&'static str),
}

macro_rules! counts {
    ($($number:ty),+) => {$(
        impl From<$number> for Arg {
            fn from(count: $number) -> Self {
                Self::Count(count as i64)
            }
        }
    )+};
}
counts!(u8, u32, u64, usize, i64);

/// Where in the input something stands.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    File(Arc<str>),
    Line {
        file: Arc<str>,
        line: usize,
    },
    /// A spreadsheet's cell, counted from 0.
    Cell {
        file: Arc<str>,
        row: usize,
        column: usize,
    },
    /// An option on the command line or in the form.
    Option(String),
}

/// An error, or a remark on input that is used all the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// The message's key in the wording.
    pub key: &'static str,
    pub args: Vec<(&'static str, Arg)>,
    pub place: Option<Place>,
    pub suggestion: Option<String>,
    /// A name that the message stands after, such as a column's.
    pub subject: Option<String>,
    /// What else the teacher should see at the same time.
    pub others: Vec<Problem>,
}

impl Problem {
    pub fn new(key: &'static str) -> Self {
        Self(Box::new(Details { key, ..Details::default() }))
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.0.args.push((name, value.into()));
        self
    }

    /// Adds `$least` and `$most`.
    pub fn within<T: Copy + Into<Arg>>(self, range: &RangeInclusive<T>) -> Self {
        self.with("least", *range.start()).with("most", *range.end())
    }

    /// Sets the place, unless a closer one is known already.
    pub fn at(mut self, place: &Place) -> Self {
        self.0.place.get_or_insert_with(|| place.clone());
        self
    }

    /// Suggests the known word that `typed` is probably a slip for.
    pub fn suggest<'a>(mut self, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        self.0.suggestion = nearest(typed, known).map(str::to_owned);
        self
    }

    pub fn about(mut self, subject: &str) -> Self {
        self.0.subject = Some(subject.to_owned());
        self
    }

    pub fn along_with(mut self, others: impl IntoIterator<Item = Self>) -> Self {
        self.0.others.extend(others);
        self
    }

    pub fn key(&self) -> &'static str {
        self.0.key
    }

    /// The row and the column, if its place is a cell.
    pub fn cell(&self) -> Option<[usize; 2]> {
        match self.0.place {
            Some(Place::Cell { row, column, .. }) => Some([row, column]),
            _ => None,
        }
    }

    pub fn details(&self) -> &Details {
        &self.0
    }

    pub fn text_arg(&self, wanted: &str) -> Option<&str> {
        self.0.args.iter().find_map(|(name, value)| match value {
            Arg::Text(text) if *name == wanted => Some(text.as_str()),
            _ => None,
        })
    }
}

/// All the results of parallel work, or the first problem, so that it is always the same one.
pub fn in_order<T: Send>(results: impl ParallelIterator<Item = Result<T>>) -> Result<Vec<T>> {
    results.collect::<Vec<_>>().into_iter().collect()
}
