//! Finds the header among the titles and notes at the top of a sheet.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::column::{Purpose, number_in};
use super::typed::{self, Typed};
use crate::bank::recipe::Recipe;
use crate::bank::vocabulary::WORDS;
use crate::bank::{CARDS, Format, MonsterFeature};
use crate::files::sheet::Sheet;
use crate::files::{Problem, Result, folded, tidy};

/// A header further down than this would leave no doubt that the sheet is something else.
const MAX_TITLE_ROWS: usize = 60;
pub const YEARS: std::ops::RangeInclusive<i64> = 1800..=2100;

#[derive(Default)]
pub struct Header {
    pub row: usize,
    /// The rows under it that go on with units, years or other words.
    pub further_rows: Vec<usize>,
    /// By column.
    pub names: BTreeMap<usize, String>,
    pub units: BTreeMap<usize, String>,
}

/// What a row's cells are.
#[derive(Default)]
pub struct Outline {
    pub filled: usize,
    pub numbers: usize,
    years: usize,
    /// Dates, addresses and marks for no value, which only a card has.
    data: usize,
}

impl Outline {
    pub fn of(sheet: &Sheet, row: usize) -> Self {
        let mut outline = Self::default();
        for (column, cell) in sheet.cells(row) {
            outline.filled += 1;
            // `60 m` over times is a header, while `60 m` among lengths is a value.
            let is_value = |typed: &Typed| {
                let unit_in = |row: usize| number_in(sheet.cell(row, column), Format::Two);
                let is_shared =
                    |row| unit_in(row).is_some_and(|other| other.unit() == typed.unit());
                typed.unit().is_empty() || [row + 1, row.wrapping_sub(1)].into_iter().any(is_shared)
            };
            if let Some(typed) = number_in(cell, Format::Two).filter(is_value) {
                let is_year = typed.number.is_among(YEARS);
                outline.numbers += 1;
                outline.years += usize::from(is_year && typed.unit().is_empty());
            } else {
                // One letter may well be a header: x, for one.
                let is_gap = cell.text.len() > 1 && WORDS.is_missing(cell.text);
                let is_personal = typed::has_address(cell.text)
                    || typed::moment(cell.text) == Some(typed::Moment::Timestamp);
                outline.data += usize::from(is_gap || is_personal);
            }
        }
        outline
    }

    pub fn is_words(&self) -> bool {
        self.filled > 1 && self.numbers == 0 && self.data * 2 < self.filled
    }

    fn is_years(&self) -> bool {
        self.years > 0 && self.years == self.numbers
    }
}

pub fn find(sheet: &Sheet, recipe: &Recipe) -> Result<Header> {
    let outlines: Vec<Outline> =
        (0..sheet.rows.len().min(MAX_TITLE_ROWS + 3)).map(|row| Outline::of(sheet, row)).collect();
    let row = main_row(sheet, &outlines, recipe)?;
    let texts = |row: usize| sheet.cells(row).map(|(column, cell)| (column, tidy(cell.text)));
    let mut header = Header { row, names: texts(row).collect(), ..Header::default() };

    let under_numbers = outlines.get(row + 2).is_some_and(|next| next.numbers > 0);
    let is_further = |below: &Outline| {
        // Format 1 took a row of years for a card.
        let labels: Vec<String> = texts(row + 1).map(|(_, text)| text).collect();
        let is_dating = below.is_years()
            && recipe.format == Format::Two
            && !outlines[row + 2].is_years()
            && (sheet.cells(row + 1).next().map(|(column, _)| column)
                > sheet.cells(row + 2).next().map(|(column, _)| column)
                || labels.array_windows().any(|[last, next]| last == next)
                || below.filled > outlines[row].filled);
        is_dating || (below.numbers == 0 && below.data == 0)
    };
    if under_numbers && is_further(&outlines[row + 1]) {
        header.further_rows.push(row + 1);
        let units =
            texts(row + 1).filter(|(_, text)| WORDS.is_unit(text) || text.starts_with(['(', '[']));
        header.units = units
            .map(|(column, unit)| (column, unit.trim_matches(['(', ')', '[', ']']).to_owned()))
            .collect();
        header.names = joined(&header.names, &texts(row + 1).collect(), &header.names);
    } else if row > 0 && outlines[row - 1].filled > 1 && recipe.format == Format::Two {
        header.names = joined(&texts(row - 1).collect(), &header.names, &header.names);
    }
    Ok(header)
}

/// The row above the cards with the most known names, and then the widest.
fn main_row(sheet: &Sheet, outlines: &[Outline], recipe: &Recipe) -> Result<usize> {
    let missing = || Problem::new("header-missing");
    let widths = sheet.rows.iter().map(|row| row.filled).filter(|n| *n > 1).sorted().collect_vec();
    let Some(&usual_width) = widths.get(widths.len() / 2) else {
        let is_list = sheet.rows.len() > *CARDS.start();
        return Err(if is_list { Problem::new("table-one-column") } else { missing() });
    };
    let below = |row: usize| outlines[row + 1..].iter().find(|next| next.filled > 1);
    // Columns of flags may stand between the years, without any header.
    let dates_all =
        |row: usize| below(row).is_some_and(|next| outlines[row].years >= next.numbers.max(2));
    let is_wide = |row: usize| outlines[row].filled + 1 >= usual_width || dates_all(row);
    let first_cell = |row: usize| sheet.cells(row).next();
    // Numbers can be headers: over a column that is plainly the names, or as years over other numbers.
    let has_number_headers = |row: usize| {
        let is_labelled = outlines[row].filled >= usual_width
            && first_cell(row).is_some_and(|(_, cell)| Purpose::of(cell.text).is_some());
        let is_over_cards = below(row).is_some_and(|next| next.numbers > 1 && !next.is_years());
        is_labelled || (outlines[row].is_years() && is_wide(row) && is_over_cards)
    };
    let is_card =
        |row: &usize| is_wide(*row) && outlines[*row].numbers >= 2 && !has_number_headers(*row);
    let first_card = (0..outlines.len()).find(is_card);
    let known = |row: usize| {
        let is_known = |name: &str| {
            recipe.feature(name).is_some()
                || MonsterFeature::spelt(name).is_some()
                || Purpose::of(name).is_some()
        };
        sheet.cells(row).filter(|(_, cell)| is_known(cell.text)).count()
    };
    let is_under_words = |row: usize| {
        row > 0
            && outlines[row - 1].is_words()
            && sheet.rows[row - 1].number + 1 == sheet.rows[row].number
            && (is_wide(row - 1) || outlines[row].filled >= 2 * outlines[row - 1].filled)
    };
    let could_head = |&row: &usize| {
        outlines[row].is_words()
            || (outlines[row].filled > 1
                && has_number_headers(row)
                && (known(row) > 0 || !is_under_words(row)))
    };
    // Of two alike, the upper wins, unless an empty row parts it from the cards.
    let gaps_above = |row: usize| sheet.rows[row].number - row;
    let rank = |&row: &usize| {
        (is_wide(row), known(row), outlines[row].filled, gaps_above(row), Reverse(row))
    };
    let above = 0..first_card.unwrap_or(outlines.len()).min(MAX_TITLE_ROWS);
    above.filter(could_head).max_by_key(rank).ok_or_else(|| match first_card {
        Some(row) => {
            missing().at(&sheet.place(row, first_cell(row).map_or(0, |(column, _)| column)))
        }
        None => missing(),
    })
}

/// Where `own` does not tell the columns apart, two rows together name them. A merged cell of the
/// upper row stands over the columns to its right.
fn joined(
    upper: &BTreeMap<usize, String>,
    lower: &BTreeMap<usize, String>,
    own: &BTreeMap<usize, String>,
) -> BTreeMap<usize, String> {
    let over = |column: usize| upper.range(..=column).next_back();
    let own_name = |column: usize| {
        own.get(&column).or(over(column).map(|(_, name)| name)).map(|name| folded(name))
    };
    let mut names = own.clone();
    for (&column, name) in lower {
        let is_shared =
            lower.keys().any(|&other| other != column && own_name(other) == own_name(column));
        match over(column) {
            Some((_, above)) if is_shared => names.extend([(column, format!("{above} {name}"))]),
            _ => drop(names.entry(column).or_insert(name.clone())),
        }
    }
    names
}
