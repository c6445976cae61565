//! Gathers sheets into files that each go through the copier in one run.

use itertools::Itertools;
use serde::Serialize;

use super::{Plan, Printable};
use crate::chance::code;
use crate::class::shared::{BLANK_BACKS, INK, LANG, SET};
use crate::files::{Choice, Problem, Result};
use crate::press::{Document, Drawing, Master, Page, Paper, Sides};
use crate::wording::{Wording, capitalised, say};

/// Pages that belong together, such as one group's round sheet.
#[derive(Clone)]
pub struct Sheet {
    /// Slides have none.
    pub paper: Option<Paper>,
    pub sides: Sides,
    pub pages: Vec<Page>,
}

impl Sheet {
    /// Two-sided, unless an odd page would put the next copy's front on this one's back.
    pub fn two_sided(self) -> Self {
        let size = self.pages[0].master.size;
        let sides = match (self.pages.len().is_multiple_of(2), size.width > size.height) {
            (false, _) => Sides::One,
            (true, false) => Sides::LongEdge,
            (true, true) => Sides::ShortEdge,
        };
        Self { sides, ..self }
    }
}

pub struct Printout {
    pub printable: &'static Printable,
    pub file_name: String,
    pub paper: Option<Paper>,
    pub document: Document,
    pub has_blank_backs: bool,
}

/// A printout in words, for the guide, the terminal and the web page.
#[derive(Serialize)]
pub struct Listing {
    pub file: String,
    pub title: String,
    pub pages: usize,
    pub paper: String,
    pub how: String,
}

impl Printout {
    pub fn paper_name(&self) -> &'static str {
        self.paper.map_or("16:9", Paper::name)
    }

    pub fn listing(&self, wording: &Wording) -> Listing {
        let sides = wording.say(&format!("print-{}", self.document.sides.name()));
        let big = self.paper.filter(|paper| paper.is_big());
        let advice = self.printable.advice.or(big.map(|_| "print-true-size"));
        let how = match (self.paper, advice) {
            (None, _) => wording.say("print-screen"),
            (_, Some(advice)) => say!(wording, advice, sides = sides),
            (_, None) => sides,
        };
        Listing {
            file: self.file_name.clone(),
            title: self.document.title.clone(),
            pages: self.document.pages.len(),
            paper: capitalised(self.paper_name()),
            how: capitalised(&how),
        }
    }
}

/// `number` is the printable's place in its lesson, from 1.
pub fn collate(
    plan: &Plan,
    printable: &'static Printable,
    number: usize,
    sheets: Vec<Sheet>,
) -> Vec<Printout> {
    let mut piles: Vec<Sheet> = Vec::new();
    let mut has_blank_backs = false;
    for mut sheet in sheets {
        if plan.get(&BLANK_BACKS) && sheet.sides == Sides::One && sheet.paper.is_some() {
            has_blank_backs = true;
            let back =
                |front: &Master| Page::new(front.size, front.language.clone(), Drawing::new());
            let both = |page: Page| [page.clone(), back(&page.master)];
            sheet.pages = sheet.pages.into_iter().flat_map(both).collect();
            sheet.sides = Sides::LongEdge;
        }
        match piles.iter_mut().find(|pile| (pile.paper, pile.sides) == (sheet.paper, sheet.sides)) {
            Some(pile) => pile.pages.append(&mut sheet.pages),
            None => piles.push(sheet),
        }
    }
    let wording = plan.wording(plan.get(&LANG));
    let name = (printable.renamed)(plan).unwrap_or(printable.name);
    let papers_differ = piles.iter().any(|pile| pile.paper != piles[0].paper);
    let sides_differ = piles.iter().any(|pile| pile.sides != piles[0].sides);
    let picked = picked(plan, printable, &wording);
    // A reprint stands before the pack's own files, and can take the name of none.
    let number = if picked.is_empty() { number } else { 0 };
    let is_split = piles.len() > 1;
    let printout = |(letter, Sheet { paper, sides, pages })| {
        let place = if is_split { format!("{number}{letter}") } else { number.to_string() };
        let mut words = vec![place, wording.say(&format!("file-{name}"))];
        words.extend(paper.filter(|_| papers_differ).map(|paper| paper.name().to_owned()));
        words.extend((sides_differ && sides != Sides::One).then(|| wording.say("file-two-sided")));
        let document = Document {
            title: wording.say(&format!("title-{name}")),
            language: wording.language_tag(),
            ink: plan.get(&INK),
            sides,
            bookmarks: printable.has_bookmarks,
            pages,
        };
        let file_name = format!("{}{picked}.pdf", slug(&words.join(" ")));
        Printout { printable, file_name, paper, document, has_blank_backs }
    };
    ('a'..).zip(piles).map(printout).collect()
}

/// How a reprint's name ends, such as `-group-4-3-17`.
fn picked(plan: &Plan, printable: &Printable, wording: &Wording) -> String {
    let is_heeded = |key: &str| printable.heeds.iter().any(|setting| setting.key == key);
    let words = |(key, value): (&str, &serde_json::Value)| match value.to_string() {
        group if key == SET.key => say!(wording, "group", number = group).to_lowercase(),
        many if many.len() > 24 => code(many, 4),
        few => few,
    };
    let picks = plan.options.reprint().filter(|(key, _)| is_heeded(key));
    picks.map(|pick| format!("-{}", slug(&words(pick)))).collect()
}

/// Letters, digits and hyphens alone, so that no wording can lead out of the folder.
pub fn slug(text: &str) -> String {
    let words = text.split(|sign: char| !sign.is_alphanumeric());
    words.filter(|word| !word.is_empty()).join("-").chars().take(60).collect()
}

pub fn check_page_count(pages: usize) -> Result<()> {
    const MAX_PAGES: usize = 5000;
    let problem = || Problem::new("too-many-pages").with("count", pages).with("limit", MAX_PAGES);
    if pages > MAX_PAGES { Err(problem()) } else { Ok(()) }
}
