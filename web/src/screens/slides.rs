//! A lesson's slides, with the phases that they go through.

use itertools::Itertools;
use monsterkartet::class::shared::LANG;
use monsterkartet::files::Result;
use monsterkartet::lessons;
use monsterkartet::pack::{self, Draft, Printout};
use monsterkartet::press::Ink;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::lesson_title;
use super::picture::Picture;
use super::sheets::and_parts;
use crate::desk::Options;
use crate::studio::Studio;

#[derive(Deserialize, TS)]
pub struct SlidePick {
    /// Without one, or with the unit: the first that has slides.
    lesson: String,
    page: usize,
}

#[derive(Serialize, TS)]
pub struct Slide {
    lesson: &'static str,
    title: String,
    picture: Picture,
    pages: usize,
    phases: Vec<Phase>,
    /// The one that this slide is in.
    phase: usize,
}

#[derive(Serialize, TS)]
pub struct Phase {
    name: String,
    first_page: usize,
    minutes: u8,
    /// What the slide that stays up says, where that is not the whole phase.
    work: Option<u8>,
}

pub fn slide(studio: &mut Studio, SlidePick { lesson, page }: SlidePick) -> Result<Slide> {
    let lesson = lessons::named(&lesson).filter(|own| (own.parts)().is_empty());
    let (lesson, whole) = (lesson.unwrap_or(lessons::first()), studio.draft()?);
    // As a part of the unit, it has the code that the printed sheets have.
    match and_parts(&whole).find(|part| part.plan.lesson.name == lesson.name) {
        Some(part) => of_draft(part, page),
        None => of_draft(&*studio.draft_of(lesson, Options::new())?, page),
    }
}

fn of_draft(draft: &Draft, page: usize) -> Result<Slide> {
    let plan = &draft.plan;
    let decks = plan.wanted().filter(|(_, printable)| printable.kind == "slides");
    let decks: Vec<Printout> =
        decks.map(|(number, _)| draft.printable(number)).flatten_ok().try_collect()?;
    let (pages, wording) = (&decks[0].document.pages, plan.own_wording());
    let shown = |phase: pack::Phase| {
        Some(Phase {
            name: wording.say(&phase.name),
            first_page: pages.iter().position(|page| page.part == phase.part)?,
            minutes: phase.minutes,
            work: phase.work.filter(|work| *work != phase.minutes),
        })
    };
    let phases = (plan.lesson.phases)(plan).into_iter().filter_map(shown).collect_vec();
    let page = page.min(pages.len() - 1);
    Ok(Slide {
        lesson: plan.lesson.name,
        title: lesson_title(plan.lesson, &plan.bank, plan.get(&LANG)),
        picture: Picture::of(&pages[page], Ink::Colour),
        pages: pages.len(),
        phase: phases.iter().rposition(|phase| phase.first_page <= page).unwrap_or(0),
        phases,
    })
}
