//! Damaged files give a message in every language, or a pack. They never give a panic.

use crate::support::photos::{photo, png};
use crate::support::{Made, Order, bank_with, read, seeded, table, table_file, workbook};
use image::{Rgba, RgbaImage};
use monsterkartet::files::Result;
use monsterkartet::wording::{Language, Wording};
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

/// Pieces that mean something to one of the readers.
const SPLINTERS: [&str; 24] = [
    ",",
    ";",
    "\n",
    "\"",
    "'",
    "=",
    "[",
    "]",
    "{",
    "}",
    "$",
    "-",
    ".",
    "0",
    "99999999999999999999",
    "1e400",
    "nan",
    "é",
    "\u{301}",
    "\u{202e}",
    "\t",
    "\\",
    "#",
    "",
];

fn damages() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let splinter = prop::sample::select(&SPLINTERS[..]).prop_map(|text| text.as_bytes().to_vec());
    let bytes = prop_oneof![6 => splinter, 1 => prop::collection::vec(any::<u8>(), 1..4)];
    prop::collection::vec((any::<Index>(), 0..4_usize, bytes), 1..4)
}

fn damaged(original: impl Into<Vec<u8>>, damages: &[(Index, usize, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = original.into();
    for (place, cut, splinter) in damages {
        let at = place.index(bytes.len());
        bytes.splice(at..(at + cut).min(bytes.len()), splinter.iter().copied());
    }
    bytes
}

fn assert_handled(outcome: Result<Made>) {
    match outcome {
        Ok(made) => assert!(made.pack.files(&made.plan)[0].1.starts_with(b"%PDF")),
        Err(problem) => {
            assert_ne!(problem.details().key, "template-broken", "{problem:?}");
            assert!(
                Language::all().all(|language| !Wording::of(language).explain(&problem).is_empty())
            );
        }
    }
}

fn try_bank(name: &str, bytes: Vec<u8>, others: &[(&str, &[u8])]) {
    let order = |bank| {
        Order { bank: Some(bank), options: json!({ "only": "cards,grids" }), ..Order::default() }
            .attempt()
    };
    assert_handled(bank_with(name, bytes, others).and_then(order));
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn damaged_banks(damages in damages()) {
        let (leaves, csv) = (read("docs/examples/leaves.toml"), read("docs/examples/leaves.csv"));
        try_bank("b.csv", damaged(table(5, 3, None), &damages), &[]);
        for name in ["units.csv", "survey-google.csv", "regions.csv", "two-header-rows.csv"] {
            try_bank(name, damaged(table_file(name), &damages), &[]);
        }
        try_bank("b.toml", damaged(leaves, &damages), &[("leaves.csv", csv.as_bytes())]);
        try_bank("b.toml", damaged(&read("monsters.toml")[..400], &damages), &[]);
    }

    #[test]
    fn damaged_workbooks(damages in damages()) {
        try_bank("b.xlsx", damaged(workbook::xlsx(&[("A", &table(5, 2, None))]), &damages), &[]);
        for name in ["trays.xls", "trays.ods"] {
            try_bank(name, damaged(table_file(name), &damages), &[]);
        }
        let inside = |xml: &str| String::from_utf8_lossy(&damaged(xml.repeat(5), &damages)).into_owned();
        try_bank("b.xlsx", workbook::xlsx_of(&[("A", inside(r#"<row r="1"><c r="A1" t="s" s="1"><v>1</v></c><c r="B1"><v>2</v></c></row>"#))]), &[]);
        let row = r#"<table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="2" office:value="1"/></table:table-row>"#;
        try_bank("b.ods", workbook::ods_of(&inside(row)), &[]);
    }

    #[test]
    fn damaged_pictures(damages in damages()) {
        for picture in [photo(24, 16), png(&RgbaImage::from_pixel(9, 9, Rgba([1, 2, 3, 4])))] {
            try_bank("b.csv", table(4, 2, Some(&|_| "p".to_owned())).into(), &[("p", &damaged(picture, &damages))]);
        }
    }

    #[test]
    fn damaged_plans_and_wordings(damages in damages()) {
        let text = |original: String| String::from_utf8_lossy(&damaged(original, &damages)).into_owned();
        let options = || json!({ "only": "rounds", "answers": false });
        assert_handled(Order { plan: Some(&text(read("tests/data/plan-format-1.toml"))), options: options(), ..Order::default() }.attempt());
        let wording = "group = Joavku { $number }\nsecond-stars = { $count ->\n  [one] okta\n *[other] { $count } { \"x\" }\n }\nacross = doares\n";
        assert_handled(Order { wording: Some(&text(wording.to_owned())), options: options(), ..Order::default() }.attempt());
    }
}
