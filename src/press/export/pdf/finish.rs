//! What a file tells the copier, and its saving as the same bytes every time.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Object, Result, SaveOptions, Stream, dictionary};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::internals::drop_dates_and_serials;
use crate::press::{Document, Sides};

const CREATOR: &str = "Monsterkartet";
/// At level 6, compressing was a sixth of a run, for files about a tenth smaller.
const COMPRESSION: u32 = 3;
/// A shorter stream gains less than the filter's name costs.
const WORTH_COMPRESSING: usize = 160;

pub fn save(mut file: lopdf::Document, document: &Document) -> Result<Vec<u8>> {
    let duplex = match document.sides {
        Sides::One => "Simplex",
        Sides::LongEdge => "DuplexFlipLongEdge",
        Sides::ShortEdge => "DuplexFlipShortEdge",
    };
    let catalog = file.catalog_mut()?;
    let preferences = dictionary! {
        "DisplayDocTitle" => true,
        "PrintScaling" => "None",
        "PickTrayByPDFSize" => true,
        "Duplex" => duplex,
    };
    catalog.set("ViewerPreferences", preferences);
    catalog.set("PageMode", if document.bookmarks { "UseOutlines" } else { "UseNone" });
    let metadata = catalog.get(b"Metadata")?.as_reference()?;
    drop_dates_and_serials(file.get_object_mut(metadata)?.as_stream_mut()?);
    let info = file.trailer.get(b"Info")?.as_reference()?;
    let title = lopdf::text_string(&document.title);
    let creator = Object::string_literal(CREATOR);
    file.set_object(info, dictionary! { "Title" => title, "Creator" => creator });

    let streams = file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok());
    let mut streams: Vec<&mut Stream> = streams.collect();
    // Most streams are short, and setting an encoder up would take longer than compressing one.
    let encoder = || ZlibEncoder::new(Vec::new(), Compression::new(COMPRESSION));
    streams
        .par_iter_mut()
        .with_min_len(16)
        .try_for_each_init(encoder, |encoder, stream| compress(stream, encoder))?;
    let hash =
        streams.iter().fold(Sha256::new(), |hash, stream| hash.chain_update(&stream.content));
    let id = Object::String(hash.finalize()[..16].to_vec(), lopdf::StringFormat::Hexadecimal);
    file.trailer.set("ID", vec![id.clone(), id]);

    let options = SaveOptions::builder()
        .use_object_streams(true)
        .use_xref_streams(true)
        .max_objects_per_stream(1000)
        .compression_level(COMPRESSION)
        .build();
    let mut bytes = Vec::new();
    file.save_with_options(&mut bytes, options)?;
    Ok(bytes)
}

/// The words on the first page, if this program made the file and none has saved it since.
pub fn own_words(bytes: &[u8]) -> Option<String> {
    let file = lopdf::Document::load_mem(bytes).ok()?;
    let info = file.trailer.get_deref(b"Info", &file).ok()?.as_dict().ok()?;
    let is_own = info.len() == 2 && info.get(b"Creator").ok()?.as_str().ok()? == CREATOR.as_bytes();
    // A program that adds notes to a file appends them, with an end of their own.
    let ends = bytes.windows(5).filter(|word| word == b"%%EOF").count();
    // One that saves it afresh gives it a second ID.
    let ids = file.trailer.get(b"ID").ok()?.as_array().ok()?;
    let is_untouched =
        ends == 1 && ids.first() == ids.last() && bytes.trim_ascii_end().ends_with(b"%%EOF");
    (is_own && is_untouched).then(|| file.extract_text(&[1]).unwrap_or_default())
}

/// lopdf's own `compress` is fixed at the slowest level.
fn compress(stream: &mut Stream, encoder: &mut ZlibEncoder<Vec<u8>>) -> std::io::Result<()> {
    let is_packed = stream.dict.has(b"Filter") || stream.dict.has_type(b"Metadata");
    if !is_packed && stream.content.len() >= WORTH_COMPRESSING {
        encoder.write_all(&stream.content)?;
        stream.set_content(encoder.reset(Vec::new())?);
        stream.dict.set("Filter", "FlateDecode");
    }
    Ok(())
}
