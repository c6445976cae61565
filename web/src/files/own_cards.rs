//! A new table, bank, picture or wording joins those that are in use.

use itertools::Itertools;
use monsterkartet::bank::Review;
use monsterkartet::files::sheet::Book;
use monsterkartet::files::{Problem, Result};
use monsterkartet::wording::say;
use serde_json::json;

use super::Stored;
use super::folder::base_name;
use super::load::Heap;
use crate::desk::{Cards, Options, Outcome, Screen};
use crate::studio::Studio;

/// Those that could be the bank. A table that a TOML bank points at is part of that.
pub fn rivals(studio: &Studio, heap: &Heap) -> Vec<Stored> {
    let texts = heap.banks.iter().flat_map(|bank| studio.folder(&[]).open(bank)?.text());
    let tables = texts
        .flat_map(|text| text.parse::<toml::Table>())
        .filter_map(|mut bank| bank.remove("table"));
    let named = tables.filter_map(|table| table.as_str().map(str::to_owned)).collect_vec();
    let free = heap.tables.iter().filter(|table| !named.iter().any(|path| table.is_called(path)));
    heap.banks.iter().chain(free).cloned().collect()
}

pub fn load(studio: &mut Studio, heap: &Heap, bank: Option<&Stored>) -> Result<Outcome> {
    let (words, before) = (studio.desk.words(), studio.review().ok().flatten());
    let came = [&heap.banks[..], &heap.tables, &heap.wordings, &heap.pictures].concat();
    // The table of the TOML bank in use has only been corrected.
    let source = before.as_ref().and_then(|review| review.draft.account.source.as_ref());
    let is_pointed_at = |bank: &&Stored| {
        let cards = studio.desk.cards.as_ref();
        source.is_some_and(|table| {
            bank.is_called(&table.file) && cards.is_some_and(|own| own.file != table.file)
        })
    };
    let bank = bank.filter(|bank| !is_pointed_at(bank));
    studio.desk.files.retain(|old| !came.iter().any(|new| new.is_called(&old.name)));
    studio.desk.files.extend(came.clone());
    let mut notes = Vec::new();
    if let Some(bank) = bank
        && replace_bank(studio, bank, before.as_deref(), &came)?
    {
        notes.push(words.say("web-ticks-reset"));
    }
    if let Ok(wording) = heap.wordings.iter().exactly_one() {
        studio.desk.wording = Some(wording.name.clone());
        notes.extend(
            studio
                .overrides()?
                .iter()
                .flat_map(|own| &own.remarks)
                .map(|remark| words.explain(remark)),
        );
    }
    let used = bank.into_iter().chain(heap.wordings.iter().exactly_one().ok());
    notes.extend(used.map(|own| say!(words, "web-using", file = base_name(&own.name))));
    if !heap.pictures.is_empty() && bank.is_none() {
        let key =
            if studio.desk.cards.is_some() { "web-pictures-added" } else { "web-pictures-waiting" };
        notes.push(say!(words, key, count = heap.pictures.len()));
    }
    let mut outcome = studio.adopt_bank()?;
    notes.append(&mut outcome.notes);
    Ok(Outcome { notes, screen: Some(Screen::Cards), ..outcome })
}

/// A table with the same columns keeps her changes and her pictures. Tells whether her ticks were lost.
fn replace_bank(
    studio: &mut Studio,
    bank: &Stored,
    before: Option<&Review>,
    came: &[Stored],
) -> Result<bool> {
    let earlier = studio.desk.cards.take().unwrap_or_default();
    let fresh = Cards { file: bank.name.clone(), ..Cards::default() };
    let headers = |review: &Review| {
        review.draft.account.columns.iter().map(|own| own.header.clone()).collect_vec()
    };
    if let Some(before) = before {
        studio.desk.cards = Some(Cards { file: bank.name.clone(), ..earlier });
        if let Ok(Some(now)) = studio.review()
            && headers(&now) == headers(before)
        {
            let cards = studio.desk.cards.as_mut().filter(|_| have_rows_moved(before, &now));
            return Ok(cards
                .and_then(|cards| cards.changes.remove("rows"))
                .is_some_and(|rows| !rows.is_null()));
        }
        // Photos that no card had are waiting for this table.
        let (used, shelf) = (before.draft.picture_files(), &studio.shelf);
        let is_spent = |own: &Stored| match own.is_picture() {
            true => used.values().any(|bytes| shelf.get(&own.code).is_some_and(|own| own == bytes)),
            false => !own.is_wording(),
        };
        studio.desk.files.retain(|own| came.contains(own) || !is_spent(own));
    }
    studio.desk.cards = Some(fresh.clone());
    match studio.review() {
        Err(problem) if problem.key() == "workbook-sheets" => {
            first_sheet(studio, bank, fresh, problem)?
        }
        other => drop(other?),
    }
    Ok(false)
}

/// Rows are ticked by their numbers. A correction changes a cell or two of a row, and no more.
fn have_rows_moved(before: &Review, now: &Review) -> bool {
    let is_another = |((number, old), (at, new))| {
        let (changed, all) = Iterator::zip(old, new)
            .fold((0, 0), |(changed, all), (old, new): (&str, &str)| {
                (changed + usize::from(old != new), all + 1)
            });
        number != at || changed * 2 > all
    };
    before.rows().count() != now.rows().count() || before.rows().zip(now.rows()).any(is_another)
}

/// Of several tables, the first is shown, and she can pick another.
fn first_sheet(studio: &mut Studio, bank: &Stored, cards: Cards, problem: Problem) -> Result<()> {
    let names = Book::read(&studio.folder(&[]).open(bank)?, None).map(|book| book.names);
    let is_table = |name: &String| {
        let changes = Options::from_iter([("sheet".to_owned(), json!(name))]);
        studio.desk.cards = Some(Cards { changes, ..cards.clone() });
        studio.own_bank().is_ok()
    };
    names.unwrap_or_default().iter().any(is_table).ok_or(problem)
}
