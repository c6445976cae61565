//! What a card can be sorted by, and what its six steps are called.

use super::Pair;
use super::measure::Measure;
use super::number::Number;
use super::vocabulary::WORDS;
use crate::files::entry::{self};
use crate::files::{Choice, Entry, Result, Text, choice, folded};
use crate::wording::{Language, Wording, capitalised, say, shortened};

/// Captions and tables have room for about this many letters of a feature's name, and an axis for more.
const LONGEST_NAME: usize = 30;
const LONGEST_TITLE: usize = 80;

choice! {
    MonsterFeature { Eyes, Teeth, Feet, Size, Hue }
}

impl MonsterFeature {
    /// Every header that a teacher may give it, in lower case.
    pub fn spellings(self) -> impl Iterator<Item = &'static str> + Clone {
        WORDS.monster[self as usize].iter()
    }

    pub fn spelt(name: &str) -> Option<Self> {
        Self::named(name).or_else(|| {
            let name = folded(name);
            Self::ALL.iter().copied().find(|feature| WORDS.monster[*feature as usize].has(&name))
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

/// What one card has of one feature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    /// 1–6.
    pub step: u8,
    /// For a measurement.
    pub number: Option<Number>,
}

impl From<u8> for Value {
    fn from(step: u8) -> Self {
        Self { step, number: None }
    }
}

/// A unit, where the cells had it: `4.2 cm`, `8%`, `kr 31` or `$5`.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    pub name: String,
    pub is_before: bool,
    pub is_spaced: bool,
}

impl Unit {
    pub fn after(name: &str) -> Self {
        Self { name: name.to_owned(), is_before: false, is_spaced: true }
    }

    pub fn beside(&self, number: &str) -> String {
        let parts = if self.is_before { [&self.name, number] } else { [number, &self.name] };
        parts.join(if self.is_spaced { "\u{a0}" } else { "" })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feature {
    /// What `--axes` and the bank's columns call it.
    pub key: String,
    /// What the sheets call it, unless it is a monster's.
    pub label: Text,
    /// The label without an opening that says little, for where it must be cut short.
    pub gist: String,
    pub unit: Option<Unit>,
    pub scale: Scale,
}

impl Feature {
    pub fn new(key: &str, label: Text, unit: Option<Unit>, scale: Scale) -> Self {
        Self { key: key.to_owned(), gist: label.to_string(), label, unit, scale }
    }

    pub fn monster(feature: MonsterFeature) -> Self {
        Self::new(feature.name(), feature.name().to_owned().into(), None, Scale::Monster(feature))
    }

    /// Its name in at most this many letters.
    pub fn name_within(&self, letters: usize, wording: &Wording) -> String {
        match self.scale {
            Scale::Monster(feature) => wording.say(&format!("feature-{}", feature.name())),
            _ if self.label.chars().count() <= letters => self.label.to_string(),
            _ => shortened(&self.gist, letters),
        }
    }

    pub fn name(&self, wording: &Wording) -> String {
        self.name_within(self.letters_in(LONGEST_NAME), wording)
    }

    /// The name with a capital.
    pub fn heading(&self, wording: &Wording) -> String {
        capitalised(&self.name(wording))
    }

    pub fn name_with_unit(&self, wording: &Wording) -> String {
        self.with_unit(self.name(wording))
    }

    /// The name with its unit, for an axis.
    pub fn title(&self, wording: &Wording) -> String {
        self.with_unit(self.name_within(self.letters_in(LONGEST_TITLE), wording))
    }

    /// How many of the label's letters take the room of so many usual ones.
    fn letters_in(&self, usual: usize) -> usize {
        let tenths = |letter: char| match letter {
            'M' | 'W' => 19,
            'm' | 'w' => 14,
            _ if letter.is_uppercase() => 13,
            _ => 10,
        };
        let width: usize = self.label.chars().map(tenths).sum();
        usual * 11 * self.label.chars().count() / width.max(1)
    }

    fn with_unit(&self, name: String) -> String {
        self.unit.as_ref().map_or(name.clone(), |unit| format!("{name} ({})", unit.name))
    }

    /// Whether a value says something else than its step.
    pub fn has_own_scale(&self) -> bool {
        matches!(self.scale, Scale::Measured(_) | Scale::Words(_))
    }

    pub fn bare_value_text(&self, value: Value, wording: &Wording) -> String {
        match (&self.scale, value.number) {
            (Scale::Words(words), _) => words[usize::from(value.step) - 1].clone(),
            (_, Some(number)) => wording.number(&number.text()),
            (_, None) => value.step.to_string(),
        }
    }

    /// A value with its unit, as a card shows it.
    pub fn value_text(&self, value: Value, wording: &Wording) -> String {
        let text = self.bare_value_text(value, wording);
        self.unit.as_ref().map_or(text.clone(), |unit| unit.beside(&text))
    }

    /// A value in words, such as `2 eyes`.
    pub fn describe(&self, value: Value, wording: &Wording) -> String {
        match self.scale {
            Scale::Monster(feature) => {
                say!(wording, format!("has-{}", feature.name()), count = value.step)
            }
            _ => format!("{} {}", self.label, self.value_text(value, wording)),
        }
    }

    /// What stands by a step's numeral on an axis: its word or its range.
    pub fn step_text(&self, step: u8, wording: &Wording) -> Option<String> {
        let text = |number: Number| wording.number(&number.text());
        match &self.scale {
            Scale::Words(words) => words.get(usize::from(step) - 1).cloned(),
            Scale::Measured(measure) => Some(match measure.range(step)? {
                (from, None) => say!(wording, "range-open", from = text(from)),
                (from, Some(to)) if from.value == to.value => text(from),
                (from, Some(to)) if from.value < 0.0 => format!("{} … {}", text(from), text(to)),
                (from, Some(to)) => format!("{}–{}", text(from), text(to)),
            }),
            Scale::Monster(_) | Scale::Steps => None,
        }
    }

    fn is_called(&self, name: &str) -> bool {
        let name = folded(name);
        let says = |language| folded(&self.name(&Wording::of(language))) == name;
        match self.scale {
            Scale::Monster(feature) => {
                MonsterFeature::spelt(&name) == Some(feature) || Language::all().any(says)
            }
            _ => folded(&self.key) == name || folded(&self.label) == name,
        }
    }

    fn spellings(&self) -> Vec<&str> {
        match self.scale {
            Scale::Monster(feature) => feature.spellings().collect(),
            _ => vec![&self.key, &*self.label],
        }
    }
}

fn position(features: &[Feature], name: &str) -> Option<usize> {
    let by_key = features.iter().position(|feature| feature.key == name);
    by_key.or_else(|| features.iter().position(|feature| feature.is_called(name)))
}

pub(super) fn pair(features: &[Feature], entry: &Entry) -> Result<Pair> {
    let keys: Vec<&str> = features.iter().map(|feature| feature.key.as_str()).collect();
    let find = |item: &Entry| {
        let name = item.text()?;
        position(features, &name).ok_or_else(|| {
            let problem = item.problem("feature-unknown").with("choices", keys.join(", "));
            problem.suggest(&name, features.iter().flat_map(Feature::spellings))
        })
    };
    let pair = match (split_between_names(features, entry), &entry.items()[..]) {
        (Some(pair), _) => pair,
        (None, [across, up]) => [find(across)?, find(up)?],
        (None, _) => {
            let example = keys[..keys.len().min(2)].join(",");
            return Err(entry.problem("want-pair").with("example", example));
        }
    };
    if pair[0] == pair[1] {
        return Err(entry.problem("feature-twice").with("value", keys[pair[0]]));
    }
    Ok(pair)
}

/// A name may itself hold a comma, so the text is parted where both sides name a feature.
fn split_between_names(features: &[Feature], entry: &Entry) -> Option<Pair> {
    let entry::Value::Text(text) = &entry.value else { return None };
    text.match_indices([',', ';']).take(100).find_map(|(at, _)| {
        Some([position(features, text[..at].trim())?, position(features, text[at + 1..].trim())?])
    })
}
