//! What each group gets, by its year and level.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use super::settings::{K, axes};
use crate::bank::Pair;
use crate::class::shared::{LANG, LARGE, LEVEL};
use crate::class::{Band, Group, Level};
use crate::files::{built_in, choice};
use crate::pack::Plan;
use crate::wording::Language;

choice! {
    /// Something that a group's sheets have or lack. `templates/map/lesson.toml` describes each.
    Aid {
        FreeAxes, SecondGame, PrintedValues, PlacementMap, WorkedRound, ComputedMeans, TotalDistance,
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Change {
    adds: BTreeSet<Aid>,
    removes: BTreeSet<Aid>,
}

#[derive(Deserialize)]
struct Levels {
    band: HashMap<Band, BTreeSet<Aid>>,
    level: HashMap<Level, Change>,
}

static LEVELS: LazyLock<Levels> = LazyLock::new(|| built_in::data("map/lesson.toml"));

/// Everything that decides what a group's sheets look like.
#[derive(Clone, PartialEq)]
pub struct Edition {
    pub language: Language,
    pub level: Level,
    pub aids: BTreeSet<Aid>,
    /// `None` where the pupils choose.
    pub axes: Option<Pair>,
    pub k: usize,
    pub large: bool,
}

impl Edition {
    pub fn has(&self, aid: Aid) -> bool {
        self.aids.contains(&aid)
    }
}

#[derive(Clone)]
pub struct Team<'a> {
    pub group: &'a Group,
    pub edition: Edition,
}

impl<'a> Team<'a> {
    /// Copy masters with fixed axes have one for each grid.
    pub fn all(plan: &'a Plan) -> Vec<Self> {
        let team = |group: &'a Group| {
            let (options, level) = (&group.options, group.options.get(&LEVEL));
            let change = &LEVELS.level[&level];
            let edition = Edition {
                language: options.get(&LANG),
                level,
                aids: &(&LEVELS.band[&Band::of(options)] | &change.adds) - &change.removes,
                axes: axes(options, &plan.bank),
                k: options.get(&K),
                large: options.get(&LARGE),
            };
            Self { group, edition }
        };
        let mut teams: Vec<Self> = plan.groups.iter().map(team).collect();
        let needs_axes =
            |team: &Self| team.edition.axes.is_none() && !team.edition.has(Aid::FreeAxes);
        let waiting = teams.iter().filter(|team| needs_axes(team)).count();
        let mut pairs = if waiting > 0 { plan.bank.default_pairs() } else { Vec::new() };
        if plan.is_masters() {
            teams.resize(pairs.len().max(1), teams[0].clone());
        } else {
            // Each pair goes to at least two groups, so that the gallery walk has controls.
            pairs.truncate((waiting / 2).max(1));
        }
        for (team, pair) in
            teams.iter_mut().filter(|team| needs_axes(team)).zip(pairs.iter().cycle())
        {
            team.edition.axes = Some(*pair);
        }
        teams
    }

    /// Each group with what tells its sheets of one kind from the others'.
    pub fn variants<V>(plan: &'a Plan, variant: impl Fn(&Self) -> V) -> Vec<(&'a Group, V)> {
        Self::all(plan).iter().map(|team| (team.group, variant(team))).collect()
    }
}
