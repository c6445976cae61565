//! The commands and their options. Values pass as typed: the library alone validates them.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Subcommand, value_parser};
use itertools::Itertools;
use monsterkartet::class::shared::{LANG, ONLY, SHEET, TAKE};
use monsterkartet::class::{Setting, Values};
use monsterkartet::files::{Entry, Result};
use monsterkartet::lessons;
use monsterkartet::pack::Lesson;
use monsterkartet::wording::Language;
use serde_json::{Value, json};

const EXAMPLES: &str = "Examples:
  monsterkartet pack --year 6 --pupils 28
  monsterkartet pack --bank birds.csv --pupils 28
  monsterkartet answers --axes eyes,teeth --stars 1,4 3,3 6,2";

/// The commands that are not lessons.
#[derive(Subcommand)]
pub enum Tool {
    /// Check a bank of cards, make one from a table, or search for a fresh one
    #[command(subcommand)]
    Bank(BankTool),
    /// Write a bank, a class plan and a wording file, ready to edit
    Init {
        /// The folder to write to. No file is overwritten
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum BankTool {
    /// Play every throw on every pair of features, and say how each pair will play
    #[command(args = [&*SHEET, &*TAKE].map(argument))]
    Check {
        /// A TOML, CSV, TSV, TXT, XLSX, XLS or ODS file [default: the 24 monsters]
        file: Option<PathBuf>,
        /// The same as FILE
        #[arg(long, value_name = "FILE", conflicts_with = "file")]
        bank: Option<PathBuf>,
    },
    /// Write what is proposed for a table as a short TOML bank, to change and use in its place
    #[command(args = [&*SHEET, &*TAKE].map(argument))]
    Import {
        /// A CSV, TSV, TXT, XLSX, XLS or ODS file
        file: PathBuf,
        /// The TOML file to write. It must not exist
        #[arg(long, value_name = "FILE", default_value = "bank.toml")]
        out: PathBuf,
    },
    /// Search for 24 fresh monsters that play well on every pair
    Generate {
        /// The same seed gives the same bank
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// The TOML file to write. It must not exist
        #[arg(long, value_name = "FILE", default_value = "bank.toml")]
        out: PathBuf,
    },
}

/// What every lesson's command has beside its settings.
#[derive(Args)]
pub struct Places {
    /// A class plan in TOML. Options given here override it
    #[arg(long, value_name = "FILE", display_order = 900)]
    pub plan: Option<PathBuf>,
    /// Write straight into this folder [default: a folder of its own under out/]
    #[arg(long, value_name = "DIR", display_order = 901)]
    pub out: Option<PathBuf>,
}

pub fn program() -> Command {
    let json = Arg::new("json").long("json").action(ArgAction::SetTrue).display_order(902);
    let program = Command::new("monsterkartet")
        .version(env!("CARGO_PKG_VERSION"))
        .args([argument(&LANG), json.help("Print only JSON")].map(|shared| shared.global(true)))
        .subcommands(lessons::ALL.iter().copied().map(command));
    let program = Tool::augment_subcommands(program).subcommand_required(true);
    program.about(env!("CARGO_PKG_DESCRIPTION")).after_help(EXAMPLES).arg_required_else_help(true)
}

fn command(lesson: &Lesson) -> Command {
    let own = lesson.all_settings().filter(|setting| setting.order > 0 && setting.key != LANG.key);
    let command = Places::augment_args(Command::new(lesson.name)).args(own.map(argument));
    let kinds = format!("{}: {}", ONLY.help, lesson.kinds().join(", "));
    command.about(lesson.about).mut_arg(ONLY.key, |only| only.help(kinds))
}

fn argument(setting: &Setting) -> Arg {
    let plain = Arg::new(setting.key).long(setting.flag().split_off(2));
    let plain = plain.display_order(usize::from(setting.order));
    let (hint, values) = match setting.values {
        Values::Flag => return plain.help(setting.help).action(ArgAction::SetTrue),
        Values::Path => ("FILE", String::new()),
        Values::Whole(least, most @ ..1000) => ("N", format!(" [{least}–{most}]")),
        Values::Whole(..) => ("N", String::new()),
        Values::Language => {
            ("CODE", format!(" [{}]", Language::all().map(Language::code).join(", ")))
        }
        Values::Choice(names, _) => ("NAME", format!(" [{}]", names().join(", "))),
        Values::Text => ("TEXT", String::new()),
        Values::Other(hint, ..) => (hint, String::new()),
    };
    let default = setting.default.filter(|_| !setting.help.contains("by default"));
    let default = default.map_or_default(|default| format!(" [default: {default}]"));
    let plain = if hint == "FILE" { plain.value_parser(value_parser!(PathBuf)) } else { plain };
    let words = if hint.ends_with('…') { 1..=usize::MAX } else { 1..=1 };
    let typed = plain.value_name(hint.trim_end_matches([' ', '…'])).num_args(words);
    typed.allow_negative_numbers(true).help(format!("{}{values}{default}", setting.help))
}

/// What the innermost command was given.
pub struct Shared<'a> {
    pub matches: &'a ArgMatches,
    /// With a plan's keys.
    pub options: Value,
    pub json: bool,
}

impl<'a> Shared<'a> {
    pub fn new(matches: &'a ArgMatches) -> Self {
        if let Some((_, inner)) = matches.subcommand() {
            return Self::new(inner);
        }
        // A switch that is not given must leave the plan's value alone.
        let given = |setting: &&Setting| {
            let words = matches.try_get_raw(setting.key).ok()??;
            let value = match setting.values {
                Values::Flag => json!(matches.get_flag(setting.key).then_some(true)?),
                _ => json!(words.map(OsStr::to_string_lossy).join(" ")),
            };
            Some((setting.key, value))
        };
        let options = lessons::SETTINGS.iter().filter_map(given).collect();
        Self { matches, options, json: matches.get_flag("json") }
    }

    /// The language for files, for commands that have no plan to validate it.
    pub fn language(&self) -> Result<Language> {
        let given = Entry::from_json(LANG.key, &self.options[LANG.key]);
        given.map_or(Ok(Language::BOKMAL), |entry| Language::read(&entry))
    }
}
