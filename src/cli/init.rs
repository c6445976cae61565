//! `init`.

use std::path::Path;

use monsterkartet::class::starter;
use monsterkartet::wording::Wording;

use crate::arguments::Shared;
use crate::failure::Failure;
use crate::{terminal, write};

pub fn run(folder: &Path, shared: &Shared, wording: &Wording) -> Result<String, Failure> {
    let files = starter::files(shared.language()?);
    write::new_files(folder, &files)?;
    let path = |name: &str| folder.join(name).display().to_string();
    let paths: Vec<String> = files.iter().map(|(name, _)| path(name)).collect();
    if shared.json {
        return Ok(terminal::json(
            &serde_json::json!({ "folder": folder.display().to_string(), "files": paths }),
        ));
    }
    let next = wording.with(
        "init-next",
        &[("command", format!("monsterkartet pack --plan {}", path("plan.toml")).into())],
    );
    Ok(format!("{}\n\n{next}", paths.join("\n")))
}
