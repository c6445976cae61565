//! A class plan and the options given beside it, merged but not yet validated.

use super::FORMAT;
use crate::bank::{Format, Reading};
use crate::files::entry::{Entry, Table, Value, key_form};
use crate::files::input::File;
use crate::files::problem::{Place, Result};

/// An option that is given also replaces the plan's other way of saying the same.
const RIVALS: [(&str, &str); 8] = [
    ("pupils", "groups"),
    ("groups", "pupils"),
    ("stars", "k"),
    ("k", "stars"),
    ("set", "only"),
    ("cards", "only"),
    ("bank", "sheet"),
    ("bank", "take"),
];

pub struct Settings {
    pub(super) table: Table,
    /// The paths of the bank and the wording, as the plan gives them.
    pub bank: Option<Entry>,
    pub wording: Option<Entry>,
    pub reading: Reading,
}

impl Settings {
    /// `options` is a JSON object with a plan's keys. It wins over the plan, also over its groups.
    pub fn new(plan: Option<&File>, options: &serde_json::Value) -> Result<Self> {
        let mut table = match plan {
            Some(file) => Entry::from_toml(file, FORMAT)?.1,
            None => Table::new(Vec::new(), Place::Option(String::new()))?,
        };
        let given = options.as_object().into_iter().flatten();
        let given: Vec<Entry> =
            given.filter_map(|(key, value)| Entry::from_json(key, value)).collect();
        for option in &given {
            table.remove(&option.key);
            for (_, rival) in RIVALS.iter().filter(|(key, _)| *key == option.key) {
                table.remove(rival);
            }
            for group in table.entries.iter_mut().flat_map(groups_in) {
                group.retain(|entry| key_form(&entry.key) != option.key);
            }
        }
        table.entries.extend(given);
        let (bank, wording) = (table.take("bank"), table.take("wording"));
        let is_planned =
            bank.as_ref().is_some_and(|entry| !matches!(entry.place, Place::Option(_)));
        let format = if is_planned { Format::One } else { Format::Two };
        let reading = Reading { format, sheet: table.take("sheet"), take: table.take("take") };
        Ok(Self { bank, wording, reading, table })
    }
}

/// The entries of each `[[group]]`.
fn groups_in(entry: &mut Entry) -> Vec<&mut Vec<Entry>> {
    match &mut entry.value {
        Value::List(groups) => groups.iter_mut().flat_map(groups_in).collect(),
        Value::Table(entries) => vec![entries],
        _ => Vec::new(),
    }
}
