//! A fixed draw of rows that keeps the spread of the data.

use crate::chance::Dice;

const SEED: u64 = 24;
const TRIES_PER_CARD: usize = 150;

/// Each value's place among them all, from 0 to 1. Equal values share one.
pub fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other.total_cmp(value).is_lt());
        let through = sorted.partition_point(|other| other.total_cmp(value).is_le());
        (below + through - 1) as f64 / (2 * sorted.len().max(2) - 2) as f64
    };
    values.iter().map(rank).collect()
}

/// The places, in order, of `count` rows that are spread evenly from the least to the greatest in
/// every feature. `features` holds each one's values, row by row.
pub fn draw(features: &[Vec<f64>], rows: usize, count: usize) -> Vec<usize> {
    let ranks: Vec<Vec<f64>> = features.iter().map(|values| ranks(values)).collect();
    // Sorting the table another way draws the same cards.
    let mut order: Vec<usize> = (0..rows).collect();
    let values = |row: usize| features.iter().map(move |values| values[row]);
    order.sort_by(|&first, &second| {
        values(first).partial_cmp(values(second)).unwrap_or(first.cmp(&second))
    });
    let mut dice = Dice::new(SEED, 0);
    dice.shuffle(&mut order);
    let unevenness = |drawn: &[usize]| -> f64 {
        let of_feature = |ranks: &Vec<f64>| -> f64 {
            let mut drawn: Vec<f64> = drawn.iter().map(|&row| ranks[row]).collect();
            drawn.sort_unstable_by(f64::total_cmp);
            let miss = |(place, rank): (usize, &f64)| rank - place as f64 / (count - 1) as f64;
            drawn.iter().enumerate().map(miss).map(|miss| miss * miss).sum()
        };
        ranks.iter().map(of_feature).sum()
    };
    let mut least = unevenness(&order[..count]);
    for _ in 0..TRIES_PER_CARD * count.min(24) {
        let (inside, outside) = (dice.below(count), count + dice.below(rows - count));
        order.swap(inside, outside);
        match unevenness(&order[..count]) {
            better if better < least => least = better,
            _ => order.swap(inside, outside),
        }
    }
    order.truncate(count);
    order.sort_unstable();
    order
}
