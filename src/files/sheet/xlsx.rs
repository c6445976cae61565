//! XLSX workbooks. calamine reads the cells and their formats, but not which of them are hidden.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, attribute};
use super::display::{Display, Format, Hidden, visible_names};
use super::{Book, damaged};
use crate::files::Result;

pub fn read(bytes: &[u8], book: &mut Book) -> Result<()> {
    let mut archive = Archive::open(bytes)?;
    let names = archive.names();
    book.has_pasted_pictures = names.iter().any(|name| name.starts_with("xl/media/"));
    let paths = sheet_paths(&mut archive, &names)?;
    for name in names.iter().filter(|name| paths.values().all(|path| path != *name)) {
        archive.weigh(name)?;
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    for name in visible_names(workbook.sheets_metadata()) {
        let Some(sheet) = book.open(&name) else { continue };
        let path = paths.get(&name).ok_or_else(|| damaged(&name))?;
        let mut display = Display::new(sheet, hidden(&mut archive, path)?);
        // Cell by cell, so that one stray cell far out does not make a huge table.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let codes = cells.styles().iter().map(|style| style.number_format.as_ref());
        let formats: Vec<Format> =
            codes.map(|code| code.map_or_default(|code| Format::new(&code.format_code))).collect();
        let general = Format::default();
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let (value, format) = (cell.get_value().clone().into(), formats.get(style));
            display.push([row as usize, column as usize], &value, format.unwrap_or(&general))?;
        }
        book.add(display.finish())?;
    }
    Ok(())
}

/// The part that holds each sheet, by the sheet's name.
fn sheet_paths(archive: &mut Archive, parts: &[String]) -> Result<HashMap<String, String>> {
    let part = |ending: &str| {
        let ending = ending.trim_start_matches(['/', '.']).to_lowercase();
        let ends =
            |name: &&String| format!("/{}", name.to_lowercase()).ends_with(&format!("/{ending}"));
        parts.iter().find(ends).cloned()
    };
    let mut listed = |name: &str, tag: &str, keys: [&str; 2]| {
        let mut pairs = HashMap::new();
        archive.walk(&part(name).ok_or_else(|| damaged(name))?, |event| {
            if let Event::Start(element) = event
                && element.local_name().as_ref() == tag
            {
                pairs.extend(attribute(&element, keys[0]).zip(attribute(&element, keys[1])));
            }
            Ok(())
        })?;
        Result::<_>::Ok(pairs)
    };
    let targets = listed("workbook.xml.rels", "Relationship", ["Id", "Target"])?;
    let sheets = listed("workbook.xml", "sheet", ["name", "id"])?.into_iter();
    Ok(sheets.filter_map(|(name, id)| Some((name, part(targets.get(&id)?)?))).collect())
}

fn hidden(archive: &mut Archive, path: &str) -> Result<Hidden> {
    let number = |element: &BytesStart, name: &str| attribute(element, name)?.parse::<f64>().ok();
    // Dragging a row or a column shut hides it too.
    let is_hidden = |element: &BytesStart, extent: &str| {
        matches!(attribute(element, "hidden").as_deref(), Some("1" | "true"))
            || number(element, extent).is_some_and(|extent| extent < 0.5)
    };
    let index = |number: Option<f64>| number.map(|number| (number as usize).saturating_sub(1));
    let (mut hidden, mut next_row) = (Hidden::default(), 0_usize);
    archive.walk(path, |event| {
        let Event::Start(element) = event else { return Ok(()) };
        match element.local_name().as_ref() {
            "row" => {
                let row = index(number(&element, "r")).unwrap_or(next_row);
                hidden.rows.extend(is_hidden(&element, "ht").then_some(row));
                next_row = row.saturating_add(1);
            }
            "col" if is_hidden(&element, "width") => {
                let [first, last] = ["min", "max"].map(|end| index(number(&element, end)));
                hidden.hide_columns(first.unwrap_or(0), last.or(first).unwrap_or(0));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(hidden)
}
