//! The few colours that every page is made from.

use super::Colour;

pub const INK: Colour = Colour::line(0x1f2440);
pub const QUIET: Colour = Colour::line(0x565d75);
pub const ACCENT: Colour = Theme::TEAL.accent;
pub const WARM: Colour = Colour::line(0xb83a26);
/// Text in a pupil's own language.
pub const HOME: Colour = Colour::line(0x5a3696);
pub const RULE: Colour = Colour::new(0x9fb1b8, 130);
pub const PAPER: Colour = Colour::area(0xffffff);
/// Letters on a theme's fill.
pub const REVERSED: Colour = Colour::line(0xffffff);
pub const CREAM: Colour = Colour::area(0xfff5dc);
pub const CREAM_EDGE: Colour = Colour::new(0xfff5dc, 130);

pub const NOTEBOOK: Colour = Colour::area(0xfffdf6);
/// What a pupil has written.
pub const PENCIL: Colour = Colour::line(0x1d4fb0);

/// A lesson's own colour, in the strengths that its pages use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// For letters and lines, and the same for areas.
    pub accent: Colour,
    pub fill: Colour,
    pub shade: Colour,
    pub tint: Colour,
    /// A tinted box's edge, which shows only where the ink drops the tint.
    pub edge: Colour,
}

impl Theme {
    pub const TEAL: Self = Self::new(0x0b6670, 0xcbe6e2, 0xe7f3f2);

    pub const fn new(accent: u32, shade: u32, tint: u32) -> Self {
        let (fill, edge) = (Colour::area(accent), Colour::new(tint, 130));
        Self {
            accent: Colour::line(accent),
            fill,
            shade: Colour::area(shade),
            tint: Colour::area(tint),
            edge,
        }
    }

    /// The text colour that a style sheet means by `name`.
    pub fn named(self, name: &str) -> Option<Colour> {
        match name {
            "ink" => Some(INK),
            "quiet" => Some(QUIET),
            "accent" => Some(self.accent),
            "warm" => Some(WARM),
            "pencil" => Some(PENCIL),
            _ => None,
        }
    }
}
