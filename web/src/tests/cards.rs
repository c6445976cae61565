use serde_json::{Value, json};

use super::{Page, file, in_repository, unzipped};

const TREES: &str = "name,height,girth,photo\nOak,31,5.2,oak.jpg\nAsh,24,3.1,\nElm,28,4.4,\nYew,12,6.5,\nFir,40,2.2,";

fn oak() -> (String, Vec<u8>) {
    file("oak.jpg", in_repository("tests/data/display-p3.jpg"))
}

fn with_table(name: &str) -> Page {
    let mut page = Page::new();
    page.load("cards", vec![file(name, in_repository(&format!("tests/data/tables/{name}")))]);
    page
}

fn bank(page: &mut Page) -> String {
    page.pack();
    page.studio.bank().unwrap().to_toml()
}

fn purposes(page: &mut Page) -> String {
    let view = page.ask("cards", Value::Null);
    let columns = view["columns"].as_array().unwrap().iter();
    Vec::from_iter(columns.map(|column| column["purpose"].as_str().unwrap())).join(" ")
}

#[test]
fn a_survey_is_shown_without_addresses_and_with_its_doubtful_cells() {
    let view = with_table("survey-google.csv").ask("cards", Value::Null);
    assert!(!view.to_string().contains("example.org"));
    assert_eq!(view["columns"][0]["place"], 2);
    let row = &view["rows"][4];
    assert_eq!(
        (&row["is_card"], &row["is_barred"], &row["cells"][1][0]),
        (&json!(false), &json!(true), &json!("ca 9"))
    );
    assert!(row["cells"][1][1].as_str().unwrap().contains("needs a number"));
}

#[test]
fn each_change_reaches_the_bank() {
    let mut page = with_table("survey-google.csv");
    for (change, line) in [
        (
            json!({ "kind": "purpose", "column": 5, "purpose": "feature" }),
            "words = [\"Aldri\", \"Av og til\", \"Ofte\"]",
        ),
        (
            json!({ "kind": "words", "column": 5, "words": ["Aldri", "Ofte", "Av og til"] }),
            "words = [\"Aldri\", \"Ofte\", \"Av og til\"]",
        ),
        (json!({ "kind": "name", "column": 3, "text": "Søvn" }), "name = \"Søvn\""),
        (json!({ "kind": "unit", "column": 3, "text": "t" }), "unit = \"t\""),
        (json!({ "kind": "steps", "column": 3, "text": "6; 7,5, 8 9" }), "steps = [6, 7.5, 8, 9]"),
        (json!({ "kind": "purpose", "column": 2, "purpose": "name" }), "name = \"Elev A\""),
        (json!({ "kind": "title", "text": "Us" }), "title = \"Us\""),
        (json!({ "kind": "story", "text": "Once" }), "story = \"Once\""),
    ] {
        page.change("change_cards", change);
        assert!(bank(&mut page).contains(line), "{line}: {}", bank(&mut page));
    }
    assert!(["Søvn", "[\"Aldri", "7.5"].iter().all(|kept| bank(&mut page).contains(kept)));
    page.change("change_cards", json!({ "kind": "row", "number": 2, "is_card": false }));
    assert!(!bank(&mut page).contains("Elev A"));
    page.change("change_cards", json!({ "kind": "take", "text": "8" }));
    assert_eq!(bank(&mut page).matches("[[card]]").count(), 8);
    page.refusal("change_cards", json!({ "kind": "steps", "column": 3, "text": "9; 8" }));
    page.change("change_cards", json!({ "kind": "no_rows" }));
    for number in [2, 3, 4, 5] {
        assert!(page.ask("cards", Value::Null)["lack"].is_string());
        page.change("change_cards", json!({ "kind": "row", "number": number, "is_card": true }));
    }
    assert_eq!(bank(&mut page).matches("[[card]]").count(), 4);
}

#[test]
fn a_table_with_too_few_features_is_shown_for_her_to_mend() {
    let mut page = Page::new();
    page.load(
        "cards",
        vec![file("a.csv", "size,edge\n12,even\n30,wavy\n17,even\n44,wavy\n25,even\n9,wavy")],
    );
    assert!(page.ask("cards", Value::Null)["lack"].is_string());
    assert_eq!(page.refusal("parts", Value::Null)["screen"], "cards");
    page.change("change_cards", json!({ "kind": "purpose", "column": 1, "purpose": "feature" }));
    assert_eq!(page.ask("sample", Value::Null)["summary"], "6 cards with 2 features.");
}

#[test]
fn pictures_may_come_before_or_after_their_table() {
    let (mut early, mut late) = (with_table("animals.csv"), Page::new());
    early.load("anything", vec![oak()]);
    early.load("cards", vec![file("trees.csv", TREES)]);
    late.load("cards", vec![file("trees.csv", TREES)]);
    assert!(late.ask("cards", Value::Null)["lack"].as_str().unwrap().contains("oak.jpg"));
    late.load("cards", vec![oak(), file("~$trees.xlsx", "lock"), file("__MACOSX/._oak.jpg", "")]);
    assert!(bank(&mut early).contains("picture = "));
    assert_eq!(early.pack(), late.pack());
}

#[test]
fn a_corrected_table_keeps_axes_pictures_and_changes() {
    let mut page = Page::new();
    page.load("cards", vec![file("trees.csv", TREES), oak()]);
    page.change("change_cards", json!({ "kind": "name", "column": 1, "text": "Tall" }));
    page.set("axes", json!(["girth", "height"]));
    page.load("cards", vec![file("trees (1).csv", TREES.replace("31", "33"))]);
    assert!(["Tall", "picture = ", "33"].iter().all(|kept| bank(&mut page).contains(kept)));
    assert_eq!(page.desk["options"]["axes"], json!(["girth", "height"]));
    let notes = page.load("cards", vec![file("other.csv", "a,b\n1,2\n2,5\n5,1\n6,6")]);
    assert!(notes.contains("do not fit these cards") && page.desk["options"]["axes"].is_null());
}

#[test]
fn the_starters_edited_table_wins_and_the_class_stays() {
    for wanted in ["cards", "anything"] {
        let mut page = Page::new();
        page.desk["list"] = json!("Ada\nBo");
        let mut files = unzipped(&page.download("starter", Value::Null).1);
        let table = files.iter_mut().find(|(name, _)| name.ends_with("bank.csv")).unwrap();
        table.1.extend(b"25,1,1,1,1,1\r\n");
        page.load(wanted, files);
        assert_eq!(bank(&mut page).matches("[[monster]]").count(), 25);
        assert_eq!(page.seating(), "Ada Bo");
    }
}

#[test]
fn two_tables_are_asked_about() {
    let mut page = Page::new();
    let load = page.shelved("cards", vec![file("a.csv", TREES), file("b.csv", TREES), oak()]);
    let doubt = page.ask("load", load);
    page.change("load", doubt["choices"][1][1].clone());
    assert_eq!(page.desk["cards"]["file"], "b.csv");
    assert_eq!(purposes(&mut page), "name feature feature picture");
}

#[test]
fn the_unit_says_that_it_keeps_the_monsters_and_replays_with_them() {
    let mut page = with_table("animals.csv");
    let played = json!({ "group": 0, "options": {}, "stands": [], "step": 0 });
    assert_eq!(page.ask("cards", Value::Null)["is_passed_over"], false);
    assert_ne!(page.ask("replay", played.clone())["name"], "Group 1 · Eyes × Teeth");
    page.desk["lesson"] = json!(monsterkartet::lessons::ALL.last().unwrap().name);
    assert_eq!(page.ask("cards", Value::Null)["is_passed_over"], true);
    assert_eq!(page.ask("replay", played)["name"], "Group 1 · Eyes × Teeth");
    assert!(!page.ask("sample", Value::Null)["map"]["words"].to_string().contains("Eyes"));
}
