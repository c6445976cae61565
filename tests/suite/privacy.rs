//! Nothing hidden or personal reaches any file.

use crate::support::pdf::everything_in;

use crate::support::{Desk, Pdf, assert_says, bank, faces, keys, table_file, told};
use monsterkartet::wording::{Language, Wording};

#[test]
fn no_file_of_a_pack_holds_what_was_hidden_or_personal() {
    let form = ["Elev ", "elev1", "example.org", "2026", "9:11", "09:0"];
    let trays = ["Skjulerud", "karakter", "Karakter", "Hemmelig"];
    let cases: [(&str, &[&str], &str); 6] = [
        ("survey-google.csv", &form, "6850"),
        ("survey-microsoft.xlsx", &form, "11,5"),
        ("hidden.xlsx", &["karakter", "Karakter", "Elev C", "Elev F"], "Elev D"),
        ("trays.xlsx", &trays, "Brett 4"),
        ("trays.xls", &trays, "Brett 4"),
        ("trays.ods", &trays, "Brett 4"),
    ];
    for (name, secrets, printed) in cases {
        let desk = Desk::new();
        desk.put(name, table_file(name));
        desk.put("plan.toml", format!("format = 1\nbank = '{name}'"));
        desk.put("old.toml", format!("format = 1\ntable = '{name}'"));
        desk.json(&format!("bank import {name} --out made/bank.toml"));
        let ways = [
            &format!("--bank {name}"),
            "--bank made/bank.toml",
            "--plan plan.toml",
            "--bank old.toml",
        ];
        for (way, number) in ways.iter().zip(1..) {
            desk.json(&format!(
                "pack {way} --groups 1 --level support --answers --out made/{number}"
            ));
        }
        desk.put(
            "made/check.json",
            desk.json(&format!("bank check {name}"))["monsters"].to_string(),
        );
        let mut all = String::new();
        for (path, bytes) in desk.contents("made") {
            let text = everything_in(&path, &bytes);
            assert_eq!(
                secrets.iter().find(|secret| text.contains(**secret)),
                None,
                "{name}: {path:?}"
            );
            all += &text;
        }
        assert_says(&all, &[printed]);
    }
}

#[test]
fn the_order_of_a_forms_cards_does_not_tell_who_answered_when() {
    let text = String::from_utf8(table_file("survey-google.csv")).unwrap();
    let mut lines: Vec<&str> = text.lines().collect();
    lines[1..].reverse();
    let (read, reversed) = (bank("s.csv", text.clone()), bank("s.csv", lines.join("\n")));
    assert_eq!(faces(&read), faces(&reversed));
    assert!(!read.account.rows.is_sorted());
    assert!(!bank("m.xlsx", table_file("survey-microsoft.xlsx")).account.rows.is_sorted());
}

#[test]
fn a_form_of_monsters_is_anonymous_too_and_no_message_quotes_an_address() {
    let row =
        |at: usize| format!("{};a{at}@s.no;{};{};3;4;5\n", at + 1, at % 6 + 1, at * 5 % 6 + 1);
    let form = bank(
        "s.csv",
        "ID;Email;eyes;teeth;feet;size;hue\n".to_owned() + &String::from_iter((0..6).map(row)),
    );
    assert!(form.account.is_anonymous && !form.account.rows.is_sorted());

    let slid = "a;b;E-post\n10;7;a@s.no\n25;9;b@s.no\n13;2;0;c@s.no\n40;8;d@s.no\n17;5;e@s.no";
    assert!(!told(&bank("s.csv", slid)).contains('@'));
}

#[test]
fn a_form_is_known_by_any_timestamp_or_address() {
    for (header, cell) in [
        ("Når", "14.10.2026 kl. 09.11.25"),
        ("When", "10/14/26 9:11"),
        ("Sent", "Oct 14 2026 9:11 AM"),
        ("Timestamp", "1791969085"),
        ("Brukernavn", "elev@example.org"),
        ("E-post", "anonymous"),
        ("Email", ""),
    ] {
        let read = bank(
            "s.csv",
            format!(
                "{header};navn;a;b\n{cell};A;10;7\n{cell};B;25;9\n{cell};C;13;20\n{cell};D;40;8\n"
            ),
        );
        assert!(read.is_survey && read.cards.iter().all(|card| card.name.is_none()), "{header}");
    }
}

#[test]
fn only_a_forms_guide_says_to_ask_and_she_may_name_the_cards() {
    let desk = Desk::new();
    desk.put("s.xlsx", table_file("survey-microsoft.xlsx"));
    desk.put("a.csv", table_file("animals.csv"));
    let guide = |arguments: &str| {
        let report = desk.json(&format!("pack {arguments} --lang en --only guide"));
        let bytes =
            std::fs::read(desk.path(report["documents"][0]["path"].as_str().unwrap())).unwrap();
        (Pdf::read(&bytes).text(), report["plan"].as_str().unwrap().to_owned())
    };
    let (text, plan) = guide("--bank s.xlsx");
    assert!(text.contains("Ask the pupils") && guide(&format!("--plan {plan}")).0 == text);
    assert!(!guide("--bank a.csv").0.contains("Ask the pupils"));

    desk.put("b.toml", "format = 2\ntable = 's.xlsx'\ntitle_column = 'navn'");
    assert_says(&guide("--bank b.toml").0, &["Elev A", "Ask the pupils"]);
    desk.put("b.toml", "format = 2\ntable = 's.xlsx'\ntitle_column = 'D'");
    assert_says(&desk.run("pack --bank b.toml").errors, &["line 3", "never printed"]);
}

#[test]
fn what_was_noted_beside_a_name_or_blanked_by_its_format_is_not_printed() {
    let read =
        bank("c.csv", "navn;a;b\nA (mor 912 34 567);10;7\nB[2];25;9\n1251 C;13;20\nD;40;8\n");
    assert_eq!(faces(&read)[..3], ["A (mor …) | 10 | 7", "B | 25 | 9", "1251 C | 13 | 20"]);
    assert_eq!(keys(&bank("b.xlsx", table_file("blanked.xlsx"))), ["høyde", "sko"]);

    let rows: String = (0..6)
        .map(|row| {
            format!("1/2/26 9:1{row};Elev {};{};{}\n", ["A", "B"][row % 2], row * 7 % 11, row * row)
        })
        .collect();
    let form = bank("s.csv", format!("Tid;Sitter ved;a;b\n{rows}"));
    assert!(!form.to_proposal("", "s.csv", &Wording::of(Language::ENGLISH)).contains("Elev"));
}
