//! Settings from a TOML file, the command line or the form, each with the place it came from.

use std::ops::RangeInclusive;

use itertools::Itertools;
use toml::de::{DeTable, DeValue};

use crate::files::{Choice, File, Lines, Place, Problem, Result, Text, folded, tidy};

/// Far more than 200 cards or groups need; parsing a file of 20 MB would take gigabytes.
const MAX_TOML_MARKS: usize = 200_000;

#[derive(Clone, Debug, strum::EnumTryAs)]
pub enum Value {
    Text(String),
    Whole(i128),
    /// With its digits as they were typed.
    Decimal(f64, String),
    Flag(bool),
    List(Vec<Entry>),
    Table(Vec<Entry>),
}

/// A value with its key. A list's items carry the list's key.
#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub value: Value,
    pub place: Place,
}

impl Entry {
    /// Reads a bank or plan, and the version of its format, which is at most `newest`.
    pub fn from_toml(file: &File, newest: u8) -> Result<(u8, Table)> {
        let text = file.text()?;
        if text.bytes().filter(|byte| b"=,[{.\n".contains(byte)).count() > MAX_TOML_MARKS {
            return Err(Problem::new("toml-too-long").at(&file.place()));
        }
        let lines = Lines::new(file, &text);
        let document = DeTable::parse(&text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let start = text[..text.floor_char_boundary(offset)].rfind('\n').map_or(0, |at| at + 1);
            let line = text[start..].lines().next().unwrap_or_default();
            Problem::new("toml-syntax").with("text", line.trim()).at(&lines.place(offset))
        })?;
        let entries = toml_entries(document.get_ref(), &lines);
        let mut table = Table::new(entries, file.place())?;
        let missing = || Problem::new("format-missing").with("newest", newest).at(&file.place());
        let entry = table.take("format").ok_or_else(missing)?;
        let unknown = |_| entry.problem("format-unknown").with("newest", newest);
        Ok((entry.whole(1..=newest).map_err(unknown)?, table))
    }

    /// Reads options that were not typed in a file. A null is an option left out.
    pub fn from_json(key: &str, json: &serde_json::Value) -> Option<Self> {
        use serde_json::Value as Json;
        let read = Self::from_json;
        let value = match json {
            Json::Null => return None,
            Json::Bool(flag) => Value::Flag(*flag),
            Json::Number(number) => number.as_i128().map_or_else(
                || Value::Decimal(number.as_f64().unwrap_or_default(), number.to_string()),
                Value::Whole,
            ),
            Json::String(text) => Value::Text(text.clone()),
            Json::Array(items) => {
                Value::List(items.iter().flat_map(|item| read(key, item)).collect())
            }
            Json::Object(map) => {
                Value::Table(map.iter().flat_map(|(key, item)| read(key, item)).collect())
            }
        };
        Some(Self { key: key.to_owned(), value, place: Place::Option(key.to_owned()) })
    }

    /// An option's text.
    pub fn typed(key: &str, text: &str) -> Self {
        Self {
            key: key.to_owned(),
            value: Value::Text(text.to_owned()),
            place: Place::Option(key.to_owned()),
        }
    }

    /// The value as the teacher typed it, for messages.
    pub fn shown(&self) -> String {
        match &self.value {
            Value::Text(text) => text.clone(),
            Value::Whole(number) => number.to_string(),
            Value::Decimal(number, _) => number.to_string(),
            Value::Flag(flag) => flag.to_string(),
            Value::List(items) => items.iter().map(Self::shown).join(", "),
            Value::Table(_) => "{…}".to_owned(),
        }
    }

    /// One of its words, to be read and blamed by itself.
    pub fn word(&self, word: &str) -> Self {
        Self { value: Value::Text(word.to_owned()), ..self.clone() }
    }

    /// The same, but `3.0` keeps its zero.
    pub fn as_typed(&self) -> String {
        if let Value::Decimal(_, typed) = &self.value { typed.clone() } else { self.shown() }
    }

    /// A problem with this entry, whose message may use `$key` and `$value`.
    pub fn problem(&self, message: &'static str) -> Problem {
        Problem::new(message).with("key", &self.key).with("value", self.shown()).at(&self.place)
    }

    pub fn text(&self) -> Result<String> {
        self.raw_text().map(|text| tidy(&text))
    }

    pub fn placed_text(&self) -> Result<Text> {
        Ok(Text::at(self.text()?, &self.place))
    }

    /// Text as typed, for paths and for stories with paragraphs.
    pub fn raw_text(&self) -> Result<String> {
        match self.value {
            Value::Text(_) | Value::Whole(_) => Ok(self.shown()),
            _ => Err(self.problem("want-text")),
        }
    }

    pub fn flag(&self) -> Result<bool> {
        self.value.try_as_flag_ref().copied().ok_or_else(|| self.problem("want-flag"))
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T>
    where
        T: Copy + PartialOrd + TryFrom<i128> + ToString,
    {
        let number = self.shown().trim().parse::<i128>().ok();
        let number = number.and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let problem = self.problem("want-whole");
            problem.with("least", range.start().to_string()).with("most", range.end().to_string())
        })
    }

    pub fn choice<T: Choice>(&self) -> Result<T> {
        self.one_of(T::names()).map(|name| T::named(name).unwrap_or(T::ALL[0]))
    }

    pub fn one_of<'a>(&self, names: Vec<&'a str>) -> Result<&'a str> {
        let typed = self.shown();
        let found = names.iter().copied().find(|name| name.eq_ignore_ascii_case(typed.trim()));
        found.ok_or_else(|| {
            self.problem("want-choice").with("choices", names.join(", ")).suggest(&typed, names)
        })
    }

    /// Whether it came from the command line or the form, and not from a file.
    pub fn is_option(&self) -> bool {
        matches!(self.place, Place::Option(_))
    }

    /// A list's items. Text such as `eyes,teeth` is a list too.
    pub fn items(&self) -> Vec<Self> {
        let part = |text: &str| Self { value: Value::Text(text.trim().to_owned()), ..self.clone() };
        match &self.value {
            Value::List(items) => items.clone(),
            Value::Text(text) => {
                text.split([',', ';']).filter(|text| !text.trim().is_empty()).map(part).collect()
            }
            _ => vec![self.clone()],
        }
    }

    fn into_table(self) -> Result<Table> {
        match self.value {
            Value::Table(entries) => Table::new(entries, self.place),
            _ => Err(self.problem("want-tables")),
        }
    }

    /// The tables of `[[key]]`.
    pub fn into_tables(self) -> Result<Vec<Table>> {
        match self.value {
            Value::List(items) => items.into_iter().map(Self::into_table).collect(),
            _ => Ok(vec![self.into_table()?]),
        }
    }
}

fn toml_entries(table: &DeTable, lines: &Lines) -> Vec<Entry> {
    let pairs = table.iter().sorted_by_key(|(key, _)| key.span().start);
    pairs.map(|(key, value)| toml_entry(key.get_ref(), value, lines)).collect()
}

fn toml_entry(key: &str, spanned: &toml::Spanned<DeValue>, lines: &Lines) -> Entry {
    let value = match spanned.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| Value::Text(number.to_string()), Value::Whole),
        DeValue::Float(number) => {
            Value::Decimal(number.as_str().parse().unwrap_or(f64::NAN), number.as_str().to_owned())
        }
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(date) => Value::Text(date.to_string()),
        DeValue::Array(items) => {
            Value::List(items.iter().map(|item| toml_entry(key, item, lines)).collect())
        }
        DeValue::Table(table) => Value::Table(toml_entries(table, lines)),
    };
    Entry { key: tidy(key), value, place: lines.place(spanned.span().start) }
}

/// Entries that a reader takes out one by one. What is left at the end is a mistake.
#[derive(Clone, Debug)]
pub struct Table {
    pub entries: Vec<Entry>,
    pub place: Place,
    asked: Vec<&'static str>,
}

/// Keys match in any letter case, and with `-` or `_`.
pub fn key_form(key: &str) -> String {
    folded(key).replace('-', "_")
}

impl Table {
    pub fn new(entries: Vec<Entry>, place: Place) -> Result<Self> {
        match entries.iter().duplicates_by(|entry| key_form(&entry.key)).next() {
            Some(twice) => Err(twice.problem("key-twice")),
            None => Ok(Self { entries, place, asked: Vec::new() }),
        }
    }

    pub fn remove(&mut self, key: &str) -> Option<Entry> {
        let index = self.entries.iter().position(|entry| key_form(&entry.key) == key)?;
        Some(self.entries.remove(index))
    }

    /// Removes `key`, and notes it as one that belongs here.
    pub fn take(&mut self, key: &'static str) -> Option<Entry> {
        self.asked.push(key);
        self.remove(key)
    }

    pub fn read<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&Entry) -> Result<T>,
    ) -> Result<Option<T>> {
        self.take(key).as_ref().map(read).transpose()
    }

    pub fn finish(self) -> Result<()> {
        let Some(entry) = self.entries.first() else { return Ok(()) };
        let problem = entry.problem("key-unknown").with("choices", self.asked.join(", "));
        Err(problem.suggest(&entry.key, self.asked))
    }
}
