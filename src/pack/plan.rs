//! One lesson for one class, with everything that it is made from.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::memo::Memo;
use super::{Lesson, Printable, Reader, file_name, saved};
use crate::bank::{Bank, Reading};
use crate::class::shared::{BANK, GROUPING, GROUPS, LANG, LEVEL, ONLY, SET, WORDING};
use crate::class::{Band, Given, Group, Key, Options, Role, Setting, Sharing};
use crate::files::Result;
use crate::wording::{Language, Overrides, Wording};

#[derive(Clone)]
pub struct Plan {
    pub lesson: &'static Lesson,
    /// Those that the lesson has a use for.
    pub options: Options,
    pub bank: Arc<Bank>,
    pub groups: Vec<Group>,
    /// Who a spare sheet is for.
    pub spare: Group,
    /// The code in every footer. It leaves out which sheets were asked for, so a reprint keeps it.
    pub code: String,
    pub fingerprint: String,
    pub overrides: Option<Overrides>,
    /// The options that were given beside the plan, and that nothing in this run has a use for.
    pub idle: Vec<&'static Setting>,
    /// The plans of the lessons that it makes too, unless nothing of one is asked for.
    pub parts: Vec<Part>,
    /// Whether the teacher's own cards gave way to the built-in monsters.
    pub(super) has_other_cards: bool,
    memo: Memo,
}

#[derive(Clone)]
pub struct Part {
    /// From 1.
    pub number: usize,
    pub folder: String,
    pub plan: Plan,
}

impl Plan {
    /// Without a bank, the built-in monsters are used.
    pub fn new(
        lesson: &'static Lesson,
        given: Given,
        bank: Option<Bank>,
        overrides: Option<Overrides>,
    ) -> Result<Self> {
        let Reading { sheet, take, .. } = &given.reading;
        if let Some(entry) = sheet.as_ref().or(take.as_ref()).filter(|_| bank.is_none()) {
            return Err(entry.problem("needs-bank"));
        }
        let copy = bank.as_ref().map(saved::bank_path);
        let bank = Arc::new(bank.unwrap_or_else(|| Bank::shipped().clone()));
        let (format, seal) = (given.format, given.seal.clone());
        let mut options = Options::read(given, &bank)?;
        let has_other_cards = lesson.needs_monsters && !bank.is_plain_monsters();
        let (bank, copy) =
            if has_other_cards { (Arc::new(Bank::shipped().clone()), None) } else { (bank, copy) };
        options =
            options.keeping(&|setting| !has_other_cards || setting.sharing != Sharing::BankBound);
        options.set(&BANK, copy);
        options.set(&WORDING, overrides.as_ref().map(|own| own.copy_name().to_owned()));
        (lesson.settle)(&mut options)?;
        if !lesson.is_for_class {
            (options.listed, options.roster) = Default::default();
        }
        lesson.check_kinds(&options)?;
        let is_ignored = |setting: &Setting| lesson.ignores(setting, &options);
        let is_idle =
            |one: &&Setting| options.is_option(one) && (is_ignored(one) || is_moot(one, &options));
        let idle = options.settings().filter(is_idle).collect();
        let mut options = options.keeping(&|setting| match setting.role {
            Role::Carried => true,
            role => lesson.takes(setting) && !(role == Role::Reprint && is_ignored(setting)),
        });
        let code = saved::pack_code(lesson.name, &options, format, seal.as_deref());
        options.draw();
        (lesson.record)(&mut options, &bank, format);
        let (groups, spare) = (Group::all(&options), Group::unnumbered(&options));
        let fingerprint = bank.fingerprint();
        Ok(Self {
            lesson,
            options,
            bank,
            groups,
            spare,
            code,
            fingerprint,
            overrides,
            idle,
            parts: Vec::new(),
            has_other_cards,
            memo: Memo::default(),
        }
        .with_parts())
    }

    /// They have its class, its draw and its code.
    fn with_parts(self) -> Self {
        let alone = Self { parts: Vec::new(), idle: Vec::new(), ..self };
        let part = |(number, lesson): (usize, &'static Lesson)| {
            let mut options =
                alone.options.keeping(&|own| own.role == Role::Carried || lesson.takes(own));
            let wanted = lesson.printables.iter().filter(|own| own.is_wanted(&options));
            let kinds = Vec::from_iter(wanted.map(|own| own.kind.to_owned()));
            let is_wanted = !kinds.is_empty();
            options.set(&ONLY, options.has(&ONLY).then_some(kinds));
            let plan = Self { lesson, options, memo: Memo::default(), ..alone.clone() };
            is_wanted.then(|| Part { number, folder: format!("{number}-{}", plan.slug()), plan })
        };
        let parts = (1..).zip((alone.lesson.parts)()).filter_map(part).collect();
        Self { parts, idle: self.idle, ..alone }
    }

    /// Itself, and then its parts', each with how the paths of its files start.
    pub fn and_parts(&self) -> impl Iterator<Item = (String, &Self)> {
        let parts = self.parts.iter().map(|part| (format!("{}/", part.folder), &part.plan));
        [(String::new(), self)].into_iter().chain(parts)
    }

    /// What folders call the lesson.
    pub(super) fn slug(&self) -> String {
        file_name::slug(&self.own_wording().say(&format!("folder-{}", self.lesson.name)))
    }

    pub fn get<T: DeserializeOwned>(&self, key: &Key<T>) -> T {
        self.options.get(key)
    }

    /// What `find` gives for this plan. It runs once, however many printables ask.
    pub fn once<T: Clone + Send + Sync + 'static, F: Fn(&Self) -> T + 'static>(
        &self,
        find: F,
    ) -> T {
        self.memo.once(find, self)
    }

    pub fn is_senior(&self) -> bool {
        Band::of(&self.options) == Band::Senior
    }

    /// A teacher's wording replaces the pack's own language, and leaves other groups' alone.
    pub fn wording(&self, language: Language) -> Wording {
        let overrides = self.overrides.as_ref().filter(|_| language == self.get(&LANG));
        Wording::new(language, self.bank.subject(), overrides)
    }

    /// In the pack's own language.
    pub fn own_wording(&self) -> Wording {
        self.wording(self.options.get(&LANG))
    }

    pub fn wording_for(&self, Reader { language, home, .. }: &Reader) -> Wording {
        let beside = |wording: Wording, home| wording.beside(home, *language, self.bank.subject());
        home.iter().fold(self.wording(*language), beside)
    }

    /// Every group is, unless one's set is reprinted.
    pub fn is_chosen(&self, group: &Group) -> bool {
        self.get(&SET).is_none_or(|set| group.number == Some(set))
    }

    pub fn is_masters(&self) -> bool {
        self.groups[0].number.is_none()
    }

    /// The printables of this run, each with its place in the lesson.
    pub fn wanted(&self) -> impl Iterator<Item = (usize, &'static Printable)> {
        (1..).zip(self.lesson.printables).filter(|(_, own)| own.is_wanted(&self.options))
    }

    /// A guide describes the whole pack, whatever else is made this time. This is its plan, if a
    /// guide is made and that is not this run's.
    pub(super) fn described(&self) -> Option<Self> {
        self.wanted().find(|(_, printable)| printable.is_guide())?;
        let is_part = |setting: &Setting| setting.role == Role::Reprint || setting.key == ONLY.key;
        self.options.settings().find(|setting| is_part(setting))?;
        let mut options = self.options.keeping(&|setting| !is_part(setting));
        let made = self.lesson.all_printables().filter(|one| one.is_wanted(&self.options));
        made.flat_map(|one| one.on_request).for_each(|flag| options.put(flag, true.into(), None));
        Some(Self { options, ..self.clone() }.with_parts())
    }
}

/// Whether the class list leaves the option nothing to decide.
fn is_moot(setting: &Setting, options: &Options) -> bool {
    let pupils = &options.roster.pupils;
    let is_everyone = options.pupil_count() == Some(pupils.len());
    let is_drawn = pupils.iter().all(|pupil| pupil.group.is_some());
    setting.key == GROUPING.key && is_drawn
        || setting.key == GROUPS.key && is_drawn && is_everyone
        || setting.key == LEVEL.key
            && is_everyone
            && pupils.iter().all(|pupil| pupil.level.is_some())
}
