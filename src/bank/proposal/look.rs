//! What a column seems to hold, from its header and its cells.

use itertools::Itertools;
use rayon::prelude::*;

use super::label::words_in;
use crate::bank::account::Why;
use crate::bank::measure::STEPS;
use crate::bank::number::Number;
use crate::bank::picture;
use crate::bank::table::typed::{self, Moment};
use crate::bank::table::{Column, Purpose, Table, YEARS};
use crate::bank::vocabulary::WORDS;
use crate::files::{extension, folded, is_class_name};

/// Numbers in this span are years even under a header that does not say so.
const PLAIN_YEARS: std::ops::RangeInclusive<i64> = 1900..=2040;
/// Texts that are longer than this on average are remarks, not names.
const LONGEST_NAME: usize = 45;

#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    Numbers,
    /// Numbers that run with the rows.
    Counter,
    /// Texts that tell the rows apart.
    Names,
    /// Up to six words that repeat, in their order if that is known.
    Words(Vec<String>),
    Pictures,
    /// Of no use as it stands, for this reason.
    Other(Why),
}

impl Look {
    /// What only the export of a form has.
    pub fn marks_a_form(&self) -> bool {
        matches!(self, Self::Other(Why::Address | Why::Timestamp))
    }

    /// In a form, whether it could hold people's names.
    pub fn could_name_people(&self) -> bool {
        let is_full_name = |text: &String| {
            text.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count() > 1
        };
        *self == Self::Names || matches!(self, Self::Words(words) if words.iter().all(is_full_name))
    }

    pub fn is_personal(&self) -> bool {
        self.marks_a_form() || *self == Self::Other(Why::Private)
    }
}

pub fn of_columns(table: &Table, rows: &[usize]) -> Vec<Look> {
    let look = |(index, column)| of(column, index == 0, rows);
    table.columns.par_iter().enumerate().map(look).collect()
}

fn of(column: &Column, is_first: bool, rows: &[usize]) -> Look {
    let words = words_in(&column.header);
    let is_numeric = column.is_numeric(rows);
    if WORDS.timestamp.has_any(&words) {
        Look::Other(Why::Timestamp)
    } else if is_numeric {
        of_numbers(column, &words, is_first, rows)
    } else {
        of_texts(column, &words, rows)
    }
}

/// Whether the header alone says that the column's numbers measure nothing.
pub fn is_headed_as_code(column: &Column) -> bool {
    let words = words_in(&column.header);
    let ends = [words.first(), words.last()];
    let is_compound =
        |word: &String| WORDS.code_endings.iter().any(|ending| word.ends_with(ending));
    let says_code =
        ends.into_iter().flatten().any(|word| WORDS.code.has(word) || is_compound(word));
    let says_code = says_code
        || (words.len() == 1 && column.header.len() <= 4 && column.header.ends_with("ID"));
    column.purpose().is_some() || (says_code && !WORDS.not_code.has_any(&words))
}

fn of_numbers(column: &Column, words: &[String], is_first: bool, rows: &[usize]) -> Look {
    let numbers: Vec<Number> = column.numbers(rows).collect();
    let whole: Option<Vec<i64>> = numbers.iter().map(|number| number.whole()).collect();
    let whole =
        whole.filter(|whole| column.unit.is_none() && !whole.is_empty()).unwrap_or_default();
    let all = |test: &dyn Fn(i64) -> bool| !whole.is_empty() && whole.iter().copied().all(test);
    let are_distinct = || whole.iter().all_unique();
    let has_zero_first =
        |&row: &usize| matches!(column.raw(row).as_bytes(), [b'0', b'0'..=b'9', ..]);
    let is_numbering = || {
        matches!(words, [last] | [_, last] if WORDS.numbering.has(last))
            && !WORDS.not_code.has_any(words)
            && are_distinct()
    };
    let is_measured = WORDS.quantity.has_any(words)
        || column.header.contains(['(', '['])
        || words.last().is_some_and(|word| WORDS.is_unit(word));

    let is_year = all(&|year| YEARS.contains(&year)) && WORDS.year.has_any(words)
        || all(&|year| PLAIN_YEARS.contains(&year)) && !is_measured;
    // One number may lack a digit, and siblings share a parent's.
    let nearly_all = |count: usize| !whole.is_empty() && count * 4 >= whole.len() * 3;
    let are_someones =
        nearly_all(whole.iter().unique().filter(|own| is_someones_number(**own)).count());
    let is_long = |number: &&i64| **number >= 1_000_000 && **number % 10_000 != 0;
    let are_long = whole.iter().filter(is_long).count() * 2 > whole.len();
    let is_private = is_headed_as_private(words) && are_long
        || are_someones && !is_measured
        || is_about_birth(words) && !is_year;

    Look::Other(if is_private {
        Why::Private
    } else if numbers.len() > 1 && numbers.iter().all(|number| number.value == numbers[0].value) {
        Why::Constant
    } else if is_year {
        Why::Year
    } else if counts(&whole, is_first && !is_measured, column) {
        return Look::Counter;
    } else if all(&|_| true)
        && (is_headed_as_code(column) || is_numbering() || rows.iter().any(has_zero_first))
    {
        Why::Code
    } else if all(&|number| number < 100) && matches!(words, [only] if WORDS.class.has(only)) {
        Why::Class
    } else {
        return Look::Numbers;
    })
}

/// Shaped as a Norwegian or a Polish mobile number, or as either country's identity number.
pub fn is_someones_number(number: i64) -> bool {
    let is_like = match number / 10_000_000 {
        4 | 9 | 45..=88 | 474 | 479 | 4845..=4888 => true,
        // The second pair of digits is a month, to which Poland adds 20. A leading zero may be lost.
        start @ 100..=9999 => matches!(start % 100, 1..=12 | 21..=32),
        _ => false,
    };
    is_like && number % 10_000 != 0
}

pub fn is_headed_as_names(column: &Column) -> bool {
    WORDS.naming.has_any(&words_in(&column.header))
}

fn is_headed_as_private(words: &[String]) -> bool {
    words.iter().any(|word| WORDS.private.starts(word))
}

/// As in `Født` and `When is your birthday?`, but not `birth weight` or `birth rate`.
fn is_about_birth(words: &[String]) -> bool {
    let dated = ["date", "dato", "ddmmåå", "ddmmyy"];
    let ends = words.iter().rfind(|word| !dated.contains(&word.as_str()));
    ends.is_some_and(|word| WORDS.birth.has(word)) && !words.iter().any(|word| word == "at")
}

/// 1, 2, 3 … further than steps do; or in the first column any such run, even with some gaps.
fn counts(numbers: &[i64], is_first: bool, column: &Column) -> bool {
    let gaps = numbers.array_windows().filter(|[last, next]| last + 1 != *next).count();
    let is_marked = column.header.is_empty() || column.purpose() == Some(Purpose::Id);
    numbers.len() > if is_marked { 0 } else { STEPS }
        && numbers.is_sorted_by(|earlier, later| earlier < later)
        && if is_first { gaps * 4 < numbers.len() } else { gaps == 0 && numbers[0] == 1 }
}

fn of_texts(column: &Column, words: &[String], rows: &[usize]) -> Look {
    let filled =
        rows.iter().filter(|&&row| !column.is_missing(row) || WORDS.is_on_a_scale(column.raw(row)));
    let texts: Vec<&str> = filled.map(|&row| column.raw(row)).collect();
    let most = |test: &dyn Fn(&str) -> bool| {
        texts.iter().filter(|text| test(text)).count() * 2 > texts.len()
    };
    let says_address = WORDS.address.has_any(words)
        || WORDS.address.has(&words.concat())
        || WORDS.address.has(&words[..words.len().min(2)].concat());
    let digits = |text: &str| text.matches(char::is_numeric).count();
    // A make of phone or a place of birth is nobody's own.
    let is_private = is_headed_as_private(words) && most(&|text| digits(text) >= 6)
        || is_about_birth(words) && most(&|text| digits(text) > 0);
    Look::Other(if says_address || texts.iter().any(|text| typed::has_address(text)) {
        Why::Address
    } else if is_private {
        Why::Private
    } else if texts.is_empty() {
        Why::Empty
    } else if most(&|text| typed::moment(text).is_some()) {
        let has_time = texts.iter().any(|text| typed::moment(text) == Some(Moment::Timestamp));
        if has_time { Why::Timestamp } else { Why::Date }
    } else if most(&|text| text.contains("://")) {
        Why::Text
    } else if most(&|text| picture::EXTENSIONS.contains(&extension(text).as_str())) {
        return Look::Pictures;
    } else if most(&is_class_name) {
        Why::Class
    } else if most(&|text| !text.contains(char::is_alphabetic)) {
        Why::Text
    } else {
        return of_words(&texts, words, rows.len());
    })
}

fn of_words(texts: &[&str], header: &[String], rows: usize) -> Look {
    let different = texts.iter().copied().unique_by(|text| folded(text)).collect_vec();
    let is_naming = WORDS.naming.has_any(header);
    let is_short =
        texts.iter().map(|text| text.chars().count()).sum::<usize>() <= LONGEST_NAME * texts.len();
    let tells_apart = different.len() * 10 >= rows * if is_naming { 5 } else { 8 };
    let are_few = (2..=STEPS).contains(&different.len()) && different.len() < texts.len();
    if different.len() == 1 && texts.len() == rows {
        Look::Other(Why::Constant)
    } else if tells_apart && is_short && !WORDS.comment.has_any(header) {
        Look::Names
    } else if are_few && is_short && !is_naming {
        Look::Words(WORDS.in_order(different.into_iter().map(crate::files::tidy).collect()))
    } else {
        Look::Other(Why::Text)
    }
}
