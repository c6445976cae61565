//! A monster, drawn from its five values so that the picture cannot disagree with them.
//!
//! It stands on the origin, in millimetres at the size of a card.

mod body;
mod eyes;
mod limbs;
mod look;
mod mouth;
mod outline;

use kurbo::{Affine, Point, Rect};

use super::{Drawn, Hue};
use crate::press::{Drawing, Symbol, shapes};
pub(super) use eyes::eye;
pub(super) use limbs::foot;
use look::Seat;
pub(super) use look::{Look, PARTS};
pub(super) use mouth::Mouth;
use outline::Outline;

/// How many different looks there are.
pub const LOOKS: u32 = 24;
/// No monster is wider, arms and all.
pub const MONSTER_WIDTH: f64 = 27.0;
const WIDEST_BODY: f64 = 21.0;
/// The outline's width.
pub(super) const LINE: f64 = 0.32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Traits {
    pub eyes: u8,
    pub teeth: u8,
    pub feet: u8,
    pub size: u8,
    pub hue: u8,
}

impl From<[u8; 5]> for Traits {
    fn from([eyes, teeth, feet, size, hue]: [u8; 5]) -> Self {
        Self { eyes, teeth, feet, size, hue }
    }
}

/// From the ground to the highest point, whatever grows there.
pub fn monster_height(size: u8) -> f64 {
    16.0 + 2.8 * f64::from(size - 1)
}

/// The card's `number` picks the look: the body's shape, the expression and so on.
pub fn monster(number: u32, traits: Traits) -> Symbol {
    static MONSTERS: Drawn<(u32, Traits)> = Drawn::new();
    let look = number.saturating_sub(1) % LOOKS;
    MONSTERS
        .get((look, traits), || Symbol::new("monster", drawn(&PARTS.looks[look as usize], traits)))
}

/// One that has no card.
pub(super) fn host(look: &'static Look, traits: Traits) -> Symbol {
    Symbol::new("host", drawn(look, traits))
}

fn drawn(look: &'static Look, traits: Traits) -> Drawing {
    let drawing = Build::fitted(look, traits).draw();
    // Tufts and outlines add a little to the height, which the card's scale must show exactly.
    let scale = monster_height(traits.size) / -drawing.bounds().y0;
    drawing.moved(Affine::scale(scale))
}

/// Where each part of one monster goes.
struct Build {
    look: &'static Look,
    traits: Traits,
    /// From 0 for the smallest monster to 1 for the largest.
    growth: f64,
    body: Outline,
    mouth: Mouth,
    /// The middle of the upper lip.
    lip: Point,
    eyes: eyes::Eyes,
}

impl Build {
    /// The look as it is if the parts fit; else with a wider body, and last with eyes on stalks.
    fn fitted(look: &'static Look, traits: Traits) -> Self {
        let widths = || (0..8).map(|extra| (look.width + f64::from(extra)).min(WIDEST_BODY));
        let with = |seat| widths().find_map(|width| Self::attempt(look, traits, seat, width));
        with(look.eyes).or_else(|| with(Seat::Stalks)).unwrap_or_else(|| {
            let roomy = PARTS.roomiest_look();
            Self::attempt(roomy, traits, Seat::Stalks, WIDEST_BODY)
                .expect("any values fit the roomiest look")
        })
    }

    fn attempt(look: &'static Look, traits: Traits, seat: Seat, width: f64) -> Option<Self> {
        let growth = f64::from(traits.size - 1) / 5.0;
        let top = -monster_height(traits.size) + LINE / 2.0;
        let bottom = -(3.2 + 2.0 * growth) * look.legs;
        let shape = Outline::of(&super::sketch::path(&PARTS.bodies[&look.body]));
        let headroom = match seat {
            Seat::Face => body::crown_headroom(look, &shape, growth, bottom - top),
            _ => seat.headroom(traits.eyes, growth),
        };
        let area = Rect::new(-width / 2.0, top + headroom, width / 2.0, bottom);
        let body = shape.stretched(area.inset(-look.edge.depth()));

        let mouth = Mouth::new(look, traits.teeth, (area.height() * 0.3).clamp(3.9, 5.4));
        let share = if seat == look.eyes { look.face } else { 0.3 };
        let wished = area.y0 + area.height() * share;
        // The mouth slides down, or else up, to where the body is wide enough and the eyes fit.
        let slides = (0..14).map(f64::from).chain((1..10).map(|step| -f64::from(step)));
        let (lip, eyes) = slides.map(|slide| wished + slide * 0.5).find_map(|y| {
            let lip = Point::new(body.middle_at(y + mouth.height / 2.0)?, y);
            mouth.rim().all(|point| body.holds(point + lip.to_vec2(), 0.6)).then_some(())?;
            let lip_top = y + mouth.bounds().y0;
            Some((lip, eyes::Eyes::place(seat, traits.eyes, &body, lip_top, top, growth)?))
        })?;
        Some(Self { look, traits, growth, body, mouth, lip, eyes })
    }

    fn draw(&self) -> Drawing {
        let Self { look, traits, growth, body, mouth, lip, eyes } = self;
        let hue = Hue::of(traits.hue);
        let mut drawing = limbs::legs(look, hue, traits.feet, *growth, body);
        let shoulder = (lip.y + mouth.height * (0.4 + 0.7 * growth)).min(body.area.y1 - 4.0);
        drawing += limbs::arms(look, hue, body, shoulder, *growth);
        if eyes.seat == Seat::Face {
            drawing += body::crown(look, hue, body, *growth);
        }
        drawing += eyes.stalks(hue, body);

        let lips = mouth.bounds() + lip.to_vec2();
        let cheeks = [lips.x0 - 1.1, lips.x1 + 1.1].map(|x| Point::new(x, lips.center().y + 0.2));
        let has_cheeks = cheeks.iter().all(|cheek| body.holds(*cheek, 1.4));
        let is_free = |at: Point| {
            let face = lips.inflate(if has_cheeks { 2.8 } else { 0.6 }, 0.7);
            !face.contains(at) && eyes.is_clear_of(at)
        };
        let mut skin = hue.pattern(body.area, |at| is_free(at) && body.holds(at, -0.2));
        for cheek in cheeks.into_iter().filter(|_| has_cheeks) {
            skin.fill(shapes::ellipse(cheek, 1.2, 0.8), hue.cheek);
        }
        drawing += body::torso(look.edge, hue, body, skin);
        drawing + mouth.draw(hue).at(lip.to_vec2()) + eyes.draw(look, hue, body)
    }
}
