//! The teacher's table, with what is proposed for each column and row.

mod change;
mod sample;

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use monsterkartet::bank::{self, Bank, ColumnUse, LeftOut, Review, Scale, Why};
use monsterkartet::class::shared::BANK;
use monsterkartet::files::{Choice, Problem, Result};
use monsterkartet::wording::{Wording, capitalised, column_letters, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::studio::Studio;
pub use change::{Change, change, drop_cards, drop_wording};
pub use sample::{Sample, sample};

/// Of a longer table, the cards and the rows with mistakes come first.
const MOST_ROWS: usize = 400;
const MOST_CELLS: usize = 5000;

#[derive(Serialize, TS)]
pub struct CardsView {
    file: String,
    /// What she can do with it.
    hint: String,
    is_used_whole: bool,
    /// Whether the chosen lesson is printed with the monsters all the same.
    is_passed_over: bool,
    /// A workbook's, where there are several, and the one that is read.
    sheets: Vec<String>,
    sheet: String,
    title: String,
    story: String,
    /// Why no pack can be made yet.
    lack: Option<String>,
    notes: Vec<String>,
    columns: Vec<Column>,
    rows: Vec<Row>,
    card_count: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Feature,
    Name,
    Id,
    Picture,
    Unused,
}

#[derive(Serialize, TS)]
pub struct Column {
    /// Among all the table's, of which the personal ones are not shown.
    place: usize,
    header: String,
    purpose: Purpose,
    /// Those that she can pick.
    purposes: Vec<Purpose>,
    why: String,
    /// Whether it would be a feature, were its words in order.
    is_offered: bool,
    feature: Option<Feature>,
}

/// Each text as it is printed.
#[derive(Serialize, TS)]
pub struct Feature {
    name: String,
    unit: String,
    words: Vec<String>,
    /// Where a measurement's steps start.
    steps: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Row {
    /// In the file.
    number: usize,
    is_card: bool,
    /// Whether a cell keeps it from being one.
    is_barred: bool,
    /// Each text, and what is doubtful about it.
    cells: Vec<(String, Option<String>)>,
}

impl Purpose {
    fn of(column: &ColumnUse) -> Self {
        serde_json::from_value(column.purpose().into()).unwrap_or(Self::Unused)
    }
}

pub fn view(studio: &mut Studio, (): ()) -> Result<Option<CardsView>> {
    let (Some(review), Some(cards)) = (studio.review()?, &studio.desk.cards) else {
        return Ok(None);
    };
    let (bank, words) = (&review.draft, studio.desk.words());
    let account = &bank.account;
    let (lesson, mut rows) = (studio.desk.lesson(), rows(&review, &words));
    if account.source.is_none() {
        // Their lines in a TOML file would tell her nothing.
        (1..).zip(&mut rows).for_each(|(number, row)| row.number = number);
    }
    let mut notes = account.source_lines(&words);
    let general = account.remarks.iter().filter(|remark| remark.cell().is_none());
    notes.extend(general.map(|remark| words.message(remark)));
    // They would fill a laptop's window, and the page may be on the projector.
    let personal = account.columns.iter().filter(|own| own.is_personal());
    let names = personal.map(|own| words.quoted(own.name())).join(", ");
    notes.extend((!names.is_empty()).then(|| say!(words, "web-personal", names = names)));
    let shown = account.columns.iter().enumerate().filter(|(_, own)| !own.is_personal());
    let all = review.rows().count();
    notes.extend(
        (rows.len() < all).then(|| say!(words, "web-rows-shown", shown = rows.len(), count = all)),
    );
    Ok(Some(CardsView {
        file: crate::files::base_name(&cards.file).to_owned(),
        hint: words.say(match (&account.source, review.is_used_whole()) {
            (None, _) => "web-saved-cards",
            (_, true) => "web-used-whole",
            _ => "web-table-hint",
        }),
        is_used_whole: review.is_used_whole(),
        is_passed_over: !lesson.takes(&BANK) || lesson.needs_monsters && !bank.is_plain_monsters(),
        sheets: if review.sheets().len() > 1 { review.sheets().to_vec() } else { Vec::new() },
        sheet: account.source.as_ref().map_or_default(|own| own.sheet.clone()),
        title: bank.title.as_deref().unwrap_or_default().to_owned(),
        story: bank.story.iter().join("\n\n"),
        lack: review.check(0).err().map(|problem| lack(&problem, &review.draft, &words)),
        notes,
        columns: shown.map(|(place, own)| column(place, own, &review, &words)).collect(),
        rows,
        card_count: bank.cards.len(),
    }))
}

fn lack(problem: &Problem, bank: &Bank, words: &Wording) -> String {
    let more = match bank.account.lost_pictures.len() {
        count @ 2.. => Some(say!(words, "web-pictures-lacking", count = count)),
        _ => bank.features.is_empty().then(|| words.say("web-perhaps-class")),
    };
    [words.message(problem)].into_iter().chain(more).join(" ")
}

fn column(place: usize, column: &ColumnUse, review: &Review, words: &Wording) -> Column {
    let (purpose, is_free) = (Purpose::of(column), !review.is_used_whole());
    let can_be = |other: &Purpose| match other {
        _ if *other == purpose => true,
        Purpose::Feature => {
            is_free && !column.header.is_empty() && (column.is_numeric || !column.words.is_empty())
        }
        Purpose::Id => is_free && column.is_numeric,
        Purpose::Picture => is_free && !column.is_numeric,
        Purpose::Name | Purpose::Unused => is_free,
    };
    let all = [Purpose::Feature, Purpose::Name, Purpose::Id, Purpose::Picture, Purpose::Unused];
    let feature = review.draft.features.iter().find(|own| column.key.as_ref() == Some(&own.key));
    let shown = |feature: &bank::Feature| Feature {
        name: feature.name(words),
        unit: feature.unit.as_ref().map_or_default(|unit| unit.name.clone()),
        words: if let Scale::Words(own) = &feature.scale { own.clone() } else { Vec::new() },
        steps: match &feature.scale {
            Scale::Measured(own) => {
                Some(own.bounds().iter().map(|bound| words.number(&bound.text())).join("; "))
            }
            _ => None,
        },
    };
    Column {
        place,
        header: column.name().to_owned(),
        purpose,
        purposes: all.into_iter().filter(can_be).collect(),
        why: capitalised(&words.say(column.why.name())),
        is_offered: column.why == Why::Words,

        feature: feature.filter(|_| is_free).map(shown),
    }
}

fn rows(review: &Review, words: &Wording) -> Vec<Row> {
    let account = &review.draft.account;
    let whys = account.left_out.iter().flat_map(|left| &left.whys);
    let placed =
        |problem: &Problem| problem.cell().map(|[row, column]| (row + 1, column_letters(column)));
    let problems = whys.chain(&account.remarks).chain(&account.lost_pictures);
    let doubts: HashMap<_, _> =
        problems.filter_map(|problem| Some((placed(problem)?, problem))).collect();
    let has_bad_cell = |left: &&LeftOut| left.whys.iter().any(|why| !why.key().starts_with("row-"));
    let barred: HashSet<usize> =
        account.left_out.iter().filter(has_bad_cell).map(|left| left.row).collect();
    let most = (MOST_CELLS / account.columns.len().max(1)).min(MOST_ROWS);
    let shown = review
        .rows()
        .sorted_by_key(|(number, _)| (!account.rows.contains(number), !barred.contains(number)));
    let row = |(number, texts): (usize, _)| {
        let cell = |(text, column): (&str, &ColumnUse)| {
            let doubt =
                doubts.get(&(number, column.letter.clone())).map(|problem| words.message(problem));
            (text.to_owned(), doubt)
        };
        let cells = Iterator::zip(texts, &account.columns)
            .filter(|(_, own)| !own.is_personal())
            .map(cell)
            .collect();
        Row {
            number,
            is_card: account.rows.contains(&number),
            is_barred: barred.contains(&number),
            cells,
        }
    };
    shown.take(most).sorted_by_key(|(number, _)| *number).map(row).collect()
}
