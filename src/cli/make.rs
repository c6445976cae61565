//! `pack`, `answers`, `neighbours` and `shop`.

use std::path::{Path, PathBuf};

use monsterkartet::bank::Bank;
use monsterkartet::files::entry::Entry;
use monsterkartet::files::input::extension;
use monsterkartet::files::problem::Result;
use monsterkartet::pack::Pack;
use monsterkartet::plan::{Lesson, Plan, Settings};
use monsterkartet::wording::{Overrides, Wording};

use crate::arguments::{MapArguments, Printing, Shared};
use crate::disk::{self, Existing};
use crate::failure::Failure;
use crate::terminal;

pub fn run(
    lesson: Lesson,
    options: &impl serde::Serialize,
    printing: &Printing,
    map: Option<&MapArguments>,
    shared: &Shared,
    wording: &Wording,
) -> Result<String, Failure> {
    let mut options = serde_json::json!(options);
    options["lang"] = shared.lang.as_deref().into();
    let bank_option = map.and_then(|map| map.bank.as_deref());
    options["bank"] = bank_option.map(Path::to_string_lossy).into();
    let plan_path = printing.plan.as_deref();
    let settings = Settings::new(plan_path.map(disk::read).transpose()?.as_ref(), &options)?;
    let bank = own_file(bank_option, settings.bank.as_ref(), plan_path, |path| {
        disk::read_bank(path, &settings.reading, Bank::read)
    })?;
    let read_wording = |path: &Path| Overrides::read(&disk::read(path)?);
    let overrides =
        own_file(printing.wording.as_deref(), settings.wording.as_ref(), plan_path, read_wording)?;

    let remarks = overrides.iter().flat_map(|overrides| &overrides.remarks);
    let mut notes: Vec<String> = remarks.map(|remark| wording.explain(remark)).collect();
    let plays_own_cards = bank.is_some() && map.is_some();
    let plan = Plan::new(lesson, settings, bank, overrides)?;
    let pack = Pack::lay_out(&plan)?;
    if plays_own_cards {
        notes.extend(plan.bank.account_lines(wording));
        notes.extend(plan.bank.warnings(&plan.pairs_in_use(), wording));
        let is_bare_table = |path: &&Path| extension(&path.to_string_lossy()) != "toml";
        let table = bank_option.filter(is_bare_table).filter(|_| !notes.is_empty());
        notes.extend(table.map(|path| crate::import::hint(path, &options, wording)));
    }
    terminal::notes(&notes, wording);
    let folder = printing.out.clone().unwrap_or_else(|| Path::new("out").join(&pack.name));
    let mut files = pack.files(&plan);
    // The plan that was read may be the saved one, with the teacher's own comments in it.
    let real = |path: PathBuf| path.canonicalize().ok();
    let source = plan_path.and_then(|path| real(path.into()));
    files.retain(|(name, _)| source.is_none() || real(folder.join(name)) != source);
    disk::write(&folder, &files, Existing::Replace)?;

    let shown = folder.display().to_string();
    if shared.json {
        return Ok(terminal::json(
            &pack.report(&plan, &shown, |name| folder.join(name).display().to_string()),
        ));
    }
    let header =
        ["list-file", "list-pages", "list-paper", "list-how"].map(|key| wording.say(key)).to_vec();
    let listings = pack.printouts.iter().map(|printout| printout.listing(wording));
    let rows = listings
        .map(|listing| vec![listing.file, listing.pages.to_string(), listing.paper, listing.how]);
    let table = terminal::table(&[header].into_iter().chain(rows).collect::<Vec<_>>());
    Ok(format!("{}\n\n{table}", wording.with("written-to", &[("path", shown.into())])))
}

/// Reads the file that an option names, or else the one that the plan names from its own folder.
fn own_file<T>(
    option: Option<&Path>,
    planned: Option<&Entry>,
    plan_path: Option<&Path>,
    read: impl Fn(&Path) -> Result<T>,
) -> Result<Option<T>> {
    match (option, planned.zip(plan_path)) {
        (Some(path), _) => read(path).map(Some),
        (None, Some((entry, plan_path))) => {
            let path = disk::folder_of(plan_path).join(entry.raw_text()?.replace('\\', "/"));
            read(&path).map(Some).map_err(|problem| problem.at(&entry.place))
        }
        (None, None) => Ok(None),
    }
}
