//! From a table to a bank: a use for each column and row, each with its reason. Every rule for
//! what the teacher has left unsaid is in this folder.

mod cuts;
mod draw;
mod format_1;
mod label;
mod look;
mod monsters;
mod rows;
mod scales;
mod shape;
mod shortlist;
mod spread;
mod summaries;
mod uses;

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;

use super::account::{Account, Source};
use super::recipe::Recipe;
use super::table::{Column, Table};
use super::{Bank, Card, Feature, Folder, Format, Picture, Scale, feature, pairs, picture};
use crate::chance::code;
use crate::files::{Entry, Problem, Result, Text, tidy};
use crate::press::text;
pub use format_1::equal_steps;
use rows::Rows;
use uses::Uses;

const HIGHEST_ID: i64 = 9999;

/// A table, and what is asked of it.
#[derive(Clone, Copy)]
struct Brief<'a> {
    table: &'a Table,
    recipe: &'a Recipe,
    /// The five monster columns in their usual order, or none if the cards are something else.
    monsters: &'a [usize],
}

impl Brief<'_> {
    /// Monsters, and cards typed one by one, are meant as they stand: an odd cell is a mistake.
    fn is_strict(&self) -> bool {
        !self.monsters.is_empty() || self.table.sheet.typed_at.is_some()
    }

    /// Cards that were typed one by one, or laminated from format 1, keep their order.
    fn may_renumber(&self) -> bool {
        self.recipe.format == Format::Two && self.table.sheet.typed_at.is_none()
    }

    /// Whether every row and every usable feature is taken.
    fn is_whole(&self) -> bool {
        self.is_strict() || self.recipe.format == Format::One
    }
}

/// The bank may lack pictures, or have too few cards or features to play with.
pub fn propose(
    table: &Table,
    recipe: &Recipe,
    folder: Folder,
    known: &[Arc<Picture>],
) -> Result<Bank> {
    let monsters = monsters::columns(table, recipe)?;
    let brief = Brief { table, recipe, monsters: &monsters };
    let mut rows = Rows::without_summaries(brief);
    let looks = look::of_columns(table, &rows.kept);
    shape::check(brief, &rows.kept, &looks)?;
    let mut uses = Uses::propose(brief, &rows.kept, looks)?;
    rows.keep_playable(brief, &uses)?;
    uses.drop_missing_pictures(table, &rows.kept, folder);

    let mut features = scales::features(brief, &uses);
    let given_pairs = given_pairs(recipe, &features)?;
    let values = scales::cut(brief, &uses, &rows.kept, &mut features, &given_pairs)?;
    let column = |index: Option<usize>| index.map(|index| &table.columns[index]);
    let pictures =
        column(uses.picture).map(|column| picture::of_cards(column, &rows.kept, folder, known));
    let (pictures, lost_pictures) = pictures.unwrap_or_default();
    let card = |(index, &row): (usize, &usize)| {
        let name = column(uses.title)
            .filter(|column| !column.raw(row).is_empty())
            .map(|column| label::of_card(column.raw(row), recipe.format));
        let values = values.iter().map(|feature| feature[index]).collect();
        (row, Card { id: 0, name, values, picture: pictures.get(index).cloned().flatten() })
    };
    let mut cards: Vec<(usize, Card)> = rows.kept.iter().enumerate().map(card).collect();
    number(brief, &mut uses, &mut cards)?;

    let mut remarks = monsters::remarks(brief);
    remarks.append(&mut rows.remarks);
    remarks.extend(scales::remarks(brief, &uses, &rows.kept));
    remarks.extend(table.has_pasted_pictures.then(|| Problem::new("pictures-pasted")));
    let title =
        recipe.title.as_ref().map(Entry::placed_text).transpose()?.filter(|text| !text.is_empty());
    let story = recipe.story.as_ref().map(paragraphs).transpose()?.unwrap_or_default();
    let account = Account {
        source: table.sheet.typed_at.is_none().then(|| Source {
            file: table.sheet.file.to_string(),
            sheet: table.sheet.name.clone(),
            offered: rows.offered,
            drawn_from: rows.drawn_from,
            hidden: [table.sheet.hidden_rows, table.sheet.hidden_columns],
        }),
        columns: uses.account(brief, &features),
        rows: cards.iter().map(|(row, _)| table.row_number(*row)).collect(),
        left_out: rows.left_out,
        lost_pictures,
        is_anonymous: uses.is_survey && uses.title.is_none() && brief.may_renumber(),
        remarks,
    };
    let mut bank = Bank {
        format: recipe.format,
        title,
        story,
        features,
        cards: cards.into_iter().map(|(_, card)| card).collect(),
        stored_pairs: given_pairs,
        best_pairs: Default::default(),
        is_survey: uses.is_survey,
        account,
    };
    printed_texts(brief, &uses, &rows.kept, &bank).iter().try_for_each(text::check_characters)?;
    if bank.format == Format::Two {
        // Saved with the bank, they outlast any change in how pairs are ranked.
        bank.stored_pairs = bank.default_pairs();
    }
    Ok(bank)
}

fn given_pairs(recipe: &Recipe, features: &[Feature]) -> Result<Vec<super::Pair>> {
    let mut given = Vec::new();
    for entry in recipe.pairs.iter().flat_map(Entry::items) {
        let pair = feature::pair(features, &entry)?;
        if given.len() == pairs::IN_USE || given.contains(&pair) {
            return Err(entry.problem("pairs-too-many"));
        }
        given.push(pair);
    }
    Ok(given)
}

/// Gives the cards their numbers, and puts them in that order.
fn number(brief: Brief, uses: &mut Uses, cards: &mut [(usize, Card)]) -> Result<()> {
    let rows: Vec<usize> = cards.iter().map(|(row, _)| *row).collect();
    let own = match uses.id.map(|index| ids(&brief.table.columns[index], &rows)) {
        Some(Err(problem)) if brief.is_strict() => return Err(problem),
        Some(Ok(ids)) => Some(ids),
        _ => None,
    };
    if own.is_none() {
        uses.drop_id();
    }
    if own.is_none() && uses.is_survey && uses.title.is_none() && brief.may_renumber() {
        // The order follows from the answers alone, so it cannot tell who answered when.
        let text =
            |value: &feature::Value| value.number.map_or(value.step.to_string(), |own| own.bare());
        cards.sort_by_cached_key(|(_, card)| code(card.values.iter().map(text).join(" "), 12));
    }
    let numbers = own.unwrap_or_else(|| (1..=cards.len() as u32).collect());
    cards.iter_mut().zip(numbers).for_each(|((_, card), id)| card.id = id);
    cards.sort_by_key(|(_, card)| card.id);
    Ok(())
}

fn ids(column: &Column, rows: &[usize]) -> Result<Vec<u32>> {
    let mut seen = HashSet::new();
    let id = |&row: &usize| match scales::whole(column, row, 1..=HIGHEST_ID)? {
        id if seen.insert(id) => Ok(id as u32),
        _ => Err(column.cell_problem(row, "id-twice")),
    };
    rows.iter().map(id).collect()
}

/// The teacher's texts that the sheets will hold.
fn printed_texts(brief: Brief, uses: &Uses, rows: &[usize], bank: &Bank) -> Vec<Text> {
    let mut texts: Vec<Text> = bank.title.iter().chain(&bank.story).cloned().collect();
    if let Some(column) = uses.title.map(|index| &brief.table.columns[index]) {
        texts.extend(rows.iter().map(|&row| Text::at(column.text(row), &column.cell_place(row))));
    }
    for Feature { label, unit, scale, .. } in &bank.features {
        let words = if let Scale::Words(words) = scale { &words[..] } else { &[] };
        let others = words.iter().chain(unit.iter().map(|unit| &unit.name));
        texts.extend(others.map(|text| label.map(|_| text.clone())).chain([label.clone()]));
    }
    texts
}

/// Blank lines part paragraphs.
fn paragraphs(story: &Entry) -> Result<Vec<Text>> {
    let text = story.raw_text()?;
    let lines: Vec<&str> = text.lines().collect();
    let parts = lines.split(|line| line.trim().is_empty()).map(|lines| tidy(&lines.join(" ")));
    Ok(parts.filter(|part| !part.is_empty()).map(|part| Text::at(part, &story.place)).collect())
}
