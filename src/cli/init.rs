//! `init`.

use std::path::Path;

use crate::arguments::Shared;
use crate::failure::Failure;
use monsterkartet::class::starter;
use monsterkartet::wording::{Wording, say};
use serde_json::json;

use crate::{terminal, write};

pub fn run(folder: &Path, shared: &Shared, wording: &Wording) -> Result<String, Failure> {
    let files = starter::files(shared.language()?);
    write::new_files(&Vec::from_iter(
        files.iter().map(|(name, bytes)| (folder.join(name), bytes)),
    ))?;
    let path = |name: &str| folder.join(name).display().to_string();
    let paths: Vec<String> = files.iter().map(|(name, _)| path(name)).collect();
    if shared.json {
        return Ok(terminal::json(
            &json!({ "folder": folder.display().to_string(), "files": paths }),
        ));
    }
    let command = format!("monsterkartet pack --plan {}", path("plan.toml"));
    let next = say!(wording, "init-next", command = command);
    Ok(format!("{}\n\n{next}", paths.join("\n")))
}
