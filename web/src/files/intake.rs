//! What becomes of each file that the teacher gives the page, before any is put to use.

use monsterkartet::bank::{MAX_PICTURE_BYTES, PICTURE_EXTENSIONS, Picture};
use monsterkartet::chance::code;
use monsterkartet::files::{File, MAX_FILE_BYTES, Problem, Result, extension, sheet};
use serde::Serialize;
use ts_rs::TS;

use super::archive;
use super::folder::base_name;
use crate::studio::Studio;

/// Room for a picture on each of 200 cards, twice over.
const MAX_FILES: usize = 500;

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Skip,
    Unpack,
    Reduce,
    Shelve,
}

#[derive(Serialize, TS)]
pub struct Treatment {
    step: Step,
    /// One past the limit, which is enough for the file to be refused.
    most_bytes: usize,
}

#[derive(Serialize, TS)]
pub struct Name {
    name: String,
    other_names: Vec<String>,
}

fn step(path: &str) -> Step {
    // Systems hide files of their own, and Office keeps one beside each that is open.
    let is_hidden = |part: &str| part.starts_with('.') || part == "__MACOSX";
    match extension(path).as_str() {
        _ if path.split('/').any(is_hidden) || base_name(path).starts_with("~$") => Step::Skip,
        "zip" => Step::Unpack,
        "toml" | "ftl" => Step::Shelve,
        table if sheet::EXTENSIONS.contains(&table) => Step::Shelve,
        picture if PICTURE_EXTENSIONS.contains(&picture) => Step::Reduce,
        _ => Step::Skip,
    }
}

pub fn triage(_: &mut Studio, names: Vec<String>) -> Result<Vec<Treatment>> {
    if names.iter().filter(|name| step(name) != Step::Skip).count() > MAX_FILES {
        return Err(Problem::new("web-too-many-files").with("limit", MAX_FILES));
    }
    let treatment = |step| {
        let limit = if step == Step::Shelve { MAX_FILE_BYTES } else { MAX_PICTURE_BYTES };
        Treatment { step, most_bytes: limit + 1 }
    };
    Ok(names.iter().map(|name| treatment(step(name))).collect())
}

/// The files in a zip come as attachments.
pub fn unpack(studio: &mut Studio, name: String) -> Result<Vec<Name>> {
    let zip = File::new(&name, std::mem::take(&mut studio.upload));
    let files = archive::unzip(&zip, |name| matches!(step(name), Step::Reduce | Step::Shelve))?;
    let attached = |(file, other_names): (File, _)| {
        studio.attachments.push_back(file.bytes);
        Name { name: file.name.to_string(), other_names }
    };
    Ok(files.into_iter().map(attached).collect())
}

/// A photo as small as a pack keeps it, so that 200 fit in memory. One that cannot be read stays
/// as it is, and is refused if a card names it.
pub fn reduce(studio: &mut Studio, name: String) -> Result<()> {
    let file = File::new(&name, std::mem::take(&mut studio.upload));
    let kept = Picture::read(&file).map(|picture| picture.file().1.to_vec());
    studio.attachments.push_back(kept.unwrap_or(file.bytes));
    Ok(())
}

/// Gives its place on the shelf.
pub fn shelve(studio: &mut Studio, (): ()) -> Result<String> {
    let place = code(&studio.upload, 12);
    studio.shelf.insert(place.clone(), std::mem::take(&mut studio.upload));
    Ok(place)
}
