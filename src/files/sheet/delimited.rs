//! CSV, TSV and TXT files.

use super::{Cell, MAX_COLUMNS, MAX_FIELDS, Sheet, too_wide};
use crate::files::{File, Place, Problem, Result};

/// A comma comes last, since it is also a decimal mark.
const SEPARATORS: [u8; 3] = *b"\t;,";
const SAMPLED_LINES: usize = 1000;

pub fn read(file: &File, known: Option<u8>) -> Result<Sheet> {
    let text = file.text()?;
    if text.lines().any(|line| line.len() > MAX_FIELDS * MAX_COLUMNS / 2) {
        return Err(too_wide());
    }
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    match first.trim_start_matches('"').as_bytes() {
        // Excel hides this line, so the rows are counted from the next.
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator, ..] => {
            parse(file, &text, text.len() - rest.len(), *separator)
        }
        _ => parse(file, &text, 0, known.unwrap_or_else(|| separator(&text))),
    }
}

/// The first that parts most of the lines that anything parts. Quoted text does not count.
fn separator(text: &str) -> u8 {
    let found_in = |line: &str| {
        let unquoted = || line.split('"').step_by(2);
        SEPARATORS.map(|separator| unquoted().any(|part| part.as_bytes().contains(&separator)))
    };
    let lines = text.lines().take(SAMPLED_LINES).map(found_in);
    let parted: Vec<[bool; 3]> = lines.filter(|found| found.contains(&true)).collect();
    let parts_most =
        |&at: &usize| parted.iter().filter(|found| found[at]).count() * 2 > parted.len();
    SEPARATORS[(0..2).find(parts_most).unwrap_or(2)]
}

fn parse(file: &File, whole: &str, start: usize, separator: u8) -> Result<Sheet> {
    let text = &whole[start..];
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut sheet = Sheet { separator: Some(separator), ..Sheet::of(file, "") };
    let (mut row, mut lines_before) = (0, usize::from(start > 0));
    while reader.read_record(&mut record).unwrap_or(false) {
        let from = record.position().map_or(0, |position| position.byte() as usize);
        let typed = text.get(from..reader.position().byte() as usize).unwrap_or_default();
        // The reader skips blank lines, which a spreadsheet shows as rows.
        let blank_lines = typed.len() - typed.trim_start_matches('\n').len();
        row += blank_lines;
        let line = lines_before + blank_lines + 1;
        lines_before += typed.matches('\n').count();
        if record.iter().any(|field| is_left_open(field, typed)) {
            let place = Place::Line { file: file.name.clone(), line };
            return Err(Problem::new("quote-open").at(&place));
        }
        for (column, field) in record.iter().enumerate() {
            sheet.push(row, column, Cell { text: unquoted(field), stored: None })?;
        }
        if let Some(last) = sheet.rows.last_mut().filter(|last| last.number == row) {
            (last.fields, last.line) = (record.len(), Some(line));
        }
        row += 1;
    }
    Ok(sheet)
}

/// The reader lets a quote that is never closed swallow the lines after it.
fn is_left_open(field: &str, typed: &str) -> bool {
    field.contains('\n') && !typed.contains(&format!("\"{}\"", field.replace('"', "\"\"")))
}

/// A quoted field after `, ` keeps its quotes, since CSV allows no space there.
fn unquoted(field: &str) -> &str {
    let inner = field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.filter(|_| field.starts_with(' ')).unwrap_or(field)
}
