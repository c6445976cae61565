//! The talking machine: a die and a ship's log make a language model, which sounds right and is not.

mod game;
mod log;
mod sheets;
mod views;

use minijinja::{Value, context};
use serde_json::json;

use crate::class::shared::{LANG, SEED};
use crate::files::{Problem, Result};
use crate::pack::Audience::{Debrief, Pupils, Teacher};
use crate::pack::{Composer, Lesson, Plan, Printable, Searched, Sheet, short_lesson};
use crate::press::Theme;
use game::Game;

pub static COMMANDS: &[Lesson] = &[Lesson {
    name: "sentences",
    about: "The language-model lesson: group sheets, worksheets, key, guide and slides",
    order: 60,
    title: "title-sentences-worksheets",
    theme: Theme::new(0x7a2f8f, 0xe8d2f0, 0xf6ecf9),
    emblem: "emblem-sentences",
    scene: "bridge",
    aims: &["chance", "society", "model"],
    printables: &[
        Printable::new("table", Pupils, tables).named("sentences-table"),
        Printable::new("worksheets", Pupils, sheets::worksheets).named("sentences-worksheets"),
        Printable::new("answers", Teacher, Game::key).named("sentences-answers"),
        Printable::guide(Game::guide).named("sentences-guide"),
        Printable::new("slides", Debrief, Game::slides).named("sentences-slides"),
    ],
    check: Game::check,
    facts,
    ..short_lesson::WITH_MONSTERS
}];

impl Searched for Game {
    const DEMO: fn(&Composer) -> Value = sheets::demo;
    const TASKS: fn(&Composer) -> Value = sheets::solutions;

    fn search(plan: &Plan) -> Result<Self> {
        views::check_words(&plan.wording(plan.get(&LANG)))?;
        Self::find(&plan.bank, plan.get(&SEED), plan.is_senior())
            .ok_or_else(|| Problem::new("sentences-no-game"))
    }

    fn solution(&self, composer: &Composer) -> Value {
        views::game(composer, self)
    }
}

fn tables(plan: &Plan) -> Result<Vec<Sheet>> {
    let (game, dealt) = (Game::of(plan)?, plan.groups.iter().map(|group| (group, ())).collect());
    short_lesson::tables(
        plan,
        dealt,
        |composer, ()| context! { game => views::game(composer, &game) },
    )
}

fn facts(plan: &Plan) -> serde_json::Value {
    let Ok(game) = Game::of(plan) else { return json!({}) };
    let wording = plan.wording(plan.get(&LANG));
    let mut facts = views::facts(&game.log, &wording);
    facts["exercises"] = sheets::facts(plan, &wording);
    facts
}
