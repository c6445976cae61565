//! What teachers have stored or laminated. No expectation here may ever change.

use monsterkartet::bank::Bank;
use monsterkartet::learning::kmeans::throw;
use monsterkartet::plan::Lesson;
use serde_json::json;

use crate::support::{Order, bank, lesson, read};

#[test]
fn the_shipped_monsters_keep_their_numbers_and_values() {
    let shipped = Bank::built_in();
    assert_eq!(shipped.cards, bank("released.csv", read("tests/data/released-bank.csv")).cards);
    assert_eq!(shipped.fingerprint(), "ZJ366");
    assert_eq!(shipped.default_pairs(), [[0, 1], [2, 3], [1, 4]]);
}

#[test]
fn a_seed_keeps_its_throw() {
    assert_eq!(throw(1, 0, 3), [[4, 3], [6, 2], [3, 5]]);
    assert_eq!(throw(7, 0, 6), [[2, 5], [6, 3], [3, 1], [1, 2], [4, 3], [4, 2]]);
    assert_eq!(
        lesson(Lesson::Overlay, json!({})).report()["game"]["start"],
        json!([[4, 3], [6, 2], [3, 5]])
    );
}

#[test]
fn a_seed_keeps_its_exercises() {
    let codes = |kind, year| {
        let report = lesson(kind, json!({ "year": year, "variants": 2 })).report();
        [0, 1]
            .map(|index| report["exercises"][index]["code"].as_str().unwrap().to_owned())
            .join(" ")
    };
    let all = [
        codes(Lesson::Neighbours, 6),
        codes(Lesson::Neighbours, 9),
        codes(Lesson::Shop, 6),
        codes(Lesson::Shop, 9),
    ];
    assert_eq!(all.join(" "), "1-3QZ 2-TP5 1-PG2 2-TX6 1-G4S 2-HK2 1-MHF 2-7CM");
}

#[test]
fn a_plan_of_format_1_opens_whole() {
    let text = read("tests/data/plan-format-1.toml");
    let made = Order { plan: Some(&text), ..Order::default() }.make();
    let saved = String::from_utf8(made.plan.saved_files().remove(0).1).unwrap();
    assert_eq!(saved.parse::<toml::Table>().unwrap(), text.parse::<toml::Table>().unwrap());
    assert_eq!(made.plan.code, "8JG95V");
}
