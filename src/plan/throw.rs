//! The stars that a group really rolled.

use std::ops::RangeInclusive;

use crate::bank::Bank;
use crate::board::kmeans::MAX_STARS;
use crate::board::{Cell, SIDE};
use crate::files::entry::{Entry, Value};
use crate::files::problem::Result;

pub fn star_counts(bank: &Bank) -> RangeInclusive<usize> {
    2..=MAX_STARS.min(bank.cards.len())
}

/// A throw, as `[[1, 4], [3, 3]]`, `["1,4", "3,3"]` or `"(1, 4) (3, 3)"`.
pub fn read(entry: &Entry, bank: &Bank) -> Result<Vec<Cell>> {
    let split = |text: &str| -> Vec<Entry> {
        let words = text.split(['(', ')', ';', ' ']).filter(|word| !word.is_empty());
        let text = words.collect::<Vec<_>>().join(" ").replace(", ", ",").replace(" ,", ",");
        text.split_whitespace()
            .map(|word| Entry { value: Value::Text(word.to_owned()), ..entry.clone() })
            .collect()
    };
    let items = if let Value::Text(text) = &entry.value { split(text) } else { entry.items() };
    let mut cells = Vec::new();
    for item in &items {
        let numbers: Result<Vec<u8>> =
            item.items().iter().map(|number| number.whole(1..=SIDE)).collect();
        let Ok(&[x, y]) = numbers.as_deref() else { return Err(item.problem("want-cell")) };
        if cells.contains(&[x, y]) {
            return Err(item.problem("stars-same-cell"));
        }
        cells.push([x, y]);
    }
    let counts = star_counts(bank);
    if !counts.contains(&cells.len()) {
        return Err(entry
            .problem("star-count")
            .with("count", cells.len())
            .with("most", *counts.end()));
    }
    Ok(cells)
}
