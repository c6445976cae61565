//! You might also like: a game with a shop's suggestions, and an exercise with clothes for each pupil.

mod clothes;
mod exercise;
mod game;
mod views;

use minijinja::context;
use minijinja::value::Serde;

use crate::class::Level;
use crate::class::shared::{SEED, VARIANTS};
use crate::files::Result;
use crate::pack::Audience::{Debrief, Pupils, Teacher};
use crate::pack::{Composer, Lesson, Plan, Printable, Printout, Sheet, exercises, short_lesson};
use crate::press::Theme;
use game::Shop;

pub static COMMANDS: &[Lesson] = &[Lesson {
    name: "shop",
    about: "The web-shop lesson: group sheets, worksheets, key, guide and slides",
    order: 50,
    title: "title-shop-worksheets",
    theme: Theme::new(0xa32d5a, 0xf6d0de, 0xfcecf2),
    emblem: "emblem-shop",
    scene: "stall",
    settings: &[&VARIANTS.0],
    aims: &["chance", "society"],
    printables: &[
        Printable::new("worksheets", Pupils, clothes::worksheets).named("shop-worksheets"),
        Printable::new("answers", Teacher, key).named("shop-answers"),
        Printable::guide(guide).named("shop-guide"),
        Printable::new("slides", Debrief, slides).named("shop-slides"),
        Printable::new("table", Pupils, tables).named("shop-table"),
    ],
    phases: short_lesson::phases,
    settle: exercises::settle,
    variables: views::variables,
    facts,
    ..Lesson::PLAIN
}];

/// The one that the slides replay.
fn shown(plan: &Plan) -> Shop {
    Shop::seeded(plan.get(&SEED), 0)
}

/// The one that groups at the support level find on their sheets, and that the key solves.
fn printed(plan: &Plan) -> Shop {
    Shop::seeded(plan.get(&SEED), 1)
}

fn tables(plan: &Plan) -> Result<Vec<Sheet>> {
    let dealt = plan.groups.iter().map(|group| (group, group.level == Level::Support)).collect();
    short_lesson::tables(plan, dealt, |_, is_printed| {
        context! { start => Serde(is_printed.then(|| printed(plan).start)) }
    })
}

fn key(plan: &Plan) -> Result<Vec<Sheet>> {
    let variables =
        context! { shop => views::played(&printed(plan)), ..clothes::key(&Composer::of(plan)) };
    short_lesson::key(plan, variables)
}

fn slides(plan: &Plan) -> Result<Vec<Sheet>> {
    let example = clothes::example(plan);
    let are_printed = plan.groups.iter().all(|group| group.level == Level::Support);
    short_lesson::deck(plan, context! { shop => views::played(&shown(plan)), example, are_printed })
}

fn guide(plan: &Plan, others: &[Printout]) -> Result<Vec<Sheet>> {
    short_lesson::guide(plan, others, context! {})
}

fn facts(plan: &Plan) -> serde_json::Value {
    let mut facts = clothes::facts(plan);
    facts["games"] = [shown(plan), printed(plan)].iter().map(views::facts).collect();
    facts
}
