//! The shop: suggest what the most similar customer bought last.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::chance::{Dice, different};

/// Items are numbers: their places in the shop's range.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Customer {
    pub earlier: Vec<usize>,
    pub latest: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Exercise {
    pub customers: Vec<Customer>,
    pub newcomer: Vec<usize>,
}

fn in_common<T: PartialEq>(some: &[T], others: &[T]) -> usize {
    some.iter().filter(|item| others.contains(item)).count()
}

impl Exercise {
    /// Each customer's earlier purchases in common with the newcomer. The latest is not counted.
    pub fn shared(&self) -> Vec<usize> {
        self.customers.iter().map(|customer| in_common(&customer.earlier, &self.newcomer)).collect()
    }

    /// The index of the most similar customer, unless two are tied.
    pub fn most_similar(&self) -> Option<usize> {
        let best = self.shared().into_iter().enumerate().max_set_by_key(|(_, shared)| *shared);
        Some(best.into_iter().exactly_one().ok()?.0)
    }
}

/// How hard an exercise is.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    /// How many items of the range are on sale.
    pub items: usize,
    pub customers: usize,
    /// Earlier purchases for each customer.
    pub basket: usize,
}

pub fn exercises(difficulty: Difficulty, seed: u64, count: usize) -> Vec<Exercise> {
    different(seed, count, |dice| shop(difficulty, dice), |_, candidate| is_good(candidate))
}

fn shop(Difficulty { items, customers, basket }: Difficulty, dice: &mut Dice) -> Exercise {
    let mut customer = || {
        let range = dice.shuffled(0..items);
        Customer { earlier: range[..basket].to_vec(), latest: range[basket] }
    };
    Exercise {
        newcomer: customer().earlier,
        customers: (0..customers).map(|_| customer()).collect(),
    }
}

/// One clear winner with a close runner-up, and a suggestion that only the winner leads to.
fn is_good(exercise: &Exercise) -> bool {
    let Some(best) = exercise.most_similar() else { return false };
    let (shared, size) = (exercise.shared(), exercise.newcomer.len());

    shared[best] == size - 1
        && shared.contains(&(size - 2))
        && exercise.customers.iter().map(|customer| customer.latest).all_unique()
        && !exercise.newcomer.contains(&exercise.customers[best].latest)
}
