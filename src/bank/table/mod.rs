//! The table on a sheet: its header, its columns, and the rows that could be cards.

mod column;
mod header;
pub mod typed;
mod typed_in;

use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::number::Number;
use super::recipe::Recipe;
use super::{CARDS, Format, Unit};
use crate::files::entry::{self};
use crate::files::sheet::{Book, Cell, Sheet};
use crate::files::{File, Problem, Result, key_form, tidy};
pub use column::{Column, Purpose};
pub use header::YEARS;
use header::{Header, Outline};

/// Why a row under the header cannot be a card, whichever columns are used.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    Note,
    Header,
    /// Its line has more fields than the header's, so its values may have slid to the right.
    Overlong,
}

/// Rows are indices into the sheet's.
#[derive(Default)]
pub struct Table {
    pub sheet: Arc<Sheet>,
    pub columns: Vec<Column>,
    pub rows: Vec<usize>,
    pub set_aside: Vec<(usize, Aside)>,
    /// The header of another table further down.
    pub second_table: Option<usize>,
    /// Headers that stood twice, by their place among the columns. The later ones got a number.
    pub twins: Vec<usize>,
    pub has_pasted_pictures: bool,
    /// Those of all the workbook's visible sheets.
    pub sheet_names: Vec<String>,
}

impl Table {
    /// The table of the sheet that is asked for, or of the one sheet that holds a table.
    pub fn read(file: &File, recipe: &Recipe) -> Result<Self> {
        let wanted = recipe.sheet.as_ref().map(entry::Entry::text).transpose()?;
        let Book { sheets, names, has_pasted_pictures, .. } = Book::read(file, wanted.as_deref())?;
        if let Some(entry) = recipe.sheet.as_ref().filter(|_| sheets.is_empty() || names.is_empty())
        {
            let problem = entry.problem("sheet-unknown").with("count", names.len());
            let problem = problem.with("names", names.join(", "));
            return Err(problem.suggest(&entry.shown(), names.iter().map(String::as_str)));
        }
        let found = sheets.into_iter().map(|sheet| (sheet.rows.len(), Self::on(sheet, recipe)));
        let (mut tables, others): (Vec<_>, Vec<_>) = found
            .partition(|(_, table)| table.as_ref().is_ok_and(|table| table.could_be_cards(recipe)));
        if tables.len() > 1 {
            let mut names = tables.iter().flat_map(|(_, own)| own).map(|table| &table.sheet.name);
            return Err(Problem::new("workbook-sheets").with("names", names.join(", ")));
        }
        // Without a table, the fullest sheet gives the message.
        let best =
            tables.pop().or(others.into_iter().max_by_key(|(rows, table)| (table.is_ok(), *rows)));
        let table = best.map_or(Err(Problem::new("header-missing")), |(_, table)| table)?;
        Ok(Self { has_pasted_pictures, sheet_names: names, ..table })
    }

    /// The `[[card]]` or `[[monster]]` tables of a TOML bank.
    pub fn of_cards(file: &File, cards: &[entry::Table], format: Format) -> Result<Self> {
        let sheet = typed_in::sheet(file, cards)?;
        let names = sheet.cells(0).map(|(column, cell)| (column, cell.text.to_owned())).collect();
        let header = Header { names, ..Header::default() };
        let table = Self::new(sheet, header, (1..=cards.len()).collect(), format);
        typed_in::check_for_slips(&table)?;
        Ok(table)
    }

    fn on(sheet: Sheet, recipe: &Recipe) -> Result<Self> {
        let header = header::find(&sheet, recipe)?;
        let first = header.row + header.further_rows.len() + 1;
        let has_number = |&row: &usize| {
            sheet.rows[row].filled > 1
                && sheet.cells(row).any(|(_, cell)| column::number_in(cell, Format::Two).is_some())
        };
        let numeric: Vec<bool> =
            (0..sheet.rows.len()).map(|row| row >= first && has_number(&row)).collect();
        let has_words = recipe.features.iter().any(|feature| feature.words.is_some());
        let last_numeric = numeric.iter().rposition(|is| *is).filter(|_| !has_words);
        let texts = |row: usize| sheet.cells(row).map(|(column, cell)| (column, cell.text));
        let repeats_header = |row: usize| texts(row).eq(texts(header.row));
        let starts_table = |row: usize| {
            let follows_gap = sheet.rows[row].number > sheet.rows[row - 1].number + 1
                || sheet.rows[row - 1].filled == 1;
            follows_gap
                && row > first
                && !numeric[row]
                && numeric.get(row + 1) == Some(&true)
                && Outline::of(&sheet, row).is_words()
                && (sheet.rows[row].filled + 1 >= sheet.rows[row + 1].filled)
        };
        let is_overlong = |row: usize| {
            let fields = sheet.rows[header.row].fields;
            fields > 0
                && sheet.rows[row].fields > fields
                && sheet.cells(row).any(|(column, _)| column >= fields)
        };
        let mut set_aside: Vec<_> =
            header.further_rows.iter().map(|&row| (row, Aside::Header)).collect();
        let (mut rows, mut below) = (Vec::new(), None);
        for row in first..sheet.rows.len() {
            if last_numeric.is_some() && starts_table(row) {
                let has_title = sheet.rows[row - 1].filled == 1;
                below = below.or((has_title || !repeats_header(row)).then_some(row));
            }
            let is_footnote = last_numeric
                .is_some_and(|last| row > last && sheet.rows[row].filled < header.names.len());
            match () {
                _ if sheet.rows[row].filled == 1 || is_footnote || below.is_some() => {
                    set_aside.push((row, Aside::Note))
                }
                _ if repeats_header(row) => set_aside.push((row, Aside::Header)),
                _ if is_overlong(row) => set_aside.push((row, Aside::Overlong)),
                _ => rows.push(row),
            }
        }
        // A few rows under a header of their own are sums or a key, and more are a table.
        let second_table =
            below.filter(|&row| numeric[row..].iter().filter(|is| **is).count() >= *CARDS.start());
        Ok(Self { set_aside, second_table, ..Self::new(sheet, header, rows, recipe.format) })
    }

    fn new(sheet: Sheet, header: Header, rows: Vec<usize>, format: Format) -> Self {
        let sheet = Arc::new(sheet);
        let is_used = |index: &usize| {
            header.names.contains_key(index)
                || rows.iter().any(|&row| !sheet.cell(row, *index).text.is_empty())
        };
        let read = |index: usize| {
            let name = header.names.get(&index).cloned().unwrap_or_default();
            let mut column =
                Column::read(&sheet, index, (name, sheet.place(header.row, index)), &rows, format);
            column.unit = column.unit.or(header.units.get(&index).map(|name| Unit::after(name)));
            column
        };
        let indices: Vec<usize> = sheet.columns().filter(is_used).collect();
        let mut columns: Vec<Column> = indices.into_par_iter().map(read).collect();

        let marks = [0, 1].map(|mark| {
            columns.iter().any(|column| column.decimal_marks[mark] && column.is_numeric(&rows))
        });
        columns.iter_mut().for_each(|column| column.settle_by(marks));
        let keys: Vec<String> = columns.iter().map(|column| key_form(&column.header)).collect();
        let earlier = |at: usize| {
            keys[..at].iter().filter(|key| **key == keys[at] && !key.is_empty()).count()
        };
        let twins: Vec<usize> = (0..keys.len()).filter(|&at| earlier(at) > 0).collect();
        twins.iter().for_each(|&at| columns[at].header += &format!(" #{}", earlier(at) + 1));
        Self { sheet, columns, rows, twins, ..Self::default() }
    }

    /// Unlike a sheet of notes, or the summary that Numbers puts first.
    fn could_be_cards(&self, recipe: &Recipe) -> bool {
        let is_feature = |column: &&Column| {
            column.is_numeric(&self.rows) || recipe.feature(&column.header).is_some()
        };
        self.rows.len() >= *CARDS.start() && self.columns.iter().filter(is_feature).count() >= 2
    }

    /// A row's number in the file, from 1.
    pub fn row_number(&self, row: usize) -> usize {
        self.sheet.rows[row].number + 1
    }

    /// A problem with a whole row, which its first text stands for.
    pub fn row_problem(&self, row: usize, message: &'static str) -> Problem {
        let is_name = |(_, cell): &(usize, Cell)| cell.text.contains(char::is_alphabetic);
        let first = self.sheet.cells(row).find(is_name).or(self.sheet.cells(row).next());
        let (column, cell) = first.unwrap_or_default();
        let number = cell.stored.map(|number| Number::plain(number).shortened().bare());
        let text = if typed::has_address(cell.text) { "…" } else { cell.text };
        let value = number.unwrap_or_else(|| tidy(text));
        Problem::new(message).with("value", value).at(&self.sheet.place(row, column))
    }
}
