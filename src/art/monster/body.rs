//! The torso, with its coat, and what grows on top of it.

use kurbo::{Affine, BezPath, Point};

use super::look::{Crown, Edge, Look, PARTS};
use super::{LINE, Outline};
use crate::art::Hue;
use crate::art::sketch::outline;
use crate::press::{Drawing, shapes};

impl Edge {
    /// How far the coat stands out from the body.
    pub fn depth(self) -> f64 {
        if self == Self::Smooth { 0.0 } else { 0.6 }
    }

    fn coat(self, body: &Outline) -> BezPath {
        let spacing = match self {
            Self::Smooth => return body.path.clone(),
            Self::Fur => 2.5,
            Self::Cloud => 3.6,
            Self::Spikes => 2.6,
        };
        let roots = evenly_spaced(&body.points, spacing);
        let mut coat = BezPath::new();
        coat.move_to(roots[0]);
        for (_, &from, &to) in shapes::with_neighbours(&roots) {
            let out = -shapes::unit(to - from).turn_90();
            let middle = from.midpoint(to);
            match self {
                Self::Cloud => {
                    let [first, second] = [0.1, 0.9].map(|at| from.lerp(to, at) + out * 1.1);
                    coat.curve_to(first, second, to);
                }
                Self::Fur => {
                    // Tufts hang down on both sides.
                    let (root, lean) = if to.y > from.y { (from, to) } else { (to, from) };
                    let tip = root.lerp(lean, 0.5 + 0.5 * out.x.abs()) + out * 0.85;
                    let bulge = root.lerp(lean, 0.35) + out * 0.75;
                    if root == from {
                        coat.quad_to(bulge, tip);
                        coat.line_to(to);
                    } else {
                        coat.line_to(tip);
                        coat.quad_to(bulge, to);
                    }
                }
                Self::Smooth | Self::Spikes => {
                    // The belly stays smooth, where a spike could pass for a foot.
                    let tip = middle + out * if out.y > 0.6 { 0.1 } else { 1.0 };
                    coat.line_to(tip);
                    coat.line_to(to);
                }
            }
        }
        coat.close_path();
        coat
    }
}

/// Points round a polygon, about `spacing` apart.
fn evenly_spaced(polygon: &[Point], spacing: f64) -> Vec<Point> {
    let sides = || polygon.iter().zip(polygon.iter().cycle().skip(1));
    let length: f64 = sides().map(|(from, to)| shapes::length(*to - *from)).sum();
    let count = (length / spacing).round();
    let (mut points, mut walked) = (Vec::new(), 0.0);
    for (from, to) in sides() {
        let side = shapes::length(*to - *from);
        while (points.len() as f64) < count && points.len() as f64 * length / count < walked + side
        {
            points.push(from.lerp(*to, (points.len() as f64 * length / count - walked) / side));
        }
        walked += side;
    }
    points
}

/// The body with a sliver of shade low on its right, and `skin` over both.
pub fn torso(edge: Edge, hue: &Hue, body: &Outline, skin: Drawing) -> Drawing {
    let coat = edge.coat(body);
    let around = shapes::rectangle(body.area.inflate(2.0, 2.0));
    let mut inside = Drawing::of(around, Some(hue.shade), None);
    let lit =
        body.area.inflate(edge.depth() + 0.5, edge.depth() + 0.5) - kurbo::Vec2::new(1.2, 1.4);
    inside.fill(body.stretched(lit).path, hue.body);
    (inside + skin).clipped(coat.clone()) + Drawing::of(coat, None, outline(LINE * 1.15))
}

fn crown_of(look: &Look, growth: f64) -> Option<(&'static Crown, f64)> {
    let crown = &PARTS.crowns[look.crown.as_ref()?];
    Some((crown, (2.6 + 2.2 * growth) * crown.height))
}

/// Where a crown is rooted, on the right (`side` 1) or the left (-1).
fn root(crown: &Crown, body: &Outline, side: f64) -> Point {
    let middle = body.middle_at(body.area.y0 + body.area.height() * 0.1).unwrap_or_default();
    let x = middle + side * crown.at * body.area.width() / 2.0;
    Point::new(x, body.ends_at(x)[0])
}

/// How far the body's top must stand below the monster's, in a `room` that holds both.
pub fn crown_headroom(look: &Look, shape: &Outline, growth: f64, room: f64) -> f64 {
    let Some((crown, height)) = crown_of(look, growth) else { return 0.0 };
    let highest_root = root(crown, shape, 1.0).y.min(root(crown, shape, -1.0).y);
    let sunk = (highest_root - shape.area.y0) / shape.area.height();
    ((height - look.edge.depth() - sunk * room) / (1.0 - sunk)).max(0.0)
}

pub fn crown(look: &Look, hue: &Hue, body: &Outline, growth: f64) -> Drawing {
    let mut drawing = Drawing::new();
    let Some((crown, height)) = crown_of(look, growth) else { return drawing };
    for side in [1.0, -1.0].into_iter().take(if crown.at > 0.0 { 2 } else { 1 }) {
        let place = shapes::at(root(crown, body, side), height / 10.0)
            * Affine::scale_non_uniform(side, 1.0);
        drawing += crown.layers.draw(place, LINE, |name| hue.named(name));
    }
    drawing
}
