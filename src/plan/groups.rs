//! Splits a class into groups, and settles what each of them gets.

use std::collections::BTreeSet;

use super::options::{GroupOptions, Options};
use super::{Aid, Band, Level};
use crate::bank::{Bank, Pair};
use crate::files::text::Text;
use crate::wording::Language;

/// Everything that decides what a group's sheets look like.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

#[derive(Clone, Debug)]
pub struct Group {
    /// From 1. A copy master has none.
    pub number: Option<usize>,
    /// How many pupils, where that is known.
    pub size: Option<usize>,
    pub names: Vec<Text>,
    pub edition: Edition,
}

pub(super) fn of(options: &Options, band: &Band, bank: &Bank) -> Vec<Group> {
    let as_the_class = GroupOptions::default();
    let group = |index: usize, is_numbered: bool| {
        let own = options.group.get(index).unwrap_or(&as_the_class);
        let level = own.level.unwrap_or(options.level);
        let edition = Edition {
            language: own.lang.unwrap_or(options.lang),
            level,
            aids: band.aids(level),
            axes: own.axes.as_ref().or(options.axes.as_ref()).map(|axes| axes.pair),
            k: own.k.unwrap_or(options.k),
            large: own.large.unwrap_or(options.large),
        };
        let size = Some(own.names.len()).filter(|size| *size > 0);
        Group { number: is_numbered.then_some(index + 1), size, names: own.names.clone(), edition }
    };
    let needs_axes =
        |group: &Group| group.edition.axes.is_none() && !group.edition.has(Aid::FreeAxes);
    let mut groups: Vec<Group> = match options.group_count() {
        Some(count) => (0..count).map(|index| group(index, true)).collect(),
        None if needs_axes(&group(0, false)) => vec![group(0, false); bank.default_pairs().len()],
        None => vec![group(0, false)],
    };

    let waiting = groups.iter().filter(|group| needs_axes(group)).count();
    if waiting > 0 {
        // Each pair goes to at least two groups, so that the gallery walk has controls.
        let most = if groups[0].number.is_some() { (waiting / 2).max(1) } else { waiting };
        let pairs: Vec<Pair> = bank.default_pairs().into_iter().take(most).collect();
        for (group, pair) in
            groups.iter_mut().filter(|group| needs_axes(group)).zip(pairs.iter().cycle())
        {
            group.edition.axes = Some(*pair);
        }
    }
    if let Some(pupils) = options.pupils {
        share_out(pupils, &mut groups);
    }
    groups
}

/// The pupils who are not named are spread evenly over the groups without names.
fn share_out(pupils: usize, groups: &mut [Group]) {
    let left = pupils.saturating_sub(groups.iter().filter_map(|group| group.size).sum());
    let mut unnamed: Vec<&mut Group> =
        groups.iter_mut().filter(|group| group.size.is_none()).collect();
    let count = unnamed.len();
    for (index, group) in unnamed.iter_mut().enumerate() {
        group.size = Some((left / count + usize::from(index < left % count)).max(1));
    }
}
