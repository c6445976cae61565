use monsterkartet::lessons;
use serde_json::{Value, json};

use super::{Page, unzipped};

fn played(stands: Value, step: usize) -> Value {
    json!({ "group": 0, "options": {}, "stands": stands, "step": step })
}

fn stars(view: &Value, what: &str) -> Value {
    view["stars"].as_array().unwrap().iter().map(|star| star[what].clone()).collect()
}

#[test]
fn every_lessons_phases_cover_its_slides_and_its_time() {
    let taught = lessons::ALL.iter().filter(|own| own.is_for_class && (own.parts)().is_empty());
    for (lesson, year) in taught.flat_map(|lesson| [(lesson, 6), (lesson, 9)]) {
        let mut page = Page::new();
        page.set("year", year);
        let slide = page.ask("slide", json!({ "lesson": lesson.name, "page": 999 }));
        let phases = slide["phases"].as_array().unwrap();
        let minutes: u64 = phases.iter().map(|phase| phase["minutes"].as_u64().unwrap()).sum();
        assert_eq!(minutes, if lesson.name == lessons::first().name { 60 } else { 45 });
        assert_eq!(
            (&phases[0]["first_page"], &slide["phase"]),
            (&json!(0), &json!(phases.len() - 1))
        );
    }
}

#[test]
fn a_throw_is_read_however_it_is_typed() {
    for typed in [
        "1,4 3,3 6,2",
        "(1,4), (3,3), (6,2)",
        "(1, 4) (3, 3) (6, 2)",
        "1,4; 3,3; 6,2",
        "1,4, 3,3, 6,2",
    ] {
        let view = Page::new().ask("replay", played(json!([typed]), 0));
        assert_eq!(stars(&view, "cell"), json!([[1, 4], [3, 3], [6, 2]]), "{typed}");
    }
    for typed in ["1,4 3,3 6", "1,4 3,3 7,2", "1,4 1,4 6,2", "here"] {
        let view = Page::new().ask("replay", played(json!([typed]), 3));
        assert!(view["mistake"].is_string() && view["stars"] == json!([]), "{typed}");
    }
}

#[test]
fn counting_tells_who_switches_and_a_moved_star_changes_the_game() {
    let mut page = Page::new();
    let view = page.ask("replay", played(json!(["1,4 3,3 6,2"]), 4));
    assert_eq!(
        (&view["remark"], stars(&view, "count")),
        (&json!("2 cards switch star: 7, 17."), json!(["8 cards", "9 cards", "7 cards"]))
    );
    let moved = page.ask("replay", played(json!(["1,4 3,3 6,2", "1,6 3,1 6,6"]), 4));
    assert_eq!(stars(&moved, "cell"), json!([[1, 6], [3, 1], [6, 6]]));
    let slip = page.ask("replay", played(json!(["1,4 3,3 6,2", "1,4 3,1 6,3"]), 3));
    assert_eq!(
        slip["remark"],
        "The group moved differently. By the rule it is B\u{a0}(3,\u{a0}3)."
    );
    assert_ne!(stars(&moved, "count"), stars(&view, "count"));
}

#[test]
fn a_replay_has_its_groups_axes_stars_and_rule() {
    let mut page = Page::new();
    page.desk["groups"] = json!([{ "axes": ["size", "feet"], "k": 2, "level": "challenge" }]);
    let view = page.ask("replay", played(json!(["1,1"]), 0));
    assert_eq!(view["options"], json!({ "axes": ["size", "feet"], "k": 2, "rule": "squares" }));
    assert_eq!(
        (&view["name"], &view["remark"]),
        (&json!("Group 1 · Size × Feet"), &json!("Click the square where star B landed."))
    );
}

#[test]
fn an_overlay_has_both_pages_and_is_named_for_its_game() {
    let (name, bytes) = Page::new().download("overlay", played(json!(["1,4 3,3 6,2"]), 0));
    assert_eq!(name, "one-possible-run-eyes-teeth-14-33-62.zip");
    let names = Vec::from_iter(unzipped(&bytes).into_iter().map(|(name, _)| name));
    assert!(
        names.len() == 2 && names[0].ends_with("62-1-a3.pdf") && names[1].ends_with("62-2-a4.pdf"),
        "{names:?}"
    );
}
