//! What a card can be sorted by, and what its six steps are called.

use super::Pair;
use super::measure::Measure;
use crate::choice::{Choice, choice};
use crate::entry::Entry;
use crate::input::folded;
use crate::problem::Result;
use crate::wording::{Wording, say, spellings};

choice! {
    MonsterFeature { Eyes = "eyes", Teeth = "teeth", Feet = "feet", Size = "size", Hue = "hue" }
}

impl MonsterFeature {
    /// Every spelling that a teacher may use, in lower case: its name in each language.
    pub fn spellings(self) -> Vec<String> {
        let name = spellings(&format!("feature-{}", self.name()));
        [name, spellings(&format!("headers-{}", self.name()))].concat()
    }

    pub fn spelt(name: &str) -> Option<Self> {
        // Keys are tried first, so that the built-in bank loads no language.
        Self::named(name).or_else(|| {
            let name = folded(name);
            Self::ALL.iter().copied().find(|feature| feature.spellings().contains(&name))
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scale {
    Monster(MonsterFeature),
    /// Whole numbers 1–6.
    Steps,
    /// Two to six words, from step 1 up.
    Words(Vec<String>),
    Measured(Measure),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feature {
    /// What `--axes` and the bank's columns call it.
    pub key: String,
    /// What the sheets call it, unless it is a monster's.
    pub label: String,
    pub unit: Option<String>,
    pub scale: Scale,
}

impl Feature {
    pub fn monster(feature: MonsterFeature) -> Self {
        let key = feature.name().to_owned();
        Self { label: key.clone(), key, unit: None, scale: Scale::Monster(feature) }
    }

    pub fn step(&self, value: i64) -> u8 {
        match &self.scale {
            Scale::Measured(measure) => measure.step(value),
            _ => value as u8,
        }
    }

    pub fn name(&self, wording: &Wording) -> String {
        match self.scale {
            Scale::Monster(feature) => wording.say(&format!("feature-{}", feature.name())),
            _ => self.label.clone(),
        }
    }

    /// The name with its unit, for an axis.
    pub fn title(&self, wording: &Wording) -> String {
        let name = self.name(wording);
        self.unit.as_ref().map_or(name.clone(), |unit| format!("{name} ({unit})"))
    }

    pub fn bare_value_text(&self, value: i64, wording: &Wording) -> String {
        match &self.scale {
            Scale::Words(words) => words[value as usize - 1].clone(),
            Scale::Measured(measure) => wording.number(&measure.text(value)),
            Scale::Monster(_) | Scale::Steps => value.to_string(),
        }
    }

    /// A value with its unit, as a card shows it.
    pub fn value_text(&self, value: i64, wording: &Wording) -> String {
        let text = self.bare_value_text(value, wording);
        self.unit.as_ref().map_or(text.clone(), |unit| format!("{text}\u{a0}{unit}"))
    }

    /// A value in words, such as `2 eyes`.
    pub fn describe(&self, value: i64, wording: &Wording) -> String {
        match self.scale {
            Scale::Monster(feature) => {
                say!(wording, format!("has-{}", feature.name()), count = value)
            }
            _ => format!("{} {}", self.label, self.value_text(value, wording)),
        }
    }

    /// What stands by a step's numeral on an axis: its word or its range.
    pub fn step_text(&self, step: u8, wording: &Wording) -> Option<String> {
        match &self.scale {
            Scale::Words(words) => words.get(usize::from(step) - 1).cloned(),
            Scale::Measured(measure) => {
                let [from, to] = measure.range(step).map(|end| wording.number(&end));
                let dash = if to.starts_with('−') { " … " } else { "–" };
                Some(if from == to { from } else { format!("{from}{dash}{to}") })
            }
            Scale::Monster(_) | Scale::Steps => None,
        }
    }

    fn is_called(&self, name: &str) -> bool {
        match self.scale {
            Scale::Monster(feature) => MonsterFeature::spelt(name) == Some(feature),
            _ => folded(&self.key) == folded(name) || folded(&self.label) == folded(name),
        }
    }

    fn spellings(&self) -> Vec<String> {
        match self.scale {
            Scale::Monster(feature) => feature.spellings(),
            _ => vec![self.key.clone()],
        }
    }
}

pub(super) fn pair(features: &[Feature], entry: &Entry) -> Result<Pair> {
    let keys: Vec<&str> = features.iter().map(|feature| feature.key.as_str()).collect();
    let find = |item: &Entry| {
        let name = item.text()?;
        let by_key = keys.iter().position(|key| *key == name);
        by_key.or_else(|| features.iter().position(|feature| feature.is_called(&name))).ok_or_else(
            || {
                let known: Vec<String> = features.iter().flat_map(Feature::spellings).collect();
                let problem = item.problem("feature-unknown").with("choices", keys.join(", "));
                problem.suggest(&name, known.iter().map(String::as_str))
            },
        )
    };
    let [across, up] = &entry.items()[..] else {
        return Err(entry.problem("want-pair").with("example", keys[..2].join(",")));
    };
    let pair = [find(across)?, find(up)?];
    if pair[0] == pair[1] { Err(up.problem("feature-twice")) } else { Ok(pair) }
}
