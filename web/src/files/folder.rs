//! Files as the page has them: a browser tells a file's name, but seldom its folder.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use monsterkartet::bank::{PICTURE_EXTENSIONS, Reading, Review};
use monsterkartet::files::{File, Problem, Result, extension, folded};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Stored {
    pub name: String,
    /// What else a zip file may have meant by the name.
    pub other_names: Vec<String>,
    /// Its place on the studio's shelf.
    pub code: String,
}

impl Stored {
    fn names(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.other_names)
    }

    pub fn is_called(&self, path: &str) -> bool {
        self.names().any(|name| folded(base_name(name)) == folded(base_name(path)))
    }

    pub fn is_wording(&self) -> bool {
        extension(&self.name) == "ftl"
    }

    pub fn is_picture(&self) -> bool {
        PICTURE_EXTENSIONS.contains(&extension(&self.name).as_str())
    }
}

pub fn base_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

fn not_found(path: &str) -> Problem {
    Problem::new("file-not-found").with("path", path)
}

#[derive(Clone, Copy)]
pub struct Folder<'a> {
    pub files: &'a [Stored],
    pub shelf: &'a HashMap<String, Vec<u8>>,
}

impl<'a> Folder<'a> {
    /// The file whose path ends in `path`, or else the only one of that name.
    pub fn find(self, path: &str) -> Result<&'a Stored> {
        let named = self.files.iter().filter(|own| own.is_called(path)).collect_vec();
        let ending = named.iter().filter(|own| own.names().any(|name| name.ends_with(path)));
        let nearest = ending.min_by_key(|own| own.name.len());
        nearest
            .or(named.first().filter(|_| named.len() == 1))
            .copied()
            .ok_or_else(|| not_found(path))
    }

    pub fn open(self, stored: &Stored) -> Result<File> {
        let bytes = self.shelf.get(&stored.code).ok_or_else(|| not_found(&stored.name))?;
        Ok(File::new(&stored.name, bytes.clone()))
    }

    pub fn read(self, path: &str) -> Result<File> {
        self.open(self.find(path)?)
    }

    pub fn review(self, bank: &str, reading: &Reading) -> Result<Review> {
        // Two pictures in different folders must not be taken for one because their names match.
        let first_paths = Mutex::new(HashMap::new());
        let fetch = |_: &str, path: &str| {
            let found = self.find(path)?;
            let mut first_paths = first_paths.lock().unwrap_or_else(PoisonError::into_inner);
            let is_first =
                *first_paths.entry(&found.name).or_insert_with(|| folded(path)) == folded(path);
            if is_first { self.open(found) } else { Err(not_found(path)) }
        };
        let mut review = Review::of(&self.read(bank)?, reading, &fetch)?;
        review.draft.remark_on_pictures(self.files.iter().filter(|own| own.is_picture()).count());
        Ok(review)
    }
}
