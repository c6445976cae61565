//! Which of many usable columns become features: those that spread the cards, say something that
//! the others do not, and cost few rows.

use itertools::Itertools;

use super::draw::ranks;
use crate::bank::FEATURES;
use crate::bank::account::Why;
use crate::bank::number::Number;
use crate::bank::table::Table;

/// More would need smaller text than 7 pt on a card.
const MOST_FEATURES: usize = 6;
const SAMPLED_ROWS: usize = 400;
/// With this many whole rows left, losing more does no harm.
const PLENTY_OF_ROWS: usize = 100;
/// As many different values as this spread the cards as well as any number.
const VARIED: usize = 10;
const LONG_NUMBER: usize = 7;

struct Candidate {
    at: usize,
    /// Of the sampled rows, from 0 to 1.
    ranks: Vec<f64>,
    /// What it is worth by itself, from 0 to 1.
    worth: f64,
}

/// The columns among `usable` that are not taken, and why.
pub fn passed_over(table: &Table, usable: &[usize], rows: &[usize]) -> Vec<(usize, Why)> {
    let sample: Vec<usize> =
        rows.iter().copied().step_by(rows.len().div_ceil(SAMPLED_ROWS).max(1)).collect();
    let candidate = |(place, &at): (usize, &usize)| {
        let column = &table.columns[at];
        let value = |&row: &usize| column.number(row).map_or(f64::NAN, |number| number.value);
        let values = sample.iter().map(value).collect_vec();
        let counts = column.numbers(&sample).counts_by(|number| number.value.to_bits());
        let (different, commonest) = (counts.len(), counts.into_values().max().unwrap_or(0));
        let variety = different.min(VARIED) as f64 / sample.len().min(VARIED) as f64;
        let evenness = 1.0 - (commonest as f64 / sample.len() as f64 - 1.0 / 6.0).max(0.0);
        // Signs and long numbers are hard for pupils to place.
        let is_hard = |number: Number| number.value < 0.0 || number.bare().len() > LONG_NUMBER;
        let ease = if column.numbers(&sample).any(is_hard) { 0.85 } else { 1.0 };
        // Tables put what matters most first.
        let earliness = 1.0 - 0.3 * place as f64 / usable.len() as f64;
        Candidate { at, ranks: ranks(&values), worth: variety * evenness * earliness * ease }
    };
    let mut left: Vec<Candidate> = usable.iter().enumerate().map(candidate).collect();
    let (mut taken, mut passed) = (Vec::<Candidate>::new(), Vec::new());
    let mut whole_rows = rows.to_vec();
    while taken.len() < MOST_FEATURES {
        let kept = |candidate: &Candidate| table.columns[candidate.at].numbers(&whole_rows).count();
        let score = |candidate: &Candidate| {
            let like = |other: &Candidate| correlation(&candidate.ranks, &other.ranks).abs();
            let likeness = taken.iter().map(like).fold(0.0, f64::max);
            let share = kept(candidate) as f64 / whole_rows.len().max(1) as f64;
            candidate.worth * (1.0 - 0.8 * libm::pow(likeness, 12.0)) * libm::pow(share, 8.0)
        };
        let scores = left.iter().map(score).enumerate().rev();
        let Some((best, _)) = scores.max_by(|first, second| first.1.total_cmp(&second.1)) else {
            break;
        };
        let best = left.remove(best);
        let is_affordable = kept(&best) * 3 >= rows.len() * 2
            || kept(&best) >= PLENTY_OF_ROWS
            || kept(&best) == whole_rows.len();
        if is_affordable || taken.len() < *FEATURES.start() {
            whole_rows.retain(|&row| table.columns[best.at].number(row).is_some());
            taken.push(best);
        } else {
            passed.push((best.at, Why::Gaps));
        }
    }
    passed.extend(left.iter().map(|candidate| (candidate.at, Why::Surplus)));
    passed
}

fn correlation(first: &[f64], second: &[f64]) -> f64 {
    let product =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| (a - 0.5) * (b - 0.5)).sum::<f64>();
    product(first, second) / (product(first, first) * product(second, second)).sqrt().max(1e-9)
}
