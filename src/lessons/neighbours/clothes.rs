//! Each pupil's own sheet, on which the neighbours are clothes.

use std::collections::HashMap;
use std::sync::LazyLock;

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::exercise::{self, Difficulty, Exercise, Known, Vote};
use super::figures;
use crate::board::{Cell, letter};
use crate::class::Band;
use crate::class::shared::SEED;
use crate::figures::Grid;
use crate::files::{Result, Text, built_in};
use crate::pack::{Composer, PUPILS_POINTS, Plan, Sheet, exercises};
use crate::press::{Figure, Style};
use crate::wording::{phrase, say};

/// A cell's side on the pupils' maps, in millimetres.
const CELL: f64 = 14.0;
/// A pupil's ruler can tell this many millimetres apart.
const LEAST_GAP: f64 = 2.0 / CELL;

#[derive(Deserialize, Serialize)]
struct Garment {
    item: String,
    #[serde(default)]
    at: Cell,
    #[serde(default)]
    features: Vec<String>,
}

#[derive(Deserialize)]
struct Data {
    band: HashMap<Band, Difficulty>,
    classes: Vec<String>,
    size: Cell,
    new: Garment,
    known: Vec<Garment>,
    ks: Vec<usize>,
    warm_up: Vec<Garment>,
}

static DATA: LazyLock<Data> = LazyLock::new(|| built_in::data("neighbours/lesson.toml"));

/// An exercise with its map's size and the k values that it asks for. Its code follows from the exercise alone.
#[derive(Clone, Serialize)]
#[serde(transparent)]
struct Task {
    exercise: Exercise,
    #[serde(skip)]
    size: Cell,
    #[serde(skip)]
    ks: &'static [usize],
}

impl Task {
    fn example() -> Self {
        let known = |garment: &Garment| {
            let class = DATA.classes.iter().position(|class| *class == garment.item);
            Known { at: garment.at, class: class.expect("the example has only its own classes") }
        };
        let exercise = Exercise { known: DATA.known.iter().map(known).collect(), new: DATA.new.at };
        Self { exercise, size: DATA.size, ks: &DATA.ks }
    }

    fn all(plan: &Plan) -> Vec<Self> {
        plan.once(Self::search)
    }

    fn search(plan: &Plan) -> Vec<Self> {
        let difficulty = &DATA.band[&Band::of(&plan.options)];
        let exercises =
            exercise::exercises(difficulty, LEAST_GAP, plan.get(&SEED), exercises::count(plan));
        let task = |exercise| Self { exercise, size: [difficulty.side; 2], ks: &difficulty.ks };
        exercises.into_iter().map(task).collect()
    }

    fn votes(&self) -> Vec<Vote> {
        self.ks.iter().filter_map(|&k| self.exercise.vote(k, LEAST_GAP)).collect()
    }

    /// What a pupil may see.
    fn question(&self, composer: &Composer) -> Value {
        let item = |point: &Known| DATA.classes[point.class].as_str();
        let placed = |name: String, [x, y]: Cell| {
            say!(composer.wording, "neighbours-place", name = name, x = x, y = y)
        };
        let known = self.exercise.known.iter().enumerate();
        let mut places = vec![placed(composer.wording.say("neighbours-new"), self.exercise.new)];
        let name = |point: &Known| composer.wording.say(&format!("item-{}", item(point)));
        let told =
            |(at, point): (_, &Known)| placed(format!("{} {}", letter(at), name(point)), point.at);
        places.extend(known.clone().map(told));
        let point = |(index, point): (usize, &Known)| {
            context! { letter => letter(index).to_string(), item => item(point), class => point.class }
        };
        context! { known => known.map(point).collect::<Value>(), ks => Serde(self.ks), alt => places.join("; ") }
    }

    /// The question with its working.
    fn solution(&self, composer: &Composer) -> Value {
        let vote = |vote: Vote| {
            let votes = |(class, votes): &(usize, usize)| {
                phrase!(composer.wording, format!("item-{}", DATA.classes[*class]))
                    .map(|name| format!("{name}\u{a0}{votes}"))
            };
            context! {
                k => vote.voters.len(),
                voters => vote.voters.iter().map(|index| letter(*index)).join(", "),
                tally => Text::joined(&vote.tally.iter().map(votes).collect_vec(), ", "),
                winner => DATA.classes[vote.winner()].as_str(),
            }
        };
        context! {
            steps => (0..self.exercise.known.len()).map(|index| self.exercise.steps_to(index)).collect::<Value>(),
            votes => self.votes().into_iter().map(vote).collect::<Value>(),
            ..self.question(composer)
        }
    }

    /// `cell` gives a cell's side from the width that the cells have.
    fn map(
        &self,
        composer: &Composer,
        cell: fn(f64, Cell) -> f64,
        letters: f64,
        new_item: Option<&'static str>,
        votes: Vec<Vote>,
    ) -> Figure {
        let (exercise, size) = (self.exercise.clone(), self.size);
        let axes = ["neighbours-across", "neighbours-up"].map(|key| composer.wording.say(key));
        Figure::new(move |width| {
            let (classes, letters) = (&DATA.classes, Style::new(letters));
            let map =
                figures::Map { exercise: &exercise, classes, new_item, votes: &votes, axes: &axes };
            map.draw(Grid::new(size, cell(width - figures::margins(letters), size)), letters)
        })
    }

    fn facts(&self) -> serde_json::Value {
        let label = |class: usize| &DATA.classes[class];
        let point = |point: &Known| json!({ "label": label(point.class), "at": point.at });
        let answer = |vote: Vote| (vote.voters.len().to_string(), label(vote.winner()).as_str());
        let answers = serde_json::Value::from_iter(self.votes().into_iter().map(answer));
        let known = self.exercise.known.iter().map(point).collect_vec();
        json!({ "known": known, "new": self.exercise.new, "answers": answers })
    }
}

/// Each class's shape and each k value's ring, for legends.
pub fn legend() -> Value {
    let shape = |class: usize| {
        Figure::square(move |area| {
            figures::labelled(&DATA.classes[class], class, area.center(), area.width() * 0.96)
        })
    };
    let ring =
        |order| Figure::square(move |area| figures::ring(order, area.center(), area.width() * 0.8));
    context! { shapes => (0..3).map(shape).collect::<Value>(), rings => (0..3).map(ring).collect::<Value>() }
}

fn warm_up() -> Value {
    let is_shared = |own: &&String| DATA.new.features.contains(own);
    let count = |known: &Garment| known.features.iter().filter(is_shared).count();
    let shared = DATA.warm_up.iter().map(count).collect_vec();
    let nearest = DATA.warm_up.iter().zip(&shared).max_by_key(|(_, shared)| **shared);
    context! {
        new => Serde(&DATA.new),
        known => Serde(&DATA.warm_up),
        shared => Serde(&shared),
        nearest => nearest.map(|(garment, _)| garment.item.as_str()),
    }
}

fn classes(plan: &Plan) -> Value {
    Serde(&DATA.classes[..DATA.band[&Band::of(&plan.options)].classes]).into()
}

/// In large print the room is less, but it is printed larger, so a cell never measures less.
fn cell_within(width: f64, size: Cell) -> f64 {
    CELL.min(cell_filling(width, size))
}

fn cell_filling(width: f64, size: Cell) -> f64 {
    width / f64::from(size[0])
}

/// The worked example, for the sheet or as large as a slide lets it be.
pub fn example(composer: &Composer, is_on_screen: bool) -> Value {
    let example = Task::example();
    let (cell, letters): (fn(_, _) -> _, _) =
        if is_on_screen { (cell_filling, 20.0) } else { (cell_within, PUPILS_POINTS) };
    let map = example.map(composer, cell, letters, Some(&DATA.new.item), example.votes());
    context! { map, warm_up => warm_up(), ..example.solution(composer) }
}

pub fn worksheets(plan: &Plan) -> Result<Vec<Sheet>> {
    let tasks = Task::all(plan);
    let exercise = |composer: &Composer, index: usize| {
        let (task, classes) = (&tasks[index], classes(plan));
        let map = task.map(composer, cell_within, PUPILS_POINTS, None, Vec::new());
        context! { map, classes, code => exercises::code(index, &task.exercise), ..task.question(composer) }
    };
    exercises::worksheets(plan, "neighbours/sheets", |composer| example(composer, false), exercise)
}

pub fn key(composer: &Composer) -> Value {
    let solved = |composer: &Composer, task: &Task| {
        let map = task.map(composer, cell_filling, 5.5, None, task.votes());
        context! { map, ..task.solution(composer) }
    };
    context! { warm_up => warm_up(), tasks => exercises::solutions(composer, &Task::all(composer.plan), solved) }
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    json!({ "example": Task::example().facts(), "exercises": exercises::facts(&Task::all(plan), Task::facts) })
}
