//! The map as the projector shows it, with its axes named and the real cards on it.

use std::sync::Arc;

use kurbo::Rect;

use super::scene::{Moment, Scene};
use crate::bank::{Card, Pair};
use crate::board::Game;
use crate::figures::card::{CARD, Cards};
use crate::figures::{Grid, axes};
use crate::files::Result;
use crate::pack::Plan;
use crate::press::{Drawing, Figure, Frame, Ink, Stroke, palette, shapes};

#[derive(Clone)]
pub struct Screen {
    pub cards: Cards,
    pair: Pair,
    game: Arc<Game>,
}

impl Screen {
    pub fn new(plan: &Plan, pair: Pair, game: &Game) -> Self {
        let (bank, wording) = (plan.bank.clone(), plan.own_wording());
        let cards = Cards { bank, wording, ink: Ink::Colour, zoom: 1.0 };
        Self { cards, pair, game: Arc::new(game.clone()) }
    }

    /// The empty map, with whatever `over` draws on it.
    pub fn map(
        &self,
        over: impl Fn(&Self, &Grid) -> Result<Drawing> + Send + Sync + 'static,
    ) -> Figure {
        let screen = self.clone();
        Figure::new(move |width| screen.frame(width, |grid| over(&screen, grid)))
    }

    pub fn frame(&self, width: f64, over: impl Fn(&Grid) -> Result<Drawing>) -> Result<Frame> {
        axes::named_map(&self.cards, self.pair, width, over)
    }

    pub fn scene(&self, grid: &Grid, moment: Moment, star_size: f64) -> Result<Drawing> {
        self.scene_of(grid, moment, star_size, |_| true)
    }

    /// The cards that do not matter just now shrink to dots.
    pub fn scene_of(
        &self,
        grid: &Grid,
        moment: Moment,
        star_size: f64,
        matters: impl Fn(usize) -> bool,
    ) -> Result<Drawing> {
        let mut scene = Scene::new(&self.game, moment);
        (scene.star_size, scene.has_name_tags) = (star_size, self.cards.are_name_tags());
        scene.draw(grid, &|card, area| match matters(card) {
            true => self.token(&self.cards.bank.cards[card], area),
            false => Ok(Drawing::of(
                shapes::circle(area.center(), grid.cell * 0.06),
                Some(palette::RULE),
                None,
            )),
        })
    }

    /// A picture needs no number beside it.
    pub fn token(&self, card: &Card, area: Rect) -> Result<Drawing> {
        match self.cards.shows_a_picture(card) {
            true => Ok(self.cards.likeness(card, area)),
            false => self.cards.portrait(card, area),
        }
    }

    /// Whole cards by their indices, each on white and in its own square.
    pub fn faces(
        &self,
        places: impl IntoIterator<Item = (usize, Rect)>,
        shows_steps: bool,
    ) -> Result<Drawing> {
        let (face, mut drawing) = (self.cards.faces(shows_steps)?, Drawing::new());
        for (card, area) in places {
            let edge = Stroke::new(palette::QUIET, 0.3);
            drawing.paint(shapes::rounded(area, area.width() * 0.05), palette::PAPER, edge);
            drawing += face(&self.cards.bank.cards[card])?
                .placed(shapes::at(area.origin(), area.width() / CARD));
        }
        Ok(drawing)
    }
}
