//! `bank import`.

use std::path::{Component, Path, PathBuf};

use crate::arguments::Shared;
use crate::failure::Failure;
use monsterkartet::bank::Bank;
use monsterkartet::files::Result;
use monsterkartet::lessons;
use monsterkartet::wording::{Wording, as_argument, say};
use serde_json::{Value, json};

use crate::{disk, terminal, write};

pub fn run(file: &Path, out: &Path, shared: &Shared, wording: &Wording) -> Result<String, Failure> {
    shared.language()?;
    disk::check_new_bank(out)?;
    let bank =
        disk::read_bank(file, &lessons::given(None, &shared.options)?.reading, Bank::import)?;
    let folder = way_between(disk::folder_of(out), disk::folder_of(file))?;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let text = bank.to_proposal(&folder, &name, wording);
    write::new_files(&[(out, text)])?;

    terminal::notes(&bank.account_lines(wording), wording);
    let path = out.display().to_string();
    if shared.json {
        let mut report = bank.account_json(wording);
        report["path"] = json!(path);
        return Ok(terminal::json(&report));
    }
    let command = format!("monsterkartet pack --bank {}", as_argument(&path));
    let written = say!(wording, "written-to", path = path);
    Ok(format!("{written}\n{}", say!(wording, "import-next", command = command)))
}

/// How to change what was proposed for a table that was read with these `options`.
pub fn hint(table: &Path, options: &Value, wording: &Wording) -> String {
    let mut command =
        format!("monsterkartet bank import {}", as_argument(&table.to_string_lossy()));
    for key in ["sheet", "take"] {
        command
            .extend(options[key].as_str().map(|value| format!(" --{key} {}", as_argument(value))));
    }
    say!(wording, "import-hint", command = command)
}

/// The path from one folder, which need not exist yet, to another.
fn way_between(from: &Path, to: &Path) -> Result<String> {
    let existing = from.ancestors().find(|folder| Path::new(".").join(folder).exists());
    let existing = existing.unwrap_or(Path::new(""));
    let from = disk::real(existing)?.join(from.strip_prefix(existing).unwrap_or(from));
    let to = disk::real(to)?;
    let shared =
        from.components().zip(to.components()).take_while(|(own, other)| own == other).count();
    // On another drive there is no way but the whole path.
    let ups = from.components().skip(shared).map(|_| Component::ParentDir).filter(|_| shared > 0);
    let way: PathBuf = ups.chain(to.components().skip(shared)).collect();
    let way = way.to_string_lossy();
    Ok(if shared > 0 { way.replace(std::path::MAIN_SEPARATOR, "/") } else { way.into_owned() })
}
