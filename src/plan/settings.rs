//! A class plan and the options given beside it, merged but not yet validated.

use crate::entry::{Entry, Table, Value, key_form};
use crate::input::File;
use crate::problem::{Place, Result};

/// An option that is given also replaces the plan's other way of saying the same.
const RIVALS: [(&str, &str); 6] = [
    ("pupils", "groups"),
    ("groups", "pupils"),
    ("stars", "k"),
    ("k", "stars"),
    ("set", "only"),
    ("cards", "only"),
];

pub struct Settings {
    pub(super) table: Table,
    /// The paths of the bank and the wording, as the plan gives them.
    pub bank: Option<Entry>,
    pub wording: Option<Entry>,
}

impl Settings {
    /// `options` is a JSON object with a plan's keys. It wins over the plan, also over its groups.
    pub fn new(plan: Option<&File>, options: &serde_json::Value) -> Result<Self> {
        let mut table = match plan {
            Some(file) => Entry::from_toml(file)?,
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
        Ok(Self { bank: table.take("bank"), wording: table.take("wording"), table })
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
