//! The decision-tree lesson, held to its promises by a solver of the tests' own.

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use crate::support::solver::*;
use crate::support::{Made, keys_by_seed, other_monsters};

fn ask((feature, least): &Question, yes: Value, no: Value) -> Value {
    json!({ "feature": feature, "least": least, "yes": yes, "no": no })
}

/// Every leaf or single question that is right about the examples. No leaf is reached by none.
fn endings(examples: &[Labelled]) -> Vec<Value> {
    let stumps = iproduct!(questions(examples), [true, false]).filter(|(own, _)| {
        [true, false].iter().all(|answer| !side(own, *answer, examples).is_empty())
    });
    let stumps = stumps.map(|(own, yes)| ask(&own, yes.into(), (!yes).into()));
    stumps
        .chain([json!(true), json!(false)])
        .filter(|own| score(own, examples) == examples.len())
        .collect()
}

fn faultless(first: &Question, cards: &[Labelled]) -> Vec<Value> {
    let sides = [true, false].map(|answer| side(first, answer, cards));
    if sides.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    iproduct!(endings(&sides[0]), endings(&sides[1])).map(|(yes, no)| ask(first, yes, no)).collect()
}

fn check_game(made: &Made, report: &Value) {
    let (cards, test) = (all_cards(&made.plan.bank, &report["labels"]), examples(&report["test"]));
    assert!(
        (9..=15).contains(&positives(&cards))
            && (9..=15).contains(&(cards.len() - positives(&cards)))
    );
    assert!(test.len() == 12 && test.iter().all(|new| cards.iter().all(|card| card.0 != new.0)));

    let follows = |(one, two): (Question, Question)| {
        let answers = |own: &Labelled| (says_yes(&one, &own.0), says_yes(&two, &own.0));
        one.0 != two.0
            && cards.iter().map(|own| (answers(own), own.1)).unique().map(|own| own.0).all_unique()
    };
    assert!(iproduct!(questions(&cards), questions(&cards)).any(follows));

    for first in best(&cards) {
        assert!(mistakes(&first, &cards) >= 3 && !faultless(&first, &cards).is_empty());
        let alone = iproduct!([true, false], [true, false])
            .map(|(yes, no)| ask(&first, yes.into(), no.into()));
        let alone = alone.max_set_by_key(|own| score(own, &cards));
        assert!(alone.iter().all(|own| score(own, &test) <= 8));
    }
    let trees = questions(&cards).iter().flat_map(|first| faultless(first, &cards)).collect_vec();
    assert!(trees.contains(&report["tree"]) && best(&cards).contains(&root(&report["tree"])));
    assert!(trees.iter().all(|tree| score(tree, &test) == 11));

    let row = |key: &str| {
        let counts = (2..=6).map(|least| mistakes(&(key.to_owned(), least), &cards));
        format!(
            "{}{}",
            made.say(&format!("feature-{key}")).chars().skip(1).join(""),
            counts.format("")
        )
    };
    made.assert_prints("answers", &["eyes", "teeth", "feet", "size", "hue"].map(row));

    assert_eq!(made.plan.is_senior(), report.get("grown_tree").is_some());
    if let Some(grown) = report.get("grown_tree") {
        let mut labels = report["labels"].clone();
        for id in list(&report["wrong_labels"]).iter().map(Value::to_string) {
            labels[&id] = (labels[&id] == false).into();
        }
        let noisy = all_cards(&made.plan.bank, &labels);
        assert_eq!(
            [grown, &report["tree"]].map(|tree| score(tree, &noisy)),
            [noisy.len(), noisy.len() - 2]
        );
        assert!(score(grown, &test) <= 9);
        made.assert_prints("answers", &[format!("{}/12", score(grown, &test))]);
    }
}

fn check_exercise(made: &Made, exercise: &Value) {
    let (known, tree) = (examples(&exercise["known"]), &exercise["tree"]);
    assert_eq!(best(&known), [root(tree)]);
    assert_eq!(score(tree, &examples(&exercise["new"])), 3);
    match made.plan.is_senior() {
        true => assert_eq!(faultless(&root(tree), &known), std::slice::from_ref(tree)),
        false => assert_eq!(score(tree, &known), 8 - mistakes(&root(tree), &known)),
    }
    let fewest = |key: &str| (2..=6).map(|least| mistakes(&(key.to_owned(), least), &known)).min();
    let shown = ["eyes", "teeth", "feet", "size", "hue"]
        .into_iter()
        .filter(|key| known[0].0.contains_key(*key));
    let start =
        format!("{}{}", exercise["code"].as_str().unwrap(), shown.filter_map(fewest).join(","));
    let kinds = ["kind-pizza", "kind-ice-cream"].map(|key| made.say(key));
    made.assert_prints("answers", &[start, guesses_in_key(exercise, kinds)]);
}

#[test]
fn two_questions_do_what_one_cannot_for_every_seed() {
    let mut labellings = Vec::new();
    for made in
        keys_by_seed("tree", 40, None).chain(keys_by_seed("tree", 4, Some(other_monsters())))
    {
        let report = made.report();
        check_game(&made, &report);
        several(&report["exercises"]).iter().for_each(|own| check_exercise(&made, own));
        labellings.push(report["labels"].to_string());
    }
    assert!(
        labellings[..40].iter().unique().count() >= 10,
        "{}",
        labellings.iter().unique().count()
    );
}
