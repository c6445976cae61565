//! Writes a bank as TOML or CSV that reads back as the same bank.

use std::collections::BTreeMap;

use toml::Value;

use super::{Bank, Card, Feature, Scale};
use crate::entry::FORMAT;
use crate::wording::{Subject, Wording};

fn line(key: &str, value: impl Into<Value>) -> String {
    toml::Table::from_iter([(key.to_owned(), value.into())]).to_string()
}

impl Bank {
    pub fn to_toml(&self) -> String {
        let mut text = line("format", FORMAT);
        text.extend(self.title.as_deref().map(|title| line("title", title)));
        if !self.story.is_empty() {
            text += &line("story", self.story.join("\n\n"));
        }
        if !self.stored_pairs.is_empty() {
            let pairs = self.stored_pairs.iter().map(|pair| self.pair_keys(*pair).to_vec());
            text += &line("pairs", pairs.collect::<Vec<_>>());
        }
        text.extend(self.features.iter().map(declaration));
        text.extend(self.cards.iter().map(|card| self.card_table(card)));
        text
    }

    /// The pictures, under the names that [`Self::to_toml`] gives them.
    pub fn picture_files(&self) -> BTreeMap<&str, &[u8]> {
        self.cards
            .iter()
            .filter_map(|card| card.picture.as_ref())
            .map(|picture| picture.file())
            .collect()
    }

    fn card_table(&self, card: &Card) -> String {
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
        for (feature, &value) in self.features.iter().zip(&card.values) {
            let value: Value = match &feature.scale {
                Scale::Words(words) => words[value as usize - 1].as_str().into(),
                Scale::Measured(measure) => {
                    measure.text(value).parse::<f64>().unwrap_or_default().into()
                }
                Scale::Monster(_) | Scale::Steps => value.into(),
            };
            text += &line(&feature.key, value);
        }
        let picture = card.picture.as_ref().map(|picture| picture.file().0);
        text.extend(picture.map(|path| line(free(["picture", "image", "photo"]), path)));
        text
    }

    /// The numbers and steps as a CSV file that Excel opens in the wording's country.
    pub fn to_csv(&self, wording: &Wording) -> String {
        let separator = if wording.say("decimal-mark") == "," { ";" } else { "," };
        let names = self.features.iter().map(|feature| feature.name(wording));
        let mut rows = vec![["id".to_owned()].into_iter().chain(names).collect::<Vec<_>>()];
        for card in &self.cards {
            let steps = (0..self.features.len()).map(|feature| self.step(card, feature).into());
            rows.push(
                [card.id].into_iter().chain(steps).map(|number| number.to_string()).collect(),
            );
        }
        // Without the byte-order mark, Excel garbles the accents.
        rows.iter().fold("\u{feff}".to_owned(), |text, row| text + &row.join(separator) + "\r\n")
    }
}

fn declaration(feature: &Feature) -> String {
    let scale = match &feature.scale {
        Scale::Monster(_) => return String::new(),
        Scale::Steps => line("kind", "steps"),
        Scale::Measured(_) => line("kind", "measurement"),
        Scale::Words(words) => line("words", words.clone()),
    };
    let unit = feature.unit.as_deref().map(|unit| line("unit", unit)).unwrap_or_default();
    format!(
        "\n[[feature]]\n{}{}{unit}{scale}",
        line("key", &*feature.key),
        line("name", &*feature.label)
    )
}
