//! Text that differs between the copies of a page, such as a group's number.

use std::cell::RefCell;

use kurbo::{Rect, Size};

use super::{Style, text};
use crate::files::{Result, Text};
use crate::press::{Drawing, Item, Symbol};

#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// The group's name: as a heading, on a card, or as its number alone.
    Group,
    GroupOnCard,
    Number,
    /// The name of one of its pupils, from 0.
    Pupil(usize),
    /// The name of the pupil whose sheet it is.
    Name,
}

#[derive(PartialEq)]
struct Room {
    slot: Slot,
    size: Size,
    style: Style,
}

/// The slots of one sheet, numbered as they are first reserved.
#[derive(Default)]
pub struct Slots(RefCell<Vec<Room>>);

impl Slots {
    /// Room for a slot's text, from the origin.
    pub fn reserve(&self, slot: Slot, size: impl Into<Size>, style: Style) -> Drawing {
        let room = Room { slot, size: size.into(), style };
        let mut slots = self.0.borrow_mut();
        let index = slots.iter().position(|known| *known == room).unwrap_or(slots.len());
        if index == slots.len() {
            slots.push(room);
        }
        Item::Slot(index).into()
    }

    /// The same, in `area`.
    pub fn reserve_in(&self, slot: Slot, area: Rect, style: Style) -> Drawing {
        self.reserve(slot, area.size(), style).at(area.origin().to_vec2())
    }

    /// What one copy shows in each slot, given the text for each.
    pub fn fill(&self, text_for: impl Fn(Slot) -> Text) -> Result<Vec<Symbol>> {
        let fill = |Room { slot, size, style }: &Room| {
            let least = style.points * text::LEAST_SCALE;
            Ok(Symbol::new("text", style.fitted(&text_for(*slot), least, size.to_rect())?))
        };
        self.0.borrow().iter().map(fill).collect()
    }
}
