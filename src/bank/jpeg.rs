//! What the `image` crate does not offer for a JPEG.

use image::RgbImage;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

/// The smallest at which the `longest` side keeps `wanted` pixels, unless that is the full size.
pub fn scale_for(longest: u32, wanted: u32) -> Option<JpegScale> {
    let scales = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half];
    scales.into_iter().find(|scale| longest / scale.denominator() as u32 >= wanted)
}

/// Decoding a photo at a quarter of its size skips most of the work.
pub fn decode(bytes: &[u8], scale: JpegScale) -> Option<RgbImage> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB)
        .jpeg_set_scale(scale);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let pixels = decoder.decode().ok()?;
    let (width, height) = decoder.scaled_dimensions(scale)?;
    RgbImage::from_raw(width as u32, height as u32, pixels)
}

/// Whether its header is the `model`'s, apart from the picture's size.
pub fn is_like(jpeg: &[u8], model: &[u8]) -> bool {
    let (own, model) = (header(jpeg), header(model));
    let Some(frame) = model.windows(2).position(|marker| marker == [0xff, 0xc0]) else {
        return false;
    };
    let size = frame + 5..frame + 9;
    own.len() == model.len()
        && own[..size.start] == model[..size.start]
        && own[size.end..] == model[size.end..]
}

/// Everything before the start-of-scan marker: sizes, tables and any metadata. The segments are
/// stepped over by their lengths, since a thumbnail inside one has the same markers.
fn header(bytes: &[u8]) -> &[u8] {
    let mut at = 2;
    while let Some(&[first, kind, high, low]) = bytes.get(at..at + 4) {
        at += match (first, kind) {
            (0xff, 0xda) => break,
            (0xff, 0xc0..=0xfe) => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1,
        };
    }
    &bytes[..at.min(bytes.len())]
}

/// Whether the end-of-image marker is missing. The decoder would make the rest grey.
pub fn is_cut_off(jpeg: &[u8]) -> bool {
    !jpeg[header(jpeg).len()..].windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}
