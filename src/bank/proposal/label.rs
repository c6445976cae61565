//! From a column's header to the name that is printed.

use super::look::is_someones_number;
use crate::bank::table::typed::{LONGEST_UNIT, without_footnote};
use crate::bank::vocabulary::WORDS;
use crate::bank::{Feature, Format, Unit};
use crate::files::{folded, folded_words, tidy};
use crate::press::Face;

/// `bill_length_mm`, `Sepal.Length` and `lifeExp` with spaces. `pH` and `kWh` stay as they are.
fn spaced(header: &str) -> String {
    let signs: Vec<char> = header.chars().collect();
    let is_program_name = !header.contains(' ');
    let mut text = String::new();
    for (at, &sign) in signs.iter().enumerate() {
        let next_is = |test: fn(&char) -> bool| signs.get(at + 1).is_some_and(test);
        let ends_word = at >= 3 && signs[at - 2..at].iter().all(|sign| sign.is_lowercase());
        match sign {
            '_' => text.push(' '),
            '.' if is_program_name && at > 0 && next_is(|next| next.is_alphabetic()) => {
                text.push(' ')
            }
            _ if is_program_name && sign.is_uppercase() && ends_word => {
                text.push(' ');
                match next_is(|next| next.is_lowercase()) {
                    true => text.extend(sign.to_lowercase()),
                    false => text.push(sign),
                }
            }
            _ => text.push(sign),
        }
    }
    tidy(&text)
}

/// A card's name, without any footnote's mark or phone number that was noted beside it.
pub fn of_card(text: &str, format: Format) -> String {
    let text = if format == Format::Two { without_footnote(text) } else { text };
    let is_phone = |run: &&str| run.replace(' ', "").parse().is_ok_and(is_someones_number);
    let runs = text.split(|sign: char| !sign.is_ascii_digit() && sign != ' ').map(str::trim);
    let phones = runs.filter(is_phone).filter(|run| run.len() < text.len());
    tidy(&phones.fold(text.to_owned(), |text, phone| text.replace(phone, "…")))
}

/// A header's words, in lower case.
pub fn words_in(header: &str) -> Vec<String> {
    folded_words(&spaced(header))
}

/// The text without what the font lacks, such as the emoji in a form's question.
pub fn printable(text: &str) -> String {
    tidy(&text.chars().filter(|sign| Face::has(*sign)).collect::<String>())
}

/// The name, and any unit that the header ends with.
pub fn of(header: &str) -> (String, Option<Unit>) {
    let header = printable(&without_footnote(header).replace('μ', "µ"));
    let (name, unit) = match bracketed_unit(&header) {
        Some((name, unit)) => (spaced(&name), Some(unit.to_owned())),
        None => {
            let name = spaced(&header);
            // Only a symbol is taken from a program's name, since `temp_min` and `car_hours` are words.
            let is_symbol =
                |unit: &str| unit.len() <= 3 && unit != "min" && unit == unit.to_lowercase();
            let is_unit = |(_, last): &(&str, &str)| {
                let is_set_off = header.contains('_') && is_symbol(last)
                    || header.ends_with(&format!(", {last}"));
                is_set_off && WORDS.is_unit(last)
            };
            match name.rsplit_once(' ').filter(is_unit) {
                Some((name, unit)) => {
                    (name.trim_end_matches(',').to_owned(), Some(unit.to_owned()))
                }
                None => (name, None),
            }
        }
    };
    let is_spaced = |unit: &str| unit != "°";
    (name, unit.map(|unit| Unit { is_spaced: is_spaced(&unit), ..Unit::after(&unit) }))
}

/// `Weight (kg)` or `How tall are you [cm]?`, but not `Score (1–6)` or `Population (2024)`.
pub fn bracketed_unit(header: &str) -> Option<(String, &str)> {
    let text = header.trim_end_matches(['?', ':', ' ']);
    let (name, unit) = text.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
    let unit = unit.trim();
    let unit = ["in ", "i ", "w "].iter().find_map(|word| unit.strip_prefix(word)).unwrap_or(unit);
    let could_be_unit = text.ends_with(')')
        && unit.chars().count() <= LONGEST_UNIT
        && !unit.contains(' ')
        && unit.starts_with(|first: char| {
            first.is_lowercase() || unit.len() <= 3 && !first.is_ascii_digit()
        });
    let is_unit = !name.trim().is_empty() && (WORDS.is_unit(unit) || could_be_unit);
    is_unit.then(|| {
        (format!("{}{}", name.trim(), header[text.len()..].trim_matches([':', ' '])), unit)
    })
}

/// Gives each feature its gist: what follows the opening that it shares with another, or with any question.
pub fn tell_apart(features: &mut [Feature]) {
    let labels: Vec<String> = features.iter().map(|feature| feature.label.to_string()).collect();
    for (index, feature) in features.iter_mut().enumerate() {
        let words: Vec<&str> = labels[index].split(' ').collect();
        let shared = |other: &str| {
            let pairs = words.iter().zip(other.split(' '));
            pairs.take_while(|(own, other)| folded(own) == folded(other)).count()
        };
        let others =
            labels.iter().filter(|other| **other != labels[index]).map(|other| shared(other));
        let openings =
            WORDS.openings.iter().filter(|opening| shared(opening) == opening.split(' ').count());
        let skipped = others.chain(openings.map(shared)).max().unwrap_or(0);
        if (1..words.len()).contains(&skipped) {
            feature.gist = format!("…\u{a0}{}", words[skipped..].join(" "));
        }
    }
}
