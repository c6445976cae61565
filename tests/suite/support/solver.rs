//! Questions and trees worked out from the JSON report alone, with none of the program's code.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};
use monsterkartet::bank::Bank;
use serde_json::Value;

pub type Monster = BTreeMap<String, u64>;
pub type Labelled = (Monster, bool);
/// A feature, and the least that answers yes.
pub type Question = (String, u64);

pub fn list(value: &Value) -> &Vec<Value> {
    value.as_array().unwrap()
}

/// For a loop that would pass on nothing.
#[track_caller]
pub fn several(value: &Value) -> &Vec<Value> {
    Some(list(value)).filter(|all| all.len() > 1).expect("there are several")
}

pub fn monster(bank: &Bank, id: u64) -> Monster {
    let card = bank.cards.iter().find(|card| u64::from(card.id) == id).unwrap();
    bank.features
        .iter()
        .zip(&card.values)
        .map(|(own, value)| (own.key.clone(), value.step.into()))
        .collect()
}

/// The cards with these numbers, as a report's `labels` has them.
pub fn cards(bank: &Bank, labels: &Value, ids: impl IntoIterator<Item = u64>) -> Vec<Labelled> {
    ids.into_iter()
        .map(|id| (monster(bank, id), labels[id.to_string()].as_bool().unwrap()))
        .collect()
}

pub fn all_cards(bank: &Bank, labels: &Value) -> Vec<Labelled> {
    cards(bank, labels, bank.cards.iter().map(|card| card.id.into()))
}

/// Those with `values`, and a `label` or a `truth`.
pub fn examples(listed: &Value) -> Vec<Labelled> {
    let one = |own: &Value| {
        (
            serde_json::from_value(own["values"].clone()).unwrap(),
            own["label"] == true || own["truth"] == true,
        )
    };
    list(listed).iter().map(one).collect()
}

pub fn questions(examples: &[Labelled]) -> Vec<Question> {
    iproduct!(examples[0].0.keys().cloned(), 2..=6).collect()
}

pub fn says_yes((feature, least): &Question, monster: &Monster) -> bool {
    monster[feature] >= *least
}

pub fn side(question: &Question, answer: bool, examples: &[Labelled]) -> Vec<Labelled> {
    examples.iter().filter(|own| says_yes(question, &own.0) == answer).cloned().collect()
}

pub fn positives(examples: &[Labelled]) -> usize {
    examples.iter().filter(|own| own.1).count()
}

/// With whichever labels on its two sides do best.
pub fn mistakes(question: &Question, examples: &[Labelled]) -> usize {
    let wrong = |(yes, no)| {
        examples
            .iter()
            .filter(|own| own.1 != if says_yes(question, &own.0) { yes } else { no })
            .count()
    };
    iproduct!([true, false], [true, false]).map(wrong).min().unwrap()
}

pub fn best(examples: &[Labelled]) -> Vec<Question> {
    questions(examples).into_iter().min_set_by_key(|own| mistakes(own, examples))
}

pub fn separating(examples: &[Labelled]) -> Vec<Question> {
    questions(examples).into_iter().filter(|own| mistakes(own, examples) == 0).collect()
}

/// A reported tree's first question.
pub fn root(tree: &Value) -> Question {
    (tree["feature"].as_str().unwrap().to_owned(), tree["least"].as_u64().unwrap())
}

pub fn guess(tree: &Value, monster: &Monster) -> bool {
    tree.as_bool().unwrap_or_else(|| {
        guess(&tree[if says_yes(&root(tree), monster) { "yes" } else { "no" }], monster)
    })
}

pub fn score(tree: &Value, examples: &[Labelled]) -> usize {
    examples.iter().filter(|own| guess(tree, &own.0) == own.1).count()
}

/// How a key lists a tree's guesses about an exercise's new monsters.
pub fn guesses_in_key(exercise: &Value, names: [String; 2]) -> String {
    let letters = "ABCDEFGHJKLMNP".chars().skip(list(&exercise["known"]).len());
    let told = |(letter, new): (char, Labelled)| {
        format!("{letter}:{}", names[usize::from(!guess(&exercise["tree"], &new.0))])
    };
    letters.zip(examples(&exercise["new"])).map(told).join(",")
}

/// One rule alone fits the known ones, and it is wrong about half of the new ones, all of one kind.
pub fn check_skewed(exercise: &Value) {
    let (known, new, tree) =
        (examples(&exercise["known"]), examples(&exercise["new"]), &exercise["tree"]);
    assert_eq!(separating(&known), [root(tree)]);
    assert_eq!([score(tree, &known), score(tree, &new)], [known.len(), new.len() / 2]);
    assert!(new.iter().filter(|own| guess(tree, &own.0) != own.1).map(|own| own.1).all_equal());
}
