//! Reads a TOML bank: its story and features, and its cards or the table that holds them.

use std::collections::HashSet;

use super::column::{Cell, Column, Datum, Declared};
use super::draft::{Draft, check_card_count};
use super::{Folder, table};
use crate::entry::{Entry, Table, Value, key_form};
use crate::input::{File, folded};
use crate::problem::{Problem, Result, nearest};

/// The three ways to give the cards.
pub const CARD_KEYS: [&str; 3] = ["monster", "card", "table"];

pub fn read(file: &File, folder: Folder) -> Result<Draft> {
    let mut top = Entry::from_toml(file)?;
    let (title, story, pairs) = (top.take("title"), top.take("story"), top.take("pairs"));
    let features = top.take("feature").map(Entry::into_tables).transpose()?.unwrap_or_default();
    let sources: Vec<Entry> = CARD_KEYS.into_iter().filter_map(|key| top.take(key)).collect();
    top.finish()?;

    let declared: Vec<Declared> = features.into_iter().map(declaration).collect::<Result<_>>()?;
    let mut keys = HashSet::new();
    if let Some(twice) = declared.iter().find(|feature| !keys.insert(key_form(&feature.key))) {
        return Err(Problem::new("key-twice").with("key", &twice.key).at(&twice.place));
    }
    let mut sources = sources.into_iter();
    let cards = match (sources.next(), sources.next()) {
        (None, _) => Draft::default(),
        (Some(_), Some(second)) => return Err(second.problem("cards-twice")),
        (Some(entry), None) if key_form(&entry.key) == "table" => {
            let file = super::fetch(&entry.raw_text()?, folder)
                .map_err(|problem| problem.at(&entry.place))?;
            table::read(&file, &declared).map_err(|problem| problem.at(&file.place()))?
        }
        (Some(entry), None) => {
            let says_monsters = key_form(&entry.key) == "monster";
            let cards = entry.into_tables()?;
            check_card_count(cards.len())?;
            Draft {
                says_monsters,
                card_count: cards.len(),
                columns: columns(&cards)?,
                ..Draft::default()
            }
        }
    };
    Ok(Draft { title, story, pairs, declared, ..cards })
}

fn declaration(mut table: Table) -> Result<Declared> {
    let place = table.place.clone();
    let key = table.read("key", Entry::text)?;
    let label = table.read("name", Entry::text)?;
    let unit = table.read("unit", Entry::text)?.filter(|unit| !unit.is_empty());
    let (words, kind) = (table.read("words", words)?, table.read("kind", Entry::choice)?);
    table.finish()?;
    let key = key
        .or(label.clone())
        .ok_or_else(|| Problem::new("value-missing").with("key", "key").at(&place))?;
    Ok(Declared { key, label, unit, words, kind, place })
}

fn words(entry: &Entry) -> Result<Vec<String>> {
    let words: Vec<String> = entry.items().iter().map(Entry::text).collect::<Result<_>>()?;
    let different: HashSet<String> =
        words.iter().map(|word| folded(word)).filter(|word| !word.is_empty()).collect();
    if (2..=6).contains(&words.len()) && different.len() == words.len() {
        Ok(words)
    } else {
        Err(entry.problem("want-words"))
    }
}

/// A column for each key that any card has.
fn columns(cards: &[Table]) -> Result<Vec<Column>> {
    let mut columns: Vec<Column> = Vec::new();
    for (index, card) in cards.iter().enumerate() {
        for entry in &card.entries {
            let key = key_form(&entry.key);
            let known = columns
                .iter()
                .position(|column| column.name == entry.key || key_form(&column.name) == key);
            let position = known.unwrap_or(columns.len());
            if position >= table::MAX_COLUMNS {
                return Err(table::too_wide().at(&entry.place));
            } else if known.is_none() {
                let empty = |card: &Table| Cell { datum: Datum::Empty, place: card.place.clone() };
                let cells = cards.iter().map(empty).collect();
                columns.push(Column { name: entry.key.clone(), place: entry.place.clone(), cells });
            }
            let datum = match &entry.value {
                Value::Whole(number) => Datum::Number(*number as f64),
                Value::Decimal(number) => Datum::Number(*number),
                _ => Datum::of_text(&entry.shown()),
            };
            columns[position].cells[index] = Cell { datum, place: entry.place.clone() };
        }
    }
    check_for_slips(&columns)?;
    Ok(columns)
}

/// A rare key that stands where a common one like it is missing was misspelt.
fn check_for_slips(columns: &[Column]) -> Result<()> {
    let filled =
        |column: &Column| column.cells.iter().filter(|cell| cell.datum != Datum::Empty).count();
    for rare in columns.iter().filter(|column| filled(column) < column.cells.len()) {
        let Some(card) = rare.cells.iter().position(|cell| cell.datum != Datum::Empty) else {
            continue;
        };
        let commoner = columns.iter().filter(|column| filled(column) > filled(rare));
        let names: Vec<&str> = commoner.clone().map(|column| column.name.as_str()).collect();
        let lacking = commoner.filter(|column| column.cells[card].datum == Datum::Empty);
        if let Some(meant) = nearest(&rare.name, lacking.map(|column| column.name.as_str())) {
            return Err(rare
                .problem("key-unknown")
                .with("choices", names.join(", "))
                .suggest(meant, [meant]));
        }
    }
    Ok(())
}
