//! The test as each pupil, the key and the JSON report get it.

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};
use serde_json::json;

use super::tasks::{Groups, THINGS, Tasks, Vote};
use crate::bank::Bank;
use crate::board::letter;
use crate::chance::different;
use crate::class::shared::SEED;
use crate::figures::{Grid, marks, world};
use crate::files::Result;
use crate::pack::exercises::{self, Side};
use crate::pack::labelled::Labelled;
use crate::pack::labelled_json::exercise_json;
use crate::pack::{Composer, PUPILS_POINTS, Plan, Sheet, short_lesson};
use crate::press::{Drawing, Figure, Stroke, Style, palette, shapes};
use crate::questions::{Rule, Tree};

const NEIGHBOURS: [&str; 2] = ["warm", "cold"];
const WALKED: [&str; 2] = ["football", "guitar"];
const SKEWED: [&str; 2] = ["pizza", "ice-cream"];
const RANGE: [&str; THINGS] =
    ["boots", "cap", "dress", "hoodie", "scarf", "socks", "sunglasses", "trousers"];

fn dealt(plan: &Plan) -> Vec<Tasks> {
    let monsters = Bank::unlabelled_monsters();
    // Another seed than the lessons' sheets have, whose tables would otherwise start alike.
    different(
        !plan.get(&SEED),
        exercises::count(plan),
        |dice| Tasks::thrown(&monsters, plan.is_senior(), dice),
        |_, _| true,
    )
}

fn map(over: impl Fn(&Grid) -> Result<Drawing> + Send + Sync + 'static) -> Figure {
    Figure::new(move |width| {
        let (grid, mut frame) = Grid::numbered(width, Style::new(PUPILS_POINTS))?;
        frame.drawing += grid.lines(Stroke::new(palette::QUIET, 0.2)) + over(&grid)?;
        Ok(frame)
    })
}

fn groups(own: &Groups) -> Value {
    let Groups { stars, dots } = *own;
    let figure = map(move |grid| {
        let mut drawing = Drawing::new();
        for (index, star) in stars.into_iter().enumerate() {
            drawing += marks::plain_star(0, grid.centre(star), grid.cell);
            drawing +=
                Style::sign(PUPILS_POINTS).label(&letter(index).to_string(), grid.centre(star))?;
        }
        for (number, dot) in (1_u8..).zip(dots) {
            let (style, edge) = (Style::sign(PUPILS_POINTS + 2.0), Stroke::new(palette::INK, 0.4));
            drawing += marks::badge(&number.to_string(), style, grid.centre(dot), edge)?;
        }
        Ok(drawing)
    });
    context! { figure, stars => Serde(stars), dots => Serde(dots), of_first => numbers(own), middle => Serde(own.middle()) }
}

fn numbers(groups: &Groups) -> Vec<usize> {
    groups.of_first().iter().map(|place| place + 1).collect()
}

fn vote(vote @ &Vote { new, known }: &Vote) -> Value {
    let kind = |label: bool| NEIGHBOURS[usize::from(!label)];
    let figure = map(move |grid| {
        let mut drawing = Style::sign(grid.cell * 2.4).label("?", grid.centre(new))?;
        for (cell, label) in known {
            let picture = world::symbol(&format!("kind-{}", kind(label)));
            picture
                .iter()
                .for_each(|own| drawing += own.within(shapes::shrunk(grid.cell_area(cell), 0.8)));
        }
        Ok(drawing)
    });
    let guesses = vote.guesses().map(kind);
    let known = known
        .iter()
        .sorted()
        .map(|(cell, label)| context! { cell => Serde(cell), kind => kind(*label) });
    context! { figure, new => Serde(new), known => known.collect::<Value>(), kinds => Serde(NEIGHBOURS), guesses => Serde(guesses) }
}

fn rule(tasks: &Tasks) -> Rule {
    tasks.skewed.only_rule().expect("the task is chosen for its rule")
}

/// The first three tasks.
fn first(composer: &Composer, tasks: &Tasks) -> Value {
    let walk = Labelled::new(composer, WALKED).exercise(&tasks.walk.exercise, &tasks.walk.tree());
    context! { groups => groups(&tasks.groups), vote => vote(&tasks.vote), walk }
}

/// The last three.
fn second(composer: &Composer, tasks: &Tasks) -> Value {
    let (shown, Tasks { skewed, shop, endings, .. }) = (Labelled::new(composer, SKEWED), tasks);
    let things = |basket: [usize; 3]| basket.map(|thing| RANGE[thing]);
    context! {
        skewed => context! { rule => shown.rule(rule(tasks), &skewed.new), ..shown.exercise(skewed, &rule(tasks).into()) },
        basket => Serde(things(shop.new)),
        customers => Serde(shop.customers.map(things)),
        suggestion => Serde(shop.suggestion().map(|(place, thing)| (place, RANGE[thing]))),
        endings => Serde(endings),
        faces => tasks.faces(),
    }
}

pub fn for_each_pupil(plan: &Plan) -> Result<Vec<Sheet>> {
    let all = plan.once(dealt);
    let code = |index: usize| exercises::code(index, &all[index]);
    let sides = [
        Side::Own(
            &|composer, index| context! { code => code(index), first => first(composer, &all[index]) },
        ),
        Side::Own(
            &|composer, index| context! { code => code(index), second => second(composer, &all[index]) },
        ),
        Side::Shared(&|_| context! { claims => true }),
        Side::Shared(&|_| context! { review => true }),
    ];
    exercises::booklets(plan, "unit/test", &sides)
}

pub fn key(plan: &Plan) -> Result<Vec<Sheet>> {
    let solved = |composer: &Composer, own: &Tasks| context! { ..first(composer, own), ..second(composer, own) };
    short_lesson::key(
        plan,
        context! { tasks => exercises::solutions(&Composer::of(plan), &plan.once(dealt), solved) },
    )
}

pub fn facts(plan: &Plan) -> serde_json::Value {
    let told = |tasks: &Tasks| {
        let Tasks { groups, vote, walk, skewed, shop, endings } = tasks;
        let (customer, thing) = shop.suggestion().unzip();
        json!({
            "groups": { "stars": groups.stars, "dots": groups.dots, "nearest_to_a": numbers(groups), "middle": groups.middle() },
            "vote": { "new": vote.new, "known": vote.known, "answers": { "1": vote.guesses()[0], "3": vote.guesses()[1] } },
            "walk": exercise_json(&walk.exercise, &walk.tree()),
            "skewed": exercise_json(skewed, &Tree::from(rule(tasks))),
            "baskets": {
                "new": shop.new.map(|own| RANGE[own]),
                "customers": shop.customers.map(|basket| basket.map(|own| RANGE[own])),
                "customer": customer.map(|place| place + 1),
                "answer": thing.map(|own| RANGE[own]),
            },
            "words": { "counts": endings.iter().map(|(_, count)| count).collect_vec(), "faces": tasks.faces() },
        })
    };
    json!({ "tests": exercises::facts(&plan.once(dealt), told) })
}
