//! A card's own picture: upright, no larger than print needs, and without its metadata.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};

use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Rgb, RgbImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use rayon::prelude::*;
use zune_jpeg::JpegScale;

use super::table::Column;
use super::{Folder, jpeg};
use crate::chance::code;
use crate::files::{File, Problem, Result};
use crate::press::{Bitmap, Encoding};

/// The last two are known only so that a teacher is told to save them again.
pub const EXTENSIONS: [&str; 6] = ["jpg", "jpeg", "png", "webp", "heic", "gif"];
const MAX_PIXELS: u64 = 100_000_000;
/// More than a photograph of that many pixels takes.
pub const MAX_PICTURE_BYTES: usize = 200_000_000;
const DOTS_PER_MM: f64 = 300.0 / 25.4;
/// The longest side that is kept: 300 dpi across a large card's picture.
const KEPT_PIXELS: u32 = 820;
const DECODED: &str = "a kept picture has been decoded before";

#[derive(Debug)]
pub struct Picture {
    /// A clean file. Reading it again gives this same picture.
    kept: Bitmap,
    /// A kept JPEG at a quarter of its size, which is enough for a map.
    quarter: OnceLock<RgbImage>,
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
    pub fn read(file: &File) -> Result<Self> {
        let problem = |message| Problem::new(message).with("path", &*file.name);
        let damaged = |_| problem("picture-damaged");
        let format = image::guess_format(&file.bytes).map_err(damaged)?;
        let encoding = if format == ImageFormat::Png { Encoding::Png } else { Encoding::Jpeg };
        let mut decoder = ImageReader::with_format(Cursor::new(&file.bytes), format)
            .into_decoder()
            .map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS || file.bytes.len() > MAX_PICTURE_BYTES
        {
            return Err(problem("picture-too-big").with("limit", MAX_PIXELS / 1_000_000));
        }
        if format == ImageFormat::Jpeg && jpeg::is_cut_off(&file.bytes) {
            return Err(problem("picture-cut-off"));
        }
        let profile = decoder.icc_profile().ok().flatten();
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        // A JPEG that was kept earlier would change if it were compressed again. It is only checked.
        let is_kept = format == ImageFormat::Jpeg
            && width.max(height) <= KEPT_PIXELS
            && jpeg::is_bare(&file.bytes);
        let scale = if is_kept {
            Some(JpegScale::Quarter)
        } else {
            jpeg::scale_for(width.max(height), KEPT_PIXELS)
        };
        let pixels = match scale {
            Some(scale) if format == ImageFormat::Jpeg => {
                jpeg::decode(&file.bytes, scale).ok_or_else(|| problem("picture-damaged"))?
            }
            _ => on_white(DynamicImage::from_decoder(decoder).map_err(damaged)?),
        };
        let (kept, quarter) = if is_kept {
            (
                Bitmap { width, height, grey: false, encoding, bytes: file.bytes.clone() },
                pixels.into(),
            )
        } else {
            let mut pixels = reduced(pixels, KEPT_PIXELS);
            pixels = profile.and_then(|profile| in_srgb(&pixels, &profile)).unwrap_or(pixels);
            pixels.apply_orientation(orientation);
            (encode(&pixels, encoding).map_err(damaged)?, OnceLock::new())
        };
        let extension = if encoding == Encoding::Jpeg { "jpg" } else { "png" };
        let name = format!("{}.{extension}", code(&kept.bytes, 12));
        Ok(Self { kept, quarter, name, printed: Mutex::default() })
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
            let Bitmap { width, height, encoding, ref bytes, .. } = self.kept;
            let scale =
                jpeg::scale_for(width.max(height), side).filter(|_| encoding == Encoding::Jpeg);
            let decoded = |scale| jpeg::decode(bytes, scale).expect(DECODED);
            let pixels = match scale {
                Some(JpegScale::Eighth | JpegScale::Quarter) => {
                    self.quarter.get_or_init(|| decoded(JpegScale::Quarter)).clone()
                }
                Some(scale) => decoded(scale),
                None => image::load_from_memory(bytes)?.into_rgb8(),
            };
            let pixels = reduced(pixels, side);
            encode(&if grey { pixels.into_luma8().into() } else { pixels }, self.kept.encoding)
        };
        let fresh = || Arc::new(print().expect(DECODED));
        printed.entry((side, grey)).or_insert_with(fresh).clone()
    }
}

/// Each row's picture, and a problem for each that cannot be had. One that several cards name
/// is read once, and equal pictures become one.
pub(super) fn of_cards(
    column: &Column,
    rows: &[usize],
    folder: Folder,
    known: &[Arc<Picture>],
) -> (Vec<Option<Arc<Picture>>>, Vec<Problem>) {
    let paths: Vec<&str> = rows.iter().map(|&row| column.raw(row)).collect();
    let picture = |file: File| match known.iter().find(|known| known.kept.bytes == file.bytes) {
        Some(known) => Ok(known.clone()),
        None => Picture::read(&file).map(Arc::new),
    };
    let read = |index: usize| {
        let is_new = !column.is_missing(rows[index]) && !paths[..index].contains(&paths[index]);
        let picture = is_new.then(|| super::fetch(paths[index], folder).and_then(picture));
        picture.transpose().map_err(|problem| problem.at(&column.cell_place(rows[index])))
    };
    let read: Vec<Result<_>> = (0..paths.len()).into_par_iter().map(read).collect();
    let first = |path: &&str| {
        let own = read[paths.iter().position(|other| other == path)?].as_ref().ok()?.as_ref()?;
        read.iter().flatten().flatten().find(|other| *other == own).cloned()
    };
    (paths.iter().map(first).collect(), read.iter().filter_map(|own| own.clone().err()).collect())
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

/// A PDF's pictures are taken for sRGB. `None` if the profile is not one for red, green and blue.
fn in_srgb(pixels: &DynamicImage, profile: &[u8]) -> Option<DynamicImage> {
    let (own, srgb) = (ColorProfile::new_from_slice(profile).ok()?, ColorProfile::new_srgb());
    let transform =
        own.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, TransformOptions::default());
    let mut converted = RgbImage::new(pixels.width(), pixels.height());
    transform.ok()?.transform(pixels.as_bytes(), &mut converted).ok()?;
    (own.color_space == DataColorSpace::Rgb).then(|| converted.into())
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
    let (mut bytes, grey) = (Vec::new(), !pixels.color().has_color());
    match encoding {
        Encoding::Jpeg => bytes = jpeg::encode(pixels),
        Encoding::Png => pixels.write_with_encoder(PngEncoder::new(&mut bytes))?,
    }
    Ok(Bitmap { width: pixels.width(), height: pixels.height(), grey, encoding, bytes })
}
