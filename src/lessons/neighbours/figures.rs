//! Clothes on a map, for the nearest-neighbour lesson.

use kurbo::{Affine, BezPath, Point, Rect};

use super::exercise::{Exercise, Known, Vote};
use crate::art::{self, star};
use crate::board::letter;
use crate::figures::{Grid, marks};
use crate::files::Result;
use crate::press::{Drawing, Frame, Stroke, Style, palette, shapes};

/// A circle, a square or a diamond, so that colour is never the only cue.
fn class_shape(class: usize, centre: Point, side: f64) -> BezPath {
    let square =
        |side: f64| shapes::rounded(Rect::from_center_size(Point::ZERO, (side, side)), side * 0.14);
    shapes::at(centre, side)
        * match class {
            0 => shapes::circle(Point::ZERO, 0.44),
            1 => square(0.78),
            _ => shapes::turn(45.0) * square(0.74),
        }
}

/// A garment in its class's shape, in a square of `side` round `centre`.
pub fn labelled(item: &str, class: usize, centre: Point, side: f64) -> Drawing {
    let colour = [1, 2, 3][class];
    let edge = Stroke::new(star::string(colour, 0.0).colour, side * 0.03);
    let room = Rect::from_center_size(centre, (side * 0.58, side * 0.58));
    Drawing::of(class_shape(class, centre, side), Some(star::tint(colour)), edge)
        + art::garment(item).within(room)
}

/// The ring round the neighbours that the `order`-th k value adds.
pub fn ring(order: usize, centre: Point, side: f64) -> Drawing {
    let width = side * [0.09, 0.045, 0.045][order.min(2)];
    let stroke = Stroke::new(palette::WARM, width);
    let stroke = if order < 2 { stroke } else { stroke.dashed(side * 0.05, side * 0.12) };
    Drawing::of(shapes::circle(centre, side * 0.55), None, stroke)
}

pub struct Map<'a> {
    pub exercise: &'a Exercise,
    /// Each class's garment.
    pub classes: &'a [String],
    /// The new garment, where it is no secret.
    pub new_item: Option<&'a str>,
    /// The votes whose neighbours are ringed, by rising k.
    pub votes: &'a [Vote],
    /// What the map measures, across and up.
    pub axes: &'a [String; 2],
}

/// Letters and rings stand a little proud of the outermost cells.
fn rim(letters: Style) -> f64 {
    letters.em() * 0.3 + 0.2
}

/// What a map takes beside its cells, either way.
pub fn margins(letters: Style) -> f64 {
    rim(letters) * 2.0 + letters.line_height()
}

impl Map<'_> {
    pub fn draw(&self, grid: Grid, letters: Style) -> Result<Frame> {
        let (rim, depth) = (rim(letters), letters.line_height());
        let grid = Grid { origin: Point::new(rim + depth, rim), ..grid };
        let (mut drawing, area) = (grid.faint_lines(), grid.area());
        let across = Affine::translate((area.x0, area.y1 + rim + depth / 2.0));
        let up = Affine::translate((depth / 2.0, area.y1)) * shapes::turn(-90.0);
        drawing += axis(&self.axes[0], area.width(), letters)?.moved(across);
        drawing += axis(&self.axes[1], area.height(), letters)?.moved(up);
        for &Known { at, class } in &self.exercise.known {
            drawing += labelled(&self.classes[class], class, grid.centre(at), grid.cell);
        }
        let new = grid.cell_area(self.exercise.new);
        let edge = Stroke::new(palette::INK, grid.cell * 0.045);
        drawing.paint(shapes::rectangle(new.inset(-0.3)), palette::CREAM, edge);
        match self.new_item {
            Some(item) => drawing += art::garment(item).within(shapes::shrunk(new, 0.74)),
            None => drawing += Style::sign(grid.cell * 1.7).label("?", new.center())?,
        }
        for (index, point) in self.exercise.known.iter().enumerate() {
            if let Some(order) = self.votes.iter().position(|vote| vote.voters.contains(&index)) {
                drawing += ring(order, grid.centre(point.at), grid.cell);
            }
        }
        for (index, point) in self.exercise.known.iter().enumerate() {
            let corner =
                grid.cell_area(point.at).origin() + (letters.em() * 0.38, letters.em() * 0.38);
            let edge = Stroke::new(palette::QUIET, 0.2);
            drawing += marks::badge(&letter(index).to_string(), letters, corner, edge)?;
        }
        Ok(Frame::new((area.x1 + rim, area.y1 + rim + depth), drawing))
    }
}

/// A name, and an arrow that runs on from it.
fn axis(name: &str, length: f64, letters: Style) -> Result<Drawing> {
    let mut drawing = letters.coloured(palette::QUIET).label(name, (0.0, 0.0))?;
    let [tail, head] =
        [drawing.bounds().x1 + letters.em() * 0.4, length].map(|x| Point::new(x, 0.0));
    let line = Stroke::new(palette::QUIET, letters.em() * 0.08);
    drawing.stroke(shapes::arrow(tail, head, letters.em() * 0.4), line);
    Ok(drawing)
}
