//! Which rows become cards.

use super::look::is_someones_number;
use super::uses::Uses;
use super::{Brief, draw, scales, summaries};
use crate::bank::CARDS;
use crate::bank::account::LeftOut;
use crate::bank::recipe::Take;
use crate::bank::table::{Aside, Table, typed};
use crate::files::{Problem, Result};

/// As many cards as the map has cells. From more rows, a class's usual 24 are drawn.
pub const MOST_UNDRAWN: usize = 36;
const DRAWN: usize = 24;

#[derive(Default)]
pub struct Rows {
    pub kept: Vec<usize>,
    pub left_out: Vec<LeftOut>,
    /// By their numbers in the file: the rows that are cards, or would be with their cells mended.
    pub offered: Vec<usize>,
    /// How many there were to draw from, if the cards were drawn.
    pub drawn_from: Option<usize>,
    pub remarks: Vec<Problem>,
    summaries: Vec<usize>,
}

/// Its last value, which has no header above it.
pub fn overlong(table: &Table, row: usize) -> Problem {
    let (column, cell) = table.sheet.cells(row).last().unwrap_or_default();
    let is_personal = typed::has_address(cell.text)
        || cell.text.replace(' ', "").parse().is_ok_and(is_someones_number);
    let value = if is_personal { "…" } else { cell.text };
    Problem::new("cell-without-header").with("value", value).at(&table.sheet.place(row, column))
}

impl Rows {
    pub fn without_summaries(brief: Brief) -> Self {
        let (table, is_strict) = (brief.table, brief.is_strict());
        let mut rows = Self::default();
        for &(row, aside) in &table.set_aside {
            let why = match aside {
                Aside::Note if is_strict => table.row_problem(row, "row-with-one-cell"),
                Aside::Note => table.row_problem(row, "row-note"),
                Aside::Header if is_strict => table.row_problem(row, "header-doubtful"),
                Aside::Header => table.row_problem(row, "row-header"),
                Aside::Overlong => overlong(table, row),
            };
            rows.leave_out(table, row, vec![why]);
        }
        let found =
            if table.sheet.typed_at.is_none() { summaries::find(table) } else { Vec::new() };
        for summaries::Summary { row, is_plain } in found {
            if is_plain || !brief.is_whole() {
                rows.summaries.push(row);
            } else if !is_strict {
                rows.remarks.push(table.row_problem(row, "row-summary-kept"));
            }
        }
        rows.summaries.sort_unstable();
        let is_card = |row: &usize| rows.summaries.binary_search(row).is_err();
        rows.kept = table.rows.iter().copied().filter(is_card).collect();
        rows
    }

    fn leave_out(&mut self, table: &Table, row: usize, whys: Vec<Problem>) {
        self.left_out.push(LeftOut { row: table.row_number(row), whys });
    }

    /// Keeps the rows that `is_wanted` picks by their place among those kept.
    fn keep(&mut self, table: &Table, why: &'static str, is_wanted: impl Fn(usize, usize) -> bool) {
        for (place, row) in std::mem::take(&mut self.kept).into_iter().enumerate() {
            match is_wanted(place, row) {
                true => self.kept.push(row),
                false => self.leave_out(table, row, vec![Problem::new(why)]),
            }
        }
    }

    /// Narrows the rows to those that are listed, have every value, and are drawn.
    pub fn keep_playable(&mut self, brief: Brief, uses: &Uses) -> Result<()> {
        let table = brief.table;
        self.keep_listed(brief);
        let numbers = |rows: &[usize]| rows.iter().map(|&row| table.row_number(row)).collect();
        self.offered = numbers(&self.kept);
        let readers = scales::readers(brief, uses);
        let mut values = vec![Vec::new(); readers.len()];
        for row in std::mem::take(&mut self.kept) {
            let cells: Vec<_> = readers.iter().map(|reader| reader.read(row)).collect();
            if cells.iter().all(Result::is_ok) {
                let numbers = values.iter_mut().zip(cells.iter().flatten());
                numbers.for_each(|(all, number)| all.push(number.value));
                self.kept.push(row);
            } else {
                self.leave_out(table, row, cells.into_iter().filter_map(Result::err).collect());
            }
        }
        self.left_out.sort_by_key(|left| left.row);
        let whys = self.left_out.iter().flat_map(|left| &left.whys);
        let mut mistakes = whys.filter(|why| why.key() != "row-not-listed");
        if let Some(first) = mistakes.next().filter(|_| brief.is_strict()) {
            return Err(first.clone().along_with(mistakes.cloned()));
        }

        let count = self.kept.len();
        let wanted = match brief.recipe.take {
            Some(Take::Draw(wanted)) => wanted,
            None if count > MOST_UNDRAWN && !brief.is_whole() && brief.recipe.rows.is_none() => {
                DRAWN
            }
            _ => count,
        };
        if wanted < count {
            let drawn = draw::draw(&values, count, wanted);
            self.keep(table, "row-not-drawn", |place, _| drawn.binary_search(&place).is_ok());
            self.left_out.sort_by_key(|left| left.row);
            (self.offered, self.drawn_from) = (numbers(&self.kept), Some(count));
        }
        match self.kept.len() > *CARDS.end() {
            true => Err(crate::bank::card_count(count).along_with([Problem::new("take-hint")])),
            false => Ok(()),
        }
    }

    /// A summary is a card only where the teacher lists it as one.
    fn keep_listed(&mut self, brief: Brief) {
        let (table, listed) = (brief.table, brief.recipe.rows.as_ref());
        let is_listed = |row: usize| {
            listed.map(|ranges| ranges.iter().any(|range| range.contains(&table.row_number(row))))
        };
        self.keep(table, "row-not-listed", |_, row| is_listed(row) != Some(false));
        for row in std::mem::take(&mut self.summaries) {
            if is_listed(row) == Some(true) {
                self.kept.insert(self.kept.partition_point(|other| *other < row), row);
                self.remarks.push(table.row_problem(row, "row-summary-kept"));
            } else {
                let why = if brief.is_strict() { "row-of-totals" } else { "row-summary" };
                self.leave_out(table, row, vec![table.row_problem(row, why)]);
            }
        }
    }
}
