//! Searches for 24 fresh monsters whose ten pairs all make a good lesson.
//!
//! Simulated annealing, in stages that play ever more throws for each step: first to make groups
//! appear, then to tune the games, and last on every throw, which is the real test.

use rayon::prelude::*;

use super::{Bank, Card, Feature, Format, MonsterFeature, Pair, Value, pairs};
use crate::board::{Board, SIDE, Survey, Throw, every_throw, sample_throws};
use crate::chance::Dice;
use crate::files::Choice;

const MONSTERS: usize = 24;
const FEATURES: usize = 5;

type Values = [[u8; FEATURES]; MONSTERS];

struct Stage {
    steps: u64,
    /// How many throws each step plays; all of them if `None`.
    throws: Option<u64>,
    /// The temperature at the start and at the end.
    heat: [f64; 2],
    goal: Survey,
}

/// Only what a few throws can tell.
const VISIBLE_GROUPS: Survey = Survey {
    explained: 0.825,
    three_or_four_rounds: 0.0,
    within_five_rounds: 0.0,
    longest_game: usize::MAX,
    unsettled: 1.0,
    empty_star: 1.0,
    different_endings: 0.0,
    ..Survey::GOAL
};

/// A little past the goal, since a sample flatters the bank that was tuned on it.
const WITH_MARGIN: Survey = Survey {
    three_or_four_rounds: 0.67,
    within_five_rounds: 0.976,
    longest_game: 7,
    empty_star: 0.024,
    different_endings: 0.665,
    ..Survey::GOAL
};

const STAGES: [Stage; 4] = [
    Stage { steps: 40_000, throws: Some(8), heat: [0.15, 0.02], goal: VISIBLE_GROUPS },
    Stage { steps: 120_000, throws: Some(300), heat: [0.09, 0.015], goal: WITH_MARGIN },
    Stage { steps: 20_000, throws: Some(2000), heat: [0.025, 0.005], goal: WITH_MARGIN },
    Stage { steps: 1_500, throws: None, heat: [0.005, 0.001], goal: Survey::GOAL },
];

/// The most steps that a search takes.
pub const GENERATION_STEPS: u64 =
    STAGES[0].steps + STAGES[1].steps + STAGES[2].steps + STAGES[3].steps;

/// The best bank found. `progress` is told how many steps are done.
pub fn generate(seed: u64, progress: &dyn Fn(u64)) -> Bank {
    let mut dice = Dice::new(seed, u64::MAX);
    let mut values = random_values(&mut dice);
    let mut done = 0;
    for stage in &STAGES {
        values = anneal(values, stage, seed, &mut dice, |step| progress(done + step));
        done += stage.steps;
    }
    let card = |(id, steps): (u32, &[u8; FEATURES])| Card {
        id,
        name: None,
        values: steps.map(Value::from).to_vec(),
        picture: None,
    };
    Bank {
        format: Format::One,
        features: MonsterFeature::ALL.iter().copied().map(Feature::monster).collect(),
        cards: (1..).zip(&values).map(card).collect(),
        ..Bank::default()
    }
}

/// Each value of each feature four times, in random order.
fn random_values(dice: &mut Dice) -> Values {
    loop {
        let columns: [[u8; MONSTERS]; FEATURES] = std::array::from_fn(|_| {
            let mut column = std::array::from_fn(|monster| monster as u8 % SIDE + 1);
            dice.shuffle(&mut column);
            column
        });
        let values = std::array::from_fn(|monster| columns.map(|column| column[monster]));
        if is_allowed(&values) {
            return values;
        }
    }
}

/// No two monsters alike, at most two in any cell, and each value at least twice.
fn is_allowed(values: &Values) -> bool {
    let is_varied = |feature: usize| {
        (1..=SIDE).all(|step| values.iter().filter(|monster| monster[feature] == step).count() >= 2)
    };
    let is_roomy = |[x, y]: Pair| {
        let mut piles = [[0; 7]; 7];
        values.iter().all(|monster| {
            let pile = &mut piles[usize::from(monster[x])][usize::from(monster[y])];
            *pile += 1;
            *pile <= Survey::GOAL.most_in_cell
        })
    };
    (0..FEATURES).all(is_varied)
        && pairs::all(FEATURES).into_iter().all(is_roomy)
        && (1..MONSTERS).all(|monster| !values[..monster].contains(&values[monster]))
}

/// An allowed bank that differs in one feature, and that feature.
fn nudged(values: &Values, dice: &mut Dice) -> (Values, usize) {
    loop {
        let mut next = *values;
        let (feature, monster, other) =
            (dice.below(FEATURES), dice.below(MONSTERS), dice.below(MONSTERS));
        if dice.below(3) == 0 {
            (next[monster][feature], next[other][feature]) =
                (values[other][feature], values[monster][feature]);
        } else {
            next[monster][feature] = dice.roll(SIDE);
        }
        if next != *values && is_allowed(&next) {
            return (next, feature);
        }
    }
}

fn anneal(
    mut values: Values,
    stage: &Stage,
    seed: u64,
    dice: &mut Dice,
    progress: impl Fn(u64),
) -> Values {
    let throws = &stage.throws.map_or_else(every_throw, |count| sample_throws(seed, count));
    let pairs = pairs::all(FEATURES);
    let cost = |values: &Values, [x, y]: Pair, throws: &[Throw], goal: &Survey| {
        let board = Board::new(values.iter().map(|monster| [monster[x], monster[y]]).collect());
        Survey::of(&board, throws).shortfall(goal)
    };
    let mut costs: Vec<f64> =
        pairs.iter().map(|pair| cost(&values, *pair, throws, &stage.goal)).collect();
    let mut best = (costs.iter().sum::<f64>(), values);
    for step in 0..stage.steps {
        if best.0 == 0.0 {
            break;
        }
        progress(step);
        let [hot, cold] = stage.heat;
        let heat = hot * libm::pow(cold / hot, step as f64 / stage.steps as f64);
        let (next, feature) = nudged(&values, dice);
        let changed: Vec<usize> =
            (0..pairs.len()).filter(|&pair| pairs[pair].contains(&feature)).collect();
        let allowance = changed.iter().map(|&pair| costs[pair]).sum::<f64>()
            - heat * libm::log(dice.fraction());
        // Most steps spoil the groups, which a handful of throws shows.
        let glance = Survey { explained: stage.goal.explained, ..VISIBLE_GROUPS };
        let few = &throws[..throws.len().min(8)];
        let mut new_costs: Vec<f64> =
            changed.iter().map(|&pair| cost(&next, pairs[pair], few, &glance)).collect();
        if few.len() < throws.len() && new_costs.iter().sum::<f64>() <= allowance {
            let cost = |&pair: &usize| cost(&next, pairs[pair], throws, &stage.goal);
            new_costs = changed.par_iter().map(cost).collect();
        }
        if new_costs.iter().sum::<f64>() <= allowance {
            values = next;
            changed.iter().zip(new_costs).for_each(|(&pair, cost)| costs[pair] = cost);
            let total = costs.iter().sum();
            if total < best.0 {
                best = (total, values);
            }
        }
    }
    best.1
}
