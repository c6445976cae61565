//! One page as a self-contained SVG picture, without the paper. Text is drawn as outlines, so it cannot be markup.

mod path_data;

use std::collections::HashMap;
use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath};

use crate::press::{Colour, Drawing, Encoding, Face, Ink, Item, Page, Run, Stroke, Symbol, shapes};

use path_data::EM;

/// To the millimetre. Paths are written in whole units.
const UNITS: f64 = 100.0;

pub fn svg(page: &Page, ink: Ink) -> String {
    let (definitions, body, glyphs, clips) = Default::default();
    let mut writer = Writer { ink, fills: &page.fills, definitions, body, glyphs, clips };
    writer.drawing(&page.master.drawing, Affine::scale(UNITS));
    let Writer { definitions, body, .. } = writer;
    let kurbo::Size { width, height } = page.master.size;
    let (across, down) = (width * UNITS, height * UNITS);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" \
         viewBox=\"0 0 {across:.0} {down:.0}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\
         <defs>{definitions}</defs>{body}</svg>"
    )
}

/// `write!` to a string, which cannot fail.
macro_rules! put {
    ($($arguments:tt)+) => {{
        let _ = write!($($arguments)+);
    }};
}

/// Symbols and glyphs are written out in place: browsers take far longer over `<use>` elements.
struct Writer<'a> {
    ink: Ink,
    fills: &'a [Symbol],
    definitions: String,
    body: String,
    glyphs: HashMap<(Face, u16), String>,
    clips: usize,
}

impl Writer<'_> {
    fn drawing(&mut self, drawing: &Drawing, place: Affine) {
        for item in &drawing.items {
            match item {
                Item::Shape { path, fill, stroke } => self.shape(path, *fill, *stroke, place),
                Item::Text(run) => self.text(run, place),
                Item::Picture { bitmap, area } => {
                    let kind = if bitmap.encoding == Encoding::Jpeg { "jpeg" } else { "png" };
                    let (width, height) = (area.width() as f32, area.height() as f32);
                    let corner = matrix(place * Affine::translate(area.origin().to_vec2()));
                    put!(self.body, "<image width=\"{width}\" height=\"{height}\" {corner}");
                    let data = BASE64_STANDARD.encode(&bitmap.bytes);
                    put!(self.body, " href=\"data:image/{kind};base64,{data}\"/>");
                }
                Item::Symbol { symbol, transform } => {
                    self.drawing(symbol.drawing(), place * *transform)
                }
                Item::Slot(index) => self.drawing(self.fills[*index].drawing(), place),
                Item::Moved { transform, content } => self.drawing(content, place * *transform),
                Item::Clipped { path, content } => {
                    self.clips += 1;
                    let (id, data) = (self.clips, path_data::of_path(path, place));
                    put!(
                        self.definitions,
                        "<clipPath id=\"c{id}\"><path d=\"{data}\"/></clipPath>"
                    );
                    put!(self.body, "<g clip-path=\"url(#c{id})\">");
                    self.drawing(content, place);
                    self.body.push_str("</g>");
                }
                Item::Tagged { content, .. } => self.drawing(content, place),
            }
        }
    }

    fn colour(&self, colour: Colour) -> String {
        colour.css(self.ink)
    }

    fn shape(&mut self, path: &BezPath, fill: Option<Colour>, line: Option<Stroke>, place: Affine) {
        if path.is_empty() {
            return;
        }
        let fill = fill.map_or("none".to_owned(), |colour| self.colour(colour));
        put!(self.body, "<path d=\"{}\" fill=\"{fill}\"", path_data::of_path(path, place));
        if let Some(Stroke { colour, width, dash }) = line {
            let (colour, scaled) = (self.colour(colour), |length: f64| {
                (length * shapes::scale_of(place)).round().max(1.0) as u32
            });
            put!(self.body, " stroke=\"{colour}\" stroke-width=\"{}\"", scaled(width));
            if let Some([dash, gap]) = dash {
                put!(self.body, " stroke-dasharray=\"{} {}\"", scaled(dash), scaled(gap));
            }
        }
        self.body.push_str("/>");
    }

    fn text(&mut self, run: &Run, place: Affine) {
        let baseline = place * shapes::at(run.origin, run.size / f64::from(EM)) * Affine::FLIP_Y;
        let colour = self.colour(run.colour);
        put!(self.body, "<path fill=\"{colour}\" {} d=\"", matrix(baseline));
        for glyph in run.glyphs.iter() {
            let (x, y) = ((glyph.x * EM) as i32, (-glyph.y * EM) as i32);
            let data = self.glyphs.entry((run.face, glyph.id));
            put!(
                self.body,
                "M{x} {y}{}",
                data.or_insert_with(|| path_data::of_glyph(run.face, glyph.id))
            );
        }
        self.body.push_str("\"/>");
    }
}

fn matrix(transform: Affine) -> String {
    let [a, b, c, d, e, f] = transform.as_coeffs().map(|value| value as f32);
    let (e, f) = (e.round() as i32, f.round() as i32);
    format!("transform=\"matrix({a} {b} {c} {d} {e} {f})\"")
}
