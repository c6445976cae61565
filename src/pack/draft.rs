//! A pack that is laid out one printable at a time, so that a page can show the first at once.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::{Make, Plan, Printable, Printout, check_page_count, printout};
use crate::files::{Result, in_order};

pub struct Draft {
    pub plan: Plan,
    /// The lessons that it makes too.
    pub parts: Vec<Draft>,
    /// A part's number and folder.
    pub place: Option<(usize, String)>,
    /// By their places in the lesson, as the lesson's own guide sees them.
    made: Vec<OnceLock<Vec<Printout>>>,
    /// The whole pack that its guide describes, if this is only some of that.
    described: Option<Box<Draft>>,
}

impl Draft {
    pub fn new(plan: Plan) -> Self {
        let part = |part: &super::Part| Self {
            place: Some((part.number, part.folder.clone())),
            ..Self::new(part.plan.clone())
        };
        let made = plan.lesson.printables.iter().map(|_| OnceLock::new()).collect();
        let described = plan.described().map(|whole| Box::new(Self::new(whole)));
        Self { parts: plan.parts.iter().map(part).collect(), place: None, made, described, plan }
    }

    /// The files of the printable at this place in the lesson, from 1.
    pub fn printable(&self, number: usize) -> Result<Vec<Printout>> {
        (self.plan.lesson.check)(&self.plan)?;
        Ok(self.in_folder(self.lay_out(number)?))
    }

    /// In printing order: the lesson's own, and then its parts'.
    pub fn all(&self) -> Result<Vec<Printout>> {
        if let Some(whole) = &self.described {
            // All at once keeps every core busy.
            whole.sheets()?;
        }
        let mut printouts = self.sheets()?;
        for (number, _) in self.plan.wanted().filter(|(_, own)| own.is_guide()) {
            printouts.extend(self.lay_out(number)?);
        }
        printouts.sort_by_key(|printout| (printout.part, printout.file_name.clone()));
        let own = printouts.iter().filter(|printout| printout.part.is_none());
        check_page_count(own.map(|printout| printout.document.pages.len()).sum())?;
        Ok(self.in_folder(printouts))
    }

    /// All but the lesson's own guide.
    fn sheets(&self) -> Result<Vec<Printout>> {
        let checks = self.parts.par_iter().chain([self]);
        in_order(checks.map(|own| (own.plan.lesson.check)(&own.plan)))?;
        let own = Vec::from_iter(self.plan.wanted().filter(|(_, own)| !own.is_guide()));
        let own = own.into_par_iter().map(|(number, _)| self.lay_out(number));
        Ok(in_order(self.parts.par_iter().map(Self::all).chain(own))?.concat())
    }

    fn lay_out(&self, number: usize) -> Result<Vec<Printout>> {
        let (plan, made) = (&self.plan, &self.made[number - 1]);
        if let Some(printouts) = made.get() {
            return Ok(printouts.clone());
        }
        let printable: &'static Printable = &plan.lesson.printables[number - 1];
        let sheets = match (printable.make, &self.described) {
            // Picking kinds changes none of them, so the guide's own copy will do.
            (Make::Sheets(_), Some(whole)) if !plan.options.is_reprint() => {
                return whole.lay_out(number);
            }
            (Make::Sheets(make), _) => make(plan)?,
            (Make::Guide(make), None) => make(plan, &self.sheets()?)?,
            (Make::Guide(make), Some(whole)) => make(&whole.plan, &whole.sheets()?)?,
        };
        // Laid out outside the lock, since rayon's threads must not wait on one.
        let printouts = printout::collate(plan, printable, number, sheets);
        Ok(made.get_or_init(|| printouts).clone())
    }

    fn in_folder(&self, mut printouts: Vec<Printout>) -> Vec<Printout> {
        for (printout, (number, folder)) in printouts.iter_mut().zip(self.place.iter().cycle()) {
            printout.part = Some(*number);
            printout.file_name = format!("{folder}/{}", printout.file_name);
        }
        printouts
    }
}
