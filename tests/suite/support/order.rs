//! Ways to make a pack, and to read it back.

use monsterkartet::bank::Bank;
use monsterkartet::class::shared::LANG;
use monsterkartet::files::{File, Problem, Result};
use monsterkartet::lessons;
use monsterkartet::pack::{Pack, Plan, Printout};
use monsterkartet::press::export;
use monsterkartet::wording::Overrides;
use serde_json::Value;

use super::solver::list;
use super::{Pdf, english, layout};

/// What goes into a run.
#[derive(Default)]
pub struct Order<'a> {
    pub lesson: Option<&'a str>,
    pub options: Value,
    pub plan: Option<&'a str>,
    pub bank: Option<Bank>,
    pub wording: Option<&'a str>,
    /// The class list and the pupils' wording files, by name.
    pub files: &'a [(&'a str, &'a [u8])],
}

pub struct Made {
    pub plan: Plan,
    pub pack: Pack,
}

impl Order<'_> {
    pub fn attempt(self) -> Result<Made> {
        let file = self.plan.map(|text| File::new("plan.toml", text));
        let wording =
            self.wording.map(|text| Overrides::read(&File::new("own.ftl", text))).transpose()?;
        let mut settings = lessons::given(file.as_ref(), &self.options)?;
        settings.read_class(&|entry, beside| {
            let path = beside.map_or(entry.shown(), str::to_owned);
            let found = self.files.iter().find(|(name, _)| *name == path);
            found
                .map(|(name, bytes)| File::new(name, *bytes))
                .ok_or(Problem::new("file-not-found").with("path", path))
        })?;
        let plan = Plan::new(
            lessons::named(self.lesson.unwrap_or("pack")).unwrap(),
            settings,
            self.bank,
            wording,
        )?;
        Ok(Made { pack: Pack::lay_out(&plan)?, plan })
    }

    #[track_caller]
    pub fn make(self) -> Made {
        let options = self.options.to_string();
        self.attempt().unwrap_or_else(|problem| panic!("{options}: {}", english(&problem)))
    }

    #[track_caller]
    pub fn refusal(self) -> String {
        english(&self.attempt().err().expect("the order is refused"))
    }
}

#[track_caller]
pub fn pack(options: Value) -> Made {
    Order { options, ..Order::default() }.make()
}

#[track_caller]
pub fn lesson(lesson: &str, options: Value) -> Made {
    Order { lesson: Some(lesson), options, ..Order::default() }.make()
}

impl Made {
    #[track_caller]
    pub fn printout(&self, kind: &str) -> &Printout {
        self.pack.printouts.iter().find(|printout| printout.printable.kind == kind).expect(kind)
    }

    pub fn bytes(&self, kind: &str) -> Vec<u8> {
        export::pdf(&self.printout(kind).document)
    }

    pub fn pdf(&self, kind: &str) -> Pdf {
        Pdf::read(&self.bytes(kind))
    }

    /// A string of the pack's own language.
    pub fn say(&self, key: &str) -> String {
        self.plan.wording(self.plan.get(&LANG)).say(key)
    }

    /// Holds that a printout has each of the `parts`, however its lines break.
    #[track_caller]
    pub fn assert_prints(&self, kind: &str, parts: &[String]) {
        let bare = |text: &str| text.replace(char::is_whitespace, "");
        let runs = self.printout(kind).document.pages.iter().flat_map(layout::runs);
        let text = bare(&String::from_iter(runs.map(|(words, _)| words)));
        for part in parts {
            assert!(text.contains(&bare(part)), "{part:?} is not in {kind}: {text}");
        }
    }

    pub fn of_groups(&self, key: &str) -> Vec<Value> {
        Vec::from_iter(list(&self.report()["groups"]).iter().map(|group| group[key].clone()))
    }

    pub fn report(&self) -> Value {
        self.pack.report(&self.plan, "", str::to_owned)
    }
}

/// A lesson's key for each seed, with the years and the languages taking turns.
pub fn keys_by_seed(name: &str, seeds: u64, bank: Option<Bank>) -> impl Iterator<Item = Made> {
    (0..seeds).map(move |seed| {
        let (lang, year) = (["nb", "nn", "en", "pl"][seed as usize / 2 % 4], [6, 9][seed as usize % 2]);
        let options = serde_json::json!({ "seed": seed * 7919, "lang": lang, "year": year, "groups": 5, "only": "answers" });
        Order { lesson: Some(name), options, bank: bank.clone(), ..Order::default() }.make()
    })
}
