//! A name among whatever else a line or a cell holds.

use itertools::Itertools;

use crate::class::name::is_shouted;
use crate::class::vocabulary::WORDS;
use crate::files::{Problem, Result, folded, folded_words, is_class_name};

/// More than these are several names on one line.
const MOST_WORDS: usize = 9;

/// The one cell with a name, on a line that no header explains. A guess between several could
/// print a guardian or a street. Where `commas_are_usual`, a last name may have several words.
pub fn cell(cells: &[String], has_commas: bool, commas_are_usual: bool) -> Result<String> {
    let named = cells.iter().filter(|cell| !name(cell).is_empty()).collect_vec();
    match named[..] {
        [] if cells.iter().any(|cell| cell.contains('@')) => Err(Problem::new("class-no-name")),
        [] => Ok(String::new()),
        [cell] if !cell.contains(';') && name(cell).split(' ').count() <= MOST_WORDS => {
            Ok(cell.clone())
        }
        [last, first] if has_commas && could_be_first_name(first) => {
            let whole = format!("{last}, {first}");
            let capitals =
                name(last).split(' ').filter(|word| word.starts_with(char::is_uppercase)).count();
            let is_clear =
                capitals < 2 || commas_are_usual && cells.len() == 2 || !remark(&whole).is_empty();
            if is_clear { Ok(whole) } else { Err(Problem::new("class-no-header")) }
        }
        _ => Err(Problem::new("class-no-header")),
    }
}

fn could_be_first_name(text: &str) -> bool {
    let word = folded(text);
    let is_need = WORDS.language(&word).is_some()
        || WORDS.level(&word).is_some()
        || WORDS.norwegian.has(&word);
    !is_need && !name(text).contains(char::is_numeric)
}

/// What follows the name: in brackets, after a colon or a dash, or from a word in small letters.
pub fn remark(cell: &str) -> &str {
    let in_small_letters = cell.match_indices(' ').map(|(at, _)| at).find(|at| {
        let word = cell[at + 1..].split([' ', '-', '\'']).next().unwrap_or_default();
        let is_small = word.starts_with(char::is_lowercase) && !WORDS.particles.has(word);
        is_small && cell[..*at].contains(char::is_uppercase) && cell[..*at].contains([' ', ','])
    });
    let start = cell.find(char::is_alphabetic).unwrap_or(0);
    let marks =
        ["(", "<", ":", " - ", " – ", " / "].map(|mark| Some(start + cell[start..].find(mark)?));
    marks.into_iter().chain([in_small_letters]).flatten().min().map_or("", |at| &cell[at..])
}

/// Without the list's numbering before it, or a remark, a date or an address after it.
pub fn name(cell: &str) -> String {
    let text = cell[..cell.len() - remark(cell).len()]
        .trim_start_matches(|sign: char| !sign.is_alphanumeric());
    let after_number = text.trim_start_matches(char::is_numeric);
    let text = after_number.strip_prefix(['.', ')', ' ']).unwrap_or(text);
    let is_name = |(at, word): &(usize, &str)| {
        // "Emma 2" tells two pupils apart, but a number after a whole name is something else.
        let is_number = *at == 1 && word.len() <= 3 && word.chars().all(char::is_numeric);
        is_number || word.starts_with(char::is_alphabetic) && !word.contains('@')
    };
    let words = text.split_whitespace().enumerate().take_while(is_name);
    words.map(|(_, word)| word).join(" ").trim_end_matches(',').to_owned()
}

/// Whether a cell holds a heading, a count or a date of printing.
pub fn is_title(cell: &str) -> bool {
    let words = folded_words(&cell[..cell.len() - remark(cell).len()]);

    let is_class = |word: &str| {
        word.len() <= 3 && word.starts_with(char::is_numeric) && word.ends_with(char::is_alphabetic)
    };
    // A short word may be a last name.
    let is_heading =
        |(at, word): (usize, &String)| WORDS.titles.has(word) && (at == 0 || word.len() > 4);
    let is_label = cell.ends_with(':') || words.len() == 1 && remark(cell).starts_with(':');
    words.iter().enumerate().any(is_heading)
        || matches!(&words[..], [one] if is_class(one))
        || is_label
        || cell.starts_with('#')
}

/// Such as `6B`, `Gruppe 2` or `6. trinn`.
pub fn is_class_or_group(cell: &str) -> bool {
    let words = folded_words(cell);
    let is_number = |word: &String| word.starts_with(char::is_numeric);
    let fits = |word: &String| is_number(word) || WORDS.group.has(word) || WORDS.class.has(word);
    is_class_name(cell) || words.iter().any(is_number) && words.iter().all(fits)
}

/// Whether what follows a comma may be a remark, such as a diagnosis, and not the first name.
pub fn has_doubtful_comma(name: &str, first_names_are_usual: bool) -> bool {
    name.split_once(',').is_some_and(|(last, first)| {
        let has_capitals =
            last.chars().tuple_windows().any(|(a, b)| a.is_uppercase() && b.is_uppercase());
        first_names_are_usual || is_shouted(first) && !has_capitals
    })
}

/// Whether a list without commas has the last names first, as Polish lists do.
pub fn are_reversed(names: &[String]) -> bool {
    // One in capitals is known for a last name wherever it stands.
    let is_last_name = |word: &&str| {
        word.contains(char::is_lowercase)
            && WORDS.last_name_endings.iter().any(|ending| folded(word).ends_with(ending))
    };
    let pairs =
        names.iter().filter(|name| !name.contains(',')).filter_map(|name| name.split_once(' '));
    let (firsts, lasts): (Vec<_>, Vec<_>) = pairs.unzip();
    let [first, last] = [firsts, lasts].map(|words| words.into_iter().filter(is_last_name).count());
    first > 2 * last && first * 5 >= names.len()
}
