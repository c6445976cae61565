//! Refuses an ODS file whose few bytes stand for a huge table, before calamine spells it out.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

/// The most that the tables may take in memory.
const MAX_BYTES: u64 = 100_000_000;
/// What calamine keeps for each cell, empty or not.
const BYTES_PER_CELL: u64 = 56;

fn repeats(element: &BytesStart, attribute: &str) -> u64 {
    let value = element.try_get_attribute(attribute).ok().flatten();
    value.and_then(|attribute| attribute.value.parse::<u32>().ok()).map_or(1, u64::from)
}

/// Whether the tables in `content.xml` stay small once repeated rows and cells are multiplied.
pub fn is_modest(content: impl BufRead) -> Result<bool, quick_xml::Error> {
    let (mut reader, mut buffer) = (Reader::from_reader(content), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    // Where the reading stands, and the far corner of what holds something, over all sheets.
    let (mut row, mut column, mut rows_before, mut rows, mut columns) = (0, 0, 0, 0, 0);
    let (mut row_repeats, mut copies, mut text_bytes) = (1, 0, 0_u64);
    loop {
        buffer.clear();
        let start = reader.buffer_position();
        match reader.read_event_into(&mut buffer)? {
            Event::Eof => return Ok(true),
            Event::Start(element) => match element.name().as_ref() {
                "table:table" => (row, rows_before) = (0, rows),
                "table:table-row" => {
                    row_repeats = repeats(&element, "table:number-rows-repeated");
                    (row, column) = (row + row_repeats, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let cell_repeats = repeats(&element, "table:number-columns-repeated");
                    column += cell_repeats;
                    let is_content =
                        |name: &str| name.starts_with("office:") || name == "table:formula";
                    let is_filled =
                        element.attributes().flatten().any(|found| is_content(found.key.as_ref()));
                    copies = if is_filled { row_repeats.saturating_mul(cell_repeats) } else { 0 };
                    if is_filled {
                        (rows, columns) = (rows_before + row, column.max(columns));
                    }
                }
                "text:s" => {
                    text_bytes = text_bytes
                        .saturating_add(copies.saturating_mul(repeats(&element, "text:c")))
                }
                _ => {}
            },
            Event::End(element) if element.name().as_ref().ends_with("table-cell") => copies = 0,
            _ => {}
        }
        text_bytes =
            text_bytes.saturating_add(copies.saturating_mul(reader.buffer_position() - start));
        if rows.saturating_mul(columns).saturating_mul(BYTES_PER_CELL).saturating_add(text_bytes)
            > MAX_BYTES
        {
            return Ok(false);
        }
    }
}
