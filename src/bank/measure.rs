//! The steps that a measurement is cut into, and the range that an axis prints for each.

use super::number::{Notation, Number, decimal, magnitude};
use crate::board::SIDE;

pub const STEPS: usize = SIDE as usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    /// Where each step starts. A seventh is where the sixth ends; without it the last is open.
    bounds: Vec<Number>,
    /// The least and the greatest value of each step, so that no value is in two ranges.
    ranges: Vec<(Number, Option<Number>)>,
}

/// The step, from 1, that holds `value`.
pub fn step_among(bounds: impl IntoIterator<Item = f64>, value: f64) -> u8 {
    bounds.into_iter().take(STEPS).filter(|bound| *bound <= value).count().max(1) as u8
}

impl Measure {
    /// `bounds` rise. They are stretched to hold all of the cards' `values`.
    pub fn new(mut bounds: Vec<Number>, values: &[Number]) -> Self {
        let below = values.iter().filter(|value| value.value < bounds[0].value);
        if let Some(&least) = below.min_by(|first, second| first.value.total_cmp(&second.value)) {
            let replaced = usize::from(bounds.len() >= STEPS);
            bounds.splice(..replaced, [least]);
        }
        if bounds.get(STEPS).is_some_and(|end| values.iter().any(|value| value.value >= end.value))
        {
            bounds.truncate(STEPS);
        }
        let notation = values.iter().map(|value| value.notation).max().unwrap_or(Notation::Plain);
        bounds.iter_mut().for_each(|bound| bound.notation = notation);
        let range = |step: usize| match bounds.get(step + 1) {
            Some(&next) => range(bounds[step], next, values),
            None => (bounds[step], None),
        };
        let ranges = (0..bounds.len().min(STEPS)).map(range).collect();
        Self { bounds, ranges }
    }

    pub fn bounds(&self) -> &[Number] {
        &self.bounds
    }

    pub fn step(&self, value: Number) -> u8 {
        step_among(self.bounds.iter().map(|bound| bound.value), value.value)
    }

    /// A step's least value and, unless it is open, its greatest.
    pub fn range(&self, step: u8) -> Option<(Number, Option<Number>)> {
        self.ranges.get(usize::from(step) - 1).copied()
    }
}

/// Ends just below the next step, with the decimals that the cards use, or fewer if those are many.
fn range(from: Number, next: Number, values: &[Number]) -> (Number, Option<Number>) {
    let most = values.iter().map(|value| value.decimals).max().unwrap_or(0);
    let is_even = most <= 2 && values.iter().all(|value| value.decimals == most);
    let short = magnitude(next.value - from.value) - 2;
    let own = from.decimals.max(next.decimals);
    let first = match is_even {
        _ if next.is_huge() => short,
        true => -i32::from(most.max(own)),
        false => short.clamp(-i32::from(most), 0).min(-i32::from(own)),
    };
    let inside = values.iter().map(|value| value.value).filter(|value| *value < next.value);
    let greatest = inside.fold(from.value, f64::max);
    let end_at = |exponent: i32| {
        let digits = (next.value / decimal(1, exponent)).round() as i64;
        let decimals = (-exponent).max(0) as u8;
        Number { value: decimal(digits.saturating_sub(1), exponent), decimals, ..next }
    };
    let mut ends = (first - 14..=first).rev().map(end_at);
    let end = ends.find(|end| (greatest..next.value).contains(&end.value));
    let end = end.unwrap_or(Number { notation: next.notation, ..Number::plain(greatest) });
    let is_padded = is_even || from.value == end.value;
    (Number { decimals: if is_padded { end.decimals } else { from.decimals }, ..from }, Some(end))
}
