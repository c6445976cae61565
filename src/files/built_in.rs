//! The built-in `templates/` folder.

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde::de::DeserializeOwned;

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub fn text(path: &str) -> Option<&'static str> {
    TEMPLATES.get_file(path)?.contents_utf8()
}

/// Built-in TOML, which the tests show to be valid.
pub fn parse<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("{error}"))
}

pub fn data<T: DeserializeOwned>(path: &str) -> T {
    parse(text(path).unwrap_or_else(|| panic!("there is no {path}")))
}

/// The names and texts of a language's files, from every folder that has some.
pub fn wording(language: &str) -> Vec<(&'static str, &'static str)> {
    let named = |file: &'static include_dir::File| {
        Some((file.path().file_name()?.to_str()?, file.contents_utf8()?))
    };
    let own = TEMPLATES.dirs().filter_map(|folder| folder.get_dir(folder.path().join(language)));
    own.flat_map(Dir::files).filter_map(named).collect()
}

/// The names of the folders in a folder, in order.
pub fn subfolders(path: &str) -> Vec<&'static str> {
    let folders = TEMPLATES.get_dir(path).into_iter().flat_map(Dir::dirs);
    folders.filter_map(|dir| dir.path().file_name()?.to_str()).sorted().collect()
}
