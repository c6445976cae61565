//! The proposal as a short TOML bank that points at its table, for the teacher to change.

use itertools::Itertools;

use super::account::{ColumnUse, Why};
use super::write::{declaration, line};
use super::{Bank, Feature, Scale};
use crate::wording::{Wording, runs};

fn comment(text: &str) -> String {
    let line = |line: &str| format!("# {}\n", line.replace(char::is_control, " ").trim_end());
    text.lines().map(line).collect()
}

impl Bank {
    /// `folder` leads from where this will be saved to the table called `table`.
    /// It holds headers and words that repeat, and nothing else from the cells.
    pub fn to_proposal(&self, folder: &str, table: &str, wording: &Wording) -> String {
        let account = &self.account;
        let note = |key: &str| comment(&wording.say(key));
        let mut text = note("import-opening") + &line("format", 2);
        text += &comment(&(line("title", "…") + &line("story", "…")));
        text += "\n";
        text.extend((!folder.is_empty()).then(|| line("folder", folder)));
        text += &line("table", table);
        if let Some(source) = &account.source {
            text.extend((!source.sheet.is_empty()).then(|| line("sheet", &*source.sheet)));
            text += &note("import-rows");
            text += &line("rows", runs(&source.offered).join(", "));
        }

        let column = |why: Why| account.columns.iter().find(|column| column.why == why);
        let name =
            |why: Why| column(why).map_or(false.into(), |column| toml::Value::from(column.name()));
        text += &note(if account.is_anonymous { "import-anonymous" } else { "import-title" });
        text += &line("title_column", name(Why::Title));
        text.extend(self.is_survey.then(|| line("survey", true)));
        text.extend(column(Why::Id).map(|column| line("id_column", column.name())));
        text.extend(column(Why::Picture).map(|column| line("picture_column", column.name())));
        if !self.stored_pairs.is_empty() {
            text += &(note("import-pairs") + &comment(&self.pairs_line()));
        }

        let is_own = |feature: &&Feature| !matches!(feature.scale, Scale::Monster(_));
        let own: Vec<_> = self.features.iter().filter(is_own).collect();
        text.extend((!own.is_empty()).then(|| format!("\n{}", note("import-features"))));
        text.extend(own.into_iter().map(|feature| declaration(feature, self.format)));
        let offer = |column: &ColumnUse| {
            let table = line("key", &*column.header) + &line("words", column.words.clone());
            format!("\n{}{}", note("import-words"), comment(&format!("[[feature]]\n{table}")))
        };
        text.extend(account.columns.iter().filter(|column| column.why == Why::Words).map(offer));

        let unused =
            account.unused_columns(wording).into_iter().filter(|(why, _)| *why != Why::Words);
        let unused: String = unused.map(|(_, line)| comment(&line)).collect();
        text.extend((!unused.is_empty()).then(|| format!("\n{}{unused}", note("import-unused"))));
        text
    }
}
