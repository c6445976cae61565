//! The handout for the last phase: one for each pupil.

use minijinja::context;

use super::edition::Team;
use crate::files::Result;
use crate::pack::{Form, Plan, Sheet, for_groups};

const USUAL_GROUP: usize = 3;

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let variants = Team::variants(plan, |team| (team.edition.large, team.edition.k));
    let sheets = for_groups(plan, variants, |composer, &(large, k)| {
        let sheet = composer.sheet("map/words", context! { k }, Form::pupils_in(plan, large))?;
        Ok(vec![sheet.two_sided()])
    })?;
    if plan.is_masters() {
        return Ok(sheets);
    }
    let groups = plan.groups.iter().filter(|group| plan.is_chosen(group));
    let copies = groups.map(|group| group.size.unwrap_or(USUAL_GROUP));
    Ok(sheets.into_iter().zip(copies).flat_map(|(sheet, copies)| vec![sheet; copies]).collect())
}
