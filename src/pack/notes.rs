//! What the teacher should know before she prints.

use itertools::Itertools;

use super::{Pack, Plan};
use crate::class::Setting;
use crate::class::shared::{BANK, BLANK_BACKS};
use crate::wording::{Wording, say};

impl Plan {
    /// What the teacher should know of her class list.
    pub fn class_notes(&self, wording: &Wording) -> Vec<String> {
        let roster = &self.options.roster;
        let remarks = roster.wordings().flat_map(|own| &own.remarks).chain(&roster.remarks);
        let mut notes = wording.gathered(remarks, Wording::explain);
        let seats: usize = self.groups.iter().map(|group| group.pupils.len()).sum();
        let listed = self.options.known_count();
        if !roster.pupils.is_empty() && listed < seats {
            notes.push(say!(wording, "class-filled-up", listed = listed, count = seats));
        }
        let alone = self.groups.iter().filter(|group| group.size == Some(1) && seats > 1);
        notes.extend(
            alone.filter_map(|group| Some(say!(wording, "group-of-one", group = group.number?))),
        );
        notes
    }

    /// The same of all her own files.
    pub fn notes(&self, wording: &Wording) -> Vec<String> {
        let remarks = self.overrides.iter().flat_map(|overrides| &overrides.remarks);
        let mut notes: Vec<String> = remarks.map(|remark| wording.explain(remark)).collect();
        notes.extend(self.class_notes(wording));
        if self.options.has(&BANK) {
            notes.extend(self.bank.account_lines(wording));
        }
        notes.extend(self.warnings(wording));
        notes
    }

    /// What her cards mean for this lesson.
    pub fn warnings(&self, wording: &Wording) -> Vec<String> {
        let lessons = self.and_parts().flat_map(|(_, own)| (own.lesson.warnings)(own, wording));
        self.has_other_cards
            .then(|| wording.say("monsters-instead"))
            .into_iter()
            .chain(lessons)
            .collect()
    }
}

impl Pack {
    /// A line for each option that was given in vain.
    pub fn idle_options(&self, plan: &Plan, wording: &Wording) -> Vec<String> {
        let has_backs =
            plan.described().is_some() || self.printouts.iter().any(|own| own.has_blank_backs);
        let backs = Some(&BLANK_BACKS.0).filter(|own| plan.options.is_option(own) && !has_backs);
        let wanted = plan.and_parts().flat_map(|(_, own)| own.wanted());
        let kinds = wanted.map(|(_, printable)| printable.kind).unique().join(", ");
        let line =
            |idle: &Setting| say!(wording, "no-effect", option = idle.flag(), kinds = &kinds);
        plan.idle.iter().copied().chain(backs).map(line).collect()
    }
}
