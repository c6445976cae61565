//! What is said to the class, and to a pupil in two languages, is what the groups' sheets say.

use serde_json::{Value, json};

use crate::support::{Desk, Made, Order, assert_says, bank, lesson, pack};

fn words(made: &Made, kind: &str) -> String {
    let pages = &made.printout(kind).document.pages;
    String::from_iter(pages.iter().map(|page| page.words())).replace(char::is_whitespace, "")
}

fn has(made: &Made, kind: &str, key: &str) -> bool {
    words(made, kind).contains(&made.say(key).replace(char::is_whitespace, ""))
}

#[test]
fn the_slides_and_the_guide_teach_the_rule_of_the_class_level() {
    for (year, level, is_older_game) in [
        (6, "standard", false),
        (6, "challenge", true),
        (9, "support", false),
        (9, "standard", true),
    ] {
        let made = pack(json!({ "year": year, "level": level, "groups": 2, "lang": "en" }));
        let found = [
            has(&made, "rounds", "second-game"),
            has(&made, "slides", "task-5b"),
            has(&made, "slides", "rounds-sums"),
            !has(&made, "slides", "even-sides-text"),
            has(&made, "guide", "fetch-calculators"),
            has(&made, "guide", "ask-better-answer"),
            !has(&made, "guide", "ask-common-answer"),
        ];
        assert_eq!(found, [is_older_game; 7], "{year} {level}");
        assert!(level != "support" || has(&made, "guide", "exit-why-answer"));
    }
}

#[test]
fn the_bag_has_a_third_star_for_the_second_game() {
    for (year, stars) in [(6, "A and B"), (8, "A, B and C")] {
        let made =
            pack(json!({ "year": year, "k": 2, "groups": 1, "lang": "en", "only": "cards" }));
        assert_says(&made.printout("cards").document.pages[0].words(), &[stars]);
    }
}

#[test]
fn a_rules_card_has_its_groups_tasks() {
    for (name, level, key, is_asked) in [
        ("shop", "support", "game-printed", true),
        ("shop", "support", "game-tally", false),
        ("bias", "support", "bias-better-given", true),
        ("neighbours", "support", "vote-more", false),
        ("neighbours", "standard", "vote-more", true),
        ("tree", "challenge", "tree-group-challenge", true),
    ] {
        let pupil = json!([{ "name": "Ola", "lang": "pl" }]);
        let options =
            json!({ "year": 9, "level": level, "lang": "en", "only": "table", "pupil": pupil });
        let made = lesson(name, options);
        let card = String::from_iter(
            made.printout("table").document.pages[2..].iter().map(|page| page.words()),
        );
        let [card, task] = [card, made.say(key)].map(|text| text.replace(char::is_whitespace, ""));
        assert_eq!(card.contains(&task), is_asked, "{name} {key}");
    }
}

#[test]
fn no_slide_parts_or_stacks_cards_that_the_bank_does_not() {
    let row = |at: usize| format!("F{at};{};{};{}\n", 10 + at * 3, 20 + at * 5, 30 + at * 40);
    let birds = "navn;lengde;spenn;vekt\n".to_owned() + &String::from_iter((0..18).map(row));
    let options = json!({ "lang": "en", "only": "slides" });
    let made = Order { options, bank: Some(bank("b.csv", birds)), ..Order::default() }.make();
    assert!(has(&made, "slides", "gallery-features-plain"));
    assert_says(&words(&pack(json!({ "lang": "en" })), "slides"), &["neighboursononemaponly"]);
}

#[test]
fn answers_plays_as_the_class_does_unless_it_is_told() {
    let desk = Desk::new();
    let rule = |arguments: &str| desk.json(&format!("answers {arguments}"))["rule"].clone();
    let saved = |made: Value| format!("--plan {}", made["plan"].as_str().unwrap());
    for (arguments, expected) in [
        (String::new(), "halfway"),
        ("--year 9".to_owned(), "squares"),
        ("--rule squares".to_owned(), "squares"),
        (saved(desk.json("pack --year 6 --only rounds")), "halfway"),
        (saved(desk.json("pack --year 6 --level challenge --only rounds")), "squares"),
        (saved(desk.json("answers --rule squares")), "squares"),
    ] {
        assert_eq!(rule(&arguments), expected, "{arguments}");
    }
}
