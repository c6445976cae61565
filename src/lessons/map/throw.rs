//! A real throw, as a teacher types it.

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::settings::{K, star_counts};
use crate::bank::Bank;
use crate::board::{Cell, SIDE};
use crate::class::Context;
use crate::files::entry::Value;
use crate::files::{Entry, Problem, Result};

/// The option. It also sets the number of stars.
pub fn read(entry: &Entry, Context { bank, options, .. }: &mut Context) -> Result<Json> {
    let cells = so_far(entry, bank)?;
    if cells.len() < *star_counts(bank).start() {
        return Err(wrong_count(entry, cells.len(), bank));
    }
    if let Some(k) = options.entry(&K).filter(|_| options.get(&K) != cells.len()) {
        return Err(k.problem("k-against-stars").with("count", cells.len()));
    }
    options.set(&K, cells.len());
    Ok(json!(cells))
}

/// One that may lack stars yet.
pub fn so_far(entry: &Entry, bank: &Bank) -> Result<Vec<Cell>> {
    let cells = cells(entry)?;
    if let Some([x, y]) = cells.iter().duplicates().next() {
        return Err(Problem::new("stars-same-cell")
            .with("value", format!("{x},{y}"))
            .at(&entry.place));
    }
    let is_too_many = cells.len() > *star_counts(bank).end();
    if is_too_many { Err(wrong_count(entry, cells.len(), bank)) } else { Ok(cells) }
}

fn wrong_count(entry: &Entry, count: usize, bank: &Bank) -> Problem {
    entry.problem("star-count").with("count", count).within(&star_counts(bank))
}

/// As `[[1, 4], [3, 3]]`, `["1,4", "3,3"]`, `"1,4 3,3"` or `"(1, 4), (3, 3)"`.
pub fn cells(entry: &Entry) -> Result<Vec<Cell>> {
    let in_words = |text: &str| {
        let text = text.replace(['(', ')', ';'], " ").split_whitespace().join(" ");
        let text = text.replace(" ,", ",").replace(", ", ",");

        text.split_whitespace().map(|word| entry.word(word)).collect()
    };
    let items: Vec<Entry> = match &entry.value {
        Value::List(items) if items.iter().all(|item| matches!(item.value, Value::Text(_))) => {
            in_words(&items.iter().map(Entry::shown).join(" "))
        }
        Value::Text(text) => in_words(text),
        _ => entry.items(),
    };
    let of_item = |item: &Entry| {
        let numbers: Result<Vec<u8>> = item.items().iter().map(|own| own.whole(1..=SIDE)).collect();
        match numbers.as_deref().map(<[u8]>::as_chunks) {
            Ok((cells @ [_, ..], [])) => Ok(cells.to_vec()),
            _ => Err(item.problem("want-cell")),
        }
    };
    items.iter().map(of_item).flatten_ok().collect()
}
