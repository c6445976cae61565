//! A use for each column.

use itertools::Itertools;

use super::look::{self, Look};
use super::{Brief, format_1, label, shortlist};
use crate::bank::account::{ColumnUse, Why};
use crate::bank::table::{Column, Purpose, Table};
use crate::bank::{FEATURES, Feature, Folder, Format};
use crate::files::entry::Value;
use crate::files::{Choice, Entry, Problem, Result, key_form, nearest};
use crate::press::text;
use crate::wording::column_letters;

/// Columns are indices into the table's.
#[derive(Default)]
pub struct Uses {
    pub id: Option<usize>,
    pub title: Option<usize>,
    pub picture: Option<usize>,
    pub features: Vec<usize>,
    pub is_survey: bool,
    /// What each column holds, or why it was passed over.
    looks: Vec<Look>,
    /// Whether only its file names made a column the pictures'.
    picture_is_guessed: bool,
}

impl Uses {
    pub fn propose(brief: Brief, rows: &[usize], mut looks: Vec<Look>) -> Result<Self> {
        let Brief { table, recipe, .. } = brief;
        if brief.is_strict() {
            check_headers(brief, &looks)?;
        }
        let is_survey = recipe.is_survey
            || looks.iter().any(Look::marks_a_form) && table.sheet.typed_at.is_none();
        for (column, look) in table.columns.iter().zip(&mut looks) {
            if recipe.format == Format::One || table.sheet.typed_at.is_some() {
                *look = format_1::look(column, look.clone(), rows, recipe.format);
            }
            if *look == Look::Numbers && column.header.is_empty() {
                *look = Look::Other(Why::NoHeader);
            }
        }
        let features = brief.monsters.to_vec();
        let mut uses = Self { features, is_survey, looks, ..Self::default() };
        uses.take_declared(brief)?;
        uses.picture =
            uses.named(table, &recipe.picture_column)?.unwrap_or_else(|| uses.guess_picture(brief));
        uses.picture_is_guessed =
            recipe.picture_column.is_none() && uses.picture != uses.headed(table, Purpose::Picture);
        uses.title = uses
            .named(table, &recipe.title_column)?
            .unwrap_or_else(|| uses.guess_title(brief, rows));
        uses.id =
            uses.named(table, &recipe.id_column)?.unwrap_or_else(|| uses.guess_id(brief, rows));
        uses.take_features(brief, rows);
        Ok(uses)
    }

    /// The columns that have no use yet and are nobody's own.
    fn free(&self) -> impl Iterator<Item = usize> + Clone {
        let is_taken = |at: usize| {
            self.features.contains(&at) || [self.id, self.title, self.picture].contains(&Some(at))
        };
        (0..self.looks.len()).filter(move |&at| !is_taken(at) && !self.looks[at].is_personal())
    }

    fn free_with(&self, look: &Look) -> Vec<usize> {
        self.free().filter(|&at| self.looks[at] == *look).collect()
    }

    fn headed(&self, table: &Table, purpose: Purpose) -> Option<usize> {
        let is_open = |at: &usize| !self.features.contains(at) && !self.looks[*at].is_personal();
        (0..self.looks.len())
            .filter(is_open)
            .find(|&at| table.columns[at].purpose() == Some(purpose))
    }

    fn take_declared(&mut self, brief: Brief) -> Result<()> {
        let (columns, mut declared) = (&brief.table.columns, Vec::new());
        for feature in &brief.recipe.features {
            let headers = columns.iter().map(|column| column.header.as_str());
            let Some(at) = headers.clone().position(|own| key_form(own) == key_form(&feature.key))
            else {
                let problem = Problem::new("feature-unused").with("key", &feature.key);
                return Err(problem.at(&feature.place).suggest(&feature.key, headers));
            };
            let is_a_forms = self.looks[at].marks_a_form() && brief.table.sheet.typed_at.is_none();
            if !brief.monsters.contains(&at) && !is_a_forms {
                declared.push(at);
            }
        }
        self.features.append(&mut declared);
        Ok(())
    }

    /// The column that a key names by header or letter: `None` if it is not given, and `Some(None)` for `false`.
    fn named(&self, table: &Table, entry: &Option<Entry>) -> Result<Option<Option<usize>>> {
        let Some(entry) = entry else { return Ok(None) };
        if matches!(entry.value, Value::Flag(false)) {
            return Ok(Some(None));
        }
        let name = key_form(&entry.text()?);
        let find = |text: fn(&Column) -> String| {
            table.columns.iter().position(|column| key_form(&text(column)) == name)
        };
        match find(|column| column.header.clone())
            .or_else(|| find(|column| column_letters(column.index)))
        {
            Some(at) if self.looks[at].is_personal() => Err(entry.problem("column-personal")),
            Some(at) => Ok(Some(Some(at))),
            None => {
                let headers = table.columns.iter().map(|column| column.header.as_str());
                Err(entry.problem("column-unknown").suggest(&name, headers))
            }
        }
    }

    fn guess_picture(&self, brief: Brief) -> Option<usize> {
        let holds_files = |&at: &usize| brief.is_whole() || self.looks[at] == Look::Pictures;
        let by_content = || self.free_with(&Look::Pictures).first().copied();
        self.headed(brief.table, Purpose::Picture).filter(holds_files).or_else(by_content)
    }

    fn guess_title(&mut self, brief: Brief, rows: &[usize]) -> Option<usize> {
        let (columns, names) = (&brief.table.columns, self.free_with(&Look::Names));
        let headed = self.headed(brief.table, Purpose::Name);
        // A saved bank's names are those that the teacher chose.
        if self.is_survey && brief.table.sheet.typed_at.is_none() {
            let naming = self.free().filter(|&at| self.looks[at].could_name_people());
            for at in naming.chain(headed).collect_vec() {
                self.looks[at] = Look::Other(Why::Anonymous);
            }
            return None;
        }
        let is_printable = |at: &&usize| {
            rows.iter().all(|&row| text::check_characters(&columns[**at].text(row).into()).is_ok())
        };
        let is_code = |at: &&usize| look::is_headed_as_code(&columns[**at]);
        let guess = || match names[..] {
            _ if !brief.monsters.is_empty() => None,
            [_, _, ..] if brief.is_whole() => None,
            _ => names.iter().filter(is_printable).min_by_key(is_code).copied(),
        };
        headed.or_else(guess)
    }

    fn guess_id(&self, brief: Brief, rows: &[usize]) -> Option<usize> {
        let headed = self.headed(brief.table, Purpose::Id).filter(|at| Some(*at) != self.title);
        // A form's own numbers tell who answered when.
        if self.is_survey && self.title.is_none() && brief.may_renumber() {
            return None;
        } else if brief.is_whole() {
            let columns = &brief.table.columns;
            let numeric = self.free_with(&Look::Numbers).into_iter().chain(self.features.clone());
            let has_enough =
                numeric.filter(|&at| columns[at].purpose().is_none()).count() > *FEATURES.start();
            let first = self.free().next().filter(|&at| at == 0);
            let counter = first.filter(|_| format_1::counts_its_rows(&columns[0], rows));
            return headed.or(counter.filter(|_| has_enough && brief.monsters.is_empty()));
        }
        // After a draw, the numbers would be too far apart to call out.
        let is_apt = rows.len() <= super::rows::MOST_UNDRAWN;
        let counter = self.free_with(&Look::Counter).into_iter().find(|&at| at == 0);
        let counts_from_one =
            |&at: &usize| brief.table.columns[at].numbers(rows).all(|number| number.value >= 1.0);
        let has_enough =
            self.features.len() + self.free_with(&Look::Numbers).len() >= *FEATURES.start();
        headed.or(counter.filter(|_| has_enough).filter(counts_from_one)).filter(|_| is_apt)
    }

    fn take_features(&mut self, brief: Brief, rows: &[usize]) {
        let Brief { table, recipe, monsters } = brief;
        let mut usable = self.free_with(&Look::Numbers);
        usable.retain(|&at| table.columns[at].purpose().is_none());
        let is_listed =
            !monsters.is_empty() || (recipe.format == Format::Two && !recipe.features.is_empty());
        let mut pass = |at: usize, why: Why| self.looks[at] = Look::Other(why);
        if is_listed {
            usable.drain(..).for_each(|at| pass(at, Why::NotListed));
        } else if !brief.is_whole() {
            for (at, why) in shortlist::passed_over(table, &usable, rows) {
                usable.retain(|other| *other != at);
                pass(at, why);
            }
            // A first column of 1, 2, 3 … may be what was measured, if nothing else is.
            let counters = self.free_with(&Look::Counter).into_iter();
            let headed = counters.filter(|&at| {
                !table.columns[at].header.is_empty() && !look::is_headed_as_code(&table.columns[at])
            });
            usable.extend(headed.take(FEATURES.start().saturating_sub(usable.len())));
        }
        self.features.append(&mut usable);
        // Format 1 keeps the table's order, and format 2 that of the features listed.
        if !is_listed || recipe.format == Format::One {
            self.features[monsters.len()..].sort_unstable();
        }
    }

    /// The cards are numbered afresh.
    pub fn drop_id(&mut self) {
        self.id.take().into_iter().for_each(|at| self.looks[at] = Look::Other(Why::BadIds));
    }

    /// File names under some other header are no reason to refuse a table whose pictures are not there.
    pub fn drop_missing_pictures(&mut self, table: &Table, rows: &[usize], folder: Folder) {
        let is_there = |at: usize| {
            rows.iter().any(|&row| crate::bank::fetch(table.columns[at].raw(row), folder).is_ok())
        };
        if let Some(at) = self.picture.take_if(|at| self.picture_is_guessed && !is_there(*at)) {
            self.looks[at] = Look::Other(Why::NoPictures);
        }
    }

    pub fn account(&self, brief: Brief, features: &[Feature]) -> Vec<ColumnUse> {
        let used = |(at, column): (usize, &Column)| {
            let feature = self.features.iter().position(|feature| *feature == at);
            let words = match &self.looks[at] {
                Look::Words(words) if !column.header.is_empty() => &words[..],
                _ => &[],
            };
            let why = match &self.looks[at] {
                _ if feature.is_some() => Why::Feature,
                _ if self.title == Some(at) => Why::Title,
                _ if self.id == Some(at) => Why::Id,
                _ if self.picture == Some(at) => Why::Picture,
                _ if !words.is_empty() => Why::Words,
                Look::Counter => Why::Counter,
                Look::Numbers => Why::Code,
                Look::Other(why) => *why,
                Look::Names if look::is_headed_as_names(column) => Why::OtherNames,
                Look::Names | Look::Pictures | Look::Words(_) => Why::Text,
            };
            ColumnUse {
                header: column.header.clone(),
                letter: column_letters(column.index),
                key: feature.map(|feature| features[feature].key.clone()),
                why,
                words: words.iter().map(|word| label::printable(word)).collect(),
                is_numeric: column.is_numeric(&brief.table.rows),
            }
        };
        brief.table.columns.iter().enumerate().map(used).collect()
    }
}

/// Each column of monsters or of typed cards must have a header of its own.
fn check_headers(brief: Brief, looks: &[Look]) -> Result<()> {
    let (table, mut purposes) = (brief.table, Vec::new());
    for (at, column) in table.columns.iter().enumerate() {
        let is_declared = brief.recipe.feature(&column.header).is_some();
        let purpose = column.purpose().filter(|_| !is_declared);
        if table.twins.contains(&at) || purpose.is_some_and(|purpose| purposes.contains(&purpose)) {
            return Err(column.problem("column-twice"));
        }
        purposes.extend(purpose);
        let stray =
            table.rows.iter().find(|&&row| column.header.is_empty() && !column.raw(row).is_empty());
        if let Some(&row) = stray.filter(|_| looks[at] != Look::Counter) {
            return Err(column.cell_problem(row, "cell-without-header"));
        }
        // A key that is nearly `id`, `name` or `picture` is a slip, and must not be left out.
        let is_title = looks[at] == Look::Names && brief.monsters.is_empty();
        let is_used =
            purpose.is_some() || is_declared || is_title || column.is_numeric(&table.rows);
        let is_slip = nearest(&column.header, Purpose::names()).is_some();
        if table.sheet.typed_at.is_some() && !is_used && is_slip {
            let problem =
                column.problem("key-unknown").with("choices", Purpose::names().join(", "));
            return Err(problem.suggest(&column.header, Purpose::names()));
        }
    }
    Ok(())
}
