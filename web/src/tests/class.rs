use serde_json::{Value, json};

use super::{Page, file, in_repository};

fn pinned() -> Page {
    let mut page = Page::new();
    page.desk["list"] = json!("name;group\nAda;1\nBo;1\nCy;1\nDi;1\nEd;2\nFi;2\nGus;2");
    page
}

#[test]
fn it_opens_in_the_browsers_language() {
    for (browser, language) in [
        (["no", "en"], "nb"),
        (["nn-NO", "nb"], "nn"),
        (["uk", "PL-pl"], "pl"),
        (["de", "fr"], "en"),
    ] {
        assert_eq!(Page::new().ask("start", json!(browser))["options"]["lang"], language);
    }
}

#[test]
fn changing_one_pupil_moves_no_other() {
    let mut page = Page::new();
    page.load("class", vec![file("6b.tsv", in_repository("tests/data/classes/6b.tsv"))]);
    let before = page.seating();
    let mut pupil = page.desk["pupils"][0].clone();
    pupil["level"] = json!("support");
    page.change("edit_class", json!({ "kind": "set", "index": 0, "pupil": pupil }));
    assert_eq!(page.seating(), before);
    assert!(page.pack().contains("name = \"Ingrid\"\nlang = \"nb\"\nlevel = \"support\""));
}

#[test]
fn a_newer_list_of_the_same_class_keeps_her_choices() {
    let mut page = pinned();
    page.change(
        "edit_class",
        json!({ "kind": "set", "index": 0, "pupil": { "name": "Ada", "large": true } }),
    );
    page.load("class", vec![file("a.txt", "Gus\nFi\nEd\nCy\nBo\nAda\nHal")]);
    assert_eq!(page.seating().replace(" Hal", ""), "Cy Bo Ada | Gus Fi Ed");
    assert!(page.pack().contains("\"Ada\"\nlarge = true"));
    page.load("class", vec![file("b.txt", "Ada\nIda\nJo")]);
    assert!(!page.pack().contains("large = true"));
}

#[test]
fn a_listed_language_outlasts_a_change_of_the_classs() {
    let mut page = Page::new();
    page.load("class", vec![file("a.csv", "name,language\nAda,English\nBo,norsk")]);
    page.set("lang", "nn");
    assert!(
        page.pack().contains(
            "name = \"Ada\"\nlang = \"en\"\ngroup = 1\n\n[[pupil]]\nname = \"Bo\"\ngroup"
        )
    );
}

#[test]
fn pupils_are_moved_swapped_added_and_removed() {
    let mut page = pinned();
    let full = page.refusal("edit_class", json!({ "kind": "move", "index": 4, "group": 1 }));
    assert!(full["message"].as_str().unwrap().starts_with("Group 1 is full"));
    for (edit, seating) in [
        (json!({ "kind": "swap", "index": 4, "other": 0 }), "Bo Cy Di Ed | Ada Fi Gus"),
        (json!({ "kind": "move", "index": 1, "group": 2 }), "Cy Di Ed | Ada Bo Fi Gus"),
        (json!({ "kind": "move", "index": 6, "group": null }), "Cy Di Ed | Ada Bo Fi | Gus"),
        (
            json!({ "kind": "set", "index": null, "pupil": { "name": "Anne Marie" } }),
            "Cy Di Ed | Ada Bo Fi | Gus Anne Marie",
        ),
        (json!({ "kind": "remove", "index": 2 }), "Di Ed | Ada Bo Fi | Gus Anne Marie"),
    ] {
        page.change("edit_class", edit);
        assert_eq!(page.seating(), seating);
    }
    page.change("clear_class", Value::Null);
    assert_eq!(page.seating(), "? ? ? ? | ? ? ?");
}

#[test]
fn drawing_again_gives_the_groups_asked_for_and_keeps_the_seed() {
    let mut page = pinned();
    page.change("edit_class", json!({ "kind": "draw", "seed": 7, "options": { "groups": "3" } }));
    let seating = page.seating();
    assert_eq!(
        Vec::from_iter(seating.split(" | ").map(|group| group.split(' ').count())),
        [3, 2, 2]
    );
    assert!(page.pack().contains("seed = 1\n"));
    page.change("edit_class", json!({ "kind": "draw", "seed": 7, "options": { "groups": null } }));
    assert_eq!(page.ask("class", Value::Null)["summary"], "7 pupils · 2 groups");
    let refusal = page
        .refusal("edit_class", json!({ "kind": "draw", "seed": 7, "options": { "groups": "1" } }));
    assert!(refusal["message"].as_str().unwrap().contains("from 2 to 3 groups"));
}

#[test]
fn a_class_shrinks_past_a_group_with_choices_and_grows_back() {
    let mut page = Page::new();
    page.desk["groups"] = json!([{}, {}, {}, {}, {}, {}, {}, {}, { "level": "support" }]);
    page.change(
        "edit_class",
        json!({ "kind": "set", "index": null, "pupil": { "name": "Ada", "group": 9 } }),
    );
    let whole = page.pack();
    page.set("pupils", "6");
    assert_eq!(page.seating().replace("Ada", "?"), "? ? ? | ? ? ?");
    assert!(page.seating().contains("Ada"));
    page.set("pupils", " ");
    assert_eq!(page.ask("class", Value::Null)["summary"], "Photocopy masters");
    page.set("pupils", "28");
    assert_eq!(page.pack(), whole);
}

#[test]
fn a_mistake_names_its_field_as_the_page_does() {
    let mut page = Page::new();
    page.set("pupils", "many");
    let refusal = page.refusal("class", Value::Null);
    assert_eq!((&refusal["field"], &refusal["screen"]), (&json!("pupils"), &json!("class")));
    assert!(refusal["message"].as_str().unwrap().starts_with("“Pupils” must be a whole number"));
    page.desk["list"] = json!("Ada Berg\nAda Berg");
    assert_eq!(page.refusal("class", Value::Null)["field"], "list");
}

#[test]
fn a_name_that_cannot_be_printed_is_marked_at_its_seat() {
    let mut page = Page::new();
    page.desk["list"] = json!("Ada☃");
    let mistake = page.ask("class", Value::Null)["groups"][0]["seats"][0]["mistake"].take();
    assert!(mistake.as_str().unwrap().contains("U+2603"));
}

#[test]
fn a_new_list_replaces_names_in_a_plans_groups_and_a_link_does_not() {
    let planned = || {
        let mut page = Page::new();
        page.load(
            "plan",
            vec![file("p.toml", "format = 2\n[[group]]\nnames = ['Ada', 'Bo', 'Cy']")],
        );
        page
    };
    let (mut pasted, mut chosen, mut linked) = (planned(), planned(), planned());
    pasted.desk["list"] = json!("Ida\nJo");
    chosen.load("class", vec![file("a.txt", "Ida\nJo")]);
    linked.change("follow", json!([linked.desk["lesson"], r#"{"year":8}"#]));
    assert_eq!(
        [pasted, chosen, linked].map(|mut page| page.seating()),
        ["Ida Jo", "Ida Jo", "Ada Bo Cy"]
    );
}

#[test]
fn a_list_with_a_pupils_wording_is_a_class_and_outlasts_a_reload() {
    let files = vec![
        file("a.csv", "name,wording\nAda,SE.FTL\nBo,"),
        file("SE.FTL", "\u{feff}name = Namma\r\n"),
    ];
    let mut page = Page::new();
    page.load("class", files.clone());
    page.change("drop_cards", Value::Null);
    assert_eq!([&page.desk["cards"], &page.desk["wording"]], [&Value::Null; 2]);
    // The page stores what she has brought, and nothing else.
    let mut reloaded = Page { desk: page.desk.clone(), ..Page::new() };
    reloaded.shelved("class", files);
    assert!(reloaded.pack() == page.pack() && page.pack().contains("wording-"));
}

#[test]
fn a_pupil_whose_needs_find_no_match_is_named() {
    let mut page = Page::new();
    page.load("class", vec![file("a.csv", "name,large\nNoah Hagen,x\nAda Li,\nBo Li,\nCy Li,")]);
    let notes =
        page.load("class", vec![file("b.txt", "Noah Hagen\nNoah Holm\nAda Li\nBo Li\nCy Li")]);
    assert!(notes.contains("under the same name: Noah."), "{notes}");
}

#[test]
fn a_class_with_a_nameless_pupil_is_still_listed_after_a_draw() {
    let mut page = pinned();
    page.change("edit_class", json!({ "kind": "set", "index": 0, "pupil": { "large": true } }));
    page.change("edit_class", json!({ "kind": "draw", "seed": 7, "options": { "groups": "3" } }));
    let view = page.ask("class", Value::Null);
    assert_eq!(
        (&view["is_listed"], &view["summary"]),
        (&json!(true), &json!("7 pupils · 3 groups"))
    );
}

#[test]
fn a_list_that_comes_with_a_picture_is_asked_about() {
    let mut page = Page::new();
    let load = page.shelved("class", vec![file("a.txt", "Ada\nBo"), file("a.jpg", "")]);
    let doubt = page.ask("load", load);
    page.change("load", doubt["choices"][0][1].clone());
    assert_eq!((page.seating().as_str(), &page.desk["cards"]), ("Ada Bo", &Value::Null));
}
