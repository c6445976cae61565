//! Changes to who is in the class, and where they sit.

use monsterkartet::class::shared::{GROUPS, MAX_IN_GROUP, PUPILS, SEED};
use monsterkartet::files::{Problem, Result};
use monsterkartet::lessons;
use monsterkartet::pack::Plan;
use monsterkartet::wording::say;
use serde::Deserialize;
use ts_rs::TS;

use super::seated;
use crate::desk::{Desk, Options, Outcome, Pupil, without_blanks};
use crate::studio::Studio;

/// A pupil is known by her seat's `index`.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    /// Without an index she takes a free seat in her group, or else joins the class.
    Set {
        index: Option<usize>,
        pupil: Pupil,
    },
    /// Without a group, to a new one.
    Move {
        index: usize,
        group: Option<usize>,
    },
    Swap {
        index: usize,
        other: usize,
    },
    Remove {
        index: usize,
    },
    /// Everyone again, with these options. The pack's own seed stays, and so do its exercises.
    Draw {
        seed: u32,
        options: Options,
    },
}

pub fn edit(studio: &mut Studio, edit: Edit) -> Result<Outcome> {
    let words = studio.desk.words();

    let draft = studio.draft_of(lessons::first(), Options::new())?;
    let (mut desk, mut note) = (seated(studio, &draft.plan), None);
    let known = |index: usize| {
        desk.pupils.get(index).cloned().ok_or_else(|| Problem::new("web-pupil-gone"))
    };
    match edit {
        Edit::Set { index: None, pupil } => desk.pupils.push(pupil),
        Edit::Set { index: Some(index), pupil } => {
            let (old, read) = (known(index)?, draft.plan.options.roster.pupils.get(index));
            // Her language stays as it was listed, unless another is picked.
            let shown = read.and_then(|own| own.home.language).map(|own| own.code());
            let lang = if pupil.lang.as_deref() == shown { old.lang } else { pupil.lang };
            desk.pupils[index] = Pupil { group: old.group, lang, ..pupil };
        }
        Edit::Move { index, group } => {
            let (pupil, group) = (known(index)?, group.unwrap_or_else(|| free_number(&draft.plan)));
            let others = desk.pupils.iter().filter(|own| own.group == Some(group));
            if pupil.group != Some(group) && others.count() >= MAX_IN_GROUP {
                return Err(Problem::new("web-group-full")
                    .with("group", group)
                    .with("limit", MAX_IN_GROUP));
            }
            desk.pupils[index].group = Some(group);
        }
        Edit::Swap { index, other } => {
            (desk.pupils[index].group, desk.pupils[other].group) =
                (known(other)?.group, known(index)?.group);
        }
        Edit::Remove { index } => {
            note = Some(known(index)?.name)
                .filter(|name| !name.is_empty())
                .map(|name| say!(words, "web-removed", name = name));
            desk.pupils.remove(index);
        }
        Edit::Draw { seed, options } => {
            desk.pupils.iter_mut().for_each(|pupil| pupil.group = None);
            desk.options.extend(without_blanks(&options));
            let (count, most) = (desk.pupils.len(), (desk.pupils.len() / 2).max(1));
            let asked = desk
                .options
                .get(GROUPS.key)
                .and_then(|own| own.as_str()?.trim().parse::<usize>().ok());
            // The library would fill more groups up with pupils who do not exist.
            if asked.is_some_and(|groups| groups > most || groups * MAX_IN_GROUP < count) {
                let least = count.div_ceil(MAX_IN_GROUP);
                return Err(Problem::new("web-group-range")
                    .with("count", count)
                    .within(&(least..=most)));
            }
            studio.desk = desk;
            let seed = Options::from_iter([(SEED.key.to_owned(), seed.into())]);
            let drawn = studio.draft_of(lessons::first(), seed)?;
            (desk, note) = (seated(studio, &drawn.plan), Some(words.say("web-drawn")));
            // Everyone has her group now, with or without a name.
            desk.unset(&GROUPS);
        }
    }
    Ok(Outcome { desk, notes: Vec::from_iter(note), screen: None })
}

fn free_number(plan: &Plan) -> usize {
    (1..).find(|number| plan.groups.iter().all(|group| group.number != Some(*number))).unwrap_or(1)
}

/// Only the number of pupils is left. This must work on a class that has a mistake in it, too.
pub fn clear(studio: &mut Studio, (): ()) -> Result<Outcome> {
    let mut desk = studio.desk.clone();
    if !desk.pupils.is_empty() && !desk.options.contains_key(GROUPS.key) {
        desk.options.entry(PUPILS.key).or_insert(desk.pupils.len().into());
    }
    desk.take_named();
    let notes = vec![desk.words().say("web-cleared")];
    Ok(Outcome {
        desk: Desk { pupils: Vec::new(), list: String::new(), waiting: None, ..desk },
        notes,
        screen: None,
    })
}
