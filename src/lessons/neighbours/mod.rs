//! Ask the neighbours: a game with the monsters, and an exercise with clothes for each pupil.

mod clothes;
mod deal;
mod exercise;
mod figures;
mod game;
mod views;

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde_json::json;

use crate::class::axes::AXES;
use crate::class::shared::{BANK, SHEET, TAKE, VARIANTS};
use crate::class::{Band, Group, Level};
use crate::files::Result;
use crate::lessons;
use crate::pack::Audience::{Debrief, Pupils, Teacher};
use crate::pack::{Composer, Lesson, Plan, Printable, Printout, Sheet, short_lesson};
use crate::press::Theme;
use game::{Game, KS};
use views::View;

pub static COMMANDS: &[Lesson] = &[Lesson {
    name: "neighbours",
    about: "The nearest-neighbour lesson: group sheets, worksheets, key, guide and slides",
    order: 20,
    title: "title-neighbours-worksheets",
    theme: Theme::new(0x1f5aa6, 0xcadcf4, 0xe8f0fb),
    emblem: "emblem-neighbours",
    scene: "lake",

    settings: &[&VARIANTS.0, &AXES.0, &BANK.0, &SHEET.0, &TAKE.0],
    aims: &["species", "model"],
    printables: &[
        Printable::new("worksheets", Pupils, clothes::worksheets).named("neighbours-worksheets"),
        Printable::new("answers", Teacher, key).named("neighbours-answers"),
        Printable::guide(guide).named("neighbours-guide"),
        Printable::new("slides", Debrief, slides).named("neighbours-slides"),
        Printable::new("table", Pupils, tables).named("neighbours-table"),
    ],
    // It has no `check`, since the worksheets can be made from cards that give no game.
    record: lessons::keep_grids,
    variables: |_| clothes::legend(),
    facts,
    ..short_lesson::WITH_MONSTERS
}];

/// How many of `KS` a group tries. A level changes that whatever the year.
fn k_count(group: &Group) -> usize {
    match (group.level, Band::of(&group.options)) {
        (Level::Support, _) | (Level::Standard, Band::Junior) => 2,
        _ => KS.len(),
    }
}

/// Those that any group tries.
fn class_ks(plan: &Plan) -> &'static [usize] {
    &KS[..plan.groups.iter().map(k_count).max().unwrap_or(2)]
}

fn tables(plan: &Plan) -> Result<Vec<Sheet>> {
    let games = plan.once(deal::games)?;
    let variant = |(group, pair)| {
        let game = games.iter().position(|game| game.pair == pair)?;
        Some((group, (game, k_count(group), Group::needs_support(group))))
    };
    let dealt = deal::pairs(plan).into_iter().filter_map(variant).collect();
    short_lesson::tables(plan, dealt, |composer, &(game, ks, shows_values)| {
        context! { ks => Serde(&KS[..ks]), game => View::new(composer, &games[game]).question(shows_values) }
    })
}

/// Each game's solution, with the groups that play it.
fn solutions(composer: &Composer, games: &[Game]) -> Value {
    let dealt = deal::pairs(composer.plan);
    let solved = |game: &Game| {
        let players = dealt.iter().filter(|(_, pair)| *pair == game.pair);
        let groups = players.filter_map(|(group, _)| group.number).join(", ");
        context! { groups, ..View::new(composer, game).solution() }
    };
    context! { games => games.iter().map(solved).collect::<Value>(), ks => Serde(class_ks(composer.plan)) }
}

fn key(plan: &Plan) -> Result<Vec<Sheet>> {
    let composer = Composer::of(plan);
    let variables =
        context! { ..solutions(&composer, &plan.once(deal::games)?), ..clothes::key(&composer) };
    short_lesson::key(plan, variables)
}

fn slides(plan: &Plan) -> Result<Vec<Sheet>> {
    let (composer, games) = (Composer::of(plan), plan.once(deal::games)?);
    let (demo, newcomer) = deal::demo(plan, &games);
    let demo = View::new(&composer, &demo).walk(&newcomer);
    let example = clothes::example(&composer, true);
    short_lesson::deck(plan, context! { demo, example, ..solutions(&composer, &games) })
}

fn guide(plan: &Plan, others: &[Printout]) -> Result<Vec<Sheet>> {
    short_lesson::guide(plan, others, solutions(&Composer::of(plan), &plan.once(deal::games)?))
}

fn facts(plan: &Plan) -> serde_json::Value {
    let games = plan.once(deal::games).unwrap_or_default();
    let game = |game: &Game| views::facts(game, &plan.bank, class_ks(plan).len());
    let mut facts = clothes::facts(plan);
    facts["games"] = json!(games.iter().map(game).collect_vec());
    facts
}
