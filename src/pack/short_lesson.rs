//! What the lessons of 45 minutes have in common: a group sheet, slides and a guide, each from the
//! template of that name in the lesson's folder.

use std::collections::BTreeMap;
use std::hash::Hash;

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Deserialize;

use super::{
    Aim, Composer, Form, Plan, Printout, Seat, Sheet, class_list, exercises, for_groups,
    for_pupils, slides,
};
use crate::class::shared::LARGE;
use crate::class::{Group, Level};
use crate::files::{Result, built_in};

const PHASES: [&str; 8] = ["open", "setup", "example", "play", "compare", "close", "own", "tidy"];

/// A lesson's `script.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    /// By phase: `all` of its minutes, and those in which every pupil is at `work`.
    minutes: BTreeMap<String, BTreeMap<String, u8>>,
    aim: Vec<Aim>,
}

/// The `variables`, with what the slides and the guide both need.
fn script(plan: &Plan, variables: Value) -> Value {
    let Script { minutes, aim } = built_in::data(&own(plan, "script.toml"));
    context! {
        lesson => plan.lesson.name,
        phases => Serde(PHASES),
        minutes => Serde(minutes),
        aims => Aim::keys(&aim, plan),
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

/// A front and a back for each group's variant of the game, and the rules for each pupil who has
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
    let variants = dealt.into_iter().map(|(group, own)| (group, (seating(group), own))).collect();
    let sheets = for_groups(plan, variants, |composer, (seating, variant)| {
        let &Seating { large, size, names, has_support, is_challenge } = seating;
        let shared = context! { size => size.unwrap_or(0), names, has_support, is_challenge };
        let variables = context! { ..shared, ..variables(composer, variant) };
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
    let seats = Seat::all(plan).filter(|seat| seat.reader().home.is_some());
    let rules = for_pupils(plan, seats.map(|seat| (seat, ())), |composer, ()| {
        let form = Form::own(plan, &composer.reader);
        Ok(vec![composer.sheet(&template, context! { part => "rules" }, form)?.two_sided()])
    })?;
    Ok([sheets, rules.concat()].concat())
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
