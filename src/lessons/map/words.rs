//! The handout for the last phase: one for each pupil.

use minijinja::context;

use super::edition::Team;
use crate::files::problem::Result;
use crate::pack::{Form, Plan, Sheet, for_groups};

const USUAL_GROUP: usize = 3;

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let mut sheets = for_groups(
        plan,
        Team::variants(plan, |team| (team.edition.large, team.edition.k)),
        |composer, &(large, k)| {
            let sheet =
                composer.sheet("map/words", context! { k }, Form::pupils_in(plan, large))?;
            Ok(vec![sheet.two_sided()])
        },
    )?;
    if !plan.is_masters() {
        let copies = plan
            .groups
            .iter()
            .filter(|group| plan.is_chosen(group))
            .map(|group| group.size.unwrap_or(USUAL_GROUP));
        sheets = sheets
            .into_iter()
            .zip(copies)
            .flat_map(|(sheet, copies)| vec![sheet; copies])
            .collect();
    }
    Ok(sheets)
}
