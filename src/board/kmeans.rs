//! The game: k-means as pupils play it, and as a computer does.

use itertools::Itertools;

use super::table::{Grouping, Table};
use super::{Cell, SIDE, Star, cell_index};
use crate::chance::Dice;
use crate::files::choice;

pub const MAX_STARS: usize = 6;
/// A game that is still going after this many rounds is reported as unsettled.
pub const MAX_ROUNDS: usize = 40;

choice! {
    /// How distance is measured and where a star moves to.
    Rule {
        /// Steps along the grid, and means rounded to a cell.
        Squares,
        /// Straight lines, and means as they are.
        Exact,
        /// Steps along the grid, and halfway between the outermost cards.
        Halfway,
    }
}

/// A, B, C and so on.
pub fn letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// Throw number `number` of a seed. Laminated overlays rely on this never changing.
pub fn throw(seed: u64, number: u64, stars: usize) -> Vec<Cell> {
    let mut dice = Dice::new(seed, number);
    std::iter::repeat_with(|| [dice.roll(SIDE), dice.roll(SIDE)]).unique().take(stars).collect()
}

#[derive(Clone, Debug)]
pub struct Round {
    /// The star that each card belongs to.
    pub owners: Vec<u8>,
    /// How many cards changed star. The first round has no such count.
    pub switched: Option<usize>,
    /// The stars after the move.
    pub stars: Vec<Star>,
}

impl Round {
    /// The indices of the cards that `star` has.
    pub fn cards_of(&self, star: usize) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(move |&card| usize::from(self.owners[card]) == star)
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub cards: Vec<Cell>,
    pub start: Vec<Cell>,
    pub rounds: Vec<Round>,
    pub settled: bool,
}

impl Game {
    pub fn ending(&self) -> &Round {
        &self.rounds[self.rounds.len() - 1]
    }

    /// The cards that change star in this round, counted from 0.
    pub fn switchers(&self, round: usize) -> impl Iterator<Item = usize> {
        let [before, now] = [round.saturating_sub(1), round].map(|at| &self.rounds[at].owners);
        before.iter().zip(now).positions(|(before, now)| before != now)
    }

    /// The stars after `rounds` rounds; after none, the throw.
    pub fn stars_after(&self, rounds: usize) -> Vec<Star> {
        match rounds {
            0 => self.start.iter().copied().map(Star::on).collect(),
            _ => self.rounds[rounds - 1].stars.clone(),
        }
    }
}

/// How a game ends, without its history.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub rounds: usize,
    pub settled: bool,
    pub has_empty_star: bool,
    pub grouping: Grouping,
}

/// A cell in use, and how many cards it holds.
pub type Pile = (Cell, u32);

/// Cards on the map. Cards in one cell always stay together, so play goes by cell.
pub struct Board {
    cards: Vec<Cell>,
    piles: Vec<Pile>,
}

impl Board {
    pub fn new(cards: Vec<Cell>) -> Self {
        let sorted = cards.iter().copied().sorted_unstable().collect_vec();
        let piles = sorted.chunk_by(Cell::eq).map(|pile| (pile[0], pile.len() as u32)).collect();
        Self { cards, piles }
    }

    pub fn cards(&self) -> &[Cell] {
        &self.cards
    }

    pub fn piles(&self) -> &[Pile] {
        &self.piles
    }

    pub fn play(&self, start: &[Cell], rule: Rule) -> Game {
        self.play_with_moves(start, rule, &[])
    }

    /// `moves` has, for the first rounds, the cells where a group put its stars, rightly or not.
    pub fn play_with_moves(&self, start: &[Cell], rule: Rule, moves: &[Vec<Cell>]) -> Game {
        let mut rounds = Vec::new();
        let outcome = self.run(start, rule, |table, switched| {
            let moved = moves.get(rounds.len()).filter(|_| switched != Some(0));
            for (star, &cell) in table.stars.iter_mut().zip(moved.into_iter().flatten()) {
                *star = if star.cell() == cell { *star } else { Star::on(cell) };
            }
            let owners =
                self.cards.iter().map(|card| table.owners[cell_index(*card)] as u8).collect();
            rounds.push(Round { owners, switched, stars: table.stars[..start.len()].to_vec() });
        });
        Game { cards: self.cards.clone(), start: start.to_vec(), rounds, settled: outcome.settled }
    }

    pub fn outcome(&self, start: &[Cell], rule: Rule) -> Outcome {
        self.run(start, rule, |_, _| {})
    }

    /// A game that ends otherwise than the one from `start`, among a seed's next 200 throws.
    pub fn other_ending(&self, start: &[Cell], rule: Rule, seed: u64) -> Option<Game> {
        let first = self.outcome(start, rule).grouping;
        let throws = (1..=200).map(|number| throw(seed, number, start.len()));
        let outcomes = throws.map(|other| (self.outcome(&other, rule), other));
        // An ending that uses every star makes the clearer contrast.
        let (_, other) = outcomes
            .filter(|(outcome, _)| outcome.grouping != first)
            .min_by_key(|(outcome, _)| (!outcome.settled, outcome.has_empty_star))?;
        Some(self.play(&other, rule))
    }

    fn run(
        &self,
        start: &[Cell],
        rule: Rule,
        mut see: impl FnMut(&mut Table, Option<usize>),
    ) -> Outcome {
        let mut table = Table::new(start);
        let (mut rounds, mut settled, mut has_empty_star) = (0, false, false);
        while !settled && rounds < MAX_ROUNDS {
            let switched = table.count(&self.piles, rule);
            // The same cards have the same middles.
            if switched > 0 {
                has_empty_star = table.move_stars(&self.piles, rule);
            }
            see(&mut table, (rounds > 0).then_some(switched));
            settled = switched == 0;
            rounds += 1;
        }
        Outcome { rounds, settled, has_empty_star, grouping: table.grouping(&self.piles) }
    }
}
