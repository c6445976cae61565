//! The lesson on skewed data, held to its promises by a solver of the tests' own.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::solver::*;
use crate::support::{Made, keys_by_seed, lesson, other_monsters};

fn numbers(own: &Value) -> Vec<u64> {
    list(&own["cards"]).iter().map(|id| id.as_u64().unwrap()).collect()
}

fn check_game(made: &Made, report: &Value) {
    let (bank, labels) = (&made.plan.bank, &report["labels"]);
    let all = all_cards(bank, labels);
    let [best] = best(&all).try_into().unwrap();
    // The tree's lesson has at least three, so its labels are others.
    assert_eq!(mistakes(&best, &all), 2);
    assert_ne!(best.0, "hue");
    assert_eq!(
        separating(&cards(bank, labels, numbers(&report["better"]))),
        std::slice::from_ref(&best)
    );

    let mut features = Vec::new();
    for sample in list(&report["samples"]) {
        let ten = cards(bank, labels, numbers(sample));
        assert!(
            numbers(sample).iter().unique().count() == 10 && (4..=6).contains(&positives(&ten))
        );
        let [own] = separating(&ten).try_into().unwrap();
        let wrong = all.len() - score(&sample["tree"], &all);
        assert!(own == root(&sample["tree"]) && wrong == mistakes(&own, &all) && wrong >= 6);
        made.assert_prints(
            "answers",
            &[format!("{}{wrong}/{}", numbers(sample).iter().join(","), all.len())],
        );

        // Every second ten that the sheet allows.
        let kept = cards(bank, labels, list(&sample["kept"]).iter().map(|id| id.as_u64().unwrap()));
        let rivals =
            list(&sample["candidates"]).iter().map(root).filter(|own| *own != best).collect_vec();
        assert!(kept.len() == 5 && kept.iter().all(|card| ten.contains(card)) && rivals.len() == 2);
        for added in all
            .iter()
            .filter(|card| guess(&sample["tree"], &card.0) != card.1)
            .cloned()
            .combinations(5)
        {
            let second = [kept.clone(), added].concat();
            assert!(rivals.iter().all(|rival| mistakes(rival, &second) > mistakes(&best, &second)));
        }
        features.push(own.0);
    }
    assert!(features[..3].iter().all_unique());
}

#[test]
fn every_party_is_sure_and_wrong_for_every_seed() {
    let mut labellings = Vec::new();
    for made in
        keys_by_seed("bias", 40, None).chain(keys_by_seed("bias", 4, Some(other_monsters())))
    {
        let report = made.report();
        check_game(&made, &report);
        for exercise in several(&report["exercises"]) {
            check_skewed(exercise);
            let kinds = ["kind-football", "kind-guitar"].map(|key| made.say(key));
            made.assert_prints("answers", &[guesses_in_key(exercise, kinds)]);
        }
        labellings.push(report["labels"].to_string());
    }
    assert!(
        labellings[..40].iter().unique().count() >= 20,
        "{}",
        labellings.iter().unique().count()
    );
}

#[test]
fn each_group_gets_its_own_ten_on_its_sheet() {
    let made = lesson("bias", json!({ "groups": 4, "lang": "en", "only": "table" }));
    let (report, sheets) = (made.report(), made.pdf("table"));
    for (sample, front) in list(&report["samples"]).iter().zip_eq(sheets.pages.iter().step_by(2)) {
        let with = |label: bool| {
            numbers(sample)
                .into_iter()
                .filter(|id| report["labels"][id.to_string()] == label)
                .join(" ")
        };
        let text = front.marks.text();
        assert!(text.contains(&format!("Warm {} Cold {}", with(true), with(false))), "{text}");
    }
}
