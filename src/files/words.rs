//! Typed words, and how they are compared with known ones.

use itertools::Itertools;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

/// Typed text on one line, with its accents composed and its invisible marks removed.
pub fn tidy(text: &str) -> String {
    let is_visible = |sign: &char| !matches!(sign, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    let composed: String = text.nfc().filter(is_visible).collect();
    composed.split_whitespace().join(" ")
}

/// The form in which two typed names are compared.
pub fn folded(text: &str) -> String {
    tidy(text).to_lowercase()
}

/// A text's runs of letters and digits.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The same, in the form in which they are compared.
pub fn folded_words(text: &str) -> Vec<String> {
    words(&folded(text)).map(str::to_owned).collect()
}

/// The known word within a slip or two of `typed`.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let alike = known.into_iter().filter(|word| word.len().abs_diff(typed.len()) <= 6);
    let slips = alike.map(|word| (strsim::osa_distance(&typed, &word.to_lowercase()), word));
    Some(slips.filter(|(slips, word)| *slips <= (word.chars().count() + 1) / 3).min()?.1)
}

/// Such as `6B`, `10 a` or `7.c`.
pub fn is_class_name(text: &str) -> bool {
    let letter = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let mut rest = letter.trim_start_matches(['.', ' ']).chars();
    (1..=2).contains(&(text.len() - letter.len()))
        && rest.next().is_some_and(char::is_alphabetic)
        && rest.next().is_none()
}

#[derive(Deserialize)]
pub struct WordList(Vec<String>);

impl WordList {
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
