//! A teacher's file, as a name and bytes.

use std::sync::Arc;

use crate::files::{Place, Problem, Result};

/// The most that a bank, plan or wording file may hold.
pub const MAX_FILE_BYTES: usize = 20_000_000;

#[derive(Clone, Debug)]
pub struct File {
    pub name: Arc<str>,
    pub bytes: Vec<u8>,
}

impl File {
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    pub fn place(&self) -> Place {
        Place::File(self.name.clone())
    }

    pub fn extension(&self) -> String {
        extension(&self.name)
    }

    pub fn check_size(&self) -> Result<()> {
        if self.bytes.len() > MAX_FILE_BYTES {
            let problem = Problem::new("file-too-big").with("limit", MAX_FILE_BYTES / 1_000_000);
            return Err(problem.at(&self.place()));
        }
        Ok(())
    }

    /// The file's text, with every line ended by a line feed.
    pub fn text(&self) -> Result<String> {
        self.check_size()?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        if malformed || text.contains('\0') {
            return Err(Problem::new("file-not-unicode").at(&self.place()));
        }
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }
}

/// A name's ending in lower case, without the dot.
pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or_default(|(_, ending)| ending.to_lowercase())
}

/// Finds the line of a byte in a file's text.
pub struct Lines {
    file: Arc<str>,
    ends: Vec<u32>,
}

impl Lines {
    pub fn new(file: &File, text: &str) -> Self {
        let ends = text.match_indices('\n').map(|(offset, _)| offset as u32).collect();
        Self { file: file.name.clone(), ends }
    }

    pub fn place(&self, offset: usize) -> Place {
        let line = self.ends.partition_point(|&end| (end as usize) < offset) + 1;
        Place::Line { file: self.file.clone(), line }
    }
}
