//! Paper sizes and their margins.

use kurbo::Size;

use crate::files::choice;

choice! {
    /// A sheet that a printer takes.
    Paper { A3, A4, Tabloid, Letter }
}

impl Paper {
    pub fn portrait(self) -> Size {
        match self {
            Self::A3 => Size::new(297.0, 420.0),
            Self::A4 => Size::new(210.0, 297.0),
            Self::Tabloid => Size::new(279.4, 431.8),
            Self::Letter => Size::new(215.9, 279.4),
        }
    }

    pub fn landscape(self) -> Size {
        let Size { width, height } = self.portrait();
        Size::new(height, width)
    }

    /// The edge that printers cannot reach.
    pub fn margin(self) -> f64 {
        if self.small() == Self::A4 { 10.0 } else { 6.35 }
    }

    /// The everyday sheet of the same family.
    pub fn small(self) -> Self {
        match self {
            Self::A3 | Self::A4 => Self::A4,
            Self::Tabloid | Self::Letter => Self::Letter,
        }
    }

    pub fn is_big(self) -> bool {
        self != self.small()
    }
}
