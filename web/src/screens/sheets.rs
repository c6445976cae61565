//! A lesson's sheets, one page at a time. Only the printable that is shown is laid out.

use monsterkartet::files::Result;
use monsterkartet::pack::{Draft, Printout};
use monsterkartet::wording::say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::lesson_title;
use super::picture::Picture;
use crate::studio::Studio;

/// A page of a printable, by their places in the lists of `parts`. Past the end is the last.
#[derive(Clone, Copy, Deserialize, TS)]
pub struct Pick {
    part: usize,
    printable: usize,
    page: usize,
}

/// The lesson itself, or one that it makes too.
#[derive(Serialize, TS)]
pub struct Part {
    title: String,
    printables: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Preview {
    /// There is none where laminated sets serve everyone.
    picture: Option<Picture>,
    page: usize,
    pages: usize,
    label: String,
    warnings: Vec<String>,
}

pub fn and_parts(draft: &Draft) -> impl Iterator<Item = &Draft> {
    draft.parts.iter().chain([draft])
}

impl Pick {
    pub fn printouts(self, draft: &Draft) -> Result<Vec<Printout>> {
        let part = and_parts(draft).take(self.part + 1).last().unwrap_or(draft);
        let number = part.plan.wanted().take(self.printable + 1).last();
        number.map_or(Ok(Vec::new()), |(number, _)| part.printable(number))
    }
}

pub fn parts(studio: &mut Studio, (): ()) -> Result<Vec<Part>> {
    let (draft, language) = (studio.draft()?, studio.desk.language());
    let part = |Draft { plan, place, .. }: &Draft| {
        let title = lesson_title(plan.lesson, &plan.bank, language);
        Part {
            title: place.iter().fold(title, |title, (number, _)| format!("{number} · {title}")),
            printables: plan.wanted().map(|(_, printable)| printable.title(plan)).collect(),
        }
    };
    Ok(and_parts(&draft).map(part).collect())
}

pub fn preview(studio: &mut Studio, pick: Pick) -> Result<Preview> {
    let (draft, words) = (studio.draft()?, studio.desk.words());
    let printouts = pick.printouts(&draft)?;
    let documents = printouts.iter().map(|printout| &printout.document);
    let pages =
        Vec::from_iter(documents.flat_map(|own| own.pages.iter().map(|page| (page, own.ink))));
    let page = pick.page.min(pages.len().saturating_sub(1));
    Ok(Preview {
        picture: pages.get(page).map(|(page, ink)| Picture::of(page, *ink)),
        page,
        pages: pages.len(),
        label: say!(words, "web-page-of", page = page + 1, count = pages.len()),
        warnings: draft.plan.warnings(&words),
    })
}
