//! The nearest-neighbour and shop lessons, solved here from what is reported and printed.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::solver::{list, several};
use crate::support::{assert_says, lesson, seeded};

/// The winner among the `k` nearest by `distance`, if they are `gap` nearer than the rest.
fn vote(
    exercise: &Value,
    k: usize,
    gap: f64,
    distance: fn(f64, f64) -> f64,
) -> Option<(String, Vec<usize>)> {
    let along = |point: &Value, axis: usize| {
        point["at"][axis].as_f64().unwrap() - exercise["new"][axis].as_f64().unwrap()
    };
    let mut known: Vec<(f64, usize)> = list(&exercise["known"])
        .iter()
        .map(|point| distance(along(point, 0), along(point, 1)))
        .zip(0..)
        .collect();
    known.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut voters: Vec<usize> = known[..k].iter().map(|(_, index)| *index).collect();
    voters.sort();
    let mut votes = BTreeMap::new();
    voters.iter().for_each(|voter| {
        *votes.entry(exercise["known"][voter]["label"].as_str().unwrap()).or_insert(0) += 1
    });
    let most = *votes.values().max()?;
    votes.retain(|_, count| *count == most);
    (votes.len() == 1 && known[k].0 - known[k - 1].0 >= gap)
        .then(|| (votes.keys().next().unwrap().to_string(), voters))
}

fn by_steps(exercise: &Value, k: usize) -> Option<(String, Vec<usize>)> {
    vote(exercise, k, 1.0, |x, y| x.abs() + y.abs())
}

#[test]
fn the_worked_examples_give_their_known_answers() {
    let neighbours = lesson("neighbours", json!({ "lang": "en" }));
    assert_eq!(
        neighbours.report()["example"]["answers"],
        json!({ "1": "skirt", "3": "sweatshirt" })
    );
    assert_says(
        &neighbours.pdf("worksheets").pages[0].marks.text(),
        &["sweatshirt 2, skirt 1. Guess: sweatshirt"],
    );
    assert_says(
        &neighbours.pdf("answers").text(),
        &["Sweatshirt: 2 in common. Skirt: 0 in common."],
    );
    let example = &lesson("shop", json!({})).report()["example"];
    assert_eq!((&example["shared"], &example["answer"]), (&json!([1, 1, 2, 0]), &json!("handbag")));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_map_has_one_answer_by_steps_and_by_ruler(seed in 0..u32::MAX, year in 5..=10, variants in 1..30_usize) {
        let report = lesson("neighbours", json!({ "seed": seed, "year": year, "variants": variants, "only": "guide" })).report();
        let exercises = several(&report["exercises"]);
        for exercise in exercises {
            let ks = if year < 8 { &[1, 3][..] } else { &[1, 3, 5] };
            prop_assert_eq!(exercise["answers"].as_object().unwrap().len(), ks.len());
            for &k in ks {
                // The cells are 14 mm, and a ruler tells 2 mm apart.
                prop_assert_eq!(by_steps(exercise, k), vote(exercise, k, 2.0, |x, y| x.hypot(y) * 14.0));
                prop_assert_eq!(&exercise["answers"][k.to_string()], &json!(by_steps(exercise, k).unwrap().0));
            }
            let labels: HashSet<_> = list(&exercise["known"]).iter().map(|point| point["label"].to_string()).collect();
            prop_assert_eq!(labels.len(), ks.len());
        }
        prop_assert!(exercises.iter().filter(|exercise| exercise["answers"]["1"] != exercise["answers"]["3"]).count() * 2 >= variants);
        prop_assert_eq!(exercises.iter().map(|exercise| (&exercise["known"], &exercise["new"])).collect::<HashSet<_>>().len(), variants);
    }

    #[test]
    fn each_shop_has_one_most_similar_customer(seed in 0..u32::MAX, year in 5..=10) {
        let report = lesson("shop", json!({ "seed": seed, "year": year, "variants": 25, "only": "guide" })).report();
        for exercise in several(&report["exercises"]) {
            let (newcomer, customers) = (list(&exercise["newcomer"]), list(&exercise["customers"]));
            let shared: Vec<usize> = customers.iter().map(|customer| list(&customer["earlier"]).iter().filter(|item| newcomer.contains(item)).count()).collect();
            let best: Vec<usize> = (0..shared.len()).filter(|index| shared.iter().all(|other| *other <= shared[*index])).collect();
            prop_assert_eq!((best.len(), &exercise["shared"]), (1, &json!(shared)));
            prop_assert_eq!(&exercise["answer"], &customers[best[0]]["latest"]);
            prop_assert!(!newcomer.contains(&exercise["answer"]));
            prop_assert_eq!(customers.len(), if year < 8 { 4 } else { 6 });
        }
    }
}

/// What the key prints under a sheet's code.
fn entry<'a>(key: &'a str, sheet: &str) -> &'a str {
    let code = sheet.split("Sheet ").nth(1).unwrap().split(' ').next().unwrap();
    key.split(&format!("Sheet {code} ")).nth(1).unwrap().split("Sheet ").next().unwrap()
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_printed_key_agrees_with_the_printed_map(seed in 0..u32::MAX, year in 7..=8_usize) {
        let made = lesson("neighbours", json!({ "seed": seed, "year": year, "variants": 3, "lang": "en" }));
        let (sheets, key) = (made.pdf("worksheets"), made.pdf("answers").text());
        let descriptions: Vec<String> = sheets.strings("Alt").into_iter().filter(|alt| alt.starts_with("new: ")).skip(1).step_by(2).collect();
        prop_assert_eq!(descriptions.len(), 3);
        for (back, description) in sheets.pages.iter().skip(1).step_by(2).zip(descriptions) {
            let marks = &back.marks;
            let (left, bottom) = (marks.lines(0, 112.0)[0], marks.lines(1, 112.0)[8]);
            let cell = |at: kurbo::Point| [((at.x - left) / 14.0).ceil(), ((bottom - at.y) / 14.0).ceil()];
            let garments = marks.named("garment").into_iter().map(|garment| cell(garment.bounds().center()));
            let on_map = garments.filter(|[x, y]| *x <= 8.0 && *y >= 1.0);
            // The drawing gives the places, and the alternative text what the pictures show.
            let known: Vec<Value> = on_map.zip(description.split("; ").skip(1)).map(|(at, words)| {
                assert!(words.ends_with(&format!(": {} across, {} up", at[0], at[1])));
                json!({ "at": at, "label": words[2..].split(':').next() })
            }).collect();
            let new = cell(marks.texts.iter().find(|(text, ..)| text == "?").unwrap().1);
            let entry = entry(&key, &marks.text());
            for k in [1, 3, 5].into_iter().take(year - 5) {
                let (winner, _) = by_steps(&json!({ "known": known, "new": new }), k).unwrap();
                let guess = entry.split(&format!("k = {k}:")).nth(1).unwrap().split("Guess: ").nth(1).unwrap();
                prop_assert!(guess.starts_with(&winner), "{} is not {}", guess, winner);
            }
        }
    }

    #[test]
    fn the_printed_key_agrees_with_the_printed_baskets(seed in 0..u32::MAX, year in 7..=8_usize) {
        let made = lesson("shop", json!({ "seed": seed, "year": year, "lang": "en" }));
        let (sheet, key) = (made.pdf("worksheets"), made.pdf("answers").text());
        let (basket, customers) = if year == 7 { (3, 4) } else { (4, 6) };
        let pictures = sheet.strings("Alt");
        let (newcomer, rows) = pictures[pictures.len() - 2 * basket - customers * (basket + 1)..].split_at(2 * basket);
        let best = rows.chunks(basket + 1).max_by_key(|row| row[..basket].iter().filter(|item| newcomer.contains(item)).count()).unwrap();
        assert_says(entry(&key, &sheet.pages[1].marks.text()), &[&format!("suggests: {}", best[basket])]);
    }
}

#[test]
fn a_pupils_file_gives_no_answer_away() {
    for kind in ["neighbours", "shop"] {
        let pdf =
            lesson(kind, json!({ "variants": 12, "year": 9, "lang": "en" })).pdf("worksheets");
        // Whatever the answers are, all sheets have the same words but for their codes, and the same marks.
        let words = |page: &crate::support::pdf::Page| {
            page.marks
                .text()
                .split(' ')
                .filter(|word| !word.contains('-'))
                .collect::<Vec<_>>()
                .join(" ")
        };
        for sheet in pdf.pages.chunks(2) {
            assert_eq!(
                [words(&sheet[0]), words(&sheet[1])],
                [words(&pdf.pages[0]), words(&pdf.pages[1])]
            );
            assert_eq!(sheet[1].marks.strokes.len(), pdf.pages[1].marks.strokes.len());
        }
        let ticks_in_the_example = if kind == "shop" { 4 } else { 0 };
        let alts = pdf.strings("Alt");
        assert_eq!(alts.iter().filter(|alt| *alt == "yes").count(), 12 * ticks_in_the_example);
        assert!(!alts.iter().any(|alt| {
            ["uess", "earest", "suggest", "alike", "ring"].iter().any(|word| alt.contains(word))
        }));
    }
}
