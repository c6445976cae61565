//! A lesson's links to the Norwegian curriculum.

use itertools::Itertools;
use minijinja::Value;
use serde::Deserialize;

use super::Plan;
use crate::class::shared::{LANG, YEAR};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    key: String,
    /// The first and the last.
    years: [u8; 2],
}

impl Aim {
    /// The aims' keys, those nearest to the pack's own year first. Only Norwegian packs have any.
    pub fn keys(aims: &[Self], plan: &Plan) -> Value {
        let year = plan.get(&YEAR);
        let distance = |aim: &&Self| year.abs_diff(year.clamp(aim.years[0], aim.years[1]));
        let aims = aims.iter().filter(|_| plan.get(&LANG).is_norwegian());
        aims.sorted_by_key(distance).map(|aim| aim.key.as_str()).collect()
    }
}
