//! The group game: six customers take the shop's suggestions, and the variety falls.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use crate::chance::Dice;

/// Things are numbered from 1.
pub const THINGS: usize = 12;
const CUSTOMERS: usize = 6;
const BASKET: usize = 3;
pub const ROUNDS: usize = 3;
/// Under the new rule, a roll of this or more brings in something that nobody has.
const SURPRISE: u8 = 4;

/// Each customer's things, the oldest first.
#[derive(Clone, Serialize)]
pub struct Baskets(pub Vec<Vec<usize>>);

#[derive(Clone, Serialize)]
pub struct Turn {
    /// Under the new rule.
    pub roll: Option<u8>,
    /// The index of the customer that the suggestion came from.
    pub alike: Option<usize>,
    pub thing: Option<usize>,
    pub after: Baskets,
}

/// Three rounds, and then one under the new rule.
pub struct Shop {
    pub start: Baskets,
    pub rounds: Vec<Vec<Turn>>,
}

impl Baskets {
    fn picked(dice: &mut Dice) -> Self {
        let basket = |_| dice.shuffled(1..=THINGS)[..BASKET].to_vec();
        Self((0..CUSTOMERS).map(basket).collect())
    }

    /// How many customers have each thing.
    pub fn tally(&self) -> Vec<usize> {
        (1..=THINGS).map(|thing| self.0.iter().filter(|own| own.contains(&thing)).count()).collect()
    }

    pub fn variety(&self) -> usize {
        self.0.iter().flatten().unique().count()
    }

    /// What each customer has in common with this one.
    pub fn shared(&self, customer: usize) -> Vec<usize> {
        let count =
            |other: &Vec<usize>| other.iter().filter(|own| self.0[customer].contains(own)).count();
        self.0.iter().map(count).collect()
    }

    /// The most alike of those who have something else, and the first of them in a tie.
    fn most_alike(&self, customer: usize) -> Option<usize> {
        let others =
            self.shared(customer).into_iter().enumerate().filter(|(_, same)| *same < BASKET);
        others.min_by_key(|(_, same)| Reverse(*same)).map(|(other, _)| other)
    }

    fn turn(&mut self, customer: usize, roll: Option<u8>) -> Turn {
        let unsold = self.tally().into_iter().position(|count| count == 0).map(|index| index + 1);
        let surprise = unsold.filter(|_| roll.is_some_and(|roll| roll >= SURPRISE));
        let alike = self.most_alike(customer).filter(|_| surprise.is_none());
        let newest =
            |other: usize| self.0[other].iter().rfind(|own| !self.0[customer].contains(own));
        let thing = surprise.or(alike.and_then(newest).copied());
        if let Some(thing) = thing {
            self.0[customer].remove(0);
            self.0[customer].push(thing);
        }
        Turn { roll, alike, thing, after: self.clone() }
    }
}

impl Shop {
    /// One whose variety falls in every round and rises under the new rule, and whose first turn is plain.
    pub fn seeded(seed: u64, number: u64) -> Self {
        let mut dice = Dice::for_game(seed, 0, number);
        loop {
            let shop = Self::played(Baskets::picked(&mut dice), &mut dice);
            if shop.makes_its_point() {
                return shop;
            }
        }
    }

    fn played(start: Baskets, dice: &mut Dice) -> Self {
        let mut baskets = start.clone();
        let round = |round: usize| {
            let turn = |customer| baskets.turn(customer, (round == ROUNDS).then(|| dice.roll(6)));
            (0..CUSTOMERS).map(turn).collect()
        };
        Self { rounds: (0..=ROUNDS).map(round).collect(), start }
    }

    fn makes_its_point(&self) -> bool {
        let variety = self.states().map(Baskets::variety).collect_vec();
        let firsts = self.start.shared(0).into_iter().skip(1).max_set();
        variety[..=ROUNDS].is_sorted_by(|before, after| before > after)
            && variety[0] >= variety[ROUNDS] * 2
            && variety[ROUNDS + 1] >= variety[ROUNDS] + 2
            && firsts == [BASKET - 1]
            && self.rounds.iter().flatten().all(|turn| turn.thing.is_some())
    }

    /// The baskets at the start, and after each round.
    pub fn states(&self) -> impl Iterator<Item = &Baskets> {
        let ends = self.rounds.iter().filter_map(|turns| Some(&turns.last()?.after));
        [&self.start].into_iter().chain(ends)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guide tells the teacher what to expect of pupils' own baskets.
    #[test]
    fn any_baskets_lose_variety_and_the_new_rule_mostly_brings_some_back() {
        let mut dice = Dice::new(1, 0);
        let variety = |_| {
            Shop::played(Baskets::picked(&mut dice), &mut dice)
                .states()
                .map(Baskets::variety)
                .collect_vec()
        };
        let games = (0..2000).map(variety).collect_vec();
        assert!(
            games.iter().all(|own| own[..=ROUNDS].is_sorted_by(|before, after| before >= after))
        );
        let count = |test: fn(&[usize]) -> bool| games.iter().filter(|own| test(own)).count();
        let (fell, rose) =
            (count(|own| own[ROUNDS] < own[0]), count(|own| own[ROUNDS + 1] > own[ROUNDS]));
        assert!(fell >= 1980 && rose >= 1500, "{fell} fell, {rose} rose");
    }
}
