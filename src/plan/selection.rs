//! Which pages of a pack are wanted. None of it changes what a pupil's page shows.

use serde::Serialize;

use crate::bank::Bank;
use crate::files::entry::{Entry, Table};
use crate::files::input::folded;
use crate::files::problem::{Place, Result};

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Selection {
    #[serde(skip_serializing_if = "is_default")]
    pub answers: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub blank_backs: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub card_backs: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub only: Vec<Wanted>,
    /// The group whose cards are reprinted.
    pub set: Option<usize>,
    /// The numbers of the cards to reprint.
    #[serde(skip_serializing_if = "is_default")]
    pub cards: Vec<u32>,
}

/// A kind of printable by name. The printables know which kinds there are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Wanted {
    pub kind: String,
    #[serde(skip)]
    pub place: Option<Place>,
}

impl Selection {
    pub(super) fn read(table: &mut Table, bank: &Bank, groups: Option<usize>) -> Result<Self> {
        let mut flag = |key| table.read(key, Entry::flag).map(Option::unwrap_or_default);
        let (answers, blank_backs, card_backs) =
            (flag("answers")?, flag("blank_backs")?, flag("card_backs")?);
        let wanted = |item: &Entry| {
            Ok(Wanted { kind: folded(&item.text()?), place: Some(item.place.clone()) })
        };
        let card = |item: &Entry| {
            let id = item
                .whole(1..=u32::MAX)
                .ok()
                .filter(|id| bank.cards.iter().any(|card| card.id == *id));
            let ids = [0, bank.cards.len() - 1].map(|index| bank.cards[index].id);
            id.ok_or_else(|| {
                item.problem("card-unknown").with("least", ids[0]).with("most", ids[1])
            })
        };
        let set = |entry: &Entry| {
            entry.whole(1..=groups.ok_or_else(|| entry.problem("set-without-groups"))?)
        };
        let mut selection = Self {
            answers,
            blank_backs,
            card_backs,
            only: table
                .read("only", |entry| entry.items().iter().map(wanted).collect())?
                .unwrap_or_default(),
            set: table.read("set", set)?,
            cards: table
                .read("cards", |entry| entry.items().iter().map(card).collect())?
                .unwrap_or_default(),
        };
        selection.cards.sort_unstable();
        selection.cards.dedup();
        Ok(selection)
    }

    pub fn is_reprint(&self) -> bool {
        self.set.is_some() || !self.cards.is_empty()
    }
}
