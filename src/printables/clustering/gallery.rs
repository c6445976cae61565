//! The maps that answer the gallery walk's question: same cards, so why do the maps differ?

use minijinja::value::Serde;
use minijinja::{Value, context};

use super::maps::{axis_names, small_map, stars_in_words};
use crate::bank::Pair;
use crate::figures::Moment;
use crate::learning::kmeans::{Game, Rule, throw};
use crate::plan::Plan;
use crate::printables::press::Press;
use crate::problem::Result;
use crate::typeset::Frame;

/// One game, and then one for each thing that can be changed about it.
pub struct Gallery(Vec<(&'static str, Pair, Game)>);

impl Gallery {
    pub fn of(plan: &Plan) -> Self {
        let (bank, seed, k) = (&plan.bank, plan.options.seed, plan.options.k);
        // An ending with an empty star would distract from the point.
        let play = |pair: Pair, stars: usize| {
            let board = bank.board(pair);
            let mut throws = (0..50).map(|number| throw(seed, number, stars));
            let start = throws.find(|start| !board.outcome(start, Rule::Squares).has_empty_star);
            board.play(&start.unwrap_or_else(|| throw(seed, 0, stars)), Rule::Squares)
        };
        let in_use = plan.groups.iter().filter_map(|group| group.edition.axes);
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

    pub fn variables(&self, press: &Press) -> Value {
        let describe = |(change, pair, game): &(&str, Pair, Game)| {
            context! {
                change => *change,
                axes => Serde(axis_names(press, *pair)),
                k => game.start.len(),
                alt => stars_in_words(press, game, game.rounds.len()),
            }
        };
        self.0.iter().map(describe).collect()
    }

    pub fn figure(&self, index: usize, width: f64) -> Result<Frame> {
        small_map(&self.0[index].2, Moment::Ending, width)
    }
}
