//! A name on a line that no header explains.

use itertools::Itertools;

use crate::class::vocabulary::WORDS;
use crate::files::{Problem, Result, folded};

/// The name among a line's cells. A guess at which is which could print a guardian or a street.
pub fn name(cells: &[String], has_commas: bool) -> Result<Option<String>> {
    let names =
        cells.iter().map(|cell| cleaned(cell)).filter(|name| !name.is_empty()).collect_vec();
    let is_full = |name: &str| name.contains(' ');
    match &names[..] {
        [] if cells.iter().any(|cell| cell.contains('@')) => Err(Problem::new("class-no-name")),
        [] => Ok(None),
        [name] if !name.contains(';') => Ok(Some(name.clone())),
        [last, first]
            if has_commas && could_be_first_name(first) && !(is_full(last) && cells.len() > 2) =>
        {
            Ok(Some(format!("{last}, {first}")))
        }
        _ => Err(Problem::new("class-no-header")),
    }
}

fn could_be_first_name(text: &str) -> bool {
    let word = folded(text);
    let is_need = WORDS.language(&word).is_some()
        || WORDS.level(&word).is_some()
        || WORDS.norwegian.has(&word);
    !is_need && !text.contains(char::is_numeric)
}

/// Without the list's numbering before it, or a date, an address or a remark in brackets after it.
pub fn cleaned(cell: &str) -> String {
    let is_numbering = |word: &&str| !word.contains(char::is_alphabetic);
    let starts_name = |sign: char| sign.is_alphabetic();
    let words =
        cell.split_whitespace().skip_while(is_numbering).enumerate().map(|(at, word)| match at {
            0 if word
                .split_once(['.', ')'])
                .is_some_and(|(before, _)| before.parse::<u16>().is_ok()) =>
            {
                word.trim_start_matches(|sign| !starts_name(sign))
            }
            _ => word,
        });
    // "Emma 2" tells two pupils apart, but what follows a whole name is something else.
    let is_name = |(at, word): &(usize, &str)| {
        let digits = word.matches(char::is_numeric).count();
        let is_number = *at == 1 && digits == word.len() && digits <= 3;
        is_number
            || (digits == 0 || word.starts_with(starts_name))
                && !word.contains(['@', '(', '<'])
                && word.contains(starts_name)
    };
    words
        .enumerate()
        .take_while(is_name)
        .map(|(_, word)| word)
        .join(" ")
        .trim_end_matches(',')
        .to_owned()
}
