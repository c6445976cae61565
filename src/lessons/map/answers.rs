//! One possible run: an overlay in register with the grid, and the game round by round.

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use rayon::prelude::*;
use serde_json::json;

use super::edition::{Edition, Team};
use super::in_words::{axis_names, place_text, stars_in_words};
use super::maps::{BigMap, portrait_scene, small_map};
use super::scene::Moment;
use super::settings::{K, RULE, STARS};
use super::tiles::tiles;
use crate::bank::Pair;
use crate::board::{Game, Round, Rule, Star, throw};
use crate::class::axes::axes;
use crate::class::shared::{LARGE, PAPER, SEED};
use crate::files::{Choice, Result, in_order};
use crate::pack::{Composer, Form, Plan, Sheet, check_page_count};
use crate::press::Drawing;
use crate::wording::phrase;

/// A map that someone in the class plays on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setup {
    pub pair: Pair,
    k: usize,
    large: bool,
    rule: Rule,
}

impl Setup {
    /// The one that the `answers` command is about.
    pub fn asked_for(plan: &Plan) -> Self {
        let pair = axes(&plan.options, &plan.bank).unwrap_or_else(|| plan.bank.first_pair());
        Self { pair, k: plan.get(&K), large: plan.get(&LARGE), rule: plan.get(&RULE) }
    }

    /// Each pair in use, and every pair where pupils choose.
    pub fn of_class(plan: &Plan) -> Vec<Self> {
        let teams = Team::all(plan).into_iter().filter(|team| plan.is_chosen(team.group));
        let setups = |Team { edition, .. }| {
            let (rule, Edition { axes, k, large, .. }) = (edition.rule(), edition);
            let pairs = axes.map_or_else(|| plan.bank.pairs(), |pair| vec![pair]);
            pairs.into_iter().map(move |pair| Self { pair, k, large, rule })
        };
        teams.flat_map(setups).unique().collect()
    }

    pub fn play(&self, plan: &Plan) -> Game {
        let real = plan.get(&STARS).filter(|stars| stars.len() == self.k);
        let start = real.unwrap_or_else(|| throw(plan.get(&SEED), 0, self.k));
        plan.bank.board(self.pair).play(&start, self.rule)
    }
}

pub fn as_asked(plan: &Plan) -> Result<Vec<Sheet>> {
    lay_out(&Composer::of(plan), &Setup::asked_for(plan)).map(Vec::from)
}

pub fn for_the_class(plan: &Plan) -> Result<Vec<Sheet>> {
    let setups = Setup::of_class(plan);
    // Each takes an overlay and a page of rounds at the least.
    let overlay_pages = |setup: &Setup| tiles(plan.get(&PAPER), setup.large).len();
    check_page_count(setups.iter().map(|setup| overlay_pages(setup) + 1).sum())?;
    Ok(in_order(setups.par_iter().map(|setup| lay_out(&Composer::of(plan), setup)))?.concat())
}

fn lay_out(composer: &Composer, setup: &Setup) -> Result<[Sheet; 2]> {
    let plan = composer.plan;
    let game = setup.play(plan);
    let other = plan.bank.board(setup.pair).other_ending(&game.start, setup.rule, plan.get(&SEED));
    let variables = |part: &str| {
        context! {
            part => part,
            axes => Serde(axis_names(composer, setup.pair)),
            rule => setup.rule.name(),
            k => setup.k,
            game => game_variables(composer, &game),
            other => other.as_ref().map(|other| game_variables(composer, other)),
        }
    };
    let overlay = BigMap {
        axes: Some(setup.pair),
        large: setup.large,
        alt: stars_in_words(composer, &game, game.rounds.len()),
        cells: &|grid| portrait_scene(&composer.cards(1.0), &game, Moment::Journey, grid),
        panel: &|part, area| composer.panel("map/answers", variables(part), area),
        spare: &|_| Ok(Drawing::new()),
        caption: &|area, style| {
            style.fitted(&phrase!(composer.wording, "title-answers"), 5.0, area)
        },
    };
    let rounds = || composer.sheet("map/answers", variables("rounds"), Form::teacher(plan));
    Ok([overlay.sheet(composer)?, rounds()?])
}

fn game_variables(composer: &Composer, game: &Game) -> Value {
    let stars = 0..game.start.len();
    let place = |star| place_text(composer, star);
    let places = |rounds| Value::from_iter(game.stars_after(rounds).into_iter().map(place));
    let round = |(index, round): (usize, &Round)| {
        context! {
            counts => stars.clone().map(|star| round.cards_of(star).count()).collect::<Value>(),
            switched => round.switched,
            places => places(index + 1),
            alt => stars_in_words(composer, game, index + 1),
            figure => small_map(game, Moment::Move(index)),
        }
    };
    let members = |star| composer.plan.bank.numbers(game.ending().cards_of(star));
    context! {
        start => places(0),
        start_alt => stars_in_words(composer, game, 0),
        start_figure => small_map(game, Moment::Throw),
        ending_figure => small_map(game, Moment::Ending),
        settled => game.settled,
        rounds => game.rounds.iter().enumerate().map(round).collect::<Value>(),
        members => stars.clone().map(members).collect::<Value>(),
    }
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    let setup = Setup::asked_for(plan);
    let game = setup.play(plan);
    let place = |star: &Star| match plan.get(&RULE) {
        Rule::Squares | Rule::Halfway => json!(star.cell()),
        Rule::Exact => json!(star.position()),
    };
    let round = |round: &Round| {
        let ids =
            |star| round.cards_of(star).map(|card| plan.bank.cards[card].id).collect::<Vec<_>>();
        json!({
            "groups": (0..setup.k).map(ids).collect::<Vec<_>>(),
            "switched": round.switched,
            "stars": round.stars.iter().map(place).collect::<Vec<_>>(),
        })
    };
    let rounds: Vec<_> = game.rounds.iter().map(round).collect();
    json!({
        "axes": plan.bank.pair_keys(setup.pair),
        "rule": plan.get(&RULE),
        "game": { "start": game.start, "settled": game.settled, "rounds": rounds },
    })
}
