//! Rows of totals, means and ranges, which would otherwise pass for cards.

use itertools::Itertools;

use super::look::{self, Look};
use crate::bank::CARDS;
use crate::bank::measure::STEPS;
use crate::bank::number::{Number, decimal};
use crate::bank::table::{Column, Table};
use crate::bank::vocabulary::WORDS;
use crate::files::{WordList, folded};

/// How many unnamed summaries may stand together at the end.
const MOST_AT_END: usize = 5;

pub struct Summary {
    pub row: usize,
    /// Called a total or a mean outright, or the sum or mean of all the rows above it.
    pub is_plain: bool,
}

pub fn find(table: &Table) -> Vec<Summary> {
    let mut found = by_name(table);
    let is_left = |row: &usize| found.iter().all(|summary| summary.row != *row);
    let rows: Vec<usize> = table.rows.iter().copied().filter(is_left).collect();
    found.extend(by_numbers(table, &rows));
    found
}

/// A row's first text, in lower case, and its column.
fn name_of(table: &Table, row: usize) -> Option<(String, &Column)> {
    let is_text = |column: &&Column| column.number(row).is_none() && !column.is_missing(row);
    let column = table.columns.iter().find(is_text)?;
    Some((folded(column.raw(row)).trim_end_matches([':', '.', '=', ' ']).to_owned(), column))
}

fn by_name(table: &Table) -> Vec<Summary> {
    let rows = &table.rows;
    let named = rows.iter().filter_map(|&row| {
        let (name, column) = name_of(table, row)?;
        let is_plain = WORDS.total.has(&name);
        // Statistics Norway puts a code before each name.
        let name = name.trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == ' ');
        let is_summary = WORDS.summary.has(name) || WORDS.aggregate.starts(name);
        (is_plain || is_summary).then_some((Summary { row, is_plain }, column))
    });
    let named: Vec<_> = named.collect();
    // "Average" may be one of a few words that describe cards, and then stands among them.
    let is_named =
        |row: &&usize| named.binary_search_by_key(*row, |(summary, _)| summary.row).is_ok();
    let at_ends =
        [rows.iter().take_while(is_named).count(), rows.iter().rev().take_while(is_named).count()];
    let inner = rows.get(at_ends[0]..rows.len() - at_ends[1]).unwrap_or_default();
    let describes = |column: &Column| {
        let rows = inner.iter().filter(|&&row| column.number(row).is_none());
        let texts = rows.map(|&row| folded(column.raw(row))).filter(|text| !text.is_empty());
        let (count, words) = (texts.clone().count(), texts.unique().collect_vec());
        let has_one = words.iter().any(|word| WORDS.total.has(word) || WORDS.summary.has(word));
        has_one && count == inner.len() && words.len() <= STEPS && words.len() < count
    };
    let used = named.iter().map(|(_, column)| *column).unique_by(|column| column.index);
    let describing = used.filter(|own| describes(own)).map(|column| column.index).collect_vec();
    let others = named.into_iter().filter(|(_, column)| !describing.contains(&column.index));
    others.map(|(summary, _)| summary).collect()
}

/// What a column's numbers come to.
#[derive(Clone, Copy)]
struct Figures {
    sum: f64,
    count: f64,
    least: f64,
    greatest: f64,
    decimals: u8,
}

fn rounding(decimals: u8) -> f64 {
    0.51 * decimal(1, -i32::from(decimals))
}

impl Figures {
    const NONE: Self =
        Self { sum: 0.0, count: 0.0, least: f64::MAX, greatest: f64::MIN, decimals: 0 };

    fn with(self, column: &Column, rows: &[usize]) -> Self {
        column.numbers(rows).fold(self, |all, number| Self {
            sum: all.sum + number.value,
            count: all.count + 1.0,
            least: all.least.min(number.value),
            greatest: all.greatest.max(number.value),
            decimals: all.decimals.max(number.decimals),
        })
    }

    /// The sum, and how far off it may be, since each number was shown rounded.
    fn total(&self) -> (f64, f64) {
        let each = if self.decimals > 0 { rounding(self.decimals) } else { 0.0 };
        (self.sum, each * self.count.sqrt())
    }
}

/// The first row and the last few, if each matches one figure of the others in every feature.
fn by_numbers(table: &Table, rows: &[usize]) -> Vec<Summary> {
    let Some(inner) = rows.get(1..rows.len().saturating_sub(1)) else { return Vec::new() };
    let looks = look::of_columns(table, &inner[..inner.len().min(200)]);
    let columns = || table.columns.iter().zip(&looks);
    let features: Vec<&Column> =
        columns().filter(|(_, look)| **look == Look::Numbers).map(|(column, _)| column).collect();
    // Among steps from 1 to 6, a real card often happens to match.
    let is_step = |number: Number| number.is_among(0..=STEPS as i64);
    if features.len() < 2 || features.iter().all(|column| column.numbers(rows).all(is_step)) {
        return Vec::new();
    }
    // Nobody gives a total a timestamp, or the next number in the list.
    let is_entry = |row: usize| {
        let is_marked = |(column, look): (&Column, &Look)| match look {
            Look::Counter => column
                .number(row)
                .is_some_and(|number| number.value > 0.0 && number.value < 2.0 * rows.len() as f64),
            _ => {
                look.marks_a_form()
                    && column.raw(row).contains(|sign: char| sign == '@' || sign.is_ascii_digit())
            }
        };
        columns().any(is_marked)
    };
    // These rows are cards however the ends are split off, and are gone through only once.
    let sure = 1..rows.len().saturating_sub(MOST_AT_END).max(1);
    let of_sure =
        features.iter().map(|column| Figures::NONE.with(column, &rows[sure.clone()])).collect_vec();
    let splits = (0..=MOST_AT_END).rev().flat_map(|tail| [(1, tail), (0, tail)]);
    let mut splits =
        splits.filter(|(head, tail)| head + tail > 0 && rows.len() >= head + tail + CARDS.start());
    let found = splits.find_map(|(head, tail)| {
        let core = &rows[head..rows.len() - tail];
        let ends = [&rows[head..sure.start], &rows[sure.end..rows.len() - tail]].concat();
        let figures = of_sure
            .iter()
            .zip(&features)
            .map(|(own, column)| own.with(column, &ends))
            .collect_vec();
        let summary = |&row: &usize| {
            let is_sum_or_mean =
                (!is_entry(row)).then(|| matches(table, &features, &figures, row, core[0]))??;
            Some(Summary { row, is_plain: is_sum_or_mean && row > core[0] })
        };
        rows[..head].iter().chain(&rows[rows.len() - tail..]).map(summary).collect()
    });
    found.unwrap_or_default()
}

/// Whether the row is a sum, a mean or a labelled extreme (`true`), or the range (`false`).
fn matches(
    table: &Table,
    features: &[&Column],
    figures: &[Figures],
    row: usize,
    card: usize,
) -> Option<bool> {
    let name = name_of(table, row).map(|(name, _)| name);
    let starts_with = |list: &WordList| name.as_ref().is_some_and(|name| list.starts(name));
    let is_nameless = name.is_none() && name_of(table, card).is_some();
    let is_hinted = is_nameless || starts_with(&WORDS.total);
    let numbers: Vec<(usize, Number)> = (0..features.len())
        .filter_map(|feature| Some((feature, features[feature].number(row)?)))
        .collect();
    // Without a hint in its name, rounding must have changed it little.
    let agrees = |(feature, number): (usize, Number), figure: &dyn Fn(&Figures) -> (f64, f64)| {
        let (expected, slack) = figure(&figures[feature]);
        let most = if is_hinted { f64::MAX } else { number.value.abs() * 0.02 };
        (expected - number.value).abs() <= (rounding(number.decimals) + slack).min(most)
    };
    let all = |figure: &dyn Fn(&Figures) -> (f64, f64)| {
        numbers.len() >= 2 && numbers.iter().all(|&cell| agrees(cell, figure))
    };
    // A total's share or density is no sum, so two true sums are enough if the rest lie among the cards'.
    let is_sum = |cell: (usize, Number)| {
        agrees(cell, &Figures::total) && cell.1.value > figures[cell.0].greatest
    };
    let lies_among = |(feature, number): (usize, Number)| {
        (figures[feature].least..=figures[feature].greatest).contains(&number.value)
    };
    let is_total = numbers.iter().all(|&cell| is_sum(cell) || lies_among(cell))
        && numbers.iter().filter(|cell| is_sum(**cell)).count() >= numbers.len().div_ceil(2).max(2);
    // A table may end on a twin of its largest card, so the extremes need a second sign.
    let is_extreme = (is_nameless || starts_with(&WORDS.extreme))
        && (all(&|of| (of.least, 0.0)) || all(&|of| (of.greatest, 0.0)));
    if is_total || is_extreme || all(&Figures::total) || all(&|of| (of.sum / of.count, 0.0)) {
        Some(true)
    } else {
        all(&|of| (of.greatest - of.least, 0.0)).then_some(false)
    }
}
