//! Options and pupils that the library has read, put on the desk for the teacher to change.

use monsterkartet::class::shared::{ONLY, SEED, VARIANTS};
use monsterkartet::class::{self, Role, Roster, Setting, Values};
use monsterkartet::pack::Lesson;
use serde_json::{Value, json};

use crate::desk::{Desk, Pupil};
use crate::files::{Stored, intake};
use crate::studio::Studio;

/// A reprint is something that she does, and no part of her plan.
pub fn is_on_desk(setting: &Setting) -> bool {
    let is_elsewhere = matches!(setting.values, Values::Path) || setting.key == ONLY.key;
    !is_elsewhere && !matches!(setting.role, Role::Reprint | Role::Source)
}

pub fn take_options(
    studio: &mut Studio,
    desk: &mut Desk,
    lesson: &Lesson,
    options: class::Options,
) {
    let mut options = options.keeping(&is_on_desk);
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

pub fn take_pupils(studio: &mut Studio, desk: &mut Desk, roster: &Roster) {
    desk.pupils = roster.pupils.iter().map(Pupil::from).collect();
    for wording in roster.wordings() {
        let name = wording.copy_name().to_owned();
        desk.files.retain(|own| !own.is_called(&name));
        desk.files.push(Stored {
            code: intake::put(studio, wording.text().into()),
            name,
            other_names: Vec::new(),
        });
    }
}
