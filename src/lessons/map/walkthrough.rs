//! The slides' game click by click: each picture of the map, and the round sheet beside it.

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::demo::{Demo, Tie};
use super::in_words::stars_in_words;
use super::ledger::{self, Written, pair_text};
use super::scene::{Moment, Scene};
use super::screen::Screen;
use crate::art::pictogram;
use crate::board::{Cell, Rule, letter};
use crate::figures::Grid;
use crate::figures::pointers::{counted_steps, lane, ring, ruler, span};
use crate::files::Result;
use crate::pack::Composer;
use crate::press::{Drawing, Figure};

const STAR: f64 = Scene::PROJECTED_STAR;

struct Walk<'a> {
    screen: &'a Screen,
    demo: &'a Demo,
    composer: &'a Composer<'a>,
    /// As the pupils' own round sheets have, when their axes are printed.
    has_dots: bool,
}

pub fn variables(screen: &Screen, demo: &Demo, composer: &Composer, has_dots: bool) -> Value {
    let (walk, game) = (Walk { screen, demo, composer, has_dots }, &demo.game);
    let movers = (0..game.start.len()).filter(|star| game.rounds[0].cards_of(*star).count() > 0);
    let distances = ledger::distances(game);
    context! {
        k => game.start.len(),
        throw => walk.throw(),
        count => walk.count(),
        tie => demo.tie().map(|tie| walk.tie(tie)),
        moves => movers.take(2).map(|star| walk.star_moves(star)).collect::<Value>(),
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
        self.about((0..self.demo.game.cards.len()).collect(), moment, over)
    }

    /// With only these cards drawn in full.
    fn about(
        &self,
        cards: Vec<usize>,
        moment: Moment,
        over: impl Fn(&Grid) -> Result<Drawing> + Send + Sync + 'static,
    ) -> Figure {
        self.screen.map(move |screen, grid| {
            Ok(screen.scene_of(grid, moment, STAR, |card| cards.contains(&card))? + over(grid)?)
        })
    }

    fn plain(&self, moment: Moment) -> Figure {
        self.at(moment, |_| Ok(Drawing::new()))
    }

    fn sheet(&self, written: Written) -> Figure {
        ledger::map(if self.has_dots { self.demo.game.cards.clone() } else { Vec::new() }, written)
    }

    fn throw(&self) -> Value {
        let start = &self.demo.game.start;
        let [x, y] = start[0];
        let across = self.screen.map(move |screen, grid| {
            Ok(lane(grid, 0, x) + screen.scene(grid, Moment::Throw, 0.0)?)
        });
        context! {
            cell => Serde([x, y]),
            dice => [x, y].map(|pips| Figure::of(pictogram::die(pips))).into_iter().collect::<Value>(),
            across,
            up => self.at(Moment::FirstStar, move |grid| Ok(lane(grid, 0, x) + lane(grid, 1, y))),
            all => self.plain(Moment::Throw),
            places => start.iter().copied().map(pair_text).collect::<Value>(),
            alt => stars_in_words(self.composer, &self.demo.game, 0),
        }
    }

    /// A card's ways to these stars.
    fn counted(&self, card: usize, stars: Vec<usize>) -> Figure {
        let (cell, start) = (self.demo.game.cards[card], self.demo.game.start.clone());
        let shown =
            if stars.is_empty() { (0..self.demo.game.cards.len()).collect() } else { vec![card] };
        self.about(shown, Moment::Throw, move |grid| {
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
        let measured = self.screen.map(move |screen, grid| {
            let rulers = places
                .into_iter()
                .fold(ring(grid, cell), |all, star| all + ruler(grid, cell, star));
            Ok(rulers + screen.scene_of(grid, Moment::Throw, STAR, |own| own == card)?)
        });
        context! {
            asked => self.counted(card, stars.into()),
            measured,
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
        let cards = game.rounds[0].cards_of(star).collect_vec();
        let is_by_recipe = self.demo.rule == Rule::Halfway;
        let before = star.checked_sub(1).map_or(Moment::Loop(0), Moment::StarsMoved);
        let along = |axis: usize| {
            let (halfway, level) =
                (halfways[axis].filter(|_| is_by_recipe), f64::from(goal[1 - axis]));
            let moment = [before, Moment::StarsMoved(star)][axis];
            let map = self.about(cards.clone(), moment, move |grid| {
                let arrows = halfway.map(|own| span(grid, axis, own, level - 0.5));
                Ok(arrows.unwrap_or_default() + lane(grid, axis, goal[axis]))
            });
            let values =
                cards.iter().map(|card| u32::from(game.cards[*card][axis])).sorted().collect_vec();
            let sum: u32 = values.iter().sum();
            // A half is rounded up, as at school.
            let mean = (f64::from(sum * 100) / values.len() as f64).round() / 100.0;
            let mean = self.composer.wording.number(&mean.to_string());
            let (halfway, values) = (Serde(halfway), Serde(&values));
            context! { map, halfway, values, sum, mean, cell => goal[axis] }
        };
        context! {
            asked => self.about(cards.clone(), before, |_| Ok(Drawing::new())),
            star => letter(star).to_string(),
            axes => Value::from_iter([0, 1].map(along)),
        }
    }

    fn round(&self, index: usize) -> Value {
        let game = &self.demo.game;
        let before = index.saturating_sub(1);
        let switched = game.switchers(index).map(|card| game.cards[card]).unique().collect_vec();
        let ringed =
            |round| Written { ringed: switched.clone(), ..Written::of(game, round, |_| true) };
        let cells = switched.clone();
        let rings = move |grid: &Grid| {
            Ok(cells.iter().fold(Drawing::new(), |all, cell| all + ring(grid, *cell)))
        };
        context! {
            counted => self.at(Moment::Count(index), rings),
            looped => self.plain(Moment::Loop(index)),
            moved => self.plain(Moment::Move(index)),
            blank => self.sheet(Written::of(game, index, |_| false)),
            sheet => self.sheet(Written::of(game, index, |_| true)),
            compared => Value::from_iter([before, index].map(|round| self.sheet(ringed(round)))),
            alt => stars_in_words(self.composer, game, index + 1),
            ..ledger::entries(game, index)
        }
    }
}
