//! XLS workbooks. calamine reads the values; their formats and what is hidden are taken from the
//! records that Microsoft's [MS-XLS] describes.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Reader, Xls, XlsOptions};

use super::display::{Display, Format, Hidden, visible_names};
use super::{Book, MAX_CELLS, damaged};
use crate::files::{MAX_FILE_BYTES, Result};

const BEGIN: usize = 0x0809;
const END: usize = 0x000a;
const SHEET: usize = 0x0085;
const FORMAT: usize = 0x041e;
const CELL_STYLE: usize = 0x00e0;
const DRAWINGS: usize = 0x00eb;
const ROW: usize = 0x0208;
const COLUMNS: usize = 0x007d;
/// A number, a short number and a formula. Each starts with its row, column and style.
const NUMBERS: [usize; 3] = [0x0203, 0x027e, 0x0006];
const SHORT_NUMBERS: usize = 0x00bd;
/// The version of Excel 97 and later, whose texts are Unicode.
const BIFF8: usize = 0x0600;
/// Among the drawings, the mark of a stored picture.
const PICTURE: [u8; 2] = [0x07, 0xf0];

pub fn read(bytes: &[u8], book: &mut Book) -> Result<()> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(damaged)?;
    let stream = stream(bytes).map_err(damaged)?;
    let (formats, general) = (formats(&stream), Format::default());
    book.has_pasted_pictures =
        of_kind(&stream, DRAWINGS).any(|data| data.windows(2).any(|mark| mark == PICTURE));
    let starts = of_kind(&stream, SHEET).map(|data| word(data, 0) | word(data, 2) << 16);
    let names = workbook.sheet_names().into_iter();
    let starts: HashMap<String, usize> = names.zip(starts).collect();
    for name in visible_names(workbook.sheets_metadata()) {
        let Some(sheet) = book.open(&name) else { continue };
        let records = starts.get(&name).and_then(|&start| stream.get(start..));
        let (hidden, styles) = layout(records.ok_or_else(|| damaged(&name))?);
        let mut display = Display::new(sheet, hidden);
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let at = [top as usize + row, left as usize + column];
            let format = styles.get(&at).and_then(|&style| formats.get(style));
            display.push(at, value, format.unwrap_or(&general))?;
        }
        book.add(display.finish())?;
    }
    Ok(())
}

fn stream(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let name = if file.exists("Workbook") { "Workbook" } else { "Book" };
    let mut stream = Vec::new();
    file.open_stream(name)?.take(MAX_FILE_BYTES as u64).read_to_end(&mut stream)?;
    Ok(stream)
}

/// The two bytes at `offset`, or 0 past the end.
fn word(data: &[u8], offset: usize) -> usize {
    data.get(offset..offset + 2).map_or(0, |two| usize::from(two[0]) | usize::from(two[1]) << 8)
}

/// Each record's kind and data, as far as the first end: the workbook's own, or one sheet's.
fn records(mut rest: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, data) = (word(rest, 0), rest.get(4..4 + word(rest, 2))?);
        rest = &rest[4 + data.len()..];
        (kind != END).then_some((kind, data))
    })
}

fn of_kind(stream: &[u8], wanted: usize) -> impl Iterator<Item = &[u8]> {
    records(stream).filter(move |(kind, _)| *kind == wanted).map(|(_, data)| data)
}

/// The number format of each cell style.
fn formats(stream: &[u8]) -> Vec<Format> {
    let is_unicode = of_kind(stream, BEGIN).any(|data| word(data, 0) == BIFF8);
    let code = |data: &[u8]| -> Option<String> {
        let text = data.get(if is_unicode { 5 } else { 3 }..)?;
        let is_wide = is_unicode && data[4] & 1 == 1;
        let encoding = if is_wide { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
        Some(encoding.decode_without_bom_handling(text).0.into_owned())
    };
    let own: HashMap<usize, String> =
        of_kind(stream, FORMAT).filter_map(|data| Some((word(data, 0), code(data)?))).collect();
    let format = |data: &[u8]| {
        let id = word(data, 2);
        let code =
            own.get(&id).map(String::as_str).or(ooxml_numfmt::format_code_from_id(id as u32));
        code.map_or_default(Format::new)
    };
    of_kind(stream, CELL_STYLE).map(format).collect()
}

/// What a sheet hides, and the style of each of its numbers.
fn layout(sheet: &[u8]) -> (Hidden, HashMap<[usize; 2], usize>) {
    let (mut hidden, mut styles) = (Hidden::default(), HashMap::new());
    for (kind, data) in records(sheet) {
        let [first, second, third] = [0, 2, 4].map(|offset| word(data, offset));
        match kind {
            ROW if word(data, 12) & 0x20 != 0 => hidden.rows.extend([first]),
            COLUMNS if word(data, 8) & 1 != 0 || third == 0 => hidden.hide_columns(first, second),
            SHORT_NUMBERS => {
                let numbers =
                    data.get(4..).unwrap_or_default().as_chunks::<6>().0.iter().zip(second..);
                styles.extend(numbers.map(|(number, column)| ([first, column], word(number, 0))));
            }
            _ if NUMBERS.contains(&kind) => styles.extend([([first, second], third)]),
            _ => {}
        }
    }
    (hidden, styles)
}
