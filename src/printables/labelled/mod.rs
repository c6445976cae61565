//! The printables of the two lessons on labelled examples, and what they have in common.

pub mod neighbours;
pub mod shop;

use minijinja::value::Serde;
use minijinja::{Value, context};
use rayon::prelude::*;
use serde::Serialize;

use super::form::Form;
use super::press::Press;
use super::printout::{Printout, Sheet};
use crate::chance::code;
use crate::files::choice::Choice;
use crate::files::problem::Result;
use crate::plan::Plan;
use crate::press::page::Drawing;

/// Finds an exercise in the key by its number, and shows by its letters that it is the right key.
fn exercise_code(index: usize, exercise: &impl Serialize) -> String {
    format!("{}-{}", index + 1, code(serde_json::json!(exercise).to_string(), 3))
}

/// A sheet for each exercise: the front that all share, and a back of its own.
fn worksheets<E: Sync>(
    plan: &Plan,
    front: impl Fn(&Press, Form) -> Result<Vec<Drawing>>,
    exercises: &[E],
    back: impl Fn(&Press, Form, usize, &E) -> Result<Vec<Drawing>> + Sync,
) -> Result<Vec<Sheet>> {
    let form = Form { most_pages: 1, ..Form::pupils(plan) };
    let press = Press::of(plan);
    let front = press.with_footers(front(&press, form)?, form)?;
    let sheet = |press: &mut Press, (index, exercise)| {
        let mut sheet = front.clone();
        sheet.pages.extend(press.with_footers(back(press, form, index, exercise)?, form)?.pages);
        Ok(sheet.two_sided())
    };
    let sheets: Vec<Result<Sheet>> =
        exercises.par_iter().enumerate().map_init(|| Press::of(plan), sheet).collect();
    sheets.into_iter().collect()
}

fn guide(plan: &Plan, others: &[Printout], variables: Value) -> Result<Vec<Sheet>> {
    let press = Press::of(plan);
    let variables = context! {
        lesson => plan.lesson.name(),
        variants => plan.options.variant_count(),
        files => Serde(others.iter().map(|printout| printout.listing(&press.wording)).collect::<Vec<_>>()),
        ..variables
    };
    Ok(vec![press.sheet("short-guide", variables, Form::teacher(plan))?.two_sided()])
}
