//! A class plan and the options given beside it, merged but not yet validated.

use itertools::Itertools;

use super::roster::Listing;
use super::shared::{BANK, CLASS, SHEET, TAKE, WORDING};
use super::{FORMAT, Setting, list};
use crate::bank::{Format, Reading};
use crate::files::entry::{Table, Value};
use crate::files::{Entry, File, Place, Result, key_form};
use crate::wording::Overrides;

/// Gives the file that an entry names; or, with a path, the one there from that file's folder.
pub type Fetch<'a> = &'a dyn Fn(&Entry, Option<&str>) -> Result<File>;

pub struct Given {
    pub(super) table: Table,
    /// The settings of all the lessons, since one plan serves them all.
    pub(super) known: &'static [&'static Setting],
    pub(super) listing: Listing,
    /// The version of the plan's format.
    pub format: u8,
    /// What a saved plan says of its pack's code.
    pub seal: Option<String>,
    /// The paths of the bank, the wording and the class list.
    pub bank: Option<Entry>,
    pub wording: Option<Entry>,
    pub class: Option<Entry>,
    pub reading: Reading,
}

impl Given {
    /// `options` is a JSON object with a plan's keys. It wins over the plan and over its groups,
    /// but not over a pupil's own needs. Its `pupil` may be the text of a class list.
    pub fn new(
        plan: Option<&File>,
        options: &serde_json::Value,
        known: &'static [&'static Setting],
    ) -> Result<Self> {
        let (format, mut table) = match plan {
            Some(file) => Entry::from_toml(file, FORMAT)?,
            None => (FORMAT, Table::new(Vec::new(), Place::Option(String::new()))?),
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
            let groups = table.entries.iter_mut().filter(|entry| key_form(&entry.key) == "group");
            for group in groups.flat_map(groups_in) {
                group.retain(|entry| key_form(&entry.key) != option.key);
            }
        }
        table.entries.extend(given);
        let [bank, wording, class, sheet, take, seal] =
            [BANK.key, WORDING.key, CLASS.key, SHEET.key, TAKE.key, "code"]
                .map(|key| table.remove(key));
        // A table that a plan of format 1 names gives the cards that it always gave.
        let is_planned = format == 1 && bank.as_ref().is_some_and(|entry| !entry.is_option());
        let reading = Reading {
            format: if is_planned { Format::One } else { Format::Two },
            sheet,
            take,
            ..Reading::default()
        };

        let source = table.take("pupil");
        let (rows, remarks) = match &source {
            Some(entry) if class.is_some() => return Err(entry.problem("class-and-pupils")),
            Some(Entry { value: Value::Text(text), place: Place::Option(_), .. }) => {
                list::read(&File::new("", text.as_str()))?
            }
            Some(entry) => (entry.clone().into_tables()?, Vec::new()),
            None => Default::default(),
        };
        let listing = Listing { rows, remarks, source, ..Listing::default() };
        let seal = seal.as_ref().map(Entry::shown);
        Ok(Self { table, known, listing, format, seal, bank, wording, class, reading })
    }

    /// Reads the class list, and the wording files that pupils have.
    pub fn read_class(&mut self, fetch: Fetch) -> Result<()> {
        let listing = &mut self.listing;
        if let Some(class) = &self.class {
            let file = fetch(class, None).map_err(|problem| problem.at(&class.place))?;
            (listing.rows, listing.remarks) = list::read(&file)?;
            listing.source = Some(class.clone());
        }
        let entries = listing.rows.iter().flat_map(|row| &row.entries);
        let named = entries.filter(|entry| key_form(&entry.key) == WORDING.key);
        for entry in named.unique_by(|entry| entry.shown()) {
            let path = entry.raw_text()?;
            let file = self
                .class
                .as_ref()
                .map_or_else(|| fetch(entry, None), |list| fetch(list, Some(&path)));
            let overrides = Overrides::read(&file.map_err(|problem| problem.at(&entry.place))?)?;
            listing.wordings.insert(path, overrides);
        }
        Ok(())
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
