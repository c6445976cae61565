//! One possible run: an overlay in register with the grid, and the game round by round.

use minijinja::value::Serde;
use minijinja::{Value, context};
use rayon::prelude::*;
use serde_json::json;

use super::maps::{BigMap, axis_names, place_text, portrait_scene, small_map, stars_in_words};
use crate::bank::Pair;
use crate::board::kmeans::{Game, Round, Rule, Star, throw};
use crate::figures::Moment;
use crate::figures::tiles::tiles;
use crate::files::choice::Choice;
use crate::files::problem::Result;
use crate::plan::{Lesson, Plan};
use crate::press::page::Drawing;
use crate::press::typeset::text;
use crate::printables::form::Form;
use crate::printables::press::Press;
use crate::printables::printout::{Printout, Sheet, check_page_count};

/// A map that someone in the class plays on.
#[derive(Clone, Copy, PartialEq)]
pub struct Setup {
    pub pair: Pair,
    k: usize,
    large: bool,
}

impl Setup {
    /// The one that the `answers` command is about.
    pub fn asked_for(plan: &Plan) -> Self {
        let options = &plan.options;
        let pair =
            options.axes.as_ref().map_or_else(|| plan.bank.default_pairs()[0], |axes| axes.pair);
        Self { pair, k: options.k, large: options.large }
    }

    /// Each pair in use, and every pair where pupils choose.
    fn all(plan: &Plan) -> Vec<Self> {
        if plan.lesson == Lesson::Overlay {
            return vec![Self::asked_for(plan)];
        }
        let mut setups = Vec::new();
        for edition in plan.chosen_groups().map(|group| &group.edition) {
            for pair in edition.axes.map_or_else(|| plan.bank.pairs(), |pair| vec![pair]) {
                let setup = Self { pair, k: edition.k, large: edition.large };
                if !setups.contains(&setup) {
                    setups.push(setup);
                }
            }
        }
        setups
    }

    pub fn play(&self, plan: &Plan) -> Game {
        let real = plan.options.stars.clone().filter(|stars| stars.len() == self.k);
        let start = real.unwrap_or_else(|| throw(plan.options.seed, 0, self.k));
        plan.bank.board(self.pair).play(&start, plan.options.rule)
    }
}

pub fn make(plan: &Plan, _: &[Printout]) -> Result<Vec<Sheet>> {
    let setups = Setup::all(plan);
    // Each takes an overlay and a page of rounds at the least.
    let overlay_pages = |setup: &Setup| tiles(plan.options.paper, setup.large).len();
    check_page_count(setups.iter().map(|setup| overlay_pages(setup) + 1).sum())?;
    let runs: Vec<Result<[Sheet; 2]>> =
        setups.par_iter().map(|setup| lay_out(&Press::of(plan), setup)).collect();
    Ok(runs.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

fn lay_out(press: &Press, setup: &Setup) -> Result<[Sheet; 2]> {
    let plan = press.plan;
    let game = setup.play(plan);
    let other =
        plan.bank.board(setup.pair).other_ending(&game.start, plan.options.rule, plan.options.seed);
    let variables = |part: &str| {
        context! {
            part => part,
            axes => Serde(axis_names(press, setup.pair)),
            rule => plan.options.rule.name(),
            k => setup.k,
            game => game_variables(press, &game),
            other => other.as_ref().map(|other| game_variables(press, other)),
        }
    };
    let overlay = BigMap {
        axes: Some(setup.pair),
        large: setup.large,
        alt: stars_in_words(press, &game, game.rounds.len()),
        cells: &|grid| portrait_scene(press, &game, Moment::Journey, grid),
        panel: &|part, area| press.panel("answers", variables(part), area),
        spare: &|_| Ok(Drawing::new()),
        caption: &|area, style| {
            text::fitted(&press.wording.phrase("title-answers", &[]), style, 5.0, area)
        },
    };
    Ok([overlay.sheet(press)?, press.sheet("answers", variables("rounds"), Form::teacher(plan))?])
}

fn game_variables(press: &Press, game: &Game) -> Value {
    let stars = 0..game.start.len();
    let places = |rounds| {
        game.stars_after(rounds).into_iter().map(|star| place_text(press, star)).collect::<Value>()
    };
    let round = |(index, round): (usize, &Round)| {
        context! {
            counts => stars.clone().map(|star| round.cards_of(star).count()).collect::<Value>(),
            switched => round.switched,
            places => places(index + 1),
            alt => stars_in_words(press, game, index + 1),
            figure => small_map(game, Moment::Move(index), &[]),
        }
    };
    let members = |star| {
        let ids =
            game.ending().cards_of(star).map(|card| press.plan.bank.cards[card].id.to_string());
        ids.collect::<Vec<_>>().join(", ")
    };
    context! {
        start => places(0),
        start_alt => stars_in_words(press, game, 0),
        start_figure => small_map(game, Moment::Throw, &[]),
        ending_figure => small_map(game, Moment::Ending, &[]),
        settled => game.settled,
        rounds => game.rounds.iter().enumerate().map(round).collect::<Value>(),
        members => stars.clone().map(members).collect::<Value>(),
    }
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    let setup = Setup::asked_for(plan);
    let game = setup.play(plan);
    let place = |star: &Star| match plan.options.rule {
        Rule::Squares => json!(star.cell()),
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
        "rule": plan.options.rule,
        "game": { "start": game.start, "settled": game.settled, "rounds": rounds },
    })
}
