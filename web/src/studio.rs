//! The page's requests, and the state that lasts between them.

use crate::uploads::{Heap, Own, Upload};
use monsterkartet::bank::{Bank, Check, Why};
use monsterkartet::class::shared::{INK, ONLY, VARIANTS};
use monsterkartet::class::{Given, Sharing, starter};
use monsterkartet::files::{File, Place, Problem, Result};
use monsterkartet::lessons;
use monsterkartet::pack::{Lesson, Pack, Plan, Printout};
use monsterkartet::press::{Face, export};
use monsterkartet::wording::{Language, Overrides, Wording, say};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{archive, form};

/// Every request carries the form as it stands, so an answer never depends on an older one.
#[derive(Deserialize)]
struct Request {
    lesson: String,
    options: Value,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
enum Action {
    Start,
    Font { bold: bool },
    Describe,
    Preview { document: usize, page: usize },
    Pdf { document: usize },
    Zip,
    SavePlan,
    Starter,
    Link,
    Load { files: Vec<Upload> },
    UseBuiltIn,
    Check,
    Replay { step: usize },
}

#[derive(Default)]
pub struct Studio {
    own: Own,
    /// The files of a load that lacked some, kept until the rest arrive.
    waiting: Vec<Upload>,
    /// The last pack, and the form that it was made from.
    made: Option<((&'static str, Value), Plan, Pack)>,
    pub attachment: Option<Vec<u8>>,
}

impl Studio {
    pub fn answer(&mut self, request: &str) -> Value {
        let request: Request = match serde_json::from_str(request) {
            Ok(request) => request,
            Err(error) => return json!({ "error": error.to_string() }),
        };
        let language = request.options["lang"].as_str().and_then(Language::named);
        let language = language.unwrap_or(Language::BOKMAL);
        let wording = Wording::of(language);
        match self.act(request, language, &wording) {
            Ok(result) => json!({ "result": result }),
            Err(problem) => json!({ "error": wording.explain(&labelled(problem, &wording)) }),
        }
    }

    fn act(&mut self, request: Request, language: Language, wording: &Wording) -> Result<Value> {
        let Request { lesson, options, action } = request;
        let lesson = lessons::named(&lesson).unwrap_or(lessons::first());
        Ok(match action {
            Action::Start => {
                json!({ "lesson": lesson.name, "options": form::first_options(), "banner": form::banner(wording) })
            }
            Action::Font { bold } => {
                self.attach("font", Face::ALL[usize::from(bold)].bytes().to_vec(), wording)
            }
            Action::Describe => self.describe(wording),
            Action::Preview { document, page } => {
                let (plan, pack) = self.pack(lesson, options)?;
                preview(plan, pack, document, page, wording)
            }
            Action::Pdf { document } => {
                let printout = clamped(&self.pack(lesson, options)?.1.printouts, document).1;
                let (name, bytes) = (printout.file_name.clone(), export::pdf(&printout.document));
                self.attach(&name, bytes, wording)
            }
            Action::Zip => {
                let (plan, pack) = self.pack(lesson, options)?;
                let (name, files) = (pack.name.clone(), pack.files(plan));
                self.attach_zip(&name, &files, wording)
            }
            Action::SavePlan => {
                let mut files = plan(lessons::first(), &options, &self.own)?.saved_files();
                if files.len() > 1 {
                    return Ok(self.attach_zip(&files[0].0.replace(".toml", ""), &files, wording));
                }
                let (name, bytes) = files.remove(0);
                self.attach(&name, bytes, wording)
            }
            Action::Starter => {
                self.attach_zip("monsterkartet-start", &starter::files(language), wording)
            }
            Action::Link => form::keeping(&options, &|sharing| match sharing {
                Sharing::BankBound => self.own.bank.is_none(),
                other => other == Sharing::Shareable,
            }),
            Action::Load { files } => self.load(files, &options)?,
            Action::UseBuiltIn => {
                let had_bank = self.own.bank.take().is_some();
                self.own.wording = None;
                self.made = None;
                if had_bank { for_another_bank(&options) } else { options }
            }
            Action::Check => {
                self.own.bank.as_ref().map(|(_, bank)| Check::of(bank).to_json(wording)).into()
            }
            Action::Replay { step } => {
                let Some(replay) = lesson.replay else { return Ok(Value::Null) };
                let plan = plan(lesson, &options, &self.own)?;
                let step = replay(&plan, step)?;
                json!({ "svg": export::svg(&step.picture, plan.get(&INK)), "step": step })
            }
        })
    }

    fn attach(&mut self, name: &str, bytes: Vec<u8>, wording: &Wording) -> Value {
        self.attachment = Some(bytes);
        json!({ "name": name, "message": say!(wording, "web-saved", file = name) })
    }

    fn attach_zip(&mut self, name: &str, files: &[(String, Vec<u8>)], wording: &Wording) -> Value {
        self.attach(&format!("{name}.zip"), archive::zip(name, files), wording)
    }

    fn describe(&self, wording: &Wording) -> Value {
        let Own { bank, wording: own, .. } = &self.own;
        let names = bank.iter().map(|own| &own.0).chain(own.iter().map(|own| &own.0));
        let mut description = match &self.own.bank {
            Some((_, bank)) => form::describe(wording, bank),
            None => form::describe(wording, &Bank::built_in()),
        };
        description["in_use"] = names.map(|name| say!(wording, "web-using", file = name)).collect();
        description["has_bank"] = self.own.bank.is_some().into();
        description
    }

    fn pack(&mut self, lesson: &'static Lesson, options: Value) -> Result<(&Plan, &Pack)> {
        let form = (lesson.name, options);
        let made = match self.made.take().filter(|(known, ..)| *known == form) {
            Some(made) => made,
            None => {
                let plan = plan(lesson, &form.1, &self.own)?;
                let pack = Pack::lay_out(&plan)?;
                (form, plan, pack)
            }
        };
        let (_, plan, pack) = self.made.insert(made);
        Ok((plan, pack))
    }

    /// Returns the form's new options. Nothing changes unless a whole pack can be made with them.
    fn load(&mut self, files: Vec<Upload>, options: &Value) -> Result<Value> {
        let heap = Heap::new(files)?.with_earlier(std::mem::take(&mut self.waiting));
        let (planned, mut own) = heap.sort(&self.own).inspect_err(|problem| {
            if matches!(problem.key(), "file-not-found" | "web-no-bank") {
                self.waiting = heap.0.clone();
            }
        })?;
        let features =
            |own: &Own| own.bank.as_ref().map(|(_, bank): &(String, Bank)| bank.features.clone());
        let options = if features(&own) == features(&self.own) {
            options.clone()
        } else {
            for_another_bank(options)
        };
        // The first lesson uses every file; only a follow-up lesson's saved plan is not for it.
        let has_plan = planned.is_some();
        let plan = match planned {
            Some(given) => plan_from(lessons::first(), given, &own)?,
            None => plan(lessons::first(), &options, &own)?,
        };
        let copy = |own: &Overrides| File::new(own.copy_name(), own.text());
        own.pupils_wordings = plan.options.roster.wordings().map(copy).collect();
        if !plan.options.has(&VARIANTS) {
            Pack::lay_out(&plan)?;
        }
        // Its pictures may come in a second drop.
        let columns = own.bank.iter().flat_map(|(_, bank)| &bank.account.columns);
        if columns.into_iter().any(|column| column.why == Why::NoPictures) {
            self.waiting = heap.0;
        }
        (self.own, self.made) = (own, None);
        Ok(if has_plan { form::from_plan(&plan) } else { options })
    }
}

fn for_another_bank(options: &Value) -> Value {
    form::keeping(options, &|sharing| sharing != Sharing::BankBound)
}

fn plan(lesson: &'static Lesson, options: &Value, own: &Own) -> Result<Plan> {
    let mut given = lessons::given(None, options)?;
    given.read_class(&|entry, _| own.pupils_wording(&entry.shown()))?;
    plan_from(lesson, given, own)
}

fn plan_from(lesson: &'static Lesson, given: Given, own: &Own) -> Result<Plan> {
    let (bank, wording) = (own.bank.clone().map(|own| own.1), own.wording.clone().map(|own| own.1));
    Plan::new(lesson, given, bank, wording)
}

/// A message about a field calls it by its label.
fn labelled(problem: Problem, wording: &Wording) -> Problem {
    let label = match &problem.details().place {
        Some(Place::Option(key)) => lessons::setting(key).and_then(|setting| setting.field),
        _ => None,
    };
    label.into_iter().fold(problem, |problem, (_, label)| problem.with("key", wording.say(label)))
}

/// The item at `index`, or the last one.
fn clamped<T>(items: &[T], index: usize) -> (usize, &T) {
    let index = index.min(items.len() - 1);
    (index, &items[index])
}

fn preview(plan: &Plan, pack: &Pack, document: usize, page: usize, wording: &Wording) -> Value {
    let (document, printout) = clamped(&pack.printouts, document);
    let (count, (page, shown)) =
        (printout.document.pages.len(), clamped(&printout.document.pages, page));
    let listed = |printout: &Printout| {
        let listing = printout.listing(wording);
        let pages = say!(wording, "web-pages", count = listing.pages);
        json!({ "title": listing.title, "file": listing.file, "facts": format!("{pages} · {}", listing.paper), "how": listing.how })
    };
    json!({
        "documents": Value::from_iter(pack.printouts.iter().map(listed)),
        "document": document,
        "page": page,
        "pages": count,
        "label": say!(wording, "web-page-of", page = page + 1, count = count),
        "svg": export::svg(shown, printout.document.ink),
        "notes": plan.class_notes(wording),
    "groups": plan.options.group_count().unwrap_or(0),
        "only": plan.get(&ONLY).map(|only| say!(wording, "web-only", kinds = only.join(", "))),
    })
}
