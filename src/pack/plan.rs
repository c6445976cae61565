//! One lesson for one class, with everything that it is made from.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::Lesson;
use crate::bank::{Bank, Reading};
use crate::chance::code;
use crate::class::shared::{BANK, GROUPS, LANG, ONLY, SET, WORDING};
use crate::class::{FORMAT, Given, Group, Key, Options, Role, Setting};
use crate::files::Result;
use crate::wording::{Language, Overrides, Wording};

const BANK_FILE: &str = "bank.toml";

#[derive(Clone)]
pub struct Plan {
    pub lesson: &'static Lesson,
    /// Those that the lesson has a use for.
    pub options: Options,
    pub bank: Arc<Bank>,
    pub groups: Vec<Group>,
    /// The code in every footer. It leaves out which sheets were asked for, so a reprint keeps it.
    pub code: String,
    pub fingerprint: String,
    pub overrides: Option<Overrides>,
    /// The options that were given beside the plan, and that nothing in this run has a use for.
    pub idle: Vec<&'static Setting>,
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
        // The saved plan names copies of the teacher's files, so that later edits cannot change the pack.
        let copy =
            bank.as_ref().map(|bank| format!("bank-{}/{BANK_FILE}", code(bank.to_toml(), 6)));
        let bank = Arc::new(bank.unwrap_or_else(Bank::built_in));
        let mut options = Options::read(given, &bank)?;
        options.set(&BANK, copy);
        let copy = overrides.as_ref().map(|own| format!("wording-{}.ftl", code(own.text(), 6)));
        options.set(&WORDING, copy);
        (lesson.settle)(&mut options)?;
        if !lesson.takes(&GROUPS) {
            options.listed.clear();
        }
        lesson.check_kinds(&options)?;
        let is_ignored = |setting: &Setting| lesson.ignores(setting, &options);
        let idle =
            options.settings().filter(|one| is_ignored(one) && options.is_option(one)).collect();
        let options = options.keeping(&|setting| match setting.role {
            Role::Carried => true,
            role => lesson.takes(setting) && !(role == Role::Reprint && is_ignored(setting)),
        });
        let content = options.keeping(&|setting| !setting.is_selection());
        let code = pack_code(lesson.name, &content.to_toml());
        let (groups, fingerprint) = (Group::all(&options), bank.fingerprint());
        Ok(Self { lesson, options, bank, groups, code, fingerprint, overrides, idle })
    }

    pub fn get<T: DeserializeOwned>(&self, key: &Key<T>) -> T {
        self.options.get(key)
    }

    /// A teacher's wording replaces the pack's own language, and leaves other groups' alone.
    pub fn wording(&self, language: Language) -> Wording {
        let overrides = self.overrides.as_ref().filter(|_| language == self.get(&LANG));
        Wording::new(language, self.bank.subject(), overrides)
    }

    /// Every group is, unless one's set is reprinted.
    pub fn is_chosen(&self, group: &Group) -> bool {
        self.get(&SET).is_none_or(|set| group.number == Some(set))
    }

    pub fn is_masters(&self) -> bool {
        self.groups[0].number.is_none()
    }

    /// The plan of the whole pack, if this one picks a part of it.
    pub fn whole(&self) -> Option<Self> {
        let is_part = |setting: &Setting| setting.role == Role::Reprint || setting.key == ONLY.key;
        self.options.settings().find(|setting| is_part(setting))?;
        let mut options = self.options.keeping(&|setting| !is_part(setting));
        let made = self.lesson.printables.iter().filter(|one| one.is_wanted(&self.options));
        made.flat_map(|one| one.on_request).for_each(|flag| options.put(flag, true.into(), None));
        Some(Self { options, ..self.clone() })
    }

    /// The code of all the inputs, which names the folder and the saved plan.
    pub fn run_code(&self) -> String {
        match self.options.settings().any(|setting| setting.is_selection()) {
            true => format!("{}-{}", self.code, selection_code(&self.options.to_toml())),
            false => self.code.clone(),
        }
    }

    pub fn file_name(&self) -> String {
        format!("plan-{}.toml", self.run_code())
    }

    pub fn saved_file(&self) -> (String, Vec<u8>) {
        let name = self.file_name();
        let command = format!("monsterkartet {} --plan {name}", self.lesson.name);
        (name, format!("# {command}\nformat = {FORMAT}\n{}", self.options.to_toml()).into_bytes())
    }

    /// The plan itself, and then the teacher's files that it needs to make this pack again.
    pub fn saved_files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files = vec![self.saved_file()];
        if let Some(path) = self.get(&BANK) {
            files.push((path.clone(), self.bank.to_toml().into_bytes()));
            let pictures = self.bank.picture_files().into_iter();
            files.extend(
                pictures.map(|(name, bytes)| (path.replace(BANK_FILE, name), bytes.to_vec())),
            );
        }
        files.extend(self.get(&WORDING).zip(self.overrides.as_ref().map(|own| own.text().into())));
        files
    }

    /// What the teacher should know of her own files.
    pub fn notes(&self, wording: &Wording) -> Vec<String> {
        let remarks = self.overrides.iter().flat_map(|overrides| &overrides.remarks);
        let mut notes: Vec<String> = remarks.map(|remark| wording.explain(remark)).collect();
        if self.options.has(&BANK) {
            notes.extend(self.bank.account_lines(wording));
        }
        notes.extend((self.lesson.warnings)(self, wording));
        notes
    }
}

fn pack_code(command: &str, options: &str) -> String {
    code(format!("{command} {options}"), 6)
}

fn selection_code(options: &str) -> String {
    code(options, 4)
}

/// A plan that an earlier run left in a folder.
pub struct SavedPlan {
    pub command: String,
    pub code: String,
    /// Whether it is still as it was written.
    pub is_intact: bool,
    /// The paths of the copies of her bank and wording.
    pub copies: Vec<String>,
}

impl SavedPlan {
    pub fn read(name: &str, text: &str) -> Option<Self> {
        let run_code = name.strip_prefix("plan-")?.strip_suffix(".toml")?;
        let (first, rest) = text.strip_prefix("# monsterkartet ")?.split_once('\n')?;
        let command = first.trim_end().strip_suffix(&format!(" --plan {name}"))?;
        let options = rest.split_once('\n')?.1;
        let (pack, is_intact) = match run_code.split_once('-') {
            Some((pack, selection)) => (pack, selection == selection_code(options)),
            None => (run_code, run_code == pack_code(command, options)),
        };
        let table: toml::Table = options.parse().ok()?;
        let copy = |key: &str| {
            let path = table.get(key)?.as_str()?;
            (path.starts_with(&format!("{key}-")) && !path.contains("..")).then(|| path.to_owned())
        };
        let copies = [BANK.key, WORDING.key].into_iter().filter_map(copy).collect();
        Some(Self { command: command.to_owned(), code: pack.to_owned(), is_intact, copies })
    }
}
