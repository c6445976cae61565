//! Yes or no: groups grow a decision tree from the cards, and test it on new monsters.

mod game;
mod overgrown;
mod sheets;
mod views;

use minijinja::Value;
use serde_json::json;

use crate::class::shared::SEED;
use crate::files::{Problem, Result};
use crate::pack::labelled_json::{examples_json, labels_json, tree_json};
use crate::pack::{Composer, Lesson, Plan, Searched, searched_printables, short_lesson};
use crate::press::Theme;
use game::Game;

pub static COMMANDS: &[Lesson] = &[Lesson {
    name: "tree",
    about: "The decision-tree lesson: group sheets, worksheets, key, guide and slides",
    order: 30,
    title: "title-tree-worksheets",
    theme: Theme::new(0x2f6b22, 0xd3e8c6, 0xedf6e6),
    emblem: "emblem-tree",
    scene: "decks",
    aims: &["chance", "species", "model"],
    printables: searched_printables!(
        "tree",
        Game,
        |plan| Game::same_tables(plan, views::question),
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
        Self::find(&plan.bank, plan.get(&SEED)).ok_or_else(|| Problem::new("tree-no-game"))
    }

    fn solution(&self, composer: &Composer) -> Value {
        views::solution(composer, self)
    }
}

fn facts(plan: &Plan) -> serde_json::Value {
    let Ok(Game { cards, tree, test, overgrown, .. }) = Game::of(plan) else { return json!({}) };
    let mut facts = json!({
        "labels": labels_json(&cards),
        "test": examples_json(&test, "truth"),
        "tree": tree_json(&tree),
        "exercises": sheets::facts(plan),
    });
    if plan.is_senior() {
        facts["wrong_labels"] = json!(overgrown.mislabelled.map(|card| card.id));
        facts["grown_tree"] = tree_json(&overgrown.tree);
    }
    facts
}
