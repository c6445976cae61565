//! Tables whose rows are not cards. A TOML bank that declares its features has the last word.

use itertools::Itertools;

use super::Brief;
use super::label::{bracketed_unit, words_in};
use super::look::Look;
use crate::bank::account::Why;
use crate::bank::table::{Aside, Column, Table, typed};
use crate::bank::vocabulary::WORDS;
use crate::bank::{CARDS, MonsterFeature};
use crate::files::{Problem, Result, folded};

pub fn check(brief: Brief, rows: &[usize], looks: &[Look]) -> Result<()> {
    let table = brief.table;
    let overlong = table.set_aside.iter().filter(|(_, aside)| *aside == Aside::Overlong);
    if let Some((row, _)) = overlong.clone().next().filter(|_| overlong.count() > rows.len()) {
        return Err(super::rows::overlong(table, *row));
    }
    if let Some(row) = table.second_table {
        return Err(table.row_problem(row, "tables-several"));
    }
    if brief.is_whole() || !brief.recipe.features.is_empty() {
        return Ok(());
    }
    let problem = beside_another(table, looks)
        .or_else(|| on_its_side(table, rows, looks))
        .or_else(|| repeated_by_year(table, rows, looks));
    problem.map_or(Ok(()), Err)
}

/// Beyond an empty column stand names and two features again, or the same headers.
fn beside_another(table: &Table, looks: &[Look]) -> Option<Problem> {
    let all: Vec<usize> = (0..looks.len()).collect();
    let blocks =
        all.chunk_by(|&left, &right| table.columns[left].index + 1 == table.columns[right].index);
    let has_features =
        |block: &&[usize]| block.iter().filter(|&&at| looks[at] == Look::Numbers).count() >= 2;
    let is_table = |block: &&[usize]| {
        looks[block[0]] == Look::Names
            || table.twins.contains(&block[0])
            || table.columns[block[0]].purpose().is_some()
    };
    let column = &table.columns[blocks.filter(has_features).skip(1).find(is_table)?[0]];
    Some(column.problem("tables-several").with("value", &column.header))
}

/// The first column names what was measured, and the header what it was measured on.
fn on_its_side(table: &Table, rows: &[usize], looks: &[Look]) -> Option<Problem> {
    let (first, others) = table.columns.split_first()?;
    (!first.is_numeric(rows) && others.len() >= 3).then_some(())?;
    let is_quantity = |text: &str| {
        let has_unit = bracketed_unit(text).is_some_and(|(_, unit)| WORDS.is_unit(unit));
        has_unit || MonsterFeature::spelt(text).is_some() || WORDS.quantity.has_any(&words_in(text))
    };
    let sample = &rows[..rows.len().min(100)];
    let own_unit = |&row: &usize| {
        let unit = |column: &Column| Some(typed::read(column.raw(row))?.unit().to_owned());
        others.iter().map(unit).all_equal_value().ok()?.filter(|unit| !unit.is_empty())
    };
    let has_units_by_row = sample.iter().filter_map(own_unit).unique().count() > 1;
    let quantities = sample.iter().filter(|&&row| is_quantity(first.raw(row))).count();
    let is_flat = (2..*CARDS.start()).contains(&rows.len())
        && looks.iter().filter(|look| **look == Look::Numbers).count() >= *CARDS.start();
    let heads_quantities = others.iter().any(|column| is_quantity(&column.header));
    let is_sideways = !heads_quantities
        && (is_flat || has_units_by_row || (quantities >= 2 && quantities * 2 >= sample.len()));
    is_sideways.then(|| table.row_problem(rows[0], "table-sideways"))
}

/// Each place has a row for each year.
fn repeated_by_year(table: &Table, rows: &[usize], looks: &[Look]) -> Option<Problem> {
    let columns = |is_wanted: fn(&Look) -> bool| {
        looks.iter().positions(is_wanted).map(|at| &table.columns[at]).take(4)
    };
    let different = |columns: &[&Column]| {
        let key =
            |&row: &usize| columns.iter().map(|column| folded(column.raw(row))).collect::<Vec<_>>();
        rows.iter().map(key).unique().count()
    };
    let repeats = |column: &&Column| (2..=rows.len() / 2).contains(&different(&[column]));
    let years = columns(|look| matches!(look, Look::Other(Why::Year | Why::Date))).filter(repeats);
    years.into_iter().find_map(|year| {
        let is_text =
            |look: &Look| matches!(look, Look::Names | Look::Words(_) | Look::Other(Why::Text));
        let place = columns(is_text)
            .filter(repeats)
            .find(|place| different(&[place, year]) == rows.len())?;
        Some(year.problem("table-by-year").with("place", &place.header))
    })
}
