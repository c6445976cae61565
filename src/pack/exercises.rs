//! What lessons with an exercise for each pupil have in common.

use itertools::Itertools;
use minijinja::{Value, context};
use serde::Serialize;

use super::{Composer, Form, Plan, Seat, Sheet, for_pupils};
use crate::class::Options;
use crate::class::shared::{MAX_GROUPS, VARIANTS};
use crate::files::Result;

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
pub fn names(plan: &Plan) -> Vec<String> {
    let mut names = vec![Vec::new(); count(plan)];
    dealt(plan).iter().for_each(|(seat, index)| names[*index].extend(seat.pupil.name.as_deref()));
    names.iter().map(|names| names.join(", ")).collect()
}

/// A sheet for each pupil. The template sets the `example` that all share on the front, and an
/// `exercise` on the back. Where the sheet flows, it is given both.
pub fn worksheets(
    plan: &Plan,
    template: &str,
    example: impl Fn(&Composer) -> Value + Sync,
    exercise: impl Fn(&Composer, usize) -> Value + Sync,
) -> Result<Vec<Sheet>> {
    let side = |composer: &Composer, variables| {
        let form = Form { most_pages: 1, ..Form::own(plan, &composer.reader) };
        Ok(vec![composer.with_footers(composer.snug(template, variables, form, 1)?, form)?])
    };
    let seats = dealt(plan);
    let fronts =
        for_pupils(plan, seats.iter().map(|(seat, _)| (*seat, ())), |composer, ()| match composer
            .reader
            .flows()
        {
            true => Ok(Vec::new()),
            false => side(composer, context! { example => example(composer) }),
        })?;
    let backs = for_pupils(plan, seats, |composer, index| {
        let back = context! { exercise => exercise(composer, *index) };
        match composer.reader.flows() {
            true => {
                let (both, form) = (
                    context! { example => example(composer), ..back },
                    Form::own(plan, &composer.reader),
                );
                Ok(vec![composer.sheet(template, both, form)?])
            }
            false => side(composer, back),
        }
    })?;
    // Copy masters share one front.
    let joined = |(front, mut back): (&Vec<Sheet>, Vec<Sheet>)| {
        let mut sheet = back.pop()?;
        sheet.pages.splice(..0, front.iter().flat_map(|front| front.pages.clone()));
        Some(sheet.two_sided())
    };
    Ok(fronts.iter().cycle().zip(backs).filter_map(joined).collect())
}
