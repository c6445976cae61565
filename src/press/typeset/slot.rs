//! Text that differs between the copies of a page, such as a group's number.

use std::cell::RefCell;

use kurbo::{Rect, Size};

use super::{Style, text};
use crate::files::problem::Result;
use crate::press::page::{Drawing, Item, Symbol};

#[derive(PartialEq)]
struct Slot {
    name: String,
    size: Size,
    style: Style,
}

/// The slots of one sheet, numbered as they are first reserved.
#[derive(Default)]
pub struct Slots(RefCell<Vec<Slot>>);

impl Slots {
    /// Room for the text called `name`, from the origin.
    pub fn reserve(&self, name: &str, size: impl Into<Size>, style: Style) -> Drawing {
        let slot = Slot { name: name.to_owned(), size: size.into(), style };
        let mut slots = self.0.borrow_mut();
        let index = slots.iter().position(|known| *known == slot).unwrap_or(slots.len());
        if index == slots.len() {
            slots.push(slot);
        }
        Item::Slot(index).into()
    }

    /// The same, in `area`.
    pub fn reserve_in(&self, name: &str, area: Rect, style: Style) -> Drawing {
        let mut drawing = Drawing::new();
        drawing.place(self.reserve(name, area.size(), style), area.origin().to_vec2());
        drawing
    }

    /// What one copy shows in each slot, given the text for each name.
    pub fn fill(&self, text_for: impl Fn(&str) -> String) -> Result<Vec<Symbol>> {
        let fill = |Slot { name, size, style }: &Slot| {
            let least = style.points * text::LEAST_SCALE;
            Ok(Symbol::new("text", text::fitted(&text_for(name), *style, least, size.to_rect())?))
        };
        self.0.borrow().iter().map(fill).collect()
    }
}
