//! CSV, TSV and TXT files.

use super::{MAX_COLUMNS, Sheet, too_wide};
use crate::bank::column::Datum;
use crate::input::File;
use crate::problem::Result;

/// A comma comes last, since it is also a decimal mark.
const SEPARATORS: [u8; 3] = [b'\t', b';', b','];
/// The widest sheet that a spreadsheet saves, were all its columns empty.
const MAX_FIELDS: usize = 16_384;

pub fn read(file: &File) -> Result<Sheet> {
    let text = file.text()?;
    if text.lines().any(|line| line.len() > MAX_FIELDS * MAX_COLUMNS) {
        return Err(too_wide());
    }
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] =
        first.trim_start_matches('"').as_bytes()
    {
        // Excel hides this line, so the rows are counted from the next.
        return parse(rest, *separator);
    }
    let splits_most_rows = |sheet: &Sheet| {
        sheet.rows.iter().filter(|row| row.cells.len() > 1).count() * 2 > sheet.rows.len()
    };
    let mut sheets = SEPARATORS[..2].iter().filter_map(|&separator| parse(&text, separator).ok());
    sheets.find(splits_most_rows).map_or_else(|| parse(&text, SEPARATORS[2]), Ok)
}

fn parse(text: &str, separator: u8) -> Result<Sheet> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut sheet = Sheet::default();
    let mut row = 0;
    while reader.read_record(&mut record).unwrap_or(false) {
        // The reader skips blank lines, which a spreadsheet shows as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        for (column, field) in record.iter().enumerate().filter(|(_, field)| !field.is_empty()) {
            sheet.push(row, column, Datum::of_text(unquoted(field)))?;
        }
        row += 1;
    }
    Ok(sheet)
}

/// A quoted field after `, ` keeps its quotes, since CSV allows no space there.
fn unquoted(field: &str) -> &str {
    let inner = field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|_| field.starts_with(' ')).unwrap_or(field)
}
