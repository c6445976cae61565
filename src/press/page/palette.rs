//! The few colours that every page is made from.

use super::Colour;

pub const INK: Colour = Colour::line(0x1f2440);
pub const QUIET: Colour = Colour::line(0x565d75);
pub const ACCENT: Colour = Colour::line(0x0b6670);
pub const WARM: Colour = Colour::line(0xb83a26);
/// Text in a pupil's own language.
pub const HOME: Colour = Colour::line(0x5a3696);
pub const RULE: Colour = Colour::new(0x9fb1b8, 130);
pub const PAPER: Colour = Colour::area(0xffffff);
pub const ACCENT_FILL: Colour = Colour::area(0x0b6670);
/// Letters on [`ACCENT_FILL`].
pub const REVERSED: Colour = Colour::line(0xffffff);
pub const MIST: Colour = Colour::area(0xe7f3f2);
pub const CREAM: Colour = Colour::area(0xfff5dc);
/// The edges of tinted boxes, which show only where the ink drops the tint.
pub const MIST_EDGE: Colour = Colour::new(0xe7f3f2, 130);
pub const CREAM_EDGE: Colour = Colour::new(0xfff5dc, 130);

/// The text colour that a style sheet means by `name`.
pub fn named(name: &str) -> Option<Colour> {
    match name {
        "quiet" => Some(QUIET),
        "accent" => Some(ACCENT),
        "warm" => Some(WARM),
        _ => None,
    }
}
