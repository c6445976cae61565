//! Showing the proposal, and changing it.

use serde_json::json;

use crate::support::photos::photo;
use crate::support::{Desk, assert_says, files_in, root, table, table_file, workbook};

fn text(desk: &Desk, name: &str) -> String {
    std::fs::read_to_string(desk.path(name)).unwrap()
}

#[test]
fn an_imported_bank_gives_the_same_pack_as_its_table() {
    let desk = Desk::new();
    let mut names = vec!["long.csv".to_owned()];
    desk.put("in/long.csv", table(90, 9, Some(&|_| "p/a.jpg".to_owned())));
    desk.put("in/p/a.jpg", photo(20, 20));
    for path in files_in(&root().join("tests/data/tables")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        desk.put(&format!("in/{name}"), table_file(name));
        names.extend((name != "open-quote.csv").then(|| name.to_owned()));
    }
    for (name, (folder, lang)) in
        names.iter().zip([("in", "nb"), ("far/away", "pl"), (".", "nn")].iter().cycle())
    {
        desk.json(&format!("bank import in/{name} --out {folder}/{name}.toml --lang {lang}"));
        let code =
            |bank: String| desk.json(&format!("pack --bank {bank} --only cards"))["code"].clone();
        assert_eq!(code(format!("{folder}/{name}.toml")), code(format!("in/{name}")), "{name}");
    }
}

#[test]
fn she_can_change_each_part_of_the_proposal() {
    let desk = Desk::new();
    desk.put("s.csv", table_file("survey-google.csv"));
    desk.json("bank import s.csv");
    let changed = text(&desk, "bank.toml")
        .replace("\"2-19\"", "\"2-5, 7-9\"")
        .replace("title_column = false", "title_column = \"Hva heter du?\"")
        .replace(
            "name = \"Hvor mange minutter bruker du til skolen?\"",
            "name = \"Skolevei\"\nunit = \"min\"",
        )
        .replace("[0, 5, 10, 15, 20, 25]", "[10, 20, 21, 22, 23]")
        .replace("# [[feature]]\n# key", "[[feature]]\nkey")
        .replace(
            "# words = [\"Aldri\", \"Av og til\", \"Ofte\"]",
            "words = [\"Aldri\", \"Av og til\", \"Ofte\"]",
        );
    desk.put("bank.toml", &changed);
    let report = desk.json("bank check bank.toml");
    let (card, way) = (&report["monsters"][0], "Hvor mange minutter bruker du til skolen?");
    assert_eq!(
        (&card["name"], &card["row"], report["monsters"].as_array().unwrap().len()),
        (&json!("Elev A"), &json!(2), 7)
    );
    assert_eq!(
        [&card["shown"][way], &card["values"][way], &card["values"]["Hvor ofte trener du?"]],
        [&json!("21\u{a0}min"), &json!(4), &json!(3)]
    );

    let again = desk.run("bank import s.csv");
    assert_says(&again.errors, &["already exists"]);
    assert_eq!((again.status, text(&desk, "bank.toml")), (2, changed));
}

#[test]
fn a_table_of_words_alone_can_be_imported() {
    let desk = Desk::new();
    desk.put("w.csv", "sleep,sport\nlittle,often\nmuch,never\nlittle,never\nmuch,often\n");
    assert_says(&desk.run("pack --bank w.csv").errors, &["has 0", "bank import", "“sleep”"]);
    desk.json("bank import w.csv");
    desk.put(
        "bank.toml",
        text(&desk, "bank.toml")
            .replace("# [[", "[[")
            .replace("# key", "key")
            .replace("# words", "words"),
    );
    assert_eq!(desk.json("bank check bank.toml")["features"], json!(["sleep", "sport"]));
}

#[test]
fn mistakes_in_a_changed_proposal_name_their_line() {
    let desk = Desk::new();
    desk.put("a.csv", table_file("animals.csv"));
    for (line, part) in [
        ("rows = '2-x'", "“2-x”"),
        ("take = 2", "from 4 to 200"),
        ("sheet = 'One'", "Only a workbook"),
        ("title_column = 'nme'", "Did you mean “name”?"),
        ("feature = [{ key = 'years', steps = [0, 20, 10] }]", "rising"),
        ("feature = [{ key = 'yeers' }]", "Did you mean “years”?"),
    ] {
        desk.put("b.toml", format!("format = 2\ntable = 'a.csv'\n{line}"));
        assert_says(&desk.run("bank check b.toml").errors, &["b.toml, line 3", part]);
    }
    desk.put("in/b.toml", "format = 2\ntable = '../a.csv'");
    assert_says(&desk.run("bank check in/b.toml").errors, &["inside the bank's folder"]);
}

#[test]
fn sheet_and_take_work_wherever_a_bank_is_read() {
    let desk = Desk::new();
    desk.put(
        "b.xlsx",
        workbook::xlsx(&[("May", &table(5, 2, None)), ("June", &table(50, 3, None))]),
    );
    assert_says(&desk.run("pack --bank b.xlsx").errors, &["May, June", "--sheet"]);
    assert_says(&desk.run("pack --bank b.xlsx --sheet Juni").errors, &["Did you mean “June”?"]);
    assert_says(&desk.run("pack --take 9").errors, &["--bank"]);
    let check = desk.json("bank check b.xlsx --sheet june --take 9");
    assert_eq!(check["monsters"].as_array().unwrap().len(), 9);
    for command in ["pack --bank", "answers --bank", "bank import"] {
        assert_eq!(
            desk.json(&format!("{command} b.xlsx --sheet June --take 9"))["fingerprint"],
            check["fingerprint"]
        );
    }
    let cards = |arguments: &str| {
        desk.json(&format!("bank check {arguments}"))["monsters"].as_array().unwrap().len()
    };
    assert_eq!(
        [cards("bank.toml"), cards("bank.toml --take all"), cards("b.xlsx --sheet June")],
        [9, 50, 24]
    );
    desk.put("plan.toml", "format = 1\nbank = 'b.xlsx'\nsheet = 'June'\ntake = 12");
    assert_says(&desk.run("pack --plan plan.toml").errors, &["gives 12 cards"]);
}

#[test]
fn the_json_accounts_for_each_column_and_row() {
    let desk = Desk::new();
    desk.put("r.csv", table_file("regions.csv"));
    let report = desk.json("bank check r.csv");
    let uses = report["columns"]
        .as_array()
        .unwrap()
        .iter()
        .map(|column| json!([column["header"], column["use"], column["key"]]));
    assert_eq!(
        json!(uses.collect::<Vec<_>>()),
        json!([
            ["kode", "unused", null],
            ["område", "name", null],
            ["innbyggere", "feature", "innbyggere"],
            ["skoler", "feature", "skoler"]
        ])
    );
    assert_eq!(
        report["left_out"],
        json!([{ "row": 2, "why": "“Hele øya” sums up the other rows." }])
    );
    let card = &report["monsters"][0];
    assert_eq!(
        (&card["row"], &card["shown"]),
        (&json!(3), &json!({ "innbyggere": "1200", "skoler": "3" }))
    );
    assert_eq!(report["default_pairs"], json!([["innbyggere", "skoler"]]));
}

#[test]
fn a_header_with_a_comma_can_be_an_axis() {
    let desk = Desk::new();
    desk.put("t.csv", "a,dry;b,wet;c\n10;7;1\n25;9;5\n13;20;9\n40;8;2\n");
    assert_eq!(
        desk.json("answers --bank t.csv --axes b,wet,a,dry")["axes"],
        json!(["b,wet", "a,dry"])
    );
}

#[test]
fn what_the_check_accepts_also_prints() {
    let desk = Desk::new();
    desk.put("a.csv", table_file("animals.csv"));
    desk.put(
        "b.toml",
        format!("format = 2\ntable = 'a.csv'\ntitle = '{}'", "Long title ".repeat(30)),
    );
    for command in ["bank check", "pack --bank"] {
        assert_says(&desk.run(&format!("{command} b.toml")).errors, &["line 3", "too long"]);
    }
}
