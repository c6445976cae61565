//! What lessons with an exercise for each pupil have in common.

use std::hash::Hash;

use itertools::Itertools;
use minijinja::value::merge_maps;
use minijinja::{Value, context};
use rayon::prelude::*;
use serde::Serialize;

use super::{Composer, Form, Plan, Seat, Sheet, for_pupils};
use crate::chance::{Dice, found};
use crate::class::Options;
use crate::class::shared::{MAX_GROUPS, VARIANTS};
use crate::files::{Result, in_order};

/// Without a number of variants, each of a class's pupils or groups gets one, as far as they go.
pub fn settle(options: &mut Options) -> Result<()> {
    if !options.has(&VARIANTS) {
        let count = options.pupil_count().or(options.group_count()).unwrap_or(1);
        options.set(&VARIANTS, Some(count.min(MAX_GROUPS as usize)));
    }
    Ok(())
}

pub fn count(plan: &Plan) -> usize {
    plan.get(&VARIANTS).unwrap_or(1)
}

/// A worked example, which is the same for every class. No plan can have its seed.
pub fn example<E: Clone + Eq + Hash>(attempt: impl Fn(&mut Dice) -> Option<E>) -> E {
    found(u64::MAX, 1, attempt).swap_remove(0)
}

/// Finds an exercise in the key by its number, and shows by its letters that it is the right key.
pub fn code(index: usize, exercise: &impl Serialize) -> String {
    format!("{}-{}", index + 1, crate::chance::code(serde_json::json!(exercise).to_string(), 3))
}

/// Who gets each exercise: the pupils in turn, or one copy master each.
fn dealt(plan: &Plan) -> Vec<(Seat<'_>, usize)> {
    let seats = Seat::all(plan).collect_vec();
    let sheets = if plan.is_masters() { count(plan) } else { seats.len() };
    seats.into_iter().cycle().zip((0..count(plan)).cycle()).take(sheets).collect()
}

/// The names of the pupils who have each exercise.
fn names(plan: &Plan) -> Vec<String> {
    let mut names = vec![Vec::new(); count(plan)];
    dealt(plan).iter().for_each(|(seat, index)| names[*index].extend(seat.pupil.name.as_deref()));
    names.iter().map(|names| names.join(", ")).collect()
}

/// For a key: each exercise as `solved` shows it, with its code and the names of those who have it.
pub fn solutions<E: Serialize>(
    composer: &Composer,
    all: &[E],
    solved: impl Fn(&Composer, &E) -> Value,
) -> Value {
    let one = |(index, (exercise, names))| context! { code => code(index, exercise), names, ..solved(composer, exercise) };
    all.iter().zip(names(composer.plan)).enumerate().map(one).collect()
}

/// For the JSON report: each exercise as `told`, with its code.
pub fn facts<E: Serialize>(all: &[E], told: impl Fn(&E) -> serde_json::Value) -> serde_json::Value {
    let one = |(index, exercise)| {
        let mut facts = told(exercise);
        facts["code"] = code(index, exercise).into();
        facts
    };
    all.iter().enumerate().map(one).collect()
}

/// The same as [`worksheets`], where the example is an exercise like the others.
pub fn sheets<E: Serialize + Sync>(
    plan: &Plan,
    template: &str,
    example: &E,
    all: &[E],
    view: impl Fn(&Composer, &E) -> Value + Sync,
) -> Result<Vec<Sheet>> {
    worksheets(
        plan,
        template,
        |composer| view(composer, example),
        |composer, index| {
            context! { code => code(index, &all[index]), ..view(composer, &all[index]) }
        },
    )
}

/// A sheet for each pupil. The template sets the `example` that all share on the front, and an
/// `exercise` on the back.
pub fn worksheets(
    plan: &Plan,
    template: &str,
    example: impl Fn(&Composer) -> Value + Sync,
    exercise: impl Fn(&Composer, usize) -> Value + Sync,
) -> Result<Vec<Sheet>> {
    let front = |composer: &Composer| context! { example => example(composer) };
    let back = |composer: &Composer, index| context! { exercise => exercise(composer, index) };
    booklets(plan, template, &[Side::Shared(&front), Side::Own(&back)])
}

/// The variables for one page: the same for every pupil, or by the index of her exercise.
pub enum Side<'a> {
    Shared(&'a (dyn Fn(&Composer) -> Value + Sync)),
    Own(&'a (dyn Fn(&Composer, usize) -> Value + Sync)),
}

impl Side<'_> {
    fn variables(&self, composer: &Composer, index: usize) -> Value {
        match self {
            Self::Shared(variables) => variables(composer),
            Self::Own(variables) => variables(composer, index),
        }
    }
}

/// These sides for each pupil. Where her sheets flow, the template is run once, with the variables
/// of them all.
pub fn booklets(plan: &Plan, template: &str, sides: &[Side]) -> Result<Vec<Sheet>> {
    let seats = dealt(plan);
    let first_own = sides.iter().position(|side| matches!(side, Side::Own(_)));
    let copies = |(place, side): (usize, &Side)| {
        let is_own = matches!(side, Side::Own(_));
        let variants = seats.iter().map(|&(seat, index)| (seat, if is_own { index } else { 0 }));
        for_pupils(plan, variants, |composer, &index| {
            let form = Form::own(plan, &composer.reader);
            if !composer.reader.flows() {
                let (variables, form) =
                    (side.variables(composer, index), Form { most_pages: 1, ..form });
                return Ok(vec![
                    composer.with_footers(composer.snug(template, variables, form, 1)?, form)?,
                ]);
            }
            let all = || merge_maps(sides.iter().map(|side| side.variables(composer, index)));
            (Some(place) == first_own)
                .then(|| composer.sheet(template, all(), form))
                .into_iter()
                .collect()
        })
    };
    let by_side = in_order(sides.par_iter().enumerate().map(copies))?;
    // Copy masters have each shared side once.
    let booklet = |at: usize| {
        let mut sheets = by_side.iter().flat_map(|copies| &copies[at % copies.len()]);
        let mut booklet = sheets.next()?.clone();
        booklet.pages.extend(sheets.flat_map(|sheet| sheet.pages.clone()));
        Some(booklet.two_sided())
    };
    Ok((0..by_side.iter().map(Vec::len).max().unwrap_or(0)).filter_map(booklet).collect())
}
