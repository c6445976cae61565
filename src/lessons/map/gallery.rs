//! The maps that answer the gallery walk's question: same cards, so why do the maps differ?

use std::cmp::Reverse;

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::edition::Team;
use super::in_words::{axis_names, stars_in_words};
use super::lesson;
use super::maps::small_map;
use super::scene::Moment;
use super::screen::Screen;
use super::settings::K;
use crate::bank::Pair;
use crate::board::{Board, Game, Rule, steps, throw};

use crate::class::shared::SEED;
use crate::figures::marks;
use crate::figures::pointers::ring;
use crate::pack::{Composer, Plan};
use crate::press::{Stroke, Style, palette};

/// One game, and then one for each thing that can be changed about it.
pub struct Gallery(Vec<(&'static str, Pair, Game)>);

impl Gallery {
    pub fn of(plan: &Plan) -> Self {
        let (bank, seed, k) = (&plan.bank, plan.get(&SEED), plan.get(&K));
        let teams = Team::all(plan);
        let rule = lesson::rule(&teams);
        // An ending with an empty star would distract from the point.
        let play = |pair: Pair, stars: usize| {
            let board = bank.board(pair);
            let mut throws = (0..50).map(|number| throw(seed, number, stars));
            let start = throws.find(|start| !board.outcome(start, rule).has_empty_star);
            board.play(&start.unwrap_or_else(|| throw(seed, 0, stars)), rule)
        };
        let in_use = teams.iter().filter_map(|team| team.edition.axes);
        let pairs: Vec<Pair> = in_use.chain(bank.default_pairs()).chain(bank.pairs()).collect();
        let pair = pairs[0];
        let first = play(pair, k);
        let other_pair =
            pairs.into_iter().find(|other| other.iter().any(|feature| !pair.contains(feature)));
        let other_throw = most_unlike(&bank.board(pair), &first, rule, seed);
        let mut games = vec![("first", pair, first)];
        games.extend(other_pair.map(|other| ("features", other, play(other, k))));
        games.extend(other_throw.map(|game| ("throw", pair, game)));
        games.push(("stars", pair, play(pair, if k == 2 { 3 } else { 2 })));
        Self(games)
    }

    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.0.iter().map(|(_, pair, _)| *pair)
    }

    pub fn variables(&self, composer: &Composer) -> Value {
        let parted = self.parted_cards().into_iter().flatten();
        let parted = parted.map(|card| (card, composer.plan.bank.cards[card].id)).collect_vec();
        let describe = |(change, pair, game): &(&str, Pair, Game)| {
            let screen = Screen::new(composer.plan, *pair, game);
            let large = |marked: usize| {
                let cells = parted.iter().map(|(card, id)| (game.cards[*card], *id)).collect_vec();
                screen.map(move |screen, grid| {
                    let sides = [
                        -1.0,
                        if cells.iter().map(|(cell, _)| cell).all_equal() { 1.0 } else { -1.0 },
                    ];
                    let mut map = screen.scene(grid, Moment::Ending, 0.56)?;
                    for ((cell, id), side) in cells.iter().copied().zip(sides).take(marked) {
                        let centre = grid.centre(cell) + (side * grid.cell * 0.5, -grid.cell * 0.5);
                        map += ring(grid, cell);
                        map += marks::badge(
                            &id.to_string(),
                            Style::new(grid.cell * 0.8),
                            centre,
                            Stroke::new(palette::WARM, 0.9),
                        )?;
                    }
                    Ok(map)
                })
            };
            context! {
                change => *change,
                axes => Serde(axis_names(composer, *pair)),
                k => game.start.len(),
                alt => stars_in_words(composer, game, game.rounds.len()),
                figure => small_map(game, Moment::Ending),
                large => large(0),
                marked => large(2),
                parted => parted.iter().map(|(_, id)| *id).collect::<Value>(),
            }
        };
        self.0.iter().map(describe).collect()
    }

    /// Two neighbours on the first map that the second plainly parts. Features that go together may have none.
    fn parted_cards(&self) -> Option<[usize; 2]> {
        let [near, far] = [0, 1].map(|map| &self.0[map].2.cards);
        let pairs = (0..near.len()).flat_map(|later| (0..later).map(move |first| [first, later]));
        let parting =
            |&[a, b]: &[usize; 2]| (steps(near[a], near[b]).max(1), Reverse(steps(far[a], far[b])));
        pairs.min_by_key(parting).filter(|pair| matches!(parting(pair), (1, Reverse(3..))))
    }
}

/// Of some other throws' games that use every star, the one that parts the most cards from each other.
fn most_unlike(board: &Board, first: &Game, rule: Rule, seed: u64) -> Option<Game> {
    let games = (1..=60).map(|number| board.play(&throw(seed, number, first.start.len()), rule));
    let unlikeness = |game: &Game| {
        let [old, new] = [first, game].map(|game| &game.ending().owners);
        let shared = old.iter().zip(new).counts();
        let most_of = |star: u8| {
            shared.iter().filter(|(key, _)| *key.0 == star).map(|(_, count)| *count).max()
        };
        let kept: usize = (0..first.start.len() as u8).filter_map(most_of).sum();
        (new.iter().unique().count(), old.len() - kept)
    };
    games.filter(|game| unlikeness(game).1 > 0).max_by_key(unlikeness)
}
