//! A table with what is proposed for it, even where that cannot be played with yet.

use std::sync::Arc;

use super::recipe::{Declared, Recipe};
use super::table::Table;
use super::{Bank, CARDS, FEATURES, Files, Format, Reading, card_count, fetch, proposal};
use crate::files::{Entry, File, Place, Problem, Result};
use crate::wording::Subject;

pub struct Review {
    /// It may lack pictures, or have too few cards or features.
    pub draft: Bank,
    table: Arc<Table>,
    recipe: Recipe,
    place: Place,
}

impl Review {
    pub fn of(file: &File, reading: &Reading, files: Files) -> Result<Self> {
        let recipe = Recipe::read(file, reading)?;
        let folder = |path: &str| files(&recipe.folder, path);
        let earlier = reading.earlier.as_deref();
        let cards = earlier.iter().flat_map(|earlier| &earlier.draft.cards);
        let pictures = Vec::from_iter(cards.filter_map(|card| card.picture.clone()));
        let table_in = |file: &File| match earlier {
            Some(own) if own.recipe.table_clues() == recipe.table_clues() => Ok(own.table.clone()),
            _ => Table::read(file, &recipe).map(Arc::new),
        };
        let proposed = |table: Result<Arc<Table>>, file: &File| {
            let placed = |problem: Problem| problem.at(&file.place());
            let table = table.map_err(placed)?;
            let draft = proposal::propose(&table, &recipe, &folder, &pictures);
            Ok((draft.map_err(placed)?, table))
        };
        let (draft, table) = match &recipe.cards {
            None if file.extension() != "toml" => proposed(table_in(file), file),
            Some(entry) if recipe.has("table") => {
                let path = entry.raw_text()?;
                if !recipe.folder.is_empty() && path.contains(['/', '\\']) {
                    return Err(entry.problem("table-in-folder"));
                }
                let file = fetch(&path, &folder).map_err(|problem| problem.at(&entry.place))?;
                proposed(table_in(&file), &file)
            }
            cards => {
                if let Some(entry) = &recipe.sheet {
                    let problem = entry.problem("sheet-unknown");
                    return Err(problem.with("count", 0_u8).with("names", ""));
                }
                let cards = cards.clone().map(Entry::into_tables).transpose()?.unwrap_or_default();
                if !CARDS.contains(&cards.len()) {
                    return Err(card_count(cards.len()).at(&file.place()));
                }
                proposed(Table::of_cards(file, &cards, recipe.format).map(Arc::new), file)
            }
        }?;
        Ok(Self { draft, table, recipe, place: file.place() })
    }

    /// Refuses a draft that cannot be played with, even with `more` features than it has, and says
    /// what was left out of it.
    pub fn check(&self, more: usize) -> Result<()> {
        let Bank { features, cards, account, .. } = &self.draft;
        let problem = if let [first, others @ ..] = &account.lost_pictures[..] {
            return Err(first.clone().along_with(others.iter().cloned()));
        } else if features.len() + more < *FEATURES.start() || features.len() > *FEATURES.end() {
            Problem::new("feature-count").with("count", features.len()).within(&FEATURES)
        } else if !CARDS.contains(&cards.len()) {
            card_count(cards.len())
        } else {
            return Ok(());
        };
        Err(problem.at(&self.place).along_with(account.reasons()))
    }

    /// Monsters, cards that are typed one by one, and banks of format 1 leave nothing to choose.
    pub fn is_used_whole(&self) -> bool {
        let Self { draft, .. } = self;
        draft.subject() == Subject::Monsters
            || draft.account.source.is_none()
            || draft.format == Format::One
    }

    /// The names of a workbook's visible sheets.
    pub fn sheets(&self) -> &[String] {
        &self.table.sheet_names
    }

    /// What the teacher has said of the feature under this header.
    pub fn declared(&self, header: &str) -> Option<&Declared> {
        self.recipe.feature(header)
    }

    /// Each row under the header by its number in the file, with a text for each of the account's columns.
    pub fn rows(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = &str>)> {
        let Self { table, .. } = self;
        let cells = move |row| table.columns.iter().map(move |column| column.raw(row));
        table.rows.iter().map(move |&row| (table.row_number(row), cells(row)))
    }
}
