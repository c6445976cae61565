//! The names that a pack's PDFs get, and are known by.

use itertools::Itertools;

use super::{Plan, Printable};
use crate::chance::code;
use crate::class::shared::SET;
use crate::files::words;
use crate::wording::{Wording, say};

/// How a reprint's name ends, such as `-group-4-3-17`.
pub(super) fn picked(plan: &Plan, printable: &Printable, wording: &Wording) -> String {
    let is_heeded = |key: &str| printable.heeds.iter().any(|setting| setting.key == key);
    let told = |(key, value): (&str, &serde_json::Value)| match value.to_string() {
        group if key == SET.key => say!(wording, "group", number = group).to_lowercase(),
        many if many.len() > 24 => code(many, 4),
        few => few,
    };
    let picks = plan.options.reprint().filter(|(key, _)| is_heeded(key));
    picks.map(|pick| format!("-{}", slug(&told(pick)))).collect()
}

/// Letters, digits and hyphens alone, so that no wording can lead out of the folder.
pub fn slug(text: &str) -> String {
    words(text).join("-").chars().take(60).collect()
}

/// The printable's place in its lesson, if the name is one that we give: not `1-cards (2).pdf`,
/// and none with capitals.
pub fn number(name: &str) -> Option<u8> {
    let (place, words) = name.strip_suffix(".pdf")?.split_once('-')?;
    let is_plain =
        words.chars().all(|sign| sign == '-' || sign.is_alphanumeric() && !sign.is_uppercase());
    place.trim_end_matches(char::is_lowercase).parse().ok().filter(|_| is_plain)
}
