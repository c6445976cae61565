//! Pictures for cards.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};

pub const SECRET: &[u8] = b"GPS 69.0117N 23.0416E";

/// Stored on its side, as a phone does: upright, its top half is red and its bottom half blue.
pub fn photo(width: u32, height: u32) -> Vec<u8> {
    let pixels = RgbImage::from_fn(width, height, |x, _| {
        Rgb(if x < width / 2 { [220, 0, 0] } else { [0, 0, 220] })
    });
    let turn_clockwise = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata([turn_clockwise, SECRET].concat()).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    bytes
}

pub fn png(pixels: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}
