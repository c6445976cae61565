//! A pack for programs to read.

use serde_json::{Value, json};

use super::{Pack, Part, Plan, Printout, class_list};

impl Pack {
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
