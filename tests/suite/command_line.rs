//! The real program: its files, its JSON and its exit statuses.

use serde_json::json;

use crate::support::{Desk, Pdf, assert_says};

#[test]
fn a_pack_is_written_where_its_json_says_and_again_byte_for_byte() {
    let desk = Desk::new();
    let report = desk.json("pack --year 6 --pupils 28");
    let folder = report["folder"].as_str().unwrap().replace('\\', "/");
    assert_eq!(folder, format!("out/monsterkartet-6-nb-{}", report["code"].as_str().unwrap()));
    let documents = report["documents"].as_array().unwrap();
    let listed: Vec<_> = documents
        .iter()
        .map(|document| {
            json!([document["kind"], document["paper"], document["sides"], document["audience"]])
        })
        .collect();
    let expected = json!([
        ["cards", "a4", "one", "pupils"],
        ["grids", "a3", "one", "pupils"],
        ["rounds", "a4", "one", "pupils"],
        ["words", "a4", "one", "debrief"],
        ["guide", "a4", "long-edge", "teacher"],
        ["slides", "16:9", "one", "debrief"],
    ]);
    assert_eq!(json!(listed), expected);
    assert!(documents[0]["path"].as_str().unwrap().ends_with("1-monsterkort.pdf"));
    for document in documents {
        let bytes = std::fs::read(desk.path(document["path"].as_str().unwrap())).unwrap();
        assert_eq!(document["pages"], Pdf::read(&bytes).pages.len());
    }
    assert_says(
        &desk.run("pack --pupils 28 --out second").out,
        &["second", "2-rutenett.pdf", "A3", "actual size"],
    );
    desk.json(&format!("pack --plan {} --out third", report["plan"].as_str().unwrap()));
    assert!(
        desk.contents(&folder) == desk.contents("second")
            && desk.contents(&folder) == desk.contents("third")
    );
    assert_ne!(desk.json("pack --pupils 27")["folder"], report["folder"]);
}

#[test]
fn answers_replays_a_real_throw_as_it_was_played_from_paper() {
    let game = &Desk::new().json("answers --axes Øyne,TEETH --year 8 --stars 1,4 3,3 6,2")["game"];
    let of_rounds = |key: &str| {
        json!(
            game["rounds"].as_array().unwrap().iter().map(|round| &round[key]).collect::<Vec<_>>()
        )
    };
    assert_eq!(
        (&game["start"], &game["settled"]),
        (&json!([[1, 4], [3, 3], [6, 2]]), &json!(true))
    );
    assert_eq!(of_rounds("switched"), json!([null, 2, 3, 1, 0]));
    assert_eq!(of_rounds("stars")[4], json!([[2, 6], [3, 2], [6, 4]]));
    assert_eq!(of_rounds("groups")[4][0], json!([1, 6, 8, 12, 14, 19, 22]));
    let exact =
        &Desk::new().json("answers --axes eyes,teeth --stars (1, 4) (3, 3) --rule exact")["game"];
    assert!(exact["rounds"][0]["stars"][1][0].as_f64().unwrap().fract() > 0.0);
}

#[test]
fn the_check_shows_each_pair_and_succeeds_for_a_poor_bank() {
    let desk = Desk::new();
    let report = desk.json("bank check");
    assert_eq!(report["features"], json!(["eyes", "teeth", "feet", "size", "hue"]));
    assert_eq!(
        report["monsters"][0]["values"],
        json!({ "eyes": 2, "teeth": 6, "feet": 1, "size": 3, "hue": 1 })
    );
    assert_eq!(report["pairs"].as_array().unwrap().len(), 10);
    desk.put("flat.csv", "a,b,note\n1,1,x\n1,1,x\n1,1,x\n1,1,x\n2,3,x\n");
    let outcome = desk.run("bank check flat.csv");
    assert_eq!(outcome.status, 0);
    assert_says(&outcome.out, &["Crowded", "1 │  4  ·", "0 of 1"]);
    assert_says(&outcome.errors, &["note: Left out: “note”"]);
}

#[test]
fn init_writes_files_that_work_and_overwrites_nothing() {
    let desk = Desk::new();
    for language in ["nb", "nn", "en", "pl"] {
        desk.json(&format!("init {language} --lang {language}"));
        let from_toml = desk.json(&format!("pack --plan {language}/plan.toml --only cards"));
        let from_csv = desk.json(&format!(
            "pack --plan {language}/plan.toml --only cards --bank {language}/bank.csv"
        ));
        assert_eq!([&from_toml["fingerprint"], &from_csv["fingerprint"]], ["ZJ366"; 2]);
    }
    desk.put("mine/plan.toml", "precious");
    for command in ["init mine", "bank generate --out mine/plan.toml"] {
        let outcome = desk.run(command);
        assert_eq!(outcome.status, 2);
        assert_says(&outcome.errors, &["plan.toml", "already exists"]);
    }
    assert_eq!(desk.contents("mine"), [("plan.toml".into(), b"precious".to_vec())]);
}

#[test]
fn a_pack_written_beside_its_inputs_leaves_them_alone() {
    let desk = Desk::new();
    desk.json("init own");
    let before = desk.contents("own");
    desk.json("pack --plan own/plan.toml --out own");
    let after = desk.contents("own");
    assert!(before.iter().all(|file| after.contains(file)));
}

#[test]
fn bad_input_gets_status_2_and_writes_nothing() {
    let desk = Desk::new();
    desk.put("late.toml", "format = 1\n[[group]]\nnames = ['☃']");
    desk.put("lost.toml", "format = 1\nbank = 'gone.csv'");
    let cases: &[(&str, &[&str])] = &[
        ("pack --year 4", &["year", "5 to 10", "“4”"]),
        ("pack --pupils -3", &["pupils", "“-3”"]),
        ("pack --pupils 0", &["pupils", "“0”"]),
        ("pack --pupils 9 --groups 3", &["pupils or groups"]),
        ("pack --k 7", &["2 to 6"]),
        ("pack --lang sv", &["“sv”", "en, nb, nn, pl"]),
        ("pack --yaer 6", &["--year"]),
        ("pack --bank nowhere.csv", &["nowhere.csv"]),
        ("pack --bank .", &["cannot be read"]),
        ("pack --plan late.toml", &["late.toml, line 3", "U+2603"]),
        ("pack --plan lost.toml", &["lost.toml, line 2", "gone.csv"]),
        ("pack --year 4 --lang nb", &["fra 5 til 10"]),
        ("answers --axes eyes,eyes", &["Both axes"]),
        ("answers --stars 1,4 1,4", &["1,4"]),
        ("shop --only cards", &["worksheets"]),
        ("bank generate --out new.csv", &[".toml"]),
        ("init new --lang sv", &["“sv”"]),
    ];
    for (command, parts) in cases {
        let outcome = desk.run(command);
        assert_eq!(
            (outcome.status, outcome.out.as_str()),
            (2, ""),
            "{command}: {}",
            outcome.errors
        );
        assert_says(&outcome.errors, parts);
    }
    assert_eq!(desk.contents("").len(), 2);
}

#[test]
fn a_failure_to_write_gets_status_1() {
    let desk = Desk::new();
    desk.put("taken", "a file");
    let outcome = desk.run("pack --only cards --out taken/pack");
    assert_eq!(outcome.status, 1);
    assert_says(&outcome.errors, &["cannot be written"]);
}
