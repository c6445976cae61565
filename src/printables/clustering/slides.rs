//! Slides for the projector.

use kurbo::{Rect, Size};
use minijinja::context;
use minijinja::value::Serde;

use super::gallery::Gallery;
use crate::bank::Card;
use crate::figures::card::CARD;
use crate::figures::marks::FINE;
use crate::files::problem::Result;
use crate::plan::Plan;
use crate::press::page::{Drawing, Role, Stroke, palette, shapes};
use crate::press::typeset::{Align, FigureCall, Frame, text};
use crate::printables::form::Form;
use crate::printables::press::{Press, no_figures};
use crate::printables::printout::{Printout, Sheet};
use crate::wording::Subject;

const SCREEN: Form = Form {
    paper: None,
    size: Size::new(320.0, 180.0),
    margin: 14.0,
    points: 22.0,
    zoom: 1.0,
    most_pages: usize::MAX,
    names_group: false,
};
/// The most cards on the slide for looking, and their columns: fewer if they must be read.
const DRAWINGS: [usize; 2] = [24, 8];
const TEXTS: [usize; 2] = [10, 5];

pub fn make(plan: &Plan, _: &[Printout]) -> Result<Vec<Sheet>> {
    let (press, gallery) = (Press::of(plan), Gallery::of(plan));
    let all = &plan.bank.cards;
    let [most, columns] = if plan.bank.subject() == Subject::Monsters { DRAWINGS } else { TEXTS };
    // A table is often sorted, so the cards are picked from all of it.
    let count = most.min(all.len());
    let shown: Vec<&Card> = (0..count).map(|place| &all[place * all.len() / count]).collect();
    let descriptions: Vec<String> =
        shown.iter().map(|card| press.cards(1.0).description(card)).collect();
    let variables = context! {
        story => Serde(&plan.bank.story),
        gallery => gallery.variables(&press),
        parted => Serde(gallery.parted_cards().map(|card| plan.bank.cards[card].id)),
        k => plan.options.k,
        cards_alt => descriptions.join("; "),
    };
    let figures = |call: &FigureCall, width: f64| match call.name.as_str() {
        "gallery" => gallery.figure(call.index, width),
        "gallery-marked" => gallery.marked_figure(plan, call.index, width),
        "cards" => {
            let (pitch, mut drawing) = (width / columns as f64, Drawing::new());
            let cards = press.cards(1.0);
            let face = cards.faces(false)?;
            let scale = (pitch - 1.5) / CARD;
            for (index, card) in shown.iter().enumerate() {
                let corner = (
                    (index % columns) as f64 * pitch + 0.75,
                    (index / columns) as f64 * pitch + 0.75,
                );
                let edge = shapes::at(corner, scale)
                    * shapes::rounded(Rect::new(0.0, 0.0, CARD, CARD), 2.0);
                drawing.stroke(edge, Stroke::new(palette::RULE, 0.3));
                drawing.symbol(&face(card)?, shapes::at(corner, scale));
            }
            Ok(Frame::new((width, shown.len().div_ceil(columns) as f64 * pitch), drawing))
        }
        _ => no_figures(call, width),
    };
    let mut slides = press.bodies("slides", variables, SCREEN, &figures)?;
    let inside = SCREEN.inside();
    let footer =
        text::label(&press.footer(), FINE.aligned(Align::End), (inside.x1, inside.y1 + 2.0))?;
    slides.iter_mut().for_each(|slide| slide.append(footer.clone().tagged(Role::Artifact)));
    Ok(vec![press.bind(slides, SCREEN.size, None)])
}
