//! All of the teacher's work, as she left it: it may hold mistakes for her to mend.

use monsterkartet::class::shared::{GROUPS, LANG, NAMES, PUPILS};
use monsterkartet::class::{self, Setting};
use monsterkartet::files::{Choice, Result};
use monsterkartet::lessons;
use monsterkartet::pack::Lesson;
use monsterkartet::wording::{Language, Wording};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use crate::files::Stored;
use crate::studio::Studio;

const USUAL_CLASS: usize = 28;

/// By a plan's keys. What is typed stays text.
pub type Options = serde_json::Map<String, Value>;

#[derive(Clone, Default, Serialize, Deserialize, TS)]
pub struct Desk {
    pub lesson: String,
    pub options: Options,
    /// What each group has that the class has not. A smaller class leaves the last ones unused.
    pub groups: Vec<Options>,
    /// A pasted class list. It stands for `pupils` until one of them is changed.
    pub list: String,
    pub pupils: Vec<Pupil>,
    pub cards: Option<Cards>,
    /// The name of her wording file.
    pub wording: Option<String>,
    /// The bank, its table and pictures, and any wordings.
    pub files: Vec<Stored>,
    /// A plan and what came with it, until a file that it names comes too.
    pub waiting: Option<Waiting>,
}

#[derive(Clone, Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Pupil {
    /// As it is printed. A pupil with needs may have none.
    pub name: String,
    pub lang: Option<String>,
    pub wording: Option<String>,
    pub large: bool,
    pub level: Option<String>,
    pub group: Option<usize>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Cards {
    /// The name of a table, or of a TOML bank.
    pub file: String,
    /// A TOML bank's keys.
    pub changes: Options,
    /// Whether a plan of format 1 named it.
    pub is_format_1: bool,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Waiting {
    pub files: Vec<Stored>,
    pub message: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[expect(dead_code, reason = "the page has screens that the library never sends her to")]
pub enum Screen {
    Lessons,
    Class,
    Print,
    Cards,
    Teach,
}

/// A new desk, and what to tell the teacher of it.
#[derive(Serialize, TS)]
pub struct Outcome {
    pub desk: Desk,
    pub notes: Vec<String>,
    /// Where she can see it, if that may be elsewhere.
    pub screen: Option<Screen>,
}

impl From<Desk> for Outcome {
    fn from(desk: Desk) -> Self {
        Self { desk, notes: Vec::new(), screen: None }
    }
}

impl Desk {
    /// In the first of the browser's `languages` that there is.
    pub fn first(_: &mut Studio, languages: Vec<String>) -> Result<Self> {
        let known = |tag: &String| match tag.split('-').next()? {
            "no" => Some(Language::BOKMAL),
            code => Language::named(code),
        };
        let language = languages.iter().find_map(known).unwrap_or(Language::ENGLISH);
        let mut desk = Self { lesson: lessons::first().name.to_owned(), ..Self::default() };
        desk.set(&LANG, json!(language));
        desk.set(&PUPILS, json!(USUAL_CLASS));
        Ok(desk)
    }

    pub fn lesson(&self) -> &'static Lesson {
        lessons::named(&self.lesson).filter(|own| own.is_for_class).unwrap_or(lessons::first())
    }

    pub fn language(&self) -> Language {
        let code = self.options.get(LANG.key).and_then(Value::as_str);
        code.and_then(Language::named).unwrap_or(Language::BOKMAL)
    }

    /// The page's own words.
    pub fn words(&self) -> Wording {
        Wording::of(self.language()).on_page()
    }

    pub fn set(&mut self, setting: &Setting, value: Value) {
        self.options.insert(setting.key.to_owned(), value);
    }

    pub fn unset(&mut self, setting: &Setting) {
        self.options.remove(setting.key);
    }

    pub fn has_list(&self) -> bool {
        !self.list.trim().is_empty()
    }

    /// From now on `pupils` are the class, whatever was pasted or counted.
    pub fn let_pupils_count(&mut self) {
        self.list.clear();
        self.unset(&PUPILS);
        self.unset(&GROUPS);
    }

    /// Those whom a plan has named in its groups, who are taken out of there.
    pub fn take_named(&mut self) -> Vec<Pupil> {
        let named = |(number, group): (usize, &mut Options)| {
            let names = group.remove(NAMES.key).map(serde_json::from_value::<Vec<String>>);
            let pupil = move |name| Pupil { name, group: Some(number), ..Pupil::default() };
            names.into_iter().flatten().flatten().map(pupil)
        };
        (1..).zip(&mut self.groups).flat_map(named).collect()
    }

    fn is_size_blank(&self) -> bool {
        let has_size = |options: &Options| {
            [PUPILS.key, GROUPS.key].iter().any(|key| options.contains_key(*key))
        };
        has_size(&self.options) && !has_size(&without_blanks(&self.options))
    }

    /// Copy masters leave out those whom she has named.
    pub fn prints_its_pupils(&self) -> bool {
        self.has_list() || self.pupils.is_empty() || !self.is_size_blank()
    }

    /// What a plan would say. A list wins over other names and numbers, and a number that has been
    /// rubbed out gives copy masters.
    pub fn plan_keys(&self) -> Options {
        let mut keys = without_blanks(&self.options);
        if self.has_list() {
            keys.retain(|key, _| key != PUPILS.key && key != GROUPS.key);
            keys.insert("pupil".to_owned(), json!(self.list));
        } else if self.is_size_blank() {
            return keys;
        } else if !self.pupils.is_empty() {
            keys.insert("pupil".to_owned(), self.pupils.iter().map(Pupil::keys).collect());
        }
        if !self.groups.is_empty() {
            let group = |own: &Options| {
                let mut own = without_blanks(own);
                own.retain(|key, _| key != NAMES.key || !self.has_list());
                own
            };
            keys.insert("group".to_owned(), self.groups.iter().map(group).collect());
        }
        keys
    }
}

pub fn without_blanks(options: &Options) -> Options {
    let is_blank = |value: &Value| {
        value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
    };
    options.clone().into_iter().filter(|(_, value)| !is_blank(value)).collect()
}

impl Pupil {
    pub fn has_needs(&self) -> bool {
        self.large || self.level.is_some() || self.lang.is_some() || self.wording.is_some()
    }

    /// A `[[pupil]]`. The empty last name keeps her name whole.
    pub fn keys(&self) -> Options {
        let mut keys: Options = serde_json::from_value(json!(self)).unwrap_or_default();
        keys.retain(|_, value| *value != false);
        let mut keys = without_blanks(&keys);
        keys.extend(
            self.name.trim().contains([' ', ',']).then(|| ("last_name".to_owned(), json!(""))),
        );
        keys
    }
}

impl From<&class::Pupil> for Pupil {
    fn from(pupil: &class::Pupil) -> Self {
        Self {
            name: pupil.name.as_deref().unwrap_or_default().to_owned(),
            lang: pupil.spoken.clone(),
            wording: pupil.home.overrides.as_ref().map(|own| own.copy_name().to_owned()),
            large: pupil.large,
            level: pupil.level.map(|level| level.name().to_owned()),
            group: pupil.group,
        }
    }
}
