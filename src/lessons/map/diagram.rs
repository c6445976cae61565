//! Pictures of how to play and of the lesson's words, all from one worked round.

use std::sync::LazyLock;

use kurbo::{Point, Rect};
use serde::Deserialize;

use super::scene::{Moment, Scene};
use crate::art::{pictogram, star};
use crate::board::{Board, Cell, Game, Rule, steps};
use crate::figures::{Grid, marks};
use crate::files::{Result, built_in, choice};
use crate::press::{Drawing, Frame, Stroke, Style, palette, shapes};
use crate::wording::Subject;

#[derive(Deserialize)]
pub struct Example {
    size: Cell,
    cards: Vec<Cell>,
    stars: Vec<Cell>,
    pub counted: Cell,
}

/// The worked round, and the game that it starts.
pub static EXAMPLE: LazyLock<(Example, Game)> = LazyLock::new(|| {
    let example: Example = built_in::data("map/example.toml");
    let game = Board::new(example.cards.clone()).play(&example.stars, Rule::Squares);
    (example, game)
});

/// Below this, a star's letter would be smaller than pupils' text may be.
const LEAST_LETTERED_STAR: f64 = 9.0;

choice! {
    Diagram {
        Count, Loop, Move, Throw, Cluster, Clustering, KMeans, KValue, Centroid, Iteration,
        Convergence, Unsupervised, Corners,
    }
}

pub fn diagram(which: Diagram, subject: Subject, stars: usize, width: f64) -> Result<Frame> {
    let (example, game) = &*EXAMPLE;
    let grid = Grid::new(example.size, (width - 0.4) / f64::from(example.size[0]));
    let grid = Grid { origin: Point::new(0.2, 0.2), ..grid };
    let scene = |moment| {
        let mut scene = Scene::new(game, moment);
        scene.star_size = 0.98;
        scene.has_letters = grid.cell * scene.star_size >= LEAST_LETTERED_STAR;
        scene
    };
    let token =
        if subject == Subject::Monsters { pictogram::any_monster() } else { pictogram::any_card() };
    let paint = |_, area: Rect| {
        Ok(token.placed(shapes::at(area.center(), area.width() / pictogram::TOKEN)))
    };
    let changed = |moment, change: fn(&mut Scene)| {
        let mut scene = scene(moment);
        change(&mut scene);
        scene.draw(&grid, &paint)
    };
    let (plain, starless) =
        (|moment| changed(moment, |_| {}), |scene: &mut Scene| scene.star_size = 0.0);
    let drawing = match which {
        Diagram::Count => plain(Moment::Throw)? + counted_steps(example, &grid)?,
        Diagram::Loop => plain(Moment::Loop(0))?,
        Diagram::Move | Diagram::KMeans => changed(Moment::Move(0), |it| it.string_stays = true)?,
        Diagram::Throw => thrown_star(example, &grid),
        Diagram::Cluster => {
            changed(Moment::Throw, starless)? + one_loop(&scene(Moment::Ending), &grid)
        }
        Diagram::Clustering => changed(Moment::Ending, starless)?,
        Diagram::Centroid => plain(Moment::Count(1))?,
        Diagram::Unsupervised => changed(Moment::Throw, starless)? + sign("?", &grid)?,
        Diagram::Convergence => {
            plain(Moment::Ending)? + marks::tick(grid.centre([3, 2]), grid.cell)
        }
        Diagram::Corners => {
            let corners = [[1, 1], [1, 3], [5, 1], [5, 3]]
                .map(|cell| paint(0, shapes::shrunk(grid.cell_area(cell), 0.76)));
            corners
                .into_iter()
                .try_fold(grid.faint_lines(), |all, card: Result<Drawing>| Ok(all + card?))?
        }
        Diagram::KValue => star_row(stars, &grid)?,
        Diagram::Iteration => cycle(&grid),
    };
    Ok(Frame::new(grid.area().inflate(0.2, 0.2).size(), drawing))
}

/// An arrow for each step from one card to each star, and how many they are.
fn counted_steps(example: &Example, grid: &Grid) -> Result<Drawing> {
    let mut drawing = Drawing::new();
    for (index, &star) in example.stars.iter().enumerate() {
        let line = Stroke::new(star::string(index, 0.0).colour, grid.cell * 0.055);
        let mut at = example.counted;
        while at != star {
            let axis = usize::from(at[0] == star[0]);
            let from = grid.centre(at);
            let leaves_card = at == example.counted;
            at[axis] = if at[axis] < star[axis] { at[axis] + 1 } else { at[axis] - 1 };
            let to = grid.centre(at);
            let ends = [if leaves_card { 0.38 } else { 0.1 }, if at == star { 0.62 } else { 0.9 }];
            let [tail, head] = ends.map(|share| from.lerp(to, share));
            drawing.stroke(shapes::arrow(tail, head, grid.cell * 0.15), line);
        }
        let style = Style::sign(grid.cell * 1.32).coloured(line.colour);
        // Each count stands in a free cell beside its path.
        let is_above = star[0] == example.counted[0];
        let nudge = kurbo::Vec2::from(if is_above { (-0.25, 0.0) } else { (0.0, 0.22) });
        let centre = grid.centre([star[0] + 1, star[1] - u8::from(is_above)]) + nudge * grid.cell;
        drawing += style.label(&steps(example.counted, star).to_string(), centre)?;
    }
    Ok(drawing)
}

/// Two dice, and the way across and up to the cell that they give.
fn thrown_star(example: &Example, grid: &Grid) -> Drawing {
    let [x, y] = example.stars[1];
    let mut drawing = grid.faint_lines();
    let line = Stroke::new(palette::WARM, grid.cell * 0.055);
    let (start, turn, end) =
        (grid.centre([1, 1]) - (grid.cell * 0.4, 0.0), grid.centre([x, 1]), grid.centre([x, y]));
    drawing.stroke(shapes::arrow(start, turn, grid.cell * 0.15), line);
    drawing
        .stroke(shapes::arrow(turn.lerp(end, 0.08), turn.lerp(end, 0.76), grid.cell * 0.15), line);
    for (pips, cell) in [(x, [2, 2]), (y, [x + 1, 2])] {
        drawing += pictogram::die(pips)
            .placed(shapes::at(grid.centre(cell), grid.cell * 0.8 / pictogram::TOKEN));
    }
    drawing + marks::lettered_star(0, end, grid.cell * 0.98)
}

fn one_loop(scene: &Scene, grid: &Grid) -> Drawing {
    let mut drawing = Drawing::new();
    for string in scene.strings(grid).into_iter().skip(1) {
        drawing.stroke(string, Stroke::new(palette::WARM, grid.cell * 0.09));
    }
    drawing
}

fn sign(sign: &str, grid: &Grid) -> Result<Drawing> {
    let style = Style::sign(grid.cell * 4.5).coloured(palette::WARM);
    style.label(sign, grid.centre([3, 2]) - (grid.cell * 0.3, 0.0))
}

fn star_row(stars: usize, grid: &Grid) -> Result<Drawing> {
    let area = grid.area();
    let size = (area.width() / stars as f64).min(grid.cell * 1.6);
    let style = Style::sign(grid.cell * 2.2);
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
