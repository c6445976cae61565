//! A game step by step, as pictures for the projector.

use itertools::Itertools;

use super::answers::Setup;
use super::maps::{axis_names, portrait_scene, stars_in_words};
use super::scene::Moment;
use crate::bank::Pair;
use crate::board::Game;
use crate::figures::Grid;
use crate::files::Result;
use crate::pack::{Composer, Plan, Step};
use crate::press::{Page, Style, palette, shapes};
use crate::wording::{Wording, say};

const MAP_WIDTH: f64 = 190.0;
const TITLE_DEPTH: f64 = 10.0;

/// A step of the game that `answers` would print: the throw; Count, Loop and Move for each round;
/// and the whole journey. One past the end is the last, so that a short game can wait for a longer.
pub fn step(plan: &Plan, index: usize) -> Result<Step> {
    let (composer, setup) = (Composer::of(plan), Setup::asked_for(plan));
    let game = setup.play(plan);
    let rounds = (0..game.rounds.len())
        .flat_map(|round| [Moment::Count(round), Moment::Loop(round), Moment::Move(round)]);
    let moments: Vec<Moment> =
        [Moment::Throw].into_iter().chain(rounds).chain([Moment::Journey]).collect();
    let moment = moments[index.min(moments.len() - 1)];
    let (title, remark, moves) = words(&composer.wording, &game, moment);

    Ok(Step {
        steps: moments.len(),
        start: game.start.iter().map(|[x, y]| format!("{x},{y}")).join(" "),
        title,
        remark,
        alt: stars_in_words(&composer, &game, moves),
        picture: picture(&composer, setup.pair, &game, moment)?,
    })
}

/// The title, the remark, and how many times the stars have moved.
fn words(wording: &Wording, game: &Game, moment: Moment) -> (String, String, usize) {
    let rounds = game.rounds.len();
    let titled = |round: usize, step: &str| {
        say!(wording, "replay-step", round = round + 1, step = wording.say(step))
    };
    match moment {
        Moment::Throw => (wording.say("throw"), wording.say("replay-throw"), 0),
        Moment::Count(round) => {
            let switched = game.rounds[round].switched;
            let remark = switched.map(|count| say!(wording, "replay-switched", count = count));
            (titled(round, "step-count"), remark.unwrap_or(wording.say("replay-count")), round)
        }
        Moment::Loop(round) => (titled(round, "step-loop"), wording.say("replay-loop"), round),
        Moment::Move(round) => (titled(round, "step-move"), wording.say("replay-move"), round + 1),
        Moment::Journey | Moment::Ending => {
            let key = if game.settled { "run-settled" } else { "run-unsettled" };
            (wording.say("title-answers"), say!(wording, key, count = rounds), rounds)
        }
    }
}

fn picture(composer: &Composer, pair: Pair, game: &Game, moment: Moment) -> Result<Page> {
    let (grid, mut map) = Grid::numbered(MAP_WIDTH, Style::new(18.0))?;
    map.drawing += portrait_scene(composer, game, moment, &grid)?;
    let (area, style) = (grid.area(), Style::sign(22.0).coloured(palette::ACCENT));
    let strip = kurbo::Rect::new(0.0, 0.0, area.width(), TITLE_DEPTH);
    let places = [
        shapes::at((area.x0, map.size.height), 1.0),
        shapes::at((-TITLE_DEPTH, area.y1), 1.0) * shapes::turn(-90.0),
    ];
    for (name, place) in axis_names(composer, pair).iter().zip(places) {
        map.drawing += style.fitted(name, 8.0, strip)?.moved(place);
    }

    let size = map.size + kurbo::Size::new(TITLE_DEPTH + 1.0, TITLE_DEPTH + 1.0);
    Ok(Page::new(size, composer.wording.language_tag(), map.drawing.at((TITLE_DEPTH, 1.0))))
}
