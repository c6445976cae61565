//! What the tests share.

mod banks;
pub mod layout;
mod order;
pub mod pdf;
pub mod photos;
mod program;
pub mod raster;
pub mod solver;
pub mod workbook;

use std::path::{Path, PathBuf};

use monsterkartet::files::Problem;
use monsterkartet::wording::{Language, Wording};
use proptest::test_runner::{Config, RngSeed};

pub use banks::*;
pub use order::*;
pub use pdf::Pdf;
pub use program::Desk;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(root().join(path)).unwrap().replace("\r\n", "\n")
}

/// Every file under `folder`, in order.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn english(problem: &Problem) -> String {
    Wording::of(Language::ENGLISH).explain(problem)
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in {message:?}");
    }
}
