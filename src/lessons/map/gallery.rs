//! The maps that answer the gallery walk's question: same cards, so why do the maps differ?

use std::cmp::Reverse;

use minijinja::value::Serde;
use minijinja::{Value, context};

use super::edition::Team;
use super::maps::{axis_names, small_map, stars_in_words};
use super::scene::Moment;
use super::settings::K;
use crate::bank::Pair;
use crate::board::{Game, Rule, steps, throw};
use crate::class::shared::SEED;
use crate::pack::{Composer, Plan};

/// One game, and then one for each thing that can be changed about it.
pub struct Gallery(Vec<(&'static str, Pair, Game)>);

impl Gallery {
    pub fn of(plan: &Plan) -> Self {
        let (bank, seed, k) = (&plan.bank, plan.get(&SEED), plan.get(&K));
        // An ending with an empty star would distract from the point.
        let play = |pair: Pair, stars: usize| {
            let board = bank.board(pair);
            let mut throws = (0..50).map(|number| throw(seed, number, stars));
            let start = throws.find(|start| !board.outcome(start, Rule::Squares).has_empty_star);
            board.play(&start.unwrap_or_else(|| throw(seed, 0, stars)), Rule::Squares)
        };
        let in_use = Team::all(plan).into_iter().filter_map(|team| team.edition.axes);
        let pairs: Vec<Pair> = in_use.chain(bank.default_pairs()).chain(bank.pairs()).collect();
        let pair = pairs[0];
        let first = play(pair, k);
        let other_pair =
            pairs.into_iter().find(|other| other.iter().any(|feature| !pair.contains(feature)));
        let other_throw = bank.board(pair).other_ending(&first.start, Rule::Squares, seed);
        let mut games = vec![("first", pair, first)];
        games.extend(other_pair.map(|other| ("features", other, play(other, k))));
        games.extend(other_throw.map(|game| ("throw", pair, game)));
        games.push(("stars", pair, play(pair, if k == 2 { 3 } else { 2 })));
        Self(games)
    }

    pub fn variables(&self, composer: &Composer) -> Value {
        let parted = self.parted_cards().map(|card| (card, composer.plan.bank.cards[card].id));
        let describe = |(change, pair, game): &(&str, Pair, Game)| {
            context! {
                change => *change,
                axes => Serde(axis_names(composer, *pair)),
                k => game.start.len(),
                alt => stars_in_words(composer, game, game.rounds.len()),
                figure => small_map(game, Moment::Ending, &[]),
                marked => small_map(game, Moment::Ending, &parted),
                parted => Serde(parted.map(|(_, id)| id)),
            }
        };
        self.0.iter().map(describe).collect()
    }

    /// The two cards that are most torn apart between the first map and the second.
    fn parted_cards(&self) -> [usize; 2] {
        let [near, far] = [0, 1].map(|map| &self.0[map].2.cards);
        let pairs = (0..near.len()).flat_map(|later| (0..later).map(move |first| [first, later]));
        let parting =
            |&[a, b]: &[usize; 2]| (steps(near[a], near[b]).max(1), Reverse(steps(far[a], far[b])));
        pairs.min_by_key(parting).unwrap_or([0, 1])
    }
}
