//! What the lessons of 45 minutes have in common: a group sheet, a key, slides and a guide, each from the
//! template of that name in the lesson's folder.

use std::hash::Hash;

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Deserialize;

use super::slides::Minutes;
use super::{
    Composer, Form, Lesson, Phase, Plan, Printout, Seat, Sheet, aims, class_list, exercises,
    for_groups, rules_cards, slides,
};
use crate::class::shared::{BANK, LARGE, SHEET, TAKE, VARIANTS};
use crate::class::{Group, Level};
use crate::files::{Result, built_in};

/// For a lesson with the monster cards and an exercise for each pupil to fill in with `..`.
pub const WITH_MONSTERS: Lesson = Lesson {
    needs_monsters: true,
    settings: &[&VARIANTS.0, &BANK.0, &SHEET.0, &TAKE.0],
    settle: exercises::settle,
    phases,
    ..Lesson::PLAIN
};

const PHASES: [&str; 8] = ["open", "setup", "example", "play", "compare", "close", "own", "tidy"];

/// A lesson's `script.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    /// By phase: `all` of its minutes, and those in which every pupil is at `work`.
    minutes: Minutes,
    /// The same for years 8–10, where that differs.
    senior: Option<Minutes>,
}

fn minutes(plan: &Plan) -> Minutes {
    let Script { minutes, senior } = built_in::data(&own(plan, "script.toml"));
    senior.filter(|_| plan.is_senior()).unwrap_or(minutes)
}

pub fn phases(plan: &Plan) -> Vec<Phase> {
    let name = |part: &str| match part {
        "setup" | "play" | "compare" => format!("{}-{part}", plan.lesson.name),
        "own" => "your-turn".to_owned(),
        "tidy" => "phase-8".to_owned(),
        _ => format!("short-phase-{part}"),
    };
    slides::phases(&PHASES, name, &minutes(plan), "all")
}

/// The `variables`, with what the slides and the guide both need.
fn script(plan: &Plan, variables: Value) -> Value {
    context! {
        lesson => plan.lesson.name,
        phases => Serde(PHASES),
        phase_names => slides::phase_names(plan),
        minutes => Serde(minutes(plan)),
        aims => aims(plan),
        ..variables
    }
}

fn own(plan: &Plan, file: &str) -> String {
    format!("{}/{file}", plan.lesson.name)
}

/// What shapes a group's sheet in any lesson.
#[derive(PartialEq, Eq, Hash)]
struct Seating {
    large: bool,
    size: Option<usize>,
    names: usize,
    has_support: bool,
    is_challenge: bool,
}

/// A front and a back for each group's variant of the game, and its rules for each pupil who has
/// another home language.
pub fn tables<V: Eq + Hash + Sync>(
    plan: &Plan,
    dealt: Vec<(&Group, V)>,
    variables: impl Fn(&Composer, &V) -> Value + Sync,
) -> Result<Vec<Sheet>> {
    let template = own(plan, "table");
    let seating = |group: &Group| Seating {
        large: group.options.get(&LARGE),
        size: group.size,
        names: group.names().count(),
        has_support: group.needs_support(),
        is_challenge: group.level == Level::Challenge,
    };
    let variables = |composer: &Composer, (seating, variant): &(Seating, &V)| {
        let &Seating { size, names, has_support, is_challenge, .. } = seating;
        let shared = context! { size => size.unwrap_or(0), names, has_support, is_challenge };
        context! { ..shared, ..variables(composer, variant) }
    };
    let variants = dealt.iter().map(|(group, own)| (*group, (seating(group), own))).collect();
    let sheets = for_groups(plan, variants, |composer, own| {
        let (large, variables) = (own.0.large, variables(composer, own));
        let form = Form { names_group: true, ..Form::pupils_in(plan, large) };
        let side = |part: &str| {
            composer.snug(
                &template,
                context! { part, ..variables.clone() },
                form,
                if large { 2 } else { 1 },
            )
        };
        Ok(vec![composer.with_footers([side("front")?, side("back")?].concat(), form)?.two_sided()])
    })?;
    let seats = dealt.iter().flat_map(|(group, own)| {
        group.pupils.iter().map(move |pupil| (Seat { group, pupil }, (seating(group), own)))
    });
    let rules = rules_cards(plan, &template, seats, |composer, own| {
        context! { part => "rules", ..variables(composer, own) }
    })?;
    Ok([sheets, rules].concat())
}

pub fn key(plan: &Plan, variables: Value) -> Result<Vec<Sheet>> {
    let sheet = Composer::of(plan).sheet(&own(plan, "key"), variables, Form::teacher(plan))?;
    Ok(vec![sheet.two_sided()])
}

pub fn deck(plan: &Plan, variables: Value) -> Result<Vec<Sheet>> {
    let variables = script(plan, variables);
    Ok(vec![slides::deck(plan, &own(plan, "slides"), &PHASES, variables)?])
}

pub fn guide(plan: &Plan, others: &[Printout], variables: Value) -> Result<Vec<Sheet>> {
    let (composer, template, form) = (Composer::of(plan), own(plan, "guide"), Form::teacher(plan));
    let files = others.iter().map(|printout| printout.listing(&composer.wording)).collect_vec();
    let variables = context! {
        variants => exercises::count(plan),
        files => Serde(files),
        is_masters => plan.is_masters(),
        needs => class_list::needs(plan),
        pictures => slides::pictures(others),
        ..script(plan, variables)
    };
    let part = |part: &str| context! { part, ..variables.clone() };
    let mut bodies = composer.snug(&template, part("front"), form, 1)?;
    bodies.extend(composer.bodies(&template, part("rest"), Form { is_even: true, ..form })?);
    Ok(vec![composer.with_footers(bodies, form)?.two_sided()])
}
