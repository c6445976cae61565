//! Legs with feet, and arms held well off the ground.

use kurbo::{Affine, BezPath, ParamCurve, Point};

use super::{LINE, Look, MONSTER_WIDTH, Outline, PARTS};
use crate::art::Hue;
use crate::art::sketch::{Paint, limb};
use crate::press::{Drawing, Symbol, shapes};

/// Where a leg leaves the body, for a `share` from -1 on the left to 1 on the right.
fn hip(body: &Outline, share: f64) -> Point {
    let [left, right] = body.sides_at(body.area.y1 - 2.2).unwrap_or_default();
    let x = (left + right) / 2.0 + share * (right - left) * 0.42;
    Point::new(x, body.ends_at(x)[1] - 1.0)
}

/// A right foot with its ankle over the origin.
pub fn foot(look: &Look, hue: &Hue, length: f64) -> Symbol {
    let sketch = &PARTS.feet[&look.foot];
    Symbol::new("foot", sketch.draw(Affine::scale(length / 10.0), LINE, |name| hue.named(name)))
}

/// `count` legs from their hips to feet that stand apart on the ground.
pub fn legs(look: &Look, hue: &Hue, count: u8, growth: f64, body: &Outline) -> Drawing {
    let index = usize::from(count) - 1;
    let length = [5.6, 4.8, 4.3, 3.8, 3.4, 3.0_f64][index].min(4.2 + 2.0 * growth);
    let pitch = length + [0.0, 3.2, 1.7, 1.5, 1.4, 1.25][index];
    let scale = length / 10.0;
    let foot = foot(look, hue, length);
    let (mut shins, mut feet) = (BezPath::new(), Drawing::new());
    for number in 0..count {
        let place = f64::from(number) - f64::from(count - 1) / 2.0;
        // Toes point outwards, so the ankle is on the inner side of each foot's place.
        let facing = if place < 0.0 { -1.0 } else { 1.0 };
        let ankle = place * pitch - facing * 2.0 * scale;
        let from = hip(body, place / (f64::from(count) / 2.0 - 0.1));
        shins.move_to(from);
        shins.quad_to((ankle, from.y + 0.6), (ankle, -3.5 * scale));
        feet += foot.placed(
            Affine::translate((ankle, -LINE / 2.0)) * Affine::scale_non_uniform(facing, 1.0),
        );
    }
    limb(shins, hue.body, length * 0.27, LINE) + feet
}

pub fn arms(look: &Look, hue: &Hue, body: &Outline, shoulder: f64, growth: f64) -> Drawing {
    let sides = body.sides_at(shoulder).unwrap_or_default();
    let mut drawing = Drawing::new();
    for ((pose, edge), facing) in look.arms.iter().zip(sides).zip([-1.0, 1.0]) {
        let reach = (MONSTER_WIDTH / 2.0 - 0.7 - edge.abs()).min(4.6 + 1.4 * growth);
        let place =
            shapes::at((edge, shoulder), reach / 10.0) * Affine::scale_non_uniform(facing, 1.0);
        let sketch = &PARTS.arms[pose];
        match sketch.layers().next() {
            Some((Paint::Limb(_), path)) => {
                let has_hand = path.current_position().is_some_and(|end| end.x > 0.0);
                drawing += arm(place * path, reach * 0.2, has_hand, hue);
            }
            _ => drawing += sketch.draw(place, LINE, |name| hue.named(name)),
        }
    }
    drawing
}

/// An arm along `path`, whose hand has three fingers.
fn arm(path: BezPath, thickness: f64, has_hand: bool, hue: &Hue) -> Drawing {
    let mut fingers = BezPath::new();
    if let Some(last) = path.segments().last().filter(|_| has_hand) {
        let (wrist, along) = (last.end(), shapes::unit(last.end() - last.eval(0.9)));
        for angle in [-58.0, 0.0, 58.0] {
            let finger = (shapes::turn(angle) * along.to_point()).to_vec2() * thickness * 1.35;
            fingers.extend(shapes::polyline([wrist, wrist + finger]));
        }
    }
    let mut drawing = limb(path, hue.body, thickness, LINE);
    let hand = limb(fingers, hue.body, thickness * 0.72, LINE);
    // Both outlines go under both fills, so that the hand grows out of the arm.
    drawing.items.splice(1..1, hand.items);
    drawing
}
