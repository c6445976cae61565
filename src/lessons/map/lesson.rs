//! The lesson's data in `templates/map/lesson.toml`, and the script that its slides and guide share.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Deserialize;

use super::edition::{Aid, Team};
use crate::class::{Band, Level};
use crate::files::built_in;
use crate::pack::slides::{self, Minutes};
use crate::pack::{Phase, Plan};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    pub adds: BTreeSet<Aid>,
    pub removes: BTreeSet<Aid>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Data {
    pub band: HashMap<Band, BTreeSet<Aid>>,
    pub level: HashMap<Level, Change>,
    /// By the lesson's length, and then by phase.
    minutes: HashMap<Band, Minutes>,
}

pub static DATA: LazyLock<Data> = LazyLock::new(|| built_in::data("map/lesson.toml"));

/// What is said to the whole class follows what most groups do.
pub fn most_choose_axes(teams: &[Team]) -> bool {
    choosers(teams) * 2 > teams.len()
}

fn choosers(teams: &[Team]) -> usize {
    teams.iter().filter(|team| team.edition.axes.is_none()).count()
}

pub fn phases(plan: &Plan) -> Vec<Phase> {
    let parts = ["1", "2", "3", "4", "show", "5", "5b", "6", "7", "8"];
    let name =
        |part: &str| if part == "5b" { "second-game".to_owned() } else { format!("phase-{part}") };
    slides::phases(&parts, name, &DATA.minutes[&Band::of(&plan.options)], "60")
}

pub fn script(plan: &Plan, teams: &[Team]) -> Value {
    context! {
        phase_names => slides::phase_names(plan),
        minutes => Serde(&DATA.minutes[&Band::of(&plan.options)]),
        axes_mode => if most_choose_axes(teams) { "free" } else { "fixed" },
        has_both_modes => (1..teams.len()).contains(&choosers(teams)),
    }
}
