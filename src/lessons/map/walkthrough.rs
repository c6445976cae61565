//! The slides' game click by click: each picture of the map, and the round sheet beside it.

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::demo::{Demo, Tie};
use super::ledger::{self, Written, pair_text};
use super::maps::stars_in_words;
use super::pointers::{counted_steps, lane, ring, ruler, span};
use super::scene::Moment;
use super::screen::Screen;
use crate::art::pictogram;
use crate::board::{Cell, Rule, letter};
use crate::figures::Grid;
use crate::files::Result;
use crate::pack::Composer;
use crate::press::{Drawing, Figure};

/// In cells, large enough for its letter to be read from the back of the room.
const STAR: f64 = 0.56;

struct Walk<'a> {
    screen: &'a Screen,
    demo: &'a Demo,
    composer: &'a Composer<'a>,
}

pub fn variables(screen: &Screen, demo: &Demo, composer: &Composer) -> Value {
    let (walk, game) = (Walk { screen, demo, composer }, &demo.game);
    let has_cards = |star: &usize| game.rounds[0].cards_of(*star).next().is_some();
    let distances = ledger::distances(game);
    context! {
        k => game.start.len(),
        throw => walk.throw(),
        count => walk.count(),
        tie => demo.tie().map(|tie| walk.tie(tie)),
        moves => (0..game.start.len()).filter(has_cards).take(2).map(|star| walk.star_moves(star)).collect::<Value>(),
        rounds => (0..game.rounds.len()).map(|round| walk.round(round)).collect::<Value>(),
        spokes => walk.plain(Moment::Count(game.rounds.len() - 1)),
        distances => distances.iter().map(u32::to_string).collect::<Value>(),
        total => distances.iter().sum::<u32>(),
    }
}

impl Walk<'_> {
    fn at(
        &self,
        moment: Moment,
        over: impl Fn(&Grid) -> Result<Drawing> + Send + Sync + 'static,
    ) -> Figure {
        self.screen.map(move |screen, grid| Ok(screen.scene(grid, moment, STAR)? + over(grid)?))
    }

    fn plain(&self, moment: Moment) -> Figure {
        self.at(moment, |_| Ok(Drawing::new()))
    }

    fn sheet(&self, written: Written) -> Figure {
        ledger::map(self.demo.game.cards.clone(), written)
    }

    fn throw(&self) -> Value {
        let start = &self.demo.game.start;
        let [x, y] = start[0];
        context! { cell => Serde([x, y]),
                    dice => [x, y].map(|pips| Figure::of(pictogram::die(pips))).into_iter().collect::<Value>(),
                    laid => self.screen.map(|screen, grid| screen.scene(grid, Moment::Throw, 0.0)),
                    across => self.screen.map(move |screen, grid| Ok(lane(grid, 0, x) + screen.scene(grid, Moment::Throw, 0.0)?)),
        up => self.at(Moment::FirstStar, move |grid| Ok(lane(grid, 0, x) + lane(grid, 1, y))),
                    all => self.plain(Moment::Throw),
                    places => start.iter().copied().map(pair_text).collect::<Value>(),
                    alt => stars_in_words(self.composer, &self.demo.game, 0),
                }
    }

    /// A card's ways to these stars.
    fn counted(&self, card: usize, stars: Vec<usize>) -> Figure {
        let (cell, start) = (self.demo.game.cards[card], self.demo.game.start.clone());
        self.at(Moment::Throw, move |grid| {
            let way = |all, star: &usize| Ok(all + counted_steps(grid, cell, start[*star], *star)?);
            stars.iter().try_fold(ring(grid, cell), way)
        })
    }

    fn owner(&self, card: usize) -> String {
        letter(self.demo.game.rounds[0].owners[card].into()).to_string()
    }

    fn count(&self) -> Value {
        let (game, card) = (&self.demo.game, self.demo.plain_card());
        context! {
            asked => self.counted(card, Vec::new()),
            answered => self.counted(card, (0..game.start.len()).collect()),
            star => self.owner(card),
            before => self.sheet(Written::of(game, 0, |_| false)),
            after => self.sheet(Written::of(game, 0, |cell| cell == game.cards[card])),
        }
    }

    fn tie(&self, Tie { card, stars }: Tie) -> Value {
        let game = &self.demo.game;
        let (cell, places) = (game.cards[card], stars.map(|star| game.start[star]));
        let done = [cell, game.cards[self.demo.plain_card()]];
        let gaps = |star: Cell| [0, 1].map(|axis| star[axis].abs_diff(cell[axis]));
        context! {
                    asked => self.counted(card, stars.into()),
                    measured => self.screen.map(move |screen, grid| {
        let rulers = places.into_iter().fold(ring(grid, cell), |all, star| all + ruler(grid, cell, star));
        Ok(rulers + screen.scene(grid, Moment::Throw, STAR)?)
        }),
                    stars => Serde(stars.map(|star| letter(star).to_string())),
                    gaps => Serde(places.map(gaps)),
                    star => self.owner(card),
                    after => self.sheet(Written::of(game, 0, |cell| done.contains(&cell))),
                }
    }

    /// How one star's middle is found in the first round, one axis at a time.
    fn star_moves(&self, star: usize) -> Value {
        let game = &self.demo.game;
        let (goal, halfways) = (game.rounds[0].stars[star].cell(), self.demo.halfways(star));
        let cells = game.rounds[0].cards_of(star).map(|card| game.cards[card]).collect_vec();
        let is_by_recipe = self.demo.rule == Rule::Halfway;
        let before = star.checked_sub(1).map_or(Moment::Loop(0), Moment::StarsMoved);
        let along = |axis: usize| {
            let (halfway, level) =
                (halfways[axis].filter(|_| is_by_recipe), f64::from(goal[1 - axis]));
            let map = self.at([before, Moment::StarsMoved(star)][axis], move |grid| {
                let mut drawing =
                    halfway.map(|own| span(grid, axis, own, level - 0.5)).unwrap_or_default();
                drawing += (0..=axis)
                    .map(|axis| lane(grid, axis, goal[axis]))
                    .fold(Drawing::new(), |all, own| all + own);
                Ok(drawing)
            });
            let values = cells.iter().map(|cell| u32::from(cell[axis])).sorted().collect_vec();
            let sum: u32 = values.iter().sum();
            let mean = format!("{:.2}", f64::from(sum) / values.len() as f64);
            let mean =
                self.composer.wording.number(mean.trim_end_matches('0').trim_end_matches('.'));
            context! { map, halfway => Serde(halfway), values => Serde(&values), sum, mean, cell => goal[axis] }
        };
        context! { asked => self.plain(before), star => letter(star).to_string(), axes => [0, 1].map(along).into_iter().collect::<Value>() }
    }

    fn round(&self, index: usize) -> Value {
        let game = &self.demo.game;
        let before = index.saturating_sub(1);
        let owners = game.rounds[before].owners.iter().zip(&game.rounds[index].owners);
        let switched = owners
            .positions(|(old, new)| old != new)
            .map(|card| game.cards[card])
            .unique()
            .collect_vec();
        let ringed =
            |round| Written { ringed: switched.clone(), ..Written::of(game, round, |_| true) };
        let cells = switched.clone();
        context! {
            counted => self.at(Moment::Count(index), move |grid| Ok(cells.iter().fold(Drawing::new(), |all, cell| all + ring(grid, *cell)))),
            looped => self.plain(Moment::Loop(index)),
            moved => self.plain(Moment::Move(index)),
            blank => self.sheet(Written::of(game, index, |_| false)),
            sheet => self.sheet(Written::of(game, index, |_| true)),
            compared => [before, index].map(|round| self.sheet(ringed(round))).into_iter().collect::<Value>(),
            alt => stars_in_words(self.composer, game, index + 1),
            ..ledger::entries(game, index)
        }
    }
}
