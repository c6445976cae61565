//! One page as a self-contained SVG picture. Text is drawn as outlines, so it cannot be markup.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath, PathEl, Point};
use skrifa::outline::pen::SvgPen;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{GlyphId, MetadataProvider};

use crate::page::{Colour, Drawing, Encoding, Face, Ink, Item, Page, Run, Stroke, Symbol};

/// Glyph outlines are stored at this many units to the em.
const EM: f32 = 1000.0;

pub fn svg(page: &Page, ink: Ink) -> String {
    let mut writer = Writer {
        ink,
        fills: &page.fills,
        definitions: String::new(),
        symbols: HashMap::new(),
        glyphs: HashSet::new(),
        clips: 0,
    };
    let mut body = String::new();
    writer.drawing(&page.master.drawing, &mut body);
    let kurbo::Size { width, height } = page.master.size;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}mm\" height=\"{height}mm\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\
         <defs>{}</defs><rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>{body}</svg>",
        writer.definitions
    )
}

/// `write!` to a string, which cannot fail.
macro_rules! put {
    ($($arguments:tt)+) => {{
        let _ = write!($($arguments)+);
    }};
}

struct Writer<'a> {
    ink: Ink,
    fills: &'a [Symbol],
    definitions: String,
    symbols: HashMap<usize, usize>,
    glyphs: HashSet<(Face, u16)>,
    clips: usize,
}

impl Writer<'_> {
    fn drawing(&mut self, drawing: &Drawing, out: &mut String) {
        for item in &drawing.items {
            match item {
                Item::Shape { path, fill, stroke } => self.shape(path, *fill, *stroke, out),
                Item::Text(run) => self.text(run, out),
                Item::Picture { bitmap, area } => {
                    let kind = if bitmap.encoding == Encoding::Jpeg { "jpeg" } else { "png" };
                    let (x, y, width, height) = (area.x0, area.y0, area.width(), area.height());
                    put!(out, "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
                    let data = BASE64_STANDARD.encode(&bitmap.bytes);
                    put!(out, " href=\"data:image/{kind};base64,{data}\"/>");
                }
                Item::Symbol { symbol, transform } => self.symbol(symbol, *transform, out),
                Item::Slot(index) => self.symbol(&self.fills[*index], Affine::IDENTITY, out),
                Item::Moved { transform, content } => {
                    put!(out, "<g transform=\"{}\">", matrix(*transform));
                    self.drawing(content, out);
                    out.push_str("</g>");
                }
                Item::Clipped { path, content } => {
                    self.clips += 1;
                    let (id, data) = (self.clips, path_data(path));
                    put!(
                        self.definitions,
                        "<clipPath id=\"c{id}\"><path d=\"{data}\"/></clipPath>"
                    );
                    put!(out, "<g clip-path=\"url(#c{id})\">");
                    self.drawing(content, out);
                    out.push_str("</g>");
                }
                Item::Tagged { content, .. } => self.drawing(content, out),
            }
        }
    }

    fn colour(&self, colour: Colour) -> String {
        let [red, green, blue] = colour.printed(self.ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    fn shape(&self, path: &BezPath, fill: Option<Colour>, line: Option<Stroke>, out: &mut String) {
        let fill = fill.map_or("none".to_owned(), |colour| self.colour(colour));
        put!(out, "<path d=\"{}\" fill=\"{fill}\"", path_data(path));
        if let Some(Stroke { colour, width, dash }) = line {
            put!(out, " stroke=\"{}\" stroke-width=\"{}\"", self.colour(colour), round(width));
            if let Some([dash, gap]) = dash {
                put!(out, " stroke-dasharray=\"{} {}\"", round(dash), round(gap));
            }
        }
        out.push_str("/>");
    }

    fn symbol(&mut self, symbol: &Symbol, transform: Affine, out: &mut String) {
        let fresh = self.symbols.len();
        let id = *self.symbols.entry(symbol.identity()).or_insert(fresh);
        if id == fresh {
            let mut content = String::new();
            self.drawing(symbol.drawing(), &mut content);
            put!(self.definitions, "<g id=\"s{id}\">{content}</g>");
        }
        put!(out, "<use href=\"#s{id}\" transform=\"{}\"/>", matrix(transform));
    }

    fn text(&mut self, run: &Run, out: &mut String) {
        let scale = run.size / f64::from(EM);
        let transform = Affine::new([scale, 0.0, 0.0, -scale, run.origin.x, run.origin.y]);
        put!(out, "<g fill=\"{}\" transform=\"{}\">", self.colour(run.colour), matrix(transform));
        for glyph in run.glyphs.iter().filter(|glyph| run.text_of(glyph) != " ") {
            let (face, id) = (run.face as u8, glyph.id);
            if self.glyphs.insert((run.face, id)) {
                put!(
                    self.definitions,
                    "<path id=\"g{face}-{id}\" d=\"{}\"/>",
                    outline(run.face, id)
                );
            }
            let (x, y) = ((glyph.x * EM) as i32, (-glyph.y * EM) as i32);
            put!(out, "<use href=\"#g{face}-{id}\" x=\"{x}\" y=\"{y}\"/>");
        }
        out.push_str("</g>");
    }
}

fn outline(face: Face, id: u16) -> String {
    let mut pen = SvgPen::with_precision(0);
    if let Some(glyph) = face.font().outline_glyphs().get(GlyphId::from(id)) {
        glyph
            .draw((Size::new(EM), LocationRef::default()), &mut pen)
            .expect("the built-in font's glyphs are valid");
    }
    pen.to_string()
}

fn round(millimetres: f64) -> f32 {
    ((millimetres * 1000.0).round() / 1000.0) as f32
}

fn matrix(transform: Affine) -> String {
    let [a, b, c, d, e, f] = transform.as_coeffs().map(|value| value as f32);
    format!("matrix({a} {b} {c} {d} {e} {f})")
}

fn path_data(path: &BezPath) -> String {
    let mut data = String::new();
    for element in path.elements() {
        let (command, points): (char, &[Point]) = match *element {
            PathEl::MoveTo(to) => ('M', &[to]),
            PathEl::LineTo(to) => ('L', &[to]),
            PathEl::QuadTo(handle, to) => ('Q', &[handle, to]),
            PathEl::CurveTo(first, second, to) => ('C', &[first, second, to]),
            PathEl::ClosePath => ('Z', &[]),
        };
        data.push(command);
        for point in points {
            put!(data, "{} {} ", round(point.x), round(point.y));
        }
    }
    data
}
