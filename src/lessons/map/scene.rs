//! A moment of a game, drawn on a map of any size.

use std::cell::OnceCell;

use itertools::Itertools;
use kurbo::{BezPath, Point, Rect, Shape, Vec2};

use super::loops::{self, Corner, PARTS, cell_of};
use crate::art::star;
use crate::board::{Cell, Game, Spot, cards_by_cell, letter};
use crate::figures::{Grid, marks};
use crate::files::Result;
use crate::press::{Drawing, Stroke, Style, palette, shapes};

/// A cell with more cards than this shows their count.
const MOST_DRAWN: usize = 4;
/// How far inside its cells the string lies, and how round its corners are, in cells.
const INSET: f64 = 0.05;
const ROUNDING: f64 = 0.26;

/// Rounds are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// Only the first star has been thrown.
    FirstStar,
    Throw,
    Count(usize),
    Loop(usize),
    /// In the first round, this star and those before it have moved.
    StarsMoved(usize),
    Move(usize),
    /// The last loops, and each star's whole path.
    Journey,
    Ending,
}

/// Draws the card with this index in the area given.
pub type CardPainter<'a> = &'a dyn Fn(usize, Rect) -> Result<Drawing>;

pub struct Scene<'a> {
    cards: &'a [Cell],
    owners: Option<&'a [u8]>,
    /// The stars at each time that is shown; the last is now.
    history: Vec<Vec<Spot>>,
    has_spokes: bool,
    has_loops: bool,
    outlines: OnceCell<Vec<Vec<Vec<Corner>>>>,
    /// Whether the string still lies as it did before the stars moved, as it does on the table.
    pub string_stays: bool,
    /// A star's width, in cells. At 0 there are no stars.
    pub star_size: f64,
    pub has_letters: bool,
    /// Whether the cards are names, which need a cell's width more than its height.
    pub has_name_tags: bool,
}

impl<'a> Scene<'a> {
    /// In cells, large enough for its letter to be read from the back of the room.
    pub const PROJECTED_STAR: f64 = 0.62;

    pub fn new(game: &'a Game, moment: Moment) -> Self {
        let last = game.rounds.len();
        let (round, times) = match moment {
            Moment::FirstStar | Moment::Throw => (0, 0..=0),
            Moment::StarsMoved(_) => (0, 0..=1),
            Moment::Count(round) | Moment::Loop(round) => (round, round..=round),
            Moment::Move(round) => (round, round..=round + 1),
            Moment::Journey => (last - 1, 0..=last),
            Moment::Ending => (last - 1, last..=last),
        };
        let owners = game.rounds.get(round).map_or(&[][..], |round| &round.owners);
        let mut history: Vec<_> = times.map(|rounds| game.stars_after(rounds)).collect();
        match moment {
            Moment::FirstStar => history[0].truncate(1),
            Moment::StarsMoved(last) => {
                history[1] = [&history[1][..=last], &history[0][last + 1..]].concat()
            }
            _ => {}
        }
        let is_counted = !matches!(moment, Moment::FirstStar | Moment::Throw);
        Self {
            cards: &game.cards,
            owners: is_counted.then_some(owners),
            history: loops::star_spots(&history, &game.cards, owners),
            has_spokes: matches!(moment, Moment::Count(_)),
            has_loops: is_counted && !matches!(moment, Moment::Count(_)),
            outlines: OnceCell::new(),
            string_stays: matches!(moment, Moment::Move(_) | Moment::StarsMoved(_)),
            star_size: 0.72,
            has_letters: true,
            has_name_tags: false,
        }
    }

    pub fn stars(&self) -> &[Spot] {
        &self.history[self.history.len() - 1]
    }

    /// Each star's string, as a path on `grid`.
    pub fn strings(&self, grid: &Grid) -> Vec<BezPath> {
        let string = |pieces: &Vec<Vec<Corner>>| {
            let rounded = |corners: &Vec<Corner>| {
                shapes::rounded_polygon(&inset(corners, grid), ROUNDING * grid.cell)
            };
            pieces.iter().flat_map(rounded).collect()
        };
        self.outlines().iter().map(string).collect()
    }

    fn outlines(&self) -> &[Vec<Vec<Corner>>] {
        let owners = self.owners.filter(|_| self.has_loops);
        let stars = if self.string_stays { &self.history[0] } else { self.stars() };
        let trace = |owners| loops::outlines(self.cards, owners, stars);
        self.outlines.get_or_init(|| owners.map_or_default(trace))
    }

    /// The cards as dots in their stars' colours.
    pub fn draw_plain(&self, grid: &Grid) -> Result<Drawing> {
        let dot = |card: usize, area: Rect| {
            let colour =
                self.owners.map_or(palette::PAPER, |owners| star::colour(owners[card].into()));
            let radius = (area.width() * 0.42).min(grid.cell * 0.17);
            let edge = Stroke::new(palette::INK, grid.cell * 0.028);
            Ok(Drawing::of(shapes::circle(area.center(), radius), Some(colour), edge))
        };
        self.draw(grid, &dot)
    }

    /// Everything but the grid's numerals.
    pub fn draw(&self, grid: &Grid, paint_card: CardPainter) -> Result<Drawing> {
        let width = (grid.cell * 0.05).min(0.3 + grid.cell * 0.018);
        let strings = self.strings(grid);
        let mut under = Drawing::new();
        for (index, path) in strings.iter().enumerate() {
            under.fill(path.clone(), star::tint(index));
        }
        under += grid.faint_lines();
        for (index, path) in strings.into_iter().enumerate() {
            under.stroke(path, star::string(index, width));
        }
        let spokes = self.owners.filter(|_| self.has_spokes).unwrap_or_default();
        for (cell, star) in self.cards.iter().zip(spokes.iter().map(|star| usize::from(*star))) {
            let (from, to) = (grid.centre(*cell), grid.point(self.stars()[star]));
            under.line(from, to, star::string(star, width));
        }
        let window = shapes::rectangle(grid.area().inflate(0.2, 0.2));
        let mut drawing = under.clipped(window.clone());
        drawing += self.draw_trails(grid, width).clipped(window.clone());
        drawing += self.draw_cards(grid, paint_card)?;
        drawing += self.draw_piece_letters(grid)?;
        let draw_star = if self.has_letters { marks::lettered_star } else { marks::plain_star };
        for (index, spot) in self.stars().iter().enumerate().filter(|_| self.star_size > 0.0) {
            let star = draw_star(index, grid.point(*spot), self.star_size * grid.cell);
            drawing += if grid.is_part { star.clipped(window.clone()) } else { star };
        }
        Ok(drawing)
    }

    fn draw_cards(&self, grid: &Grid, paint_card: CardPainter) -> Result<Drawing> {
        let mut drawing = Drawing::new();
        for (cell, pile) in
            cards_by_cell(self.cards).into_iter().filter(|(cell, _)| grid.shows(*cell))
        {
            let places = self.places(cell, pile.len());
            let area =
                |place: &Rect| shapes::at(grid.centre(cell), grid.cell).transform_rect_bbox(*place);
            if pile.len() > MOST_DRAWN {
                // The count stands below the middle, clear of any star's letter.
                let top = if self.is_visited(cell) { 0.24 } else { 0.02 };
                let (style, room) = (Style::sign(grid.cell), Rect::new(-0.44, top, 0.44, 0.48));
                drawing += paint_card(pile[0], area(&Rect::new(-0.44, -0.44, -0.04, -0.04)))?;
                drawing += style.fitted(&format!("×{}", pile.len()), 1.0, area(&room))?;
                continue;
            }
            for (card, place) in pile.into_iter().zip(&places) {
                drawing += paint_card(card, area(place))?;
            }
        }
        Ok(drawing)
    }

    fn is_visited(&self, cell: Cell) -> bool {
        self.star_size > 0.0 && self.history.iter().flatten().any(|spot| cell_of(*spot) == cell)
    }

    /// Room for `count` cards, in cells from the cell's centre, with y down as on the page.
    fn places(&self, cell: Cell, count: usize) -> Vec<Rect> {
        let room = |centre: (f64, f64), size: (f64, f64)| Rect::from_center_size(centre, size);
        let is_here = |spot: &Spot| cell_of(*spot) == cell;
        match (count, self.is_visited(cell)) {
            (1, false) if self.has_name_tags => return vec![room((0.0, 0.0), (0.84, 0.56))],
            (2, false) if self.has_name_tags => {
                return [-0.21, 0.21].map(|y| room((0.0, y), (0.84, 0.38))).into();
            }
            (1, false) => return vec![room((0.0, 0.0), (0.76, 0.76))],
            (2, false) => {
                return vec![room((-0.215, 0.0), (0.42, 0.62)), room((0.215, 0.0), (0.42, 0.62))];
            }
            _ => {}
        }
        // Cards make way for a star, into the corners that it and its arrows leave free.
        let hops = self.history.array_windows().flat_map(|[from, to]| from.iter().zip(to));
        let ways: Vec<Vec2> = hops
            .flat_map(|(from, to)| [(from, to), (to, from)])
            .filter(|(here, there)| is_here(here) && !is_here(there))
            .map(|(here, there)| shapes::unit(Vec2::new(there[0] - here[0], here[1] - there[1])))
            .collect();
        let mut corners = [(-0.25, -0.23), (0.25, 0.22), (0.25, -0.23), (-0.25, 0.22)];
        let is_covered = |(x, y): (f64, f64)| {
            let gap = |star: &Spot| {
                Vec2::new(f64::from(cell[0]) + x - star[0], f64::from(cell[1]) - y - star[1])
            };
            self.stars().iter().any(|star| shapes::length(gap(star)) < 0.3)
        };
        corners.sort_by_key(|&corner| {
            (is_covered(corner), ways.iter().any(|way| way.dot(corner.into()) > 0.3))
        });
        corners.map(|corner| room(corner, (0.36, 0.4))).to_vec()
    }

    /// Arrows from where each star has stood, starting at a small pale star.
    fn draw_trails(&self, grid: &Grid, width: f64) -> Drawing {
        let mut drawing = Drawing::new();
        let star_size = self.star_size * grid.cell;
        for index in 0..self.stars().len() {
            let stops =
                self.history.iter().map(|stars| grid.point(stars[index])).dedup().collect_vec();
            let line = Stroke::new(star::string(index, width).colour, width * 1.1);
            for (number, hop) in stops.windows(2).enumerate() {
                let along = hop[1] - hop[0];
                let clearance = star_size * if number + 2 == stops.len() { 0.46 } else { 0.14 };
                let tip = hop[1] - shapes::unit(along) * clearance.min(shapes::length(along) * 0.5);
                drawing.stroke(shapes::arrow(hop[0], tip, width * 2.8), line);
                if number == 0 {
                    drawing += marks::plain_star(index, hop[0], star_size * 0.42);
                } else {
                    let dot = shapes::circle(hop[0], star_size * 0.09);
                    drawing.paint(dot, star::colour(index), line);
                }
            }
        }
        drawing
    }

    /// A letter on each piece of string that does not hold its own star.
    fn draw_piece_letters(&self, grid: &Grid) -> Result<Drawing> {
        let mut drawing = Drawing::new();
        let style = Style::new((grid.cell * 0.5).clamp(5.0, 14.0));
        for (index, pieces) in self.outlines().iter().enumerate().filter(|_| self.has_letters) {
            let holds_star = |outline: &BezPath| {
                self.history.iter().any(|stars| outline.contains(grid.point(stars[index])))
            };
            for corners in pieces {
                let outline = shapes::polygon(inset(corners, grid));
                // Holes run the other way round, which on the page is a positive area.
                if outline.area() > 0.0 || (pieces.len() == 1 && holds_star(&outline)) {
                    continue;
                }
                let Some(&[x, y]) = corners.iter().min() else { continue };
                let centre = grid
                    .point([x, y].map(|along| f64::from(along) / f64::from(PARTS) + 0.5))
                    + Vec2::new(1.0, -1.0) * style.em() * 0.75;
                if grid.area().contains(centre) {
                    let edge = Stroke::new(star::string(index, 0.0).colour, style.em() * 0.1);
                    drawing += marks::badge(&letter(index).to_string(), style, centre, edge)?;
                }
            }
        }
        Ok(drawing)
    }
}

/// An outline's corners on the page, moved a little to its inside, which is on its left.
fn inset(corners: &[Corner], grid: &Grid) -> Vec<Point> {
    let left_of =
        |from: Corner, to: Corner| [-(to[1] - from[1]).signum(), (to[0] - from[0]).signum()];
    let moved = |(&last, &corner, &next): (&Corner, &Corner, &Corner)| {
        let (before, after) = (left_of(last, corner), left_of(corner, next));
        let along = |axis: usize| {
            let inwards = f64::from(before[axis] + after[axis]) * INSET;
            f64::from(corner[axis]) / f64::from(PARTS) + 0.5 + inwards
        };
        grid.point([along(0), along(1)])
    };
    shapes::with_neighbours(corners).map(moved).collect()
}
