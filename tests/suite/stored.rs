//! What teachers have stored or laminated. No expectation here may ever change.

use crate::support::{
    Desk, Order, assert_says, bank, bank_with, english, faces, lesson, read, root, table_file, told,
};
use monsterkartet::bank::Bank;
use monsterkartet::board::throw;
use monsterkartet::files::File;
use monsterkartet::wording::{Language, Overrides, Wording};
use serde_json::{Value, json};

#[test]
fn the_shipped_monsters_keep_their_numbers_and_values() {
    let shipped = Bank::shipped().clone();
    assert_eq!(shipped.cards, bank("released.csv", read("tests/data/released-bank.csv")).cards);
    assert_eq!(shipped.fingerprint(), "ZJ366");
    assert_eq!(shipped.default_pairs(), [[0, 1], [2, 3], [1, 4]]);
}

#[test]
fn a_seed_keeps_its_throw() {
    assert_eq!(throw(1, 0, 3), [[4, 3], [6, 2], [3, 5]]);
    assert_eq!(throw(7, 0, 6), [[2, 5], [6, 3], [3, 1], [1, 2], [4, 3], [4, 2]]);
    assert_eq!(
        lesson("answers", json!({})).report()["game"]["start"],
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
    let all = [codes("neighbours", 6), codes("neighbours", 9), codes("shop", 6), codes("shop", 9)];
    assert_eq!(all.join(" "), "1-3QZ 2-TP5 1-PG2 2-TX6 1-G4S 2-HK2 1-MHF 2-7CM");
}

#[test]
fn a_seed_keeps_the_later_lessons_exercises_and_the_test() {
    let codes = |(name, listed): (&str, &str)| {
        let first = |year: u8| {
            let report = lesson(name, json!({ "year": year, "only": "answers" })).report();
            report[listed][0]["code"].as_str().unwrap().to_owned()
        };
        [6, 9].map(first).join(" ")
    };
    let all = [
        ("tree", "exercises"),
        ("bias", "exercises"),
        ("sentences", "exercises"),
        ("unit", "tests"),
    ];
    assert_eq!(all.map(codes).join(" "), "1-6SX 1-TKD 1-MBD 1-F8H 1-KPM 1-KPM 1-87V 1-392");
}

#[test]
fn a_plan_of_format_1_opens_whole() {
    let text = read("tests/data/plan-format-1.toml");
    let made = Order { plan: Some(&text), ..Order::default() }.make();
    let saved = String::from_utf8(made.plan.saved_files().remove(0).1).unwrap();
    let [mut old, mut new] = [&text, &saved].map(|text| text.parse::<toml::Table>().unwrap());
    assert_eq!(
        [&mut old, &mut new].map(|plan| plan.remove("format")),
        [1, 2].map(|own| Some(own.into()))
    );
    new.remove("code");
    assert_eq!(new, old);
    let migrated = Order { plan: Some(&saved), ..Order::default() }.make();
    assert_eq!((&*made.plan.code, migrated.report()), ("8JG95V", made.report()));
    assert!(migrated.bytes("cards") == made.bytes("cards"));
}

/// Format 1 dealt the pairs to the groups that need one, and not by their numbers.
#[test]
fn a_migrated_plan_holds_the_axes_that_format_1_dealt() {
    let axes = |plan: &str| {
        let made =
            Order { plan: Some(plan), options: json!({ "only": "grids" }), ..Order::default() }
                .make();
        let groups = made.report()["groups"].as_array().unwrap().clone();
        (
            Value::from_iter(groups.iter().map(|group| group["axes"][0].clone())),
            made.plan.saved_file().1,
        )
    };
    let (old, saved) = axes("format = 1\ngroups = 6\n[[group]]\nlevel = 'challenge'");
    assert_eq!(old, json!([null, "eyes", "feet", "eyes", "feet", "eyes"]));
    assert_eq!(axes(&String::from_utf8(saved).unwrap()).0, old);
}

#[test]
fn a_pack_of_format_1_can_be_made_again_in_its_own_folder() {
    let desk = Desk::new();
    let old = root().join("tests/data/format-1/saved-starter");
    for path in crate::support::files_in(&old) {
        desk.put(
            &format!("o/{}", path.strip_prefix(&old).unwrap().display()),
            std::fs::read(&path).unwrap(),
        );
    }
    let before = desk.contents("o");
    assert_eq!(desk.json("pack --plan o/plan-93DVCV.toml --out o")["code"], "93DVCV");
    assert!(before.iter().all(|file| desk.contents("o").contains(file)));
}

/// `expected.json` holds what the program of commit 7bd26b6 made of each plan.
#[test]
fn packs_and_plans_of_format_1_keep_their_cards_steps_and_codes() {
    let (desk, folder) = (Desk::new(), root().join("tests/data/format-1"));
    let expected: serde_json::Map<_, _> =
        serde_json::from_str(&read("tests/data/format-1/expected.json")).unwrap();
    assert_eq!(expected.len(), 11);
    for (plan, expected) in expected {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_monsterkartet"));
        let outcome =
            desk.outcome(command.args(["pack", "--json", "--plan"]).arg(folder.join(&plan)));
        let report: Value = serde_json::from_str(&outcome.out).expect(&outcome.errors);
        let axes = report["groups"].as_array().unwrap().iter().map(|group| &group["axes"]);
        assert_eq!(
            (&report["fingerprint"], json!(axes.collect::<Vec<_>>())),
            (&expected["fingerprint"], expected["axes"].clone()),
            "{plan}"
        );

        let saved = desk.contents(report["folder"].as_str().unwrap());
        let (bank_file, _) = saved.iter().find(|(path, _)| path.ends_with("bank.toml")).unwrap();
        let check = desk.json(&format!(
            "bank check {}/{}",
            report["folder"].as_str().unwrap(),
            bank_file.display()
        ));
        let cards = check["monsters"].as_array().unwrap();
        let steps = |card: &Value| {
            let keys = check["features"].as_array().unwrap().iter();
            json!(
                [card["id"].clone()]
                    .into_iter()
                    .chain(keys.map(|key| card["values"][key.as_str().unwrap()].clone()))
                    .collect::<Vec<_>>()
            )
        };
        assert_eq!(
            (&check["features"], Value::from_iter(cards.iter().map(steps))),
            (&expected["features"], expected["cards"].clone()),
            "{plan}"
        );
        if plan.starts_with("saved") {
            assert_eq!(report["code"], expected["code"], "{plan}");
            assert_eq!(
                Value::from_iter(cards.iter().map(|card| card["name"].clone())),
                expected["names"]
            );
        }
    }
}

#[test]
fn a_table_in_format_1_keeps_its_steps_but_no_value_is_rounded_away() {
    let recipe = "format = 1\ntable = 'a.csv'";
    let animals = bank_with("b.toml", recipe, &[("a.csv", &table_file("animals.csv"))]).unwrap();
    assert_eq!(faces(&animals)[..3], ["mouse | 0.02 | 2", "rat | 0.3 | 3", "cat | 4.5 | 15"]);
    assert_eq!(
        animals.cards.iter().map(|card| card.values[0].step).collect::<Vec<_>>(),
        [1, 1, 1, 1, 1, 1, 1, 6]
    );
    let regions = bank_with("b.toml", recipe, &[("a.csv", &table_file("regions.csv"))]).unwrap();
    assert_says(&told(&regions), &["format 1", "“Hele øya” seems to sum up"]);
}

#[test]
fn a_wording_file_with_every_released_key_opens() {
    let overrides =
        Overrides::read(&File::new("own.ftl", read("tests/data/format-1/every-key.ftl"))).unwrap();
    assert!(overrides.remarks.iter().all(|remark| english(remark).contains("no longer printed")));
    assert_eq!(overrides.remarks.len(), read("templates/program/retired.txt").lines().count() - 1);
}

#[test]
fn a_starters_wording_leaves_the_opening_to_the_language_and_the_cards() {
    let saved = read("tests/data/format-1/saved-starter/wording-PZ6D59.ftl");
    let (_, fresh) = monsterkartet::class::starter::files(Language::BOKMAL).pop().unwrap();
    let polish = "story-opening = Właśnie wróciła wyprawa, która spędziła trzy lata na planecie, na której nikt dotąd nie był. W\u{a0}ładowni coś chichocze.\n\n";
    for wording in [&saved, polish, &String::from_utf8(fresh).unwrap()] {
        let guide = |lang: &str, bank| {
            let options = json!({ "lang": lang, "only": "guide" });
            Order { wording: Some(wording), options, bank, ..Order::default() }
                .make()
                .pdf("guide")
                .text()
        };
        assert_says(&guide("en", None), &[&Wording::of(Language::ENGLISH).say("story-opening")]);
        assert!(!guide("nb", Some(bank("a.csv", table_file("animals.csv")))).contains("onstr"));
    }
}

/// The released strings are longer than today's, and a teacher's translation may be as long.
#[test]
fn a_wording_file_with_every_released_key_still_makes_every_pack() {
    let wording = read("tests/data/format-1/every-key.ftl");
    for (year, paper) in itertools::iproduct!([6, 9], ["a3", "a4", "tabloid", "letter"]) {
        let groups = json!([{ "level": "support" }, { "level": "challenge" }, { "large": true }]);
        for lesson in ["pack", "neighbours", "shop"] {
            let options = json!({ "year": year, "paper": paper, "group": groups, "answers": true });
            let order = Order {
                lesson: Some(lesson),
                options,
                wording: Some(&wording),
                ..Order::default()
            };
            crate::support::layout::assert_sound(&order.make());
        }
    }
}
