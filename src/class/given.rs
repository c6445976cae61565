//! A class plan and the options given beside it, merged but not yet validated.

use super::shared::{BANK, SHEET, TAKE, WORDING};
use super::{FORMAT, Setting};
use crate::bank::{Format, Reading};
use crate::files::entry::{Table, Value};
use crate::files::{Entry, File, Place, Result, key_form};

pub struct Given {
    pub(super) table: Table,
    /// The settings of all the lessons, since one plan serves them all.
    pub(super) known: &'static [&'static Setting],
    /// The paths of the bank and the wording.
    pub bank: Option<Entry>,
    pub wording: Option<Entry>,
    pub reading: Reading,
}

impl Given {
    /// `options` is a JSON object with a plan's keys. It wins over the plan, also over its groups.
    pub fn new(
        plan: Option<&File>,
        options: &serde_json::Value,
        known: &'static [&'static Setting],
    ) -> Result<Self> {
        let mut table = match plan {
            Some(file) => Entry::from_toml(file, FORMAT)?.1,
            None => Table::new(Vec::new(), Place::Option(String::new()))?,
        };
        let given = options.as_object().into_iter().flatten();
        let given: Vec<Entry> =
            given.filter_map(|(key, value)| Entry::from_json(key, value)).collect();
        for option in &given {
            table.remove(&option.key);
            let setting = known.iter().find(|setting| setting.key == option.key);
            for rival in setting.iter().flat_map(|setting| setting.rivals) {
                table.remove(rival);
            }
            for group in table.entries.iter_mut().flat_map(groups_in) {
                group.retain(|entry| key_form(&entry.key) != option.key);
            }
        }
        table.entries.extend(given);
        let [bank, wording, sheet, take] =
            [BANK.key, WORDING.key, SHEET.key, TAKE.key].map(|key| table.remove(key));
        // A table that a plan of format 1 names gives the cards that it always gave.
        let is_planned = bank.as_ref().is_some_and(|entry| !entry.is_option());
        let format = if is_planned { Format::One } else { Format::Two };
        Ok(Self { table, known, bank, wording, reading: Reading { format, sheet, take } })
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
