//! From one layout to everyone who gets it: each group's shared sheets, and each pupil's own.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;
use minijinja::Value;
use rayon::prelude::*;

use super::{Composer, Form, Plan, Sheet};
use crate::class::shared::{LANG, LARGE};
use crate::class::{Group, Level, Pupil};
use crate::files::{Result, in_order};
use crate::wording::{Home, Language};

/// Everything about a pupil that shapes her own sheets.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Reader {
    pub language: Language,
    /// Unless the sheets are in that already.
    pub home: Option<Home>,
    pub large: bool,
    pub level: Level,
}

impl Reader {
    /// One without needs, as shared sheets and the teacher's have.
    pub(super) fn plain(language: Language) -> Self {
        Self { language, home: None, large: false, level: Level::Standard }
    }

    /// Whether her sheets take more room than they were drawn for, and so run on as they must.
    pub fn flows(&self) -> bool {
        self.large || self.home.is_some()
    }
}

/// A pupil in her group.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub group: &'a Group,
    pub pupil: &'a Pupil,
}

impl<'a> Seat<'a> {
    /// Every pupil's, in group order, and then one for a spare sheet.
    pub fn all(plan: &'a Plan) -> impl Iterator<Item = Self> {
        let spare = (!plan.is_masters()).then_some(&plan.spare);
        let groups = plan.groups.iter().chain(spare);
        groups.flat_map(|group| group.pupils.iter().map(move |pupil| Self { group, pupil }))
    }

    pub fn reader(self) -> Reader {
        let Self { group, pupil } = self;
        let language = group.options.get(&LANG);
        Reader {
            language,
            home: Some(&pupil.home).filter(|home| home.differs_from(language)).cloned(),
            large: pupil.large || group.options.get(&LARGE),
            level: group.level_of(pupil),
        }
    }
}

/// Each group's sheets. Groups with the same language and variant share one layout.
pub fn for_groups<V: Eq + Hash + Sync>(
    plan: &Plan,
    variants: Vec<(&Group, V)>,
    lay_out: impl Fn(&Composer, &V) -> Result<Vec<Sheet>> + Sync,
) -> Result<Vec<Sheet>> {
    let wanted = variants.into_iter();
    let wanted =
        wanted.map(|(group, own)| (group, None, (Reader::plain(group.options.get(&LANG)), own)));
    Ok(deal(plan, wanted.collect(), "copy-for-groups", lay_out)?.concat())
}

/// Each seat's sheets, with the pupil's name and needs. Those who are alike share one layout.
pub fn for_pupils<'a, V: Eq + Hash + Sync>(
    plan: &Plan,
    variants: impl IntoIterator<Item = (Seat<'a>, V)>,
    lay_out: impl Fn(&Composer, &V) -> Result<Vec<Sheet>> + Sync,
) -> Result<Vec<Vec<Sheet>>> {
    let wanted = variants.into_iter();
    let wanted = wanted.map(|(seat, own)| (seat.group, Some(seat.pupil), (seat.reader(), own)));
    deal(plan, wanted.collect(), "copy-for-pupils", lay_out)
}

/// For each pupil with another home language: the rules, and the words on the shared sheets.
pub fn rules_cards<'a, V: Eq + Hash + Sync>(
    plan: &Plan,
    template: &str,
    seats: impl Iterator<Item = (Seat<'a>, V)>,
    variables: impl Fn(&Composer, &V) -> Value + Sync,
) -> Result<Vec<Sheet>> {
    let seats = seats.filter(|(seat, _)| seat.reader().home.is_some());
    let cards = for_pupils(plan, seats, |composer, variant| {
        let form = Form::own(plan, &composer.reader);
        Ok(vec![composer.sheet(template, variables(composer, variant), form)?.two_sided()])
    })?;
    Ok(cards.concat())
}

type Wanted<'a, V> = (&'a Group, Option<&'a Pupil>, (Reader, V));

/// Copy masters have each layout once, and say with `copies` how many to make.
fn deal<V: Eq + Hash + Sync>(
    plan: &Plan,
    wanted: Vec<Wanted<V>>,
    copies: &'static str,
    lay_out: impl Fn(&Composer, &V) -> Result<Vec<Sheet>> + Sync,
) -> Result<Vec<Vec<Sheet>>> {
    let chosen = wanted.iter().filter(|(group, ..)| plan.is_chosen(group));
    let firsts = chosen.clone().unique_by(|(.., key)| key).collect_vec();
    let readers = firsts.iter().map(|(.., (reader, _))| reader).unique();
    let wordings: HashMap<_, _> = readers.map(|own| (own, plan.wording_for(own))).collect();
    let copies = plan.is_masters().then_some(copies);
    let layouts = in_order(firsts.par_iter().map(|(.., key)| {
        let (reader, variant) = key;
        let composer = Composer::for_reader(plan, wordings[reader].clone(), reader.clone(), copies);
        Ok((key, (lay_out(&composer, variant)?, composer)))
    }))?;
    let layouts: HashMap<_, _> = layouts.into_iter().collect();
    let stamped = |(group, pupil, key): &Wanted<V>| {
        let (sheets, composer) = &layouts[key];
        composer.stamp(sheets, group, *pupil)
    };
    let recipients = if plan.is_masters() { firsts } else { chosen.collect() };
    recipients.into_iter().map(stamped).collect()
}
