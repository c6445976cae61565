//! A game step by step, as pictures for the projector.

use itertools::Itertools;

use super::answers::Setup;
use super::maps::{portrait_scene, stars_in_words};
use super::scene::Moment;
use super::screen::Screen;
use crate::bank::Pair;
use crate::board::Game;
use crate::files::Result;
use crate::pack::{Composer, Plan, Step};
use crate::press::Page;
use crate::wording::{Wording, say};

const MAP_WIDTH: f64 = 200.0;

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
        picture: picture(plan, setup.pair, &game, moment)?,
    })
}

/// The title, the remark, and how many times the stars have moved.
fn words(wording: &Wording, game: &Game, moment: Moment) -> (String, String, usize) {
    let rounds = game.rounds.len();
    let titled = |round: usize, step: &str| {
        say!(wording, "replay-step", round = round + 1, step = wording.say(step))
    };
    match moment {
        Moment::FirstStar | Moment::StarsMoved(_) | Moment::Throw => {
            (wording.say("throw"), wording.say("replay-throw"), 0)
        }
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

fn picture(plan: &Plan, pair: Pair, game: &Game, moment: Moment) -> Result<Page> {
    let screen = Screen::new(plan, pair, game);
    let map = screen.frame(MAP_WIDTH, |grid| portrait_scene(&screen.cards, game, moment, grid))?;
    Ok(Page::new(map.size, screen.cards.wording.language_tag(), map.drawing))
}
