//! Reads a bank from rows and columns, as spreadsheets save them.

mod delimited;
mod header;
mod ods_extent;
mod totals;
mod workbook;

use super::CARDS;
use super::column::{Cell, Column, Datum, Declared};
use super::draft::{Draft, check_card_count};
use crate::input::File;
use crate::problem::{Place, Problem, Result};

/// Three kinds of text, and then the workbooks.
pub const EXTENSIONS: [&str; 6] = ["csv", "tsv", "txt", "xlsx", "xlsm", "ods"];
/// Leaves room for many columns that are left out.
pub const MAX_COLUMNS: usize = 100;
/// Leaves room for titles and notes. Reading stops here, however long the file is.
const MAX_ROWS: usize = 1000;

/// The cells of one row that hold something, by column.
struct Row {
    number: usize,
    cells: Vec<(usize, Datum)>,
}

/// The rows that hold something.
#[derive(Default)]
struct Sheet {
    rows: Vec<Row>,
}

pub fn too_wide() -> Problem {
    Problem::new("table-too-wide").with("limit", MAX_COLUMNS)
}

fn too_long() -> Problem {
    Problem::new("table-too-long").with("limit", *CARDS.end())
}

impl Sheet {
    /// Cells must come in reading order.
    fn push(&mut self, row: usize, column: usize, datum: Datum) -> Result<()> {
        if datum == Datum::Empty {
            return Ok(());
        }
        match self.rows.last_mut().filter(|last| last.number == row) {
            Some(last) if last.cells.len() == MAX_COLUMNS => return Err(too_wide()),
            Some(last) => last.cells.push((column, datum)),
            None => self.rows.push(Row { number: row, cells: vec![(column, datum)] }),
        }
        if self.rows.len() > MAX_ROWS {
            return Err(too_long());
        }
        Ok(())
    }
}

pub fn read(file: &File, declared: &[Declared]) -> Result<Draft> {
    file.check_size()?;
    let sheet = match file.extension().as_str() {
        text if EXTENSIONS[..3].contains(&text) => delimited::read(file)?,
        packed if EXTENSIONS.contains(&packed) => workbook::read(file, declared)?,
        _ => return Err(Problem::new("bank-extension")),
    };
    let place =
        |row: &Row, column: usize| Place::Cell { file: file.name.clone(), row: row.number, column };
    let top = header::find(&sheet.rows, declared).map_err(|(message, row)| match row {
        Some(row) => Problem::new(message).at(&place(row, row.cells[0].0)),
        None => Problem::new(message),
    })?;
    let (header, rows) = (&sheet.rows[top], &sheet.rows[top + 1..]);

    // R and pandas number the rows in a first column without a header.
    let has_row_numbers = rows.iter().zip(0..).all(|(row, index)| {
        let (column, datum) = &row.cells[0];
        *column < header.cells[0].0
            && [index, index + 1].map(|number: u32| number.to_string()).contains(&datum.shown())
    });
    for row in rows {
        let is_headed = |column: usize| header.cells.iter().any(|(headed, _)| *headed == column);
        let stray =
            row.cells.iter().skip(has_row_numbers.into()).find(|(column, _)| !is_headed(*column));
        let (message, (column, datum)) = match (&row.cells[..], stray) {
            ([only], _) if only.1.reading().is_none() => ("row-with-one-cell", only),
            (_, Some(stray)) => ("cell-without-header", stray),
            _ => continue,
        };
        return Err(Problem::new(message).with("value", datum.shown()).at(&place(row, *column)));
    }
    let column = |(index, name): &(usize, Datum)| {
        let cell = |row: &Row| {
            let datum = row.cells.iter().find(|(column, _)| column == index);
            Cell {
                datum: datum.map_or(Datum::Empty, |(_, datum)| datum.clone()),
                place: place(row, *index),
            }
        };
        Column {
            name: name.shown(),
            place: place(header, *index),
            cells: rows.iter().map(cell).collect(),
        }
    };
    let columns: Vec<Column> = header.cells.iter().map(column).collect();
    totals::check(&columns)?;
    check_card_count(rows.len())?;
    Ok(Draft { columns, card_count: rows.len(), ..Draft::default() })
}
