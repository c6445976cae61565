//! One card's face, and the small portrait that stands for it on a map.

use kurbo::{Affine, Point, Rect};

use super::marks;
use crate::art::{self, Traits, monster_height, pictogram};
use crate::bank::{Bank, Card, Feature, MonsterFeature, Picture, Scale};
use crate::choice::Choice;
use crate::page::{Drawing, Ink, Item, Stroke, Symbol, palette, shapes};
use crate::problem::Result;
use crate::typeset::{Align, Style, text};
use crate::wording::{Subject, Wording, capitalised, say};

/// A standard card's side.
pub const CARD: f64 = 38.0;
/// Where a card says which group it belongs to.
pub const GROUP_LABEL: Rect = Rect::new(13.0, 33.3, 27.6, 36.9);
/// Scissors wander, so nothing comes nearer the edge than this.
const RIM: f64 = 1.6;
const GROUND: f64 = 32.2;
const LEAST_POINTS: f64 = 4.5;

pub struct Cards<'a> {
    pub bank: &'a Bank,
    pub wording: &'a Wording,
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

fn traits(card: &Card) -> Traits {
    let [eyes, teeth, feet, size, hue] = std::array::from_fn(|feature| card.values[feature] as u8);
    Traits { eyes, teeth, feet, size, hue }
}

impl Cards<'_> {
    fn is_drawn(&self, card: &Card) -> bool {
        self.bank.subject() == Subject::Monsters && card.picture.is_none()
    }

    /// The card in words, for those who cannot see it.
    pub fn description(&self, card: &Card) -> String {
        let described = |(feature, value): (&Feature, &i64)| feature.describe(*value, self.wording);
        let values = self.bank.features.iter().zip(&card.values).map(described);
        let features: Vec<String> = card.name.iter().cloned().chain(values).collect();
        say!(self.wording, "card-alt", number = card.id, features = features.join(", "))
    }

    /// The face at standard size, apart from the group's label.
    pub fn face(&self, card: &Card, shows_values: bool) -> Result<Symbol> {
        let mut face = Drawing::new();
        let mut room = Rect::new(RIM, RIM, CARD - RIM, GROUND + 0.4);
        if let Some(name) = &card.name {
            let height = if name.chars().count() > 20 { 5.6 } else { 4.4 };
            let area = room.with_size((room.width(), height));
            face.append(text::fitted(
                name,
                Style::new(10.0).bold().centred().coloured(palette::ACCENT),
                LEAST_POINTS + 1.0,
                area,
            )?);
            room.y0 = area.y1 + 0.2;
        }
        if self.bank.subject() == Subject::OwnCards
            || self.bank.features.len() > MonsterFeature::ALL.len()
        {
            face.append(self.value_lines(card, shows_values, &mut room)?);
        } else if shows_values || card.picture.is_some() {
            room.y1 -= 4.4;
            face.append(value_strip(
                card,
                Rect::new(RIM, room.y1 + 0.5, CARD - RIM, room.y1 + 4.4),
            )?);
        }
        if let Some(picture) = &card.picture {
            face.append(self.picture(picture, room.inflate(0.0, -0.2)));
        } else if self.is_drawn(card) {
            let full = Rect::new(RIM, RIM, CARD - RIM, GROUND + 0.4);
            face.transformed(measured_monster(card)?, shapes::fit(full, room));
            face.append(hue_swatch(traits(card).hue)?);
        }
        let number = say!(self.wording, "card-number", number = card.id);
        let area = Rect::new(RIM, 32.9, GROUP_LABEL.x0 - 0.4, 37.0);
        face.append(text::fitted(&number, Style::new(9.5).bold(), LEAST_POINTS, area)?);
        Ok(Symbol::new("card", face))
    }

    /// A line for each feature, in as much of `room` as they need; the rest is left for a picture.
    fn value_lines(&self, card: &Card, shows_steps: bool, room: &mut Rect) -> Result<Drawing> {
        let count = self.bank.features.len() as f64;
        let has_picture = card.picture.is_some() || self.is_drawn(card);
        let mut area = *room;
        if has_picture && count <= 6.0 {
            area.y0 = area.y1 - count * if count <= 3.0 { 3.1 } else { 2.6 };
            room.y1 = area.y0 - 0.2;
        } else if has_picture {
            area.x0 += 11.5;
            room.x1 = area.x0 - 0.7;
        }
        let pitch = (area.height() / count).min(6.0);
        let style = Style::new((pitch * 2.3).min(9.5));
        let top = area.center().y - pitch * count / 2.0;
        let mut drawing = Drawing::new();
        for (index, (feature, &value)) in self.bank.features.iter().zip(&card.values).enumerate() {
            let line = Rect::new(
                area.x0,
                top + index as f64 * pitch,
                area.x1,
                top + (index + 1) as f64 * pitch,
            );
            // Bands, since a line here could be taken for one to cut along.
            if index % 2 == 0 {
                drawing.fill(shapes::rounded(line, 0.8), palette::MIST);
            }
            let line = line.inflate(-0.5, 0.0);
            let mut shown = feature.value_text(value, self.wording);
            if shows_steps && matches!(feature.scale, Scale::Measured(_) | Scale::Words(_)) {
                shown = format!("{shown}\u{a0}({})", feature.step(value));
            }
            let name = capitalised(&feature.name(self.wording));
            // The name and the value shrink together, and share the line as they need it.
            let [name_width, value_width] =
                [text::line(&name, style)?, text::line(&shown, style.bold())?]
                    .map(|frame| frame.size.width);
            let shrink = ((line.width() - 1.2) / (name_width + value_width)).min(1.0);
            let divide = line.x1 - (value_width * shrink.max(0.7)).min(line.width() * 0.7) - 0.2;
            let least = LEAST_POINTS.min(style.points);
            drawing.append(text::fitted(&name, style, least, Rect { x1: divide - 0.6, ..line })?);
            drawing.append(text::fitted(
                &shown,
                style.bold().aligned(Align::End),
                least,
                Rect { x0: divide, ..line },
            )?);
        }
        Ok(drawing)
    }

    fn picture(&self, picture: &Picture, room: Rect) -> Drawing {
        let whole = picture.size().to_rect();
        let area = shapes::fit(whole, room).transform_rect_bbox(whole);
        let bitmap = picture.printed(area.size().max_side() * self.zoom, self.ink != Ink::Colour);
        Item::Picture { bitmap, area }.into()
    }

    /// The card's monster, picture or name, without its number.
    pub fn likeness(&self, card: &Card, area: Rect) -> Drawing {
        let mut drawing = Drawing::new();
        match &card.picture {
            Some(picture) => return self.picture(picture, area),
            None if self.is_drawn(card) => {
                let tallest = Rect::new(
                    -art::MONSTER_WIDTH / 2.0,
                    -monster_height(6),
                    art::MONSTER_WIDTH / 2.0,
                    0.0,
                );
                drawing.symbol(&art::monster(card.id, traits(card)), shapes::fit(tallest, area));
            }
            None => drawing.symbol_within(&pictogram::any_card(), shapes::shrunk(area, 0.7)),
        }
        drawing
    }

    /// The likeness with the card's number under it.
    pub fn portrait(&self, card: &Card, area: Rect) -> Result<Drawing> {
        let style =
            Style::new((area.height() * 0.6).min(7.0 + area.height() * 0.2)).bold().centred();
        let foot = area.y1 - style.em();
        let mut drawing = self.likeness(card, Rect { y1: foot, ..area });
        drawing.append(text::label(
            &card.id.to_string(),
            style,
            (area.center().x, foot + style.em() * 0.62),
        )?);
        Ok(drawing)
    }
}

/// The monster on the ground beside its scale, with a dotted line level with its top.
fn measured_monster(card: &Card) -> Result<Drawing> {
    let (pole, middle) = (4.3, 20.8);
    let level = |size: u8| GROUND - monster_height(size);
    let rule = Stroke::new(palette::QUIET, 0.18);
    let mut drawing = Drawing::new();
    let mut scale =
        shapes::polyline([(pole, level(6)), (pole, GROUND), (CARD - RIM, GROUND)].map(Point::from));
    for size in 1..=6 {
        scale.extend(shapes::polyline(
            [(pole - 0.6, level(size)), (pole + 0.9, level(size))].map(Point::from),
        ));
        drawing.append(text::label(
            &size.to_string(),
            Style::new(6.5).centred(),
            (2.4, level(size)),
        )?);
    }
    drawing.stroke(scale, rule);
    let top = level(traits(card).size);
    drawing.line(
        (pole + 1.5, top),
        (CARD - RIM - 3.0, top),
        Stroke::new(palette::QUIET, 0.2).dashed(0.3, 0.7),
    );
    drawing.symbol(&art::monster(card.id, traits(card)), Affine::translate((middle, GROUND)));
    Ok(drawing)
}

fn hue_swatch(step: u8) -> Result<Drawing> {
    let area = Rect::new(28.2, 33.1, CARD - RIM, 36.8);
    let mut drawing = pictogram::swatch(step, area);
    let centre = Point::new(area.x1 - 1.9, area.center().y);
    drawing.append(marks::badge(
        &step.to_string(),
        Style::new(7.0),
        centre,
        Stroke::new(palette::INK, 0.15),
    )?);
    Ok(drawing)
}

/// A monster's five values, each after a picture of what it counts.
fn value_strip(card: &Card, area: Rect) -> Result<Drawing> {
    let mut drawing = Drawing::new();
    let pitch = area.width() / 5.0;
    for (index, (&feature, &value)) in MonsterFeature::ALL.iter().zip(&card.values).enumerate() {
        let left = area.x0 + index as f64 * pitch;
        let chip =
            shapes::rounded(Rect::new(left + 0.25, area.y0, left + pitch - 0.25, area.y1), 1.0);
        drawing.paint(chip, palette::PAPER, Stroke::new(palette::RULE, 0.15));
        let step = if matches!(feature, MonsterFeature::Size | MonsterFeature::Hue) {
            value as u8
        } else {
            1
        };
        drawing.symbol_within(
            &step_picture(feature, step),
            Rect::new(left + 0.7, area.y0 + 0.5, left + 4.0, area.y1 - 0.5),
        );
        drawing.append(text::label(
            &value.to_string(),
            Style::new(9.5).bold(),
            (left + 4.25, area.center().y),
        )?);
    }
    Ok(drawing)
}
