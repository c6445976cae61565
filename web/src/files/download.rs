//! Files for the teacher to keep or print.

use itertools::Itertools;
use monsterkartet::class::shared::BANK;
use monsterkartet::class::starter;
use monsterkartet::files::{Problem, Result};
use monsterkartet::lessons;
use monsterkartet::pack::file_name::slug;
use monsterkartet::pack::{Pack, Printout};
use monsterkartet::press::export;
use monsterkartet::wording::say;
use serde::Serialize;
use ts_rs::TS;

use super::archive;
use super::folder::base_name;
use crate::desk::{Options, without_blanks};
use crate::screens::replay::{self, Played};
use crate::screens::sheets::Pick;
use crate::studio::Studio;

/// Its bytes are the attachment.
#[derive(Serialize, TS)]
pub struct Download {
    pub name: String,
    pub message: String,
    /// What to do with it.
    pub advice: Option<String>,
    /// Whether opening it gives all her names and cards back.
    pub holds_all: bool,
}

/// One file as it is, or several as a zip called `name`.
pub fn attach(studio: &mut Studio, name: &str, mut files: Vec<(String, Vec<u8>)>) -> Download {
    let (name, bytes) = match files.len() {
        1 => files.remove(0),
        _ => (format!("{name}.zip"), archive::zip(name, &files)),
    };
    studio.attachments.push_back(bytes);
    Download {
        message: say!(studio.desk.words(), "web-saved", file = &name),
        name,
        advice: None,
        holds_all: false,
    }
}

fn as_pdf(printout: &Printout) -> (String, Vec<u8>) {
    (base_name(&printout.file_name).to_owned(), export::pdf(&printout.document))
}

pub fn pdf(studio: &mut Studio, (pick, file): (Pick, String)) -> Result<Download> {
    let printouts = pick.printouts(&*studio.draft()?)?;
    let printout = printouts.iter().find(|own| own.file_name == file);
    let pdf = as_pdf(printout.ok_or_else(|| Problem::new("nothing-to-print"))?);
    Ok(attach(studio, "", vec![pdf]))
}

pub fn everything(studio: &mut Studio, (): ()) -> Result<Download> {
    let draft = studio.draft()?;
    let pack = Pack::of(&draft)?;
    let has_cards = studio.desk.cards.is_none() || draft.plan.options.has(&BANK);
    let holds_all = has_cards && studio.desk.prints_its_pupils();
    Ok(Download { holds_all, ..attach(studio, &pack.name, pack.files(&draft.plan)) })
}

/// Lost cards, picked by `options`. The desk stays as it is.
pub fn reprint(studio: &mut Studio, options: Options) -> Result<Download> {
    let options = without_blanks(&options);
    if options.is_empty() {
        return Err(Problem::new("web-reprint-nothing"));
    }

    let pack = Pack::of(&*studio.draft_of(lessons::first(), options)?)?;
    Ok(attach(studio, &pack.name, pack.printouts.iter().map(as_pdf).collect()))
}

/// Every page of it, named for its pair and its throw.
pub fn overlay(studio: &mut Studio, played: Played) -> Result<Download> {
    let (draft, step) = replay::printed(studio, &played)?;
    let printouts = Pack::of(&draft)?.printouts;
    let throw = step.stars.iter().map(|star| star.cell.iter().join("")).join(" ");
    let name =
        slug(&format!("{} {} {throw}", printouts[0].document.title, step.name).to_lowercase());
    let named = |(index, printout): (usize, &Printout)| {
        let paper = format!("-{}-{}", index + 1, printout.paper_name());
        (format!("{name}{}.pdf", if printouts.len() > 1 { &paper } else { "" }), as_pdf(printout).1)
    };
    Ok(attach(studio, &name, printouts.iter().enumerate().map(named).collect()))
}

pub fn starter(studio: &mut Studio, (): ()) -> Result<Download> {
    Ok(attach(studio, "monsterkartet-start", starter::files(studio.desk.language())))
}
