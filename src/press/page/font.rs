//! The typeface, and text once it has been shaped.

use std::sync::{Arc, LazyLock};

use skrifa::MetadataProvider;
use skrifa::charmap::Charmap;

use super::Colour;

pub const MM_PER_POINT: f64 = 25.4 / 72.0;

static REGULAR: &[u8] = include_bytes!("../../../assets/fonts/Andika-Regular.ttf");
static BOLD: &[u8] = include_bytes!("../../../assets/fonts/Andika-Bold.ttf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    Regular,
    Bold,
}

impl Face {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn bytes(self) -> &'static [u8] {
        if self == Self::Bold { BOLD } else { REGULAR }
    }

    pub fn font(self) -> skrifa::FontRef<'static> {
        skrifa::FontRef::new(self.bytes()).expect("the built-in font is valid")
    }

    /// Whether the typeface has a glyph of its own for `sign`.
    pub fn has(sign: char) -> bool {
        static GLYPHS: LazyLock<Charmap> = LazyLock::new(|| Face::Regular.font().charmap());
        !sign.is_control() && (sign.is_ascii() || GLYPHS.map(sign).is_some())
    }

    pub fn postscript_name(self) -> &'static str {
        if self == Self::Bold { "Andika-Bold" } else { "Andika" }
    }
}

/// One glyph, placed in ems from the start of its run's baseline.
#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    pub x: f32,
    pub y: f32,
    /// The bytes of the run's text that this glyph stands for.
    pub text: std::ops::Range<u32>,
}

/// Glyphs of one face, size and colour on one baseline.
#[derive(Clone, Debug)]
pub struct Run {
    pub face: Face,
    /// The em, in millimetres.
    pub size: f64,
    pub colour: Colour,
    pub origin: kurbo::Point,
    pub width: f64,
    pub text: Arc<str>,
    pub glyphs: Arc<[Glyph]>,
}

impl Run {
    /// The box from ascenders to descenders.
    pub fn bounds(&self) -> kurbo::Rect {
        let kurbo::Point { x, y } = self.origin;
        kurbo::Rect::new(x, y - 0.78 * self.size, x + self.width, y + 0.24 * self.size)
    }

    /// Its own share of the paragraph's text.
    pub fn shown(&self) -> String {
        self.glyphs.iter().map(|glyph| self.text_of(glyph)).collect()
    }

    pub fn text_of(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.text.start as usize..glyph.text.end as usize]
    }
}
