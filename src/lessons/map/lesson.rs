//! The lesson's data in `templates/map/lesson.toml`, and the script that its slides and guide share.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::Deserialize;

use super::edition::{self, Aid, Edition, Team};
use crate::board::Rule;
use crate::class::{Band, Level};
use crate::files::built_in;
use crate::pack::slides::{self, Minutes};
use crate::pack::{Phase, Plan};

/// Phase 5 has three parts: the slides' game, the groups' own, and their second.
pub const PHASES: [&str; 10] = ["1", "2", "3", "4", "show", "5", "5b", "6", "7", "8"];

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
fn most(teams: &[Team], test: impl Fn(&Edition) -> bool) -> bool {
    teams.iter().filter(|team| test(&team.edition)).count() * 2 > teams.len()
}

pub fn most_choose_axes(teams: &[Team]) -> bool {
    most(teams, |edition| edition.axes.is_none())
}

fn most_have(teams: &[Team], aid: Aid) -> bool {
    most(teams, |edition| edition.has(aid))
}

pub fn rule(teams: &[Team]) -> Rule {
    edition::rule(most_have(teams, Aid::ComputedMeans))
}

/// The older pupils' timetable is the one with room for a second game.
fn minutes(teams: &[Team]) -> &'static Minutes {
    &DATA.minutes[&if most_have(teams, Aid::SecondGame) { Band::Senior } else { Band::Junior }]
}

pub fn phases(plan: &Plan) -> Vec<Phase> {
    let name =
        |part: &str| if part == "5b" { "second-game".to_owned() } else { format!("phase-{part}") };
    slides::phases(&PHASES, name, minutes(&Team::all(plan)), "60")
}

pub fn script(plan: &Plan, teams: &[Team]) -> Value {
    context! {
        all_phases => Serde(PHASES),
        phase_names => slides::phase_names(plan),
        minutes => Serde(minutes(teams)),
        axes_mode => if most_choose_axes(teams) { "free" } else { "fixed" },
        has_both_modes => !teams.iter().map(|team| team.edition.axes.is_none()).all_equal(),
        computes_means => most_have(teams, Aid::ComputedMeans),
        sums_distances => most_have(teams, Aid::TotalDistance),
        plays_twice => most_have(teams, Aid::SecondGame),
    }
}
