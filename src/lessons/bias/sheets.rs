//! Each pupil's own sheet, on which a club guesses who wants football and who wants the guitar.

use itertools::Itertools;
use minijinja::{Value, context};

use crate::bank::Bank;
use crate::chance::found;
use crate::class::shared::SEED;
use crate::files::Result;
use crate::pack::labelled::Labelled;
use crate::pack::labelled_json::exercise_json;
use crate::pack::{Composer, Plan, Sheet, exercises};
use crate::questions::{Exercise, HUE, Question, Rule, Size};

const KINDS: [&str; 2] = ["football", "guitar"];
const JUNIOR: Size = Size { features: 3, known: 6, new: 4 };
const SENIOR: Size = Size { features: 4, known: 8, new: 6 };

fn dealt(plan: &Plan) -> Vec<Exercise> {
    let (monsters, size) =
        (Bank::unlabelled_monsters(), if plan.is_senior() { SENIOR } else { JUNIOR });
    found(plan.get(&SEED), exercises::count(plan), |dice| Exercise::skewed(size, &monsters, dice))
}

/// One to teach from: what is counted decides, and is not the first thing to try.
fn example() -> Exercise {
    let monsters = Bank::unlabelled_monsters();
    let is_plain = |own: &Exercise| {
        let Question { feature, least } = rule(own).question;
        !own.features.contains(&HUE) && feature == own.features[1] && least == 4
    };
    exercises::example(|dice| Exercise::skewed(JUNIOR, &monsters, dice).filter(is_plain))
}

fn rule(exercise: &Exercise) -> Rule {
    exercise.only_rule().expect("an exercise is chosen for its rule")
}

fn view(composer: &Composer, exercise: &Exercise) -> Value {
    let (shown, rule) = (Labelled::new(composer, KINDS), rule(exercise));
    context! { rule => shown.rule(rule, &exercise.new), ..shown.exercise(exercise, &rule.into()) }
}

/// What the slides play through: a feature that does not part the rows, and one that does.
pub fn demo(composer: &Composer) -> Value {
    let (shown, example) = (Labelled::new(composer, KINDS), example());
    let best = |feature: &usize| Question::best_about(*feature, &example.known);
    let tries =
        example.features[..2].iter().map(best).map(|own| shown.question(own, &example.known));
    context! { tries => tries.collect_vec(), ..view(composer, &example) }
}

pub fn worksheets(plan: &Plan) -> Result<Vec<Sheet>> {
    exercises::sheets(plan, "bias/sheets", &example(), &plan.once(dealt), view)
}

pub fn solutions(composer: &Composer) -> Value {
    exercises::solutions(composer, &composer.plan.once(dealt), view)
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    exercises::facts(&plan.once(dealt), |own| exercise_json(own, &rule(own).into()))
}
