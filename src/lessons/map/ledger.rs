//! The round sheet's small maps and boxes: empty for pupils to write in, or filled from a game.

use itertools::Itertools;
use kurbo::{Point, Rect};
use minijinja::value::Serde;
use minijinja::{Value, context};

use crate::art::star;
use crate::board::{Cell, Game, Star, letter, steps};
use crate::figures::{Grid, marks, pointers};
use crate::pack::PUPILS_POINTS;
use crate::press::{Drawing, Figure, Frame, Stroke, Style, palette, shapes};

/// A round's width on the sheet. A wider one has larger writing.
const WIDTH: f64 = 54.0;
const BOX_HEIGHT: f64 = 8.2;
const MOST_DOTS: usize = 4;

fn points(width: f64) -> f64 {
    PUPILS_POINTS * (width / WIDTH).max(1.0)
}

/// What the scribe has put on a round's map.
#[derive(Clone, Default)]
pub struct Written {
    pub stars: Vec<Cell>,
    /// Each card that has its letter, with its star.
    pub letters: Vec<(Cell, u8)>,
    pub ringed: Vec<Cell>,
}

impl Written {
    /// The stars as the round began, and the letters of the cards that `is_done` picks.
    pub fn of(game: &Game, round: usize, is_done: impl Fn(Cell) -> bool) -> Self {
        let letters = game.cards.iter().copied().zip(game.rounds[round].owners.iter().copied());
        Self {
            stars: game.stars_after(round).into_iter().map(Star::cell).collect(),
            letters: letters.filter(|(cell, _)| is_done(*cell)).collect(),
            ringed: Vec::new(),
        }
    }
}

/// With a dot for each of the `cards`, along the top of its cell.
pub fn map(cards: Vec<Cell>, written: Written) -> Figure {
    Figure::new(move |width| {
        let (grid, mut frame) = Grid::numbered(width, Style::new(points(width)))?;
        let (drawing, side) = (&mut frame.drawing, grid.cell);
        *drawing += grid.lines(Stroke::new(palette::QUIET, 0.2));
        let corner = |cell: Cell| grid.cell_area(cell).origin();
        for (count, cell) in cards.iter().copied().sorted().dedup_with_count() {
            if count > MOST_DOTS {
                let room =
                    Rect::from_origin_size(corner(cell) + (0.5, 0.2), (side * 0.5, side * 0.36));
                *drawing += Style::new(side * 0.8).fitted(&count.to_string(), 4.0, room)?;
                continue;
            }
            for dot in 0..count {
                let centre = corner(cell) + (side * (0.17 + 0.22 * dot as f64), side * 0.17);
                drawing.fill(shapes::circle(centre, side * 0.085), palette::ACCENT);
            }
        }
        for (index, cell) in written.stars.iter().enumerate() {
            *drawing +=
                marks::plain_star(index, corner(*cell) + (side * 0.78, side * 0.2), side * 0.44);
        }
        for (count, (cell, star)) in written.letters.iter().copied().sorted().dedup_with_count() {
            let letter = letter(star.into()).to_string();
            let text = if count > 2 { format!("{count}{letter}") } else { letter.repeat(count) };
            let room = Rect { y0: corner(cell).y + side * 0.36, ..grid.cell_area(cell) };
            *drawing +=
                Style::sign(side * 1.45).coloured(palette::PENCIL).fitted(&text, 4.0, room)?;
        }
        written.ringed.iter().for_each(|cell| *drawing += pointers::ring(&grid, *cell));
        Ok(frame)
    })
}

/// A box for each star, `across` to a line. Those for pairs have a comma, until they are filled.
pub fn boxes(
    stars: usize,
    across: usize,
    Serde(values): Serde<Vec<String>>,
    are_pairs: bool,
) -> Value {
    Value::from(Figure::new(move |width| {
        let (pitch, height) =
            (width / across as f64, if width > WIDTH * 1.15 { 9.0 } else { BOX_HEIGHT });
        let (style, mut drawing) = (Style::sign(points(width.min(WIDTH * 1.2))), Drawing::new());
        for index in 0..stars {
            let corner = Point::new(
                (index % across) as f64 * pitch,
                (index / across) as f64 * (height + 0.6),
            );
            let area = Rect::from_origin_size(corner + (0.4, 0.15), (pitch - 0.8, height));
            let tab = Rect { x1: area.x0 + style.em() * 1.05, ..area };
            let shape = shapes::rounded(area, 1.4);
            drawing += Drawing::of(shapes::rectangle(tab), Some(star::colour(index)), None)
                .clipped(shape.clone());
            drawing.stroke(shape, Stroke::new(palette::QUIET, 0.25));
            drawing += style.label(&letter(index).to_string(), tab.center())?;
            let room = Rect { x0: tab.x1, ..area };
            drawing += match values.get(index) {
                Some(value) => style.coloured(palette::PENCIL).fitted(value, 4.0, room)?,
                None if are_pairs => {
                    style.coloured(palette::QUIET).label(",", room.center() + (0.0, 1.0))?
                }
                None => Drawing::new(),
            };
        }
        Ok(Frame::new((width, stars.div_ceil(across) as f64 * (height + 0.6) - 0.3), drawing))
    }))
}

pub fn pair_text([x, y]: [impl std::fmt::Display; 2]) -> String {
    format!("{x},\u{a0}{y}")
}

/// Everything that stands under a round's map once the round is over.
pub fn entries(game: &Game, index: usize) -> Value {
    let (round, stars) = (&game.rounds[index], 0..game.start.len());
    let sum = |star, axis: usize| {
        round.cards_of(star).map(|card| u32::from(game.cards[card][axis])).sum::<u32>()
    };
    context! {
        counts => stars.clone().map(|star| round.cards_of(star).count().to_string()).collect::<Value>(),
        sums => stars.map(|star| pair_text([sum(star, 0), sum(star, 1)])).collect::<Value>(),
        places => round.stars.iter().map(|star| pair_text(star.cell())).collect::<Value>(),
        switched => round.switched,
    }
}

/// The steps from each star's cards to it, at the end of the game.
pub fn distances(game: &Game) -> Vec<u32> {
    let ending = game.ending();
    let to_star = |(index, star): (usize, &Star)| {
        ending.cards_of(index).map(|card| u32::from(steps(game.cards[card], star.cell()))).sum()
    };
    ending.stars.iter().enumerate().map(to_star).collect()
}
