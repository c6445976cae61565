//! The talking machine: a die and a ship's log make a language model, which sounds right and is not.

mod game;
mod log;
mod sheets;
mod views;

use minijinja::Value;
use serde_json::json;

use crate::class::shared::SEED;
use crate::files::{Problem, Result};
use crate::pack::{Composer, Lesson, Plan, Searched, searched_printables, short_lesson};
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
    printables: searched_printables!(
        "sentences",
        Game,
        |plan| Game::same_tables(plan, views::game),
        sheets::worksheets
    ),
    check: Game::check,
    facts,
    ..short_lesson::WITH_MONSTERS
}];

impl Searched for Game {
    const DEMO: fn(&Composer) -> Value = sheets::demo;
    const TASKS: fn(&Composer) -> Value = sheets::solutions;

    fn search(plan: &Plan) -> Result<Self> {
        views::check_words(&plan.own_wording())?;
        Self::find(&plan.bank, plan.get(&SEED), plan.is_senior())
            .ok_or_else(|| Problem::new("sentences-no-game"))
    }

    fn solution(&self, composer: &Composer) -> Value {
        views::game(composer, self)
    }
}

fn facts(plan: &Plan) -> serde_json::Value {
    let Ok(game) = Game::of(plan) else { return json!({}) };
    let wording = plan.own_wording();
    let mut facts = views::facts(&game.log, &wording);
    facts["exercises"] = sheets::facts(plan, &wording);
    facts
}
