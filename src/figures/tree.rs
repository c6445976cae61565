//! A decision tree, drawn from its first question down, or as boxes to fill in.

use kurbo::{Point, Rect, Vec2};

use super::world;
use crate::bank::MonsterFeature;
use crate::files::{Choice, Result};
use crate::press::{Drawing, Frame, Stroke, Style, palette, shapes};
use crate::questions::{Question, Tree, Values};
use crate::wording::{Wording, capitalised, phrase, say};

/// In ems.
const GAP: f64 = 2.3;
const LEAF: f64 = 2.5;

#[derive(Clone)]
pub struct Painter {
    pub wording: Wording,
    /// What the two labels are called. Each has a string and a picture, `kind-NAME`.
    pub kinds: [&'static str; 2],
    pub style: Style,
    pub is_blank: bool,
    /// A monster whose way through the tree is marked.
    pub walker: Option<Values>,
}

impl Painter {
    pub fn draw(&self, tree: &Tree, width: f64) -> Result<Frame> {
        let em = self.style.em();
        let pitch = ((width - 1.0) / tree.leaves() as f64).min(em * 11.0);
        let (_, drawing) = self.branch(tree, Point::new(0.5, 0.5), pitch, self.walker)?;
        let height = tree.depth() as f64 * (self.box_height() + GAP * em) + LEAF * em + 1.0;
        Ok(Frame::new((pitch * tree.leaves() as f64 + 1.0, height), drawing))
    }

    fn box_height(&self) -> f64 {
        self.style.em() * if self.is_blank { 3.9 } else { 2.9 }
    }

    /// Gives the middle of its top, where the arrow from above must end.
    fn branch(
        &self,
        tree: &Tree,
        corner: Point,
        pitch: f64,
        walker: Option<Values>,
    ) -> Result<(Point, Drawing)> {
        let em = self.style.em();
        let colour = if walker.is_some() { palette::WARM } else { self.style.theme.accent };
        let edge = Stroke::new(colour, em * if walker.is_some() { 0.2 } else { 0.09 });
        let below = |top: Point, width: f64, height: f64| {
            Rect::from_center_size(top + (0.0, height / 2.0), (width, height))
        };
        let (question, sides) = match tree {
            Tree::Ask(question, sides) => (*question, sides),
            Tree::Leaf(label) => {
                let top = corner + (pitch / 2.0, 0.0);
                let area = below(top, (pitch - em * 0.4).min(em * 7.4), LEAF * em);
                return Ok((top, self.leaf(*label, area, edge)?));
            }
        };
        let side = |at: usize, left: f64| {
            let own = walker.filter(|values| question.holds(*values) == (at == 0));
            let corner = corner + (left, self.box_height() + GAP * em);
            self.branch(&sides[at], corner, pitch, own).map(|drawn| (drawn, own))
        };
        let drawn = [side(0, 0.0)?, side(1, pitch * sides[0].leaves() as f64)?];
        let top = Point::new(drawn[0].0.0.midpoint(drawn[1].0.0).x, corner.y);
        let area = below(top, (pitch * 1.7).min(em * 9.4), self.box_height());
        let mut drawing = self.question(question, area, edge)?;
        for (((end, branch), walker), answer) in drawn.into_iter().zip(["answer-yes", "answer-no"])
        {
            let line = if walker.is_some() { edge } else { Stroke::new(palette::INK, em * 0.08) };
            drawing += self.arrow(area, end, answer, line)? + branch;
        }
        Ok((top, drawing))
    }

    /// From the foot of a question, sideways and then down, with the answer on it.
    fn arrow(&self, from: Rect, to: Point, answer: &str, line: Stroke) -> Result<Drawing> {
        let em = self.style.em();
        let fork = Point::new(from.center().x, from.y1 + em * 0.85);
        let (bend, tip) = (Point::new(to.x, fork.y), to - Vec2::new(0.0, em * 0.15));
        let mut path = shapes::polyline([Point::new(fork.x, from.y1), fork, bend]);
        path.extend(shapes::arrow(bend, tip, em * 0.42));
        let word = phrase!(self.wording, answer);
        let label = self.style.bold().centred().label(&word, fork.midpoint(bend))?;
        let size = (label.bounds().width() + em * 0.6, em * 1.3);
        let plate = shapes::rounded(Rect::from_center_size(fork.midpoint(bend), size), em * 0.6);
        Ok(Drawing::of(path, None, line) + Drawing::of(plate, Some(palette::PAPER), None) + label)
    }

    fn question(&self, question: Question, area: Rect, edge: Stroke) -> Result<Drawing> {
        let (style, em) = (self.style.centred(), self.style.em());
        let mut drawing = Drawing::of(shapes::rounded(area, em * 0.5), Some(palette::PAPER), edge);
        let inside = area.inset(-em * 0.22);
        let [upper, lower] =
            [Rect { y1: inside.center().y, ..inside }, Rect { y0: inside.center().y, ..inside }];
        let least = if self.is_blank {
            let rule = Stroke::new(palette::QUIET, 0.2);
            drawing.line((upper.x0 + em * 0.5, upper.y1), (upper.x1 - em * 0.5, upper.y1), rule);
            "___".to_owned()
        } else {
            drawing += style.bold().fitted(&self.feature(question), style.points * 0.6, upper)?;
            question.least.to_string()
        };
        let words = phrase!(self.wording, "at-least", count = least);
        Ok(drawing + style.fitted(&words, style.points * 0.6, lower)?)
    }

    /// A blank one has both pictures, for the pupil to ring one.
    fn leaf(&self, label: bool, area: Rect, edge: Stroke) -> Result<Drawing> {
        let em = self.style.em();
        let mut drawing = Drawing::of(shapes::rounded(area, em * 1.2), Some(palette::CREAM), edge);
        let picture = |label: bool, x: f64| {
            let room = Rect::from_center_size((x, area.center().y), (em * 1.6, em * 1.6));
            world::symbol(&self.kind(label)).map_or_default(|own| own.within(room))
        };
        if self.is_blank {
            let x = |share: f64| area.x0 + area.width() * share;
            return Ok(drawing + picture(true, x(0.3)) + picture(false, x(0.7)));
        }
        drawing += picture(label, area.x0 + em * 1.3);
        let (name, room) =
            (self.kind(label), Rect { x0: area.x0 + em * 2.2, ..area.inset(-em * 0.3) });
        Ok(drawing + self.style.centred().fitted(&phrase!(self.wording, name), 6.0, room)?)
    }

    fn kind(&self, label: bool) -> String {
        format!("kind-{}", self.kinds[usize::from(!label)])
    }

    fn feature(&self, question: Question) -> String {
        let name = MonsterFeature::asked_by(question).name();
        capitalised(&self.wording.say(&format!("feature-{name}")))
    }

    /// For those who cannot see it.
    pub fn in_words(&self, tree: &Tree) -> String {
        let Tree::Ask(question, sides) = tree else {
            return self.wording.say(&self.kind(tree.guess(Values::default())));
        };
        let least = say!(self.wording, "at-least", count = question.least.to_string());
        let [yes, no] = [("answer-yes", &sides[0]), ("answer-no", &sides[1])]
            .map(|(answer, side)| format!("{}: {}", self.wording.say(answer), self.in_words(side)));
        format!("{}: {least} ({yes}; {no})", self.feature(*question))
    }
}
