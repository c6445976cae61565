//! Her changes to the proposal, kept as the keys that a TOML bank would have.

use itertools::Itertools;
use monsterkartet::bank::{ColumnUse, FEATURES, Review};
use monsterkartet::files::{Choice, Problem, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::Purpose;
use crate::desk::{Options, Outcome};
use crate::files::Stored;
use crate::studio::Studio;

/// A column is known by its `place`.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Change {
    Purpose { column: usize, purpose: Purpose },
    Name { column: usize, text: String },
    Unit { column: usize, text: String },
    Steps { column: usize, text: String },
    Words { column: usize, words: Vec<String> },
    Row { number: usize, is_card: bool },
    NoRows,
    Take { text: String },
    Sheet { name: String },
    Title { text: String },
    Story { text: String },
}

pub fn change(studio: &mut Studio, change: Change) -> Result<Outcome> {
    // Another sheet sets her changes aside, and a note lets her undo that.
    let note = matches!(change, Change::Sheet { .. }).then_some("web-sheet-changed");
    if let (Some(review), Some(cards)) = (studio.review()?, &mut studio.desk.cards) {
        apply(change, &review, &mut cards.changes)?;
    }
    noted(studio, note)
}

pub fn drop_cards(studio: &mut Studio, (): ()) -> Result<Outcome> {
    studio.desk.cards = None;
    studio.desk.files.retain(Stored::is_wording);
    noted(studio, Some("web-cards-dropped"))
}

pub fn drop_wording(studio: &mut Studio, (): ()) -> Result<Outcome> {
    studio.desk.wording = None;
    Ok(Outcome {
        notes: vec![studio.desk.words().say("web-wording-dropped")],
        ..studio.desk.clone().into()
    })
}

fn noted(studio: &mut Studio, key: Option<&str>) -> Result<Outcome> {
    let mut outcome = studio.adopt_bank()?;
    outcome.notes.splice(0..0, key.map(|key| studio.desk.words().say(key)));
    Ok(outcome)
}

fn apply(change: Change, review: &Review, changes: &mut Options) -> Result<()> {
    let account = &review.draft.account;
    let typed = |text: &str| json!(Some(text).filter(|text| !text.trim().is_empty()));
    let with = |column: usize, key: &str, value: Value| {
        let mut all = features(review);
        let header = account.columns.get(column).map(|own| &own.header);
        let own = all.iter_mut().filter(|own| own["key"] == json!(header));
        own.for_each(|own| own[key] = value.clone());
        vec![("feature", json!(all))]
    };
    let keys = match change {
        // Her click may have come as the table changed.
        Change::Purpose { column, purpose } => match account.columns.get(column) {
            Some(column) => used_as(review, column, purpose)?,
            None => Vec::new(),
        },
        Change::Name { column, text } => with(column, "name", typed(&text)),
        Change::Unit { column, text } => with(column, "unit", json!(text)),
        Change::Steps { column, text } => with(column, "steps", steps(&text)),
        Change::Words { column, words } => with(column, "words", json!(words)),
        Change::Row { number, is_card } => {
            let offered = account.source.iter().flat_map(|source| source.offered.clone());
            let rows = offered.filter(|row| *row != number).chain(is_card.then_some(number));
            vec![("rows", rows.sorted().collect()), ("take", Value::Null)]
        }
        Change::NoRows => vec![("rows", json!([])), ("take", Value::Null)],
        Change::Take { text } => vec![("take", typed(&text)), ("rows", Value::Null)],
        Change::Sheet { name } => {
            changes.retain(|key, _| key == "title" || key == "story");
            vec![("sheet", json!(name))]
        }
        Change::Title { text } => vec![("title", typed(&text))],
        Change::Story { text } => vec![("story", typed(&text))],
    };
    changes.extend(keys.into_iter().map(|(key, value)| (key.to_owned(), value)));
    Ok(())
}

/// A `[[feature]]` for each that is in use, with only what she has said of it.
fn features(review: &Review) -> Vec<Value> {
    let feature = |key: &String| {
        let column =
            review.draft.account.columns.iter().find(|own| own.key.as_ref() == Some(key))?;
        let Some(own) = review.declared(key) else { return Some(json!({ "key": column.header })) };
        let steps =
            own.bounds.as_ref().map(|bounds| bounds.iter().map(|bound| bound.text()).collect_vec());
        let kind = own.kind.map(Choice::name);
        Some(
            json!({ "key": column.header, "name": own.label, "unit": own.unit, "words": own.words, "kind": kind, "steps": steps }),
        )
    };
    review.draft.features.iter().filter_map(|own| feature(&own.key)).collect()
}

fn used_as(
    review: &Review,
    column: &ColumnUse,
    purpose: Purpose,
) -> Result<Vec<(&'static str, Value)>> {
    let key = |purpose: Purpose| match purpose {
        Purpose::Name => Some("title_column"),
        Purpose::Id => Some("id_column"),
        Purpose::Picture => Some("picture_column"),
        Purpose::Feature | Purpose::Unused => None,
    };
    let mut features = features(review);
    features.retain(|own| own["key"] != column.header);
    if purpose == Purpose::Feature {
        let words = Some(&column.words).filter(|words| !words.is_empty());
        features.push(json!({ "key": column.header, "words": words }));
        let columns = &review.draft.account.columns;
        features.sort_by_key(|own| columns.iter().position(|column| own["key"] == column.header));
    } else if features.is_empty() && column.key.is_some() {
        // An empty list would bring back all that are proposed.
        return Err(Problem::new("feature-count").with("count", 0_u8).within(&FEATURES));
    }
    let before = key(Purpose::of(column)).map(|key| (key, json!(false)));
    let now = key(purpose).map(|key| (key, json!(column.name())));
    Ok(before.into_iter().chain(now).chain([("feature", json!(features))]).collect())
}

/// A comma between digits is a decimal mark, so only one before a space parts two numbers.
fn steps(text: &str) -> Value {
    let text = text.replace(", ", ";").replace('−', "-");
    let parts = text.split([';', ' ']).filter(|part| !part.is_empty()).collect_vec();
    json!(Some(parts).filter(|parts| !parts.is_empty()))
}
