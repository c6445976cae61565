//! Eyes: where they sit, so that none touches another, and how each is drawn.

use itertools::Itertools;
use kurbo::{Affine, BezPath, Point, Vec2};

use super::look::Seat;
use super::{LINE, Look, Outline};
use crate::art::Hue;
use crate::art::sketch::{limb, outline};
use crate::press::{Drawing, Symbol, palette, shapes};

/// Smaller than this, an eye is hard to count on a copy.
const LEAST_RADIUS: f64 = 1.4;
/// Between two eyes' outlines there is always a strip of something else.
const GAP: f64 = 0.6;

/// The radius that `count` eyes would like.
fn wished_radius(count: u8, growth: f64) -> f64 {
    [3.4, 2.6, 2.15, 1.85, 1.6, 1.5][usize::from(count) - 1] * (1.0 + 0.22 * growth)
}

impl Seat {
    /// How far the eyes reach above the body.
    pub fn headroom(self, count: u8, growth: f64) -> f64 {
        let radius = self.radius_on_top(count, growth);
        match self {
            Self::Stalks => 2.0 * radius + 0.9 + 3.5 * growth,
            Self::Perched | Self::Face => 1.2 * radius,
        }
    }

    fn radius_on_top(self, count: u8, growth: f64) -> f64 {
        let most = if self == Self::Stalks { 1.8 + growth } else { 2.4 + growth };
        wished_radius(count, growth).min(most).min(11.0 / f64::from(count) - GAP / 2.0)
    }
}

pub struct Eyes {
    pub seat: Seat,
    radius: f64,
    centres: Vec<Point>,
}

/// `count` places in a row, from -1 to 1 in steps of 2.
fn row(count: u8) -> impl Iterator<Item = f64> {
    (0..count).map(move |index| f64::from(2 * index + 1) - f64::from(count))
}

impl Eyes {
    /// `floor` is the top of the mouth, and `top` that of the whole monster.
    pub fn place(
        seat: Seat,
        count: u8,
        body: &Outline,
        floor: f64,
        top: f64,
        growth: f64,
    ) -> Option<Self> {
        if seat == Seat::Face {
            return Self::on_face(count, body, floor, wished_radius(count, growth));
        }
        let radius = seat.radius_on_top(count, growth);
        let middle = body.middle_at(body.area.y0 + 2.0)?;
        let spread =
            if seat == Seat::Stalks { (9.6 / f64::from(count)).min(radius + 1.6) } else { 0.0 };
        let half_pitch = (radius + GAP / 2.0).max(spread);
        let mut centres: Vec<Point> =
            row(count).map(|place| Point::new(middle + place * half_pitch, 0.0)).collect();
        for (index, centre) in centres.iter_mut().enumerate() {
            let head = body.ends_at(centre.x)[0];
            let uneven = if index % 2 == 1 { 0.2 + 1.6 * growth } else { 0.0 };
            let on_stalk = ((head - body.area.y0) * 0.4).min(1.2 + growth) + uneven;
            centre.y = if seat == Seat::Stalks { on_stalk } else { head };
        }
        let highest = centres.iter().map(|centre| centre.y).fold(f64::MAX, f64::min);
        centres.iter_mut().for_each(|centre| centre.y += top + radius - highest);
        let is_seated = |centre: &Point| {
            seat == Seat::Stalks || centre.y < (floor - radius - 0.5).min(top + radius + 3.2)
        };
        centres.iter().all(is_seated).then_some(Self { seat, radius, centres })
    }

    /// The largest eyes that fit above the mouth, in one row or two.
    fn on_face(count: u8, body: &Outline, floor: f64, wished: f64) -> Option<Self> {
        let least = LEAST_RADIUS.max(wished * 0.78);
        let radii =
            (0..).map(|step| wished - 0.1 * f64::from(step)).take_while(|radius| *radius >= least);
        let upper_rows = [0, count / 2].into_iter().take(if count < 3 { 1 } else { 2 });
        radii.cartesian_product(upper_rows).find_map(|(radius, upper)| {
            let half_pitch = radius + GAP / 2.0;
            let lower = count - upper;
            let base = Point::new(body.middle_at(floor - radius)?, floor - radius - 0.6);
            // A single row arches like a brow. Rows of unequal length nest.
            let arch = if upper == 0 && count > 2 { 0.45 * radius } else { 0.0 };
            let lift =
                |place: f64| arch * (1.0 - (place / f64::from(lower - 1).max(1.0)).abs().powi(2));
            let rise = half_pitch * if upper == lower { 2.0 } else { 1.75 };
            let offsets = row(upper)
                .map(|place| Vec2::new(place * half_pitch, -rise))
                .chain(row(lower).map(|place| Vec2::new(place * half_pitch, -lift(place))));
            let centres: Vec<Point> = offsets.map(|offset| base + offset).collect();
            let fits = centres.iter().all(|centre| body.holds(*centre, radius + 0.5));
            fits.then_some(Self { seat: Seat::Face, radius, centres })
        })
    }

    /// Whether a mark of the pattern may stand at `point`: not among the eyes, nor just above them.
    pub fn is_clear_of(&self, point: Point) -> bool {
        let is_near = |centre: &Point| {
            let away = point - *centre;
            let is_level = away.y > -self.radius - 1.2 && away.y < self.radius + 2.0;
            is_level && away.x.abs() < self.radius + 0.9
        };
        !self.centres.iter().any(is_near)
    }

    pub fn stalks(&self, hue: &Hue, body: &Outline) -> Drawing {
        let mut stalks = BezPath::new();
        for centre in self.centres.iter().filter(|_| self.seat == Seat::Stalks) {
            let x = centre.x * 0.62;
            let root = Point::new(x, body.ends_at(x)[0] + 1.0);
            stalks.move_to(root);
            stalks.quad_to((x + (centre.x - x) * 0.2, (root.y + centre.y) / 2.0).into(), *centre);
        }
        limb(stalks, hue.body, self.radius * 0.45, LINE)
    }

    pub fn draw(&self, look: &Look, hue: &Hue, body: &Outline) -> Drawing {
        // A lid would hide too much of a small eye.
        let lid = if self.radius > 2.0 { look.lid } else { 0.0 };
        let symbol = eye(self.radius, look.gaze, lid, hue);
        let mut drawing = Drawing::new();
        let mut hairs = BezPath::new();
        let is_roomy = self.seat == Seat::Face && self.centres.len() <= 2;
        for (index, &centre) in self.centres.iter().enumerate() {
            drawing += symbol.placed(Affine::translate(centre.to_vec2()));
            let on_eye = shapes::at(centre, self.radius);
            if is_roomy && look.brows && body.holds(on_eye * Point::new(0.0, -1.35), 0.6) {
                let brow = crate::art::sketch::path("M-.6 -1.22 Q0 -1.6 .6 -1.22");
                hairs.extend(on_eye * shapes::turn(if index == 0 { -10.0 } else { 14.0 }) * brow);
            }
            for angle in [-32.0, 0.0, 32.0].into_iter().filter(|_| is_roomy && look.lashes) {
                let ends = [1.0, 1.0 + 0.75 / self.radius].map(|out| Point::new(0.0, -out));
                hairs.extend(on_eye * shapes::turn(angle) * shapes::polyline(ends));
            }
        }
        drawing.stroke(hairs, outline(if look.brows { 1.6 * LINE } else { LINE }));
        drawing
    }
}

/// One eye round the origin. `lid` is the share of its height that is shut.
pub fn eye(radius: f64, gaze: [f64; 2], lid: f64, hue: &Hue) -> Symbol {
    let ball = shapes::circle(Point::ZERO, radius);
    let pupil_radius = radius * if radius < 2.0 { 0.5 } else { 0.56 };
    let pupil = Point::new(gaze[0] * radius, (gaze[1] + lid * 0.4) * radius);
    let mut drawing = Drawing::of(ball, Some(palette::PAPER), outline(LINE));
    drawing.fill(shapes::circle(pupil, pupil_radius), palette::INK);
    let glint = pupil + Vec2::new(-0.34, -0.36) * pupil_radius;
    drawing.fill(shapes::circle(glint, pupil_radius * 0.32), palette::PAPER);
    if lid > 0.0 {
        let y = (2.0 * lid - 1.0) * radius;
        let x = (radius * radius - y * y).sqrt();
        // One Bézier follows the ball over the top, from one end of the lid to the other.
        let handle = Vec2::new(y, -x) * (4.0 / 3.0 * (radius + y) / x);
        let mut cap = BezPath::new();
        cap.move_to((-x, y));
        cap.curve_to((-x - handle.x, y + handle.y), (x + handle.x, y + handle.y), (x, y));
        cap.quad_to((0.0, y - 0.15 * radius), (-x, y));
        drawing.paint(cap, hue.light, outline(LINE));
    }
    Symbol::new("eye", drawing)
}
