//! How a map plays over many throws of three stars, against what a good lesson needs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Board, Cell, Grouping, MAX_STARS, Rule, all_cells, group_of, throw};
use crate::files::choice;

pub type Throw = [Cell; 3];

/// All 42,840 ways to throw three stars. Their order counts, since letters break ties.
pub fn every_throw() -> Vec<Throw> {
    let throws = itertools::iproduct!(all_cells(), all_cells(), all_cells()).map(Throw::from);
    throws.filter(|[a, b, c]| a != b && a != c && b != c).collect()
}

pub fn sample_throws(seed: u64, count: u64) -> Vec<Throw> {
    (0..count).flat_map(|number| throw(seed, number, 3).try_into()).collect()
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Survey {
    pub most_in_cell: u32,
    /// The share of the variance that the best ending explains.
    pub explained: f64,
    pub three_or_four_rounds: f64,
    pub within_five_rounds: f64,
    pub longest_game: usize,
    pub unsettled: f64,
    pub empty_star: f64,
    /// The chance that two throws end in different groupings.
    pub different_endings: f64,
}

choice! {
    /// A way in which a map can make a poor lesson.
    Flaw { Crowded, NoGroups, OddLength, LongGames, VeryLongGame, EmptyStars, SameEndings }
}

impl Survey {
    /// What every pair of a shipped or generated bank must reach.
    pub const GOAL: Self = Self {
        most_in_cell: 2,
        explained: 0.80,
        three_or_four_rounds: 0.65,
        within_five_rounds: 0.97,
        longest_game: 8,
        unsettled: 0.0,
        empty_star: 0.03,
        different_endings: 0.65,
    };

    /// Real measurements seldom reach the goal. Below this, the lesson itself suffers.
    pub const PLAYABLE: Self = Self {
        most_in_cell: 3,
        explained: 0.6,
        three_or_four_rounds: 0.2,
        within_five_rounds: 0.8,
        longest_game: usize::MAX,
        unsettled: 1.0,
        empty_star: 0.33,
        different_endings: 0.2,
    };

    pub fn of(board: &Board, throws: &[Throw]) -> Self {
        let mut endings: BTreeMap<Grouping, u32> = BTreeMap::new();
        let (mut short, mut within_five, mut unsettled, mut empty, mut longest) = (0, 0, 0, 0, 0);
        for throw in throws {
            let outcome = board.outcome(throw, Rule::Squares);
            short += u32::from(matches!(outcome.rounds, 3 | 4));
            within_five += u32::from(outcome.rounds <= 5);
            unsettled += u32::from(!outcome.settled);
            empty += u32::from(outcome.has_empty_star);
            longest = longest.max(outcome.rounds);
            *endings.entry(outcome.grouping).or_default() += 1;
        }
        let share = |count: u32| f64::from(count) / throws.len() as f64;
        let least_spread =
            endings.keys().map(|&ending| spread(board, ending)).fold(f64::MAX, f64::min);
        let total_spread = spread(board, 0);
        Self {
            most_in_cell: board.piles().iter().map(|(_, cards)| *cards).max().unwrap_or(0),
            explained: if total_spread > 1e-9 { 1.0 - least_spread / total_spread } else { 0.0 },
            three_or_four_rounds: share(short),
            within_five_rounds: share(within_five),
            longest_game: longest,
            unsettled: share(unsettled),
            empty_star: share(empty),
            different_endings: 1.0 - endings.values().map(|&n| share(n) * share(n)).sum::<f64>(),
        }
    }

    /// How far each measure falls short of `goal`, weighted so that 1 is a wide miss.
    fn shortfalls(&self, goal: &Self) -> [(Flaw, f64); 7] {
        let too_long = self.longest_game.saturating_sub(goal.longest_game) as f64;
        [
            (Flaw::Crowded, f64::from(self.most_in_cell.saturating_sub(goal.most_in_cell)) * 0.5),
            (Flaw::NoGroups, (goal.explained - self.explained) * 12.0),
            (Flaw::OddLength, (goal.three_or_four_rounds - self.three_or_four_rounds) * 3.0),
            (Flaw::LongGames, (goal.within_five_rounds - self.within_five_rounds) * 5.0),
            (Flaw::VeryLongGame, too_long.min(5.0) * 0.05 + self.unsettled - goal.unsettled),
            (Flaw::EmptyStars, (self.empty_star - goal.empty_star) * 5.0),
            (Flaw::SameEndings, (goal.different_endings - self.different_endings) * 2.0),
        ]
        .map(|(flaw, shortfall)| (flaw, shortfall.max(0.0)))
    }

    pub fn shortfall(&self, goal: &Self) -> f64 {
        self.shortfalls(goal).iter().map(|(_, shortfall)| shortfall).sum()
    }

    pub fn flaws(&self) -> Vec<Flaw> {
        self.flaws_against(&Self::GOAL)
    }

    pub fn flaws_against(&self, goal: &Self) -> Vec<Flaw> {
        let missed = self.shortfalls(goal).into_iter().filter(|(_, by)| *by > 0.0);
        missed.map(|(flaw, _)| flaw).collect()
    }
}

/// The sum of squared distances from each card to its group's mean.
fn spread(board: &Board, grouping: Grouping) -> f64 {
    let mut groups = [[0_u32; 3]; MAX_STARS];
    let mut squares = 0;
    for (pile, &(cell, cards)) in board.piles().iter().enumerate() {
        let [x, y] = cell.map(u32::from);
        let [count, sum_x, sum_y] = &mut groups[group_of(grouping, pile)];
        (*count, *sum_x, *sum_y) = (*count + cards, *sum_x + x * cards, *sum_y + y * cards);
        squares += (x * x + y * y) * cards;
    }
    let centred = |[count, x, y]: [u32; 3]| f64::from(x * x + y * y) / f64::from(count.max(1));
    f64::from(squares) - groups.map(centred).iter().sum::<f64>()
}
