//! The game that the slides play, chosen so that it shows every rule and gives nothing away.

use itertools::Itertools;

use super::edition::Team;
use super::gallery::Gallery;
use super::lesson;
use super::settings::K;
use crate::bank::Pair;
use crate::board::{Game, Halfway, Rule, squared_distance, steps, throw};

use crate::pack::Plan;

const THROWS: u64 = 400;
/// One round to learn from, one with a switch, and one that ends the game.
const ROUNDS: usize = 3;

pub struct Demo {
    pub pair: Pair,
    pub rule: Rule,
    pub game: Game,
}

/// A card that two stars are as many steps from in the first round, and that the ruler gives to one.
#[derive(Clone, Copy)]
pub struct Tie {
    pub card: usize,
    pub stars: [usize; 2],
}

impl Demo {
    pub fn of(plan: &Plan, gallery: &Gallery) -> Self {
        let teams = Team::all(plan);
        let in_use = teams.iter().filter_map(|team| team.edition.axes);
        let in_use = in_use.chain(gallery.pairs()).chain(plan.bank.default_pairs()).collect_vec();
        let is_used = |[x, y]: &Pair| in_use.contains(&[*x, *y]) || in_use.contains(&[*y, *x]);
        let pair = plan.bank.pairs().into_iter().min_by_key(is_used).unwrap_or([0, 1]);
        let (board, rule) = (plan.bank.board(pair), lesson::rule(&teams));
        let demo =
            |number| Self { pair, rule, game: board.play(&throw(0, number, plan.get(&K)), rule) };
        (0..THROWS).map(demo).min_by_key(Self::faults).unwrap_or_else(|| demo(0))
    }

    /// The worst first.
    fn faults(&self) -> impl Ord + use<> {
        let Game { rounds, start, settled, .. } = &self.game;
        let fewest = rounds
            .iter()
            .flat_map(|round| (0..start.len()).map(|star| round.cards_of(star).count()))
            .min();
        let switched = rounds.get(1).and_then(|round| round.switched).unwrap_or(0);
        let lines = |star| {
            self.halfways(star).into_iter().flatten().filter_map(|own| own.sides).collect_vec()
        };
        let moves = |star: usize| rounds[0].stars[star].cell() != start[star];
        (
            (
                !settled,
                switched == 0,
                self.tie().is_none(),
                fewest == Some(0),
                rounds.len().abs_diff(ROUNDS),
            ),
            // The first star shows the plain recipe, and the second what to do on a line.
            (
                !moves(0) || !moves(1),
                !lines(0).is_empty(),
                !matches!(lines(1)[..], [[below, above]] if below != above),
            ),
            (fewest < Some(4), switched.abs_diff(2)),
        )
    }

    /// Across and up, for a star's cards in the first round.
    pub fn halfways(&self, star: usize) -> [Option<Halfway>; 2] {
        let cards =
            self.game.rounds[0].cards_of(star).map(|card| self.game.cards[card]).collect_vec();
        [0, 1].map(|axis| Halfway::of(cards.iter().map(|cell| (cell[axis], 1))))
    }

    /// The stars in order of their steps from a card at the start.
    fn nearest(&self, card: usize) -> Vec<(u8, usize)> {
        let stars = self.game.start.iter().map(|star| steps(self.game.cards[card], *star));
        stars.zip(0..).sorted().collect()
    }

    pub fn tie(&self) -> Option<Tie> {
        let tie = |card: usize| {
            let nearest = self.nearest(card).into_iter().min_set_by_key(|(steps, _)| *steps);
            let stars = nearest.iter().map(|(_, star)| *star).collect_array()?;
            let [first, second] =
                stars.map(|star| squared_distance(self.game.cards[card], self.game.start[star]));
            (first != second).then_some(Tie { card, stars })
        };
        (0..self.game.cards.len()).find_map(tie)
    }

    /// A card that is a few steps from its star, and clearly nearest to it.
    pub fn plain_card(&self) -> usize {
        let unfitness = |card: &usize| {
            let nearest = self.nearest(*card);
            let is_shared =
                self.game.cards.iter().filter(|own| **own == self.game.cards[*card]).count() > 1;
            (
                nearest[0].0 == nearest[1].0,
                nearest[0].0 < 2,
                is_shared,
                nearest.iter().map(|own| own.0).sum::<u8>(),
            )
        };
        (0..self.game.cards.len()).min_by_key(unfitness).unwrap_or(0)
    }
}
