//! What the `image` crate lacks for a JPEG, or does slowly.

use image::{DynamicImage, RgbImage};
use itertools::Itertools;
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

const QUALITY: u8 = 88;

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

/// Of a picture with eight bits to a channel, at the size that a card needs.
pub fn encode(pixels: &DynamicImage) -> Vec<u8> {
    let colours = if pixels.color().has_color() { ColorType::Rgb } else { ColorType::Luma };
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, QUALITY);
    // Colour at half the resolution, as cameras have it, halves the work.
    encoder.set_sampling_factor(if colours == ColorType::Rgb {
        SamplingFactor::F_2_2
    } else {
        SamplingFactor::F_1_1
    });
    let (width, height) = (pixels.width() as u16, pixels.height() as u16);
    encoder.encode(pixels.as_bytes(), width, height, colours).expect("the sizes agree");
    bytes
}

/// Whether it holds a baseline picture in colour and nothing else, as one that was kept does.
pub fn is_bare(jpeg: &[u8]) -> bool {
    let (segments, scan) = parts(jpeg);
    let is_plain = |segment: &&[u8]| {
        // JFIF's own, without a thumbnail; the frame, with three channels; and the two kinds of table.
        matches!(
            segment,
            [0xff, 0xe0, 0, 16, ..] | [0xff, 0xc0, 0, 17, ..] | [0xff, 0xc4 | 0xdb, ..]
        )
    };
    // After the scan's own marker, only the end may come.
    let is_marker = |pair: &[u8]| pair[0] == 0xff && pair[1] != 0;
    segments.iter().all(is_plain)
        && scan.windows(2).positions(is_marker).eq([0, scan.len().saturating_sub(2)])
}

/// The segments before the start-of-scan marker, and the rest. They are stepped over by their
/// lengths, since a thumbnail inside one has the same markers.
fn parts(jpeg: &[u8]) -> (Vec<&[u8]>, &[u8]) {
    let (mut segments, mut rest) = (Vec::new(), jpeg.get(2..).unwrap_or_default());
    while let [first, kind, high, low, ..] = *rest {
        let length = match (first, kind) {
            (0xff, 0xda) => break,
            (0xff, 0xc0..=0xfe) => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => rest[1..].iter().position(|byte| *byte == 0xff).map_or(rest.len(), |at| at + 1),
        };
        let (segment, after) = rest.split_at(length.min(rest.len()));
        segments.push(segment);
        rest = after;
    }
    (segments, rest)
}

/// Whether the end-of-image marker is missing. The decoder would make the rest grey.
pub fn is_cut_off(jpeg: &[u8]) -> bool {
    !parts(jpeg).1.windows(2).rev().any(|marker| marker == [0xff, 0xd9])
}
