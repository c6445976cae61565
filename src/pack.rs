//! Everything that one run makes: laid out first, and turned into files only when all of it fits.

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::files::choice::Choice;
use crate::files::problem::Result;
use crate::plan::Plan;
use crate::press::export;
use crate::printables::{self, Printout};

pub struct Pack {
    /// A folder's name: the lesson, the year, the language and a code of all the inputs.
    pub name: String,
    /// In printing order.
    pub printouts: Vec<Printout>,
}

impl Pack {
    pub fn lay_out(plan: &Plan) -> Result<Self> {
        let (guides, others): (Vec<_>, Vec<_>) =
            printables::wanted(plan)?.into_iter().partition(|printable| printable.is_guide());
        // Collected in order, so that the same mistake is always the one reported.
        let laid_out: Vec<_> =
            others.par_iter().map(|printable| printable.lay_out(plan, &[])).collect();
        let mut printouts = Vec::new();
        for some in laid_out {
            printouts.extend(some?);
        }
        for guide in guides {
            let guide = guide.lay_out(plan, &printouts)?;
            printouts.extend(guide);
        }
        printouts.sort_by(|first, second| first.file_name.cmp(&second.file_name));
        printables::check_page_count(
            printouts.iter().map(|printout| printout.document.pages.len()).sum(),
        )?;

        let (options, wording) = (&plan.options, plan.wording(plan.options.lang));
        let lesson = printables::slug(&wording.say(&format!("folder-{}", plan.lesson.name())));
        Ok(Self {
            name: format!("{lesson}-{}-{}-{}", options.year, options.lang.code(), plan.run_code()),
            printouts,
        })
    }

    /// Each file's path within the folder, and its bytes: the PDFs, then the plan that made them.
    pub fn files(&self, plan: &Plan) -> Vec<(String, Vec<u8>)> {
        let pdf =
            |printout: &Printout| (printout.file_name.clone(), export::pdf(&printout.document));
        let mut files: Vec<_> = self.printouts.par_iter().with_max_len(1).map(pdf).collect();
        files.extend(plan.saved_files());
        files
    }

    /// What `--json` prints, given the folder and the way to a file in it.
    pub fn report(&self, plan: &Plan, folder: &str, path_to: impl Fn(&str) -> String) -> Value {
        let document = |printout: &Printout| {
            json!({
                "kind": printout.kind,
                "path": path_to(&printout.file_name),
                "pages": printout.document.pages.len(),
                "paper": printout.paper_name(),
                "sides": printout.document.sides,
                "audience": printout.audience,
            })
        };
        let mut report = printables::facts(plan);
        report.extend([
            ("folder".to_owned(), folder.into()),
            ("code".to_owned(), plan.code.as_str().into()),
            ("fingerprint".to_owned(), plan.fingerprint.as_str().into()),
            ("plan".to_owned(), path_to(&plan.file_name()).into()),
            ("documents".to_owned(), self.printouts.iter().map(document).collect()),
        ]);
        report.into()
    }
}
