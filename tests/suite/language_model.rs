//! The language-model lesson, rolled here by the rules on its sheets.

use crate::support::solver::{list, monster, several};
use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::{Made, Order, assert_says, keys_by_seed, lesson, other_monsters};

type Words = Vec<String>;

/// Every ending that is good grammar, as 3, 4, 5 and 6 of eyes, teeth and feet.
fn endings(lang: &str) -> [&'static str; 12] {
    let all = match lang {
        "en" => {
            "three eyes,three teeth,three feet,four eyes,four teeth,four feet,five eyes,five teeth,five feet,six eyes,six teeth,six feet"
        }
        "nb" => {
            "tre øyne,tre tenner,tre føtter,fire øyne,fire tenner,fire føtter,fem øyne,fem tenner,fem føtter,seks øyne,seks tenner,seks føtter"
        }
        "nn" => {
            "tre auge,tre tenner,tre føter,fire auge,fire tenner,fire føter,fem auge,fem tenner,fem føter,seks auge,seks tenner,seks føter"
        }
        "pl" => {
            "trzy oczy,trzy zęby,trzy stopy,cztery oczy,cztery zęby,cztery stopy,pięć oczu,pięć zębów,pięć stóp,sześć oczu,sześć zębów,sześć stóp"
        }
        _ => {
            "три ока,три зуби,три ноги,чотири ока,чотири зуби,чотири ноги,п’ять очей,п’ять зубів,п’ять ніг,шість очей,шість зубів,шість ніг"
        }
    };
    all.split(',').collect_array().unwrap()
}

/// Fails on a sentence that is not good grammar. An exercise's monsters have 48 added to their numbers.
fn is_true(made: &Made, words: &[String], bank: &monsterkartet::bank::Bank) -> bool {
    let at = endings(&made.say("language-tag")[..2])
        .iter()
        .position(|own| *own == words[3..].join(" "))
        .unwrap();
    assert_eq!([&words[0], &words[2]], [&made.say("log-monster"), &made.say("log-has")]);
    monster(bank, words[1].parse::<u64>().unwrap() % 48)[["eyes", "teeth", "feet"][at % 3]]
        == 3 + at as u64 / 3
}

fn words(value: &Value) -> Words {
    serde_json::from_value(value.clone()).unwrap()
}

/// Each time that something follows the last `back` words so far, in the log's order.
fn followers(log: &[Words], so_far: &[String], back: usize) -> Words {
    let padded = |own: &[String]| [&vec!["^".to_owned(); back], own].concat();
    let before = padded(so_far).split_off(so_far.len());
    let lines = log.iter().map(|own| [padded(own), vec![".".to_owned()]].concat());
    lines
        .flat_map(|line| {
            line.windows(back + 1)
                .filter(|run| run[..back] == before)
                .map(|run| run[back].clone())
                .collect_vec()
        })
        .collect()
}

fn chances(log: &[Words], so_far: Words, back: usize) -> BTreeMap<Words, f64> {
    assert!(so_far.len() < 9, "a sentence never ends");
    let (next, mut all) = (followers(log, &so_far, back), BTreeMap::new());
    for (word, count) in next.iter().counts() {
        assert_eq!(count * 6 % next.len(), 0, "{word} does not fit a die");
        let rest = if word == "." {
            [(so_far.clone(), 1.0)].into()
        } else {
            chances(log, [so_far.clone(), vec![word.clone()]].concat(), back)
        };
        all.extend(
            rest.into_iter().map(|(own, chance)| (own, chance * count as f64 / next.len() as f64)),
        );
    }
    all
}

fn faces(next: &Words) -> Words {
    next.iter()
        .unique()
        .flat_map(|word| {
            vec![word.clone(); next.iter().filter(|own| *own == word).count() * 6 / next.len()]
        })
        .collect()
}

fn check_game(made: &Made, report: &Value) {
    let log = list(&report["log"]).iter().map(words).collect_vec();
    let is_true = |own: &Words| is_true(made, own, &made.plan.bank);
    assert!(
        log.len() == if made.plan.is_senior() { 12 } else { 6 }
            && log.iter().all(is_true)
            && log.iter().all_unique()
    );

    let table = report["table"].as_object().unwrap();
    assert_eq!(table.len(), log.concat().iter().unique().count() + 1);
    for (word, six) in table {
        let so_far = Vec::from_iter(Some(word.clone()).filter(|own| own != "^"));
        assert_eq!(words(six), faces(&followers(&log, &so_far, 1)));
    }
    let [one, two] = [1, 2].map(|back| chances(&log, Vec::new(), back));
    let possible =
        list(&report["possible"]).iter().map(|own| (words(&own["words"]), own["true"] == true));
    assert_eq!(
        possible.sorted().collect_vec(),
        one.keys().map(|own| (own.clone(), is_true(own))).collect_vec()
    );

    let share = |all: &BTreeMap<Words, f64>, is_counted: &dyn Fn(&Words) -> bool| -> f64 {
        all.iter().filter(|(own, _)| is_counted(own)).map(|(_, chance)| chance * 100.0).sum::<f64>()
            + 1e-9
    };
    let (repeated, untrue) =
        (share(&one, &|own| log.contains(own)), share(&one, &|own| !is_true(own)));
    assert!(repeated <= 50.0 && (59.5..80.5).contains(&untrue), "{repeated} {untrue}");
    let mut printed = one.keys().map(|own| own.join(" ") + ".").collect_vec();
    printed.push(format!("{}: {} %", made.say("outcome-false"), untrue.round()));
    if made.plan.is_senior() {
        let more = share(&two, &|own| log.contains(own));
        assert!(more >= repeated + 24.0 && two.keys().all(|own| one.contains_key(own)));
        printed.push(format!(
            "{}: {} % / {} %",
            made.say("outcome-log"),
            repeated.round(),
            more.round()
        ));
    }
    made.assert_prints("answers", &printed);
}

fn check_exercise(made: &Made, exercise: &Value) {
    let log = list(&exercise["log"]).iter().map(words).collect_vec();
    let is_true = |own: &Words| is_true(made, own, monsterkartet::bank::Bank::shipped());
    assert!(log.iter().all(is_true));
    let rolled = list(&exercise["rolled"]).iter().map(|own| {
        let (mut rolls, mut sentence) = (list(&own["rolls"]).iter(), Words::new());
        while sentence.last().is_none_or(|word| word != ".") {
            let six = faces(&followers(&log, &sentence, 1));
            let roll =
                if six.iter().all_equal() { 1 } else { rolls.next().unwrap().as_u64().unwrap() };
            sentence.push(six[roll as usize - 1].clone());
        }
        sentence.pop();
        assert!(
            rolls.next().is_none() && sentence == words(&own["words"]) && !log.contains(&sentence)
        );
        let verdict = made.say(if is_true(&sentence) { "is-true" } else { "is-false" });
        made.assert_prints("answers", &[format!("{}.{verdict}", sentence.join(" "))]);
        is_true(&sentence)
    });
    assert_eq!(rolled.sorted().collect_vec(), [false, true]);
}

#[test]
fn the_machine_is_fluent_and_mostly_wrong_for_every_seed_in_every_language() {
    for made in keys_by_seed("sentences", 48, None).chain(keys_by_seed(
        "sentences",
        4,
        Some(other_monsters()),
    )) {
        let report = made.report();
        check_game(&made, &report);
        several(&report["exercises"]).iter().for_each(|own| check_exercise(&made, own));
    }
}

#[test]
fn a_group_gets_the_same_log_in_its_own_language() {
    for seed in 0..6 {
        let made = lesson(
            "sentences",
            json!({ "seed": seed, "year": 9, "lang": "en", "group": [{ "lang": "uk" }], "only": "table" }),
        );
        let translated = |own: &Value| {
            let at = endings("en")
                .iter()
                .position(|ending| *ending == words(own)[3..].join(" "))
                .unwrap();
            format!("Монстр {} має {}.", words(own)[1], endings("uk")[at])
        };
        let log = list(&made.report()["log"]).iter().map(translated).join(" ");
        assert_says(&made.pdf("table").pages[0].marks.text(), &[&log]);
    }
}

#[test]
fn a_wording_that_gives_two_counts_one_word_is_refused() {
    let order = Order {
        lesson: Some("sentences"),
        options: json!({ "lang": "en" }),
        wording: Some("log-4 = three\n"),
        ..Order::default()
    };
    assert_says(&order.refusal(), &["“three”", "a word of its own"]);
}
