//! Input past a limit is refused, without the memory that reading it whole would take.

use std::process::Command;

use crate::support::photos::photo;
use crate::support::{Desk, assert_says, table, workbook};

/// Linux can cap the memory and the processor time; elsewhere the refusal alone is checked.
#[track_caller]
fn assert_refused(desk: &Desk, arguments: &str, parts: &[&str]) {
    let outcome = if cfg!(target_os = "linux") {
        let script = format!("ulimit -d 200000; ulimit -t 10; exec \"$0\" {arguments}");
        desk.outcome(
            Command::new("sh")
                .args(["-c", &script, env!("CARGO_BIN_EXE_monsterkartet")])
                .env("RAYON_NUM_THREADS", "2"),
        )
    } else {
        desk.run(arguments)
    };
    assert_eq!(outcome.status, 2, "{arguments}: {}", outcome.errors);
    assert_says(&outcome.errors, parts);
    assert!(!desk.path("out").exists());
}

#[test]
fn too_many_groups_variants_cards_features_and_pages() {
    let desk = Desk::new();
    assert_refused(&desk, "pack --groups 201", &["1 to 200"]);
    assert_refused(&desk, "pack --pupils 99999999999999999999999", &["1 to 602"]);
    assert_refused(&desk, "neighbours --variants 201", &["1 to 200"]);
    desk.put("plan.toml", format!("format = 1\n{}", "[[group]]\n".repeat(201)));
    assert_refused(&desk, "pack --plan plan.toml", &["limit of 200"]);
    desk.put("bank.csv", table(201, 2, None));
    assert_refused(&desk, "bank check bank.csv --take all", &["has 201", "--take 24"]);
    desk.put("bank.csv", table(5, 13, None));
    desk.put("bank.toml", "format = 1\ntable = 'bank.csv'");
    assert_refused(&desk, "bank check bank.toml", &["has 13"]);
    desk.put("bank.csv", table(5, 200, None));
    assert_refused(&desk, "bank import bank.csv --out out/bank.toml", &["200 columns"]);
    desk.put("bank.csv", table(200, 2, None));
    assert_refused(
        &desk,
        "pack --bank bank.csv --take all --groups 200 --large",
        &["limit is 5000"],
    );
}

#[test]
fn files_past_20_mb_and_files_crammed_up_to_it() {
    let desk = Desk::new();
    for (name, option) in [
        ("big.csv", "--bank"),
        ("big.xlsx", "--bank"),
        ("big.toml", "--plan"),
        ("big.ftl", "--wording"),
    ] {
        std::fs::File::create(desk.path(name)).unwrap().set_len(400_000_000).unwrap();
        assert_refused(&desk, &format!("pack {option} {name}"), &[name, "20 MB"]);
    }
    let crammed = |piece: &str| piece.repeat(19_000_000 / piece.len());
    for (name, option, text, part) in [
        ("rows.csv", "--bank", crammed("1,2\n"), "100000 rows"),
        ("cells.csv", "--bank", crammed(&format!("{}\n", "1,".repeat(150))), "2000000 cells"),
        ("columns.csv", "--bank", crammed("1,"), "columns"),
        ("cards.toml", "--bank", crammed("[[card]]\na=1\n"), "200 cards"),
        ("deep.toml", "--plan", format!("a = {}", "[".repeat(100_000)), "not valid TOML"),
        ("lines.ftl", "--wording", crammed("a=b\n"), "too long"),
    ] {
        desk.put(name, text);
        assert_refused(&desk, &format!("pack {option} {name}"), &[name, part]);
    }
}

#[test]
fn small_workbooks_that_stand_for_huge_ones() {
    let desk = Desk::new();
    desk.put("bomb.xlsx", workbook::zip(&[("xl/sharedStrings.xml", &vec![b' '; 201_000_000])]));
    assert_refused(&desk, "bank check bomb.xlsx", &["200 MB"]);
    let cell = r#"<table:table-cell table:number-columns-repeated="90" office:value-type="float" office:value="1"/>"#;
    desk.put(
        "bomb.ods",
        workbook::ods_of(&format!(
            r#"<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>"#
        )),
    );
    assert_refused(&desk, "bank check bomb.ods", &["2000000 cells"]);
    let corners = r#"<row><c r="A1"><v>1</v></c></row><row><c r="XFD1048576"><v>1</v></c></row>"#;
    desk.put("far.xlsx", workbook::xlsx_of(&[("Far", corners.to_owned())]));
    assert_refused(&desk, "bank check far.xlsx", &["No header"]);
}

#[test]
fn a_picture_past_100_megapixels() {
    let (desk, mut jpeg) = (Desk::new(), photo(16, 16));
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9]
        .copy_from_slice(&[10_001_u16.to_be_bytes(), 10_000_u16.to_be_bytes()].concat());
    desk.put("huge.jpg", jpeg);
    desk.put("bank.csv", table(4, 2, Some(&|_| "huge.jpg".to_owned())));
    assert_refused(&desk, "pack --bank bank.csv", &["huge.jpg", "100 megapixels"]);
}
