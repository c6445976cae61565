//! The files as jobs for the copier.

use itertools::Itertools;
use monsterkartet::files::Result;
use monsterkartet::pack::{Audience, Pack, Printout};
use monsterkartet::wording::{Wording, capitalised, runs, say};
use serde::Serialize;
use ts_rs::TS;

use super::sheets::Pick;
use crate::studio::Studio;

#[derive(Serialize, TS)]
pub struct Job {
    title: String,
    file: String,
    /// The groups that it is for, or else who gets it.
    whose: String,
    pages: String,
    paper: String,
    how: String,
    /// Where it starts among its printable's pages.
    first_page: usize,
}

#[derive(Serialize, TS)]
pub struct Summary {
    files: String,
    /// How many sheets it takes of each size.
    paper: Vec<String>,
    notes: Vec<String>,
}

fn whose(printout: &Printout, words: &Wording) -> String {
    let groups = runs(&printout.groups).join(", ").replace('-', "–");
    match printout.groups.len() {
        0 if printout.paper.is_none() || printout.printable.audience == Audience::Teacher => {
            words.say("web-for-teacher")
        }
        0 => capitalised(&words.say("guide-masters")),
        count => say!(words, "web-for-groups", count = count, groups = groups),
    }
}

pub fn of_printable(studio: &mut Studio, pick: Pick) -> Result<Vec<Job>> {
    let (printouts, words) = (pick.printouts(&*studio.draft()?)?, studio.desk.words());
    let job = |first_page: &mut usize, printout: &Printout| {
        let listing = printout.listing(&words);
        *first_page += listing.pages;
        Some(Job {
            title: listing.title,
            file: listing.file,
            whose: whose(printout, &words),
            pages: match printout.sheet_count() {
                sheets if sheets > 0 && sheets < listing.pages => {
                    say!(words, "web-sheet-count", count = sheets)
                }
                _ => say!(words, "web-pages", count = listing.pages),
            },
            paper: listing.paper,
            how: listing.how,
            first_page: *first_page - listing.pages,
        })
    };
    Ok(printouts.iter().scan(0, job).collect())
}

pub fn summary(studio: &mut Studio, (): ()) -> Result<Summary> {
    let (draft, words) = (studio.draft()?, studio.desk.words());
    let printouts = Pack::of(&draft)?.printouts;
    let on_paper = printouts.iter().filter(|printout| printout.paper.is_some());
    let sheets =
        on_paper.map(|own| (own.paper_name(), own.sheet_count())).into_grouping_map().sum();
    let line = |(paper, count): (&str, usize)| {
        say!(words, "web-sheets", count = count, paper = capitalised(paper))
    };
    Ok(Summary {
        files: say!(words, "web-file-count", count = printouts.len()),
        paper: sheets.into_iter().sorted().rev().map(line).collect(),
        notes: draft
            .plan
            .class_notes(&words)
            .into_iter()
            .unique()
            .chain(draft.plan.warnings(&words))
            .collect(),
    })
}
