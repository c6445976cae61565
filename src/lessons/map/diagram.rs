//! Small pictures of the rules and of the lesson's words, all on one map of five by three.

use std::collections::HashMap;
use std::sync::LazyLock;

use kurbo::{Point, Rect, Vec2};
use serde::Deserialize;

use super::scene::{Moment, Scene};
use crate::art::pictogram;
use crate::board::{Board, Cell, Game, Halfway, Rule};
use crate::figures::pointers::{counted_steps, lane, legible, meeting, ring, ruler, span};
use crate::figures::{Grid, marks};
use crate::files::{Result, built_in, choice};
use crate::press::{Drawing, Frame, Stroke, Style, Symbol, palette, shapes};
use crate::wording::Subject;

const SIZE: Cell = [5, 3];
/// Below this, a star's letter would be smaller than pupils' text may be.
const LEAST_LETTERED_STAR: f64 = 9.0;

choice! {
    Diagram {
        Lay, Share, Throw, Count, Loop, Move, Mean, Check, Tie, StillTie, OnLine, EvenSides, Corners,
        Cluster, Clustering, KMeans, KValue, Centroid, Iteration, Convergence, Unsupervised,
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    cards: Vec<Cell>,
    stars: Vec<Cell>,
}

/// The game behind each diagram that has one of its own. The rest show that of `Loop`.
static GAMES: LazyLock<HashMap<Diagram, Game>> = LazyLock::new(|| {
    let examples: HashMap<Diagram, Example> = built_in::data("map/diagrams.toml");
    let play =
        |(which, Example { cards, stars })| (which, Board::new(cards).play(&stars, Rule::Squares));
    examples.into_iter().map(play).collect()
});

struct Small {
    grid: Grid,
    game: &'static Game,
    token: Symbol,
}

pub fn diagram(which: Diagram, subject: Subject, stars: usize, width: f64) -> Result<Frame> {
    let grid = Grid::new(SIZE, (width - 0.4) / f64::from(SIZE[0]));
    let grid = Grid { origin: Point::new(0.2, 0.2), ..grid };
    let token =
        if subject == Subject::Monsters { pictogram::any_monster() } else { pictogram::any_card() };
    let game = GAMES.get(&which).unwrap_or(&GAMES[&Diagram::Loop]);
    let small = Small { grid, game, token };
    let (card, start) = (game.cards[0], || small.scene(Moment::Throw, true));
    let halfway = |axis: usize| Halfway::of(game.cards.iter().map(move |cell| (cell[axis], 1)));
    let spans = |axis, level| halfway(axis).map_or_default(|own| span(&grid, axis, own, level));
    let rulers =
        || game.start.iter().fold(Drawing::new(), |all, star| all + ruler(&grid, card, *star));
    let drawing = match which {
        Diagram::Lay | Diagram::Throw => small.numbered(which == Diagram::Throw)?,
        Diagram::Share => small.shared_cell(),
        Diagram::Count => {
            let way = |all, (index, star): (usize, &Cell)| {
                Ok(all + counted_steps(&grid, card, *star, index)?)
            };
            game.start.iter().enumerate().try_fold(start()?, way)?
        }
        Diagram::Loop => small.scene(Moment::Loop(0), true)?,
        Diagram::Move => small.scene(Moment::Move(0), true)? + spans(0, 0.72),
        Diagram::Mean | Diagram::KMeans => small.scene(Moment::Move(0), true)?,
        Diagram::Check => small.switch()?,
        Diagram::Tie => {
            rulers() + start()? + ring(&grid, game.start[usize::from(game.rounds[0].owners[0])])
        }
        Diagram::StillTie => rulers() + start()? + ring(&grid, game.start[0]),
        Diagram::OnLine | Diagram::EvenSides => {
            spans(0, 0.72) + start()? + lane(&grid, 0, game.start[0][0])
        }
        Diagram::Corners => small.scene(Moment::Throw, false)?,
        Diagram::Cluster => small.scene(Moment::Throw, false)? + small.one_loop(),
        Diagram::Clustering => small.scene(Moment::Ending, false)?,
        Diagram::Centroid => small.scene(Moment::Count(1), true)?,
        Diagram::Unsupervised => {
            small.scene(Moment::Throw, false)? + small.sign("?", [3, 2], 4.5)?
        }
        Diagram::Convergence => {
            small.scene(Moment::Ending, true)? + marks::tick(grid.centre([3, 2]), grid.cell)
        }
        Diagram::KValue => star_row(stars, &grid)?,
        Diagram::Iteration => cycle(&grid),
    };
    let paper = Drawing::of(shapes::rectangle(grid.area()), Some(palette::PAPER), None);
    Ok(Frame::new(grid.area().inflate(0.2, 0.2).size(), paper + drawing))
}

impl Small {
    fn token(&self, area: Rect) -> Drawing {
        self.token.placed(shapes::at(area.center(), area.width() / pictogram::TOKEN))
    }

    fn scene(&self, moment: Moment, has_stars: bool) -> Result<Drawing> {
        let mut scene = Scene::new(self.game, moment);
        scene.star_size = if has_stars { 0.98 } else { 0.0 };
        scene.has_letters = self.grid.cell * scene.star_size >= LEAST_LETTERED_STAR;

        scene.draw(&self.grid, &|_, area| Ok(self.token(area)))
    }

    fn sign(&self, sign: &str, cell: Cell, size: f64) -> Result<Drawing> {
        Style::sign(self.grid.cell * size)
            .coloured(palette::WARM)
            .label(sign, self.grid.centre(cell))
    }

    /// A map with numbered axes, and a card or a thrown star where two of the numbers meet.
    fn numbered(&self, is_thrown: bool) -> Result<Drawing> {
        const PLACE: Cell = [3, 2];
        let side = self.grid.cell;
        let map = Grid {
            origin: self.grid.origin + (side, 0.0),
            ..Grid::new([SIZE[0] - 1, SIZE[1] - 1], side)
        };
        // An arrow from a die would be read as the way that the die counts.
        let pointers = if is_thrown {
            lane(&map, 0, PLACE[0]) + lane(&map, 1, PLACE[1])
        } else {
            meeting(&map, PLACE)
        };
        let mut drawing = map.faint_lines() + pointers;
        for (axis, number) in
            [0, 1].into_iter().flat_map(|axis| (1..SIZE[axis]).map(move |at| (axis, at)))
        {
            let centre =
                map.point(if axis == 0 { [number.into(), 0.0] } else { [0.0, number.into()] });
            let style = Style::new(legible(&map, 1.7)).centred();
            drawing += match (number == PLACE[axis], is_thrown) {
                (true, true) => pictogram::die(number)
                    .placed(shapes::at(centre, side * 0.88 / pictogram::TOKEN)),
                (true, false) => {
                    style.bold().coloured(palette::WARM).label(&number.to_string(), centre)?
                }
                (false, _) => style.coloured(palette::QUIET).label(&number.to_string(), centre)?,
            };
        }
        let star = || marks::plain_star(0, map.centre(PLACE), side * 0.92);
        Ok(drawing
            + if is_thrown {
                star()
            } else {
                self.token(shapes::shrunk(map.cell_area(PLACE), 0.8))
            })
    }

    fn shared_cell(&self) -> Drawing {
        let (area, side) = (self.grid.area(), self.grid.cell);
        let big = Grid {
            origin: area.center() - Vec2::new(3.0, 3.0) * side,
            ..Grid::new([3, 3], 2.0 * side)
        };
        let mut drawing = big.faint_lines().clipped(shapes::rectangle(area));
        for way in [-1.0, 1.0] {
            let card =
                shapes::shrunk(big.cell_area([2, 2]), 0.86) + Vec2::new(0.56, 0.42) * way * side;
            drawing.paint(
                shapes::rounded(card, side * 0.14),
                palette::PAPER,
                Stroke::new(palette::INK, side * 0.035),
            );
            drawing += self.token(shapes::shrunk(card, 0.74));
        }
        drawing
    }

    /// One card in two rounds, with a new letter in the second.
    fn switch(&self) -> Result<Drawing> {
        let (grid, mut drawing) = (&self.grid, Drawing::new());
        for (x, letter) in [(1.4, "A"), (4.6, "B")] {
            drawing += self.token(Rect::from_center_size(
                grid.point([x, 2.7]),
                (grid.cell * 1.3, grid.cell * 1.3),
            ));
            drawing += Style::sign(grid.cell * 3.0)
                .coloured(palette::PENCIL)
                .label(letter, grid.point([x, 1.25]))?;
        }
        let arrow = shapes::arrow(grid.point([2.4, 1.3]), grid.point([3.6, 1.3]), grid.cell * 0.25);
        Ok(drawing + Drawing::of(arrow, None, Stroke::new(palette::WARM, grid.cell * 0.09)))
    }

    fn one_loop(&self) -> Drawing {
        let strings = Scene::new(self.game, Moment::Ending).strings(&self.grid).into_iter().skip(1);
        Drawing::of(
            strings.flatten().collect(),
            None,
            Stroke::new(palette::WARM, self.grid.cell * 0.09),
        )
    }
}

fn star_row(stars: usize, grid: &Grid) -> Result<Drawing> {
    let area = grid.area();
    let size = (area.width() / stars as f64).min(grid.cell * 1.6);
    let style = Style::sign(legible(grid, 2.2));
    let mut drawing =
        style.label(&format!("k = {stars}"), (area.center().x, area.y1 - grid.cell * 0.6))?;
    for index in 0..stars {
        let x = area.center().x + (index as f64 - (stars - 1) as f64 / 2.0) * size;
        drawing += marks::plain_star(index, Point::new(x, area.y0 + grid.cell), size * 0.95);
    }
    Ok(drawing)
}

/// Three arrows chasing each other round a star.
fn cycle(grid: &Grid) -> Drawing {
    let (centre, radius) = (grid.area().center(), grid.cell * 1.25);
    let mut drawing = marks::plain_star(0, centre, radius * 1.05);
    for third in [0.0, 120.0, 240.0] {
        let on_ring = |degrees: f64| {
            shapes::at(centre, radius) * shapes::turn(third + degrees) * Point::new(0.0, -1.0)
        };
        let mut path = shapes::polyline((0..=15).map(|step| on_ring(f64::from(step) * 6.0)));
        path.extend(shapes::arrow(on_ring(80.0), on_ring(98.0), grid.cell * 0.3));
        drawing.stroke(path, Stroke::new(palette::WARM, grid.cell * 0.1));
    }
    drawing
}
