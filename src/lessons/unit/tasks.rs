//! The test's six tasks, one from each lesson. Every pupil's have the same shape and the same snag.

use std::iter::repeat_with;

use itertools::Itertools;
use serde::Serialize;

use crate::board::{Cell, all_cells, steps};
use crate::chance::Dice;
use crate::questions::{Example, Exercise, FEATURES, Rule, Size, Tree};

/// How many things the shop has, and how many words can end a sentence.
pub const THINGS: usize = 8;
const ENDINGS: usize = 4;
const SKEWED_SIZE: Size = Size { features: 3, known: 6, new: 2 };

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Tasks {
    pub groups: Groups,
    pub vote: Vote,
    pub walk: Walk,
    pub skewed: Exercise,
    pub shop: Shop,
    /// Each word that ends a sentence in a log, and how often.
    pub endings: Vec<(usize, usize)>,
}

fn until<T>(attempt: impl FnMut() -> Option<T>) -> T {
    repeat_with(attempt).flatten().next().expect("it is tried until it works")
}

impl Tasks {
    pub fn thrown(monsters: &[Example], is_senior: bool, dice: &mut Dice) -> Self {
        let counts = if is_senior { vec![6, 4, 2] } else { vec![2, 1] };
        Self {
            groups: until(|| Groups::attempt(dice)),
            vote: until(|| Vote::attempt(dice)),
            walk: until(|| Walk::attempt(monsters, dice)),
            skewed: until(|| Exercise::skewed(SKEWED_SIZE, monsters, dice)),
            shop: until(|| Shop::attempt(dice)),
            endings: dice.shuffled(1..=ENDINGS).into_iter().zip(dice.shuffled(counts)).collect(),
        }
    }

    /// How many of a die's faces each ending gets.
    pub fn faces(&self) -> Vec<usize> {
        let total: usize = self.endings.iter().map(|(_, count)| count).sum();
        self.endings.iter().map(|(_, count)| count * 6 / total).collect()
    }
}

/// Six dots, of which three are nearest to each star.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Groups {
    pub stars: [Cell; 2],
    pub dots: [Cell; 6],
}

impl Groups {
    fn attempt(dice: &mut Dice) -> Option<Self> {
        let mut cells = dice.shuffled(all_cells()).into_iter();
        let own = Self { stars: cells.next_array()?, dots: cells.next_array()? };
        let [one, other] = own.stars;
        let is_clear = own.dots.iter().all(|dot| steps(*dot, one) != steps(*dot, other));
        let is_good = is_clear
            && own.of_first().len() == 3
            && own
                .middle()
                .is_some_and(|cell| !own.stars.contains(&cell) && !own.dots.contains(&cell));
        is_good.then_some(own)
    }

    /// The places of the first star's dots.
    pub fn of_first(&self) -> Vec<usize> {
        let [one, other] = self.stars;
        self.dots.iter().positions(|dot| steps(*dot, one) < steps(*dot, other)).collect()
    }

    /// Where that star goes, if the mean and halfway between the outermost are the same cell.
    pub fn middle(&self) -> Option<Cell> {
        let along = |axis: usize| {
            let [low, middle, high] =
                self.of_first().iter().map(|at| self.dots[*at][axis]).sorted().collect_array()?;
            (low + high == 2 * middle).then_some(middle)
        };
        Some([along(0)?, along(1)?])
    }
}

/// A newcomer whose nearest neighbour is outvoted by the next two.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Vote {
    pub new: Cell,
    /// The nearest first.
    pub known: [(Cell, bool); 6],
}

impl Vote {
    /// By the nearest, and by the three nearest, of which the second and third agree.
    pub fn guesses(&self) -> [bool; 2] {
        [self.known[0].1, self.known[1].1]
    }

    fn attempt(dice: &mut Dice) -> Option<Self> {
        let mut cells = dice.shuffled(all_cells()).into_iter();
        let (new, mut known) = (cells.next()?, cells.next_array::<6>()?);
        known.sort_by_key(|cell| steps(*cell, new));
        let far = known.map(|cell| steps(cell, new));
        let label = dice.below(2) == 0;
        let labels = [label, !label, !label, label, !label, label];
        (far[..3] == [1, 2, 2] && far[3] > 3)
            .then(|| Self { new, known: std::array::from_fn(|at| (known[at], labels[at])) })
    }
}

/// A tree of two questions, and four monsters that between them reach every leaf. It is wrong about one.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Walk {
    rules: [Rule; 2],
    pub exercise: Exercise,
}

impl Walk {
    fn attempt(monsters: &[Example], dice: &mut Dice) -> Option<Self> {
        let mut features = dice.shuffled(FEATURES);
        let rules = [0, 1].map(|at| Rule::thrown(features[at], dice));
        features.truncate(3);
        features.sort_unstable();
        let mut new = dice.shuffled(monsters.to_vec());
        new.truncate(4);
        let [first, second] = rules;
        let leaf = |own: &Example| first.guess(own.values).then(|| second.guess(own.values));
        let reaches_all = new.iter().map(leaf).unique().count() == 3;
        new.iter_mut().for_each(|own| own.label = leaf(own) == Some(true));
        new[dice.below(4)].label ^= true;
        reaches_all
            .then_some(Self { rules, exercise: Exercise { features, known: Vec::new(), new } })
    }

    pub fn tree(&self) -> Tree {
        let [first, second] = self.rules;
        let mut sides = [second.into(), Tree::Leaf(false)];
        sides.rotate_left(usize::from(!first.yes));
        Tree::Ask(first.question, Box::new(sides))
    }
}

/// Three customers, who have two, one and none of a newcomer's three things.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Shop {
    pub new: [usize; 3],
    pub customers: [[usize; 3]; 3],
}

impl Shop {
    fn attempt(dice: &mut Dice) -> Option<Self> {
        let [new, customers @ ..]: [_; 4] =
            repeat_with(|| dice.shuffled(0..THINGS).into_iter().next_array())
                .flatten()
                .next_array()?;
        let own = Self { new, customers };
        customers.iter().map(|basket| own.shared(basket)).sorted().eq(0..3).then_some(own)
    }

    fn shared(&self, basket: &[usize; 3]) -> usize {
        basket.iter().filter(|thing| self.new.contains(thing)).count()
    }

    /// The most similar customer's place, and the thing of hers that the newcomer lacks.
    pub fn suggestion(&self) -> Option<(usize, usize)> {
        let place = self.customers.iter().position_max_by_key(|basket| self.shared(basket))?;
        Some((place, *self.customers[place].iter().find(|thing| !self.new.contains(thing))?))
    }
}
