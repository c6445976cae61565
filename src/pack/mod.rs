//! Everything that one run makes: laid out first, and turned into files only when all of it fits.

pub mod class_list;
mod composer;
mod curriculum;
mod draft;
pub mod exercises;
mod form;
pub mod labelled;
pub mod labelled_json;
mod lesson;
mod memo;
mod plan;
mod printout;
mod recipients;
pub mod replay;
pub mod saved;
mod searched;
pub mod short_lesson;
pub mod slides;

use itertools::Itertools;
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::class::Setting;
use crate::class::shared::{BLANK_BACKS, LANG, YEAR};
pub use crate::figures::PUPILS_POINTS;
use crate::files::{Problem, Result};
use crate::press::export;
use crate::wording::{Wording, say};
pub use composer::Composer;
pub use curriculum::aims;
pub use draft::Draft;
pub use form::Form;
pub use lesson::{Audience, Lesson, Make, Phase, Printable};
pub use plan::{Part, Plan};
pub use printout::{Printout, Sheet, check_page_count, slug};
pub use recipients::{Reader, Seat, for_groups, for_pupils, rules_cards};
pub use searched::Searched;

pub struct Pack {
    /// A folder's name: the lesson, the year, the language and a code of all the inputs.
    pub name: String,
    /// In printing order.
    pub printouts: Vec<Printout>,
}

impl Pack {
    pub fn lay_out(plan: &Plan) -> Result<Self> {
        Self::of(&Draft::new(plan.clone()))
    }

    /// Lays out whatever the draft lacks.
    pub fn of(draft: &Draft) -> Result<Self> {
        let (plan, printouts) = (&draft.plan, draft.all()?);
        if printouts.is_empty() {
            return Err(Problem::new("nothing-to-print"));
        }
        let (year, language) = (plan.get(&YEAR), plan.get(&LANG).code());
        Ok(Self {
            name: format!("{}-{year}-{language}-{}", plan.slug(), plan.run_code()),
            printouts,
        })
    }

    /// Each file's path within the folder, and its bytes: the PDFs, then the plan that made them.
    pub fn files(&self, plan: &Plan) -> Vec<(String, Vec<u8>)> {
        let pdf =
            |printout: &Printout| (printout.file_name.clone(), export::pdf(&printout.document));
        let mut files: Vec<_> = self.printouts.par_iter().with_max_len(1).map(pdf).collect();
        for (folder, plan) in plan.and_parts() {
            let whole = plan.described().map(|whole| whole.saved_file());
            let nameless = plan.nameless_file().filter(|_| !plan.options.is_reprint());
            let saved = plan.saved_files().into_iter().chain(whole).chain(nameless);
            files.extend(saved.map(|(name, bytes)| (format!("{folder}{name}"), bytes)));
        }
        files
    }

    /// A line for each option that was given in vain.
    pub fn idle_options(&self, plan: &Plan, wording: &Wording) -> Vec<String> {
        let has_backs =
            plan.described().is_some() || self.printouts.iter().any(|own| own.has_blank_backs);
        let backs = Some(&BLANK_BACKS.0).filter(|own| plan.options.is_option(own) && !has_backs);
        let wanted = plan.and_parts().flat_map(|(_, own)| own.wanted());
        let kinds = wanted.map(|(_, printable)| printable.kind).unique().join(", ");
        let line =
            |idle: &Setting| say!(wording, "no-effect", option = idle.flag(), kinds = &kinds);
        plan.idle.iter().copied().chain(backs).map(line).collect()
    }

    /// What `--json` prints, given the folder and the way to a file in it.
    pub fn report(&self, plan: &Plan, folder: &str, path_to: impl Fn(&str) -> String) -> Value {
        let document = |printout: &Printout| {
            let part = plan.parts.iter().find(|part| Some(part.number) == printout.part);
            json!({
                "lesson": part.map_or(plan.lesson, |part| part.plan.lesson).name,
                "kind": printout.printable.kind,
                "path": path_to(&printout.file_name),
                "pages": printout.document.pages.len(),
                "paper": printout.paper_name(),
                "sides": printout.document.sides,
                "audience": printout.printable.audience,
            })
        };
        let mut report = (plan.lesson.facts)(plan);
        if plan.lesson.is_for_class && report.get("groups").is_none() {
            report["groups"] = plan.groups.iter().map(class_list::facts).collect();
        }
        for Part { folder, plan: own, .. } in &plan.parts {
            let mut facts = (own.lesson.facts)(own);
            facts["folder"] = path_to(folder).into();
            report["lessons"][own.lesson.name] = facts;
        }
        let nameless = plan.nameless_file().map_or_else(|| plan.file_name(), |(name, _)| name);
        report["plan_without_names"] =
            (!plan.options.is_reprint()).then(|| path_to(&nameless)).into();
        report["folder"] = folder.into();
        report["code"] = plan.code.as_str().into();
        report["fingerprint"] = plan.fingerprint.as_str().into();
        report["plan"] = path_to(&plan.file_name()).into();
        report["documents"] = self.printouts.iter().map(document).collect();
        report
    }
}
