//! Catches a row of totals or means, which would otherwise pass for a card.

use crate::bank::column::{Column, Datum, Purpose};
use crate::bank::number::Reading;
use crate::input::folded;
use crate::problem::{Problem, Result};
use crate::wording::spellings;

pub fn check(columns: &[Column]) -> Result<()> {
    let words = spellings("headers-total");
    for (text, place) in columns.iter().flat_map(Column::texts) {
        let typed = folded(&text);
        if words.iter().any(|word| word == typed.trim_end_matches([':', '.', '=', ' '])) {
            return Err(Problem::new("row-of-totals").with("value", text).at(&place));
        }
    }
    // A row without such a word gives itself away by its numbers.
    let features = columns.iter().filter(|column| Purpose::of(&column.name).is_none());
    let numeric: Vec<(&Column, Vec<f64>)> =
        features.filter_map(|column| Some((column, numbers(column)?))).collect();
    let Some(last) = numeric.first().and_then(|(column, _)| column.cells.last()) else {
        return Ok(());
    };
    let all_columns_end_in = |summary: &dyn Fn(&[f64]) -> f64| {
        numeric.iter().all(|(_, numbers)| match numbers.split_last() {
            Some((last, above)) if above.len() >= 3 => {
                (summary(above) - last).abs() <= last.abs() * 0.002
            }
            _ => false,
        })
    };
    let is_nameless = columns.iter().any(|column| match column.cells.split_last() {
        Some((last, above)) => {
            last.datum == Datum::Empty && above.iter().all(|cell| cell.datum != Datum::Empty)
        }
        None => false,
    });
    let is_sum = all_columns_end_in(&|above| above.iter().sum());
    let is_mean =
        is_nameless && all_columns_end_in(&|above| above.iter().sum::<f64>() / above.len() as f64);
    if numeric.len() >= 2 && (is_sum || is_mean) {
        return Err(Problem::new("row-of-totals")
            .with("value", last.datum.shown())
            .at(&last.place));
    }
    Ok(())
}

fn numbers(column: &Column) -> Option<Vec<f64>> {
    let number = |datum: &Datum| match datum.reading()? {
        Reading::Sure(number, _) | Reading::Doubtful(number, _) => Some(number),
    };
    column.cells.iter().map(|cell| number(&cell.datum)).collect()
}
