//! The plans that a pack saves, and how a later run knows them.
//!
//! A pack's code comes from the options as they were given. Its saved plan holds more, namely who
//! was drawn where and which axes were dealt, so it carries the code, sealed with a check of its
//! content. Once it is edited the seal no longer fits, and it gives a new pack with a new code.

mod read;

use super::Plan;
use crate::bank::Bank;
use crate::chance::code;
use crate::class::shared::BANK;
use crate::class::{FORMAT, Options};
pub use read::{SavedPlan, planned_command};

const BANK_FILE: &str = "bank.toml";
/// How the name of the plan without names starts.
pub const NAMELESS_PLAN: &str = "no-names-";
const HEADING: &str = "# monsterkartet ";
const NAMELESS: &str = "# To share, without names: ";

/// What the pages follow from, as a plan's text.
fn content(options: &Options) -> String {
    options.keeping(&|setting| !setting.is_selection()).to_toml()
}

fn seal(command: &str, pack: &str, content: &str) -> String {
    format!("{pack}-{}", code(format!("{command} {pack} {content}"), 4))
}

fn unsealed<'a>(command: &str, given: &'a str, content: &str) -> Option<&'a str> {
    Some(given.split_once('-')?.0).filter(|pack| seal(command, pack, content) == given)
}

pub(super) fn pack_code(
    command: &str,
    options: &Options,
    format: u8,
    seal: Option<&str>,
) -> String {
    let content = content(options);
    let kept = seal.and_then(|seal| unsealed(command, seal, &content));
    // The formats deal axes differently to groups that differ, so there the text is not all.
    let mark =
        if format > 1 && content.contains("\n[[") { format.to_string() } else { String::new() };
    kept.map_or_else(|| code(format!("{command} {content}{mark}"), 6), str::to_owned)
}

impl Plan {
    /// The code of all the inputs, which names the folder and the saved plan.
    pub fn run_code(&self) -> String {
        match self.options.settings().any(|setting| setting.is_selection()) {
            true => format!("{}-{}", self.code, code(self.options.to_toml(), 4)),
            false => self.code.clone(),
        }
    }

    pub fn file_name(&self) -> String {
        format!("plan-{}.toml", self.run_code())
    }

    /// The value of a saved plan's `code`.
    pub fn seal(&self) -> String {
        seal(self.lesson.name, &self.code, &content(&self.options))
    }

    pub fn saved_file(&self) -> (String, Vec<u8>) {
        let name = self.file_name();
        let mut text = heading(self.lesson.name, &name);
        text.extend(self.nameless_file().map(|(name, _)| format!("{NAMELESS}{name}\n")));
        text += &format!("format = {FORMAT}\ncode = {:?}\n{}", self.seal(), self.options.to_toml());
        (name, text.into_bytes())
    }

    /// The plan to share, unless the saved plan names nobody.
    pub fn nameless_file(&self) -> Option<(String, Vec<u8>)> {
        let options = self.options.without_names().to_toml();
        let text = format!("format = {FORMAT}\n{options}");
        let name = format!("{NAMELESS_PLAN}{}.toml", code(&text, 6));
        (options != content(&self.options)).then(|| (name, text.into_bytes()))
    }

    /// The plan itself, and then the teacher's files that it needs to make this pack again.
    pub fn saved_files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files = vec![self.saved_file()];
        if self.options.has(&BANK) {
            files.extend(bank_files(&self.bank));
        }
        let pupils =
            self.options.roster.wordings().filter(|own| Some(*own) != self.overrides.as_ref());
        let wordings = self.overrides.iter().chain(pupils);
        files.extend(wordings.map(|own| (own.copy_name().to_owned(), own.text().into())));
        files
    }
}

/// A saved plan names a copy of the teacher's bank, so that later edits cannot change the pack.
pub fn bank_path(bank: &Bank) -> String {
    format!("bank-{}/{BANK_FILE}", code(bank.to_toml(), 6))
}

/// That copy, and its pictures.
pub fn bank_files(bank: &Bank) -> Vec<(String, Vec<u8>)> {
    let path = bank_path(bank);
    let pictures = bank.picture_files().into_iter();
    let pictures = pictures.map(|(name, bytes)| (path.replace(BANK_FILE, name), bytes.to_vec()));
    [(path.clone(), bank.to_toml().into_bytes())].into_iter().chain(pictures).collect()
}

/// A saved plan's first line.
pub fn heading(command: &str, file_name: &str) -> String {
    format!("{HEADING}{command} --plan {file_name}\n")
}
