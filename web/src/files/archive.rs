//! Zip files: a pack on its way out, or back in.

use std::io::{Cursor, Read, Write};

use monsterkartet::bank::MAX_PICTURE_BYTES;
use monsterkartet::files::{File, Problem, Result};
use yore::code_pages::{CP850, CP852};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// The files inside one folder. PDFs and pictures are compressed already.
pub fn zip(folder: &str, files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let write = || -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored);
        for (name, bytes) in files {
            archive.start_file(format!("{folder}/{}", name.as_ref()), options)?;
            archive.write_all(bytes.as_ref())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    write().expect("a zip file can be written to memory")
}

/// The files that `is_wanted` picks by name, each with the other readings of its name.
pub fn unzip(file: &File, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<(File, Vec<String>)>> {
    let read = || -> Option<Vec<_>> {
        let mut archive = ZipArchive::new(Cursor::new(&file.bytes)).ok()?;
        let (mut files, mut left) = (Vec::new(), MAX_PICTURE_BYTES);
        for index in 0..archive.len() {
            let part = archive.by_index(index).ok()?;
            let name = part.enclosed_name()?.to_string_lossy().into_owned();
            if part.is_file() && is_wanted(&name) {
                // Windows Explorer writes names in its country's code page, and does not say which.
                let raw = part.name_raw();
                let other_names = vec![CP850.decode(raw).into(), CP852.decode(raw).into()];
                let mut bytes = Vec::new();
                left =
                    left.checked_sub(part.take(left as u64 + 1).read_to_end(&mut bytes).ok()?)?;
                files.push((File::new(&name, bytes), other_names));
            }
        }
        Some(files)
    };
    read().ok_or_else(|| Problem::new("web-zip-damaged").at(&file.place()))
}
