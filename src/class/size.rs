//! How many pupils and groups a class has, by its numbers, its names and its pins together.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Options;
use super::shared::{GROUPS, MAX_IN_GROUP, NAMES, PUPILS, USUAL_GROUP};
use crate::files::{Problem, Result};

/// Pupils work in threes, with those left over as fourths, but five make a three and a two.
pub fn threes(pupils: usize) -> usize {
    (pupils / USUAL_GROUP).max(pupils.div_ceil(MAX_IN_GROUP))
}

impl Options {
    /// How many pupils are named in or pinned to each group that has any, by its number.
    pub(super) fn seated(&self) -> BTreeMap<usize, usize> {
        let names = |group: &Self| group.get(&NAMES).map(|names| names.len());
        let listed = (1..).zip(&self.listed);
        let mut seated =
            BTreeMap::from_iter(listed.filter_map(|(at, own)| Some((at, names(own)?))));
        for number in self.roster.pupils.iter().filter_map(|pupil| pupil.group) {
            *seated.entry(number).or_default() += 1;
        }
        seated
    }

    /// The pupils of the class list, and those named in groups.
    pub fn known_count(&self) -> usize {
        let waiting = self.roster.pupils.iter().filter(|pupil| pupil.group.is_none());
        self.seated().values().sum::<usize>() + waiting.count()
    }

    /// `None` where only the groups are counted. A list too short for pairs is not the whole class.
    pub fn pupil_count(&self) -> Option<usize> {
        let least = 2 * self.get(&GROUPS).unwrap_or(0);
        let listed = (!self.roster.pupils.is_empty()).then(|| self.known_count());
        self.get(&PUPILS).or(listed.filter(|known| *known >= least))
    }

    /// The highest group's number, or `None` for copy masters.
    pub fn group_count(&self) -> Option<usize> {
        let listed = Some(self.listed.len()).filter(|count| *count > 0);
        self.get(&GROUPS).or(self.pupil_count().map(|pupils| self.groups_for(pupils))).or(listed)
    }

    fn groups_for(&self, pupils: usize) -> usize {
        if self.roster.pupils.is_empty() {
            return threes(pupils);
        }
        let seated = self.seated();
        let highest = seated.keys().next_back().copied().unwrap_or(0);
        if seated.values().sum::<usize>() >= pupils {
            return highest;
        }
        // Groups with pinned pupils are filled up first, and the rest make new ones.
        let reserved: usize = seated.values().map(|count| USUAL_GROUP.max(*count)).sum();
        let needed = seated.len() + pupils.saturating_sub(reserved) / USUAL_GROUP;
        let named = highest.max(self.listed.len()).min(threes(pupils));
        // Only a number can cut away a group that a plan has named pupils for.
        let last_with_names = self.listed.iter().rposition(|group| group.has(&NAMES));
        let kept = last_with_names.filter(|_| !self.has(&PUPILS)).map_or(0, |at| at + 1);
        needed.max(named).max(kept).max(pupils.div_ceil(MAX_IN_GROUP))
    }

    /// The groups that are listed must agree with the class's size.
    pub(super) fn fit_groups(&mut self) -> Result<()> {
        let size = self.entry(&PUPILS).or(self.entry(&GROUPS)).or(self.roster.source.as_ref());
        let Some((entry, count)) = size.zip(self.group_count()) else { return Ok(()) };
        // A saved plan lists every group for its axes, and that must not keep a class from shrinking.
        let matters = |group: &Self| !group.settings().map(|own| own.is_recorded).eq([true]);
        // An option may cut a class down, but a plan must not contradict itself.
        if !entry.is_option() && self.listed.iter().skip(count).any(matters) {
            let problem = entry.problem("groups-listed").with("count", count);
            return Err(problem.with("listed", self.listed.len()));
        }
        if self.listed.len() <= count {
            return Ok(());
        }
        let cut = self.listed.split_off(count);
        let names = cut.iter().filter_map(|group| group.get(&NAMES)).flatten().join(", ");
        let remark = Problem::new("class-cut").with("group", count + 1).with("names", &names);
        self.roster.remarks.extend((!names.is_empty()).then_some(remark));
        // With fewer named, the class may be smaller yet.
        self.fit_groups()
    }

    /// Format 1 let a plan have more names than pupils, and still made all its groups.
    pub(super) fn trust_names_over_count(&mut self) {
        let planned = self.get(&PUPILS).filter(|_| !self.is_option(&PUPILS));
        let Some(pupils) = planned.filter(|_| self.roster.pupils.is_empty()) else { return };
        if self.known_count() + threes(pupils) - self.seated().len() > pupils {
            self.set(&PUPILS, None);
            self.set(&GROUPS, Some(threes(pupils)));
        }
    }

    /// Refuses a class in which somebody would have no seat.
    pub(super) fn check_seats(&self) -> Result<()> {
        let (known, count) = (self.known_count(), self.group_count().unwrap_or(0));
        let seats = self.get(&PUPILS).unwrap_or(count * MAX_IN_GROUP);
        if let Some(entry) = self.entry(&PUPILS).or(self.entry(&GROUPS)).filter(|_| known > seats) {
            return Err(entry
                .problem("names-over-seats")
                .with("count", known)
                .with("limit", seats));
        }
        let seated = self.seated();
        for (pupil, place) in self.roster.pupils.iter().zip(&self.roster.places).rev() {
            let problem = match pupil.group {
                Some(number) if number > count => Problem::new("pin-unknown").with("count", count),
                Some(number) if seated[&number] > MAX_IN_GROUP => {
                    Problem::new("pins-too-many").with("count", seated[&number])
                }
                _ => continue,
            };
            let problem = problem.with("limit", MAX_IN_GROUP);
            return Err(problem.with("group", pupil.group.unwrap_or(0)).at(place));
        }
        Ok(())
    }
}
