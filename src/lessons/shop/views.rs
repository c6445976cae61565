//! The game's things and shops as the templates see them.

use itertools::Itertools;
use kurbo::Rect;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde_json::json;

use super::game::{Baskets, Shop, THINGS};

use crate::figures::world;
use crate::pack::Plan;
use crate::press::{Drawing, Figure, Frame, Stroke, Style, palette};

/// Each has a picture, and the strings `thing-NAME` and `clip-NAME`.
const RANGE: [&str; THINGS] = [
    "pizza",
    "football",
    "controller",
    "music",
    "ice-cream",
    "skateboard",
    "tent",
    "guitar",
    "popcorn",
    "paints",
    "ringed-planet",
    "book",
];

/// What all the lesson's templates may use. The older pupils' things are clips on a screen.
pub fn variables(plan: &Plan) -> Value {
    let is_clip = plan.is_senior();
    let thing = |name: &'static str| {
        let picture = Figure::square(move |area| {
            let side = area.width();
            let inside = Rect { y1: area.y1 - side * 0.24, ..area.inset(-side * 0.12) };
            let layers = if is_clip {
                vec![("screen", area), (name, inside)]
            } else {
                vec![(name, area.inset(-side * 0.04))]
            };
            let placed = layers
                .into_iter()
                .filter_map(|(name, room)| Some(world::symbol(name)?.within(room)));
            placed.fold(Drawing::new(), |all, layer| all + layer)
        });
        context! { picture, name => format!("{}-{name}", if is_clip { "clip" } else { "thing" }) }
    };
    context! { things => Value::from_iter(RANGE.map(thing)), crossed_out => Value::from_function(crossed_out) }
}

fn crossed_out(number: usize, points: f64) -> Value {
    Value::from(Figure::new(move |width| {
        let style = Style::sign(points).coloured(palette::PENCIL);
        let area = Rect::new(0.0, 0.0, width, style.line_height());
        let (mut drawing, reach) =
            (style.label(&number.to_string(), area.center())?, style.em() * 0.5);
        let [from, to] = [-reach, reach].map(|way| area.center() + (way * 1.3, -way));
        drawing.line(from, to, Stroke::new(palette::WARM, style.em() * 0.1));
        Ok(Frame::new(area.size(), drawing))
    }))
}

pub fn played(shop: &Shop) -> Value {
    let state = |baskets: &Baskets| {
        context! { baskets => Serde(baskets), tally => Serde(baskets.tally()), variety => baskets.variety() }
    };
    context! {
        states => shop.states().map(state).collect::<Value>(),
        rounds => Serde(&shop.rounds),
        shared => Serde(shop.start.shared(0)),
    }
}

pub fn facts(shop: &Shop) -> serde_json::Value {
    json!({
        "baskets": shop.states().collect_vec(),
        "variety": shop.states().map(Baskets::variety).collect_vec(),
        "rolls": shop.rounds.iter().flatten().filter_map(|turn| turn.roll).collect_vec(),
    })
}
