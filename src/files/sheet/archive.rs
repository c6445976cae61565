//! The zipped XML that XLSX and ODS files are.

use std::io::{self, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::damaged;
use crate::files::{Problem, Result};

const MAX_UNPACKED_BYTES: u64 = 200_000_000;

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How much more may be unpacked. The sizes that an archive states need not be true.
    allowance: u64,
}

fn too_big() -> Problem {
    Problem::new("workbook-too-big").with("limit", MAX_UNPACKED_BYTES / 1_000_000)
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        if zip.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES.into()) {
            return Err(too_big());
        }
        Ok(Self { zip, allowance: MAX_UNPACKED_BYTES + 1 })
    }

    pub fn names(&self) -> Vec<String> {
        let name = |index| Some(self.zip.name_for_index(index)?.ok()?.into_owned());
        (0..self.zip.len()).filter_map(name).collect()
    }

    /// Hands each event of an XML part to `visit`. An empty element both starts and ends.
    pub fn walk(&mut self, name: &str, mut visit: impl FnMut(Event) -> Result<()>) -> Result<()> {
        self.unpack(name, |part| {
            let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(part)), Vec::new());
            reader.config_mut().expand_empty_elements = true;
            loop {
                buffer.clear();
                match reader.read_event_into(&mut buffer).map_err(damaged)? {
                    Event::Eof => return Ok(()),
                    event => visit(event)?,
                }
            }
        })
    }

    /// Counts a part that a library is about to read without any limit.
    pub fn weigh(&mut self, name: &str) -> Result<()> {
        self.unpack(name, |part| io::copy(part, &mut io::sink()).map(drop).map_err(damaged))
    }

    fn unpack(&mut self, name: &str, read: impl FnOnce(&mut dyn Read) -> Result<()>) -> Result<()> {
        let mut part = self.zip.by_name(name).map_err(damaged)?.take(self.allowance);
        let outcome = read(&mut part);
        self.allowance = part.limit();
        if self.allowance == 0 { Err(too_big()) } else { outcome }
    }
}

/// An attribute by its name without the namespace.
pub fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let mut all = attributes.with_checks(false).flatten();
    let found = all.find(|found| found.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
