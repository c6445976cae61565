//! Nearest neighbours, and exercises in it that have exactly one answer.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::board::{Cell, squared_distance, steps};
use crate::chance::{Dice, different};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Known {
    pub at: Cell,
    pub class: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Exercise {
    pub known: Vec<Known>,
    pub new: Cell,
}

pub struct Vote {
    /// The voters' indices among the known points, nearest first.
    pub voters: Vec<usize>,
    /// Each class that got votes, and how many: the winner first.
    pub tally: Vec<(usize, usize)>,
}

impl Vote {
    pub fn winner(&self) -> usize {
        self.tally[0].0
    }
}

impl Exercise {
    pub fn steps_to(&self, index: usize) -> u8 {
        steps(self.new, self.known[index].at)
    }

    /// The vote of the `k` nearest, unless there is a tie, or the ruler could disagree with the
    /// steps because the last voter is not `least_gap` cells nearer than the next point.
    pub fn vote(&self, k: usize, least_gap: f64) -> Option<Vote> {
        let order = (0..self.known.len()).sorted_by_key(|&at| self.steps_to(at)).collect_vec();
        let (voters, others) = order.split_at(k);
        let ruler =
            |index: &usize| f64::from(squared_distance(self.new, self.known[*index].at)).sqrt();
        let furthest_voter = voters.iter().map(ruler).fold(0.0, f64::max);
        let is_clear = |other: &usize| {
            self.steps_to(*other) > self.steps_to(voters[k - 1])
                && ruler(other) - furthest_voter >= least_gap
        };
        if !others.iter().all(is_clear) {
            return None;
        }
        let classes = voters.iter().map(|&index| self.known[index].class).sorted();
        let votes = classes.dedup_with_count().map(|(votes, class)| (class, votes));
        let tally = votes.sorted_by_key(|(_, votes)| Reverse(*votes)).collect_vec();
        let is_tied = tally.get(1).is_some_and(|second| second.1 == tally[0].1);
        (!is_tied).then(|| Vote { voters: voters.to_vec(), tally })
    }
}

/// How hard an exercise is.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    /// The map's cells along each side.
    pub side: u8,
    pub classes: usize,
    pub per_class: usize,
    /// The k values asked for, rising from 1.
    pub ks: Vec<usize>,
}

pub fn exercises(level: &Difficulty, least_gap: f64, seed: u64, count: usize) -> Vec<Exercise> {
    let is_good = |number: usize, candidate: &Exercise| {
        let winner = |&k: &usize| candidate.vote(k, least_gap).map(|vote| vote.winner());
        let winners: Option<Vec<usize>> = level.ks.iter().map(winner).collect();
        // In two of three, the nearest neighbour is outvoted.
        winners.is_some_and(|winners| (winners[0] != winners[1]) == (number % 3 != 2))
    };
    different(seed, count, |dice| scatter(level, dice), is_good)
}

/// Classes that gather round centres of their own, and a new point off the map's edge rows.
fn scatter(&Difficulty { side, classes, per_class, .. }: &Difficulty, dice: &mut Dice) -> Exercise {
    let mut inner_cell = || [0, 1].map(|_| dice.roll(side - 2) + 1);
    let new = inner_cell();
    let centres = loop {
        let centres: Vec<Cell> = (0..classes).map(|_| inner_cell()).collect();
        if centres.iter().array_combinations().all(|[a, b]| steps(*a, *b) >= 5) {
            break centres;
        }
    };
    let mut known: Vec<Known> = Vec::new();
    while known.len() < classes * per_class {
        let class = known.len() % classes;
        let at = [0, 1].map(|_| dice.roll(side));
        if steps(at, centres[class]) <= 3 && at != new && known.iter().all(|other| other.at != at) {
            known.push(Known { at, class });
        }
    }
    // Lettered in reading order, the points are easy to find and give nothing away.
    known.sort_by_key(|point| (side - point.at[1], point.at[0]));
    Exercise { known, new }
}
