//! The Monster Map: k-means with dice and string.

mod answers;
mod cards;
mod demo;
mod diagram;
mod edition;
mod gallery;
mod grids;
mod guide;
mod in_words;
mod ledger;
mod lesson;
mod loops;
mod maps;
mod replay;
mod rounds;
pub mod scene;
mod screen;
mod settings;
mod slides;
mod throw;
mod tiles;
mod totals;
mod walkthrough;
mod words;

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde_json::json;

use crate::class::axes::AXES;
use crate::class::shared::{BANK, LAMINATED, LARGE, ONLY, SET, SHEET, TAKE, VARIANTS};
use crate::figures::marks;
use crate::pack::Audience::{Debrief, Pupils, Teacher};
use crate::pack::{Lesson, Plan, Printable, class_list};
use crate::press::Figure;
use crate::wording::Wording;
use answers::Setup;
use edition::Team;
use settings::{ANSWERS, CARD_BACKS, CARDS, K, RULE, STARS};

pub static COMMANDS: &[Lesson] = &[
    Lesson {
        name: "pack",
        about: "The k-means lesson: cards, grids, round sheets, handout, guide and slides",
        order: 10,
        title: "lesson-pack",
        settings: &[
            &AXES.0,
            &K.0,
            &BANK.0,
            &SHEET.0,
            &TAKE.0,
            &ANSWERS.0,
            &CARD_BACKS.0,
            &SET.0,
            &CARDS.0,
        ],
        aims: &["chance", "centre", "species", "model", "society"],
        printables: &[
            Printable {
                renamed: |plan| plan.get(&CARDS).map(|_| "reprint"),
                is_reprinted: true,
                heeds: &[&SET.0, &CARDS.0, &CARD_BACKS.0, &LAMINATED.0],
                advice: Some("print-cards"),
                ..Printable::new("cards", Pupils, cards::make)
            },
            Printable {
                advice: Some("print-true-size"),
                heeds: &[&SET.0, &LAMINATED.0],
                ..Printable::new("grids", Pupils, grids::make)
            },
            Printable { heeds: &[&SET.0], ..Printable::new("rounds", Pupils, rounds::make) },
            Printable { heeds: &[&SET.0], ..Printable::new("words", Debrief, words::make) },
            Printable {
                heeds: &[&ANSWERS.0, &CARD_BACKS.0, &LAMINATED.0],
                ..Printable::guide(guide::make)
            },
            Printable::new("slides", Debrief, slides::make),
            Printable {
                on_request: Some(&ANSWERS.0),
                heeds: &[&SET.0, &ANSWERS.0],
                ..Printable::new("answers", Teacher, answers::for_the_class)
            },
        ],
        phases: lesson::phases,
        record: edition::record,
        variables,
        facts,
        warnings: |plan, wording| warnings(plan, &Setup::of_class(plan), wording),
        ..Lesson::PLAIN
    },
    Lesson {
        name: "answers",
        about: "An overlay of one possible run, from a seed or from a real throw",
        order: 11,
        is_for_class: false,
        title: "lesson-pack",
        settings: &[&AXES.0, &K.0, &LARGE.0, &STARS.0, &RULE.0, &BANK.0, &SHEET.0, &TAKE.0],
        printables: &[Printable::new("answers", Teacher, answers::as_asked)],
        settle: |options| {
            options.set(&VARIANTS, None);
            edition::settle_rule(options);
            // A pack's saved plan may pick kinds that are not made here.
            if !options.is_option(&ONLY) {
                options.set(&ONLY, None);
            }
            Ok(())
        },
        variables,
        facts: answers::facts,
        warnings: |plan, wording| warnings(plan, &[Setup::asked_for(plan)], wording),
        replay: Some(replay::REPLAY),
        ..Lesson::PLAIN
    },
];

fn variables(plan: &Plan) -> Value {
    let subject = plan.bank.subject();
    let star = |index: usize| {
        Value::from(Figure::square(move |at| marks::lettered_star(index, at.center(), at.width())))
    };
    let diagram = move |Serde(which): Serde<diagram::Diagram>, stars: usize| {
        Value::from(Figure::new(move |width| diagram::diagram(which, subject, stars, width)))
    };
    context! {
        draw_star => Value::from_function(star),
        draw_diagram => Value::from_function(diagram),
        draw_boxes => Value::from_function(ledger::boxes),
    }
}

/// Who gets what.
fn facts(plan: &Plan) -> serde_json::Value {
    let group = |Team { group, edition }: &Team| {
        let mut facts = class_list::facts(group);
        facts["axes"] = json!(edition.axes.map(|pair| plan.bank.pair_keys(pair)));
        facts["k"] = edition.k.into();
        facts
    };
    json!({ "groups": Team::all(plan).iter().map(group).collect_vec() })
}

/// The built-in monsters play well on every map.
fn warnings(plan: &Plan, setups: &[Setup], wording: &Wording) -> Vec<String> {
    let pairs = setups.iter().map(|setup| setup.pair).filter(|_| plan.options.has(&BANK));
    plan.bank.warnings(&pairs.sorted().dedup().collect_vec(), wording)
}
