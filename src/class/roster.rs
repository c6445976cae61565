//! All the pupils of a class list or a plan, checked against each other.

use std::collections::HashMap;

use itertools::Itertools;

use super::name::{self, Name};
use super::pupil::Listed;
use super::shared::{MAX_PUPILS, NAMES};
use super::{Options, Pupil};
use crate::files::entry::{Table, Value};
use crate::files::{Entry, Place, Problem, Result, Text, folded};
use crate::wording::{Language, Overrides};

/// What is listed, with the files that it names.
#[derive(Default)]
pub(super) struct Listing {
    pub rows: Vec<Table>,
    pub wordings: HashMap<String, Overrides>,
    pub remarks: Vec<Problem>,
    /// The key or option that gave the rows.
    pub source: Option<Entry>,
}

#[derive(Clone, Default)]
pub struct Roster {
    pub pupils: Vec<Pupil>,
    pub remarks: Vec<Problem>,
    /// Where each pupil is listed.
    pub(super) places: Vec<Place>,
    pub(super) source: Option<Entry>,
}

impl Roster {
    /// A name in one of the `groups` that is also listed pins that pupil, and leaves the group.
    pub(super) fn read(listing: Listing, class: Language, groups: &mut [Options]) -> Result<Self> {
        let Listing { rows, wordings, mut remarks, source } = listing;
        if let Some(extra) = rows.get(MAX_PUPILS) {
            return Err(Problem::new("pupils-too-many").with("limit", MAX_PUPILS).at(&extra.place));
        }
        let read = |row| Listed::read(row, class, &wordings);
        let mut listed: Vec<Listed> = rows.into_iter().map(read).try_collect()?;
        remarks.extend(listed.iter_mut().filter_map(|one| one.remark.take()));
        let named = listed.iter().filter(|one| !one.name.first.is_empty());
        for twin in named.duplicates_by(|one| folded(&one.name.full())) {
            // Some exports have a row for each guardian, so a whole name twice may be one pupil.
            let is_whole = !twin.name.last.is_empty();
            let problem = Problem::new(if is_whole { "pupil-twice" } else { "pupils-alike" });
            let problem = problem.with("value", twin.name.full()).at(&twin.place);
            if is_whole {
                return Err(problem);
            }
            remarks.push(problem);
        }
        let names: Vec<Name> = listed.iter().map(|one| one.name.clone()).collect();
        for (one, printed) in listed.iter_mut().zip(name::printed(&names)) {
            one.pupil.name = (!printed.is_empty()).then(|| Text::at(printed, &one.place));
        }
        for (number, group) in (1..).zip(groups) {
            pin_named(&mut listed, number, group)?;
        }
        let (pupils, places) = listed.into_iter().map(|one| (one.pupil, one.place)).unzip();
        Ok(Self { pupils, remarks, places, source })
    }

    /// Each of the pupils' wording files, once.
    pub fn wordings(&self) -> impl Iterator<Item = &Overrides> {
        self.pupils.iter().filter_map(|pupil| pupil.home.overrides.as_ref()).unique()
    }
}

fn pin_named(listed: &mut [Listed], number: usize, group: &mut Options) -> Result<()> {
    let Some(names) = group.entry(&NAMES).cloned() else { return Ok(()) };
    let mut others = Vec::new();
    for item in names.items() {
        let typed = folded(&item.shown());
        let is_meant = |one: &&mut Listed| {
            let forms =
                [&one.name.full(), &one.name.first, one.pupil.name.as_deref().unwrap_or("")];
            forms.iter().any(|form| folded(form) == typed)
        };
        match listed.iter_mut().filter(is_meant).at_most_one() {
            Ok(None) => others.push(item),
            Ok(Some(one)) if one.pupil.group.is_none_or(|own| own == number) => {
                one.pupil.group = Some(number);
            }
            _ => return Err(item.problem("name-ambiguous")),
        }
    }
    let value = others.iter().map(Entry::text).try_collect()?;
    group.put(&NAMES, value, Some(Entry { value: Value::List(others), ..names }));
    Ok(())
}
