//! Options and pupils that the library has read, put on the desk for the teacher to change.

use monsterkartet::class::shared::{ONLY, SEED, VARIANTS};
use monsterkartet::class::{self, Role, Roster, Setting, Values};
use monsterkartet::pack::Lesson;
use monsterkartet::wording::Overrides;
use serde_json::{Value, json};

use crate::desk::{Desk, Pupil};
use crate::files::Stored;
use crate::studio::Studio;

/// A reprint is something that she does, and no part of her plan.
pub fn is_on_desk(setting: &Setting) -> bool {
    let is_elsewhere = matches!(setting.values, Values::Path) || setting.key == ONLY.key;
    !is_elsewhere && !matches!(setting.role, Role::Reprint | Role::Source)
}

pub fn take_options(studio: &Studio, desk: &mut Desk, lesson: &Lesson, options: class::Options) {
    // On the desk, a default would pass for her own choice.
    let values = options.to_json();
    let is_unchosen = |own: &Setting| {
        own.role == Role::Carried
            && options.entry(own).is_none()
            && values[own.key] == own.default_value()
    };
    let unchosen = Vec::from_iter(options.settings().filter(|own| is_unchosen(own)));
    let mut options = options.keeping(&is_on_desk);
    unchosen.into_iter().for_each(|own| options.put(own, Value::Null, None));
    // A number of exercises that only follows the class must go on following it.
    let mut unset = options.keeping(&|setting| setting.key != VARIANTS.key);
    if (lesson.settle)(&mut unset).is_ok() && unset.get(&VARIANTS) == options.get(&VARIANTS) {
        options.set(&VARIANTS, None);
    }
    take_pupils(studio, desk, &options.roster);
    take_keys(desk, options.to_json());
}

pub fn take_keys(desk: &mut Desk, keys: Value) {
    desk.options = serde_json::from_value(keys).unwrap_or_default();
    let groups = desk.options.remove("group").unwrap_or_default();
    desk.groups = serde_json::from_value(groups).unwrap_or_default();
    // JavaScript would round a large seed.
    if let Some(seed) = desk.options.get_mut(SEED.key).filter(|seed| seed.is_number()) {
        *seed = json!(seed.to_string());
    }
}

pub fn take_pupils(studio: &Studio, desk: &mut Desk, roster: &Roster) {
    desk.pupils = roster.pupils.iter().map(Pupil::from).collect();
    // A plan knows a pupil's wording by a name that follows from its content.
    for wording in roster.wordings() {
        let holds_it = |own: &&Stored| {
            let read = studio.folder(&[]).open(own).and_then(|file| Overrides::read(&file));
            read.is_ok_and(|own| own.copy_name() == wording.copy_name())
        };
        let source = desk.files.iter().filter(|own| own.is_wording()).find(holds_it);
        let copy = source.map(|own| Stored {
            name: wording.copy_name().to_owned(),
            other_names: Vec::new(),
            code: own.code.clone(),
        });
        desk.files.retain(|own| !own.is_called(wording.copy_name()));
        desk.files.extend(copy);
    }
}
