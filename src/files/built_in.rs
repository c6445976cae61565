//! The built-in `templates/` folder.

use include_dir::{Dir, include_dir};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub fn text(path: &str) -> Option<&'static str> {
    TEMPLATES.get_file(path)?.contents_utf8()
}

/// A built-in TOML file, which the tests show to be valid.
pub fn data<T: serde::de::DeserializeOwned>(path: &str) -> T {
    toml::from_str(text(path).unwrap_or_default()).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// One table of a built-in TOML file.
pub fn section<T: serde::de::DeserializeOwned>(path: &str, table: &str) -> T {
    let value =
        data::<toml::Table>(path).remove(table).unwrap_or_else(|| panic!("{path}: {table}"));
    value.try_into().unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The names and texts of the files in a folder, by name.
pub fn folder(path: &str) -> Vec<(&'static str, &'static str)> {
    let named = |file: &'static include_dir::File| {
        Some((file.path().file_name()?.to_str()?, file.contents_utf8()?))
    };
    let mut files: Vec<_> =
        TEMPLATES.get_dir(path).into_iter().flat_map(Dir::files).filter_map(named).collect();
    files.sort_unstable();
    files
}

/// The names of the folders in a folder, in order.
pub fn subfolders(path: &str) -> Vec<&'static str> {
    let folders = TEMPLATES.get_dir(path).into_iter().flat_map(Dir::dirs);
    let mut names: Vec<_> = folders.filter_map(|dir| dir.path().file_name()?.to_str()).collect();
    names.sort_unstable();
    names
}
