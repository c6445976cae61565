//! From a name as it is listed to the name that is printed.

use itertools::Itertools;

use super::vocabulary::WORDS;
use crate::wording::capitalised;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name {
    pub first: String,
    pub last: String,
}

impl Name {
    pub fn new(first: &str, last: &str) -> Self {
        Self { first: in_usual_case(first), last: in_usual_case(last) }
    }

    /// `Anne Marie Berg`, `Berg, Anne Marie` or `BERG Anne Marie`. `Anne B.` stays as it is.
    pub fn whole(text: &str) -> Self {
        if let Some((last, first)) = text.split_once(',').filter(|(_, first)| !first.is_empty()) {
            return Self::new(first, last);
        }
        let words = text.trim_end_matches(',').split_whitespace().collect_vec();
        let shouted = words.iter().take_while(|word| is_shouted(word)).count();
        if (1..words.len()).contains(&shouted) && words[shouted].chars().any(char::is_lowercase) {
            return Self::new(&words[shouted..].join(" "), &words[..shouted].join(" "));
        }
        let starts_last = |at: &usize| {
            let is_particle = WORDS.particles.has(&words[*at].to_lowercase());
            is_particle || *at + 1 == words.len()
        };
        let split = (1..words.len()).find(starts_last).filter(|_| !text.ends_with('.'));
        let (first, last) = words.split_at(split.unwrap_or(words.len()));
        Self::new(&first.join(" "), &last.join(" "))
    }

    pub fn full(&self) -> String {
        format!("{} {}", self.first, self.last).trim().to_owned()
    }

    /// The first name, with as much of the last as tells it from these others with that first name.
    fn among<'a>(&self, namesakes: impl Iterator<Item = &'a Self>) -> String {
        let in_common = |other: &Self| {
            let (own, other) = (self.last.to_lowercase(), other.last.to_lowercase());
            own.chars().zip(other.chars()).take_while(|(own, other)| own == other).count()
        };
        let Some(shared) = namesakes.map(in_common).max() else { return self.first.clone() };
        // A full stop would take the room of the one letter that is left, and a number is no word.
        let is_cut =
            shared + 2 < self.last.chars().count() && !self.last.contains(char::is_numeric);
        match is_cut {
            true => {
                format!("{} {}.", self.first, String::from_iter(self.last.chars().take(shared + 1)))
            }
            false => self.full(),
        }
    }
}

pub fn printed(names: &[Name]) -> Vec<String> {
    let by_first = (0..names.len()).into_group_map_by(|at| names[*at].first.to_lowercase());
    let print = |(at, name): (usize, &Name)| {
        let namesakes = by_first[&name.first.to_lowercase()].iter().filter(|other| **other != at);
        name.among(namesakes.map(|other| &names[*other]))
    };
    names.iter().enumerate().map(print).collect()
}

/// Two capitals may be initials.
pub(super) fn is_shouted(word: &str) -> bool {
    word.chars().filter(|sign| sign.is_uppercase()).count() > 2
        && !word.contains(char::is_lowercase)
}

/// A name that is all in capitals, or has none, gets them where they usually stand.
fn in_usual_case(name: &str) -> String {
    let name = name.trim();
    if name.contains(char::is_uppercase) && !is_shouted(name) {
        return name.to_owned();
    }
    name.to_lowercase().split_inclusive([' ', '-', '\'', '’']).map(capitalised).collect()
}
