//! The unit: every lesson from one plan, with an overview, a letter home, a test and a list for notes.

mod booklet;
mod tasks;

use minijinja::{Value, context};

use crate::class::shared::{LAMINATED, USUAL_GROUP, VARIANTS};
use crate::files::Result;
use crate::lessons;
use crate::pack::Audience::{Pupils, Teacher};
use crate::pack::{
    Composer, Form, Lesson, Plan, Printable, Printout, Seat, Sheet, aims, exercises, for_pupils,
    short_lesson,
};

const NAME: &str = "unit";
/// The lines in a list for a class that is not known.
const EMPTY_LINES: usize = 28;

pub static COMMANDS: &[Lesson] = &[Lesson {
    name: NAME,
    about: "All six lessons, with an overview, a letter home, a test and an observation list",
    order: 90,
    title: "lesson-series",
    emblem: "emblem-unit",
    scene: "planet",
    parts,
    printables: &[
        Printable { kind: "overview", has_bookmarks: false, ..Printable::guide(overview) }
            .named("unit-overview"),
        Printable::new("letter", Pupils, letters).named("unit-letter"),
        Printable::new("observation", Teacher, observation).named("unit-observation"),
        Printable::new("test", Pupils, booklet::for_each_pupil).named("unit-test"),
        Printable::new("answers", Teacher, booklet::key).named("unit-answers"),
    ],
    // Even as copy masters, the tests at one table must differ.
    settle: |options| {
        if !options.has(&VARIANTS) && options.group_count().is_none() {
            options.set(&VARIANTS, Some(USUAL_GROUP));
        }
        exercises::settle(options)
    },
    record: lessons::keep_grids,
    variables,
    facts: booklet::facts,
    phases: |_| Vec::new(),
    ..short_lesson::WITH_MONSTERS
}];

fn parts() -> Vec<&'static Lesson> {
    lessons::ALL.iter().copied().filter(|own| own.is_for_class && own.name != NAME).collect()
}

fn variables(_: &Plan) -> Value {
    let lesson = |own: &Lesson| context! { name => own.name, title => own.title, emblem => own.emblem, aims => own.aims.to_vec() };
    context! { lessons => parts().into_iter().map(lesson).collect::<Value>() }
}

fn overview(plan: &Plan, others: &[Printout]) -> Result<Vec<Sheet>> {
    let sheets = |part: usize| -> usize {
        let own =
            others.iter().filter(|own| own.part == Some(part) && own.printable.audience != Teacher);
        own.map(Printout::sheet_count).sum()
    };
    let minutes =
        |own: &Plan| (own.lesson.phases)(own).iter().map(|phase| phase.minutes).sum::<u8>();
    let variables = context! {
        sheets => plan.parts.iter().map(|part| sheets(part.number)).collect::<Value>(),
        minutes => plan.parts.iter().map(|part| minutes(&part.plan)).collect::<Value>(),
        is_masters => plan.is_masters(),
        is_laminated => plan.get(&LAMINATED),
        aims => aims(plan),
    };
    let (composer, form) = (Composer::of(plan), Form { most_pages: 1, ..Form::teacher(plan) });
    Ok(vec![composer.with_footers(composer.snug("unit/overview", variables, form, 1)?, form)?])
}

fn letters(plan: &Plan) -> Result<Vec<Sheet>> {
    let letters = for_pupils(plan, Seat::all(plan).map(|seat| (seat, ())), |composer, ()| {
        let form = Form::own(plan, &composer.reader);
        let pages = composer.snug(
            "unit/letter",
            context! {},
            form,
            if composer.reader.large { 2 } else { 1 },
        )?;
        Ok(vec![composer.with_footers(pages, form)?.two_sided()])
    })?;
    Ok(letters.concat())
}

fn observation(plan: &Plan) -> Result<Vec<Sheet>> {
    let seats = Seat::all(plan).filter(|seat| seat.group.number.is_some());
    let mut pupils = Vec::from_iter(
        seats.map(|seat| context! { name => seat.pupil.name.clone(), group => seat.group.number }),
    );
    if plan.is_masters() {
        pupils.resize(EMPTY_LINES, context! { name => (), group => () });
    }
    let sheet =
        Composer::of(plan).sheet("unit/observation", context! { pupils }, Form::teacher(plan))?;
    Ok(vec![sheet.two_sided()])
}
