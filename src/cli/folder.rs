//! Puts a pack in a folder that may hold other packs, and the teacher's own files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use monsterkartet::lessons;
use monsterkartet::pack::saved::SavedPlan;
use monsterkartet::pack::{Lesson, Plan, file_name};

use crate::disk;
use crate::earlier::{Earlier, Saved};
use crate::failure::Failure;
use crate::write::Change;

/// Returns the code of each pack that had to make way, and where it went. The `inputs` stay.
pub fn put(
    folder: &Path,
    plan: &Plan,
    files: Vec<(String, Vec<u8>)>,
    inputs: &[PathBuf],
) -> Result<Vec<(String, PathBuf)>, Failure> {
    let (mut change, mut files, mut homes) = (Change::begin(folder)?, files, Vec::new());
    // The parts take their own files first, and the rest lie beside their folders.
    for (start, plan) in Vec::from_iter(plan.and_parts()).into_iter().rev() {
        let own = files.extract_if(.., |(name, _)| name.starts_with(&start));
        let own = own.map(|(name, bytes)| (name[start.len()..].to_owned(), bytes)).collect();
        change.within = folder.join(&start);
        let moved = stage(&mut change, plan, own, inputs)?;
        for (code, home) in moved.iter().filter(|_| !plan.parts.is_empty()) {
            send_parts_along(&mut change, plan, code, home, inputs);
        }
        homes.extend(moved);
    }
    change.finish().map(|()| homes)
}

/// An earlier unit's folders that this one has no use for, as in another language, follow it `home`.
fn send_parts_along(change: &mut Change, plan: &Plan, code: &str, home: &Path, inputs: &[PathBuf]) {
    let entries = fs::read_dir(&change.within).into_iter().flatten().flatten();
    for name in entries.filter_map(|entry| entry.file_name().into_string().ok()) {
        let inner = change.within.join(&name);
        let is_part = name.starts_with(|sign: char| sign.is_ascii_digit())
            && Earlier::read(&inner, |_| false).plans.iter().any(|saved| saved.plan.code == code);
        let is_read =
            disk::real(&inner).is_ok_and(|own| inputs.iter().any(|input| input.starts_with(&own)));
        if is_part && !is_read && plan.parts.iter().all(|part| part.folder != name) {
            change.shift(
                &name,
                &format!("{}/{name}", home.file_name().unwrap_or_default().display()),
            );
        }
    }
}

/// The same for one lesson's folder.
fn stage(
    change: &mut Change,
    plan: &Plan,
    files: Vec<(String, Vec<u8>)>,
    inputs: &[PathBuf],
) -> Result<Vec<(String, PathBuf)>, Failure> {
    let folder = &change.within.clone();
    let read = |name: &str| fs::read(folder.join(name)).ok();
    let is_input = |name: &str| disk::real(&folder.join(name)).is_ok_and(|it| inputs.contains(&it));
    let is_there = |(name, bytes): &(String, Vec<u8>)| {
        read(name).is_some_and(|old| says_the_same(&old, bytes) || is_same_plan(name, &old))
    };
    let (kept, new): (BTreeMap<_, _>, BTreeMap<_, _>) = files.into_iter().partition(is_there);
    let is_wanted = |name: &String| {
        new.contains_key(name) || file_name::number(name).is_some() && !kept.contains_key(name)
    };
    let earlier = Earlier::read(folder, is_wanted);
    let fresh: Vec<_> = new.keys().filter(|name| !earlier.pdfs.contains_key(*name)).collect();
    fresh.iter().try_for_each(|name| disk::check_is_free(&folder.join(name)))?;

    let rivals = rivals(&earlier, plan, |name| new.contains_key(name));
    let is_leaving = |saved: &&Saved| rivals.contains(&*saved.plan.code);
    // For each pack, the files that go, and whether each is ours to take.
    let mut leaving: BTreeMap<&str, BTreeMap<&String, bool>> = BTreeMap::new();
    for saved in earlier.plans.iter().filter(is_leaving) {
        let files = saved.files.iter().map(|(name, is_intact)| (name, *is_intact));
        leaving.entry(&saved.plan.code).or_default().extend(files);
    }
    for (name, code) in &earlier.pdfs {
        let (code, is_in_the_way) = (code.as_deref(), new.contains_key(name));
        // Its printable has got another name, as when blank backs join two files in one.
        let is_outdated = file_name::number(name) > Some(0)
            && fresh.iter().any(|own| file_name::number(own) == file_name::number(name));
        let goes = |own| rivals.contains(own) || own == plan.code && is_outdated;
        let pack = code.or(rivals.first().copied()).unwrap_or("files");
        if pack == plan.code && is_in_the_way {
            change.discard(name);
        } else if is_in_the_way || code.is_some_and(goes) {
            leaving.entry(pack).or_default().insert(name, true);
        }
    }

    let stays = |own: &&Saved| !is_leaving(own) || !own.plan.is_intact || is_input(&own.name);
    let staying = earlier.plans.iter().filter(stays).flat_map(|saved| &saved.files);
    let mut needed: BTreeSet<_> = staying.map(|(name, _)| name).chain(kept.keys()).collect();
    let mut homes = Vec::new();
    for (code, files) in leaving {
        let home = free_home(folder, code);
        for (name, is_ours) in files {
            // Two packs may share a copy, which only the first can take.
            match is_ours && !is_input(name) && needed.insert(name) {
                true => change.shift(name, &format!("{home}/{name}")),
                false => change.add(format!("{home}/{name}"), &read(name).unwrap_or_default())?,
            }
        }
        homes.push((code.to_owned(), folder.join(home)));
    }
    new.iter().try_for_each(|(name, bytes)| change.add(name, bytes))?;
    Ok(homes)
}

fn free_home(folder: &Path, code: &str) -> String {
    let later = (2..).map(|count| format!("earlier-{code}-{count}"));
    let mut names = [format!("earlier-{code}")].into_iter().chain(later);
    names.find(|name| disk::check_is_free(&folder.join(name)).is_ok()).unwrap_or_default()
}

/// The codes of the packs that must leave: if the folder holds another of this lesson, that one
/// with all other reprints and replayed games. A reprint sends none away.
fn rivals<'a>(
    earlier: &'a Earlier,
    plan: &Plan,
    is_new: impl Fn(&String) -> bool,
) -> BTreeSet<&'a str> {
    let made_by = |code: &str, is_it: &dyn Fn(&Lesson) -> bool| {
        let plans = earlier.plans.iter().filter(|saved| saved.plan.code == code);
        plans.filter_map(|saved| lessons::named(&saved.plan.command)).any(is_it)
    };
    let is_same = |own: &Lesson| own.name == plan.lesson.name;
    let is_game = |own: &Lesson| own.replay.is_some() && own.title == plan.lesson.title;
    let coded = earlier.pdfs.iter().filter_map(|(name, code)| Some((name, code.as_deref()?)));
    let others = coded.filter(|(_, code)| *code != plan.code && !plan.options.is_reprint());
    let same = others.clone().filter(|(name, code)| is_new(name) || made_by(code, &is_same));
    let has_rival = same.clone().any(|(name, _)| file_name::number(name) != Some(0));
    let games = others.filter(|(_, code)| made_by(code, &is_game));
    same.chain(games).map(|(_, code)| code).filter(|_| has_rival).collect()
}

/// A saved TOML file may since have got comments, or other line endings.
fn says_the_same(old: &[u8], new: &[u8]) -> bool {
    let content = |bytes| toml::from_slice::<toml::Table>(bytes).ok();
    old == new || content(new).is_some_and(|new| content(old) == Some(new))
}

/// A plan that was saved in an older format under this name gives the same pack, so it can stay.
fn is_same_plan(name: &str, old: &[u8]) -> bool {
    str::from_utf8(old)
        .ok()
        .and_then(|text| SavedPlan::read(name, text))
        .is_some_and(|plan| plan.is_intact)
}
