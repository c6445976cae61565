//! Reading the teacher's files and writing ours.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use monsterkartet::bank::{Bank, MAX_PICTURE_BYTES};
use monsterkartet::input::{File, MAX_FILE_BYTES};
use monsterkartet::problem::{Problem, Result};
use monsterkartet::wording::Wording;

use crate::failure::Failure;
use crate::terminal;

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let key =
        if error.kind() == io::ErrorKind::NotFound { "file-not-found" } else { "file-unreadable" };
    Problem::new(key).with("path", path.display().to_string()).with("reason", error.to_string())
}

/// Reads one byte past `limit` at most, which is enough for the library to refuse the file.
fn read_within(path: &Path, limit: usize) -> Result<File> {
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    Ok(File::new(&path.display().to_string(), bytes))
}

pub fn read(path: &Path) -> Result<File> {
    read_within(path, MAX_FILE_BYTES)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// Reads a bank with its pictures, and tells what was left out.
pub fn read_bank(path: &Path, wording: &Wording) -> Result<Bank> {
    let folder = folder_of(path);
    let fetch = |relative: &str| {
        let wanted = folder.join(relative);
        let real = |path: &Path| {
            Path::new(".").join(path).canonicalize().map_err(|error| unreadable(path, &error))
        };
        // A link could lead out of the folder though its path does not.
        if !real(&wanted)?.starts_with(real(folder)?) || !wanted.is_file() {
            return Err(Problem::new("path-outside").with("path", relative));
        }
        read_within(&wanted, MAX_PICTURE_BYTES)
    };
    let bank = Bank::read(&read(path)?, &fetch)?;
    for remark in &bank.remarks {
        terminal::warn(&format!("{}: {}", wording.say("note"), wording.explain(remark)));
    }
    Ok(bank)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    Replace,
    Refuse,
}

pub fn check_is_free(path: &Path) -> Result<()> {
    match path.symlink_metadata() {
        Ok(_) => Err(Problem::new("file-exists").with("path", path.display().to_string())),
        Err(_) => Ok(()),
    }
}

/// Writes every file beside its place first, and then moves each there in one step.
pub fn write<N: AsRef<Path>>(
    folder: &Path,
    files: &[(N, impl AsRef<[u8]>)],
    existing: Existing,
) -> Result<(), Failure> {
    if existing == Existing::Refuse {
        files.iter().try_for_each(|(name, _)| check_is_free(&folder.join(name)))?;
    }
    let mut staged = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        let stage = || {
            let parent = Path::new(".").join(folder_of(&path));
            fs::create_dir_all(&parent)?;
            // Unlike tempfile's own files, these get the permissions of any other new file.
            let mut file =
                tempfile::Builder::new().make_in(parent, |path| fs::File::create_new(path))?;
            file.write_all(bytes.as_ref())?;
            Ok(file.into_temp_path())
        };
        staged.push((stage().map_err(|error| Failure::CannotWrite(path.clone(), error))?, path));
    }
    for (file, path) in staged {
        let moved = if existing == Existing::Refuse {
            file.persist_noclobber(&path)
        } else {
            file.persist(&path)
        };
        moved.map_err(|failed| Failure::CannotWrite(path, failed.error))?;
    }
    Ok(())
}
