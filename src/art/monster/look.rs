//! The parts and looks in `assets/art/monsters.toml`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::art::sketch::Sketch;
use crate::files::{built_in, choice};

pub static PARTS: LazyLock<Parts> =
    LazyLock::new(|| built_in::parse(include_str!("../../../assets/art/monsters.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parts {
    pub looks: Vec<Look>,
    pub bodies: HashMap<String, String>,
    pub crowns: HashMap<String, Crown>,
    pub arms: HashMap<String, Sketch>,
    pub feet: HashMap<String, Sketch>,
    pub mouths: HashMap<String, Lips>,
}

impl Parts {
    /// A low dome with its eyes on stalks, which has room for six of everything.
    pub fn roomiest_look(&self) -> &Look {
        &self.looks[6]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crown {
    pub at: f64,
    pub height: f64,
    pub layers: Sketch,
}

/// Everything about a monster that is not one of its five values.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub body: String,
    #[serde(default)]
    pub edge: Edge,
    pub width: f64,
    pub crown: Option<String>,
    #[serde(default)]
    pub arms: Vec<String>,
    pub foot: String,
    pub legs: f64,
    pub eyes: Seat,
    pub gaze: [f64; 2],
    #[serde(default)]
    pub lid: f64,
    #[serde(default)]
    pub brows: bool,
    #[serde(default)]
    pub lashes: bool,
    pub mouth: String,
    pub teeth: Jaw,
    #[serde(default)]
    pub fangs: bool,
    #[serde(default = "halfway")]
    pub face: f64,
}

fn halfway() -> f64 {
    0.5
}

choice! {
    #[derive(Default)]
    Edge { #[default] Smooth, Fur, Cloud, Spikes }
}

choice! {
    /// Perched eyes lie along the top of the head, like a frog's.
    Seat { Face, Stalks, Perched }
}

choice! {
    Jaw { Top, Bottom, Both }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lips {
    pub spare: f64,
    pub least_width: f64,
    pub height: f64,
    pub sag: f64,
    pub tilt: f64,
}
