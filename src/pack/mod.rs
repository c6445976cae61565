//! Everything that one run makes: laid out first, and turned into files only when all of it fits.

mod composer;
pub mod exercises;
mod form;
mod lesson;
mod plan;
mod printout;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::class::shared::{LANG, YEAR};
use crate::files::problem::{Result, in_order};
use crate::press::export;
pub use composer::{Composer, for_groups};
pub use form::{Form, PUPILS_POINTS};
pub use lesson::{Audience, Lesson, Make, Printable, Step};
pub use plan::Plan;
pub use printout::{Printout, Sheet, check_page_count};

pub struct Pack {
    /// A folder's name: the lesson, the year, the language and a code of all the inputs.
    pub name: String,
    /// In printing order.
    pub printouts: Vec<Printout>,
}

impl Pack {
    pub fn lay_out(plan: &Plan) -> Result<Self> {
        plan.lesson.check_kinds(&plan.options)?;
        let wanted: Vec<_> =
            (1..).zip(plan.lesson.printables).filter(|(_, kind)| kind.is_wanted(plan)).collect();
        let sheets = wanted.par_iter().map(|&(number, printable)| match printable.make {
            Make::Sheets(make) => Ok(printout::collate(plan, printable, number, make(plan)?)),
            Make::Guide(_) => Ok(Vec::new()),
        });
        let mut printouts: Vec<Printout> = in_order(sheets)?.into_iter().flatten().collect();
        for (number, printable) in wanted {
            if let Make::Guide(make) = printable.make {
                printouts.extend(printout::collate(
                    plan,
                    printable,
                    number,
                    make(plan, &printouts)?,
                ));
            }
        }
        printouts.sort_by(|first, second| first.file_name.cmp(&second.file_name));
        check_page_count(printouts.iter().map(|printout| printout.document.pages.len()).sum())?;

        let (year, language) = (plan.get(&YEAR), plan.get(&LANG));
        let lesson =
            printout::slug(&plan.wording(language).say(&format!("folder-{}", plan.lesson.name)));
        Ok(Self {
            name: format!("{lesson}-{year}-{}-{}", language.code(), plan.run_code()),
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
                "kind": printout.printable.kind,
                "path": path_to(&printout.file_name),
                "pages": printout.document.pages.len(),
                "paper": printout.paper_name(),
                "sides": printout.document.sides,
                "audience": printout.printable.audience,
            })
        };
        let mut report = (plan.lesson.facts)(plan);
        report["folder"] = folder.into();
        report["code"] = plan.code.as_str().into();
        report["fingerprint"] = plan.fingerprint.as_str().into();
        report["plan"] = path_to(&plan.file_name()).into();
        report["documents"] = self.printouts.iter().map(document).collect();
        report
    }
}
