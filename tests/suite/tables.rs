//! What is proposed for the spreadsheets that teachers have.

use crate::support::{assert_refused, assert_says, bank, faces, keys, table_file, told, workbook};
use monsterkartet::bank::Bank;

const TREES: &str =
    "name,height,girth\noak,21.5,310\nelm,18,240\nash,25,180\nyew,9.5,420\nfir,31,150\n";

fn trees() -> Bank {
    bank("t.csv", TREES)
}

#[track_caller]
fn assert_is_trees(text: &str, parts: &[&str]) {
    let read = bank("t.csv", text);
    assert_eq!((&read.features, &read.cards), (&trees().features, &trees().cards), "{text}");
    assert_says(&told(&read), parts);
}

/// The trees with one more column, whose cells are given as one text.
fn trees_with(header: &str, cells: &str) -> String {
    let cells = [header].into_iter().chain(cells.split('|'));
    TREES.lines().zip(cells).map(|(line, cell)| format!("{line},\"{cell}\"\n")).collect()
}

#[test]
fn each_made_up_file_gives_its_right_cards() {
    type Texts<'a> = &'a [&'a str];
    let cases: &[(&str, usize, Texts, &str, Texts)] = &[
        ("hidden.xlsx", 8, &["høyde", "sko"], "Elev A | 152 | 39", &["rows: 2, columns: 1"]),
        ("animals.csv", 8, &["weight (kg)", "years"], "mouse | 0.02 kg | 2", &[]),
        ("formats.xlsx", 7, &["sprouted", "height", "time"], "Tray 1 | 8% | 13.3 | 03:05", &[]),
        ("regions.csv", 6, &["innbyggere", "skoler"], "Nord | 1200 | 3", &["“kode”", "“Hele øya”"]),
        ("class-columns.csv", 10, &["høyde", "sko"], "152 | 40", &["“klasse”", "“trinn”"]),
        (
            "units.csv",
            5,
            &["pH", "dybde", "fukt", "pris", "korn (µm)"],
            "A | 6.5 | 4.2 cm | 48 % | kr 31.00 | 120 µm",
            &[],
        ),
        ("years.csv", 5, &["2020", "2024"], "Nord | 12 | 19", &[]),
        ("two-header-rows.csv", 5, &["elever", "lærere"], "Nord | 120 | 19", &["row 2"]),
        ("summary-row.csv", 5, &["høyde", "sko"], "A | 141 | 35", &["“Variasjonsbredde”"]),
        ("last-row-is-a-card.csv", 5, &["høyde", "blader"], "Løvetann | 20 | 8", &[]),
    ];
    for (name, count, features, first, parts) in cases {
        let read = bank(name, table_file(name));
        assert_eq!(
            (read.cards.len(), &keys(&read)[..], &*faces(&read)[0]),
            (*count, *features, *first),
            "{name}"
        );
        assert_says(&told(&read), parts);
    }
    let survey = bank("s.csv", table_file("survey-google.csv"));
    assert_eq!((survey.cards.len(), survey.features.len()), (17, 3));
    assert_says(&told(&survey), &["row 6", "“ca 9”", "cell E10", "“6850”", "Hvor ofte trener du?"]);
    assert_refused("q.csv", table_file("open-quote.csv"), &["line 5", "never closed"]);
}

/// The three files are one workbook, saved again by LibreOffice.
#[test]
fn every_kind_of_workbook_is_read_as_it_is_shown() {
    for name in ["trays.xlsx", "trays.xls", "trays.ods"] {
        let read = bank(name, table_file(name));
        assert_eq!(faces(&read)[2], "Brett 4 | 23% | 6.7 cm | 03:23 | kr 44.50 | 3 390", "{name}");
        assert_eq!(read.account.rows, [2, 3, 5, 6, 7, 8, 9], "{name}");
    }
}

#[test]
fn summaries_and_notes_are_left_out_and_named() {
    let (header, rows) = TREES.split_once('\n').unwrap();
    for last in [
        "Sum,1,1",
        "0 Hele landet,1,1",
        "Euro area (from 2023),1,1",
        "Gjennomsnitt:,20,200",
        "all five,105,1300",
        ",21,260",
        "typical,21,260",
        "Maks,31,420",
        "spread,21.5,270",
        "Gjennomsnittet i parken,21,260",
    ] {
        assert_is_trees(&format!("{TREES}{last}\n"), &["row 7", "sums up"]);
        assert_is_trees(&format!("{header}\n{last}\n{rows}"), &["row 2", "sums up"]);
    }
    assert_is_trees(&format!("{TREES}a,105,1300\nb,21,260\nc,21.5,270\n"), &["“a”", "“b”", "“c”"]);
    assert_is_trees(
        &format!("{TREES}\nSource: the park\nContact,ranger@example.org\n"),
        &["rows 8–9"],
    );
    assert_is_trees(
        &format!("{TREES}\nfigure,of height,of girth\nlowest,9.5,150\n"),
        &["rows 8–9"],
    );
    assert_is_trees(&TREES.replace("ash", &format!("{header}\nash")), &["row 4", "header"]);
}

#[test]
fn a_total_is_known_though_its_ratio_is_no_sum() {
    let read = bank(
        "t.csv",
        "sted;folk;areal;tetthet\nØya;1000;100;10\nA;100;20;5\nB;200;10;20\nC;300;30;10\nD;400;40;10\n",
    );
    assert_eq!(faces(&read).len(), 4);
}

#[test]
fn a_card_is_not_taken_for_a_summary() {
    for last in ["Max,31,150", "Totalfredet,12,99", "Summer lime,40,500"] {
        assert_eq!(bank("t.csv", format!("{TREES}{last}\n")).cards.len(), 6, "{last}");
    }
    let rated =
        "rating,a,b\naverage,11,5\ngood,25,3\naverage,13,9\npoor,42,1\ngood,17,8\naverage,9,30\n";
    assert_eq!(bank("t.csv", rated).cards.len(), 6);
}

#[test]
fn a_column_that_is_no_feature_is_left_out_with_its_reason() {
    for (header, cells, reason) in [
        ("planted", "1950|1987|2001|1950|1999", "years"),
        ("år", "1850|1987|2001|1950|1999", "years"),
        ("kommunenr", "4601|301|1103|5001|301", "codes"),
        ("tree_id", "17|12|99|45|3", "codes"),
        ("plot", "01|07|12|03|09", "codes"),
        ("klasse", "6A|6B|6A|7A|6B", "classes"),
        ("trinn", "5|6|7|5|6", "classes"),
        ("site", "3|3|3|3|3", "the same"),
        ("felled", "2026-01-02|3.4.2025|1/2/26|2024-12-24|2023-01-01", "dates"),
        ("mobil", "91234567|41234567|98765432|40000001|92222222", "personal"),
        ("Mor", "91234567|41234567|98765432|40000001|92222222", "personal"),
        ("Telefon", "91234567|41234567|0|40000001|92222222", "personal"),
        ("Mor", "91234567|41234567|22334455|40000001|92222222", "personal"),
        ("Kontakt", "3051412345|9061412345|12041412346|19031412347|21071412348", "personal"),
        (
            "Telefon",
            "Mor 22 33 44 55|Far 41234567|Mor 93456789|Far 69123456|Mor 91 23 45 67",
            "personal",
        ),
        ("Mama", "48501234567|48736396122|48601234568|48881234569|48791234561", "personal"),
        ("Bursdag", "3. mai|14. juni|2. april|9. mars|21. juli", "personal"),
        ("Født", "03.05.2014|14.06.2014|02.04.2014|09.03.2014|21.07.2014", "personal"),
        ("Mobil", "ja|nei|ja|ja|nei", "put them in order"),
        ("Fødselsdato (ddmmåå)", "170914|250214|250514|110114|100314", "personal"),
        ("Når har du bursdag?", "22.07|4.02|11.11|8.7|14.12", "personal"),
        ("Numer w dzienniku", "1|6|11|3|19", "codes"),
        ("bark", "rough|smooth|rough|smooth|rough", "put them in order"),
        ("mass", "2 kg|500 g|3 t|1 lb|7 oz", "one unit"),
        ("age", "30|NA|..||80", "too many rows"),
        ("", "|see me|||", "one unit"),
    ] {
        assert_is_trees(&trees_with(header, cells), &[header, reason]);
    }
}

#[test]
fn billions_are_not_millions_and_dinosaurs_are_not_misspelt_monsters() {
    let people =
        bank("t.csv", trees_with("folk", "5 mill.|1,4 milliarder|38 mill.|34 millioner|23 mill."));
    assert!(faces(&people).iter().all(|face| !face.contains("1.4")), "{:?}", faces(&people));
    let dinosaurs =
        "Navn;Tenner;Størrelse;Bein;Fart\nA;60;12;2;27\nB;26;2;2;40\nC;800;9;4;25\nD;78;8;4;7";
    assert_eq!(keys(&bank("t.csv", dinosaurs)).len(), 4);
}

#[test]
fn none_is_an_answer_among_others() {
    let read = bank("t.csv", trees_with("homework", "A lot|None|Some|None|A lot"));
    assert_eq!(read.account.columns[3].words, ["None", "Some", "A lot"]);
}

#[test]
fn a_saved_bank_reads_three_decimals_beside_a_unit() {
    let read = bank("t.csv", "name,price,km\nA,$3.259,10\nB,$3.499,25\nC,$2.999,13\nD,$4.159,40");
    assert_eq!(faces(&bank("bank.toml", read.to_toml())), faces(&read));
}

#[test]
fn a_feature_is_not_taken_for_a_code() {
    for header in [
        "skonummer",
        "number of moons",
        "mass (g)",
        "timer på mobil",
        "mobilabonnementer",
        "happiness index",
        "birth rate",
        "life expectancy at birth",
        "years",
    ] {
        let cells = match header {
            "mass (g)" => "1950|1987|2001|1910|1999",
            "mobilabonnementer" => "450000|6000000|52000000|12000000|9000000",
            _ => "36|41|38|39|37",
        };
        assert_eq!(keys(&bank("t.csv", trees_with(header, cells)))[2], header);
    }
}

#[test]
fn values_print_as_they_were_typed() {
    for (cells, printed) in [
        (
            "0.30000000000000004|2|13.333333333333334|6223.367465|1.50",
            "0.3|2|13.3333|6223.367465|1.50",
        ),
        ("3,3E+23|5.97E+24|1,5E-05|7|0", "3.3E+23|5.97E+24|0.000015|7|0"),
        ("1,250|950|12,104|1,000,000|33", "1 250|950|12 104|1 000 000|33"),
        ("$5|$12.50|-$3|$0.99|$8", "$5|$12.50|$−3|$0.99|$8"),
        ("7 / 10|3 / 10|10 / 10|0 / 10|8 / 10", "7 / 10|3 / 10|10 / 10|0 / 10|8 / 10"),
        ("53 531[3]|7 160|0.384*|12[a][4]|9", "53 531|7 160|0.384|12|9"),
        ("31,-|12,50|8,-|19|7", "31|12.50|8|19|7"),
        ("1:02:03|59:10|0:45:00|2:00:00|1:30:15", "1:02:03|59:10|0:45:00|2:00:00|1:30:15"),
        ("1:23.45|1:05.10|0:59.99|2:00.00|1:30.50", "1:23.45|1:05.10|0:59.99|2:00.00|1:30.50"),
        ("−12°C|3°C|0°C|17°C|-1.5°C", "−12°C|3°C|0°C|17°C|−1.5°C"),
        ("9 days|1 day|12 days|30|7 days", "9 days|1 days|12 days|30 days|7 days"),
    ] {
        let read = bank("t.csv", trees_with("value", cells));
        let last: Vec<String> =
            faces(&read).iter().map(|face| face.rsplit(" | ").next().unwrap().to_owned()).collect();
        assert_eq!(last.join("|"), printed);
    }
    let fixed = bank("t.csv", "wait,length\n79,3.600\n54,1.800\n74,3.333\n62,2.283\n");
    assert_eq!(faces(&fixed)[0], "79 | 3.600");
    let stray = bank("t.csv", trees_with("steps", "950|6.850|720|300|80"));
    assert_says(&told(&stray), &["row 3", "“6.850”", "a decimal or a number in the thousands"]);
}

#[test]
fn headers_read_as_words_with_their_units() {
    let headers = "pH;bill_length_mm;Sepal.Width;lifeExp;Hvor høy er du (cm)? 😀;temp_min";
    let read = bank(
        "t.csv",
        format!("{headers}\n7;8;9;70;150;-2\n6;9;8;60;140;0\n5;12;7;80;160;9\n8;7;11;55;155;4\n"),
    );
    let wording = monsterkartet::wording::Wording::of(monsterkartet::wording::Language::ENGLISH);
    let titles = read
        .features
        .iter()
        .map(|feature| monsterkartet::wording::capitalised(&feature.title(&wording)));
    assert_eq!(
        titles.collect::<Vec<_>>(),
        ["pH", "Bill length (mm)", "Sepal Width", "Life exp", "Hvor høy er du? (cm)", "Temp min"]
    );
}

#[test]
fn a_second_header_row_gives_units_or_tells_columns_apart() {
    let units = bank("t.csv", TREES.replacen('\n', "\n,m,(cm)\n", 1));
    assert_eq!(faces(&units)[0], "oak | 21.5 m | 310 cm");
    let rows = "A;10;12;7;8\nB;40;31;9;2\nC;25;26;3;5\nD;8;14;11;1\n";
    let years = bank("t.csv", format!("sted;folk;;areal;\n;2020;2024;2020;2024\n{rows}"));
    assert_eq!(keys(&years), ["folk 2020", "folk 2024", "areal 2020", "areal 2024"]);
    let ends = bank("t.csv", format!(";lengde;;vekt;\nnavn;min;maks;min;maks\n{rows}"));
    assert_eq!(keys(&ends), ["lengde min", "lengde maks", "vekt min", "vekt maks"]);
}

#[test]
fn every_doubtful_cell_is_listed_at_once() {
    let read = bank(
        "t.csv",
        format!("{TREES}lime,ca 9,200\nbeech,tall,1 m\npine,NA,100\nbox,2,40\nlarch,30,210\n"),
    );
    assert_says(
        &told(&read),
        &["B7", "“ca 9”", "B8 “tall”", "C8", "“1 m”", "row 9: a value is missing"],
    );
    assert_eq!(read.account.left_out.iter().map(|left| left.row).collect::<Vec<_>>(), [7, 8, 9]);
}

#[test]
fn repeated_ids_mean_fresh_numbers() {
    let numbers = |cells| {
        bank("t.csv", trees_with("id", cells)).cards.iter().map(|card| card.id).collect::<Vec<_>>()
    };
    assert_eq!(
        (numbers("7|3|9|12|5"), numbers("7|3|7|12|5")),
        (vec![3, 5, 7, 9, 12], vec![1, 2, 3, 4, 5])
    );
}

#[test]
fn six_features_are_taken_that_differ_and_lose_few_rows() {
    let row = |row: usize| {
        let [a, b, c, d, e, f] = [7, 11, 13, 17, 19, 23].map(|stride| row * stride % 29 + 10);
        let gappy = if row.is_multiple_of(4) { String::new() } else { (row * 5 % 29).to_string() };
        format!("{a},{},{},{gappy},{b},{c},{d},{e},{f}\n", a * 2, row % 2)
    };
    let read = bank(
        "t.csv",
        format!("a,twice a,flag,gappy,b,c,d,e,f\n{}", (0..28).map(row).collect::<String>()),
    );
    assert_eq!((keys(&read), read.cards.len()), (vec!["a", "b", "c", "d", "e", "f"], 28));
}

#[test]
fn a_table_of_another_shape_is_told_the_way_on() {
    let sideways = ",A,B,C,D,E\nMass (kg),1,9,3,7,2\nSpeed (km/h),50,20,70,10,30\nLegs,2,4,4,2,6\nAge (years),9,3,12,40,1\n";
    assert_refused("t.csv", sideways, &["cell A2", "on its side", "Transpose"]);
    assert_refused(
        "t.csv",
        "elev,A,B,C,D,E\nhopp,110,95,130,120,99\nkast,21,30,18,25,27\n",
        &["on its side"],
    );
    let by_year: String = (0..12)
        .map(|row| {
            format!(
                "{},{},{},{}\n",
                ["N", "S", "W"][row / 4],
                2020 + row % 4,
                row * 7 % 11,
                row * row
            )
        })
        .collect();
    assert_refused("t.csv", format!("place,year,a,b\n{by_year}"), &["“place”", "“year”", "Filter"]);
    assert_refused(
        "t.csv",
        format!("{TREES}\n{}", TREES.replace("girth", "age")),
        &["cell A8", "second table"],
    );
    let beside: String = TREES.lines().map(|line| format!("{line},,{line}\n")).collect();
    assert_refused("t.csv", beside, &["cell E1", "second table"]);
    assert_refused(
        "t.csv",
        TREES.replace("elm", "\"elm").replace("yew", "\"yew"),
        &["line 3", "never closed"],
    );
}

#[test]
fn quoted_semicolons_and_many_footnotes_do_not_hide_the_separator() {
    assert_is_trees(&trees_with("uses", "a;b|a;c|a;b|a;c|a;b"), &["“uses”"]);
    assert_is_trees(&(TREES.replace(',', ";") + &"A note\n".repeat(20)), &["rows 7–26"]);
}

#[test]
fn a_sheet_of_notes_is_not_a_table() {
    let summary = "This document was exported from Numbers.\nNumbers Sheet Name,Numbers Table Name,Excel Worksheet Name\nSheet 1,,\n,Table 1,Sheet 1";
    let read = bank(
        "t.xlsx",
        workbook::xlsx(&[("Export Summary", summary), ("Sheet 1", &format!("Table 1\n{TREES}"))]),
    );
    assert_eq!(read.cards, trees().cards);
}

#[test]
fn a_header_may_hold_distances_or_years_between_flags() {
    let sports =
        "Start;Navn;60 m;800 m\n101;A;11,9;3:49\n102;B;9,6;4:17\n103;C;10,6;4:52\n104;D;9,9;3:30\n";
    assert_eq!(keys(&bank("t.csv", sports))[1..], ["60 m", "800 m"]);
    let rows =
        "A;80.1;p;80.6;ep;7;p\nB;81.5;b;81.7;p;9;p\nC;76.5;;81.7;p;8;p\nD;78.5;p;82.1;b;12;b\n";
    let flagged =
        format!("Dataset:;Life\n\nTIME;2021;;2022;;2023;\nGEO (Labels)\n{rows}\n:;not available\n");
    assert_eq!(keys(&bank("t.csv", flagged)), ["2021", "2022", "2023"]);
}

#[test]
fn a_guess_at_thousands_and_a_slip_of_unit_are_named() {
    let guessed = bank("t.csv", trees_with("area", "540,648|360,787|12,000|465,922|70,100"));
    assert_says(&told(&guessed), &["“540,648”", "read as thousands"]);
    assert_says(
        &told(&bank("t.csv", trees_with("cm", "150|1.52|161|143|170"))),
        &["“1.52” lies far"],
    );
}
