use serde_json::{Value, json};

use super::{Files, Page, file, in_repository, unzipped};

fn with_class() -> Page {
    let mut page = Page::new();
    page.desk["list"] =
        json!(String::from_utf8(in_repository("tests/data/classes/6b.tsv")).unwrap());
    page.set("header", "6B");
    page
}

fn leaves() -> Files {
    Vec::from(
        ["leaves.csv", "leaves.toml"]
            .map(|name| file(name, in_repository(&format!("docs/examples/{name}")))),
    )
}

#[test]
fn every_lessons_zip_and_saved_plan_give_that_lesson_and_class_again() {
    for lesson in monsterkartet::lessons::ALL.iter().filter(|lesson| lesson.is_for_class) {
        let mut page = with_class();
        page.desk["lesson"] = json!(lesson.name);
        for question in ["everything", "save_plan"] {
            let (saved, mut later) = (page.download(question, Value::Null), Page::new());
            later.load("plan", vec![saved]);
            assert_eq!(later.pack(), page.pack(), "{} {question}", lesson.name);
            assert_eq!(later.desk["options"]["variants"], Value::Null);
        }
    }
}

#[test]
fn a_saved_plan_has_nothing_else_that_was_pasted() {
    let (name, bytes) = with_class().download("save_plan", Value::Null);
    let text = String::from_utf8(bytes).unwrap();
    assert_eq!(name, "class-plan-6B.toml");
    assert!(text.contains("Ingrid") && !text.contains("Aasen") && !text.contains('@'), "{text}");
}

#[test]
fn a_plan_saved_with_a_mistake_opens_with_it() {
    let mut page = with_class();
    let whole = page.pack();
    page.set("seed", "lucky");
    let (saved, mut later) = (page.download("save_plan", Value::Null), Page::new());
    later.load("plan", vec![saved]);
    assert_eq!(later.refusal("parts", Value::Null)["field"], "seed");
    later.set("seed", "1");
    assert_eq!(later.pack(), whole);
}

#[test]
fn a_plan_with_a_mistake_that_has_no_field_is_refused_by_its_line() {
    for text in
        ["format = 2\nyaer = 7", "format = 2\nink = \"pink\"", "format = 2\nseed = \"x\"\nyaer = 7"]
    {
        let mut page = Page::new();
        let load = page.shelved("plan", vec![file("mine.toml", text)]);
        let message = page.refusal("load", load)["message"].to_string();
        assert!(message.contains("mine.toml, line 2"), "{message}");
    }
}

#[test]
fn a_plan_waits_for_its_bank() {
    let mut page = with_class();
    page.load("cards", leaves());
    let mut files = unzipped(&page.download("save_plan", Value::Null).1);
    let (bank, mut later) = (files.split_off(1), Page::new());
    later.load("plan", files);
    assert!(later.desk["waiting"]["message"].as_str().unwrap().contains("bank.toml"));
    later.load("plan", vec![file("bank.toml", bank[0].1.clone())]);
    assert_eq!((later.pack(), &later.desk["waiting"]), (page.pack(), &Value::Null));
}

#[test]
fn plans_of_format_1_keep_their_codes() {
    for (folder, code) in
        [("animals", "BW8C9C"), ("leaves", "7WP99D"), ("pictures", "HDM28X"), ("starter", "93DVCV")]
    {
        let folder =
            format!("{}/../tests/data/format-1/saved-{folder}", env!("CARGO_MANIFEST_DIR"));
        let (mut paths, mut files) = (vec![std::path::PathBuf::from(&folder)], Vec::new());
        while let Some(path) = paths.pop() {
            match std::fs::read_dir(&path) {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => files.push(file(
                    &path.to_str().unwrap()[folder.len() + 1..],
                    std::fs::read(&path).unwrap(),
                )),
            }
        }
        let mut page = Page::new();
        page.load("anything", files);
        assert!(page.pack().contains(&format!("code = \"{code}-")), "{folder}");
    }
}

#[test]
fn a_sheet_of_marks_is_no_plan_and_is_asked_about_when_dropped() {
    let (mut page, marks) =
        (Page::new(), vec![file("marks.csv", "name,maths,art\nAda,4,5\nBo,3,6\nCy,2,2\nDi,6,1")]);
    let load = page.shelved("plan", marks.clone());
    assert!(
        page.refusal("load", load)["message"].as_str().unwrap().starts_with("This is not a plan")
    );
    let load = page.shelved("anything", marks);
    let doubt = page.ask("load", load);
    assert_eq!(doubt["choices"][0][0], "My class list");
    page.change("load", doubt["choices"][0][1].clone());
    assert_eq!(page.seating(), "Ada Bo Cy Di");
}

#[test]
fn a_reprint_is_no_part_of_the_plan() {
    let mut page = with_class();
    let whole = page.pack();
    assert_eq!(
        page.download("reprint", json!({ "set": "4", "cards": "3 and 17" })).0,
        "0-replacement-cards-group-4-3-17.pdf"
    );
    assert_eq!(page.pack(), whole);
    page.load("plan", vec![file("plan.toml", "format = 2\npupils = 9\nset = 2\ncards = [3]")]);
    assert_eq!(page.ask("parts", Value::Null)[0]["printables"].as_array().unwrap().len(), 6);
}

#[test]
fn what_is_shared_names_nobody() {
    let mut page = with_class();
    page.load("cards", leaves());
    page.set("laminated", true);
    page.set("axes", json!(["length", "width"]));
    let link = page.ask("link", Value::Null);
    let plan = String::from_utf8(page.download("share_plan", Value::Null).1).unwrap();
    for shared in [link.as_str().unwrap(), &plan] {
        assert!(
            ["Ingrid", "6B", "bank", "length", "support"].iter().all(|own| !shared.contains(own)),
            "{shared}"
        );
    }
    let mut colleague = Page::new();
    colleague.change("follow", json!([page.desk["lesson"], link]));
    assert_eq!(colleague.ask("class", Value::Null)["summary"], "27 pupils · 9 groups");
    assert_eq!(colleague.desk["options"]["laminated"], true);
    colleague.refusal("follow", json!([page.desk["lesson"], "{\"year\":"]));
}

#[test]
fn a_link_takes_no_names_or_cards_away() {
    let mut page = with_class();
    page.load("cards", leaves());
    page.change(
        "follow",
        json!([page.desk["lesson"], r#"{"pupils":9,"year":8,"axes":"eyes,hue"}"#]),
    );
    assert!(["Ingrid", "6B", "bank-", "year = 8"].iter().all(|kept| page.pack().contains(kept)));
}

#[test]
fn only_a_file_with_all_her_work_counts_as_saved() {
    let mut page = with_class();
    assert_eq!(page.ask("save_plan", Value::Null)["holds_all"], true);
    page.load("cards", vec![file("a.csv", "a,b,photo\n1,2,lost.jpg\n2,5,\n5,1,\n6,6,")]);
    assert_eq!(page.ask("save_plan", Value::Null)["holds_all"], false);
    assert!(String::from_utf8_lossy(&page.studio.attachments[0]).contains("Ingrid"));
}

#[test]
fn a_plan_with_a_mistake_never_opens_with_whole_names() {
    let mut page = Page::new();
    let plan = file("p.toml", "format = 2\nseed = 'x'\n[[pupil]]\nname = 'Ada Berg'");
    let load = page.shelved("plan", vec![plan]);
    assert!(page.refusal("load", load)["message"].to_string().contains("line 2"));
}

#[test]
fn a_plan_that_lacks_its_list_and_its_bank_asks_for_each() {
    let mut page = Page::new();
    page.load("plan", vec![file("p.toml", "format = 2\nclass = 'a.txt'\nbank = 'b.csv'")]);
    page.load("plan", vec![file("a.txt", "Ada\nBo")]);
    assert!(page.desk["waiting"]["message"].to_string().contains("b.csv"));
}

#[test]
fn a_plan_saved_as_copy_masters_says_that_it_lacks_the_names() {
    let mut page = Page::new();
    page.load("class", vec![file("a.txt", "Ada\nBo")]);
    page.set("pupils", "");
    assert!(
        page.ask("save_plan", Value::Null)["advice"].to_string().contains("names are not in it")
    );
}
