//! Puts a pack in a folder that may hold other packs, and the teacher's own files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use monsterkartet::chance::code;
use monsterkartet::lessons;
use monsterkartet::pack::{Lesson, Plan, SavedPlan, slug};
use monsterkartet::press::export;
use rayon::prelude::*;

use crate::{disk, write};

/// For each pack's code, the files that go to its `earlier-` folder.
type Leaving<'a> = BTreeMap<&'a str, BTreeSet<String>>;

/// What earlier runs have left in a folder.
struct Earlier {
    /// Each with the names of its own file and of the copies that it needs.
    plans: Vec<(SavedPlan, Vec<String>)>,
    /// Each PDF's name, and the code in its footer if that is a known one.
    pdfs: BTreeMap<String, Option<String>>,
}

/// Returns the code of each pack that had to make way, and where it went. The `inputs` stay.
pub fn put(
    folder: &Path,
    plan: &Plan,
    mut files: Vec<(String, Vec<u8>)>,
    inputs: &[PathBuf],
) -> Result<Vec<(String, PathBuf)>, Failure> {
    let read = |name: &str| fs::read(folder.join(name)).ok();
    let is_input =
        |name: &str| disk::real(&folder.join(name)).is_ok_and(|own| inputs.contains(&own));
    let new: Vec<String> = files.iter().map(|(name, _)| name.clone()).collect();
    let is_in_place =
        |(name, bytes): &mut (String, _)| is_input(name) || read(name).as_ref() == Some(bytes);
    let in_place: Vec<String> = files.extract_if(.., is_in_place).map(|(name, _)| name).collect();

    let earlier = Earlier::read(folder, &plan.code, &in_place);
    for (name, _) in files.iter().filter(|(name, _)| !earlier.pdfs.contains_key(name)) {
        disk::check_is_free(&folder.join(name))?;
    }
    let leaving = earlier.leaving(plan, &new);
    let stays = |(saved, own): &&(SavedPlan, Vec<String>)| {
        let is_leaving = leaving.values().any(|names| names.contains(&own[0]));
        !is_leaving || !saved.is_intact || is_input(&own[0])
    };
    let needed: Vec<_> =
        earlier.plans.iter().filter(stays).flat_map(|(_, own)| own).chain(&new).collect();

    let (mut moves, mut moved) = (Vec::<[PathBuf; 2]>::new(), Vec::new());
    for (code, names) in &leaving {
        let home = free_name(folder, &format!("earlier-{code}"));
        for name in names {
            let [from, to] = [folder.join(name), folder.join(&home).join(name)];
            let is_shared = needed.contains(&name) || moves.iter().any(|[taken, _]| *taken == from);
            if !earlier.pdfs.contains_key(name) && (is_shared || is_input(name)) {
                files.extend(read(name).map(|bytes| (format!("{home}/{name}"), bytes)));
            } else {
                moves.push([from, to]);
            }
        }
        moved.push((code.to_string(), folder.join(home)));
    }
    write::change(folder, moves, &files)?;
    Ok(moved)
}

impl Earlier {
    fn read(folder: &Path, new_code: &str, skipped: &[String]) -> Self {
        let names = names_in(folder);
        let saved = |name: &String| {
            let text = fs::read_to_string(folder.join(name)).ok()?;
            Some((SavedPlan::read(name, &text)?, with_copies(folder, name, &text)))
        };
        let plans: Vec<_> =
            names.iter().filter(|name| name.ends_with(".toml")).filter_map(saved).collect();
        let pdf = |name: String| {
            let words = export::own_words(&fs::read(folder.join(&name)).ok()?)?;
            let mut codes = plans.iter().map(|(saved, _)| saved.code.as_str()).chain([new_code]);
            Some((name, codes.find(|code| words.contains(code)).map(str::to_owned)))
        };
        let is_wanted = |name: &String| is_named_by_us(name) && !skipped.contains(name);
        Self { pdfs: names.into_par_iter().filter(is_wanted).filter_map(pdf).collect(), plans }
    }

    /// What must make way for the `new` files of a plan.
    fn leaving<'a>(&'a self, plan: &'a Plan, new: &[String]) -> Leaving<'a> {
        let is_printed = |code: &String| self.pdfs.values().flatten().any(|own| own == code);
        let others =
            self.plans.iter().filter(|(own, _)| own.code != plan.code && is_printed(&own.code));
        let mut leaving = Leaving::new();
        let has_rival = others.clone().any(|(saved, _)| saved.command == plan.lesson.name);
        if has_rival && plan.options.reprint().next().is_none() {
            // A class's replayed games go with its pack.
            let is_game = |own: &Lesson| own.replay.is_some() && own.title == plan.lesson.title;
            let is_kin =
                |name| name == plan.lesson.name || lessons::named(name).is_some_and(is_game);
            for (saved, own) in others.filter(|(saved, _)| is_kin(&saved.command)) {
                leaving.entry(&saved.code).or_default().extend(own.clone());
            }
        }
        let rivals: Vec<&str> = leaving.keys().copied().collect();
        for (name, code) in &self.pdfs {
            // The same pack's files are replaced, unless a printable now has other names.
            let is_renamed =
                number(name) != "0" && new.iter().any(|own| number(own) == number(name));
            let goes = match code.as_deref() {
                Some(code) if code == plan.code => is_renamed && !new.contains(name),
                Some(code) if rivals.contains(&code) => true,
                _ => new.contains(name),
            };
            if goes {
                let pack = code.as_ref().unwrap_or(&plan.code);
                leaving.entry(pack).or_default().insert(name.clone());
            }
        }
        leaving
    }
}

fn free_name(folder: &Path, name: &str) -> String {
    let mut names =
        [name.to_owned()].into_iter().chain((2..).map(|count| format!("{name}-{count}")));
    names.find(|name| disk::check_is_free(&folder.join(name)).is_ok()).unwrap_or_default()
}

/// Links are the teacher's, whatever they lead to.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    files.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// A copy that the teacher has named, such as `1-cards (2).pdf`, is hers.
fn is_named_by_us(name: &str) -> bool {
    let is_plain = |stem: &str| stem.split('-').all(|word| !word.is_empty() && slug(word) == word);
    !number(name).is_empty() && name.strip_suffix(".pdf").is_some_and(is_plain)
}

/// A printable's place in its lesson, which starts its files' names.
fn number(name: &str) -> &str {
    &name[..name.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(0)]
}

/// A saved plan, and the copies that it names. Each has the code of its content in its path.
fn with_copies(folder: &Path, plan: &str, text: &str) -> Vec<String> {
    let quoted =
        text.split('"').filter(|path| path.starts_with("bank-") || path.starts_with("wording-"));
    let paths = quoted.flat_map(|path| match path.split_once('/') {
        Some((own, _)) => {
            names_in(&folder.join(own)).iter().map(|name| format!("{own}/{name}")).collect()
        }
        None => vec![path.to_owned()],
    });
    let is_intact = |path: &String| {
        fs::read(folder.join(path)).is_ok_and(|bytes| path.contains(&code(bytes, 6)))
    };
    [plan.to_owned()].into_iter().chain(paths.filter(is_intact)).collect()
}
