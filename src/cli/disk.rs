//! Reading the teacher's files.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use monsterkartet::bank::{Bank, Files, MAX_PICTURE_BYTES, PICTURE_EXTENSIONS, Reading};
use monsterkartet::files::{Arg, File, MAX_FILE_BYTES, Problem, Result, extension, folded};

fn unreadable(path: &Path, error: &io::Error) -> Problem {
    let key =
        if error.kind() == io::ErrorKind::NotFound { "file-not-found" } else { "file-unreadable" };
    Problem::new(key).with("path", path.display().to_string()).with("reason", reason(error))
}

/// The system's own words are in English.
pub fn reason(error: &io::Error) -> Arg {
    match error.kind() {
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            Arg::Worded("reason-denied")
        }
        io::ErrorKind::IsADirectory => Arg::Worded("reason-folder"),
        io::ErrorKind::NotADirectory => Arg::Worded("reason-not-folder"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Arg::Worded("reason-full"),
        _ => error.to_string().into(),
    }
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

/// Where a path leads, through any links.
pub fn real(path: &Path) -> Result<PathBuf> {
    Path::new(".").join(path).canonicalize().map_err(|error| unreadable(path, &error))
}

/// Reads a bank with its pictures, in one of the bank's two ways.
pub fn read_bank(
    path: &Path,
    reading: &Reading,
    way: fn(&File, &Reading, Files) -> Result<Bank>,
) -> Result<Bank> {
    let fetch = |folder: &str, relative: &str| {
        let folder = folder_of(path).join(folder);
        let wanted = folder.join(relative);
        // A link could lead out of the folder though its path does not.
        if !real(&wanted)?.starts_with(real(&folder)?) || !wanted.is_file() {
            return Err(Problem::new("path-outside").with("path", relative));
        }
        read_within(&wanted, MAX_PICTURE_BYTES)
    };
    let mut bank = way(&read(path)?, reading, &fetch)?;
    bank.remark_on_pictures(pictures_for(&bank));
    Ok(bank)
}

/// How many pictures lie beside the bank's table, if they seem to be the cards': about one for
/// each, or named as a card is.
fn pictures_for(bank: &Bank) -> usize {
    let Some(source) = &bank.account.source else { return 0 };
    let folder = Path::new(".").join(folder_of(Path::new(&source.file)));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| folded(&entry.file_name().to_string_lossy()));
    let pictures: Vec<String> =
        names.filter(|name| PICTURE_EXTENSIONS.contains(&extension(name).as_str())).collect();
    let is_a_cards = |picture: &&String| {
        let stem = picture.rsplit_once('.').unwrap_or_default().0;
        bank.cards.iter().any(|card| card.name.as_deref().is_some_and(|name| folded(name) == stem))
    };
    let is_one_each = pictures.len().abs_diff(bank.cards.len()) * 4 <= bank.cards.len();
    if is_one_each { pictures.len() } else { pictures.iter().filter(is_a_cards).count() }
}

pub fn check_is_free(path: &Path) -> Result<()> {
    match path.symlink_metadata() {
        Ok(_) => Err(Problem::new("file-exists").with("path", path.display().to_string())),
        Err(_) => Ok(()),
    }
}

/// Refuses a name that a new TOML bank cannot have.
pub fn check_new_bank(path: &Path) -> Result<()> {
    if extension(&path.to_string_lossy()) != "toml" {
        return Err(Problem::new("generate-extension").with("path", path.display().to_string()));
    }
    check_is_free(path)
}
