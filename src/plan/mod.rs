//! One set of options, validated once into what each group gets.

mod groups;
mod levels;
mod options;
mod selection;
mod settings;
pub mod starter;
mod throw;

use std::sync::Arc;

use crate::bank::{Bank, Pair, Reading};
use crate::chance::code;
use crate::files::choice::{Choice, choice};
use crate::files::problem::Result;
use crate::wording::{Language, Overrides, Wording};
pub use groups::{Edition, Group};
pub use levels::{Aid, Band, Level};
pub use options::{Options, YEARS};
pub use settings::Settings;

choice! {
    /// What is to be made; also the command's name.
    Lesson {
        #[serde(rename = "pack")] #[strum(serialize = "pack")] Clustering,
        #[serde(rename = "answers")] #[strum(serialize = "answers")] Overlay,
        Neighbours, Shop,
    }
}

/// The only version of the plan format so far.
const FORMAT: u8 = 1;
const BANK_FILE: &str = "bank.toml";

pub struct Plan {
    pub lesson: Lesson,
    pub options: Options,
    pub bank: Arc<Bank>,
    pub band: &'static Band,
    /// For copy masters, one group without a number for each grid.
    pub groups: Vec<Group>,
    /// The code in every footer. It leaves out which sheets were asked for, so a reprint keeps it.
    pub code: String,
    pub fingerprint: String,
    overrides: Option<Overrides>,
}

impl Plan {
    /// Without a bank, the built-in monsters are used.
    pub fn new(
        lesson: Lesson,
        settings: Settings,
        bank: Option<Bank>,
        overrides: Option<Overrides>,
    ) -> Result<Self> {
        let Reading { sheet, take, .. } = &settings.reading;
        if let Some(entry) = sheet.as_ref().or(take.as_ref()).filter(|_| bank.is_none()) {
            return Err(entry.problem("needs-bank"));
        }
        let bank_code = bank.as_ref().map(|bank| code(bank.to_toml(), 6));
        let bank = bank.unwrap_or_else(Bank::built_in);
        let options = Options {
            // The saved plan names copies of the teacher's files, so that later edits cannot change the pack.
            bank: bank_code.map(|code| format!("bank-{code}/{BANK_FILE}")),
            wording: overrides.as_ref().map(|own| format!("wording-{}.ftl", code(own.text(), 6))),
            ..Options::read(settings, lesson, &bank)?
        };
        let options = options.reduced_to(lesson);
        let band = Band::of(options.year);
        let groups = groups::of(&options, band, &bank);
        let whole_pack = Options { selection: Default::default(), ..options.clone() };
        let code = code(format!("{} {}", lesson.name(), whole_pack.to_toml()), 6);
        Ok(Self {
            lesson,
            fingerprint: bank.fingerprint(),
            options,
            bank: Arc::new(bank),
            band,
            groups,
            code,
            overrides,
        })
    }

    /// A teacher's wording replaces the pack's own language, and leaves other groups' alone.
    pub fn wording(&self, language: Language) -> Wording {
        let overrides = self.overrides.as_ref().filter(|_| language == self.options.lang);
        Wording::new(language, self.bank.subject(), overrides)
    }

    /// The pairs that someone may play on: all of them where pupils choose.
    pub fn pairs_in_use(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for group in &self.groups {
            let own = group.edition.axes.map_or_else(|| self.bank.pairs(), |pair| vec![pair]);
            for [x, y] in own {
                if !pairs.contains(&[x, y]) && !pairs.contains(&[y, x]) {
                    pairs.push([x, y]);
                }
            }
        }
        pairs
    }

    /// Every group, or the one whose set is reprinted.
    pub fn chosen_groups(&self) -> impl Iterator<Item = &Group> {
        let set = self.options.selection.set;
        self.groups.iter().filter(move |group| set.is_none() || group.number == set)
    }

    pub fn file_name(&self) -> String {
        format!("plan-{}.toml", self.run_code())
    }

    pub fn is_masters(&self) -> bool {
        self.groups[0].number.is_none()
    }

    /// The code of all the inputs, which names the folder and the saved plan.
    pub fn run_code(&self) -> String {
        match self.options.selection == Default::default() {
            true => self.code.clone(),
            false => format!("{}-{}", self.code, code(self.options.to_toml(), 4)),
        }
    }

    /// The plan itself, and then the teacher's files that it needs to make this pack again.
    pub fn saved_files(&self) -> Vec<(String, Vec<u8>)> {
        let name = self.file_name();
        let command = format!("monsterkartet {} --plan {name}", self.lesson.name());
        let text = format!("# {command}\nformat = {FORMAT}\n{}", self.options.to_toml());
        let mut files = vec![(name, text.into_bytes())];
        if let Some(path) = &self.options.bank {
            files.push((path.clone(), self.bank.to_toml().into_bytes()));
            let pictures = self.bank.picture_files().into_iter();
            files.extend(
                pictures.map(|(name, bytes)| (path.replace(BANK_FILE, name), bytes.to_vec())),
            );
        }
        files.extend(
            self.options.wording.clone().zip(self.overrides.as_ref().map(|own| own.text().into())),
        );
        files
    }
}
