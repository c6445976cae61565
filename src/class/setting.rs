//! The one description of an option. Plans, the command line, the form and the tests all go by it.

use std::marker::PhantomData;

use serde_json::{Value, json};

use super::Options;
use crate::bank::Bank;
use crate::files::{Entry, Result, choice};
use crate::wording::{Language, Wording, capitalised};

/// What an option is checked against: the bank, and the options that come before it.
pub struct Context<'a> {
    pub bank: &'a Bank,
    pub options: &'a mut Options,
    pub in_group: bool,
}

type Word = &'static str;
/// Gives the value as a plan saves it, or null if that is the same as leaving it out.
type Read = fn(&Entry, &mut Context) -> Result<Value>;
/// Each value, and its label.
type Offer = fn(&Bank, &Wording) -> Vec<(Value, String)>;

pub enum Values {
    Flag,
    Whole(u64, u64),
    Language,
    /// The names, and how the keys of their labels start.
    Choice(fn() -> Vec<&'static str>, &'static str),
    Text,
    Path,
    /// With a hint for `--help`. One that ends in `…` takes several words.
    Other(&'static str, Read, Option<Offer>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Changes what the pages show, and so the pack's code.
    Content,
    /// The same, and recorded even by lessons that have no use for it, whose codes depend on that.
    Carried,
    /// Picks pages, and leaves the code alone.
    Selection,
    /// Picks what is printed again for a pack that exists.
    Reprint,
    /// Says where something is read from, or how. The saved plan holds the result.
    Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    /// Never leaves in a link.
    Personal,
    Shareable,
    /// Shareable with the built-in bank. With another it means something else, or nothing.
    BankBound,
}

choice! {
    /// Where the web page has its field.
    Section {
        /// The page places it itself.
        Frame,
        Printing,
        /// Folded away beneath those.
        Extras,
        /// Among what a group, or the whole class, can be given.
        Group,
        Reprint,
    }
}

pub struct Setting {
    pub key: &'static str,
    /// Its place among a saved plan's keys, or 0 if only a group can have it. The pack's code follows
    /// from that text, so the order is fixed.
    pub order: u8,
    /// The same among a `[[group]]`'s keys, or 0 if a group cannot have its own.
    pub group_order: u8,
    pub values: Values,
    pub help: &'static str,
    /// As it would be typed.
    pub default: Option<&'static str>,
    pub role: Role,
    pub sharing: Sharing,
    /// Giving it sets aside what a plan or the form says for these.
    pub rivals: &'static [&'static str],
    /// With its label's key in the wording.
    pub field: Option<(Section, &'static str)>,
    /// Whether a saved plan has it for each group, also where the teacher left it to the program.
    pub is_recorded: bool,
    /// Whether the plan without names leaves it out.
    pub names_people: bool,
}

/// A setting, and the type that its value is read as.
#[derive(derive_more::Deref)]
pub struct Key<T>(#[deref] pub Setting, PhantomData<fn() -> T>);

impl<T> Key<T> {
    pub const fn personal(key: Word, order: u8, values: Values, help: Word) -> Self {
        let (group_order, role, sharing) = (0, Role::Content, Sharing::Personal);
        let (default, rivals, field) = (None, &[], None);
        let (is_recorded, names_people) = (false, false);
        let setting = Setting {
            key,
            order,
            group_order,
            values,
            help,
            default,
            role,
            sharing,
            rivals,
            field,
            is_recorded,
            names_people,
        };
        Self(setting, PhantomData)
    }

    pub const fn shareable(key: Word, order: u8, values: Values, help: Word) -> Self {
        Self::personal(key, order, values, help).sharing(Sharing::Shareable)
    }

    pub const fn sharing(self, sharing: Sharing) -> Self {
        Self(Setting { sharing, ..self.0 }, PhantomData)
    }

    pub const fn or(self, default: &'static str) -> Self {
        Self(Setting { default: Some(default), ..self.0 }, PhantomData)
    }

    pub const fn role(self, role: Role) -> Self {
        Self(Setting { role, ..self.0 }, PhantomData)
    }

    pub const fn per_group(self, group_order: u8) -> Self {
        Self(Setting { group_order, ..self.0 }, PhantomData)
    }

    pub const fn recorded(self) -> Self {
        Self(Setting { is_recorded: true, ..self.0 }, PhantomData)
    }

    pub const fn naming_people(self) -> Self {
        Self(Setting { names_people: true, ..self.0 }, PhantomData)
    }

    pub const fn rivals(self, rivals: &'static [&'static str]) -> Self {
        Self(Setting { rivals, ..self.0 }, PhantomData)
    }

    pub const fn field(self, section: Section, label: &'static str) -> Self {
        Self(Setting { field: Some((section, label)), ..self.0 }, PhantomData)
    }
}

impl Setting {
    pub(super) fn read(&self, entry: &Entry, context: &mut Context) -> Result<Value> {
        Ok(match self.values {
            Values::Flag => {
                json!(Some(entry.flag()?).filter(|is_on| *is_on || self.default.is_some()))
            }
            Values::Whole(least, most) => json!(entry.whole(least..=most)?),
            Values::Language if context.in_group => json!(Language::read_pupils(entry)?),
            Values::Language => json!(Language::read(entry)?),
            Values::Choice(names, _) => json!(entry.one_of(names())?),
            Values::Text | Values::Path => {
                json!(Some(entry.text()?).filter(|text| !text.is_empty()))
            }
            Values::Other(_, read, _) => read(entry, context)?,
        })
    }

    /// Each value and its label, if they are few enough to pick from.
    pub fn choices(&self, bank: &Bank, wording: &Wording) -> Vec<(Value, String)> {
        match self.values {
            Values::Flag => {
                vec![(json!(true), wording.say("web-yes")), (json!(false), wording.say("web-no"))]
            }
            Values::Whole(least, most) if most - least < 10 => {
                (least..=most).map(|number| (json!(number), number.to_string())).collect()
            }
            Values::Language => Language::all().map(|own| (json!(own), own.name())).collect(),
            Values::Choice(names, stem) => {
                let label = |name: Word| wording.lookup(&format!("{stem}-{name}"), &[]);
                let choice =
                    |name| (json!(name), capitalised(label(name).as_deref().unwrap_or(name)));
                names().into_iter().map(choice).collect()
            }
            Values::Other(_, _, Some(offer)) => offer(bank, wording),
            _ => Vec::new(),
        }
    }

    pub fn flag(&self) -> String {
        format!("--{}", self.key.replace('_', "-"))
    }

    pub fn default_value(&self) -> Value {
        self.default.map_or(Value::Null, |typed| typed.parse().unwrap_or(json!(typed)))
    }

    pub fn is_selection(&self) -> bool {
        matches!(self.role, Role::Selection | Role::Reprint)
    }
}
