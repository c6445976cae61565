//! The school's list takes the place of the class.

use itertools::Itertools;
use monsterkartet::bank::Bank;
use monsterkartet::class::Options;
use monsterkartet::class::shared::{CLASS, LANG, VARIANTS};
use monsterkartet::files::Result;
use monsterkartet::lessons;
use monsterkartet::wording::{Wording, say};
use serde_json::json;

use super::{Stored, base_name};
use crate::desk::{Outcome, Pupil, Screen};
use crate::onto_desk::take_pupils;
use crate::studio::Studio;

/// The `wordings` came with it, for its pupils.
pub fn load(studio: &mut Studio, list: &Stored, wordings: &[Stored]) -> Result<Outcome> {
    let (mut desk, words) = (studio.desk.clone(), studio.desk.words());
    desk.files.retain(|old| !wordings.iter().any(|new| new.is_called(&old.name)));
    desk.files.extend_from_slice(wordings);
    let before = [desk.pupils.clone(), desk.take_named()].concat();
    let mut given =
        lessons::given(None, &json!({ CLASS.key: list.name, LANG.key: desk.language() }))?;
    given.read_class(&|_, beside| match beside {
        Some(path) => studio.folder(&desk.files).read(path),
        None => studio.folder(&[]).open(list),
    })?;
    let roster = Options::read(given, Bank::shipped())?.roster;
    desk.let_pupils_count();
    desk.unset(&VARIANTS);
    take_pupils(studio, &mut desk, &roster);
    let mut notes = vec![say!(
        words,
        "web-class-read",
        file = base_name(&list.name),
        count = desk.pupils.len()
    )];
    if carry_over(&before, &mut desk.pupils) {
        notes.push(words.say("web-class-kept"));
        // A new namesake changes how a name is printed.
        let is_lost =
            |old: &&Pupil| old.has_needs() && desk.pupils.iter().all(|new| new.name != old.name);
        let names = before
            .iter()
            .filter(is_lost)
            .map(|old| &old.name)
            .filter(|name| !name.is_empty())
            .join(", ");
        notes
            .extend((!names.is_empty()).then(|| say!(words, "web-class-unmatched", names = names)));
    }
    // The other remarks are told beside the class for as long as they hold.
    let passed_over = roster.remarks.iter().filter(|remark| remark.key().starts_with("class-"));
    notes.extend(words.gathered(passed_over, Wording::message));
    Ok(Outcome { desk, notes, screen: Some(Screen::Class) })
}

/// A newer list of the same class keeps what she has said of each pupil. Tells whether it was one.
fn carry_over(before: &[Pupil], listed: &mut [Pupil]) -> bool {
    let earlier =
        |pupil: &Pupil| before.iter().filter(|own| own.name == pupil.name).exactly_one().ok();
    // Another class has its Emma too.
    let is_same_class = listed.iter().filter_map(earlier).count() * 2 > listed.len();
    let has_groups = listed.iter().any(|pupil| pupil.group.is_some());
    for pupil in listed.iter_mut().filter(|_| is_same_class) {
        let Some(old) = earlier(pupil).cloned() else { continue };
        // A school's list has a language for everyone, and hers is the considered one.
        (pupil.lang, pupil.wording) =
            (old.lang.or(pupil.lang.take()), pupil.wording.take().or(old.wording));
        (pupil.large, pupil.level) = (pupil.large || old.large, pupil.level.take().or(old.level));
        pupil.group = if has_groups { pupil.group } else { old.group };
    }
    is_same_class
}
