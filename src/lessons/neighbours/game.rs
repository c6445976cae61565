//! The group game: labelled cards on the map, and new monsters for their neighbours to vote on.

use itertools::Itertools;

use crate::bank::{Bank, Card, Pair};
use crate::board::{Cell, SIDE, Spot, all_cells, steps};
use crate::chance::Dice;

const KNOWN: usize = 14;
/// How many have the rarer label.
const FEWER: usize = 6;
/// How many may vote. The younger pupils try the first two.
pub const KS: [usize; 4] = [1, 3, 5, KNOWN];
const TRIES: usize = 30_000;
const SLOPES: [[i32; 2]; 6] = [[1, 1], [1, -1], [1, 2], [2, 1], [1, -2], [2, -1]];

/// The truth: a straight line that passes through no cell's centre.
#[derive(Clone, Copy)]
pub struct Border {
    weights: [i32; 2],
    level: i32,
}

impl Border {
    fn thrown(dice: &mut Dice) -> Self {
        let sign = [1, -1][dice.below(2)];
        let weights = SLOPES[dice.below(SLOPES.len())].map(|weight| weight * sign);
        let through = [0, 1].map(|axis| weights[axis] * i32::from(dice.roll(SIDE)));
        Self { weights, level: through.iter().sum() }
    }

    pub fn truth(self, [x, y]: Cell) -> bool {
        self.weights[0] * i32::from(x) + self.weights[1] * i32::from(y) > self.level
    }

    /// Where it meets the lines of the map's left and right edges.
    pub fn ends(self) -> [Spot; 2] {
        let [across, up] = self.weights.map(f64::from);
        [0.5, f64::from(SIDE) + 0.5].map(|x| [x, (f64::from(self.level) + 0.5 - across * x) / up])
    }
}

#[derive(Clone)]
pub struct Known {
    pub card: Card,
    pub cell: Cell,
    pub label: bool,
}

#[derive(Clone)]
pub struct Newcomer {
    pub card: Card,
    pub cell: Cell,
    pub truth: bool,
    /// For each of `KS`.
    pub guesses: [bool; 4],
}

#[derive(Clone)]
pub struct Game {
    pub pair: Pair,
    pub border: Border,
    /// By card number.
    pub known: Vec<Known>,
    pub new: Vec<Newcomer>,
}

/// What most of the `k` nearest say, unless that depends on which of equally far ones are asked.
fn guess(known: &[(Cell, bool)], cell: Cell, k: usize) -> Option<bool> {
    let reach = known.iter().map(|(at, _)| steps(*at, cell)).sorted().nth(k - 1)?;
    let count = |label: bool, is_inside: bool| {
        let counts = |far: u8| if is_inside { far < reach } else { far == reach };
        known.iter().filter(|(at, own)| *own == label && counts(steps(*at, cell))).count()
    };
    let (sure, seats) = (count(true, true), k - count(true, true) - count(false, true));
    let least = sure + seats.saturating_sub(count(false, false));
    let most = sure + seats.min(count(true, false));
    ((least * 2 > k) == (most * 2 > k)).then_some(most * 2 > k)
}

impl Game {
    /// One in which three neighbours beat one, and yet are wrong once. Some banks have none.
    pub fn find(bank: &Bank, pair: Pair, mut dice: Dice) -> Option<Self> {
        let cells = bank.board(pair).cards().to_vec();
        let tries = if cells.iter().unique().count() < KNOWN { 0 } else { TRIES };
        (0..tries).find_map(|_| Self::attempt(bank, pair, &cells, &mut dice))
    }

    fn attempt(bank: &Bank, pair: Pair, cells: &[Cell], dice: &mut Dice) -> Option<Self> {
        let (border, cards) = (Border::thrown(dice), dice.shuffled(0..cells.len()));
        let cards = cards.into_iter().unique_by(|card| cells[*card]).take(KNOWN).collect_vec();
        let mut known =
            cards.iter().map(|card| (cells[*card], border.truth(cells[*card]))).collect_vec();
        if ![FEWER, KNOWN - FEWER].contains(&known.iter().filter(|(_, label)| *label).count()) {
            return None;
        }
        // One exception on each side leaves the counts as they are.
        let exceptions = [true, false].map(|side| known.iter().position(|own| own.1 == side));
        exceptions.into_iter().flatten().for_each(|index| known[index].1 ^= true);

        let places = Self::places(&known, border, dice)?;
        let newcomer = |(id, (cell, guesses)): (u32, (Cell, [bool; 4]))| {
            let mut values = bank.features.iter().map(|_| dice.roll(SIDE).into()).collect_vec();
            (0..2).for_each(|axis| values[pair[axis]] = cell[axis].into());
            let card = Card { id, name: None, values, picture: None };
            Newcomer { card, cell, truth: border.truth(cell), guesses }
        };
        let new = bank.free_numbers().zip(places).map(newcomer).collect();
        let laid = |(card, (cell, label)): (usize, (Cell, bool))| Known {
            card: bank.cards[card].clone(),
            cell,
            label,
        };
        let known = cards.into_iter().zip(known).map(laid).sorted_by_key(|own| own.card.id);
        Some(Self { pair, border, known: known.collect(), new })
    }

    /// Six empty cells and their guesses: two where the nearest is outvoted for the better, one
    /// where three are wrong, and three where all goes well.
    fn places(
        known: &[(Cell, bool)],
        border: Border,
        dice: &mut Dice,
    ) -> Option<Vec<(Cell, [bool; 4])>> {
        let empty = all_cells().filter(|cell| known.iter().all(|own| own.0 != *cell));
        let voted =
            |cell| Some((cell, KS.iter().filter_map(|k| guess(known, cell, *k)).collect_array()?));
        let mut clear: Vec<(Cell, [bool; 4])> = empty.filter_map(voted).collect();
        dice.shuffle(&mut clear);
        let some = |count: usize, are_right: fn(bool, bool) -> bool| {
            let fits = move |(cell, guesses): &&(Cell, [bool; 4])| {
                are_right(guesses[0] == border.truth(*cell), guesses[1] == border.truth(*cell))
            };
            clear.iter().filter(fits).take(count).copied()
        };
        let kinds = [
            some(2, |one, three| !one && three),
            some(1, |_, three| !three),
            some(3, |one, three| one && three),
        ];
        let mut places = kinds.into_iter().flatten().collect_vec();
        dice.shuffle(&mut places);
        // With half of each, asking everyone is no better than tossing a coin.
        let swimmers = places.iter().filter(|(cell, _)| border.truth(*cell)).count();
        (places.len() == 6 && swimmers == 3).then_some(places)
    }

    /// The known cards from the nearest to the furthest.
    pub fn by_distance(&self, cell: Cell) -> Vec<&Known> {
        self.known.iter().sorted_by_key(|known| steps(known.cell, cell)).collect()
    }

    pub fn exceptions(&self) -> impl Iterator<Item = &Known> {
        self.known.iter().filter(|known| known.label != self.border.truth(known.cell))
    }

    /// How many each of `KS` gets right.
    pub fn scores(&self) -> [usize; 4] {
        std::array::from_fn(|k| self.new.iter().filter(|new| new.guesses[k] == new.truth).count())
    }
}
