//! What earlier runs have left in a folder. Each file is known by its content, and not by a list.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use monsterkartet::chance::code;
use monsterkartet::pack::saved::SavedPlan;
use monsterkartet::press::export;
use rayon::prelude::*;

pub struct Earlier {
    pub plans: Vec<Saved>,
    /// Our PDFs by name, each with its pack's code unless a wording has left that out.
    pub pdfs: BTreeMap<String, Option<String>>,
}

pub struct Saved {
    pub plan: SavedPlan,
    pub name: String,
    /// The plan and the copies that it names, and whether each is still as it was written.
    pub files: Vec<(String, bool)>,
}

impl Earlier {
    /// Opens only the PDFs that `is_wanted` picks.
    pub fn read(folder: &Path, is_wanted: impl Fn(&String) -> bool + Sync + Send) -> Self {
        let names = names_in(folder);
        let tomls = names.iter().filter(|name| name.ends_with(".toml"));
        let plans: Vec<_> = tomls.filter_map(|name| saved(folder, name)).collect();
        let pdf = |name: String| {
            let text = export::own_words(&fs::read(folder.join(&name)).ok()?)?;
            let known = plans.iter().map(|own| &*own.plan.code).find(|code| text.contains(code));
            // A footer reads "Monsterkartet · pack CODE".
            let printed = || text.rsplit_once("Monsterkartet ·")?.1.split_whitespace().nth(1);
            let is_code = |word: &&str| word.chars().all(|sign| sign.is_ascii_alphanumeric());
            Some((name, known.or(printed().filter(is_code)).map(str::to_owned)))
        };
        Self { pdfs: names.into_par_iter().filter(is_wanted).filter_map(pdf).collect(), plans }
    }
}

fn saved(folder: &Path, name: &str) -> Option<Saved> {
    let text = fs::read_to_string(folder.join(name));
    let plan = SavedPlan::read(name, &text.ok()?)?;
    let with_pictures = |path: &String| match path.split_once('/') {
        Some((own, _)) => {
            names_in(&folder.join(own)).iter().map(|it| format!("{own}/{it}")).collect()
        }
        None => vec![path.clone()],
    };
    // A copy has the code of its content in its path.
    let checked = |path: String| {
        let code = code(fs::read(folder.join(&path)).ok()?, 6);
        Some((path.clone(), path.contains(&code)))
    };
    let copies = plan.copies.iter().flat_map(with_pictures).filter_map(checked);
    let files = copies.chain([(name.to_owned(), plan.is_intact)]).collect();
    Some(Saved { plan, name: name.to_owned(), files })
}

/// Links are the teacher's, whatever they lead to.
fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    files.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
