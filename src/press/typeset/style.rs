//! How text looks. The named styles are in `templates/shared/styles.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::files::{built_in, choice};
use crate::press::{Colour, MM_PER_POINT, Theme, palette};

choice! {
    /// Where something stands in the room it has, across or down.
    Align { Start, Centre, End }
}

impl Align {
    /// How much of the `spare` room goes before the content.
    pub fn offset(self, spare: f64) -> f64 {
        match self {
            Self::Start => 0.0,
            Self::Centre => spare / 2.0,
            Self::End => spare,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub points: f64,
    pub bold: bool,
    pub colour: Colour,
    /// From baseline to baseline, in ems.
    pub leading: f64,
    pub align: Align,
    pub theme: Theme,
}

impl Style {
    pub const fn new(points: f64) -> Self {
        Self {
            points,
            bold: false,
            colour: palette::INK,
            leading: 1.2,
            align: Align::Start,
            theme: Theme::TEAL,
        }
    }

    /// Bold and centred, as numerals and names on figures are.
    pub const fn sign(points: f64) -> Self {
        Self::new(points).bold().centred()
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub const fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn centred(self) -> Self {
        self.aligned(Align::Centre)
    }

    /// In millimetres.
    pub fn em(self) -> f64 {
        self.points * MM_PER_POINT
    }

    pub fn line_height(self) -> f64 {
        self.em() * self.leading
    }
}

/// A named style: what it changes in the text around it.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    scale: Option<f64>,
    bold: Option<bool>,
    colour: Option<String>,
    leading: Option<f64>,
    /// Space before and after a block, in ems of the text around it.
    pub above: f64,
    pub below: f64,
}

impl Rule {
    pub fn named(name: &str) -> Option<&'static Self> {
        static RULES: LazyLock<HashMap<String, Rule>> =
            LazyLock::new(|| built_in::data("shared/styles.toml"));
        RULES.get(name)
    }

    pub fn apply(&self, style: Style) -> Style {
        Style {
            points: style.points * self.scale.unwrap_or(1.0),
            bold: self.bold.unwrap_or(style.bold),
            colour: self
                .colour
                .as_deref()
                .and_then(|name| style.theme.named(name))
                .unwrap_or(style.colour),
            leading: self.leading.unwrap_or(style.leading),
            ..style
        }
    }
}
