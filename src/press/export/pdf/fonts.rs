//! Text in content streams, and fonts cut down to the glyphs that it shows.

use std::collections::BTreeMap;

use kurbo::{Affine, Vec2};
use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem};
use skrifa::MetadataProvider;
use skrifa::metrics::GlyphMetrics;
use skrifa::prelude::{LocationRef, Size};
use subsetter::GlyphRemapper;

use super::numbers::push_number;
use super::pen::Pen;
use crate::chance::code;

use crate::press::{Face, Glyph, Item, Run, shapes};

const NAMES: [&str; 2] = ["F0", "F1"];

/// What is known of a glyph that has been shown.
#[derive(Clone)]
struct Shown {
    /// Its number in the subset, in four hexadecimal digits.
    code: String,
    /// In thousandths of an em.
    advance: f32,
}

struct Subset {
    face: Face,
    glyphs: GlyphRemapper,
    metrics: GlyphMetrics<'static>,
    /// By the glyph's number in the whole font.
    shown: Vec<Option<Box<Shown>>>,
    /// Each glyph once, with the text that it first stood for.
    specimen: Vec<Codepoint>,
}

pub struct Fonts([Subset; 2]);

impl Fonts {
    pub fn new() -> Self {
        Self(Face::ALL.map(|face| {
            let metrics = face.font().glyph_metrics(Size::new(1000.0), LocationRef::default());
            let shown = vec![None; metrics.glyph_count() as usize];
            Subset { face, glyphs: GlyphRemapper::new(), metrics, shown, specimen: Vec::new() }
        }))
    }

    /// Shows the runs among `items` in one text object.
    pub fn show(&mut self, items: &[Item], to_pdf: Affine, pen: &mut Pen) {
        pen.put(&[], "BT");
        let scale = shapes::scale_of(to_pdf);
        let mut current = None;
        for item in items {
            let Item::Text(run) = item else { continue };
            pen.set_fill(run.colour);
            let size = run.size * scale;
            if current.replace((run.face, size)) != Some((run.face, size)) {
                pen.text.extend(["/", NAMES[run.face as usize], " "]);
                pen.put(&[size], "Tf");
            }
            // A raised or lowered accent starts a baseline of its own.
            for glyphs in run.glyphs.chunk_by(|first, next| first.y == next.y) {
                let start = Vec2::new(f64::from(glyphs[0].x), f64::from(glyphs[0].y)) * run.size;
                let placed = to_pdf * shapes::at(run.origin + start, 1.0 / scale) * Affine::FLIP_Y;
                pen.put(&placed.as_coeffs(), "Tm");
                self.0[run.face as usize].put_glyphs(run, glyphs, &mut pen.text);
            }
        }
        pen.put(&[], "ET");
    }

    /// The fonts, and operations from which printpdf learns each glyph's width and text.
    pub fn subsets(self) -> (BTreeMap<FontId, PdfFont>, Vec<Op>) {
        let (mut fonts, mut ops) = (BTreeMap::new(), vec![Op::StartTextSection]);
        for subset in self.0.into_iter().filter(|subset| !subset.specimen.is_empty()) {
            let name = FontId(NAMES[subset.face as usize].to_owned());
            fonts.insert(name.clone(), subset.font());
            ops.push(Op::SetFont { font: PdfFontHandle::External(name), size: Pt(1.0) });
            ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(subset.specimen)] });
        }
        ops.push(Op::EndTextSection);
        (fonts, ops)
    }
}

impl Subset {
    fn put_glyphs(&mut self, run: &Run, glyphs: &[Glyph], text: &mut String) {
        let mut pen = glyphs[0].x * 1000.0;
        text.push_str("[<");
        for (index, glyph) in glyphs.iter().enumerate() {
            let shown = self.shown[usize::from(glyph.id)].get_or_insert_with(|| {
                let (number, words) = (self.glyphs.remap(glyph.id), run.text_of(glyph));
                self.specimen.push(Codepoint::with_cid(number, 0.0, words.replace('\u{a0}', " ")));
                let advance = self.metrics.advance_width(glyph.id.into()).unwrap_or_default();
                Box::new(Shown { code: format!("{number:04X}"), advance })
            });
            text.push_str(&shown.code);
            pen += shown.advance;
            let excess = glyphs.get(index + 1).map_or(0.0, |next| pen - next.x * 1000.0);
            if excess.abs() >= 2.0 {
                pen -= excess.round();
                text.push('>');
                push_number::<0>(excess.round().into(), text);
                text.push('<');
            }
        }
        text.push_str(">] TJ\n");
    }

    fn font(&self) -> PdfFont {
        let bytes = subsetter::subset(self.face.bytes(), 0, &self.glyphs)
            .expect("the built-in font can be subset");
        let mut font =
            ParsedFont::from_bytes(&bytes, 0, &mut Vec::new()).expect("a subset is a valid font");
        // A subset's name starts with six capitals that tell it from other subsets.
        let capital =
            |sign: char| if sign.is_ascii_digit() { char::from(sign as u8 + 17) } else { sign };
        let prefix: String = code(&bytes, 6).chars().map(capital).collect();
        font.font_name = Some(format!("{prefix}+{}", self.face.postscript_name()));
        PdfFont::new(font)
    }
}
