//! Text operations, and fonts cut down to the glyphs that they show.

use std::collections::BTreeMap;

use kurbo::{Affine, Vec2};
use printpdf::{
    Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem, TextMatrix,
};
use skrifa::MetadataProvider;
use skrifa::metrics::GlyphMetrics;
use skrifa::prelude::{LocationRef, Size};
use subsetter::GlyphRemapper;

use super::paths::Pen;
use crate::chance::code;
use crate::press::export::numbers::round;
use crate::press::{Face, Glyph, Item, Run, shapes};

struct Subset {
    face: Face,
    glyphs: GlyphRemapper,
    /// In thousandths of an em.
    metrics: GlyphMetrics<'static>,
}

pub struct Fonts([Subset; 2]);

impl Fonts {
    pub fn new() -> Self {
        Self(Face::ALL.map(|face| Subset {
            face,
            glyphs: GlyphRemapper::new(),
            metrics: face.font().glyph_metrics(Size::new(1000.0), LocationRef::default()),
        }))
    }

    /// Shows the runs among `items` in one text object.
    pub fn show(&mut self, items: &[Item], to_pdf: Affine, pen: &mut Pen) {
        pen.ops.push(Op::StartTextSection);
        let scale = shapes::scale_of(to_pdf);
        let mut current = None;
        for item in items {
            let Item::Text(run) = item else { continue };
            pen.set_fill(run.colour);
            let size = round(run.size * scale);
            if current.replace((run.face, size)) != Some((run.face, size)) {
                let font = PdfFontHandle::External(resource_name(run.face));
                pen.ops.push(Op::SetFont { font, size: Pt(size) });
            }
            // A raised or lowered accent starts a baseline of its own.
            for glyphs in run.glyphs.chunk_by(|first, next| first.y == next.y) {
                let start = Vec2::new(f64::from(glyphs[0].x), f64::from(glyphs[0].y)) * run.size;
                let placed = to_pdf * shapes::at(run.origin + start, 1.0 / scale) * Affine::FLIP_Y;
                let matrix = TextMatrix::Raw(placed.as_coeffs().map(round));
                let codepoints = self.0[run.face as usize].codepoints(run, glyphs);
                pen.ops.push(Op::SetTextMatrix { matrix });
                pen.ops.push(Op::ShowText { items: vec![TextItem::GlyphIds(codepoints)] });
            }
        }
        pen.ops.push(Op::EndTextSection);
    }

    pub fn subsets(self) -> BTreeMap<FontId, PdfFont> {
        let used = self.0.into_iter().filter(|subset| subset.glyphs.num_gids() > 1);
        used.map(|subset| (resource_name(subset.face), subset.font())).collect()
    }
}

fn resource_name(face: Face) -> FontId {
    FontId(format!("F{}", face as u8))
}

impl Subset {
    fn codepoints(&mut self, run: &Run, glyphs: &[Glyph]) -> Vec<Codepoint> {
        let mut pen = glyphs[0].x * 1000.0;
        let mut codepoints = Vec::with_capacity(glyphs.len());
        for (index, glyph) in glyphs.iter().enumerate() {
            // printpdf keeps the text that it first sees for a glyph.
            let is_new = self.glyphs.get(glyph.id).is_none();
            let text =
                if is_new { run.text_of(glyph).replace('\u{a0}', " ") } else { String::new() };
            pen += self.metrics.advance_width(glyph.id.into()).unwrap_or_default();
            let excess = glyphs.get(index + 1).map_or(0.0, |next| pen - next.x * 1000.0);
            let offset = if excess.abs() < 2.0 { 0.0 } else { excess.round() };
            pen -= offset;
            codepoints.push(Codepoint::with_cid(self.glyphs.remap(glyph.id), offset, text));
        }
        codepoints
    }

    fn font(self) -> PdfFont {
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
