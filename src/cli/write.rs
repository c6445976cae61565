//! Writing: all of the files or none, and nothing left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::disk::{check_is_free, folder_of};
use crate::failure::Failure;

const STAGE: &str = ".monsterkartet-";
const LOCK: &str = "lock";

/// Writes files that must not exist yet.
pub fn new_files(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<(), Failure> {
    files.iter().try_for_each(|(name, _)| check_is_free(&folder.join(name)))?;
    change(folder, Vec::new(), files)
}

pub fn new_file(path: &Path, text: String) -> Result<(), Failure> {
    check_is_free(path)?;
    change(folder_of(path), Vec::new(), &[(path.file_name().unwrap_or_default(), text)])
}

/// Stages the files inside the folder, makes the `moves`, and then moves each file to its place.
pub fn change(
    folder: &Path,
    mut moves: Vec<[PathBuf; 2]>,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
) -> Result<(), Failure> {
    let failed = |path: &Path, error| Failure::CannotWrite(path.to_owned(), error);
    let (stage, _lock) =
        stage(&Path::new(".").join(folder)).map_err(|error| failed(folder, error))?;
    for (number, (name, bytes)) in files.iter().enumerate() {
        let [staged, path] = [stage.path().join(number.to_string()), folder.join(name)];
        fs::write(&staged, bytes).map_err(|error| failed(&path, error))?;
        moves.push([staged, path]);
    }
    let mut done: Vec<&[PathBuf; 2]> = Vec::new();
    for step @ [from, to] in &moves {
        let replaces = to.exists();
        if let Err(error) = fs::create_dir_all(folder_of(to)).and_then(|()| fs::rename(from, to)) {
            // Windows refuses to move a PDF that is open, and the folder must then stay as it was.
            for [from, to] in done.into_iter().rev() {
                let _ = fs::rename(to, from);
                remove_emptied(folder, to);
            }
            return Err(failed(if from.starts_with(stage.path()) { to } else { from }, error));
        }
        done.extend((!replaces).then_some(step));
    }
    moves.iter().for_each(|[from, _]| remove_emptied(folder, from));
    Ok(())
}

/// Removes the folders within `folder` that held nothing but the file.
fn remove_emptied(folder: &Path, file: &Path) {
    let mut inner = file.ancestors().skip(1).take_while(|inner| *inner != folder);
    let _ = inner.try_for_each(fs::remove_dir);
}

/// A folder that goes when it is dropped. One that nobody locks was left by a run that was killed.
fn stage(folder: &Path) -> io::Result<(tempfile::TempDir, File)> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)?.flatten() {
        let is_left =
            || File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if entry.file_name().to_string_lossy().starts_with(STAGE) && is_left() {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    let stage = tempfile::Builder::new().prefix(STAGE).tempdir_in(folder)?;
    let lock = File::create(stage.path().join(LOCK))?;
    // Some network drives have no locks. Nothing is swept there, as no lock can be taken.
    let _ = lock.lock();
    Ok((stage, lock))
}
