//! Picks each feature's steps with the others in view, so that few cards share a cell.

use itertools::Itertools;

use super::cuts::{Cut, Ruler};
use crate::bank::measure::STEPS;
use crate::bank::number::Number;
use crate::bank::{Pair, pairs};

/// What a card too many in a cell costs, beside the oddness of the steps.
const ON_A_MAP_IN_USE: f64 = 5.0;
const ON_ANOTHER_MAP: f64 = 0.08;
const MOST_ROUNDS: usize = 12;
/// Moving one bound at a time can get stuck, so it starts afresh from other steps this many times.
const STARTS: usize = 4;

/// One of each feature's `choices`, which come best first. Without `given` pairs, the best are used.
pub fn choose(choices: Vec<Vec<Cut>>, values: &[Vec<Number>], given: &[Pair]) -> Vec<Cut> {
    let mut cuts: Vec<Cut> = choices.iter().map(|choices| choices[0].clone()).collect();
    if cuts.len() < 2 || cuts.iter().all(|cut| !cut.is_free) {
        return cuts;
    }
    let in_use = |cuts: &[Cut]| match given {
        [] => pairs::promising(&cuts.iter().map(|cut| &cut.steps[..]).collect::<Vec<_>>()),
        _ => given.to_vec(),
    };
    improve(&mut cuts, &[], |feature, _| choices[feature].clone());
    let maps = in_use(&cuts);
    improve(&mut cuts, &maps, |feature, _| choices[feature].clone());

    // Two roomy maps serve a class better than three crowded ones.
    let maps = in_use(&cuts);
    let fewer = maps.get(..2).filter(|_| given.is_empty() && maps.len() > 2);
    let mut tries = Vec::new();
    for maps in [&maps[..]].into_iter().chain(fewer) {
        for start in 0..STARTS {
            let mut moved = cuts.clone();
            for &feature in maps.iter().flatten().filter(|_| start > 0) {
                let own = &choices[feature];
                moved[feature] = own[(start + feature) % STARTS.min(own.len())].clone();
            }
            make_room(&mut moved, maps, values);
            if crowd(&moved, maps) == 0 {
                return moved;
            }
            tries.push(moved);
        }
    }
    // Equal values cannot be parted, and round steps are kept unless others do better.
    [cuts].into_iter().chain(tries).min_by_key(|cuts| crowd(cuts, &maps)).unwrap_or_default()
}

fn crowd(cuts: &[Cut], maps: &[Pair]) -> u32 {
    maps.iter().map(|&[x, y]| overflow(&cuts[x].steps, &cuts[y].steps)).sum()
}

/// Moves single bounds on the maps that are crowded.
fn make_room(cuts: &mut [Cut], maps: &[Pair], values: &[Vec<Number>]) {
    improve(cuts, maps, |feature, cuts| {
        let is_crowded = |map: &Pair| map.contains(&feature) && crowd(cuts, &[*map]) > 0;
        let can_help = cuts[feature].is_free && maps.iter().any(is_crowded);
        if can_help { with_one_bound_moved(&cuts[feature], &values[feature]) } else { Vec::new() }
    });
}

/// Grows with the square of each pile's excess, so that two small ones beat one large.
fn overflow(across: &[u8], up: &[u8]) -> u32 {
    let room = pairs::room_in_cell(across.len());
    pairs::piles(across, up).iter().map(|cards| cards.saturating_sub(room).pow(2)).sum()
}

/// Gives one feature at a time its best `alternatives`, until none is better.
fn improve(cuts: &mut [Cut], in_use: &[Pair], alternatives: impl Fn(usize, &[Cut]) -> Vec<Cut>) {
    for _ in 0..MOST_ROUNDS {
        let mut has_changed = false;
        for feature in 0..cuts.len() {
            let cost = |cut: &Cut| {
                let crowding = (0..cuts.len()).filter(|other| *other != feature).map(|other| {
                    let is_used =
                        in_use.contains(&[feature, other]) || in_use.contains(&[other, feature]);
                    let weight = if is_used { ON_A_MAP_IN_USE } else { ON_ANOTHER_MAP };
                    weight * f64::from(overflow(&cut.steps, &cuts[other].steps))
                });
                cut.cost + crowding.sum::<f64>()
            };
            let costs = alternatives(feature, cuts).into_iter().map(|cut| (cost(&cut), cut));
            let best = costs.min_by(|first, second| first.0.total_cmp(&second.0));
            if let Some((_, better)) =
                best.filter(|(least, _)| *least < cost(&cuts[feature]) - 1e-9)
            {
                (cuts[feature], has_changed) = (better, true);
            }
        }
        if !has_changed {
            return;
        }
    }
}

/// Each bound in turn, in each gap between two cards.
fn with_one_bound_moved(cut: &Cut, values: &[Number]) -> Vec<Cut> {
    let ruler = Ruler::of(values);
    let sorted = values.iter().map(|own| own.value).sorted_by(f64::total_cmp).dedup().collect_vec();
    let inner = &cut.bounds[1..cut.bounds.len().min(STEPS)];
    let gaps = sorted.windows(2).step_by(sorted.len().div_ceil(40));
    let is_open =
        |gap: &&[f64]| !inner.iter().any(|bound| gap[0] < bound.value && bound.value <= gap[1]);
    let with = |bound: Number| {
        (0..inner.len().max(STEPS - 1)).map(move |moved| {
            let others = inner.iter().enumerate().filter(|(place, _)| *place != moved);
            let mut bounds: Vec<Number> = others.map(|(_, bound)| *bound).chain([bound]).collect();
            bounds.sort_by(|first, second| first.value.total_cmp(&second.value));
            Cut::unequal(&bounds, values)
        })
    };
    gaps.filter(is_open).flat_map(|gap| with(ruler.roundest(gap[0], gap[1]))).collect()
}
