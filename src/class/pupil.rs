//! A pupil and her needs: read from a row of a class list or a `[[pupil]]`, and written to a plan.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::Level;
use super::name::Name;
use super::shared::MAX_GROUPS;
use super::vocabulary::WORDS;
use crate::files::entry::Table;
use crate::files::{Choice, Entry, Place, Problem, Result, Text, folded};
use crate::wording::{Home, Language, Overrides};

#[derive(Clone, Default)]
pub struct Pupil {
    /// As it is printed.
    pub name: Option<Text>,
    pub home: Home,
    /// Her language as it was typed, which may be the class's or one that has no sheets.
    pub spoken: Option<String>,
    pub large: bool,
    /// Without one, she has her group's or her class's.
    pub level: Option<Level>,
    /// Her group's number, once she is pinned or drawn.
    pub group: Option<usize>,
}

/// A pupil as she is listed, before her name is shortened.
pub(super) struct Listed {
    pub name: Name,
    pub place: Place,
    pub pupil: Pupil,
    pub remark: Option<Problem>,
}

impl Listed {
    /// `wordings` holds the pupils' wording files by their paths.
    pub fn read(
        mut table: Table,
        class: Language,
        wordings: &HashMap<String, Overrides>,
    ) -> Result<Self> {
        let named = table.take("name");
        let first = named.as_ref().map(Entry::text).transpose()?.unwrap_or_default();
        let name = match table.read("last_name", Entry::text)? {
            Some(last) => Name::new(&first, &last),
            None => Name::whole(&first),
        };
        let spoken = table.take("lang");
        let language = spoken.as_ref().and_then(|entry| home_language(entry, class));
        let overrides = table.read("wording", |entry| {
            let missing = || entry.problem("file-not-found").with("path", entry.shown());
            wordings.get(&entry.shown()).cloned().ok_or_else(missing)
        })?;
        let lacking = spoken.as_ref().filter(|_| language.is_none() && overrides.is_none());
        let pupil = Pupil {
            name: None,
            home: Home {
                language: language.filter(|own| *own != class || overrides.is_some()),
                overrides,
            },
            spoken: spoken.as_ref().map(Entry::shown),
            large: table.read("large", yes_or_no)?.unwrap_or_default(),
            level: table.read("level", level)?,
            group: table.read("group", |entry| entry.whole(1..=MAX_GROUPS as usize))?,
        };
        let place = named.map_or(table.place.clone(), |entry| entry.place);
        table.finish()?;
        let remark = lacking.map(|entry| entry.problem("language-lacking"));
        Ok(Self { name, place, pupil, remark })
    }
}

/// Of several, such as `Norwegian, Polish`, the one that helps her.
fn home_language(entry: &Entry, class: Language) -> Option<Language> {
    let language = |word: &str| match WORDS.norwegian.has(word) {
        true => Some(if class.is_norwegian() { class } else { Language::BOKMAL }),
        false => WORDS.language(word),
    };
    let typed = folded(&entry.shown());
    let known = typed.split([',', ';', '/', '(', ')']).filter_map(|word| language(word.trim()));
    known.min_by_key(|language| *language == class)
}

fn yes_or_no(entry: &Entry) -> Result<bool> {
    match folded(&entry.shown()) {
        word if WORDS.yes.has(&word) => Ok(true),
        word if WORDS.no.has(&word) => Ok(false),
        _ => Err(entry.problem("want-yes-or-no")),
    }
}

fn level(entry: &Entry) -> Result<Level> {
    WORDS.level(&folded(&entry.shown())).map_or_else(|| entry.choice(), Ok)
}

impl Pupil {
    /// The keys of a `[[pupil]]` that gives her again. Those that she has no use for are null.
    pub fn keys(&self) -> [(&'static str, Value); 7] {
        let would_be_cut = self.name.as_ref().is_some_and(|name| Name::whole(name).first != **name);
        [
            ("name", json!(self.name)),
            ("last_name", json!(would_be_cut.then_some(""))),
            ("lang", json!(self.home.language)),
            ("wording", json!(self.home.overrides.as_ref().map(Overrides::copy_name))),
            ("large", json!(self.large.then_some(true))),
            ("level", json!(self.level.map(Level::name))),
            ("group", json!(self.group)),
        ]
    }
}
