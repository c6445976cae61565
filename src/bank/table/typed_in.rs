//! The cards of a TOML bank as a sheet, with a column for each key that any card has.

use std::collections::HashMap;

use super::Table;
use crate::files::entry::{self, Value};
use crate::files::sheet::{Cell, Sheet};
use crate::files::{File, Place, Result, key_form, nearest};

/// The first row is the header.
pub fn sheet(file: &File, cards: &[entry::Table]) -> Result<Sheet> {
    let line = |place: &Place| if let Place::Line { line, .. } = place { line - 1 } else { 0 };
    let (mut sheet, mut places, mut columns) =
        (Sheet::of(file, ""), HashMap::new(), HashMap::new());
    sheet.start_row(0);
    for entry in cards.iter().flat_map(|card| &card.entries) {
        let next = columns.len();
        if *columns.entry(key_form(&entry.key)).or_insert(next) == next {
            places.insert([0, next], entry.place.clone());
            let header = Cell { text: &entry.key, stored: None };
            sheet.push(0, next, header).map_err(|problem| problem.at(&entry.place))?;
        }
    }
    for (card, row) in cards.iter().zip(1..) {
        sheet.start_row(line(&card.place));
        for entry in &card.entries {
            let stored = match entry.value {
                Value::Whole(number) => Some(number as f64),
                Value::Decimal(number, _) => Some(number),
                _ => None,
            };
            let column = columns[&key_form(&entry.key)];
            places.insert([row, column], entry.place.clone());
            sheet.push(line(&card.place), column, Cell { text: &entry.as_typed(), stored })?;
        }
    }
    sheet.typed_at = Some(places);
    Ok(sheet)
}

/// A rare key that stands where a common one like it is missing was misspelt.
pub fn check_for_slips(table: &Table) -> Result<()> {
    let filled = |column: usize| {
        table.rows.iter().filter(move |&&row| !table.columns[column].raw(row).is_empty())
    };
    let counts: Vec<usize> =
        (0..table.columns.len()).map(|column| filled(column).count()).collect();
    for (index, rare) in table.columns.iter().enumerate() {
        let Some(&card) = filled(index).next() else { continue };
        let commoner =
            table.columns.iter().zip(&counts).filter(|(_, count)| **count > counts[index]);
        let commoner = commoner.map(|(column, _)| column);
        let names: Vec<&str> = commoner.clone().map(|column| column.header.as_str()).collect();
        let lacking = commoner.filter(|column| column.raw(card).is_empty());
        if let Some(meant) = nearest(&rare.header, lacking.map(|column| column.header.as_str())) {
            let problem = rare.problem("key-unknown").with("choices", names.join(", "));
            return Err(problem.suggest(meant, [meant]));
        }
    }
    Ok(())
}
