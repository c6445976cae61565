//! The follow-up lessons' group games, played here by the rules on their sheets.

use itertools::Itertools;
use monsterkartet::bank::{Bank, generate};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::solver::list;
use crate::support::{Made, Order, assert_says, bank, lesson, pack, read, seeded, table_file};

type Cell = [i64; 2];

/// What the `k` nearest may say, over every way to pick among equally far ones.
fn outcomes(known: &[(Cell, bool)], cell: Cell, k: usize) -> Vec<bool> {
    let far = |at: Cell| (at[0] - cell[0]).abs() + (at[1] - cell[1]).abs();
    let least: i64 = known.iter().map(|own| far(own.0)).sorted().take(k).sum();
    let nearest = known
        .iter()
        .combinations(k)
        .filter(|some| some.iter().map(|own| far(own.0)).sum::<i64>() == least);
    nearest.map(|some| some.iter().filter(|own| own.1).count() * 2 > k).unique().collect()
}

/// Holds a year 9 game to every promise, and gives each new monster's row of the key.
fn check_game(game: &Value, bank: &Bank) -> Vec<String> {
    let axes = [0, 1].map(|axis| game["axes"][axis].as_str().unwrap());
    let known = list(&game["known"]).iter().map(|own| {
        let card = bank.cards.iter().find(|card| own["id"] == card.id).unwrap();
        let step =
            |key| card.values[bank.features.iter().position(|own| own.key == key).unwrap()].step;
        (axes.map(|key| i64::from(step(key))), own["label"] == true)
    });
    let known = known.collect_vec();
    let new = list(&game["new"])
        .iter()
        .map(|own| (axes.map(|key| own["values"][key].as_i64().unwrap()), own["truth"] == true));
    let new = new.collect_vec();
    assert_eq!((known.len(), new.len()), (14, 6));
    assert!(known.iter().chain(&new).map(|own| own.0).all_unique());
    assert!([6, 8].contains(&known.iter().filter(|own| own.1).count()));

    let mut lines = itertools::iproduct!(-2..=2, -2..=2, -24..=24);
    assert!(lines.any(|(across, up, level)| {
        let is_wrong = |([x, y], label): &&(Cell, bool)| (across * x + up * y > level) != *label;
        known.iter().filter(is_wrong).count() == 2 && new.iter().filter(is_wrong).count() == 0
    }));

    let guesses = |(own, (cell, _)): (&Value, &(Cell, bool))| {
        [1, 3, 5, 14].map(|k| {
            let [guess] = outcomes(&known, *cell, k)[..] else { panic!("a tie decides {own}") };
            assert_eq!(own["answers"][k.to_string()], guess);
            guess
        })
    };
    let guesses = list(&game["new"]).iter().zip(&new).map(guesses).collect_vec();
    let rights =
        guesses.iter().zip(&new).map(|(all, new)| all.map(|own| own == new.1)).collect_vec();
    let score = |k: usize| rights.iter().filter(|own| own[k]).count();
    assert!(rights.iter().filter(|own| !own[0] && own[1]).count() >= 2);
    assert!(score(1) < 6 && score(1) > score(0) && score(1) > score(3));

    let word = |is_yes: &bool| if *is_yes { "Yes" } else { "No" };
    let row = |(all, ([x, y], truth)): (&[bool; 4], &(Cell, bool))| {
        format!("{x}, {y} {} {}", all.iter().map(word).join(" "), word(truth))
    };
    guesses.iter().zip(&new).map(row).collect()
}

/// A group for each of the ten pairs.
fn all_pairs(seed: u32, bank: Option<Bank>) -> Made {
    let pairs = ["eyes", "teeth", "feet", "size", "hue"].into_iter().array_combinations();
    let groups = pairs.map(|[x, y]| format!("[[group]]\naxes = [\"{x}\", \"{y}\"]\n")).join("");
    let options =
        json!({ "seed": seed, "year": 9, "lang": "en", "variants": 1, "only": "answers" });
    let plan = format!("format = 2\n{groups}");
    Order { lesson: Some("neighbours"), plan: Some(&plan), options, bank, ..Order::default() }
        .make()
}

fn check_games(made: &Made) {
    let (report, key) = (made.report(), made.pdf("answers").text());
    assert_eq!(list(&report["games"]).len(), 10);
    for game in list(&report["games"]) {
        let rows =
            (25..).zip(check_game(game, &made.plan.bank)).map(|(id, row)| format!("{id} {row}"));
        assert_says(&key, &[&rows.collect_vec().join(" ")]);
    }
}

/// The baskets after one round, with a roll for each turn or none.
fn round(baskets: &[Vec<u64>], rolls: &[u64]) -> Vec<Vec<u64>> {
    let mut baskets = baskets.to_vec();
    for turn in 0..6 {
        let own = baskets[turn].clone();
        let having = |count| {
            baskets
                .iter()
                .find(|other| other.iter().filter(|thing| own.contains(thing)).count() == count)
        };
        let alike = having(2).or(having(1)).or(having(0)).unwrap();
        let thing = match rolls.get(turn) {
            Some(4..) => (1..).find(|thing| !baskets.concat().contains(thing)),
            _ => alike.iter().rev().copied().find(|thing| !own.contains(thing)),
        };
        baskets[turn] = vec![own[1], own[2], thing.unwrap()];
    }
    baskets
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn three_neighbours_beat_one_on_every_pair(seed in 0..u32::MAX) {
        check_games(&all_pairs(seed, None));
    }

    #[test]
    fn the_shops_variety_falls_and_the_key_shows_how(seed in 0..u32::MAX) {
        let made = lesson("shop", json!({ "seed": seed, "lang": "en", "level": "support", "only": "answers,table" }));
        let mut played = Vec::new();
        for game in list(&made.report()["games"]) {
            let rolls: Vec<u64> = serde_json::from_value(game["rolls"].clone()).unwrap();
            played = vec![serde_json::from_value::<Vec<Vec<u64>>>(game["baskets"][0].clone()).unwrap()];
            for rolls in [&[][..], &[], &[], &rolls] {
                played.push(round(played.last().unwrap(), rolls));
            }
            let variety = played.iter().map(|own| own.concat().iter().unique().count()).collect_vec();
            prop_assert_eq!((&game["baskets"], &game["variety"]), (&json!(played), &json!(variety)));
            prop_assert!(variety[..4].windows(2).all(|pair| pair[0] > pair[1]) && variety[4] > variety[3]);
        }
        // The last is the one that is printed.
        let numbers = |text: String| text.split(' ').filter(|word| word.parse::<u8>().is_ok()).join(" ");
        let rows = (0..6).map(|at| played[0][at].iter().chain(played[1..4].iter().map(|own| &own[at][2])).join(" "));
        assert_says(&numbers(made.pdf("answers").text()), &[&rows.collect_vec().join(" ")]);
        assert_says(&numbers(made.pdf("table").text()), &[&played[0].concat().iter().join(" ")]);
    }
}

#[test]
fn generated_banks_keep_the_promises_too() {
    [2, 7].into_iter().for_each(|seed| check_games(&all_pairs(1, Some(generate(seed, &|_| {})))));
}

#[test]
fn each_group_plays_on_the_grid_that_it_has_from_the_first_lesson() {
    for pupils in [5, 13, 28] {
        let options = json!({ "pupils": pupils, "lang": "en" });
        let (first, second) = (pack(options.clone()).report(), lesson("neighbours", options));
        let sheets = second.pdf("table");
        for (group, front) in list(&first["groups"]).iter().zip_eq(sheets.pages.iter().step_by(2)) {
            let [across, up] = [0, 1].map(|axis| group["axes"][axis].as_str().unwrap());
            assert_says(
                &front.marks.text().to_lowercase(),
                &[&format!("across: {across} up: {up}")],
            );
        }
    }
}

#[test]
fn a_group_sheet_is_the_same_whatever_the_truth() {
    let sheets = lesson("neighbours", json!({ "lang": "en", "pupils": 18 })).pdf("table");
    let backs = sheets.pages.iter().skip(1).step_by(2);
    let words = backs.map(|page| page.marks.text().replace(|sign: char| sign.is_ascii_digit(), ""));
    assert_eq!(words.dedup_with_count().map(|(count, _)| count).collect_vec(), [6]);
}

#[test]
fn other_cards_give_way_to_the_monsters_and_too_few_monsters_are_refused() {
    let order = |bank| Order {
        lesson: Some("neighbours"),
        options: json!({ "lang": "en" }),
        bank,
        ..Order::default()
    };
    let made = order(Some(bank("a.csv", table_file("animals.csv")))).make();
    assert_eq!(made.report()["games"], order(None).make().report()["games"]);
    let notes = made.plan.notes(&made.plan.wording(monsterkartet::wording::Language::ENGLISH));
    assert_says(&notes.join(" "), &["built-in monster cards"]);

    let monsters = read("monsters.toml");
    let (twelve, _) = monsters.split_once("[[monster]]\nid = 13").unwrap();
    assert_says(
        &order(Some(bank("few.toml", twelve))).refusal(),
        &["14 cards in different squares"],
    );
    let options = json!({ "only": "worksheets" });
    assert_eq!(
        Order { options, ..order(Some(bank("few.toml", twelve))) }.make().pack.printouts.len(),
        1
    );
}

#[test]
fn the_minutes_add_up_and_pupils_work_for_most_of_them() {
    for name in ["neighbours", "tree", "bias", "shop", "sentences"] {
        let script: toml::Table = read(&format!("templates/{name}/script.toml")).parse().unwrap();
        for minutes in script.values() {
            let sum = |key: &str| -> i64 {
                minutes[key].as_table().unwrap().values().filter_map(toml::Value::as_integer).sum()
            };
            assert!(sum("all") == 45 && sum("work") >= 25, "{name}");
        }
    }
}

#[test]
fn new_monsters_take_the_lowest_free_numbers() {
    let bank = Some(bank("own.toml", read("monsters.toml").replace("id = 24", "id = 999")));
    let options = json!({ "lang": "en", "only": "table" });
    let made = Order { lesson: Some("neighbours"), options, bank, ..Order::default() }.make();
    assert_says(&made.pdf("table").strings("Alt").join(" "), &["Monster 24:", "Monster 29:"]);
}
