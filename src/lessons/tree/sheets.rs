//! Each pupil's own sheet, on which a tree guesses what a monster wants for lunch.

use itertools::Itertools;
use minijinja::{Value, context};

use crate::bank::Bank;
use crate::chance::{Dice, found};
use crate::class::shared::SEED;
use crate::files::Result;
use crate::pack::labelled::Labelled;
use crate::pack::labelled_json::exercise_json;
use crate::pack::{Composer, Plan, Sheet, exercises};
use crate::questions::{Example, Exercise, Question, Rule, Size, Tree};

const KINDS: [&str; 2] = ["pizza", "ice-cream"];
/// Card numbers, and whether each likes pizza.
const EXAMPLE_KNOWN: [(usize, bool); 8] = [
    (17, true),
    (3, true),
    (16, true),
    (1, false),
    (8, true),
    (19, false),
    (23, false),
    (14, false),
];
const EXAMPLE_NEW: [(usize, bool); 4] = [(6, true), (9, false), (4, true), (7, false)];
const SIZE: Size = Size { features: 3, known: 8, new: 4 };

/// The best question about each feature.
fn questions(exercise: &Exercise) -> Vec<Question> {
    let best = |feature: &usize| Question::best_about(*feature, &exercise.known);
    exercise.features.iter().map(best).collect()
}

/// The best question, unless another is as good.
fn first(Exercise { features, known, .. }: &Exercise) -> Option<Rule> {
    Question::best(features, known).into_iter().exactly_one().ok()?.rule(known)
}

/// The best question alone, or with the only one that finishes its only mixed side.
fn tree(exercise: &Exercise, is_deep: bool) -> Option<Tree> {
    let (first, Exercise { features, known, .. }) = (first(exercise)?, exercise);
    let is_mixed = |side: &Vec<Example>| !side.iter().map(|own| own.label).all_equal();
    let mixed = first.question.split(known).into_iter().filter(is_mixed).exactly_one().ok()?;
    Question::only_faultless(features, &mixed)?;
    Some(if is_deep { Tree::grown_from(first.question, features, known) } else { first.into() })
}

/// One whose tree is wrong about exactly one of the new monsters.
fn attempt(monsters: &[Example], is_deep: bool, dice: &mut Dice) -> Option<Exercise> {
    let mut exercise = Exercise::thrown(SIZE, monsters, dice);
    let tree = tree(Some(&exercise).filter(|own| own.is_balanced())?, is_deep)?;
    exercise.new.iter_mut().for_each(|new| new.label = tree.guess(new.values));
    let guesses_vary = !exercise.new.iter().map(|new| new.label).all_equal();
    exercise.new[dice.below(SIZE.new)].label ^= true;
    let have_no_tie = questions(&exercise).iter().all(|own| own.rule(&exercise.known).is_some());
    (guesses_vary && have_no_tie).then_some(exercise)
}

fn dealt(plan: &Plan) -> Vec<Exercise> {
    let monsters = Bank::unlabelled_monsters();
    found(plan.get(&SEED), exercises::count(plan), |dice| {
        attempt(&monsters, plan.is_senior(), dice)
    })
}

/// One to teach from: its questions ask about middle values, and its poorest is wrong on both sides.
fn example() -> Exercise {
    let monsters = Bank::unlabelled_monsters();
    let labelled = |(id, label): (usize, bool)| Example { label, ..monsters[id - 1] };
    Exercise {
        features: vec![0, 2, 3],
        known: EXAMPLE_KNOWN.map(labelled).to_vec(),
        new: EXAMPLE_NEW.map(labelled).to_vec(),
    }
}

fn solved(exercise: &Exercise, is_deep: bool) -> Tree {
    tree(exercise, is_deep).expect("an exercise is chosen for its tree")
}

fn view(composer: &Composer, exercise: &Exercise, is_deep: bool) -> Value {
    let shown = Labelled::new(composer, KINDS);
    let asked = |question: Question| shown.question(question, &exercise.known);
    let questions: Value = questions(exercise).into_iter().map(asked).collect();
    context! { questions, ..shown.exercise(exercise, &solved(exercise, is_deep)) }
}

/// What the slides play through: a tree of two questions, and a newcomer that must answer both.
pub fn demo(composer: &Composer) -> Value {
    let (shown, exercise) = (Labelled::new(composer, KINDS), example());
    let (single, tree) = (solved(&exercise, false), solved(&exercise, true));
    let Tree::Ask(first, sides) = &tree else { unreachable!("the examples have both labels") };
    let branches = sides.iter().zip(first.split(&exercise.known));
    let (second, mixed) =
        branches.filter_map(|(own, side)| Some((own.question()?, side))).collect_vec().remove(0);
    let is_deep = |new: &&Example| first.holds(new.values) == first.holds(mixed[0].values);
    let walker = exercise.new.iter().find_or_first(is_deep);
    context! {
        single => shown.tree(&single, None),
        mixed => shown.monsters(&mixed, &[]),
        second => shown.question(second, &mixed),
        walker => shown.monsters(&Vec::from_iter(walker.copied()), &[&tree]),
        walk => shown.tree(&tree, walker),
        ..view(composer, &exercise, true)
    }
}

pub fn worksheets(plan: &Plan) -> Result<Vec<Sheet>> {
    let view = |composer: &Composer, own: &Exercise| view(composer, own, plan.is_senior());
    exercises::sheets(plan, "tree/sheets", &example(), &plan.once(dealt), view)
}

pub fn solutions(composer: &Composer) -> Value {
    let plan = composer.plan;
    exercises::solutions(composer, &plan.once(dealt), |composer, own| {
        view(composer, own, plan.is_senior())
    })
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    exercises::facts(&plan.once(dealt), |own| exercise_json(own, &solved(own, plan.is_senior())))
}
