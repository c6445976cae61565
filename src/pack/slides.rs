//! Slides for the projector, which are in colour whatever the copier's ink.

use std::collections::BTreeMap;

use itertools::Itertools;
use kurbo::Affine;
use minijinja::{Value, context};
use rayon::prelude::*;

use super::{Composer, Form, Phase, Plan, Printout, Sheet, class_list};
use crate::class::Band;
use crate::figures::marks::FINE;
use crate::figures::{thumbnail, world};
use crate::files::{Result, in_order};
use crate::press::{Align, Drawing, Page, Role, Style};

/// A lesson's timetables by name, and in each the minutes by phase. One is called `work`.
pub type Minutes = BTreeMap<String, BTreeMap<String, u8>>;

/// The `parts` as the `timetable` has them, each with the key of its `name`.
pub fn phases(
    parts: &[&'static str],
    name: impl Fn(&str) -> String,
    minutes: &Minutes,
    timetable: &str,
) -> Vec<Phase> {
    let phase = |&part: &&'static str| Phase {
        part,
        name: name(part),
        minutes: minutes[timetable][part],
        work: minutes["work"].get(part).copied(),
    };
    parts.iter().map(phase).collect()
}

/// For templates: the key of each phase's name.
pub fn phase_names(plan: &Plan) -> Value {
    Value::from_pairs((plan.lesson.phases)(plan).into_iter().map(|phase| (phase.part, phase.name)))
}

/// The template is run once for each of the `parts`, such as a lesson's phases.
pub fn deck(
    plan: &Plan,
    template: &str,
    parts: &[&'static str],
    variables: Value,
) -> Result<Sheet> {
    let variables = context! { class => class_list::groups(plan), ..variables };
    let part = |&part: &&'static str| {
        let variables = context! { part, ..variables.clone() };
        let bodies = Composer::of(plan).snug(template, variables, Form::SCREEN, usize::MAX)?;
        Ok(bodies.into_iter().map(|body| (part, body)).collect_vec())
    };
    let (parts, bodies): (Vec<_>, Vec<_>) =
        in_order(parts.par_iter().map(part))?.concat().into_iter().unzip();

    let (composer, Form { size, .. }, inside) =
        (Composer::of(plan), Form::SCREEN, Form::SCREEN.inside());
    let backdrop = match Band::of(&plan.options) {
        Band::Junior => world::hills(size, plan.lesson.theme),
        Band::Senior => world::notebook_page(size, plan.lesson.theme),
    };
    let (line, number_style) =
        (inside.y1 + 5.0, Style { points: 12.0, ..FINE.aligned(Align::End) });
    let footer = FINE.label(&composer.footer(), (inside.x0, line))?;
    let slide = |(number, body): (usize, Drawing)| {
        let number = number_style.label(&number.to_string(), (inside.x1, line))?;
        let behind = backdrop.placed(Affine::IDENTITY).tagged(Role::Artifact);
        Ok(behind + body + (footer.clone() + number).tagged(Role::Artifact))
    };
    let mut sheet = composer.bind((1..).zip(bodies).map(slide).collect::<Result<_>>()?, size, None);
    sheet.pages.iter_mut().zip(parts).for_each(|(page, part)| page.part = part);
    Ok(sheet)
}

/// For a guide: by kind, a small picture of each printout's first page; and by part, the slides'
/// numbers with pictures of the first, the middle one and the last.
pub fn pictures(others: &[Printout]) -> Value {
    let firsts = others.iter().unique_by(|printout| printout.printable.kind);
    let sheets = Value::from_pairs(
        firsts.map(|own| (own.printable.kind, thumbnail(&own.document.pages[0]))),
    );
    let slides =
        others.iter().filter(|own| own.paper.is_none()).flat_map(|own| &own.document.pages);
    let slides = (1..).zip(slides).collect_vec();
    let part = |pages: &[(usize, &Page)]| {
        let (first, (last, page)) = (pages[0].0, pages[pages.len() - 1]);
        let [opening, middle] = [0, pages.len() / 2].map(|at| thumbnail(pages[at].1));
        (page.part, context! { first, last, opening, middle, picture => thumbnail(page) })
    };
    let parts = slides.chunk_by(|first, next| first.1.part == next.1.part).map(part);
    context! { sheets, slides => Value::from_pairs(parts) }
}
