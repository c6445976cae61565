//! A bank of monsters as examples to learn from.

use super::{Bank, Card, MonsterFeature, Value};
use crate::files::Choice;
use crate::questions::{Example, Question, Values};

impl Bank {
    /// Every monster, with the label that it is given.
    pub fn examples(&self, label: impl Fn(Values) -> bool) -> Vec<Example> {
        let example = |card: &Card| {
            let values = std::array::from_fn(|feature| card.values[feature].step);
            Example { id: card.id, values, label: label(values) }
        };
        self.cards.iter().map(example).collect()
    }

    /// The shipped ones, for an exercise to label.
    pub fn unlabelled_monsters() -> Vec<Example> {
        Self::shipped().examples(|_| false)
    }

    /// The example's own card, or a plain one for a monster that the bank lacks.
    pub fn card_of(&self, &Example { id, values, .. }: &Example) -> Card {
        let values = values.map(Value::from).to_vec();
        let own = self.cards.iter().find(|card| card.id == id && card.values == values);
        own.cloned().unwrap_or(Card { id, name: None, values, picture: None })
    }

    /// Those that no card has, from the lowest.
    pub fn free_numbers(&self) -> impl Iterator<Item = u32> {
        (1..).filter(|number| self.cards.iter().all(|card| card.id != *number))
    }
}

impl MonsterFeature {
    pub fn asked_by(question: Question) -> Self {
        Self::ALL[question.feature]
    }
}
