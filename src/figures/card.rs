//! One card's face, and the small portrait that stands for it on a map.

use std::sync::Arc;

use kurbo::{Affine, Point, Rect};

use super::marks;
use super::value_list::{LEGIBLE, SMALLEST, ValueList};
use crate::art::{self, Traits, monster_height, pictogram};
use crate::bank::{Bank, Card, Feature, MonsterFeature, Picture, Value};
use crate::files::{Choice, Result};
use crate::press::{Drawing, Figure, Frame, Ink, Item, Stroke, Style, Symbol, palette, shapes};
use crate::wording::{Subject, Wording, phrase, say, shortened};

/// A standard card's side.
pub const CARD: f64 = 38.0;
/// Where a card says which group it belongs to.
pub const GROUP_LABEL: Rect = Rect::new(13.0, 33.3, 27.6, 36.9);
/// Scissors wander, so nothing comes nearer the edge than this.
const RIM: f64 = 1.6;
const GROUND: f64 = 32.2;
/// What lies above the card's number.
const ROOM: Rect = Rect::new(RIM, RIM, CARD - RIM, GROUND + 0.4);
/// The least side of a tag that has room for a name.
const NAMED_TAG: f64 = 11.0;
const TITLE_GAP: f64 = 0.2;

#[derive(Clone)]
pub struct Cards {
    pub bank: Arc<Bank>,
    pub wording: Wording,
    pub ink: Ink,
    /// How much larger than drawn the result is printed, which decides a picture's pixels.
    pub zoom: f64,
}

/// The picture of one step of a monster's feature.
pub fn step_picture(feature: MonsterFeature, step: u8) -> Symbol {
    match feature {
        MonsterFeature::Eyes => pictogram::eyes(step),
        MonsterFeature::Teeth => pictogram::teeth(step),
        MonsterFeature::Feet => pictogram::feet(step),
        MonsterFeature::Size => pictogram::size(step),
        MonsterFeature::Hue => pictogram::hue(step),
    }
}

pub(super) fn traits(card: &Card) -> Traits {
    Traits::from(std::array::from_fn(|feature| card.values[feature].step))
}

impl Cards {
    fn is_drawn(&self, card: &Card) -> bool {
        self.bank.subject() == Subject::Monsters && card.picture.is_none()
    }

    pub fn shows_a_picture(&self, card: &Card) -> bool {
        card.picture.is_some() || self.is_drawn(card)
    }

    pub fn are_name_tags(&self) -> bool {
        self.bank.cards.iter().all(|card| card.name.is_some() && !self.shows_a_picture(card))
    }

    /// Where a drawn monster's size and hue are read off its face.
    pub fn readings(&self, card: &Card) -> Vec<Point> {
        let is_plain = self.is_drawn(card) && card.name.is_none() && self.bank.is_plain_monsters();
        let spots = || {
            vec![
                Point::new(2.6, GROUND - monster_height(traits(card).size)),
                Point::new(CARD - RIM - 1.9, 34.95),
            ]
        };
        is_plain.then(spots).unwrap_or_default()
    }

    /// The card in words, for those who cannot see it.
    pub fn description(&self, card: &Card) -> String {
        let described =
            |(feature, value): (&Feature, &Value)| feature.describe(*value, &self.wording);
        let values = self.bank.features.iter().zip(&card.values).map(described);
        let features: Vec<String> = card.name.iter().cloned().chain(values).collect();
        say!(self.wording, "card-alt", number = card.id, features = features.join(", "))
    }

    /// Draws faces at standard size, apart from the group's label, with one layout for them all.
    pub fn faces(&self, shows_values: bool) -> Result<impl Fn(&Card) -> Result<Symbol> + Sync> {
        let cards = &self.bank.cards;
        let lists_values = !self.bank.is_plain_monsters();
        let names = cards.iter().filter_map(|card| card.name.as_deref());
        let title_height = names.map(title_height).fold(0.0, f64::max);
        let room = Rect { y0: ROOM.y0 + title_height, ..ROOM };
        let has_pictures = cards.iter().any(|card| self.shows_a_picture(card));
        let list = lists_values
            .then(|| ValueList::new(&self.bank, &self.wording, shows_values, room, has_pictures));
        let list = list.transpose()?;
        Ok(move |card: &Card| {
            self.face(card, shows_values, list.as_ref().map(|list| (list, title_height)))
        })
    }

    /// One face on white paper, at any size.
    pub fn figure(&self, card: &Card, shows_values: bool) -> Figure {
        let (cards, card) = (self.clone(), card.clone());
        Figure::new(move |width| {
            let area = Rect::new(0.0, 0.0, width, width);
            let paper =
                Drawing::of(shapes::rounded(area, width * 0.05), Some(palette::PAPER), None);
            let face =
                cards.faces(shows_values)?(&card)?.placed(shapes::at((0.0, 0.0), width / CARD));
            Ok(Frame::new(area.size(), paper + face))
        })
    }

    /// Cards with a list of values all leave the same height for their titles.
    fn face(
        &self,
        card: &Card,
        shows_values: bool,
        list: Option<(&ValueList, f64)>,
    ) -> Result<Symbol> {
        let (mut face, mut room) = (Drawing::new(), ROOM);
        if let Some(name) = &card.name {
            room.y0 += list.map_or(title_height(name), |(_, height)| height);
            let style = Style::sign(10.0).coloured(palette::ACCENT);
            face += within(name, style, LEGIBLE, Rect { y1: room.y0 - TITLE_GAP, ..ROOM })?;
        }
        if let Some((list, _)) = list {
            face += list.draw(card)?;
            room = list.beside;
        } else if shows_values || card.picture.is_some() {
            room.y1 -= 4.4;
            face += value_strip(card, Rect::new(RIM, room.y1 + 0.5, CARD - RIM, room.y1 + 4.4))?;
        }
        if let Some(picture) = &card.picture {
            face += self.picture(picture, room.inflate(0.0, -0.2));
        } else if self.is_drawn(card) {
            face += measured_monster(card)?.moved(shapes::fit(ROOM, room));
            face += hue_swatch(traits(card).hue)?;
        }
        let number = phrase!(self.wording, "card-number", number = card.id);
        let area = Rect::new(RIM, 32.9, GROUP_LABEL.x0 - 0.4, 37.0);
        face += Style::new(9.5).bold().fitted(&number, SMALLEST, area)?;
        Ok(Symbol::new("card", face))
    }

    fn picture(&self, picture: &Picture, room: Rect) -> Drawing {
        let whole = picture.size().to_rect();
        let area = shapes::fit(whole, room).transform_rect_bbox(whole);
        let bitmap = picture.printed(area.size().max_side() * self.zoom, self.ink != Ink::Colour);
        Item::Picture { bitmap, area }.into()
    }

    /// The card's monster, picture or name, without its number.
    pub fn likeness(&self, card: &Card, area: Rect) -> Drawing {
        let half = art::MONSTER_WIDTH / 2.0;
        let tallest = Rect::new(-half, -monster_height(6), half, 0.0);
        match &card.picture {
            Some(picture) => self.picture(picture, area),
            None if self.is_drawn(card) => {
                art::monster(card.id, traits(card)).placed(shapes::fit(tallest, area))
            }
            None => pictogram::any_card().within(shapes::shrunk(area, 0.7)),
        }
    }

    /// The likeness with the card's number under it.
    pub fn portrait(&self, card: &Card, area: Rect) -> Result<Drawing> {
        if !self.shows_a_picture(card) {
            return tag(card, area);
        }
        let style = Style::sign((area.height() * 0.6).min(7.0 + area.height() * 0.2));
        let foot = area.y1 - style.em();
        let number = style.label(&card.id.to_string(), (area.center().x, foot + style.em() * 0.62));
        Ok(self.likeness(card, Rect { y1: foot, ..area }) + number?)
    }
}

/// A small card with the number on it, and the name where there is room.
fn tag(card: &Card, area: Rect) -> Result<Drawing> {
    if let Some(name) = card.name.as_ref().filter(|_| area.width() > area.height() * 1.4) {
        let style = Style::sign((area.width() * 0.62).min(area.height() * 1.9));
        let words = within(
            &format!("{} {name}", card.id),
            style,
            style.points * 0.6,
            area.inset(-area.width() * 0.04),
        )?;
        return Ok(pictogram::blank_card(area, (area.width() * 0.015).max(0.2)) + words);
    }
    let side = area.size().min_side() * 0.86;
    let inside = Rect::from_center_size(area.center(), (side, side));
    let mut drawing = pictogram::blank_card(inside, (side * 0.02).max(0.2));
    let mut room = inside.inset(-side * 0.06);
    if let Some(name) = card.name.as_ref().filter(|_| side >= NAMED_TAG) {
        let below = Rect { y0: room.center().y, ..room };
        drawing += within(name, Style::new(side * 0.42).centred(), LEGIBLE - 1.5, below)?;
        room.y1 = below.y0;
    }
    let style = Style::sign(room.height() * 1.9);
    Ok(drawing + style.fitted(&card.id.to_string(), style.points * 0.3, room)?)
}

/// Room for one, two or three lines.
fn title_height(name: &str) -> f64 {
    TITLE_GAP
        + match name.chars().count() {
            ..=20 => 4.4,
            21..=44 => 5.6,
            _ => 8.2,
        }
}

/// A name that is too long for letters of `least` points is cut short.
fn within(name: &str, style: Style, least: f64, area: Rect) -> Result<Drawing> {
    let style = Style { leading: 1.1, points: style.points.max(least), ..style };
    let set = |letters: usize| style.fitted(&shortened(name, letters), least, area);
    let mut tries = (2..=name.chars().count().min(90)).rev().map(set);
    tries.find(Result::is_ok).unwrap_or_else(|| set(usize::MAX))
}

/// The monster on the ground beside its scale, with a dotted line level with its top.
fn measured_monster(card: &Card) -> Result<Drawing> {
    let (pole, middle) = (4.3, 20.8);
    let level = |size: u8| GROUND - monster_height(size);
    let rule = Stroke::new(palette::QUIET, 0.18);
    let mut drawing = Drawing::new();
    let mut scale = shapes::polyline([(pole, level(6)), (pole, GROUND), (CARD - RIM, GROUND)]);
    for size in 1..=6 {
        scale.extend(shapes::polyline([(pole - 0.6, level(size)), (pole + 0.9, level(size))]));
        drawing += Style::new(6.5).centred().label(&size.to_string(), (2.4, level(size)))?;
    }
    drawing.stroke(scale, rule);
    let top = level(traits(card).size);
    let dots = Stroke::new(palette::QUIET, 0.2).dashed(0.3, 0.7);
    drawing.line((pole + 1.5, top), (CARD - RIM - 3.0, top), dots);
    drawing += art::monster(card.id, traits(card)).placed(Affine::translate((middle, GROUND)));
    Ok(drawing)
}

fn hue_swatch(step: u8) -> Result<Drawing> {
    let area = Rect::new(28.2, 33.1, CARD - RIM, 36.8);
    let (centre, edge) =
        (Point::new(area.x1 - 1.9, area.center().y), Stroke::new(palette::INK, 0.15));
    Ok(pictogram::swatch(step, area)
        + marks::badge(&step.to_string(), Style::new(7.0), centre, edge)?)
}

/// A monster's five values, each after a picture of what it counts.
fn value_strip(card: &Card, area: Rect) -> Result<Drawing> {
    let mut drawing = Drawing::new();
    let pitch = area.width() / 5.0;
    for (index, &feature) in MonsterFeature::ALL.iter().enumerate() {
        let value = card.values[index].step;
        let left = area.x0 + index as f64 * pitch;
        let chip =
            shapes::rounded(Rect::new(left + 0.25, area.y0, left + pitch - 0.25, area.y1), 1.0);
        drawing.paint(chip, palette::PAPER, Stroke::new(palette::RULE, 0.15));
        let step =
            if matches!(feature, MonsterFeature::Size | MonsterFeature::Hue) { value } else { 1 };
        let room = Rect::new(left + 0.7, area.y0 + 0.5, left + 4.0, area.y1 - 0.5);
        drawing += step_picture(feature, step).within(room);
        drawing +=
            Style::new(9.5).bold().label(&value.to_string(), (left + 4.25, area.center().y))?;
    }
    Ok(drawing)
}
