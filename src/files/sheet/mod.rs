//! A spreadsheet as the teacher sees it: the visible sheets, rows and columns, and each value as
//! its cell shows it.

mod archive;
mod delimited;
mod display;
mod ods;
mod xls;
mod xlsx;

use std::collections::HashMap;
use std::sync::Arc;

use crate::files::{File, Place, Problem, Result, folded, tidy};

pub const EXTENSIONS: [&str; 7] = ["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"];
const MAX_ROWS: usize = 100_000;
const MAX_COLUMNS: usize = 200;
/// Rows times columns, over all the sheets that are read.
const MAX_CELLS: usize = 2_000_000;
/// A workbook stores a text once, however many cells show it.
const MAX_TEXT_BYTES: usize = 50_000_000;
/// The widest sheet that a spreadsheet saves, were all its columns empty.
const MAX_FIELDS: usize = 16_384;

#[derive(Clone, Copy, Debug, Default)]
pub struct Cell<'a> {
    /// Without spaces round it. A workbook's dates read as `2026-10-14 09:11`.
    pub text: &'a str,
    /// The number behind the text, unless it was typed as text or is a date or a time.
    pub stored: Option<f64>,
}

/// A cell's share of its sheet's text. NaN stands for no number, to keep a million cells small.
#[derive(Clone, Copy)]
struct Slot {
    text: [u32; 2],
    stored: f64,
}

const EMPTY: Slot = Slot { text: [0, 0], stored: f64::NAN };

/// A row that holds something.
pub struct Row {
    /// Its place in the file, from 0.
    pub number: usize,
    /// How many of its cells hold something.
    pub filled: usize,
    /// In a text file, how many fields its line has.
    pub fields: usize,
    /// In a text file, the line that it starts on, from 1.
    pub line: Option<usize>,
}

#[derive(Default)]
pub struct Sheet {
    pub file: Arc<str>,
    pub name: String,
    pub rows: Vec<Row>,
    pub hidden_rows: usize,
    pub hidden_columns: usize,
    /// In a text file, what parts the columns.
    pub separator: Option<u8>,
    /// For cards that were typed into TOML: the place of each row's keys.
    pub typed_at: Option<HashMap<[usize; 2], Place>>,
    columns: Vec<Vec<Slot>>,
    column_count: usize,
    text: String,
}

impl Sheet {
    pub fn of(file: &File, name: &str) -> Self {
        Self { file: file.name.clone(), name: name.to_owned(), ..Self::default() }
    }

    /// Without a `separator`, the one that parts most lines is used.
    pub fn from_text(file: &File, separator: Option<u8>) -> Result<Self> {
        delimited::read(file, separator)
    }

    /// `row` is an index into `rows`.
    pub fn cell(&self, row: usize, column: usize) -> Cell<'_> {
        let slot = self.columns.get(column).and_then(|slots| slots.get(row)).unwrap_or(&EMPTY);
        let text = &self.text[slot.text[0] as usize..slot.text[1] as usize];
        Cell { text, stored: Some(slot.stored).filter(|number| !number.is_nan()) }
    }

    /// The columns that hold something, from the left.
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(|&column| !self.columns[column].is_empty())
    }

    /// The cells of a row that hold something, with their columns.
    pub fn cells(&self, row: usize) -> impl Iterator<Item = (usize, Cell<'_>)> {
        let cells = self.columns().map(move |column| (column, self.cell(row, column)));
        cells.filter(|(_, cell)| !cell.text.is_empty())
    }

    pub fn place(&self, row: usize, column: usize) -> Place {
        let (file, number) = (self.file.clone(), self.rows[row].number);
        let Some(places) = &self.typed_at else { return Place::Cell { file, row: number, column } };
        places.get(&[row, column]).cloned().unwrap_or(Place::Line { file, line: number + 1 })
    }

    /// Starts the next row, for a reader whose rows may share a number.
    pub fn start_row(&mut self, number: usize) {
        self.rows.push(Row { number, filled: 0, fields: 0, line: None });
    }

    /// Cells come row by row.
    pub fn push(&mut self, number: usize, column: usize, cell: Cell) -> Result<()> {
        let text = cell.text.trim();
        if text.is_empty() || (!text.is_ascii() && tidy(text).is_empty()) {
            return Ok(());
        }
        if self.rows.last().is_none_or(|last| last.number != number) {
            self.start_row(number);
        }
        if column < MAX_FIELDS && self.columns.len() <= column {
            self.columns.resize_with(column + 1, Vec::new);
        }
        let slots = self.columns.get_mut(column).ok_or_else(too_wide)?;
        self.column_count += usize::from(slots.is_empty());
        let (row, start) = (self.rows.len() - 1, self.text.len());
        self.text.push_str(text);
        slots.resize(row, EMPTY);
        let stored = cell.stored.unwrap_or(f64::NAN);
        slots.push(Slot { text: [start as u32, self.text.len() as u32], stored });
        self.rows[row].filled += 1;
        if self.column_count > MAX_COLUMNS {
            Err(too_wide())
        } else if self.rows.len() > MAX_ROWS || self.is_too_big_with([0, 0]) {
            Err(too_big())
        } else {
            Ok(())
        }
    }

    /// Its cells and its bytes of text.
    fn size(&self) -> [usize; 2] {
        [self.rows.len() * self.column_count, self.text.len()]
    }

    fn is_too_big_with(&self, [cells, bytes]: [usize; 2]) -> bool {
        self.size()[0] + cells > MAX_CELLS || self.size()[1] + bytes > MAX_TEXT_BYTES
    }
}

fn too_wide() -> Problem {
    Problem::new("table-too-wide").with("limit", MAX_COLUMNS)
}

fn too_big() -> Problem {
    Problem::new("table-too-big").with("rows", MAX_ROWS).with("cells", MAX_CELLS)
}

fn damaged<E>(_: E) -> Problem {
    Problem::new("workbook-damaged")
}

/// What a file holds. A text file has one sheet, and no names.
#[derive(Default)]
pub struct Book {
    /// Those that were asked for.
    pub sheets: Vec<Sheet>,
    /// The names of all the visible sheets.
    pub names: Vec<String>,
    pub has_pasted_pictures: bool,
    file: Arc<str>,
    wanted: Option<String>,
    size: [usize; 2],
}

impl Book {
    /// Reads every visible sheet, or only the one called `wanted`.
    pub fn read(file: &File, wanted: Option<&str>) -> Result<Self> {
        file.check_size()?;
        let mut book =
            Self { file: file.name.clone(), wanted: wanted.map(folded), ..Self::default() };
        match file.extension().as_str() {
            "csv" | "tsv" | "txt" => book.sheets.push(Sheet::from_text(file, None)?),
            "xlsx" | "xlsm" => xlsx::read(&file.bytes, &mut book)?,
            "xls" => xls::read(&file.bytes, &mut book)?,
            "ods" => ods::read(&file.bytes, &mut book)?,
            _ => return Err(Problem::new("bank-extension")),
        }
        Ok(book)
    }

    /// Notes a visible sheet, and gives an empty one to fill if it is wanted.
    fn open(&mut self, name: &str) -> Option<Sheet> {
        self.names.push(name.to_owned());
        let is_wanted = self.wanted.as_ref().is_none_or(|wanted| *wanted == folded(name));
        let (file, name) = (self.file.clone(), name.to_owned());
        is_wanted.then(|| Sheet { file, name, ..Sheet::default() })
    }

    fn add(&mut self, sheet: Sheet) -> Result<()> {
        if sheet.is_too_big_with(self.size) {
            return Err(too_big());
        }
        self.size = [0, 1].map(|measure| self.size[measure] + sheet.size()[measure]);
        self.sheets.push(sheet);
        Ok(())
    }
}
