//! The game: k-means as pupils play it, and as a computer does.

use std::ops::{Add, Mul};

use itertools::Itertools;

use super::{Cell, Halfway, SIDE, squared_distance, steps};
use crate::chance::Dice;
use crate::files::choice;

pub const MAX_STARS: usize = 6;
/// A game that is still going after this many rounds is reported as unsettled.
pub const MAX_ROUNDS: usize = 40;
const CELLS: usize = (SIDE * SIDE) as usize;
/// The owner of a card before the first count.
const NOBODY: u8 = u8::MAX;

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

/// A star's position as a fraction, so that distances compare exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Star {
    sum: [u32; 2],
    count: u32,
}

impl Star {
    pub fn on(cell: Cell) -> Self {
        Self { sum: cell.map(u32::from), count: 1 }
    }

    /// The nearest cell, halves rounded up.
    pub fn cell(self) -> Cell {
        self.sum.map(|sum| ((2 * sum + self.count) / (2 * self.count)) as u8)
    }

    pub fn position(self) -> [f64; 2] {
        self.sum.map(|sum| f64::from(sum) / f64::from(self.count))
    }

    /// The squared distance to `cell`, times the square of the star's count.
    fn scaled_distance(self, cell: Cell) -> u128 {
        let gap = |axis: usize| self.sum[axis].abs_diff(u32::from(cell[axis]) * self.count);
        u128::from(gap(0).pow(2) + gap(1).pow(2))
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

/// Which cells end together, whatever their stars' letters: three bits a cell.
pub type Grouping = u128;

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
        let pile_of = |card: &Cell| self.piles.partition_point(|(cell, _)| cell < card);
        let mut rounds = Vec::new();
        let outcome = self.run(start, rule, |table, switched| {
            let moved = moves.get(rounds.len()).filter(|_| switched != Some(0));
            for (star, &cell) in table.stars.iter_mut().zip(moved.into_iter().flatten()) {
                *star = if star.cell() == cell { *star } else { Star::on(cell) };
            }
            let owners = self.cards.iter().map(|card| table.owners[pile_of(card)]).collect();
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
        Outcome { rounds, settled, has_empty_star, grouping: table.grouping(self.piles.len()) }
    }
}

/// A game in progress. It allocates nothing, since a bank's check plays half a million.
struct Table {
    stars: [Star; MAX_STARS],
    star_count: usize,
    owners: [u8; CELLS],
}

impl Table {
    fn new(start: &[Cell]) -> Self {
        let stars =
            std::array::from_fn(|star| Star::on(start.get(star).copied().unwrap_or([1, 1])));
        Self { stars, star_count: start.len(), owners: [NOBODY; CELLS] }
    }

    /// Gives each pile to its nearest star, and returns how many cards switched.
    fn count(&mut self, piles: &[Pile], rule: Rule) -> usize {
        let stars = self.stars;
        match rule {
            Rule::Squares | Rule::Halfway => {
                let cells = stars.map(|star| star.sum.map(|sum| sum as u8));
                // Steps decide first, and the ruler only between equals.
                self.assign(piles, |cell, star| {
                    (u16::from(steps(cell, cells[star])) << 8) + squared_distance(cell, cells[star])
                })
            }
            Rule::Exact => {
                let divisors = stars.map(|star| u128::from(star.count).pow(2));
                let common: u128 = divisors.iter().product();
                self.assign(piles, |cell, star| {
                    stars[star].scaled_distance(cell) * (common / divisors[star])
                })
            }
        }
    }

    fn assign<D>(&mut self, piles: &[Pile], distance: impl Fn(Cell, usize) -> D) -> usize
    where
        D: Ord + From<u8> + Into<u128> + Add<Output = D> + Mul<Output = D>,
    {
        let mut switched = 0;
        for (&(cell, cards), owner) in piles.iter().zip(&mut self.owners) {
            // In a tie a card keeps its star, or else takes the earliest letter.
            let tie = |star: u8| D::from(8 * u8::from(star != *owner) + star);
            let rank = |star: u8| distance(cell, star.into()) * D::from(16) + tie(star);
            let nearest =
                ((1..self.star_count as u8).map(rank).fold(rank(0), D::min).into() % 8) as u8;
            switched += if nearest == *owner { 0 } else { cards as usize };
            *owner = nearest;
        }
        switched
    }

    /// Moves each star to the middle of its cards, and tells whether any had none.
    fn move_stars(&mut self, piles: &[Pile], rule: Rule) -> bool {
        let mut means = [Star { sum: [0, 0], count: 0 }; MAX_STARS];
        for (&([x, y], cards), &owner) in piles.iter().zip(&self.owners) {
            let mean = &mut means[usize::from(owner)];
            mean.sum = [mean.sum[0] + u32::from(x) * cards, mean.sum[1] + u32::from(y) * cards];
            mean.count += cards;
        }
        for (index, mean) in means.into_iter().enumerate().filter(|(_, mean)| mean.count > 0) {
            self.stars[index] = match rule {
                Rule::Squares => Star::on(mean.cell()),
                Rule::Exact => mean,
                Rule::Halfway => self.halfway(piles, index),
            };
        }
        means[..self.star_count].iter().any(|mean| mean.count == 0)
    }

    fn halfway(&self, piles: &[Pile], star: usize) -> Star {
        let own =
            piles.iter().zip(self.owners).filter(move |(_, owner)| usize::from(*owner) == star);
        let along = |axis: usize| {
            Halfway::of(own.clone().map(move |((cell, cards), _)| (cell[axis], *cards)))
        };
        Star::on([0, 1].map(|axis| along(axis).map_or(1, |halfway| halfway.cell)))
    }

    fn grouping(&self, piles: usize) -> Grouping {
        let mut groups = [NOBODY; MAX_STARS];
        let mut seen = 0;
        self.owners[..piles].iter().rev().fold(0, |grouping, &owner| {
            let group = &mut groups[usize::from(owner)];
            if *group == NOBODY {
                *group = seen;
                seen += 1;
            }
            grouping << 3 | Grouping::from(*group)
        })
    }
}

/// The group, below [`MAX_STARS`], that the board's pile number `pile` is in.
pub fn group_of(grouping: Grouping, pile: usize) -> usize {
    (grouping >> (3 * pile) & 7) as usize
}
