//! The shop: worksheets, key and guide.

use std::sync::LazyLock;

use minijinja::value::Serde;
use minijinja::{Value, context};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::exercise_code;
use crate::board::recommend::{self, Customer, Exercise};
use crate::files::built_in;
use crate::files::problem::Result;
use crate::plan::Plan;
use crate::printables::form::Form;
use crate::printables::press::Press;
use crate::printables::printout::{Printout, Sheet};

/// A customer whose items go by their English keys.
#[derive(Deserialize, Serialize)]
struct Basket<Item> {
    earlier: Vec<Item>,
    latest: Item,
}

#[derive(Deserialize)]
struct Example {
    range: Vec<String>,
    customers: Vec<Basket<String>>,
    newcomer: Vec<String>,
}

static EXAMPLE: LazyLock<Example> = LazyLock::new(|| built_in::section("examples.toml", "shop"));

/// An exercise as the templates and the JSON report see it.
#[derive(Serialize)]
struct Task {
    code: Option<String>,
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
    fn new(code: Option<String>, exercise: &Exercise) -> Self {
        let key = |item: &usize| EXAMPLE.range[*item].as_str();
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
            code,
            customers: exercise.customers.iter().map(basket).collect(),
            newcomer: exercise.newcomer.iter().map(key).collect(),
            solution: exercise.most_similar().map(solution),
        }
    }

    fn example() -> Self {
        let item = |key: &String| EXAMPLE.range.iter().take_while(|known| *known != key).count();
        let customer = |basket: &Basket<String>| Customer {
            earlier: basket.earlier.iter().map(item).collect(),
            latest: item(&basket.latest),
        };
        let (customers, newcomer) = (
            EXAMPLE.customers.iter().map(customer).collect(),
            EXAMPLE.newcomer.iter().map(item).collect(),
        );
        Self::new(None, &Exercise { customers, newcomer })
    }

    fn all(plan: &Plan) -> Vec<Self> {
        let exercises =
            recommend::exercises(plan.band.shop, plan.options.seed, plan.options.variant_count());
        exercises
            .iter()
            .enumerate()
            .map(|(index, exercise)| Self::new(Some(exercise_code(index, exercise)), exercise))
            .collect()
    }
}

pub fn worksheets(plan: &Plan, _: &[Printout]) -> Result<Vec<Sheet>> {
    let front = |press: &Press, form| {
        let stock = Serde(&EXAMPLE.range[..plan.band.shop.items]);
        press.bodies(
            "shop",
            context! { part => "front", stock, task => Serde(Task::example()) },
            form,
        )
    };
    let back = |press: &Press, form, _, task: &Task| {
        press.bodies("shop", context! { part => "back", task => Serde(task) }, form)
    };
    // The pupils' template is never shown a solution.
    let questions: Vec<Task> =
        Task::all(plan).into_iter().map(|task| Task { solution: None, ..task }).collect();
    super::worksheets(plan, front, &questions, back)
}

pub fn key(plan: &Plan, _: &[Printout]) -> Result<Vec<Sheet>> {
    let variables = context! { part => "key", tasks => Serde(Task::all(plan)) };
    Ok(vec![Press::of(plan).sheet("shop", variables, Form::teacher(plan))?.two_sided()])
}

pub fn guide(plan: &Plan, others: &[Printout]) -> Result<Vec<Sheet>> {
    let mascots: Value = Serde(&EXAMPLE.newcomer).into();
    super::guide(plan, others, context! { mascots })
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    json!({ "example": Task::example(), "exercises": Task::all(plan) })
}
