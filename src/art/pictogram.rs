//! Small pictures of each feature's steps, made from the monsters' own parts.

use kurbo::{Affine, Point, Rect};

use super::monster::{LINE, Mouth, PARTS, eye, foot};
use super::sketch::{self, outline};
use super::{Drawn, Hue, monster_height};
use crate::press::{Colour, Drawing, Stroke, Symbol, palette, shapes};

/// Every pictogram fits this box, so that all six steps of a feature share one scale.
pub const BOX: Rect = Rect::new(-8.5, -5.5, 8.5, 5.5);

/// The side of the pictures that stand in diagrams.
pub const TOKEN: f64 = 10.0;

static DRAWN: Drawn<(&str, u8)> = Drawn::new();

fn cached(name: &'static str, step: u8, draw: impl FnOnce() -> Drawing) -> Symbol {
    DRAWN.get((name, step), || Symbol::new(name, draw()))
}

/// Copies of `part` in one row, or in two from four up.
fn counted(part: &Symbol, count: u8) -> Drawing {
    let upper = if count > 3 { count / 2 } else { 0 };
    let mut drawing = Drawing::new();
    for (in_row, y) in [(upper, -2.8), (count - upper, if upper > 0 { 2.8 } else { 0.0 })] {
        for index in 0..in_row {
            let centre = Point::new((f64::from(index) - f64::from(in_row - 1) / 2.0) * 5.6, y);
            drawing += part.placed(Affine::translate(centre - part.bounds().center()));
        }
    }
    drawing
}

pub fn eyes(count: u8) -> Symbol {
    cached("eyes", count, || counted(&eye(2.35, [0.1, 0.1], 0.0, &Hue::PLAIN), count))
}

pub fn teeth(count: u8) -> Symbol {
    cached("teeth", count, || {
        Mouth::new(&PARTS.looks[0], count, 5.8)
            .draw(&Hue::PLAIN)
            .moved(shapes::at((0.0, -2.8), 0.96))
    })
}

pub fn feet(count: u8) -> Symbol {
    cached("feet", count, || counted(&foot(&PARTS.looks[0], &Hue::PLAIN, 4.7), count))
}

/// A figure beside a scale like the one on the cards.
pub fn size(step: u8) -> Symbol {
    cached("size", step, || {
        // The steps are drawn further apart than on a card, or they would blur at this size.
        let top = |step: u8| BOX.y1 - 0.3 - (monster_height(step) - 10.0) * 0.52;
        let mut drawing = Drawing::new();
        let (ground, rule) = (BOX.y1 - 0.3, Stroke::new(palette::QUIET, 0.22));
        drawing.line((-6.0, top(6)), (-6.0, ground), rule);
        drawing.line((-6.0, ground), (6.5, ground), rule);
        (1..=6).for_each(|tick| drawing.line((-6.0, top(tick)), (-4.8, top(tick)), rule));
        drawing.line((-6.0, top(step)), (1.2, top(step)), Stroke::new(palette::INK, 0.35));
        let half = 1.9 + 0.3 * f64::from(step);
        let figure = Rect::new(1.2 - half, top(step), 1.2 + half, ground);
        drawing.paint(blob(figure), Hue::PLAIN.body, outline(LINE));
        drawing
    })
}

pub fn hue(step: u8) -> Symbol {
    cached("hue", step, || swatch(step, BOX.inflate(-1.5, -1.0)))
}

/// A patch of a hue's colour and pattern.
pub fn swatch(step: u8, area: Rect) -> Drawing {
    let hue = Hue::of(step);
    let patch = shapes::rounded(area, area.height() * 0.25);
    let marks = hue.pattern(area, |_| true).clipped(patch.clone());
    Drawing::of(patch.clone(), Some(hue.body), None)
        + marks
        + Drawing::of(patch, None, outline(0.22))
}

fn blob(area: Rect) -> kurbo::BezPath {
    let unit = sketch::path("M.5 0 C.85 0 1 .3 1 .7 Q1 1 .75 1 L.25 1 Q0 1 0 .7 C0 .3 .15 0 .5 0Z");
    Affine::new([area.width(), 0.0, 0.0, area.height(), area.x0, area.y0]) * unit
}

/// Stands for any monster in a diagram, in a box of [`TOKEN`] round the origin.
pub fn any_monster() -> Symbol {
    cached("any-monster", 0, || {
        let mut drawing = Drawing::new();
        let horns = sketch::path(
            "M-3.6 -2 Q-4.6 -4 -3.6 -5 Q-3 -3.8 -1.4 -3.4Z M3.6 -2 Q4.6 -4 3.6 -5 Q3 -3.8 1.4 -3.4Z",
        );
        drawing.paint(horns, Hue::of(3).shade, outline(0.45));
        drawing.paint(blob(Rect::new(-4.6, -4.0, 4.6, 4.6)), Hue::of(3).body, outline(0.45));
        let eye = eye(1.5, [0.1, 0.1], 0.0, Hue::of(3));
        [-1.7, 1.7].into_iter().for_each(|x| drawing += eye.placed(Affine::translate((x, -0.5))));
        drawing.stroke(sketch::path("M-1.6 2.1 Q0 3.5 1.6 2.1"), outline(0.45));
        drawing
    })
}

/// Stands for any other kind of card in a diagram, in a box of [`TOKEN`] round the origin.
pub fn any_card() -> Symbol {
    cached("any-card", 0, || {
        let mut drawing = blank_card(Rect::new(-4.4, -4.4, 4.4, 4.4), 0.45);
        drawing.stroke(sketch::path("M-2.2 -1.8 H2.2 M-2.2 0 H2.2 M-2.2 1.8 H.6"), outline(0.45));
        drawing
    })
}

/// The same, with room to write on.
pub fn blank_card(area: Rect, line: f64) -> Drawing {
    let card = shapes::rounded(area, area.size().min_side() * 1.2 / 8.8);
    Drawing::of(card, Some(Colour::area(0xb9e8c9)), outline(line))
}

/// A die that shows `pips`, in a box of [`TOKEN`] round the origin.
pub fn die(pips: u8) -> Symbol {
    cached("die", pips, || {
        let face = shapes::rounded(Rect::new(-4.7, -4.7, 4.7, 4.7), 2.0);
        let mut drawing = Drawing::of(face, Some(palette::PAPER), outline(0.55));
        let pairs = [(2.4, -2.4), (2.4, 2.4), (2.4, 0.0)].into_iter().take(usize::from(pips / 2));
        let middle = (pips % 2 == 1).then_some((0.0, 0.0));
        for pip in pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain(middle) {
            drawing.fill(shapes::circle(pip, 0.85), palette::INK);
        }
        drawing
    })
}
