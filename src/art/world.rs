//! The hosts, things and places in `assets/art/world.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use kurbo::Affine;
use serde::Deserialize;

use super::monster::{LINE, Look, host};
use super::sketch::{self, Sketch};
use super::{Drawn, Traits, star};
use crate::files::built_in;
use crate::press::{Colour, Drawing, Symbol, shapes};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct World {
    colours: HashMap<String, u32>,
    hosts: HashMap<String, Host>,
    pictures: HashMap<String, Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Host {
    traits: [u8; 5],
    look: Look,
}

static WORLD: LazyLock<World> =
    LazyLock::new(|| built_in::parse(include_str!("../../assets/art/world.toml")));

/// As thick as a monster's arm.
const ARM: f64 = 1.05;

/// Gives the shipped monster with this number, for pictures that have one in them.
pub type Shipped = fn(u32) -> Symbol;

pub fn picture_names() -> impl Iterator<Item = &'static str> {
    WORLD.pictures.keys().map(String::as_str)
}

/// A picture, a host, `star-0` or `monster-7`.
pub fn picture(name: &str, shipped: Shipped) -> Option<Symbol> {
    static PICTURES: Drawn<String> = Drawn::new();
    let number = |start: &str| name.strip_prefix(start)?.parse::<u32>().ok();
    if let Some(Host { traits, look }) = WORLD.hosts.get(name) {
        return Some(PICTURES.get(name.to_owned(), || host(look, Traits::from(*traits))));
    }
    let Some(layers) = WORLD.pictures.get(name) else {
        return number("monster-")
            .map(shipped)
            .or(number("star-").map(|at| star::star(at as usize)));
    };
    let draw = || {
        let drawing = layers.iter().fold(Drawing::new(), |all, own| all + layer(own, shipped));
        Symbol::new("picture", drawing)
    };
    Some(PICTURES.get(name.to_owned(), draw))
}

fn layer(text: &str, shipped: Shipped) -> Drawing {
    let colour = |name: &str| match WORLD.colours[name] {
        hex if name == "ink" => Colour::line(hex),
        hex => Colour::area(hex),
    };
    let Some((name, place)) = text.strip_prefix('@').and_then(|rest| rest.split_once(' ')) else {
        let (paint, path) = Sketch::layer(text);
        return paint.draw(path, LINE, ARM, colour);
    };
    let numbers = sketch::numbers(place);
    let (scale, degrees) = (numbers[2], numbers.get(3).copied().unwrap_or(0.0));
    let facing = Affine::scale_non_uniform(scale.signum(), 1.0);
    let place = shapes::at((numbers[0], numbers[1]), scale.abs()) * shapes::turn(degrees) * facing;
    picture(name, shipped).unwrap_or_else(|| panic!("no picture is called {name}")).placed(place)
}
