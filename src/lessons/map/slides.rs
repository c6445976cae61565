//! Slides for the projector.

use itertools::Itertools;
use kurbo::Rect;
use minijinja::{Value, context};

use super::gallery::Gallery;
use super::settings::K;
use crate::bank::Card;
use crate::figures::card::{CARD, Cards};
use crate::files::Result;
use crate::pack::{Composer, Plan, Sheet};
use crate::press::{Drawing, Figure, Frame, Stroke, palette, shapes};
use crate::wording::Subject;

/// The most cards on the slide for looking, and their columns: fewer if they must be read.
const DRAWINGS: [usize; 2] = [24, 8];
const TEXTS: [usize; 2] = [10, 5];

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let (composer, gallery) = (Composer::of(plan), Gallery::of(plan));
    let variables = context! {
        story => plan.bank.story.clone(),
        gallery => gallery.variables(&composer),
        k => plan.get(&K),
        ..cards_to_look_at(composer.cards(1.0))
    };
    Ok(vec![composer.slides("map/slides", variables)?])
}

fn cards_to_look_at(painter: Cards) -> Value {
    let all = &painter.bank.cards;
    let [most, columns] =
        if painter.bank.subject() == Subject::Monsters { DRAWINGS } else { TEXTS };
    // A table is often sorted, so the cards are picked from all of it.
    let count = most.min(all.len());
    let shown: Vec<Card> = (0..count).map(|place| all[place * all.len() / count].clone()).collect();
    let cards_alt = shown.iter().map(|card| painter.description(card)).join("; ");
    let figure = Figure::new(move |width| {
        let (pitch, face, mut drawing) =
            (width / columns as f64, painter.faces(false)?, Drawing::new());
        for (index, card) in shown.iter().enumerate() {
            let [left, top] = [index % columns, index / columns].map(|at| at as f64 * pitch + 0.75);
            let place = shapes::at((left, top), (pitch - 1.5) / CARD);
            let edge = place * shapes::rounded(Rect::new(0.0, 0.0, CARD, CARD), 2.0);
            drawing.stroke(edge, Stroke::new(palette::RULE, 0.3));
            drawing += face(card)?.placed(place);
        }
        Ok(Frame::new((width, count.div_ceil(columns) as f64 * pitch), drawing))
    });
    context! { cards => figure, cards_alt }
}
