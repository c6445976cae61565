//! An open mouth, dark inside, so that each white tooth stands alone.

use kurbo::{Affine, BezPath, Point, Rect};

use super::look::Jaw;
use super::{LINE, Look, Outline, PARTS};
use crate::art::Hue;
use crate::art::sketch::{self, outline};
use crate::press::{Colour, Drawing, Stroke, Symbol, palette, shapes};

/// Even the outline ink shades the inside, or the gaps would look like teeth.
const INSIDE: Colour = Colour::new(0x3d1230, 120);
const TONGUE: Colour = Colour::new(0xe8607a, 175);
const TOOTH_GAP: f64 = 0.6;
/// Teeth in a unit box, rooted above the lip at y = 0.
const BLUNT: &str = "M-.5 -.4 L.5 -.4 L.5 .66 Q.5 1 .16 1 L-.16 1 Q-.5 1 -.5 .66Z";
const FANG: &str = "M-.52 -.4 L.52 -.4 L.52 .2 Q.42 .8 .1 1.1 Q0 1.18 -.1 1.1 Q-.42 .8 -.52 .2Z";

/// A mouth whose corners are level with the origin.
pub struct Mouth {
    pub height: f64,
    lips: Outline,
    tilt: Affine,
    /// The teeth in the upper and the lower jaw.
    rows: [u8; 2],
    tooth_width: f64,
    fangs: bool,
}

impl Mouth {
    pub fn new(look: &Look, teeth: u8, usual_height: f64) -> Self {
        let style = &PARTS.mouths[&look.mouth];
        let height = (usual_height * style.height).min(2.2 * usual_height - 4.4);
        let rows = match look.teeth {
            Jaw::Both if height >= 6.4 && teeth > 2 => [teeth - teeth / 3, teeth / 3],
            Jaw::Bottom if teeth <= 3 => [0, teeth],
            _ => [teeth, 0],
        };
        let longest = rows[0].max(rows[1]);
        let tooth_width = [2.5, 2.2, 2.0, 1.9, 1.85, 1.85][usize::from(longest) - 1];
        let row_width = f64::from(longest) * (tooth_width + TOOTH_GAP) - TOOTH_GAP;
        let half = (row_width / 2.0 + style.spare * 0.75).max(style.least_width / 2.0);
        // A mouth full of teeth is squarer, to leave the outer ones room.
        let squareness = if longest > 3 { 0.85 } else { 0.6 };
        let sag = style.sag;
        let mut path = BezPath::new();
        path.move_to((1.1 - half, 0.0));
        path.quad_to((0.0, 2.0 * sag), (half - 1.1, 0.0));
        path.curve_to((half - 0.4, -0.2 * sag), (half, 0.3), (half, 1.0));
        let cheek = 1.0 + (height - 1.0) * squareness;
        path.curve_to((half, cheek), (half * 0.6, height), (0.0, height));
        path.curve_to((-half * 0.6, height), (-half, cheek), (-half, 1.0));
        path.curve_to((-half, 0.3), (0.4 - half, -0.2 * sag), (1.1 - half, 0.0));
        path.close_path();
        let tilt = shapes::turn(style.tilt * (5.0 / half).min(1.0));
        Self { height, lips: Outline::of(&path), tilt, rows, tooth_width, fangs: look.fangs }
    }

    /// Points on the lips.
    pub fn rim(&self) -> impl Iterator<Item = Point> {
        self.lips.points.iter().step_by(3).map(|point| self.tilt * *point)
    }

    pub fn bounds(&self) -> Rect {
        self.tilt.transform_rect_bbox(self.lips.area)
    }

    pub fn draw(&self, hue: &Hue) -> Drawing {
        let lips = &self.lips;
        let mut inside = Drawing::of(lips.path.clone(), Some(INSIDE), None);
        if self.rows[1] == 0 {
            let (across, up) = ((lips.area.width() * 0.26).min(3.2), (self.height - 2.9) * 0.75);
            inside.fill(shapes::ellipse((0.5, self.height), across, up.min(2.0)), TONGUE);
        }
        let length = (self.height * 0.42).clamp(1.8, 2.3);
        let shape = sketch::path(if self.fangs { FANG } else { BLUNT });
        let shape = Affine::scale_non_uniform(self.tooth_width, length) * shape;
        let tooth = Symbol::new("tooth", Drawing::of(shape, Some(palette::PAPER), outline(0.2)));
        for (jaw, count) in self.rows.into_iter().enumerate() {
            // A few teeth stand further apart.
            let room = lips.area.width() - 4.0 - if jaw == 1 { 2.0 } else { 0.0 };
            let pitch = (room / f64::from(count))
                .clamp(self.tooth_width + TOOTH_GAP, self.tooth_width + 1.6);
            for index in 0..count {
                let x = (f64::from(index) - f64::from(count - 1) / 2.0) * pitch;
                let facing = if jaw == 0 { Affine::IDENTITY } else { Affine::FLIP_Y };
                inside += tooth.placed(Affine::translate((x, lips.ends_at(x)[jaw])) * facing);
            }
        }
        let edge = |stroke| Drawing::of(lips.path.clone(), None, stroke);
        let mouth = edge(Stroke::new(hue.trim, 1.15)) + inside.clipped(lips.path.clone());
        (mouth + edge(outline(LINE))).moved(self.tilt)
    }
}
