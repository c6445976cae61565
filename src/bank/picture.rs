//! A card's own picture: upright, no larger than print needs, and without its metadata.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Arc, Mutex, PoisonError};

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Rgb, RgbImage};

use crate::code::code;
use crate::input::File;
use crate::page::{Bitmap, Encoding};
use crate::problem::{Problem, Result};

const MAX_PIXELS: u64 = 100_000_000;
/// More than a photograph of that many pixels takes.
pub const MAX_PICTURE_BYTES: usize = 200_000_000;
const DOTS_PER_MM: f64 = 300.0 / 25.4;
/// The longest side that is kept: 300 dpi across a large card's picture.
const KEPT_PIXELS: u32 = 820;
const JPEG_QUALITY: u8 = 88;

#[derive(Debug)]
pub struct Picture {
    /// A clean file. Reading it again gives this same picture.
    kept: Bitmap,
    /// Follows the content.
    name: String,
    /// Each size and ink that has been asked for.
    printed: Mutex<HashMap<(u32, bool), Arc<Bitmap>>>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Picture {
    pub fn read(file: File) -> Result<Self> {
        let problem = |message| Problem::new(message).with("path", &*file.name);
        let damaged = |_| problem("picture-damaged");
        let (format, encoding) = match image::guess_format(&file.bytes) {
            Ok(format @ ImageFormat::Jpeg) => (format, Encoding::Jpeg),
            Ok(format @ ImageFormat::Png) => (format, Encoding::Png),
            _ => return Err(problem("picture-damaged")),
        };
        let mut decoder = ImageReader::with_format(Cursor::new(&file.bytes), format)
            .into_decoder()
            .map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS || file.bytes.len() > MAX_PICTURE_BYTES
        {
            return Err(problem("picture-too-big").with("limit", MAX_PIXELS / 1_000_000));
        }
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let pixels = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let mut pixels = reduced(on_white(pixels), KEPT_PIXELS);
        pixels.apply_orientation(orientation);
        let mut kept = encode(&pixels, encoding).map_err(damaged)?;
        // A JPEG that was kept earlier has the same header, and would change if compressed again.
        if encoding == Encoding::Jpeg && jpeg_header(&file.bytes) == jpeg_header(&kept.bytes) {
            kept.bytes = file.bytes;
        }
        let extension = if encoding == Encoding::Jpeg { "jpg" } else { "png" };
        let name = format!("{}.{extension}", code(&kept.bytes, 12));
        Ok(Self { kept, name, printed: Mutex::default() })
    }

    pub fn size(&self) -> kurbo::Size {
        kurbo::Size::new(self.kept.width.into(), self.kept.height.into())
    }

    /// A name, and the bytes to save under it.
    pub fn file(&self) -> (&str, &[u8]) {
        (&self.name, &self.kept.bytes)
    }

    /// The picture at 300 dpi when its longest side is printed `millimetres` long.
    pub fn printed(&self, millimetres: f64, grey: bool) -> Arc<Bitmap> {
        let side = (millimetres * DOTS_PER_MM).round() as u32;
        let mut printed = self.printed.lock().unwrap_or_else(PoisonError::into_inner);
        let print = || -> ImageResult<Bitmap> {
            let pixels = reduced(image::load_from_memory(&self.kept.bytes)?.into_rgb8(), side);
            encode(&if grey { pixels.into_luma8().into() } else { pixels }, self.kept.encoding)
        };
        let fresh = || Arc::new(print().expect("a kept picture has been decoded before"));
        printed.entry((side, grey)).or_insert_with(fresh).clone()
    }
}

/// Averages over boxes, whose weights need no trigonometry and so are the same on every platform.
fn reduced(pixels: RgbImage, side: u32) -> DynamicImage {
    let (width, height) = pixels.dimensions();
    let longest = u64::from(width.max(height));
    if longest <= side.into() {
        return pixels.into();
    }
    let [across, down] = [width, height].map(|length| {
        ((u64::from(length) * u64::from(side) + longest / 2) / longest).max(1) as u32
    });
    let mut smaller = RgbImage::new(across, down);
    let source =
        TypedImageRef::<U8x3>::from_buffer(width, height, &pixels).expect("three bytes a pixel");
    let mut target =
        TypedImage::from_buffer(across, down, &mut smaller).expect("three bytes a pixel");
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Box));
    Resizer::new().resize_typed(&source, &mut target, &options).expect("nothing is cropped");
    smaller.into()
}

/// Copiers mishandle transparency, so what is clear becomes paper.
fn on_white(pixels: DynamicImage) -> RgbImage {
    if !pixels.color().has_alpha() {
        return pixels.into_rgb8();
    }
    let pixels = pixels.into_rgba8();
    let blend = |x, y| {
        let [red, green, blue, alpha] = pixels.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|channel| (255 - (255 - channel) * alpha / 255) as u8))
    };
    RgbImage::from_fn(pixels.width(), pixels.height(), blend)
}

fn encode(pixels: &DynamicImage, encoding: Encoding) -> ImageResult<Bitmap> {
    let mut bytes = Vec::new();
    match encoding {
        Encoding::Jpeg => {
            pixels.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?
        }
        Encoding::Png => pixels.write_with_encoder(PngEncoder::new(&mut bytes))?,
    }
    let grey = !pixels.color().has_color();
    Ok(Bitmap { width: pixels.width(), height: pixels.height(), grey, encoding, bytes })
}

/// Everything before the start-of-scan marker: sizes, tables and any metadata.
fn jpeg_header(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.windows(2).position(|marker| marker == [0xff, 0xda]).unwrap_or(bytes.len())]
}
