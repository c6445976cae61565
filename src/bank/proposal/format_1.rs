//! What format 1 makes of a table. Cards were laminated by these rules, so they never change.

use itertools::Itertools;

use super::look::Look;
use crate::bank::Format;
use crate::bank::account::Why;
use crate::bank::measure::{Measure, STEPS};
use crate::bank::number::{Notation, Number, decimal};
use crate::bank::table::Column;

const SIGNIFICANT_DIGITS: i32 = 6;
const MAX_DECIMALS: i32 = 9;
const LARGEST: f64 = 1e12;

/// Any column of numbers is a feature, even years and codes, unless it is someone's own.
/// Cards that are typed one by one are read so in format 2 as well.
pub fn look(column: &Column, look: Look, rows: &[usize], format: Format) -> Look {
    let is_price = format == Format::One && column.unit.as_ref().is_some_and(|unit| unit.is_before);
    let is_time = format == Format::One && column.numbers(rows).any(Number::is_clock);
    let are_steps = || column.numbers(rows).all(|number| number.is_among(1..=STEPS as i64));
    match column.is_numeric(rows) {
        _ if look.is_personal() || look == Look::Other(Why::Date) => look,
        true if column.header.is_empty() => look,
        true if is_price && tells_all_apart(column, rows) => Look::Names,
        true if is_price || is_time => Look::Other(Why::NotInFormatOne),
        true if look == Look::Other(Why::Constant) && !are_steps() => look,
        true => Look::Numbers,
        false if tells_all_apart(column, rows) => Look::Names,
        false if matches!(look, Look::Names | Look::Pictures) => Look::Other(Why::Text),
        false => look,
    }
}

fn tells_all_apart(column: &Column, rows: &[usize]) -> bool {
    let texts = rows.iter().map(|&row| column.text(row)).filter(|text| !text.is_empty());
    texts.unique().count() == rows.len()
}

/// Whether it runs 1, 2, 3 … further than steps do.
pub fn counts_its_rows(column: &Column, rows: &[usize]) -> bool {
    rows.len() > STEPS
        && column.numbers(rows).map(Number::whole).eq((1..=rows.len() as i64).map(Some))
}

/// Six equal steps from the least to the greatest, and the numbers as their cards show them; or
/// `None` if all are the same. The steps are cut in the last decimal of the largest's six digits.
pub fn equal_steps(numbers: &[Number]) -> Option<(Measure, Vec<Number>)> {
    let largest = numbers.iter().fold(0.0, |largest: f64, number| largest.max(number.value.abs()));
    let digits = libm::floor(libm::log10(largest.max(1e-12))) as i32 + 1;
    let mut decimals = (SIGNIFICANT_DIGITS - digits).clamp(0, MAX_DECIMALS);
    let scale = 10_i64.pow(decimals as u32) as f64;
    let mut units: Vec<i64> =
        numbers.iter().map(|number| (number.value * scale).round() as i64).collect();
    while decimals > 0 && units.iter().all(|units| units % 10 == 0) {
        units.iter_mut().for_each(|units| *units /= 10);
        decimals -= 1;
    }
    let (least, greatest) = (*units.iter().min()?, *units.iter().max()?);
    if least == greatest || largest >= LARGEST {
        return None;
    }
    let number = |units: i64| Number {
        value: decimal(units, -decimals),
        decimals: decimals as u8,
        notation: Notation::Plain,
    };
    // Fewer than six different values, such as 0–4 siblings, get a step each.
    let (steps, span) = (STEPS as i64, (greatest - least).max(STEPS as i64 - 1));
    let starts = (0..steps).map(|step| least + (step * span + steps - 1) / steps);
    let bounds: Vec<Number> = starts.chain([least + span + 1]).map(number).collect();
    let rounded: Vec<Number> = units.into_iter().map(number).collect();
    let cut = Measure::new(bounds.clone(), &rounded);
    // A small value keeps its own digits, unless those would move its card.
    let shown = |(exact, rounded): (&Number, &Number)| {
        let own = Number { notation: Notation::Plain, ..exact.shortened() };
        let is_finer = own.decimals > rounded.decimals;
        if is_finer && cut.step(own) == cut.step(*rounded) { own } else { *rounded }
    };
    let shown: Vec<Number> = numbers.iter().zip(&rounded).map(shown).collect();
    Some((Measure::new(bounds, &shown), shown))
}
