//! Each pupil's own sheet, on which the shop sells clothes.

use std::collections::HashMap;
use std::sync::LazyLock;

use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::exercise::{self, Customer, Difficulty, Exercise};
use crate::class::Band;
use crate::class::shared::SEED;
use crate::files::{Result, built_in};
use crate::pack::{Composer, Plan, Sheet, exercises};

/// A customer whose items go by their English keys.
#[derive(Deserialize, Serialize)]
struct Basket<Item> {
    earlier: Vec<Item>,
    latest: Item,
}

#[derive(Deserialize)]
struct Data {
    band: HashMap<Band, Difficulty>,
    range: Vec<String>,
    customers: Vec<Basket<String>>,
    newcomer: Vec<String>,
}

static DATA: LazyLock<Data> = LazyLock::new(|| built_in::data("shop/lesson.toml"));

/// An exercise as the templates and the JSON report see it.
#[derive(Serialize)]
struct Task {
    customers: Vec<Basket<&'static str>>,
    newcomer: Vec<&'static str>,
    #[serde(flatten)]
    solution: Option<Solution>,
}

#[derive(Serialize)]
struct Solution {
    shared: Vec<usize>,
    /// The most similar customer's number, from 1.
    customer: usize,
    answer: &'static str,
}

impl Task {
    fn new(exercise: &Exercise) -> Self {
        let key = |item: &usize| DATA.range[*item].as_str();
        let basket = |customer: &Customer| Basket {
            earlier: customer.earlier.iter().map(key).collect(),
            latest: key(&customer.latest),
        };
        let solution = |best: usize| Solution {
            shared: exercise.shared(),
            customer: best + 1,
            answer: key(&exercise.customers[best].latest),
        };
        Self {
            customers: exercise.customers.iter().map(basket).collect(),
            newcomer: exercise.newcomer.iter().map(key).collect(),
            solution: exercise.most_similar().map(solution),
        }
    }

    fn example() -> Self {
        let place = |key: &String| DATA.range.iter().position(|known| known == key);
        let item = |key: &String| place(key).expect("the example has only items of its range");
        let customer = |basket: &Basket<String>| Customer {
            earlier: basket.earlier.iter().map(item).collect(),
            latest: item(&basket.latest),
        };
        let customers = DATA.customers.iter().map(customer).collect();
        let newcomer = DATA.newcomer.iter().map(item).collect();
        Self::new(&Exercise { customers, newcomer })
    }
}

fn all(plan: &Plan) -> Vec<Exercise> {
    plan.once(|plan| {
        let difficulty = DATA.band[&Band::of(&plan.options)];
        exercise::exercises(difficulty, plan.get(&SEED), exercises::count(plan))
    })
}

pub fn example(plan: &Plan) -> Value {
    let stock = &DATA.range[..DATA.band[&Band::of(&plan.options)].items];
    context! { stock => Serde(stock), ..Value::from(Serde(Task::example())) }
}

pub fn worksheets(plan: &Plan) -> Result<Vec<Sheet>> {
    let all = all(plan);
    let question = |_: &Composer, index: usize| {
        // The pupils' template is never shown a solution.
        let task = Value::from(Serde(Task { solution: None, ..Task::new(&all[index]) }));
        context! { code => exercises::code(index, &all[index]), ..task }
    };
    exercises::worksheets(plan, "shop/sheets", |_| example(plan), question)
}

pub fn key(composer: &Composer) -> Value {
    let solved = |_: &Composer, exercise: &Exercise| Serde(Task::new(exercise)).into();
    context! { tasks => exercises::solutions(composer, &all(composer.plan), solved) }
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    let exercises = exercises::facts(&all(plan), |exercise| json!(Task::new(exercise)));
    json!({ "example": Task::example(), "exercises": exercises })
}
