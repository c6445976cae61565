//! The skewed expedition: each group learns a rule from ten cards, and all the rules are wrong.

mod game;
mod sheets;
mod views;

use minijinja::{Value, context};
use serde_json::json;

use crate::class::shared::SEED;
use crate::class::{Group, Level};
use crate::files::{Problem, Result};
use crate::pack::labelled_json::{labels_json, question_json, tree_json};
use crate::pack::{Composer, Lesson, Plan, Searched, Sheet, searched_printables, short_lesson};
use crate::press::Theme;
use crate::questions::Example;
use game::Game;

pub static COMMANDS: &[Lesson] = &[Lesson {
    name: "bias",
    about: "The lesson on skewed data: group sheets, worksheets, key, guide and slides",
    order: 40,
    title: "title-bias-worksheets",
    theme: Theme::new(0x9a4a00, 0xfadcb8, 0xfdf0e0),
    emblem: "emblem-bias",
    scene: "parties",
    aims: &["centre", "society", "model"],
    printables: searched_printables!("bias", Game, tables, sheets::worksheets),
    check: Game::check,
    facts,
    ..short_lesson::WITH_MONSTERS
}];

impl Searched for Game {
    const DEMO: fn(&Composer) -> Value = sheets::demo;
    const TASKS: fn(&Composer) -> Value = sheets::solutions;

    fn search(plan: &Plan) -> Result<Self> {
        Self::find(&plan.bank, plan.get(&SEED)).ok_or_else(|| Problem::new("bias-no-game"))
    }

    fn solution(&self, composer: &Composer) -> Value {
        views::solution(composer, self)
    }
}

fn tables(plan: &Plan) -> Result<Vec<Sheet>> {
    let game = Game::of(plan)?;
    let dealt = views::dealt(plan, &game)
        .map(|(group, party)| (group, (party, group.level == Level::Support)));
    short_lesson::tables(plan, dealt.collect(), |composer, &(party, is_shown_ten)| {
        context! { is_shown_ten, party => views::party(composer, &game, party), game => views::game(composer, &game) }
    })
}

fn facts(plan: &Plan) -> serde_json::Value {
    let Ok(game) = Game::of(plan) else { return json!({}) };
    let numbers = |cards: &[Example]| Vec::from_iter(cards.iter().map(|card| card.id));
    let sample = |(group, party): (&Group, usize)| {
        let (own, group) = (&game.parties[party], group.number.unwrap_or(party + 1));
        let candidates = Vec::from_iter(own.candidates.iter().copied().map(question_json));
        json!({ "group": group, "cards": numbers(&own.ten), "tree": tree_json(&own.rule.into()), "kept": numbers(&own.kept), "candidates": candidates })
    };
    json!({
        "labels": labels_json(&game.cards),
        "samples": Vec::from_iter(views::dealt(plan, &game).map(sample)),
        "better": { "cards": numbers(&game.better), "tree": tree_json(&game.best.into()) },
        "exercises": sheets::facts(plan),
    })
}
