//! What was made of each column and row of the teacher's file, and the few lines that tell her.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Bank, Feature, Format};
use crate::files::{Choice, Problem, choice};
use crate::wording::{Subject, Wording, cell_name, runs, say};

/// A line names this many columns or runs of rows, and counts the rest.
const MOST_COLUMNS: usize = 8;
const MOST_RUNS: usize = 30;
/// Rows that are left out for these are listed by number alone. Those not drawn are only counted.
const PLAIN_REASONS: [(&str, &str); 4] = [
    ("value-missing", "row-gap"),
    ("row-header", "row-header"),
    ("row-note", "row-note"),
    ("row-not-listed", "row-not-listed"),
];

choice! {
    /// Why a column is used as it is. The names are keys in the wording.
    #[strum(prefix = "why-")]
    Why {
        Feature, Title, Id, Picture, Address, Timestamp, Private, Anonymous, Words, Text, Date,
        Year, Class, Code, Counter, BadIds, Constant, Empty, NoHeader, NoPictures, Gaps, Surplus,
        OtherNames,
        NotListed, NotInFormatOne,
    }
}

#[derive(Clone, Debug)]
pub struct ColumnUse {
    pub header: String,
    pub letter: String,
    /// The feature's, if it is one.
    pub key: Option<String>,
    pub why: Why,
    /// The few words that it holds, which would make a feature once they are put in order.
    pub words: Vec<String>,
    pub is_numeric: bool,
}

impl ColumnUse {
    /// Its header, or else its letter.
    pub fn name(&self) -> &str {
        if self.header.is_empty() { &self.letter } else { &self.header }
    }

    pub fn purpose(&self) -> &'static str {
        match self.why {
            Why::Feature => "feature",
            Why::Title => "name",
            Why::Id => "id",
            Why::Picture => "picture",
            _ => "unused",
        }
    }

    /// Whether its cells are never printed or saved.
    pub fn is_personal(&self) -> bool {
        matches!(self.why, Why::Address | Why::Timestamp | Why::Private)
    }

    fn is_unused(&self) -> bool {
        self.purpose() == "unused"
    }
}

#[derive(Clone, Debug)]
pub struct LeftOut {
    /// In the file, from 1.
    pub row: usize,
    /// One for the row, or one for each of its cells that cannot be used.
    pub whys: Vec<Problem>,
}

/// The table that the cards came from.
#[derive(Clone, Debug)]
pub struct Source {
    pub file: String,
    /// Empty for a text file.
    pub sheet: String,

    /// The rows that are cards, or would be with their cells mended.
    pub offered: Vec<usize>,
    pub drawn_from: Option<usize>,
    /// How many rows, and how many columns.
    pub hidden: [usize; 2],
}

#[derive(Clone, Debug, Default)]
pub struct Account {
    /// `None` for cards that were typed into a TOML bank.
    pub source: Option<Source>,
    pub columns: Vec<ColumnUse>,
    /// Each card's row in the file, from 1.
    pub rows: Vec<usize>,
    pub left_out: Vec<LeftOut>,
    /// One for each picture that is missing or cannot be read.
    pub lost_pictures: Vec<Problem>,
    pub is_anonymous: bool,
    /// On what is used all the same.
    pub remarks: Vec<Problem>,
}

impl Account {
    /// Why the table gave so little, to go with a refusal.
    pub(super) fn reasons(&self) -> impl Iterator<Item = Problem> {
        let unused = self.columns.iter().filter(|column| column.is_unused());
        let columns = unused.map(|column| Problem::new(column.why.name()).about(column.name()));
        columns.chain(self.whys().filter(|why| !why.key().starts_with("row-")).cloned())
    }

    /// What was done with the table as a whole.
    pub fn source_lines(&self, wording: &Wording) -> Vec<String> {
        let Some(Source { drawn_from, hidden: [rows, columns], .. }) = self.source else {
            return Vec::new();
        };
        let lines = [
            drawn_from.map(|rows| say!(wording, "account-drawn", rows = rows)),
            self.is_anonymous.then(|| wording.say("account-anonymous")),
            (rows + columns > 0)
                .then(|| say!(wording, "account-hidden", rows = rows, columns = columns)),
        ];
        lines.into_iter().flatten().collect()
    }

    fn whys(&self) -> impl Iterator<Item = &Problem> {
        self.left_out.iter().flat_map(|left| &left.whys)
    }

    fn columns_json(&self, wording: &Wording) -> Value {
        let column = |column: &ColumnUse| {
            let why = wording.say(column.why.name());
            json!({ "header": column.header, "use": column.purpose(), "key": column.key, "why": why })
        };
        self.columns.iter().map(column).collect()
    }

    fn left_out_json(&self, wording: &Wording) -> Value {
        let row = |left: &LeftOut| json!({ "row": left.row, "why": left.whys.iter().map(|why| wording.message(why)).join(" ") });
        self.left_out.iter().map(row).collect()
    }

    /// The columns that are left out, gathered by reason.
    pub(super) fn unused_columns(&self, wording: &Wording) -> Vec<(Why, String)> {
        let line = |&why: &Why| {
            let columns =
                self.columns.iter().filter(|column| column.why == why && column.is_unused());
            let names: Vec<String> = columns.map(|column| wording.quoted(column.name())).collect();
            let listed =
                (!names.is_empty()).then(|| wording.some_of(names, MOST_COLUMNS).join(", "))?;
            Some((why, format!("{listed}: {}", wording.say(why.name()))))
        };
        Why::ALL.iter().filter_map(line).collect()
    }

    fn left_out_rows(&self, wording: &Wording) -> Vec<String> {
        let mut lines = Vec::new();
        let is_only = |left: &&LeftOut, key: &str| left.whys.iter().all(|why| why.key() == key);
        for (key, reason) in PLAIN_REASONS {
            let own = self.left_out.iter().filter(|left| is_only(left, key));
            let rows = own.map(|left| left.row).collect_vec();
            if !rows.is_empty() {
                let runs = runs(&rows).map(|run| run.replace('-', "–")).collect();
                let runs = wording.some_of(runs, MOST_RUNS).join(", ");
                let listed = say!(wording, "account-rows", count = rows.len(), rows = runs);
                lines.push(format!("{listed}: {}", wording.say(reason)));
            }
        }
        let is_plain = |key: &str| {
            key == "row-not-drawn" || PLAIN_REASONS.iter().any(|(plain, _)| *plain == key)
        };
        let whys = self.whys().filter(|why| !is_plain(why.key()));
        lines.extend(wording.gathered(whys, |wording, why| {
            let [row, column] = why.cell().unwrap_or_default();
            let listed = say!(wording, "account-rows", count = 1_u8, rows = (row + 1).to_string());
            format!("{listed} ({}): {}", cell_name(row, column), wording.message(why))
        }));
        lines
    }
}

impl Bank {
    /// What was taken and left out, in a few lines. Cards that are used just as they stand need none.
    pub fn account_lines(&self, wording: &Wording) -> Vec<String> {
        let account = &self.account;
        let mut lines = Vec::new();
        if let Some(source) =
            account.source.as_ref().filter(|_| self.subject() == Subject::OwnCards)
        {
            let name = |feature: &Feature| wording.quoted(&feature.name_with_unit(wording));
            let names = wording.list(&self.features.iter().map(name).collect_vec());
            let (file, cards, count) = (&source.file, self.cards.len(), self.features.len());
            let took = say!(wording, "account-took", file = file, cards = cards, count = count);
            lines.push(format!("{took} {names}").trim_end().to_owned() + ".");
            lines.extend((self.format == Format::One).then(|| wording.say("account-format-1")));
        }
        lines.extend(account.source_lines(wording));
        let columns = account.unused_columns(wording).into_iter().map(|(_, line)| line);
        let left_out = columns.chain(account.left_out_rows(wording));
        lines.extend(left_out.map(|line| format!("{} {line}", wording.say("account-left-out"))));
        lines.extend(wording.gathered(&account.remarks, Wording::explain));
        lines
    }

    /// The cards, and what became of each column and row.
    pub fn account_json(&self, wording: &Wording) -> Value {
        let keys: Vec<&str> = self.features.iter().map(|feature| feature.key.as_str()).collect();
        let monsters = self.cards.iter().enumerate().map(|(index, card)| {
            let values = || self.features.iter().zip(&card.values);
            let steps = values().map(|(feature, value)| (&feature.key, value.step));
            let shown = values()
                .map(|(feature, value)| (&feature.key, feature.value_text(*value, wording)));
            json!({
                "id": card.id,
                "name": card.name,
                "row": self.account.rows.get(index),
                "values": Value::from_iter(steps),
                "shown": Value::from_iter(shown),
            })
        });
        let default_pairs =
            self.default_pairs().into_iter().map(|pair| json!(self.pair_keys(pair)));
        json!({
            "features": keys,
            "monsters": Value::from_iter(monsters),
            "default_pairs": Value::from_iter(default_pairs),
            "fingerprint": self.fingerprint(),
            "remarks": self.account_lines(wording),
            "columns": self.account.columns_json(wording),
            "left_out": self.account.left_out_json(wording),
        })
    }

    /// Notes any picture files that came with a table which names none.
    pub fn remark_on_pictures(&mut self, count: usize) {
        let mut whys = self.account.columns.iter().map(|column| column.why);
        let names_some = whys.any(|why| matches!(why, Why::Picture | Why::NoPictures));
        if count > 0 && !names_some {
            self.account.remarks.push(Problem::new("pictures-without-column").with("count", count));
        }
    }
}
