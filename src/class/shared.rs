//! The options that belong to no one lesson.

use serde_json::{Value, json};

use super::Role::{Carried, Reprint, Selection, Source};
use super::Section::{self, Extras, Frame, Printing};
use super::Values::{self, Flag, Other, Path, Text, Whole};
use super::{Context, Grouping, Key, Level, Setting, Sharing};
use crate::files::{Choice, Entry, Result, folded};
use crate::press::{Ink, Paper};
use crate::wording::Language;

/// Also the most variants.
pub const MAX_GROUPS: u64 = 200;
pub const USUAL_GROUP: usize = 3;
pub const MAX_IN_GROUP: usize = 4;
pub const MAX_PUPILS: usize = USUAL_GROUP * MAX_GROUPS as usize + 2;

/// Every lesson takes these.
pub static COMMON: [&Setting; 9] =
    [&YEAR.0, &LANG.0, &HEADER.0, &SEED.0, &PAPER.0, &INK.0, &WORDING.0, &BLANK_BACKS.0, &ONLY.0];

/// Every lesson that is taught to a class takes these too.
pub static OF_CLASS: [&Setting; 8] =
    [&CLASS.0, &PUPILS.0, &GROUPS.0, &GROUPING.0, &NAMES.0, &LEVEL.0, &LARGE.0, &LAMINATED.0];

pub static CLASS: Key<()> = Key::personal(
    "class",
    15,
    Path,
    "The class list: names one to a line, or a spreadsheet with each pupil's needs",
)
.role(Source)
.rivals(&["pupil", "variants"]);

pub static YEAR: Key<u8> =
    Key::shareable("year", 10, Whole(5, 10), "School year").or("6").field(Frame, "web-year");

pub static PUPILS: Key<Option<usize>> = Key::shareable(
    "pupils",
    20,
    Whole(1, MAX_PUPILS as u64),
    "Pupils in the class. Without this, --groups or --class: copy masters",
)
.rivals(&["groups", "variants"])
.field(Frame, "web-pupils");

pub static GROUPS: Key<Option<usize>> =
    Key::shareable("groups", 30, Whole(1, MAX_GROUPS), "Groups in the class")
        .rivals(&["pupils"])
        .field(Frame, "web-group-count");

pub static GROUPING: Key<Option<Grouping>> = Key::shareable(
    "grouping",
    35,
    Values::Choice(Grouping::names, "web-grouping"),
    "How a class list's levels are drawn into groups. Without it, mixed",
)
.field(Frame, "web-grouping");

pub static VARIANTS: Key<Option<usize>> = Key::shareable(
    "variants",
    40,
    Whole(1, MAX_GROUPS),
    "Different exercises: 1, or one for each pupil of a class",
)
.role(Carried)
.field(Extras, "web-variants");

pub static LANG: Key<Language> =
    Key::shareable("lang", 50, Values::Language, "Language. Messages are in English without it")
        .or("nb")
        .per_group(40)
        .field(Frame, "web-language");

pub static HEADER: Key<Option<String>> =
    Key::personal("header", 60, Text, "A line at the top of the sheets, such as the class")
        .naming_people()
        .field(Printing, "web-header");

pub static LEVEL: Key<Level> =
    Key::shareable("level", 70, Values::Choice(Level::names, "level"), "Level")
        .or("standard")
        .role(Carried)
        .per_group(10)
        .field(Section::Group, "who-level");

pub static LARGE: Key<bool> = Key::shareable("large", 100, Flag, "Large print for everyone")
    .or("false")
    .role(Carried)
    .per_group(50)
    .field(Section::Group, "web-large");

/// TOML holds no larger number, and any seed must fit in a plan.
pub static SEED: Key<u64> =
    Key::shareable("seed", 110, Whole(0, i64::MAX as u64), "Decides throws and exercises")
        .or("1")
        .field(Extras, "web-seed");

pub static PAPER: Key<Paper> =
    Key::shareable("paper", 140, Values::Choice(Paper::names, ""), "The printer's largest paper")
        .or("a3")
        .field(Printing, "web-paper");

pub static INK: Key<Ink> = Key::shareable("ink", 150, Values::Choice(Ink::names, "web-ink"), "Ink")
    .or("colour")
    .field(Printing, "web-ink");

pub static BANK: Key<Option<String>> =
    Key::personal("bank", 160, Path, "Your own cards: CSV, TSV, TXT, XLSX, XLS, ODS or TOML")
        .rivals(&["sheet", "take"]);

pub static SHEET: Key<()> =
    Key::personal("sheet", 161, Text, "The sheet to read, in a workbook with several tables")
        .role(Source);

pub static TAKE: Key<()> = Key::personal(
    "take",
    162,
    Other("N|all", needs_no_reading, None),
    "How many rows become cards, 4–200. Without it, 24 of more than 36",
)
.role(Source);

pub static WORDING: Key<Option<String>> =
    Key::personal("wording", 170, Path, "Your own wording, which replaces strings key by key");

pub static BLANK_BACKS: Key<bool> =
    Key::shareable("blank_backs", 190, Flag, "A blank back behind every one-sided sheet")
        .role(Selection)
        .field(Extras, "web-blank-backs");

pub static LAMINATED: Key<bool> =
    Key::shareable("laminated", 205, Flag, "Standard sets exist: leave out their cards and grids")
        .role(Selection)
        .field(Printing, "web-laminated");

pub static ONLY: Key<Option<Vec<String>>> =
    Key::shareable("only", 210, Other("KINDS", kinds, None), "Only these kinds of printable")
        .role(Selection)
        .rivals(&["laminated"]);

pub static SET: Key<Option<usize>> =
    Key::shareable("set", 220, Other("GROUP", group, None), "Reprint this group's set alone")
        .role(Reprint)
        .sharing(Sharing::BankBound)
        .rivals(&["only"])
        .field(Section::Reprint, "web-reprint-set");

pub static NAMES: Key<Option<Vec<String>>> =
    Key::personal("names", 0, Other("", names, None), "").naming_people().per_group(60);

/// The bank's own reader checks it.
fn needs_no_reading(_: &Entry, _: &mut Context) -> Result<Value> {
    Ok(Value::Null)
}

/// The lesson knows which kinds there are.
fn kinds(entry: &Entry, _: &mut Context) -> Result<Value> {
    entry.items().iter().map(|item| Ok(folded(&item.text()?))).collect()
}

fn group(entry: &Entry, context: &mut Context) -> Result<Value> {
    let count = context.options.group_count().ok_or_else(|| entry.problem("set-without-groups"))?;
    Ok(json!(entry.whole(1..=count)?))
}

fn names(entry: &Entry, _: &mut Context) -> Result<Value> {
    if entry.items().len() > MAX_IN_GROUP {
        return Err(entry.problem("names-too-many").with("limit", MAX_IN_GROUP));
    }
    entry.items().iter().map(Entry::text).collect()
}
