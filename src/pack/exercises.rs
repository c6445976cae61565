//! What lessons with an exercise for each pupil have in common.

use minijinja::value::Serde;
use minijinja::{Value, context};
use rayon::prelude::*;
use serde::Serialize;

use super::{Composer, Form, Plan, Printout, Sheet};
use crate::class::Options;
use crate::class::shared::{MAX_GROUPS, PUPILS, VARIANTS};
use crate::files::{Result, in_order};
use crate::press::Drawing;

/// Without a number of variants, each of a plan's pupils or groups gets one.
pub fn settle(options: &mut Options) -> Result<()> {
    if !options.has(&VARIANTS) {
        let pupils = options.entry(&PUPILS).map(|entry| entry.whole(1..=MAX_GROUPS as usize));
        options.set(&VARIANTS, pupils.transpose()?.or(options.group_count()).or(Some(1)));
    }
    Ok(())
}

pub fn count(plan: &Plan) -> usize {
    plan.get(&VARIANTS).unwrap_or(1)
}

/// Finds an exercise in the key by its number, and shows by its letters that it is the right key.
pub fn code(index: usize, exercise: &impl Serialize) -> String {
    format!("{}-{}", index + 1, crate::chance::code(serde_json::json!(exercise).to_string(), 3))
}

/// A sheet for each exercise: the front that all share, and a back of its own.
pub fn worksheets<E: Sync>(
    plan: &Plan,
    front: impl Fn(&Composer, Form) -> Result<Vec<Drawing>>,
    exercises: &[E],
    back: impl Fn(&Composer, Form, usize, &E) -> Result<Vec<Drawing>> + Sync,
) -> Result<Vec<Sheet>> {
    let form = Form { most_pages: 1, ..Form::pupils(plan) };
    let composer = Composer::of(plan);
    let front = composer.with_footers(front(&composer, form)?, form)?;
    let sheet = |composer: &mut Composer, (index, exercise)| {
        let back = composer.with_footers(back(composer, form, index, exercise)?, form)?;
        Ok(Sheet { pages: [&front.pages[..], &back.pages].concat(), ..back }.two_sided())
    };
    in_order(exercises.par_iter().enumerate().map_init(|| Composer::of(plan), sheet))
}

/// A guide whose template uses `short_guide`.
pub fn guide(
    plan: &Plan,
    template: &str,
    others: &[Printout],
    variables: Value,
) -> Result<Vec<Sheet>> {
    let composer = Composer::of(plan);
    let files: Vec<_> = others.iter().map(|printout| printout.listing(&composer.wording)).collect();
    let variables = context! { variants => count(plan), files => Serde(files), ..variables };
    Ok(vec![composer.sheet(template, variables, Form::teacher(plan))?.two_sided()])
}
