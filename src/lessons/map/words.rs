//! The handout for the last phase: one for each pupil.

use itertools::Itertools;
use minijinja::context;

use super::settings::K;
use super::totals;

use crate::files::Result;
use crate::pack::{Form, PUPILS_POINTS, Plan, Seat, Sheet, for_pupils};

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let lowest = plan.is_senior().then(|| totals::lowest(&plan.bank.board(plan.bank.first_pair())));
    let alt = lowest.iter().flatten().join(", ");
    let chart = lowest.map(|lowest| totals::chart(lowest, 0, PUPILS_POINTS, 27.0));
    let variants = Seat::all(plan).map(|seat| (seat, seat.group.options.get(&K)));
    let sheets = for_pupils(plan, variants, |composer, k| {
        let variables = context! { k, chart => chart.clone(), totals => alt.as_str() };
        let (form, pages) = (
            Form::own(plan, &composer.reader),
            if composer.reader.flows() { usize::MAX } else { 1 },
        );
        Ok(vec![
            composer
                .with_footers(composer.snug("map/words", variables, form, pages)?, form)?
                .two_sided(),
        ])
    })?;
    Ok(sheets.concat())
}
