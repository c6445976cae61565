//! Gathers sheets into files that each go through the copier in one run.

use itertools::Itertools;
use serde::Serialize;

use super::file_name::{picked, slug};
use super::{Plan, Printable, Sheet};
use crate::class::shared::{BLANK_BACKS, INK};
use crate::files::{Choice, Problem, Result};
use crate::press::{Document, Ink, Paper, Sides};
use crate::wording::{Wording, capitalised, say};

/// Sheets that go through the copier in one run.
struct Pile {
    sheet: Sheet,
    groups: Vec<usize>,
    /// Whether it is two-sided only because blank backs were asked for.
    has_blank_backs: bool,
}

impl Pile {
    fn new(sheets: Vec<Sheet>, wants_backs: bool) -> Self {
        let flips = sheets.iter().map(|sheet| sheet.sides).filter(|sides| *sides != Sides::One);
        let flip = flips.unique().at_most_one().unwrap_or(Some(Sides::LongEdge));
        let has_blank_backs = flip.is_none() && wants_backs && sheets[0].paper.is_some();
        let sides = flip.unwrap_or(if has_blank_backs { Sides::LongEdge } else { Sides::One });
        let is_padded = has_blank_backs || flip.is_some() && sheets.len() > 1;
        let first = Sheet { sides, pages: Vec::new(), ..sheets[0] };
        let pages = |sheet: Sheet| if is_padded { sheet.with_blank_backs() } else { sheet.pages };
        Self {
            groups: sheets.iter().filter_map(|sheet| sheet.group).dedup().collect(),
            sheet: Sheet { pages: sheets.into_iter().flat_map(pages).collect(), ..first },
            has_blank_backs,
        }
    }
}

#[derive(Clone)]
pub struct Printout {
    pub printable: &'static Printable,
    /// The number of the part that it belongs to, in a pack of several lessons.
    pub part: Option<usize>,
    /// With the part's folder.
    pub file_name: String,
    pub paper: Option<Paper>,
    pub document: Document,
    /// The numbers of the groups whose sheets it holds.
    pub groups: Vec<usize>,
    pub has_blank_backs: bool,
    copies: Option<&'static str>,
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

    /// How much paper it takes.
    pub fn sheet_count(&self) -> usize {
        let per_sheet = if self.document.sides == Sides::One { 1 } else { 2 };
        self.paper.map_or(0, |_| self.document.pages.len().div_ceil(per_sheet))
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
        let how = [how].into_iter().chain(self.copies.map(|key| wording.say(key))).join("; ");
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
    mut sheets: Vec<Sheet>,
) -> Vec<Printout> {
    sheets.sort_by_key(|sheet| sheet.group.unwrap_or(usize::MAX));
    let kind = |sheet: &Sheet| (sheet.apart, sheet.paper);
    let kinds = sheets.iter().map(kind).unique().sorted_by_key(|(apart, _)| *apart).collect_vec();
    let mut alike = sheets.into_iter().into_group_map_by(kind);
    let pile = |kind| Some(Pile::new(alike.remove(kind)?, plan.get(&BLANK_BACKS)));
    let piles = kinds.iter().filter_map(pile).collect_vec();
    let wording = plan.own_wording();
    let name = printable.name_in(plan);
    let papers_differ = !piles.iter().map(|pile| pile.sheet.paper).all_equal();
    let picked = picked(plan, printable, &wording);
    // A reprint stands before the pack's own files, and can take the name of none.
    let number = if picked.is_empty() { number } else { 0 };
    let is_split = piles.len() > 1;
    let printout = |(letter, Pile { sheet, groups, has_blank_backs })| {
        let Sheet { paper, sides, pages, apart, copies, .. } = sheet;
        let place = if is_split { format!("{number}{letter}") } else { number.to_string() };
        let mut words = vec![place, wording.say(&format!("file-{name}"))];
        words.extend(paper.filter(|_| papers_differ).map(|paper| paper.name().to_owned()));
        words.extend(apart.filter(|_| is_split).map(|key| wording.say(key)));
        let document = Document {
            title: printable.title(plan),
            language: wording.language_tag(),
            ink: if paper.is_some() { plan.get(&INK) } else { Ink::Colour },
            sides,
            bookmarks: printable.has_bookmarks,
            pages,
        };
        let file_name = format!("{}{picked}.pdf", slug(&words.join(" "))).to_lowercase();
        Printout {
            printable,
            part: None,
            file_name,
            paper,
            document,
            groups,
            has_blank_backs,
            copies,
        }
    };
    ('a'..).zip(piles).map(printout).collect()
}

pub fn check_page_count(pages: usize) -> Result<()> {
    const MAX_PAGES: usize = 5000;
    let problem = || Problem::new("too-many-pages").with("count", pages).with("limit", MAX_PAGES);
    if pages > MAX_PAGES { Err(problem()) } else { Ok(()) }
}
