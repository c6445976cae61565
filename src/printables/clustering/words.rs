//! The handout for the last phase: one for each pupil.

use minijinja::context;

use crate::files::problem::Result;
use crate::plan::Plan;
use crate::printables::form::Form;
use crate::printables::press::for_groups;
use crate::printables::printout::{Printout, Sheet};

const USUAL_GROUP: usize = 3;

pub fn make(plan: &Plan, _: &[Printout]) -> Result<Vec<Sheet>> {
    let mut sheets = for_groups(
        plan,
        |group| (group.edition.large, group.edition.k),
        |press, &(large, k)| {
            let sheet = press.sheet("words", context! { k }, Form::pupils_in(plan, large))?;
            Ok(vec![sheet.two_sided()])
        },
    )?;
    if !plan.is_masters() {
        let copies = plan.chosen_groups().map(|group| group.size.unwrap_or(USUAL_GROUP));
        sheets = sheets
            .into_iter()
            .zip(copies)
            .flat_map(|(sheet, copies)| vec![sheet; copies])
            .collect();
    }
    Ok(sheets)
}
