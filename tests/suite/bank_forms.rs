//! A file as people really save it gives the same bank as the clean one.

use crate::support::{assert_says, bank, bank_with, read, told, workbook};
use monsterkartet::bank::Bank;
use unicode_normalization::UnicodeNormalization;

fn clean() -> String {
    read("tests/data/released-bank.csv")
}

fn each_row(text: &str, change: impl Fn(usize, Vec<&str>) -> String) -> String {
    text.lines()
        .enumerate()
        .map(|(row, line)| change(row, line.split(',').collect()) + "\n")
        .collect()
}

fn with_header(header: &str) -> String {
    clean().replacen("id,eyes,teeth,feet,size,hue", header, 1)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_form_gives_the_shipped_monsters() {
    let (clean, semicolons) = (clean(), clean().replace(',', ";"));
    let polish = with_header("nr,oczy,zęby,stopy,rozmiar,odcień");
    let texts = [
        ("semicolons", semicolons.clone()),
        ("tabs", clean.replace(',', "\t")),
        ("spaces after commas", clean.replace(',', ", ")),
        ("quotes", each_row(&clean, |_, cells| format!("\"{}\"", cells.join("\",\"")))),
        ("a byte-order mark", format!("\u{feff}{clean}")),
        ("Windows line ends", clean.replace('\n', "\r\n")),
        ("old Mac line ends", clean.replace('\n', "\r")),
        ("Excel's sep line", format!("sep=;\r\n{semicolons}")),
        ("an odd sep", format!("sep=|\n{}", clean.replace(',', "|"))),
        (
            "a title",
            format!("Monsters for 6B, spring;;;\nMade by;the class\nYear;2027\n\n{semicolons}"),
        ),
        ("empty rows", format!("\n,,,\n{}", clean.replace('\n', "\n,,,,,\n\n"))),
        ("empty columns", each_row(&clean, |_, cells| format!(",,{},,", cells.join(",,")))),
        (
            "columns reversed",
            each_row(&clean, |_, cells| cells.into_iter().rev().collect::<Vec<_>>().join(",")),
        ),
        (
            "rows reversed",
            clean
                .lines()
                .take(1)
                .chain(clean.lines().rev().take(24))
                .collect::<Vec<_>>()
                .join("\n"),
        ),
        ("capitals", with_header(" ID ,EYES,Teeth,FEET,Size,HUE")),
        ("Bokmål", with_header("Nr.,Øyne,Tenner,Føtter,Størrelse,Fargetone")),
        ("Nynorsk", with_header("nr,auge,tenner,føter,storleik,fargetone")),
        ("Polish", polish.clone()),
        ("decomposed accents", polish.nfd().collect()),
        ("no id", each_row(&clean, |_, cells| cells[1..].join(","))),
        (
            "3,0",
            each_row(
                &clean,
                |row, cells| if row == 0 { cells.join(";") } else { cells.join(",0;") + ",00" },
            ),
        ),
        ("3.0", each_row(&clean, |row, cells| cells.join(if row == 0 { "," } else { ".0," }))),
    ];
    let as_text = each_row(&clean, |_, cells| format!("'{}", cells.join(",'")));
    let others = [
        ("UTF-16.TXT", utf16(&polish.replace(',', "\t"), u16::to_le_bytes)),
        ("big-endian.tsv", utf16(&polish.replace(',', "\t"), u16::to_be_bytes)),
        (
            "book.XLSX",
            workbook::xlsx(&[("Notes", "Read me"), ("Bank", &format!("A title\n\n{polish}"))]),
        ),
        ("numbers as text.xlsx", workbook::xlsx(&[("Bank", &as_text)])),
        ("book.Ods", workbook::ods(&format!("A title\n,\n{clean}"))),
        (
            "bank.TOML",
            format!(
                "\u{feff}{}",
                read("monsters.toml")
                    .replace("eyes =", "Øyne =")
                    .replace("Øyne", "\"Øyne\"")
                    .replace('\n', "\r\n")
            )
            .into(),
        ),
    ];
    let shipped = Bank::shipped().clone();
    let texts = texts.map(|(name, text)| (format!("{name}.csv"), text.into_bytes()));
    for (name, bytes) in
        texts.into_iter().chain(others.map(|(name, bytes)| (name.to_owned(), bytes)))
    {
        let read = bank(&name, bytes);
        assert_eq!(
            (&read.features, &read.cards, told(&read)),
            (&shipped.features, &shipped.cards, String::new()),
            "{name}"
        );
    }
}

#[test]
fn measurements_are_the_same_with_either_decimal_mark() {
    let points =
        bank("a.csv", "name,length,mass\nA,3.5,1 200\nB,12.25,950\nC,7,15000\nD,-0.125,2400\n");
    for text in [
        "Navn;length;mass\nA;3,5;1 200\nB;12,25;950\nC;0,7E+01;15\u{a0}000\nD;−0,125;2 400\n",
        "name,length,mass\nA,3.5,\"1,200\"\nB,12.25,950\nC,7,\"15,000\"\nD,-0.125,2400\n",
    ] {
        let commas = bank("b.csv", text);
        assert_eq!(
            (commas.features, commas.cards),
            (points.features.clone(), points.cards.clone())
        );
    }
}

#[test]
fn other_columns_beside_monsters_are_left_out_unless_declared() {
    let csv = each_row(&clean(), |row, cells| {
        format!("{},{}", cells.join(","), if row == 0 { "horns" } else { cells[1] })
    });
    let plain = bank("m.csv", csv.clone());
    assert_eq!(plain.features.len(), 5);
    assert_says(&told(&plain), &["Left out: “horns”", "[[feature]]"]);
    let declared = bank_with(
        "m.toml",
        "format = 1\ntable = 'm.csv'\n[[feature]]\nkey = 'horns'",
        &[("m.csv", csv.as_bytes())],
    )
    .unwrap();
    assert_eq!((declared.features.len(), told(&declared)), (6, String::new()));
}

#[test]
fn a_column_that_counts_the_rows_is_no_feature() {
    let rows: String =
        (1..=8).map(|row| format!("{row},{},{}\n", 140 + row * row, row % 3)).collect();
    let clean = bank("a.csv", format!("id,height,pets\n{rows}"));
    for header in ["Elevnr", ""] {
        let read = bank("b.csv", format!("{header},height,pets\n{rows}"));
        assert_eq!((read.features, read.cards), (clean.features.clone(), clean.cards.clone()));
    }
}

#[test]
fn years_can_be_headers_and_max_can_be_a_name() {
    let read = bank("y.csv", "Navn,2023,2024\nMin,9,12\nEli,14,11\nTor,8,19\nKai,3,2\nMax,15,10\n");
    assert_eq!((read.features[1].key.as_str(), read.cards.len()), ("2024", 5));
}

#[test]
fn four_of_the_five_monster_columns_get_a_remark() {
    let read = bank("m.csv", each_row(&clean(), |_, cells| cells[..5].join(",")));
    assert_says(&told(&read), &["“hue”", "not drawn as monsters"]);
}

#[test]
fn a_column_that_tells_all_cards_apart_names_them() {
    let read = bank(
        "p.csv",
        "Bird,island,bill,wing\nPip,North,39.1,181\nPop,North,46.5,211\nPup,South,50,230\nPep,South,36.7,193\n",
    );
    assert_eq!(read.cards[2].name.as_deref(), Some("Pup"));
    assert_says(&told(&read), &["Left out: “island”"]);
}
