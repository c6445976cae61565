//! The lesson's own options.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use super::throw;
use crate::bank::Bank;
use crate::board::{Cell, MAX_STARS, Rule};
use crate::class::Role::{Carried, Reprint, Selection};
use crate::class::Section::{self, Extras, Frame};
use crate::class::Sharing::BankBound;
use crate::class::Values::{self, Flag, Other};
use crate::class::{Context, Key};

use crate::files::{Choice, Entry, Result};
use crate::wording::Wording;

pub static K: Key<usize> = Key::shareable("k", 90, Other("N", k, Some(ks)), "How many stars, 2–6")
    .or("3")
    .role(Carried)
    .rivals(&["stars"])
    .per_group(30)
    .field(Section::Group, "who-stars");

pub static STARS: Key<Option<Vec<Cell>>> = Key::shareable(
    "stars",
    120,
    Other("X,Y …", throw::read, None),
    "A real throw, such as 1,4 3,3 6,2",
)
.role(Carried)
.rivals(&["k"]);

pub static RULE: Key<Rule> = Key::shareable(
    "rule",
    130,
    Values::Choice(Rule::names, "web-rule"),
    "How to play; by default halfway in years 5–7, and else squares",
)
.or("squares")
.role(Carried)
.field(Frame, "web-rule");

pub static ANSWERS: Key<bool> =
    Key::shareable("answers", 180, Flag, "Add an overlay for each pair of features in use")
        .role(Selection)
        .field(Extras, "web-answers");

pub static CARD_BACKS: Key<bool> =
    Key::shareable("card_backs", 200, Flag, "The group's number on the back of each card")
        .role(Selection)
        .field(Extras, "web-card-backs");

pub static CARDS: Key<Option<Vec<u32>>> = Key::shareable(
    "cards",
    230,
    Other("NUMBERS", cards, None),
    "Reprint these cards alone, such as 3,17",
)
.role(Reprint)
.sharing(BankBound)
.rivals(&["only"])
.field(Section::Reprint, "web-reprint-cards");

pub fn star_counts(bank: &Bank) -> RangeInclusive<usize> {
    2..=MAX_STARS.min(bank.cards.len())
}

fn k(entry: &Entry, context: &mut Context) -> Result<Json> {
    Ok(json!(entry.whole(star_counts(context.bank))?))
}

fn ks(bank: &Bank, _: &Wording) -> Vec<(Json, String)> {
    star_counts(bank).map(|k| (json!(k), k.to_string())).collect()
}

fn cards(entry: &Entry, Context { bank, .. }: &mut Context) -> Result<Json> {
    let card = |item: &Entry| {
        let id =
            item.whole(1..=u32::MAX).ok().filter(|id| bank.cards.iter().any(|card| card.id == *id));
        let [least, most] = [0, bank.cards.len() - 1].map(|index| bank.cards[index].id);
        id.ok_or_else(|| item.problem("card-unknown").within(&(least..=most)))
    };
    // People also part numbers by spaces, and put "and" before the last.
    let texts = entry.items().iter().map(Entry::shown).join(" ");
    let words = texts.split_whitespace().filter(|word| !["and", "og", "i", "&"].contains(word));

    Ok(json!(words.map(|word| card(&entry.word(word))).collect::<Result<BTreeSet<u32>>>()?))
}
