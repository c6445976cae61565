//! `init`.

use std::path::Path;

use crate::arguments::Shared;
use crate::failure::Failure;
use monsterkartet::class::starter;
use monsterkartet::wording::{Wording, as_argument, say};
use serde_json::json;

use crate::{terminal, write};

pub fn run(folder: &Path, shared: &Shared, wording: &Wording) -> Result<String, Failure> {
    let files = starter::files(shared.language()?);
    let files = Vec::from_iter(files.into_iter().map(|(name, bytes)| (folder.join(name), bytes)));
    write::new_files(&files)?;

    let paths: Vec<String> = files.iter().map(|(path, _)| path.display().to_string()).collect();
    if shared.json {
        return Ok(terminal::json(
            &json!({ "folder": folder.display().to_string(), "files": paths }),
        ));
    }
    let plan = as_argument(&folder.join("plan.toml").to_string_lossy());
    let command = format!("monsterkartet pack --plan {plan}");
    let next = say!(wording, "init-next", command = command);
    Ok(format!("{}\n\n{next}", paths.join("\n")))
}
