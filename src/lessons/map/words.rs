//! The handout for the last phase: one for each pupil.

use minijinja::context;

use super::settings::K;
use crate::files::Result;
use crate::pack::{Plan, Seat, Sheet, for_pupils};

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let variants = Seat::all(plan).map(|seat| (seat, seat.group.options.get(&K)));
    let sheets = for_pupils(plan, variants, |composer, k| {
        Ok(vec![composer.own_sheet("map/words", context! { k })?])
    })?;
    Ok(sheets.concat())
}
