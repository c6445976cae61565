//! Everything that one run makes: laid out first, and turned into files only when all of it fits.

pub mod class_list;
mod composer;
mod curriculum;
mod draft;
pub mod exercises;
pub mod file_name;
mod form;
pub mod labelled;
pub mod labelled_json;
mod lesson;
mod memo;
mod notes;
mod plan;
mod printout;
mod recipients;
pub mod replay;
mod report;
pub mod saved;
mod searched;
mod sheet;
pub mod short_lesson;
pub mod slides;

use rayon::prelude::*;

use crate::class::shared::{LANG, YEAR};
pub use crate::figures::PUPILS_POINTS;
use crate::files::{Problem, Result};
use crate::press::export;
pub use composer::Composer;
pub use curriculum::aims;
pub use draft::Draft;
pub use form::Form;
pub use lesson::{Audience, Lesson, Make, Phase, Printable};
pub use plan::{Part, Plan};
pub use printout::{Printout, check_page_count};
pub use recipients::{Reader, Seat, for_groups, for_pupils, rules_cards};
pub use searched::Searched;
pub(crate) use searched::searched_printables;
pub use sheet::Sheet;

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
}
