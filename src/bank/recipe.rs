//! What the teacher has said about her cards, in a TOML bank or by options. The proposal settles
//! whatever she has not.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::measure::STEPS;
use super::number::Number;
use super::table::typed;
use super::{CARDS, Format, Review};
use crate::files::entry::{Table, Value};
use crate::files::{Entry, File, Place, Problem, Result, choice, folded, key_form};

/// The three ways to give the cards.
pub const CARD_KEYS: [&str; 3] = ["monster", "card", "table"];

/// How a bank is to be read, as a plan or the options say.
#[derive(Clone, derive_more::Debug, Default)]
pub struct Reading {
    /// For a bare table: the format of the plan that names it.
    pub format: Format,
    pub sheet: Option<Entry>,
    pub take: Option<Entry>,
    /// A TOML bank's keys, which win over the file's.
    pub changes: serde_json::Map<String, serde_json::Value>,
    /// An earlier reading of the same files, whose table and pictures need not be read again.
    #[debug(skip)]
    pub earlier: Option<Arc<Review>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Take {
    All,
    Draw(usize),
}

choice! {
    /// How a declared feature's numbers are read.
    Kind { Steps, Measurement }
}

/// A `[[feature]]`.
pub struct Declared {
    pub key: String,
    pub label: Option<String>,
    pub unit: Option<String>,
    pub words: Option<Vec<String>>,
    pub kind: Option<Kind>,
    pub bounds: Option<Vec<Number>>,
    pub place: Place,
}

#[derive(Default)]
pub struct Recipe {
    pub format: Format,
    pub title: Option<Entry>,
    pub story: Option<Entry>,
    pub pairs: Option<Entry>,
    pub features: Vec<Declared>,
    /// `[[monster]]`, `[[card]]` or `table`.
    pub cards: Option<Entry>,
    /// Where the table and its pictures are, from the bank's own folder.
    pub folder: String,
    pub sheet: Option<Entry>,
    /// By their numbers in the file.
    pub rows: Option<Vec<RangeInclusive<usize>>>,
    pub take: Option<Take>,
    /// Each names a column, or is `false` for none.
    pub id_column: Option<Entry>,
    pub title_column: Option<Entry>,
    pub picture_column: Option<Entry>,
    /// Whether the values are people's answers, though no timestamp or address shows it.
    pub is_survey: bool,
}

impl Recipe {
    /// A table by itself says nothing.
    pub fn read(file: &File, reading: &Reading) -> Result<Self> {
        let (format, mut top) = match file.extension().as_str() {
            "toml" => Format::read(file)?,
            _ => (reading.format, Table::new(Vec::new(), file.place())?),
        };
        for (key, value) in &reading.changes {
            top.remove(key);
            top.entries.extend(Entry::from_json(key, value));
        }
        let [title, story, pairs] = ["title", "story", "pairs"].map(|key| top.take(key));
        let mut recipe = Self { format, title, story, pairs, ..Self::default() };
        let features = top.take("feature").map(Entry::into_tables).transpose()?;
        let mut sources = CARD_KEYS.map(|key| top.take(key)).into_iter().flatten();
        if format == Format::Two {
            recipe.folder = top.read("folder", Entry::raw_text)?.unwrap_or_default();
            recipe.sheet = top.take("sheet");
            recipe.rows = top.read("rows", rows)?;
            recipe.take = top.read("take", take)?;
            recipe.id_column = top.take("id_column");
            recipe.title_column = top.take("title_column");
            recipe.picture_column = top.take("picture_column");
            recipe.is_survey = top.read("survey", Entry::flag)?.unwrap_or_default();
        }
        top.finish()?;

        let mut keys = HashSet::new();
        for table in features.unwrap_or_default() {
            let feature = declared(table, format)?;
            if !keys.insert(key_form(&feature.key)) {
                return Err(Problem::new("key-twice").with("key", feature.key).at(&feature.place));
            }
            recipe.features.push(feature);
        }
        recipe.cards = sources.next();
        sources
            .next()
            .map_or_else(|| recipe.with(reading), |second| Err(second.problem("cards-twice")))
    }

    /// Options win over the file: a number of cards also sets its list of rows aside.
    fn with(self, reading: &Reading) -> Result<Self> {
        let take = reading.take.as_ref().map(take).transpose()?;
        Ok(Self {
            sheet: reading.sheet.clone().or(self.sheet),
            rows: self.rows.filter(|_| take.is_none()),
            take: take.or(self.take),
            ..self
        })
    }

    /// Whether the cards are given by this one of [`CARD_KEYS`].
    pub fn has(&self, key: &str) -> bool {
        self.cards.as_ref().is_some_and(|entry| key_form(&entry.key) == key)
    }

    /// All that bears on which table is found in a file, and on how its cells are read.
    pub fn table_clues(&self) -> impl PartialEq {
        let features = self.features.iter().map(|own| (&own.key, own.words.is_some()));
        let [cards, sheet] = [&self.cards, &self.sheet].map(|own| own.as_ref().map(Entry::shown));
        (self.format, &self.folder, cards, sheet, features.collect_vec())
    }

    pub fn feature(&self, header: &str) -> Option<&Declared> {
        self.features.iter().find(|feature| key_form(&feature.key) == key_form(header))
    }
}

fn take(entry: &Entry) -> Result<Take> {
    if folded(&entry.shown()) == "all" {
        return Ok(Take::All);
    }
    entry.whole(CARDS).map(Take::Draw).map_err(|_| entry.problem("want-take").within(&CARDS))
}

/// Such as `[2, "5-9"]` or `"2, 5-9"`.
fn rows(entry: &Entry) -> Result<Vec<RangeInclusive<usize>>> {
    let range = |item: &Entry| {
        let text = item.shown();
        let (first, last) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        match [first, last].map(|end| end.trim().parse::<usize>()) {
            [Ok(first @ 1..), Ok(last)] if first <= last => Ok(first..=last),
            _ => Err(item.problem("want-rows")),
        }
    };
    entry.items().iter().map(range).collect()
}

fn declared(mut table: Table, format: Format) -> Result<Declared> {
    let place = table.place.clone();
    let key = table.read("key", Entry::text)?;
    let label = table.read("name", Entry::text)?;
    let unit = table.read("unit", Entry::text)?;
    let (words, kind) = (table.read("words", words)?, table.read("kind", Entry::choice)?);
    let bounds = if format == Format::Two { table.read("steps", bounds)? } else { None };
    table.finish()?;
    let missing = || Problem::new("value-missing").with("key", "key").at(&place);
    let key = key.or(label.clone()).ok_or_else(missing)?;
    Ok(Declared { key, label, unit, words, kind, bounds, place })
}

fn words(entry: &Entry) -> Result<Vec<String>> {
    let words: Vec<String> = entry.items().iter().map(Entry::text).collect::<Result<_>>()?;
    let different = words.iter().map(|word| folded(word)).filter(|word| !word.is_empty()).unique();
    let is_good = (2..=STEPS).contains(&words.len()) && different.count() == words.len();
    if is_good { Ok(words) } else { Err(entry.problem("want-words")) }
}

fn bounds(entry: &Entry) -> Result<Vec<Number>> {
    let number = |item: &Entry| Some(typed::read(&item.as_typed())?.number);
    let bounds: Option<Vec<Number>> = match &entry.value {
        Value::List(items) => items.iter().map(number).collect(),
        _ => None,
    };
    let rises = |bounds: &Vec<Number>| {
        (2..=STEPS + 1).contains(&bounds.len()) && bounds.is_sorted_by(|a, b| a.value < b.value)
    };
    bounds.filter(rises).ok_or_else(|| entry.problem("want-steps"))
}
