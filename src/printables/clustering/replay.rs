//! A game step by step, as pictures for the projector.

use serde::Serialize;

use super::answers::Setup;
use super::maps::{axis_names, portrait_scene, stars_in_words};
use crate::board::Cell;
use crate::board::kmeans::Game;
use crate::figures::{Grid, Moment};
use crate::files::problem::Result;
use crate::plan::Plan;
use crate::press::page::{Drawing, Page, palette, shapes};
use crate::press::typeset::{Style, text};
use crate::printables::press::Press;
use crate::wording::say;

const MAP_WIDTH: f64 = 190.0;
const TITLE_DEPTH: f64 = 10.0;

/// The game that the plan's `answers` would print.
pub struct Replay<'a> {
    press: Press<'a>,
    setup: Setup,
    game: Game,
}

#[derive(Serialize)]
pub struct Step {
    pub title: String,
    pub remark: String,
    /// The picture in words.
    pub alt: String,
}

impl<'a> Replay<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let setup = Setup::asked_for(plan);
        Self { press: Press::of(plan), setup, game: setup.play(plan) }
    }

    pub fn start(&self) -> &[Cell] {
        &self.game.start
    }

    /// The throw; Count, Loop and Move for each round; and the whole journey.
    fn moments(&self) -> Vec<Moment> {
        let rounds = 0..self.game.rounds.len();
        let played = rounds
            .flat_map(|round| [Moment::Count(round), Moment::Loop(round), Moment::Move(round)]);
        [Moment::Throw].into_iter().chain(played).chain([Moment::Journey]).collect()
    }

    pub fn step_count(&self) -> usize {
        self.moments().len()
    }

    /// A step past the end is the last, so that a short game can wait for a longer one.
    pub fn step(&self, index: usize) -> Result<(Step, Page)> {
        let moment = self.moments()[index.min(self.step_count() - 1)];
        Ok((self.words(moment), self.picture(moment)?))
    }

    fn words(&self, moment: Moment) -> Step {
        let (wording, rounds) = (&self.press.wording, self.game.rounds.len());
        let titled = |round: usize, step: &str| {
            say!(wording, "replay-step", round = round + 1, step = wording.say(step))
        };
        let (title, remark, moves) = match moment {
            Moment::Throw => (wording.say("throw"), wording.say("replay-throw"), 0),
            Moment::Count(round) => {
                let switched = self.game.rounds[round]
                    .switched
                    .map(|count| say!(wording, "replay-switched", count = count));
                (
                    titled(round, "step-count"),
                    switched.unwrap_or_else(|| wording.say("replay-count")),
                    round,
                )
            }
            Moment::Loop(round) => (titled(round, "step-loop"), wording.say("replay-loop"), round),
            Moment::Move(round) => {
                (titled(round, "step-move"), wording.say("replay-move"), round + 1)
            }
            Moment::Journey | Moment::Ending => {
                let key = if self.game.settled { "run-settled" } else { "run-unsettled" };
                (wording.say("title-answers"), say!(wording, key, count = rounds), rounds)
            }
        };
        Step { title, remark, alt: stars_in_words(&self.press, &self.game, moves) }
    }

    fn picture(&self, moment: Moment) -> Result<Page> {
        let (grid, mut map) = Grid::numbered(MAP_WIDTH, Style::new(18.0))?;
        map.drawing.append(portrait_scene(&self.press, &self.game, moment, &grid)?);
        let (area, style) =
            (grid.area(), Style::new(22.0).bold().centred().coloured(palette::ACCENT));
        let strip = kurbo::Rect::new(0.0, 0.0, area.width(), TITLE_DEPTH);
        let places = [
            shapes::at((area.x0, map.size.height), 1.0),
            shapes::at((-TITLE_DEPTH, area.y1), 1.0) * shapes::turn(-90.0),
        ];
        for (name, place) in axis_names(&self.press, self.setup.pair).iter().zip(places) {
            map.drawing.transformed(text::fitted(name, style, 8.0, strip)?, place);
        }
        let mut page = Drawing::new();
        page.place(map.drawing, (TITLE_DEPTH, 1.0));
        let size = map.size + kurbo::Size::new(TITLE_DEPTH + 1.0, TITLE_DEPTH + 1.0);
        Ok(self.press.bind(vec![page], size, None).pages.remove(0))
    }
}
