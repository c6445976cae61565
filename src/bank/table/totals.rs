//! Catches a row of totals or means, which would otherwise pass for a card.

use crate::bank::column::{Column, Datum, Purpose};
use crate::bank::number::Reading;
use crate::input::folded;
use crate::problem::{Place, Problem, Result};
use crate::wording::spellings;

/// What a formula under a column may compute from the numbers above it: sum, mean, most, least.
const SUMMARIES: [fn(&[f64]) -> f64; 4] = [
    |above| above.iter().sum(),
    |above| above.iter().sum::<f64>() / above.len() as f64,
    |above| above.iter().copied().fold(f64::MIN, f64::max),
    |above| above.iter().copied().fold(f64::MAX, f64::min),
];

pub fn check(columns: &[Column]) -> Result<()> {
    match by_its_label(columns).or_else(|| by_its_numbers(columns)) {
        Some((text, place)) => Err(Problem::new("row-of-totals").with("value", text).at(&place)),
        None => Ok(()),
    }
}

/// A cell that is such a word; or, in the last row, one with a long such word in it.
fn by_its_label(columns: &[Column]) -> Option<(String, Place)> {
    let words = spellings("headers-total");
    let is_label = |column: &Column, (text, place): &(String, Place)| {
        let (typed, is_last) =
            (folded(text), column.cells.last().is_some_and(|last| last.place == *place));
        let has_word = |word: &str| {
            is_last && word.len() > 4 && typed.split([' ', '.']).any(|part| part.starts_with(word))
        };
        words
            .iter()
            .any(|word| word == typed.trim_end_matches([':', '.', '=', ' ']) || has_word(word))
    };
    columns.iter().find_map(|column| column.texts().find(|text| is_label(column, text)))
}

/// A last row in which every number is the same summary of its column.
fn by_its_numbers(columns: &[Column]) -> Option<(String, Place)> {
    let features = columns.iter().filter(|column| Purpose::of(&column.name).is_none());
    let numeric: Vec<(&Column, Vec<f64>)> =
        features.filter_map(|column| Some((column, numbers(column)?))).collect();
    // Among steps from 1 to 6, a real card often happens to match.
    if numeric.len() < 2
        || numeric[0].1.is_empty()
        || numeric.iter().all(|(column, _)| column.steps().is_ok())
    {
        return None;
    }
    let ends_in = |numbers: &[f64], summary: fn(&[f64]) -> f64| match numbers.split_last() {
        Some((last, above)) if above.len() >= 4 => {
            let decimals =
                last.to_string().split_once('.').map_or(0, |(_, decimals)| decimals.len().min(6));
            // It may have been rounded, but a whole number only counts if that changed it little.
            let rounding = (0.51 / 10_u32.pow(decimals as u32) as f64).min(last.abs() * 0.02);
            (summary(above) - last).abs() <= rounding
        }
        _ => false,
    };
    // A bank may end on a twin of its largest card, so the extremes need a second sign.
    let is_nameless = columns.iter().any(|column| {
        column.texts().count() + 1 == column.cells.len()
            && column.text(column.cells.len() - 1).is_none()
    });
    let has_label = |word: &String| {
        columns.iter().any(|column| {
            column
                .text(column.cells.len().saturating_sub(1))
                .is_some_and(|text| folded(&text).starts_with(word))
        })
    };
    let suspects = if is_nameless || spellings("headers-extreme").iter().any(has_label) {
        &SUMMARIES[..]
    } else {
        &SUMMARIES[..2]
    };
    let is_summary = suspects
        .iter()
        .copied()
        .any(|summary| numeric.iter().all(|(_, numbers)| ends_in(numbers, summary)));
    let last = numeric[0].0.cells.last().filter(|_| is_summary)?;
    Some((last.datum.shown(), last.place.clone()))
}

fn numbers(column: &Column) -> Option<Vec<f64>> {
    let number = |datum: &Datum| match datum.reading()? {
        Reading::Sure(number, _) | Reading::Doubtful(number, _) => Some(number),
    };
    column.cells.iter().map(|cell| number(&cell.datum)).collect()
}
