//! Clothes for the neighbour and shop lessons.

use std::collections::HashMap;
use std::sync::LazyLock;

use kurbo::Affine;
use serde::Deserialize;

use super::Drawn;
use super::sketch::Sketch;
use crate::files::built_in;
use crate::press::{Colour, Drawing, Symbol};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wardrobe {
    colours: HashMap<String, u32>,
    garments: HashMap<String, Sketch>,
}

static WARDROBE: LazyLock<Wardrobe> =
    LazyLock::new(|| built_in::parse(include_str!("../../assets/art/garments.toml")));

/// The garment with this English key, about 20 mm across.
pub fn garment(key: &str) -> Symbol {
    static GARMENTS: Drawn<String> = Drawn::new();
    GARMENTS.get(key.to_owned(), || {
        let colour = |name: &str| Colour::area(WARDROBE.colours[name]);
        let drawing: Drawing = WARDROBE.garments[key].draw(Affine::scale(0.2), 0.4, colour);
        Symbol::new("garment", drawing)
    })
}
