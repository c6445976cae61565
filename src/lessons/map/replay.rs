//! A game step by step, as pictures for the projector.

use std::cell::Cell as Noted;

use itertools::Itertools;
use kurbo::{Rect, Vec2};
use serde_json::json;

use super::answers::Setup;
use super::edition::Team;
use super::in_words::{axis_names, place_text, stars_in_words};
use super::scene::{Moment, Scene};
use super::screen::Screen;
use super::settings::{K, RULE, STARS};
use super::throw;
use crate::art::star;
use crate::board::{Cell, Game, Star, letter};
use crate::class::axes::AXES;
use crate::figures::marks;
use crate::figures::pointers::ring;
use crate::files::{Entry, Problem, Result};
use crate::pack::replay::{GroupSetup, Piece, Replay, Stands, Step};
use crate::pack::{Composer, Plan};
use crate::press::{Page, Stroke, Style, palette};
use crate::wording::{Wording, say};

pub const REPLAY: Replay = Replay { setups, step };

const MAP_WIDTH: f64 = 160.0;

fn setups(plan: &Plan) -> Vec<GroupSetup> {
    let setup = |Team { group, edition }: Team| {
        let pair = edition.axes.unwrap_or_else(|| plan.bank.first_pair());

        let options = [
            (AXES.key, json!(plan.bank.pair_keys(pair))),
            (K.key, json!(edition.k)),
            (RULE.key, json!(edition.rule())),
        ];
        (group.number, options.map(|(key, value)| (key.to_owned(), value)).into_iter().collect())
    };
    Team::all(plan).into_iter().map(setup).collect()
}

/// The throw; Count, Loop and Move for each round; and the whole journey.
fn step(plan: &Plan, stands: &Stands, index: usize) -> Result<Step> {
    let (composer, setup) = (Composer::of(plan), Setup::asked_for(plan));
    let (start, moves) = read(plan, stands)?;
    let is_thrown = start.len() >= plan.get(&K);
    let board = plan.bank.board(setup.pair);
    let game = match is_thrown {
        true => board.play_with_moves(&start, plan.get(&RULE), &moves),
        false => Game { cards: board.cards().to_vec(), start, rounds: Vec::new(), settled: false },
    };
    let rounds = (0..game.rounds.len())
        .flat_map(|round| [Moment::Count(round), Moment::Loop(round), Moment::Move(round)]);
    let moments = [Moment::Throw]
        .into_iter()
        .chain(rounds)
        .chain(is_thrown.then_some(Moment::Journey))
        .collect_vec();
    let moment = moments[index.min(moments.len() - 1)];
    let (counted, stand) = match moment {
        Moment::Count(round) | Moment::Loop(round) => (Some(round), round),
        Moment::Move(round) => (Some(round), round + 1),
        Moment::Journey => (Some(game.rounds.len() - 1), game.rounds.len()),
        _ => (None, 0),
    };
    let piece = |(index, own): (usize, Star)| Piece {
        letter: letter(index),
        colour: star::colour(index),
        cell: own.cell(),
        place: place_text(&composer, own),
        count: counted.map(|round| game.rounds[round].cards_of(index).count()),
    };
    let (title, mut remark) = words(plan, &composer.wording, &game, moment);
    if let Moment::Move(round) = moment {
        let by_rule =
            board.play_with_moves(&game.start, plan.get(&RULE), &moves[..round.min(moves.len())]);
        remark = slips(&composer, &game.rounds[round].stars, &by_rule.rounds[round].stars)
            .unwrap_or(remark);
    }
    let (picture, cells) = picture(&Screen::new(plan, setup.pair, &game), &game, moment)?;
    let options = [(STARS.key, json!(game.start)), (K.key, json!(game.start.len()))];
    let options = options.map(|(key, value)| (key.to_owned(), value)).into_iter().collect();
    Ok(Step {
        steps: moments.len(),
        name: axis_names(&composer, setup.pair).join(" × "),
        title,
        remark,
        alt: stars_in_words(&composer, &game, stand),
        picture,
        cells,
        stars: game.stars_after(stand).into_iter().enumerate().map(piece).collect(),
        stand: (stand < game.rounds.len().max(1)).then_some(stand),
        options: is_thrown.then_some(options),
    })
}

/// The throw as far as it has come, and the stars' cells after each round.
fn read(plan: &Plan, stands: &Stands) -> Result<(Vec<Cell>, Vec<Vec<Cell>>)> {
    let typed =
        |stand: &Option<String>| Entry::typed(STARS.key, stand.as_deref().unwrap_or_default());
    let start = throw::so_far(&stands.first().map_or_else(|| typed(&None), typed), &plan.bank)?;
    let moved = |stand| match throw::cells(&typed(stand))? {
        cells if cells.is_empty() || cells.len() == start.len() => Ok(cells),
        _ => Err(Problem::new("replay-star-count").with("count", start.len())),
    };
    let moves = stands.iter().skip(1).map(moved).try_collect()?;
    Ok((start, moves))
}

/// The title and the remark.
fn words(plan: &Plan, wording: &Wording, game: &Game, moment: Moment) -> (String, String) {
    let titled = |round: usize, step: &str| {
        say!(wording, "replay-step", round = round + 1, step = wording.say(step))
    };
    match moment {
        _ if game.rounds.is_empty() => {
            let next = letter(game.start.len()).to_string();
            (wording.say("throw"), say!(wording, "replay-place", letter = next))
        }
        Moment::FirstStar | Moment::StarsMoved(_) | Moment::Throw => {
            (wording.say("throw"), wording.say("replay-throw"))
        }
        Moment::Count(0) => (titled(0, "step-count"), wording.say("replay-count")),
        Moment::Count(round) => {
            let cards = game.switchers(round).collect_vec();
            let told = say!(wording, "replay-switched", count = cards.len());
            let remark = match &cards[..] {
                [] => told,
                _ => format!("{}: {}.", told.trim_end_matches('.'), plan.bank.numbers(cards)),
            };
            (titled(round, "step-count"), remark)
        }
        Moment::Loop(round) => (titled(round, "step-loop"), wording.say("replay-loop")),
        Moment::Move(round) => (titled(round, "step-move"), wording.say("replay-move")),
        Moment::Journey | Moment::Ending => {
            let key = if game.settled { "run-settled" } else { "run-unsettled" };
            (wording.say("replay-ending"), say!(wording, key, count = game.rounds.len()))
        }
    }
}

/// Where the rule would have put the stars that the group put elsewhere.
fn slips(composer: &Composer, put: &[Star], by_rule: &[Star]) -> Option<String> {
    let strays = (0..put.len()).filter(|star| put[*star] != by_rule[*star]);
    let places = strays
        .map(|star| format!("{}\u{a0}{}", letter(star), place_text(composer, by_rule[star])))
        .collect_vec();
    (!places.is_empty())
        .then(|| say!(composer.wording, "replay-slip", places = composer.wording.list(&places)))
}

/// The picture, and where its cells lie.
fn picture(screen: &Screen, game: &Game, moment: Moment) -> Result<(Page, Rect)> {
    let cells = Noted::new(Rect::ZERO);
    let switchers = match moment {
        Moment::Count(round) => {
            game.switchers(round).map(|card| (game.cards[card], card)).into_group_map()
        }
        _ => Default::default(),
    };
    let map = screen.frame(MAP_WIDTH, |grid| {
        cells.set(grid.area());
        let mut scene = screen.scene(grid, moment, Scene::PROJECTED_STAR)?;
        for (cell, cards) in switchers.iter().sorted() {
            // The remark lists them all, so a pile needs only its first.
            let number =
                screen.cards.bank.numbers([cards[0]]) + if cards.len() > 1 { "+" } else { "" };
            let corner = grid.cell_area(*cell).origin() + Vec2::new(0.14, 0.14) * grid.cell;
            let (style, edge) = (Style::new(grid.cell * 0.75), Stroke::new(palette::INK, 0.6));
            scene += ring(grid, *cell) + marks::badge(&number, style, corner, edge)?;
        }
        Ok(scene)
    })?;
    Ok((Page::new(map.size, screen.cards.wording.language_tag(), map.drawing), cells.get()))
}
