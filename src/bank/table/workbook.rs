//! XLSX and ODS workbooks.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};

use super::{Sheet, header, ods_extent, too_long};
use crate::bank::column::{Datum, Declared};
use crate::input::File;
use crate::problem::{Problem, Result};

const MAX_UNPACKED_BYTES: u64 = 200_000_000;

type Source<'a> = Cursor<&'a [u8]>;

fn damaged<E>(_: E) -> Problem {
    Problem::new("workbook-damaged")
}

/// The one visible sheet that holds a table.
pub fn read(file: &File, declared: &[Declared]) -> Result<Sheet> {
    let source = Cursor::new(&file.bytes[..]);
    check_unpacked_size(source.clone())?;
    let sheets = if file.extension() == "ods" { ods_sheets(source)? } else { xlsx_sheets(source)? };
    let (mut tables, mut others): (Vec<_>, Vec<_>) =
        sheets.into_iter().partition(|(_, sheet)| header::find(&sheet.rows, declared).is_ok());
    if tables.len() > 1 {
        let names: Vec<&str> = tables.iter().map(|(name, _)| name.as_str()).collect();
        return Err(Problem::new("workbook-sheets").with("names", names.join(", ")));
    }
    // Without a table, the fullest sheet gives the message about its header.
    others.sort_by_key(|(_, sheet)| sheet.rows.len());
    Ok(tables.pop().or(others.pop()).map(|(_, sheet)| sheet).unwrap_or_default())
}

/// Unpacks and counts, since the sizes that an archive states need not be true.
fn check_unpacked_size(source: Source) -> Result<()> {
    let mut archive = zip::ZipArchive::new(source).map_err(damaged)?;
    let mut left = MAX_UNPACKED_BYTES + 1;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let is_too_big = part.size() >= left;
        if !is_too_big {
            left -= io::copy(&mut part.take(left), &mut io::sink()).map_err(damaged)?;
        }
        if is_too_big || left == 0 {
            return Err(
                Problem::new("workbook-too-big").with("limit", MAX_UNPACKED_BYTES / 1_000_000)
            );
        }
    }
    Ok(())
}

fn visible_names<'a>(workbook: &impl Reader<Source<'a>>) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    };
    workbook.sheets_metadata().iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, so that one stray cell far out does not make a huge table.
fn xlsx_sheets(source: Source) -> Result<Vec<(String, Sheet)>> {
    let mut workbook = Xlsx::new(source).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in visible_names(&workbook) {
        let mut sheet = Sheet::default();
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            sheet.push(row as usize, column as usize, datum(&cell.get_value().clone().into()))?;
        }
        sheets.push((name, sheet));
    }
    Ok(sheets)
}

fn ods_sheets(source: Source) -> Result<Vec<(String, Sheet)>> {
    let mut archive = zip::ZipArchive::new(source.clone()).map_err(damaged)?;
    let content = io::BufReader::new(archive.by_name("content.xml").map_err(damaged)?);
    if !ods_extent::is_modest(content).map_err(damaged)? {
        return Err(too_long());
    }
    let mut workbook = Ods::new(source).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in visible_names(&workbook) {
        let mut sheet = Sheet::default();
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheet.push(top as usize + row, left as usize + column, datum(value))?;
        }
        sheets.push((name, sheet));
    }
    Ok(sheets)
}

fn datum(value: &Data) -> Datum {
    match value {
        Data::Int(number) => Datum::Number(*number as f64),
        Data::Float(number) => Datum::Number(*number),
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => Datum::Date,
        other => Datum::of_text(&other.to_string()),
    }
}
