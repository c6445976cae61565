//! Colours, and what each ink makes of them.

use crate::files::choice;

choice! {
    /// What the printer puts on the paper.
    Ink { Colour, Grey, Outline }
}

/// A flat colour that knows how it prints in every ink, so layout never asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour {
    rgb: [u8; 3],
    outline_grey: u8,
}

impl Colour {
    /// A colour that the outline ink prints as the given grey (0 is black).
    pub const fn new(hex: u32, outline_grey: u8) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { rgb: [red, green, blue], outline_grey }
    }

    /// For lines and letters: black in the outline ink.
    pub const fn line(hex: u32) -> Self {
        Self::new(hex, 0)
    }

    /// For areas: bare paper in the outline ink.
    pub const fn area(hex: u32) -> Self {
        Self::new(hex, 255)
    }

    pub fn css(self, ink: Ink) -> String {
        let [red, green, blue] = self.printed(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    pub fn printed(self, ink: Ink) -> [u8; 3] {
        let [red, green, blue] = self.rgb.map(u32::from);
        match ink {
            Ink::Colour => self.rgb,
            // The weights by which PDF, and so a copier, turns colour to grey.
            Ink::Grey => [((30 * red + 59 * green + 11 * blue + 50) / 100) as u8; 3],
            Ink::Outline => [self.outline_grey; 3],
        }
    }
}
