//! What each lesson prints: one file here for each printable, and one line to register it.

mod clustering;
mod form;
mod labelled;
mod press;
mod printout;

use serde_json::{Map, Value};

use crate::files::choice::Choice;
use crate::files::problem::{Problem, Result};
use crate::plan::{Lesson, Plan};
pub use clustering::replay::Replay;
pub use printout::{Audience, Printout, check_page_count, slug};
use printout::{Audience::*, Sheet};

pub struct Printable {
    pub kind: &'static str,
    audience: Audience,
    /// Lays out the sheets. Only a guide is shown the other printouts.
    make: fn(&Plan, &[Printout]) -> Result<Vec<Sheet>>,
}

const fn printable(
    kind: &'static str,
    audience: Audience,
    make: fn(&Plan, &[Printout]) -> Result<Vec<Sheet>>,
) -> Printable {
    Printable { kind, audience, make }
}

const CLUSTERING: &[Printable] = &[
    printable("cards", Pupils, clustering::cards::make),
    printable("grids", Pupils, clustering::grids::make),
    printable("rounds", Pupils, clustering::rounds::make),
    printable("words", Debrief, clustering::words::make),
    printable("guide", Teacher, clustering::guide::make),
    printable("slides", Debrief, clustering::slides::make),
    printable("answers", Teacher, clustering::answers::make),
];

const OVERLAY: &[Printable] = &[printable("answers", Teacher, clustering::answers::make)];

const NEIGHBOURS: &[Printable] = &[
    printable("worksheets", Pupils, labelled::neighbours::worksheets),
    printable("answers", Teacher, labelled::neighbours::key),
    printable("guide", Teacher, labelled::neighbours::guide),
];

const SHOP: &[Printable] = &[
    printable("worksheets", Pupils, labelled::shop::worksheets),
    printable("answers", Teacher, labelled::shop::key),
    printable("guide", Teacher, labelled::shop::guide),
];

/// A lesson's printables, in printing order.
pub fn of(lesson: Lesson) -> &'static [Printable] {
    match lesson {
        Lesson::Clustering => CLUSTERING,
        Lesson::Overlay => OVERLAY,
        Lesson::Neighbours => NEIGHBOURS,
        Lesson::Shop => SHOP,
    }
}

/// The printables that the plan asks for.
pub fn wanted(plan: &Plan) -> Result<Vec<&'static Printable>> {
    let (all, selection) = (of(plan.lesson), &plan.options.selection);
    let kinds: Vec<&str> = all.iter().map(|printable| printable.kind).collect();
    if let Some(wanted) =
        selection.only.iter().find(|wanted| !kinds.contains(&wanted.kind.as_str()))
    {
        let problem = Problem::new("want-choice").with("key", "only").with("value", &wanted.kind);
        let problem =
            problem.with("choices", kinds.join(", ")).suggest(&wanted.kind, kinds.clone());
        return Err(wanted.place.iter().fold(problem, Problem::at));
    }
    let is_wanted = |printable: &&Printable| {
        let is_named = selection.only.iter().any(|wanted| wanted.kind == printable.kind);
        match (plan.lesson, printable.kind) {
            (Lesson::Clustering, "answers") => {
                selection.answers && !selection.is_reprint() || is_named
            }
            (Lesson::Clustering, kind) if selection.only.is_empty() && selection.is_reprint() => {
                kind == "cards"
            }
            _ => selection.only.is_empty() || is_named,
        }
    };
    Ok(all.iter().filter(is_wanted).collect())
}

/// What a lesson adds to the JSON report: its game or its exercises.
pub fn facts(plan: &Plan) -> Map<String, Value> {
    let facts = match plan.lesson {
        Lesson::Clustering => clustering::facts(plan),
        Lesson::Overlay => clustering::answers::facts(plan),
        Lesson::Neighbours => labelled::neighbours::facts(plan),
        Lesson::Shop => labelled::shop::facts(plan),
    };
    serde_json::from_value(facts).unwrap_or_default()
}

impl Printable {
    pub fn is_guide(&self) -> bool {
        self.kind == "guide"
    }

    /// One printout for each kind of paper and of sides.
    pub fn lay_out(&self, plan: &Plan, others: &[Printout]) -> Result<Vec<Printout>> {
        let sheets = (self.make)(plan, others)?;
        let number = of(plan.lesson).iter().take_while(|other| other.kind != self.kind).count() + 1;
        let title_key = match plan.lesson {
            _ if self.kind == "cards" && !plan.options.selection.cards.is_empty() => {
                "reprint".to_owned()
            }
            Lesson::Clustering | Lesson::Overlay => self.kind.to_owned(),
            lesson => format!("{}-{}", lesson.name(), self.kind),
        };
        Ok(printout::collate(plan, self.kind, self.audience, number, &title_key, sheets))
    }
}
