//! What each group gets, by its year and level.

use std::collections::BTreeSet;

use super::lesson::DATA;
use super::settings::{K, RULE};
use crate::bank::{Bank, Pair};
use crate::board::Rule;
use crate::class::axes::{AXES, axes, pair_in_turn};
use crate::class::shared::{LAMINATED, LANG, LEVEL};
use crate::class::{Band, Group, Level, Options};
use crate::files::choice;
use crate::pack::Plan;
use crate::wording::Language;

choice! {
    /// Something that a group's sheets have or lack. `templates/map/lesson.toml` describes each.
    Aid {
        FreeAxes, SecondGame, PrintedValues, PlacementMap, PictureRules, SentenceStarters, ComputedMeans, TotalDistance, ChoosingK,
    }
}

const USUAL_STARS: usize = 3;

fn aids_at(level: Level, options: &Options) -> BTreeSet<Aid> {
    let change = &DATA.level[&level];
    &(&DATA.band[&Band::of(options)] | &change.adds) - &change.removes
}

/// How pupils find the middle.
pub fn rule(computes_means: bool) -> Rule {
    if computes_means { Rule::Squares } else { Rule::Halfway }
}

/// Unless the teacher has named one, `answers` plays as the class's year and level do.
pub fn settle_rule(options: &mut Options) {
    if options.entry(&RULE).is_none() {
        let aids = aids_at(options.get(&LEVEL), options);
        options.set(&RULE, rule(aids.contains(&Aid::ComputedMeans)));
    }
}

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
    fn of(group: &Group, bank: &Bank) -> Self {
        let (options, level) = (&group.options, group.level);
        let mut aids = aids_at(level, options);
        aids.extend(DATA.level[&Level::Support].adds.iter().filter(|_| group.needs_support()));
        let (language, k, large) = (options.get(&LANG), options.get(&K), group.needs_large());
        Self { language, level, aids, axes: axes(options, bank), k, large }
    }

    /// What a group without needs has in this year, and so what a teacher has laminated.
    fn standard(plan: &Plan, dealt: Pair) -> Self {
        let aids = DATA.band[&Band::of(&plan.options)].clone();
        let axes = (!aids.contains(&Aid::FreeAxes)).then_some(dealt);
        Self {
            language: plan.get(&LANG),
            level: Level::Standard,
            aids,
            axes,
            k: USUAL_STARS,
            large: false,
        }
    }

    fn lacks_axes(&self) -> bool {
        self.axes.is_none() && !self.has(Aid::FreeAxes)
    }

    pub fn rule(&self) -> Rule {
        rule(self.has(Aid::ComputedMeans))
    }

    /// How many it needs in its bag. A second game may have three.
    pub fn stars(&self) -> usize {
        if self.has(Aid::SecondGame) { self.k.max(USUAL_STARS) } else { self.k }
    }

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
        let team = |group: &'a Group| Self { group, edition: Edition::of(group, &plan.bank) };
        let teams: Vec<Self> = plan.groups.iter().map(team).collect();
        let Some(master) = teams.first().filter(|team| team.edition.lacks_axes()) else {
            return teams;
        };
        let with = |pair| Self {
            edition: Edition { axes: Some(pair), ..master.edition.clone() },
            ..*master
        };
        plan.bank.default_pairs().into_iter().map(with).collect()
    }

    /// Each group with what tells its sheets of one kind from the others'.
    pub fn variants<V>(plan: &'a Plan, variant: impl Fn(&Self) -> V) -> Vec<(&'a Group, V)> {
        Self::all(plan).iter().map(|team| (team.group, variant(team))).collect()
    }

    /// The same for what is laminated. With standard sets at hand, only the groups that one
    /// does not serve are left.
    pub fn lacking<V>(
        plan: &'a Plan,
        variant: impl Fn(&Edition) -> V,
        serves: impl Fn(&V, &V) -> bool,
    ) -> Vec<(&'a Group, V)> {
        let has_sets = plan.get(&LAMINATED) && !plan.options.is_reprint();
        let lacking = |(index, Team { group, edition }): (usize, Self)| {
            let own = variant(&edition);
            let turn = group.number.map_or(index, |number| number - 1);
            let standard = || {
                Edition::standard(plan, pair_in_turn(&plan.bank, plan.options.group_count(), turn))
            };
            let is_served = has_sets.then(standard).is_some_and(|standard| {
                standard.language == edition.language && serves(&variant(&standard), &own)
            });
            (!is_served).then_some((group, own))
        };
        Self::all(plan).into_iter().enumerate().filter_map(lacking).collect()
    }
}

/// Writes what was left to the program into the plan that is saved.
pub fn record(options: &mut Options, bank: &Bank, format: u8) {
    deal_axes(options, bank, format);
    settle_rule(options);
}

/// Gives a pair to each group that needs one. It goes by the group's number, so that no group's
/// level moves another's pair. Format 1 counted only the groups that need one.
fn deal_axes(options: &mut Options, bank: &Bank, format: u8) {
    let groups =
        Group::all(options).into_iter().filter(|group| Edition::of(group, bank).lacks_axes());
    let waiting: Vec<usize> = groups.filter_map(|group| group.number).collect();
    let count = if format == 1 { Some(waiting.len()) } else { options.group_count() };
    for (index, number) in waiting.into_iter().enumerate() {
        let turn = if format == 1 { index } else { number - 1 };
        options.group_mut(number).set(&AXES, Some(bank.pair_keys(pair_in_turn(bank, count, turn))));
    }
}
