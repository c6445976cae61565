//! The slides, which teach the game by themselves: what they show before it, and after.

use itertools::Itertools;
use kurbo::{Rect, Vec2};
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::demo::Demo;
use super::edition::Team;
use super::gallery::Gallery;
use super::in_words::axis_names;
use super::screen::Screen;
use super::tiles::CELL;
use super::{lesson, totals, walkthrough};
use crate::bank::Feature;
use crate::figures::card::CARD;
use crate::figures::{Grid, pointers};
use crate::files::Result;
use crate::pack::{Composer, Plan, Sheet, slides};
use crate::press::{Drawing, Figure, Frame, Stroke, palette, shapes};
use crate::wording::Subject;

/// The most cards on the slide for looking, and their columns: fewer if they must be read.
const DRAWINGS: [usize; 2] = [24, 8];
const TEXTS: [usize; 2] = [10, 5];

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let (composer, gallery, teams) = (Composer::of(plan), Gallery::of(plan), Team::all(plan));
    let demo = Demo::of(plan, &gallery);
    let screen = Screen::new(plan, demo.pair, &demo.game);
    let lowest = totals::lowest(&plan.bank.board(demo.pair));
    let variables = context! {
        story => plan.bank.story.clone(),
        gallery => gallery.variables(&composer),
        axes => Serde(axis_names(&composer, demo.pair)),
        totals => lowest.iter().join(", "),
        chart => totals::chart(lowest, 0, 24.0, 120.0),
        all_cards => all_cards(&screen),
        one_card => one_card(&screen, &demo, &composer),
        two_cards => two_cards(&screen, &demo),
        demo => walkthrough::variables(&screen, &demo, &composer, !lesson::most_choose_axes(&teams)),
        ..lesson::script(plan, &teams)
    };
    let parts = lesson::PHASES.into_iter().filter(|part| *part != "show").collect_vec();
    let mut deck = slides::deck(plan, "map/slides", &parts, variables)?;
    // The class watches a game, and the last slide stays up while the groups play their own.
    deck.pages
        .iter_mut()
        .filter(|page| page.part == "5")
        .rev()
        .skip(1)
        .for_each(|page| page.part = "show");
    Ok(vec![deck])
}

fn all_cards(screen: &Screen) -> Value {
    let (screen, bank) = (screen.clone(), screen.cards.bank.clone());
    let [most, columns] = if bank.subject() == Subject::Monsters { DRAWINGS } else { TEXTS };
    // A table is often sorted, so the cards are picked from all of it.
    let count = most.min(bank.cards.len());
    let shown = (0..count).map(|place| place * bank.cards.len() / count).collect_vec();
    let alt = shown.iter().map(|card| screen.cards.description(&bank.cards[*card])).join("; ");
    let figure = Figure::new(move |width| {
        let pitch = width / columns as f64;
        let place = |at: usize| {
            let corner = [at % columns, at / columns].map(|at| at as f64 * pitch);
            Rect::from_origin_size((corner[0], corner[1]), (pitch, pitch)).inset(-0.75)
        };
        let cards = screen.faces(shown.iter().copied().zip((0..).map(place)), false)?;
        Ok(Frame::new((width, count.div_ceil(columns) as f64 * pitch), cards))
    });
    context! { figure, alt }
}

/// The card that is read and laid on the map: one whose two numbers differ, and lie off the edges.
fn one_card(screen: &Screen, demo: &Demo, composer: &Composer) -> Value {
    let bank = &composer.plan.bank;
    let unfitness = |[x, y]: [u8; 2]| (x == y, x.min(y) < 2, x + y);
    let index = demo.game.cards.iter().copied().map(unfitness).position_min().unwrap_or(0);
    let (card, cell) = (bank.cards[index].clone(), demo.game.cards[index]);
    let shows_steps = bank.features.iter().any(Feature::has_own_scale);
    let face = |has_rings: bool| {
        let (screen, readings) = (screen.clone(), screen.cards.readings(&card));
        Figure::new(move |width| {
            let mut face = screen
                .faces([(index, Rect::new(0.0, 0.0, width, width).inset(-0.2))], shows_steps)?;
            for spot in readings.iter().filter(|_| has_rings) {
                let ring = shapes::at((0.0, 0.0), width / CARD) * shapes::circle(*spot, 1.9);
                face.stroke(ring, Stroke::new(palette::WARM, 1.3));
            }
            Ok(Frame::new((width, width), face))
        })
    };
    let told = |(feature, value): (&Feature, &_)| feature.describe(*value, &composer.wording);
    context! {
        alt => screen.cards.description(&card),
        values => bank.features.iter().zip(&card.values).map(told).collect::<Value>(),
        is_measured => !screen.cards.readings(&card).is_empty(),
        cell => Serde(cell),
        face => face(false),
        ringed => face(true),
        empty_map => screen.map(|_, _| Ok(Drawing::new())),
        placed => screen.map(move |screen, grid| {
            let card = screen.token(&screen.cards.bank.cards[index], shapes::shrunk(grid.cell_area(cell), 0.8))?;
            Ok(card + pointers::meeting(grid, cell))
        }),
    }
}

/// Two that share a cell, in true proportion, laid so that both are seen.
fn two_cards(screen: &Screen, demo: &Demo) -> Option<Figure> {
    let pairs = (0..demo.game.cards.len()).array_combinations();
    let pair =
        pairs.into_iter().find(|[a, b]: &[usize; 2]| demo.game.cards[*a] == demo.game.cards[*b])?;
    let screen = screen.clone();
    Some(Figure::new(move |width| {
        let cell = width / 1.9;
        let grid = Grid { origin: (-0.55 * cell, -0.55 * cell).into(), ..Grid::new([3, 3], cell) };
        let area = Rect::new(0.0, 0.0, width, width);
        let mut drawing = Drawing::of(shapes::rounded(area, 4.0), Some(palette::PAPER), None);
        drawing += grid.lines(Stroke::new(palette::INK, 0.8)).clipped(shapes::rectangle(area));
        let place = |side: f64| {
            shapes::shrunk(grid.cell_area([2, 2]), CARD / CELL) + Vec2::new(0.23, 0.2) * side * cell
        };
        let cards = screen.faces(pair.into_iter().zip([-1.0, 1.0].map(place)), false)?;
        Ok(Frame::new(area.size(), drawing + cards))
    }))
}
