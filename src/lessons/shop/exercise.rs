//! The shop: suggest what the most similar customer bought last.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::chance::Dice;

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
        let shared = self.shared();
        let most = shared.iter().max()?;
        let mut best = (0..shared.len()).filter(|&index| shared[index] == *most);
        best.next().filter(|_| best.next().is_none())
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

/// `count` different exercises. Asking for more leaves the first ones as they are.
pub fn exercises(difficulty: Difficulty, seed: u64, count: usize) -> Vec<Exercise> {
    let mut seen = HashSet::new();
    let exercise = |number: usize| {
        let mut dice = Dice::new(seed, number as u64);
        loop {
            let candidate = shop(difficulty, &mut dice);
            if is_good(&candidate) && seen.insert(candidate.clone()) {
                return candidate;
            }
        }
    };
    (0..count).map(exercise).collect()
}

fn shop(Difficulty { items, customers, basket }: Difficulty, dice: &mut Dice) -> Exercise {
    let mut customer = || {
        let mut range: Vec<usize> = (0..items).collect();
        dice.shuffle(&mut range);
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
    let latest: HashSet<usize> =
        exercise.customers.iter().map(|customer| customer.latest).collect();
    shared[best] == size - 1
        && shared.contains(&(size - 2))
        && latest.len() == exercise.customers.len()
        && !exercise.newcomer.contains(&exercise.customers[best].latest)
}
