//! Writes a bank as TOML or CSV that reads back as the same bank.

use std::collections::BTreeMap;

use itertools::Itertools;
use toml::Value;

use super::number::{Notation, Number};
use super::proposal::equal_steps;
use super::{Bank, Card, Feature, Format, Scale, Unit};
use crate::wording::{Subject, Wording};

pub(super) fn line(key: &str, value: impl Into<Value>) -> String {
    toml::Table::from_iter([(key.to_owned(), value.into())]).to_string()
}

/// With the decimals that it has, which a TOML value would forget.
fn as_typed(number: Number) -> String {
    match number.notation {
        Notation::Plain => number.bare(),
        _ => Value::from(number.text()).to_string(),
    }
}

impl Bank {
    /// Only what is on the cards. A bank of format 1 stays in it where it can, so that its pack
    /// keeps the code in its footers.
    pub fn to_toml(&self) -> String {
        let stays = self.format == Format::One
            && !self.is_survey
            && (0..self.features.len()).all(|feature| self.fits_format_1(feature));
        self.to_toml_in(if stays { Format::One } else { Format::Two })
    }

    fn fits_format_1(&self, feature: usize) -> bool {
        let Scale::Measured(measure) = &self.features[feature].scale else { return true };
        let shown: Vec<Number> =
            self.cards.iter().filter_map(|card| card.values[feature].number).collect();
        let stored: Vec<Number> = shown.iter().map(|number| Number::plain(number.value)).collect();
        equal_steps(&stored).is_some_and(|again| again.0 == *measure && again.1 == shown)
    }

    pub fn to_toml_in(&self, format: Format) -> String {
        let mut text = line("format", format as u8);
        text.extend(self.title.as_deref().map(|title| line("title", title)));
        if !self.story.is_empty() {
            text += &line("story", self.story.iter().join("\n\n"));
        }
        text.extend(self.is_survey.then(|| line("survey", true)));
        if format == Format::Two || !self.stored_pairs.is_empty() {
            text += &self.pairs_line();
        }
        text.extend(self.features.iter().map(|feature| declaration(feature, format)));
        text.extend(self.cards.iter().map(|card| self.card_table(card, format)));
        text
    }

    pub(super) fn pairs_line(&self) -> String {
        let pairs = self.default_pairs().into_iter().map(|pair| self.pair_keys(pair).to_vec());
        line("pairs", pairs.collect::<Vec<_>>())
    }

    /// The pictures, under the names that [`Self::to_toml`] gives them.
    pub fn picture_files(&self) -> BTreeMap<&str, &[u8]> {
        self.cards.iter().filter_map(|card| Some(card.picture.as_ref()?.file())).collect()
    }

    fn card_table(&self, card: &Card, format: Format) -> String {
        let kind = if self.subject() == Subject::Monsters { "monster" } else { "card" };
        // A feature may be called `name` or `id`, and the column then needs another header.
        let free = |headers: [&'static str; 3]| {
            let is_free = |header: &&str| {
                !self.features.iter().any(|feature| feature.key.eq_ignore_ascii_case(header))
            };
            headers.into_iter().find(is_free).unwrap_or(headers[0])
        };
        let mut text = format!("\n[[{kind}]]\n{}", line(free(["id", "nr", "no"]), card.id));
        text.extend(card.name.as_deref().map(|name| line(free(["name", "navn", "nazwa"]), name)));
        for (feature, value) in self.features.iter().zip(&card.values) {
            let step = usize::from(value.step);
            let bare = value.number.map_or(step.to_string(), Number::text);
            text += &match (&feature.scale, value.number, &feature.unit) {
                (Scale::Words(words), ..) => line(&feature.key, &*words[step - 1]),
                // Only the cells can say that a unit stands before its number, or close up to it.
                (_, _, Some(unit)) if *unit != Unit::after(&unit.name) => {
                    line(&feature.key, unit.beside(&bare))
                }
                (_, Some(number), _) if format == Format::One => line(&feature.key, number.value),
                (_, Some(number), _) => line(&feature.key, true)
                    .replace("= true\n", &format!("= {}\n", as_typed(number))),
                (_, None, _) => line(&feature.key, value.step),
            };
        }
        let picture = card.picture.as_ref().map(|picture| picture.file().0);
        text.extend(picture.map(|path| line(free(["picture", "image", "photo"]), path)));
        text
    }

    /// The numbers and steps as a CSV file that Excel opens in the wording's country.
    pub fn to_csv(&self, wording: &Wording) -> String {
        let separator = if wording.say("decimal-mark") == "," { ";" } else { "," };
        let names = self.features.iter().map(|feature| feature.name(wording));
        let header = ["id".to_owned()].into_iter().chain(names).join(separator);
        let row = |card: &Card| {
            let steps = card.values.iter().map(|value| value.step).join(separator);
            format!("{}{separator}{steps}\r\n", card.id)
        };
        // Without the byte-order mark, Excel garbles the accents.
        format!("\u{feff}{header}\r\n{}", self.cards.iter().map(row).join(""))
    }
}

pub(super) fn declaration(feature: &Feature, format: Format) -> String {
    let scale = match &feature.scale {
        Scale::Monster(_) => return String::new(),
        Scale::Steps => line("kind", "steps"),
        Scale::Measured(_) if format == Format::One => line("kind", "measurement"),
        Scale::Measured(measure) => {
            format!("steps = [{}]\n", measure.bounds().iter().copied().map(as_typed).join(", "))
        }
        Scale::Words(words) => line("words", words.clone()),
    };
    let unit = feature.unit.as_ref().map_or_default(|unit| line("unit", &*unit.name));
    let (key, name) = (line("key", &*feature.key), line("name", &*feature.label));
    format!("\n[[feature]]\n{key}{name}{unit}{scale}")
}
