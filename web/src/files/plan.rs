//! A class plan, from a file to the desk and back.

use std::cell::RefCell;

use itertools::Itertools;
use monsterkartet::bank::{Bank, Format};
use monsterkartet::class::shared::{BANK, HEADER, LANG, ONLY, SEED, VARIANTS, WORDING, YEAR};
use monsterkartet::class::{self, FORMAT, Given, Role, Roster, Setting, Values};
use monsterkartet::files::{Entry, File, Problem, Result, key_form};
use monsterkartet::lessons;
use monsterkartet::pack::{Lesson, Plan, saved, slug};
use monsterkartet::wording::say;
use serde_json::{Value, json};

use super::download::{self, Download};
use super::folder::base_name;
use super::{Stored, intake, link};
use crate::desk::{Cards, Desk, Options, Outcome, Pupil, Waiting};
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

/// A reprint is something that she does, and no part of her plan.
fn is_on_desk(setting: &Setting) -> bool {
    let is_elsewhere = matches!(setting.values, Values::Path) || setting.key == ONLY.key;
    !is_elsewhere && !matches!(setting.role, Role::Reprint | Role::Source)
}

pub fn take_options(
    studio: &mut Studio,
    desk: &mut Desk,
    lesson: &Lesson,
    options: class::Options,
) {
    let mut options = options.keeping(&is_on_desk);
    // A number of exercises that only follows the class must go on following it.
    let mut unset = options.keeping(&|setting| setting.key != VARIANTS.key);
    if (lesson.settle)(&mut unset).is_ok() && unset.get(&VARIANTS) == options.get(&VARIANTS) {
        options.set(&VARIANTS, None);
    }
    take_pupils(studio, desk, &options.roster);
    take_keys(desk, options.to_json());
}

fn take_keys(desk: &mut Desk, keys: Value) {
    desk.options = serde_json::from_value(keys).unwrap_or_default();
    let groups = desk.options.remove("group").unwrap_or_default();
    desk.groups = serde_json::from_value(groups).unwrap_or_default();
    // JavaScript would round a large seed.
    if let Some(seed) = desk.options.get_mut(SEED.key).filter(|seed| seed.is_number()) {
        *seed = json!(seed.to_string());
    }
}

pub fn take_pupils(studio: &mut Studio, desk: &mut Desk, roster: &Roster) {
    desk.pupils = roster.pupils.iter().map(Pupil::from).collect();
    for wording in roster.wordings() {
        let name = wording.copy_name().to_owned();
        desk.files.retain(|own| !own.is_called(&name));
        desk.files.push(Stored {
            code: intake::put(studio, wording.text().into()),
            name,
            other_names: Vec::new(),
        });
    }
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
    desk.pupils = serde_json::from_value(keys.remove("pupil").unwrap_or(json!([]))).ok()?;
    keys.retain(|key, _| !["format", SEAL, BANK.key, WORDING.key].contains(&&**key));
    let is_known = |key: &String| key == "group" || lessons::setting(key).is_some_and(is_on_desk);
    keys.keys().all(is_known).then(|| take_keys(desk, json!(keys)))
}

/// The desk as it stands, mistakes and all, with copies of the files that it needs.
pub fn save(studio: &mut Studio, (): ()) -> Result<Download> {
    if studio.desk.has_list() {
        // What else was pasted with the names, such as guardians' addresses, must not be saved.
        let list = [(LANG.key, json!(studio.desk.language())), ("pupil", json!(studio.desk.list))];
        let list = list.map(|(key, value)| (key.to_owned(), value)).into_iter().collect();
        let (roster, mut desk) =
            (studio.options(&list, Bank::shipped())?.roster, studio.desk.clone());
        desk.take_list();
        take_pupils(studio, &mut desk, &roster);
        studio.desk = desk;
    }
    let (mut keys, mut files) = (studio.plan_keys()?, Vec::new());
    if let Some(bank) = studio.own_bank()? {
        keys.insert(BANK.key.to_owned(), json!(saved::bank_path(&bank)));
        files = saved::bank_files(&bank);
    }
    if let Some(wording) = studio.overrides()? {
        keys.insert(WORDING.key.to_owned(), json!(wording.copy_name()));
        files.push((wording.copy_name().to_owned(), wording.text().into()));
    }
    for path in studio.desk.pupils.iter().filter_map(|pupil| pupil.wording.as_ref()).unique() {
        let File { bytes, .. } = studio.folder(&studio.desk.files).read(path)?;
        files.push((path.clone(), bytes));
    }
    let header = keys.get(HEADER.key).and_then(Value::as_str).unwrap_or_default();
    let name = slug(&format!("{} {header}", studio.desk.words().say("web-plan").to_lowercase()));
    files.insert(0, written(&studio.desk, &name, keys));
    Ok(download::attach(
        studio,
        &name,
        files.into_iter().unique_by(|(name, _)| name.clone()).collect(),
    ))
}

/// What a link would hold, for a page that has no address to share.
pub fn share(studio: &mut Studio, (): ()) -> Result<Download> {
    let name = slug(&studio.desk.words().say("web-plan-nameless").to_lowercase());
    let keys = link::shareable(studio)?;
    Ok(download::attach(studio, &name, vec![written(&studio.desk, &name, keys)]))
}

fn written(desk: &Desk, name: &str, mut keys: Options) -> (String, Vec<u8>) {
    for (key, value) in &mut keys {
        let is_whole =
            lessons::setting(key).is_some_and(|own| matches!(own.values, Values::Whole(..)));
        if let Some(number) =
            value.as_str().and_then(|text| text.trim().parse::<i64>().ok()).filter(|_| is_whole)
        {
            *value = json!(number);
        }
    }
    let (name, keys) =
        (format!("{name}.toml"), toml::to_string(&keys).expect("a plan's keys hold no null"));
    let text = format!("{}format = {FORMAT}\n{keys}", saved::heading(desk.lesson().name, &name));
    (name, text.into_bytes())
}
