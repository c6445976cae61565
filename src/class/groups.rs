//! Splits a class into groups.

use super::Options;
use super::shared::{NAMES, PUPILS, YEAR};
use crate::files::{Entry, Text, choice};

choice! {
    Level { Standard, Support, Challenge }
}

choice! {
    /// Years 5–7, and years 8–10.
    Band { Junior, Senior }
}

impl Band {
    pub fn of(options: &Options) -> Self {
        if options.get(&YEAR) < 8 { Self::Junior } else { Self::Senior }
    }
}

#[derive(Clone)]
pub struct Group {
    /// From 1. A copy master has none.
    pub number: Option<usize>,
    /// How many pupils, where that is known.
    pub size: Option<usize>,
    pub names: Vec<Text>,
    /// Its own over the class's.
    pub options: Options,
}

impl Group {
    /// For copy masters, one group without a number.
    pub fn all(class: &Options) -> Vec<Self> {
        let count = class.group_count();
        let group = |index: usize| {
            let options = class.of_group(index);
            let names = options.entry(&NAMES).into_iter().flat_map(Entry::items);
            let names: Vec<Text> = names.flat_map(|name| name.placed_text()).collect();
            let size = Some(names.len()).filter(|size| *size > 0);
            Self { number: count.map(|_| index + 1), size, names, options }
        };
        let mut groups: Vec<Self> = (0..count.unwrap_or(1)).map(group).collect();
        class.get(&PUPILS).into_iter().for_each(|pupils| share_out(pupils, &mut groups));
        groups
    }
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
