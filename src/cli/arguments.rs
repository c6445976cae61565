//! The commands and their options. Values pass as typed: the library alone validates them.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use monsterkartet::bank::Reading;
use monsterkartet::files::entry::Entry;
use monsterkartet::files::problem::Result;
use monsterkartet::plan::Settings;
use monsterkartet::wording::Language;
use serde::Serialize;

/// Printable, screen-free lessons on machine learning for years 5–10.
#[derive(Parser)]
#[command(
    name = "monsterkartet",
    version,
    after_help = "Examples:
  monsterkartet pack --year 6 --pupils 28
  monsterkartet answers --axes eyes,teeth --stars 1,4 3,3 6,2
  monsterkartet neighbours --year 6 --variants 9"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Args)]
pub struct Shared {
    /// Language: nb (the default for sheets), nn, en or pl. Messages are in English without it
    #[arg(long, global = true, display_order = 50)]
    pub lang: Option<String>,
    /// Print the result as JSON and nothing else
    #[arg(long, global = true, display_order = 51)]
    pub json: bool,
}

impl Shared {
    /// The language for files, for commands that have no plan to validate it.
    pub fn language(&self) -> Result<Language> {
        let given = Entry::from_json("lang", &self.lang.as_deref().into());
        given.map_or(Ok(Language::BOKMAL), |entry| Language::read(&entry))
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// The k-means lesson: cards, grids, round sheets, handout, guide and slides
    Pack(Box<PackArguments>),
    /// An overlay of one possible run, from a seed or from a real throw
    Answers(Box<AnswersArguments>),
    /// The nearest-neighbour lesson: worksheets, key and guide
    Neighbours(Box<WorksheetArguments>),
    /// The web-shop lesson: worksheets, key and guide
    Shop(Box<WorksheetArguments>),
    /// Check a bank of cards, make one from a table, or search for a fresh one
    #[command(subcommand)]
    Bank(BankCommand),
    /// Write a bank, a class plan and a wording file, ready to edit
    Init {
        /// The folder to write to. No file is overwritten
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum BankCommand {
    /// Play every throw on every pair of features, and say how each pair will play
    Check {
        /// A TOML, CSV, TSV, TXT, XLSX, XLS or ODS file [default: the 24 monsters]
        file: Option<PathBuf>,
        /// The same as FILE
        #[arg(long, value_name = "FILE", conflicts_with = "file")]
        bank: Option<PathBuf>,
        #[command(flatten)]
        table: TableArguments,
    },
    /// Write what is proposed for a table as a short TOML bank, to change and use in its place
    Import {
        /// A CSV, TSV, TXT, XLSX, XLS or ODS file
        file: PathBuf,
        /// The TOML file to write. It must not exist
        #[arg(long, value_name = "FILE", default_value = "bank.toml")]
        out: PathBuf,
        #[command(flatten)]
        table: TableArguments,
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

/// The shell has split a throw into words.
fn as_one_text<S: serde::Serializer>(
    words: &Option<Vec<String>>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    words.as_ref().map(|words| words.join(" ")).serialize(serializer)
}

/// A switch that is not given must leave the plan's value alone.
fn is_off(switch: &bool) -> bool {
    !switch
}

#[derive(Args, Serialize)]
#[command(allow_negative_numbers = true)]
pub struct PackArguments {
    /// Pupils in the class. Without this or --groups: one copy master of each sheet
    #[arg(long, value_name = "N", conflicts_with = "groups")]
    pupils: Option<String>,
    /// Groups in the class, 1–200
    #[arg(long, value_name = "N")]
    groups: Option<String>,
    /// standard (the default), support or challenge
    #[arg(long)]
    level: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    pub map: MapArguments,
    /// Add an overlay for each pair of features in use
    #[arg(long)]
    #[serde(skip_serializing_if = "is_off")]
    answers: bool,
    /// Print the group's number on the back of each card
    #[arg(long)]
    #[serde(skip_serializing_if = "is_off")]
    card_backs: bool,
    /// Reprint this group's set of cards alone
    #[arg(long, value_name = "GROUP")]
    set: Option<String>,
    /// Reprint these cards alone, such as 3,17
    #[arg(long, value_name = "NUMBERS")]
    cards: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    pub printing: Printing,
}

#[derive(Args, Serialize)]
#[command(allow_negative_numbers = true)]
pub struct AnswersArguments {
    #[command(flatten)]
    #[serde(flatten)]
    pub map: MapArguments,
    /// The throw that a group rolled, across then up for each star, such as 1,4 3,3 6,2
    #[arg(long, value_name = "X,Y", num_args = 1..)]
    #[serde(serialize_with = "as_one_text")]
    stars: Option<Vec<String>>,
    /// squares (the default: as pupils play) or exact (as a computer does)
    #[arg(long)]
    rule: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    pub printing: Printing,
}

#[derive(Args, Serialize)]
#[command(allow_negative_numbers = true)]
pub struct WorksheetArguments {
    /// How many different exercises, 1–200 [default: 1, or one for each pupil of a plan]
    #[arg(long, value_name = "N")]
    variants: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    pub printing: Printing,
}

#[derive(Args, Serialize)]
pub struct MapArguments {
    /// Two features for everyone, across then up, such as eyes,teeth
    #[arg(long, value_name = "X,Y")]
    axes: Option<String>,
    /// How many stars, 2–6 [default: 3]
    #[arg(long, value_name = "N")]
    k: Option<String>,
    /// The large edition: cards of 76 mm and cells of 84 mm
    #[arg(long)]
    #[serde(skip_serializing_if = "is_off")]
    large: bool,
    /// Your own cards: a TOML, CSV, TSV, TXT, XLSX, XLS or ODS file
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    pub bank: Option<PathBuf>,
    #[command(flatten)]
    #[serde(flatten)]
    table: TableArguments,
}

#[derive(Args, Serialize)]
pub struct TableArguments {
    /// The sheet to read, in a workbook with several tables
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// How many of the rows become cards, 4–200 or all [default: all up to 36, else 24]
    #[arg(long, value_name = "N|all")]
    take: Option<String>,
}

impl TableArguments {
    pub fn reading(&self) -> Result<Reading> {
        Settings::new(None, &serde_json::json!(self)).map(|settings| settings.reading)
    }
}

#[derive(Args, Serialize)]
pub struct Printing {
    /// School year, 5–10 [default: 6]
    #[arg(long, value_name = "N", display_order = 0)]
    year: Option<String>,
    /// The largest paper that the printer takes: a3 (the default), a4, tabloid or letter
    #[arg(long)]
    paper: Option<String>,
    /// colour (the default), grey or outline
    #[arg(long)]
    ink: Option<String>,
    /// A blank back behind every one-sided sheet, for copiers set to two-sided
    #[arg(long)]
    #[serde(skip_serializing_if = "is_off")]
    blank_backs: bool,
    /// A line at the top of the sheets, such as the school and class
    #[arg(long, value_name = "TEXT")]
    header: Option<String>,
    /// Decides the throws and the exercises [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Only these kinds of printable, such as cards,grids or worksheets
    #[arg(long, value_name = "KINDS")]
    only: Option<String>,
    /// A class plan in TOML. Options given here override it
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    pub plan: Option<PathBuf>,
    /// Your own wording, which replaces the built-in strings key by key
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    pub wording: Option<PathBuf>,
    /// Write straight into this folder [default: a folder of its own under out/]
    #[arg(long, value_name = "DIR")]
    #[serde(skip)]
    pub out: Option<PathBuf>,
}
