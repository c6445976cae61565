//! Banks to test with, and what they hold.

use monsterkartet::bank::{Bank, Reading};
use monsterkartet::chance::Dice;
use monsterkartet::files::{File, Problem, Result};
use monsterkartet::wording::{Language, Wording};

use super::{assert_says, english, read, root};

pub fn bank_with(name: &str, bytes: impl Into<Vec<u8>>, others: &[(&str, &[u8])]) -> Result<Bank> {
    let folder = |_: &str, path: &str| match others.iter().find(|(name, _)| *name == path) {
        Some((name, bytes)) => Ok(File::new(name, *bytes)),
        None => Err(Problem::new("file-not-found").with("path", path)),
    };
    Bank::read(&File::new(name, bytes), &Reading::default(), &folder)
}

#[track_caller]
pub fn bank(name: &str, bytes: impl Into<Vec<u8>>) -> Bank {
    bank_with(name, bytes, &[]).unwrap_or_else(|problem| panic!("{}", english(&problem)))
}

/// One of the made-up tables in `tests/data/tables/`.
pub fn table_file(name: &str) -> Vec<u8> {
    std::fs::read(root().join("tests/data/tables").join(name)).unwrap()
}

/// What the teacher is told about a bank.
pub fn told(bank: &Bank) -> String {
    bank.account_lines(&Wording::of(Language::ENGLISH)).join("\n")
}

pub fn keys(bank: &Bank) -> Vec<&str> {
    bank.features.iter().map(|feature| feature.key.as_str()).collect()
}

/// Each card's name and values as it prints them, parted by ` | `.
pub fn faces(bank: &Bank) -> Vec<String> {
    let wording = Wording::of(Language::ENGLISH);
    let face = |card: &monsterkartet::bank::Card| {
        let values = bank
            .features
            .iter()
            .zip(&card.values)
            .map(|(feature, value)| feature.value_text(*value, &wording));
        card.name
            .iter()
            .cloned()
            .chain(values)
            .collect::<Vec<_>>()
            .join(" | ")
            .replace('\u{a0}', " ")
    };
    bank.cards.iter().map(face).collect()
}

/// Other monsters that play well, as `bank generate --seed 3` made them.
pub fn other_monsters() -> Bank {
    bank("other.toml", read("tests/data/other-monsters.toml"))
}

pub fn leaves() -> Bank {
    bank_with(
        "leaves.toml",
        read("docs/examples/leaves.toml"),
        &[("leaves.csv", read("docs/examples/leaves.csv").as_bytes())],
    )
    .unwrap()
}

/// A table of measurements, with a picture column if one is given.
pub fn table(cards: usize, features: usize, picture: Option<&dyn Fn(usize) -> String>) -> String {
    let mut dice = Dice::new(3, 0);
    let mut text = format!(
        "name,{}picture\n",
        (0..features).map(|feature| format!("length {feature},")).collect::<String>()
    );
    for card in 0..cards {
        let values: String = (0..features).map(|_| format!("{}.5,", dice.below(90))).collect();
        text += &format!(
            "Sample {card},{values}{}\n",
            picture.map(|name| name(card)).unwrap_or_default()
        );
    }
    text
}

/// Every row and column of such a table, where the proposal would take 24 and six.
pub fn whole(cards: usize, features: usize, picture: Option<&[u8]>) -> Bank {
    let name = |_| "a.jpg".to_owned();
    let csv = table(cards, features, picture.map(|_| &name as _));
    let listed: String =
        (0..features).map(|at| format!("[[feature]]\nkey = 'length {at}'\n")).collect();
    let files = [("t.csv", csv.as_bytes()), ("a.jpg", picture.unwrap_or_default())];
    bank_with("t.toml", format!("format = 2\ntable = 't.csv'\ntake = 'all'\n{listed}"), &files)
        .unwrap()
}

#[track_caller]
pub fn assert_refused(name: &str, bytes: impl Into<Vec<u8>>, parts: &[&str]) {
    let message = english(&bank_with(name, bytes, &[]).expect_err("the bank is refused"));
    assert_says(&message, &[name]);
    assert_says(&message, parts);
}
