//! Everything that one run makes: laid out first, and turned into files only when all of it fits.

pub mod class_list;
mod composer;
mod curriculum;
pub mod exercises;
mod form;
mod lesson;
mod plan;
mod printout;
mod recipients;
mod saved;
pub mod short_lesson;
pub mod slides;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::class::Setting;
use crate::class::shared::{BLANK_BACKS, LANG, YEAR};
pub use crate::figures::PUPILS_POINTS;
use crate::files::{Problem, Result, in_order};
use crate::press::export;
use crate::wording::{Wording, say};
pub use composer::Composer;
pub use curriculum::Aim;
pub use form::Form;
pub use lesson::{Audience, Lesson, Make, Printable, Step};
pub use plan::Plan;
pub use printout::{Printout, Sheet, check_page_count};
pub use recipients::{Reader, Seat, for_groups, for_pupils};
pub use saved::{NAMELESS_PLAN, SavedPlan};

pub struct Pack {
    /// A folder's name: the lesson, the year, the language and a code of all the inputs.
    pub name: String,
    /// In printing order.
    pub printouts: Vec<Printout>,
    /// The plan that a guide names, where that is not this run's.
    whole_plan: Option<(String, Vec<u8>)>,
}

impl Pack {
    pub fn lay_out(plan: &Plan) -> Result<Self> {
        let (mut printouts, mut whole_plan) = (sheets(plan)?, None);
        for (number, printable) in wanted(plan) {
            let Make::Guide(make) = printable.make else { continue };
            // A guide describes the whole pack, whatever else is made this time.
            let whole = plan.whole();
            let others = whole.as_ref().map(sheets).transpose()?;
            let guide =
                make(whole.as_ref().unwrap_or(plan), others.as_ref().unwrap_or(&printouts))?;
            printouts.extend(printout::collate(plan, printable, number, guide));
            whole_plan = whole.map(|whole| whole.saved_file());
        }
        if printouts.is_empty() {
            return Err(Problem::new("nothing-to-print"));
        }
        printouts.sort_by(|first, second| first.file_name.cmp(&second.file_name));
        check_page_count(printouts.iter().map(|printout| printout.document.pages.len()).sum())?;

        let (year, language) = (plan.get(&YEAR), plan.get(&LANG));
        let lesson =
            printout::slug(&plan.wording(language).say(&format!("folder-{}", plan.lesson.name)));
        Ok(Self {
            name: format!("{lesson}-{year}-{}-{}", language.code(), plan.run_code()),
            printouts,
            whole_plan,
        })
    }

    /// Each file's path within the folder, and its bytes: the PDFs, then the plan that made them.
    pub fn files(&self, plan: &Plan) -> Vec<(String, Vec<u8>)> {
        let pdf =
            |printout: &Printout| (printout.file_name.clone(), export::pdf(&printout.document));
        let mut files: Vec<_> = self.printouts.par_iter().with_max_len(1).map(pdf).collect();
        files.extend(plan.saved_files().into_iter().chain(self.whole_plan.clone()));
        files.extend(plan.nameless_file().filter(|_| !plan.options.is_reprint()));
        files
    }

    /// A line for each option that was given in vain.
    pub fn idle_options(&self, plan: &Plan, wording: &Wording) -> Vec<String> {
        let has_backs =
            self.whole_plan.is_some() || self.printouts.iter().any(|own| own.has_blank_backs);
        let backs = Some(&BLANK_BACKS.0).filter(|own| plan.options.is_option(own) && !has_backs);
        let kinds = Vec::from_iter(wanted(plan).map(|(_, printable)| printable.kind)).join(", ");
        let line =
            |idle: &Setting| say!(wording, "no-effect", option = idle.flag(), kinds = &kinds);
        plan.idle.iter().copied().chain(backs).map(line).collect()
    }

    /// What `--json` prints, given the folder and the way to a file in it.
    pub fn report(&self, plan: &Plan, folder: &str, path_to: impl Fn(&str) -> String) -> Value {
        let document = |printout: &Printout| {
            json!({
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

/// The printables of this run, each with its place in the lesson.
fn wanted(plan: &Plan) -> impl Iterator<Item = (usize, &'static Printable)> {
    (1..).zip(plan.lesson.printables).filter(|(_, printable)| printable.is_wanted(&plan.options))
}

/// All but the guide.
fn sheets(plan: &Plan) -> Result<Vec<Printout>> {
    let printouts = |(number, printable): (usize, &'static Printable)| match printable.make {
        Make::Sheets(make) => Ok(printout::collate(plan, printable, number, make(plan)?)),
        Make::Guide(_) => Ok(Vec::new()),
    };
    let made = in_order(Vec::from_iter(wanted(plan)).into_par_iter().map(printouts))?;
    Ok(made.into_iter().flatten().collect())
}
