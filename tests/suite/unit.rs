//! The whole unit in one run, and its test.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::solver::{check_skewed, examples, guesses_in_key, list, score, several};
use crate::support::{
    Desk, Made, Order, assert_says, bank, keys_by_seed, lesson, read, table_file,
};

const LESSONS: [&str; 6] = ["pack", "neighbours", "tree", "bias", "shop", "sentences"];

fn steps(from: &Value, to: &Value) -> i64 {
    (0..2).map(|axis| (from[axis].as_i64().unwrap() - to[axis].as_i64().unwrap()).abs()).sum()
}

/// Solves a pupil's test, and finds the answers in the key.
fn check_test(made: &Made, test: &Value) {
    let (groups, vote, baskets) = (&test["groups"], &test["vote"], &test["baskets"]);
    let nearer =
        |dot: &Value| steps(dot, &groups["stars"][0]).cmp(&steps(dot, &groups["stars"][1]));
    assert!(list(&groups["dots"]).iter().all(|dot| nearer(dot).is_ne()));
    let (numbers, dots): (Vec<usize>, Vec<&Value>) =
        (1..).zip(list(&groups["dots"])).filter(|(_, dot)| nearer(dot).is_lt()).unzip();
    let middle = [0, 1].map(|axis| {
        let along = dots
            .iter()
            .map(|dot| dot[axis].as_f64().unwrap())
            .sorted_by(f64::total_cmp)
            .collect_vec();
        assert_eq!(
            (along.len(), (along[0] + along[2]) / 2.0),
            (3, along.iter().sum::<f64>() / 3.0)
        );
        along[1]
    });

    let voters = list(&vote["known"])
        .iter()
        .map(|own| (steps(&own[0], &vote["new"]), own[1] == true))
        .sorted()
        .collect_vec();
    assert!(voters[0].0 < voters[1].0 && voters[2].0 < voters[3].0);
    let guesses = [voters[0].1, voters[..3].iter().filter(|own| own.1).count() > 1];
    assert_ne!(guesses[0], guesses[1]);
    let guesses =
        guesses.map(|is_warm| made.say(if is_warm { "kind-warm" } else { "kind-cold" })).concat();

    assert_eq!(score(&test["walk"]["tree"], &examples(&test["walk"]["new"])), 3);
    check_skewed(&test["skewed"]);

    let lacking = |basket: &Value| {
        list(basket)
            .iter()
            .filter(|thing| !list(&baskets["new"]).contains(thing))
            .cloned()
            .collect_vec()
    };
    let (customer, things) = "ABC"
        .chars()
        .zip(list(&baskets["customers"]).iter().map(lacking))
        .filter(|own| own.1.len() < 2)
        .exactly_one()
        .unwrap();
    let counts = list(&test["words"]["counts"]).iter().map(|count| count.as_f64().unwrap());
    let faces = counts.clone().map(|count| count * 6.0 / counts.clone().sum::<f64>()).join(",");

    let walked =
        guesses_in_key(&test["walk"], ["kind-football", "kind-guitar"].map(|key| made.say(key)));
    let code = test["code"].as_str().unwrap();
    made.assert_prints(
        "answers",
        &[
            format!(
                "{code}{}({},{}){guesses}{walked}",
                numbers.iter().join(","),
                middle[0],
                middle[1]
            ),
            guesses_in_key(
                &test["skewed"],
                ["kind-pizza", "kind-ice-cream"].map(|key| made.say(key)),
            ),
            format!(
                "{customer}:{}{faces}",
                made.say(&format!("item-{}", things[0].as_str().unwrap()))
            ),
        ],
    );
}

#[test]
fn every_pupils_test_is_another_and_has_one_answer_which_the_key_gives() {
    for made in keys_by_seed("unit", 8, None) {
        let report = made.report();
        several(&report["tests"]).iter().for_each(|test| check_test(&made, test));
        assert!(
            several(&report["tests"]).iter().map(|test| test["groups"].to_string()).all_unique()
        );
    }
}

fn class_desk() -> Desk {
    let desk = Desk::new();
    desk.put("6b.tsv", read("tests/data/classes/6b.tsv"));
    desk
}

#[test]
fn a_real_class_gets_six_folders_that_each_can_be_made_again() {
    let desk = class_desk();
    let report = desk.json("unit --year 9 --class 6b.tsv --out all");
    let made = desk.contents("all");
    let kinds = |name: &str| {
        list(&report["documents"])
            .iter()
            .filter(|own| own["lesson"] == name)
            .map(|own| own["kind"].as_str().unwrap())
            .unique()
            .join(" ")
    };
    assert_eq!(kinds("unit"), "overview letter observation test answers");
    assert_eq!(kinds("tree"), "table worksheets answers guide slides");
    assert!(
        list(&report["documents"])
            .iter()
            .all(|own| desk.path(own["path"].as_str().unwrap()).is_file())
    );

    let plan = format!("plan-{}.toml", report["code"].as_str().unwrap());
    desk.json(&format!("unit --plan all/{plan} --out again"));
    assert!(desk.contents("again") == made);
    for (number, name) in (1..).zip(LESSONS) {
        let folder = report["lessons"][name]["folder"].as_str().unwrap();
        assert!(folder.replace('\\', "/").starts_with(&format!("all/{number}-")));
        let alone = desk.json(&format!("{name} --plan {folder}/{plan} --out {name}"));
        assert!(desk.contents(name) == desk.contents(folder), "{name}");
        let names =
            |groups: &Value| list(groups).iter().map(|group| group["names"].clone()).collect_vec();
        assert_eq!(names(&alone["groups"]), names(&report["groups"]));
    }
}

#[test]
fn a_second_class_in_the_same_folder_loses_nothing_of_the_first() {
    let desk = Desk::new();
    let code = desk.json("unit --pupils 4 --out all")["code"].clone();
    let first = desk.contents("all");
    desk.json("unit --pupils 5 --out all");
    for (path, bytes) in first {
        let moved = path
            .with_file_name(format!("earlier-{}", code.as_str().unwrap()))
            .join(path.file_name().unwrap());
        assert!(std::fs::read(desk.path("all").join(&moved)).unwrap() == bytes, "{moved:?}");
    }
}

#[test]
fn a_unit_in_another_language_leaves_six_folders() {
    let desk = Desk::new();
    let code = desk.json("unit --only letter,table,rounds --out all")["code"].clone();
    let first = desk.contents("all");
    desk.json("unit --only letter,table,rounds --lang en --out all");
    assert!(desk.contents(&format!("all/earlier-{}", code.as_str().unwrap())) == first);
    assert_eq!(
        std::fs::read_dir(desk.path("all"))
            .unwrap()
            .flatten()
            .filter(|own| own.path().is_dir())
            .count(),
        7
    );
}

#[test]
fn only_picks_a_kind_from_every_lesson() {
    let files = |only: &str| {
        lesson("unit", json!({ "lang": "en", "only": only }))
            .pack
            .printouts
            .into_iter()
            .map(|own| own.file_name)
            .collect_vec()
    };
    assert_eq!(files("overview,cards"), ["1-overview.pdf", "1-monster-map/1-monster-cards.pdf"]);
    assert_eq!(files("slides").len(), 6);
    let made = lesson("unit", json!({ "only": "test", "answers": true }));
    assert_eq!(
        made.pack.printouts.iter().map(|own| own.printable.kind).unique().collect_vec(),
        ["test", "answers"]
    );
    assert_eq!(made.printout("test").document.pages.len(), 3 * 4);
}

#[test]
fn the_letter_is_in_each_pupils_language_and_the_list_has_every_name() {
    let pupils = json!([{ "name": "Ada" }, { "name": "Oksana", "lang": "uk" }, { "name": "Michał", "lang": "pl" }]);
    let made = lesson("unit", json!({ "pupil": pupils, "only": "letter,observation" }));
    assert_says(&made.pdf("observation").text(), &["Ada", "Oksana", "Michał"]);
    let letters = made.pdf("letter");
    for (name, title) in
        [("Ada", "Brev hjem"), ("Oksana", "Лист додому"), ("Michał", "List do domu")]
    {
        let own =
            letters.pages.iter().map(|page| page.marks.text()).find(|text| text.contains(name));
        assert_says(&own.unwrap().replace('\u{a0}', " "), &[title]);
    }
}

#[test]
fn monsters_that_cannot_keep_a_promise_are_refused_and_nothing_is_written() {
    let desk = Desk::new();
    let rows = |count: usize, values: &dyn Fn(usize) -> String| {
        format!("eyes,teeth,feet,size,hue\n{}", (0..count).map(values).join("\n"))
    };
    desk.put("alike.csv", rows(24, &|at| format!("{0},{0},{0},{0},{0}", at % 2 + 1)));
    desk.put("few.csv", rows(5, &|at| format!("{},3,4,{},2", at + 1, 6 - at)));
    for (name, title) in
        [("tree", "Yes or no"), ("bias", "skewed"), ("sentences", "talking"), ("unit", "no game")]
    {
        for file in ["alike.csv", "few.csv"] {
            let outcome = desk.run(&format!("{name} --bank {file} --only slides --out refused"));
            assert_ne!(outcome.status, 0, "{name} {file}");
            assert_says(&outcome.errors, &[title, "built-in monsters"]);
            assert!(!desk.path("refused").exists());
        }
    }
}

#[test]
fn with_other_cards_the_whole_unit_uses_the_monsters_and_says_so() {
    let options = json!({ "lang": "en", "only": "cards" });
    let made = Order {
        lesson: Some("unit"),
        options,
        bank: Some(bank("a.csv", table_file("animals.csv"))),
        ..Order::default()
    }
    .make();
    assert_eq!(made.printout("cards").document.title, "Monster cards");
    assert_says(
        &made.plan.notes(&made.plan.wording(monsterkartet::wording::Language::ENGLISH)).join(" "),
        &["built-in monster cards"],
    );
}

#[test]
fn every_deck_is_long_enough_and_every_guide_says_what_comes_next() {
    for year in [6, 9] {
        let made = lesson(
            "unit",
            json!({ "year": year, "lang": "en", "pupils": 27, "only": "slides,guide" }),
        );
        for (part, next) in made.plan.parts.iter().zip(
            made.plan.parts[1..]
                .iter()
                .map(|next| made.say(next.plan.lesson.title))
                .chain(["unit's test".to_owned()]),
        ) {
            let of_kind = |kind: &str| {
                made.pack
                    .printouts
                    .iter()
                    .find(|own| own.part == Some(part.number) && own.printable.kind == kind)
                    .unwrap()
            };
            assert!(of_kind("slides").document.pages.len() >= 25, "{year} {}", part.folder);
            let runs =
                of_kind("guide").document.pages.iter().flat_map(crate::support::layout::runs);
            let text = runs.map(|(words, _)| words).join(" ").split_whitespace().join(" ");
            assert_says(&text, &[next.trim_end_matches([' ', '\u{a0}', '…'])]);
        }
    }
}
