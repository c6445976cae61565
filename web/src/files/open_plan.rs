//! A class plan, from its file to the desk.

use std::cell::RefCell;

use monsterkartet::bank::{Bank, Format};
use monsterkartet::class::shared::{BANK, WORDING, YEAR};
use monsterkartet::class::{self, Given, Setting, Values};
use monsterkartet::files::{Entry, Problem, Result, key_form};
use monsterkartet::lessons;
use monsterkartet::pack::{Plan, saved};
use monsterkartet::wording::say;
use serde_json::{Value, json};

use super::{Stored, base_name};
use crate::desk::{Cards, Desk, Options, Outcome, Pupil, Waiting};
use crate::onto_desk::{is_on_desk, take_keys, take_options};
use crate::studio::Studio;

const SEAL: &str = "code";

/// `bank` came after the plan, and stands for the one that it names, whatever it is called.
pub fn open(
    studio: &mut Studio,
    plan: &Stored,
    files: &[Stored],
    bank: Option<&Stored>,
) -> Result<Outcome> {
    let before = studio.desk.clone();
    match read(studio, plan, files, bank) {
        Ok(desk) => {
            let note = say!(desk.words(), "web-plan-opened", file = base_name(&plan.name));
            Ok(Outcome { desk, notes: vec![note], screen: None })
        }
        Err(problem) if problem.key() == "file-not-found" => {
            let path = problem.text_arg("path").unwrap_or_default();
            let message = say!(before.words(), "web-needs-file", path = path);
            let files = [plan]
                .into_iter()
                .chain(files.iter().filter(|own| *own != plan))
                .cloned()
                .collect();
            Ok(Desk { waiting: Some(Waiting { files, message }), ..before }.into())
        }
        Err(problem) => Err(problem),
    }
}

fn read(
    studio: &mut Studio,
    plan: &Stored,
    files: &[Stored],
    bank: Option<&Stored>,
) -> Result<Desk> {
    let file = studio.folder(files).open(plan)?;
    let (text, mut given) = (file.text()?, lessons::given(Some(&file), &Value::Null)?);
    let lesson = saved::planned_command(&text).unwrap_or(&studio.desk.lesson).to_owned();
    let lists = RefCell::new(vec![plan.name.clone()]);
    given.read_class(&|entry, beside| {
        let file = studio.folder(files).read(&beside.map_or(entry.shown(), str::to_owned))?;
        lists.borrow_mut().extend((file.extension() != "ftl").then(|| file.name.to_string()));
        Ok(file)
    })?;
    let kept = files.iter().filter(|own| !lists.borrow().contains(&own.name));
    let mut desk = Desk { lesson, files: kept.cloned().collect(), ..Desk::default() };
    desk.lesson = desk.lesson().name.to_owned();
    let named =
        |entry: &Entry| studio.folder(files).find(&entry.shown()).map(|own| own.name.clone());
    desk.wording = given.wording.as_ref().map(named).transpose()?;
    let bank = bank.filter(|own| !lists.borrow().contains(&own.name));
    if let Some(entry) = &given.bank {
        match named(entry).or_else(|problem| bank.map(|own| own.name.clone()).ok_or(problem)) {
            Ok(file) => desk.cards = Some(cards(file, &given)),
            // A saved plan's path is a code of the content, so these are the very cards.
            Err(_) if studio.bank().is_ok_and(|own| saved::bank_path(&own) == entry.shown()) => {
                desk.cards = studio.desk.cards.clone();
                desk.files.extend(studio.desk.files.clone());
            }
            Err(problem) => return Err(problem),
        }
    }
    studio.desk = desk.clone();
    let (bank, overrides) = (studio.own_bank()?, studio.overrides()?);
    let (lesson, mut seal) = (desk.lesson(), given.seal.clone());
    let options = match given.format {
        // Format 1 dealt the axes otherwise, so what it gave is written out.
        1 => Plan::new(lesson, given, bank, overrides).map(|plan| {
            seal = Some(plan.seal());
            plan.options
        }),
        _ => class::Options::read(given, bank.as_ref().unwrap_or(Bank::shipped())),
    };
    match options {
        Ok(options) => take_options(studio, &mut desk, lesson, options),
        Err(problem) => take_as_typed(&mut desk, &text, &problem).ok_or(problem)?,
    }
    desk.options.extend(seal.map(|seal| (SEAL.to_owned(), json!(seal))));
    Ok(desk)
}

fn cards(file: String, Given { reading, .. }: &Given) -> Cards {
    let mut changes = Options::from_iter(
        [("sheet", &reading.sheet), ("take", &reading.take)]
            .into_iter()
            .filter_map(|(key, entry)| Some((key.to_owned(), json!(entry.as_ref()?.shown())))),
    );
    changes.extend(reading.take.as_ref().map(|_| ("rows".to_owned(), Value::Null)));
    Cards { file, changes, is_format_1: reading.format == Format::One }
}

/// A plan with a mistake opens if she can mend that on the page, and nothing else in it is lost.
fn take_as_typed(desk: &mut Desk, text: &str, problem: &Problem) -> Option<()> {
    let key = key_form(problem.text_arg("key")?);
    let is_typed = |setting: &Setting| {
        setting.field.is_some() && matches!(setting.values, Values::Whole(..) | Values::Text)
    };
    lessons::setting(&key).filter(|setting| is_typed(setting) && setting.key != YEAR.key)?;
    let table: Options = toml::from_str(text).ok()?;
    let mut keys: Options = table.into_iter().map(|(key, value)| (key_form(&key), value)).collect();
    let pupils = keys.remove("pupil").unwrap_or(json!([]));
    desk.pupils = serde_json::from_value(pupils.clone()).ok()?;
    // Unless the page wrote them, they may have last names that must not be printed.
    (desk.pupils.iter().map(Pupil::keys).collect::<Value>() == pupils).then_some(())?;
    keys.retain(|key, _| !["format", SEAL, BANK.key, WORDING.key].contains(&&**key));
    let is_known = |key: &String| key == "group" || lessons::setting(key).is_some_and(is_on_desk);
    keys.keys().all(is_known).then(|| take_keys(desk, json!(keys)))
}
