//! Whether a table holds monsters.

use std::collections::BTreeMap;

use super::Brief;
use crate::bank::MonsterFeature;
use crate::bank::measure::STEPS;
use crate::bank::recipe::Recipe;
use crate::bank::table::{Column, Purpose, Table};
use crate::files::{Choice, Problem, Result, nearest};

fn feature_of(column: &Column) -> Option<MonsterFeature> {
    Purpose::named(&column.header).is_none().then(|| MonsterFeature::spelt(&column.header))?
}

fn lacking(table: &Table) -> Vec<MonsterFeature> {
    let found: Vec<_> = table.columns.iter().filter_map(feature_of).collect();
    MonsterFeature::ALL.iter().copied().filter(|feature| !found.contains(feature)).collect()
}

/// The five monster columns in their usual order, or none if the cards are something else.
pub fn columns(table: &Table, recipe: &Recipe) -> Result<Vec<usize>> {
    let lacking = lacking(table);
    let Some(first) = lacking.first() else {
        let mut found = BTreeMap::new();
        for (index, column) in table.columns.iter().enumerate() {
            if feature_of(column).and_then(|feature| found.insert(feature, index)).is_some() {
                return Err(column.problem("column-twice"));
            }
        }
        return Ok(found.into_values().collect());
    };
    let says_monsters = recipe.has("monster");
    // Dinosaurs have teeth, legs and a size too.
    let holds_steps = |column: &Column| {
        let steps = column.numbers(&table.rows).filter(|number| number.is_among(1..=STEPS as i64));
        steps.count() * 2 > table.rows.len()
    };
    let are_steps =
        || table.columns.iter().filter(|own| feature_of(own).is_some()).all(holds_steps);
    if says_monsters || (lacking.len() <= 2 && recipe.features.is_empty() && are_steps()) {
        let known = || lacking.iter().flat_map(|feature| feature.spellings());
        let is_slip = |column: &&Column| {
            column.purpose().is_none() && nearest(&column.header, known()).is_some()
        };
        if let Some(slip) = table.columns.iter().find(is_slip) {
            return Err(slip.problem("monster-misspelt").suggest(&slip.header, known()));
        }
    }
    match says_monsters {
        true => Err(Problem::new("monster-lacks").with("key", first.name())),
        false => Ok(Vec::new()),
    }
}

pub fn remarks(brief: Brief) -> Vec<Problem> {
    match lacking(brief.table)[..] {
        [only] => vec![Problem::new("nearly-monsters").with("key", only.name())],
        _ => Vec::new(),
    }
}
