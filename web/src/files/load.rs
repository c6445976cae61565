//! Tells from a heap of files whether the teacher brought a plan, a class or cards.

use itertools::Itertools;
use monsterkartet::bank::Bank;
use monsterkartet::class::starter;
use monsterkartet::files::{Problem, Result, extension, sheet};
use monsterkartet::pack::saved::NAMELESS_PLAN;
use monsterkartet::wording::{Language, Wording, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::folder::base_name;
use super::{Folder, Stored, class_list, open_plan, own_cards};
use crate::desk::Outcome;
use crate::studio::Studio;

/// What she asked for, by the button or the screen that she used.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    Anything,
    Plan,
    Class,
    Cards,
}

#[derive(Serialize, Deserialize, TS)]
pub struct Load {
    files: Vec<Stored>,
    wanted: Wanted,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Loaded {
    Done(Box<Outcome>),
    /// Only she can tell. Each choice has its label, and what to load then.
    Doubt {
        question: String,
        choices: Vec<(String, Load)>,
    },
}

/// The files by what they hold.
#[derive(Default)]
pub struct Heap {
    pub plans: Vec<Stored>,
    pub banks: Vec<Stored>,
    pub tables: Vec<Stored>,
    pub wordings: Vec<Stored>,
    pub pictures: Vec<Stored>,
}

impl Heap {
    fn of(folder: Folder) -> Result<Self> {
        let mut heap = Self::default();
        for stored in folder.files {
            let kind = match extension(&stored.name).as_str() {
                "toml" if Bank::is_in(&folder.open(stored)?)? => &mut heap.banks,
                "toml" => &mut heap.plans,
                "ftl" => &mut heap.wordings,
                table if sheet::EXTENSIONS.contains(&table) => &mut heap.tables,
                _ => &mut heap.pictures,
            };
            kind.push(stored.clone());
        }
        // A pack holds its plan twice, with and without the names.
        heap.plans = heap
            .plans
            .into_iter()
            .min_set_by_key(|own| base_name(&own.name).starts_with(NAMELESS_PLAN));
        Ok(heap)
    }

    /// The starter's files that she has not touched say nothing of what she wants.
    fn without_starters(mut self, folder: Folder) -> Self {
        let starters =
            Language::all().flat_map(starter::files).map(|(_, bytes)| bytes).collect_vec();
        let is_own = |stored: &Stored| !starters.contains(&folder.shelf[&stored.code]);
        if folder.files.iter().any(is_own) {
            for kind in [&mut self.plans, &mut self.banks, &mut self.tables, &mut self.wordings] {
                kind.retain(is_own);
            }
        }
        self
    }

    fn has_cards(&self) -> bool {
        !self.banks.is_empty() || !self.tables.is_empty()
    }
}

pub fn load(studio: &mut Studio, Load { files, wanted }: Load) -> Result<Loaded> {
    let (words, files) = (studio.desk.words(), without_parts(files));
    if files.is_empty() {
        return Err(Problem::new(if wanted == Wanted::Plan {
            "web-not-a-plan"
        } else {
            "web-no-bank"
        }));
    }
    let mut heap = Heap::of(studio.folder(&files))?;
    if wanted != Wanted::Plan
        && files.len() > 1
        && !(heap.plans.is_empty() && heap.banks.is_empty())
    {
        heap = heap.without_starters(studio.folder(&files));
    }
    let mut notes = Vec::new();
    if wanted == Wanted::Cards && heap.has_cards() {
        notes.extend(
            heap.plans
                .drain(..)
                .map(|plan| say!(words, "web-plan-unopened", file = base_name(&plan.name))),
        );
    }
    let one_of = |rivals: &[Stored]| doubt(&words, &files, rivals, wanted);
    let mut outcome =
        match (&heap.plans[..], studio.desk.waiting.take_if(|_| wanted != Wanted::Class)) {
            ([plan], _) => open_plan::open(studio, plan, &files, None)?,
            ([_, _, ..], _) => return Ok(one_of(&heap.plans)),
            ([], Some(waiting)) => {
                let bank = heap.banks.iter().chain(&heap.tables).exactly_one().ok();
                open_plan::open(
                    studio,
                    &waiting.files[0],
                    &[&files[..], &waiting.files].concat(),
                    bank,
                )?
            }
            ([], None) if wanted == Wanted::Plan => return Err(Problem::new("web-not-a-plan")),
            ([], None) if wanted == Wanted::Class && heap.banks.is_empty() && heap.has_cards() => {
                match &heap.tables[..] {
                    [list] if heap.pictures.is_empty() => {
                        class_list::load(studio, list, &heap.wordings)?
                    }
                    [table] => return Ok(which_use(&words, &files, table)),
                    lists => return Ok(one_of(lists)),
                }
            }
            ([], None) if heap.tables.len() == files.len() && wanted != Wanted::Cards => {
                return Ok(match &files[..] {
                    [table] => which_use(&words, &files, table),
                    tables => one_of(tables),
                });
            }
            ([], None) => match own_cards::rivals(studio, &heap) {
                rivals if rivals.len() > 1 => return Ok(one_of(&rivals)),
                bank => own_cards::load(studio, &heap, bank.first())?,
            },
        };
    outcome.notes.append(&mut notes);
    Ok(Loaded::Done(Box::new(outcome)))
}

/// Asks whether the `table` is her class or her cards. A class has no use for pictures.
fn which_use(words: &Wording, files: &[Stored], table: &Stored) -> Loaded {
    let choice = |(key, wanted)| {
        let kept = files.iter().filter(|own| wanted == Wanted::Cards || !own.is_picture());
        (words.say(key), Load { files: kept.cloned().collect(), wanted })
    };
    Loaded::Doubt {
        question: say!(words, "web-which-use", file = base_name(&table.name)),
        choices: [("web-as-class-list", Wanted::Class), ("web-as-cards", Wanted::Cards)]
            .map(choice)
            .into(),
    }
}

/// Asks which of the `rivals` to use, along with the rest of the files.
fn doubt(words: &Wording, files: &[Stored], rivals: &[Stored], wanted: Wanted) -> Loaded {
    let choice = |chosen: &Stored| {
        let kept = files.iter().filter(|own| *own == chosen || !rivals.contains(own));
        (chosen.name.clone(), Load { files: kept.cloned().collect(), wanted })
    };
    Loaded::Doubt {
        question: words.say("web-which-file"),
        choices: rivals.iter().map(choice).collect(),
    }
}

/// A unit has its plan, and its copies of her files, once more in each lesson's folder.
fn without_parts(mut files: Vec<Stored>) -> Vec<Stored> {
    let folder = |stored: &Stored| {
        let name = base_name(&stored.name);
        name.starts_with("plan-").then(|| stored.name[..stored.name.len() - name.len()].to_owned())
    };
    let folders = files.iter().filter_map(folder).collect_vec();
    let is_part =
        |own: &&String| folders.iter().any(|outer| outer != *own && own.starts_with(outer));
    let parts = folders.iter().filter(is_part).collect_vec();
    files.retain(|stored| !parts.iter().any(|part| stored.name.starts_with(*part)));
    files
}
