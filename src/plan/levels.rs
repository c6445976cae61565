//! What each grade band and level gets, from `templates/levels.toml`.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::board::{neighbours, recommend};
use crate::files::built_in;
use crate::files::choice::choice;

choice! {
    Level { Standard, Support, Challenge }
}

choice! {
    /// Something that a group's sheets have or lack. `templates/levels.toml` describes each.
    Aid {
        FreeAxes, SecondGame, PrintedValues, PlacementMap, WorkedRound, ComputedMeans,
        TotalDistance,
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Band {
    years: [u8; 2],
    has: BTreeSet<Aid>,
    pub neighbours: neighbours::Difficulty,
    pub shop: recommend::Difficulty,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Change {
    adds: BTreeSet<Aid>,
    removes: BTreeSet<Aid>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Levels {
    band: Vec<Band>,
    level: HashMap<Level, Change>,
}

static LEVELS: LazyLock<Levels> = LazyLock::new(|| built_in::data("levels.toml"));

impl Band {
    pub fn of(year: u8) -> &'static Self {
        let holds_year = |band: &&Self| (band.years[0]..=band.years[1]).contains(&year);
        LEVELS.band.iter().find(holds_year).expect("every school year is in a band")
    }

    pub fn aids(&self, level: Level) -> BTreeSet<Aid> {
        let change = &LEVELS.level[&level];
        &(&self.has | &change.adds) - &change.removes
    }
}
