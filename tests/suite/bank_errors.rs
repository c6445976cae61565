//! Each mistake in a bank gets a message that names its place and its cause.

use crate::support::{assert_refused, read, workbook};

const LEAVES: &str = "name,length,width\noak,10.5,6\nelm,8,5\nash,12,3\nyew,2.5,0.3\n";

#[test]
fn mistakes_in_a_table_name_their_cell() {
    let monsters = read("tests/data/released-bank.csv");
    let cases: &[(String, &[&str])] = &[
        (
            monsters.replace("3,2,1,3,5,6", "3,2,7,3,5,6"),
            &["cell C4", "teeth", "from 1 to 6", "“7”"],
        ),
        (monsters.replace("3,2,1,3,5,6", "3,2,1.5,3,5,6"), &["cell C4", "“1.5”"]),
        (
            format!("Title\n\n\n{}", monsters.replace("3,2,1,3,5,6", "\n3,2,,3,5,6")),
            &["cell C8", "no value"],
        ),
        (
            monsters.replace("3,2,1,3,5,6", "2,2,1,3,5,6"),
            &["cell A4", "Two cards have the number 2"],
        ),
        (monsters.replace("teeth", "teth"), &["cell C1", "Did you mean “teeth”?"]),
        (monsters.replace("id,", "øyne,"), &["cell B1", "already a column"]),
        (format!("{monsters}Sum,80,80,80,80,80\n"), &["cell A26", "totals"]),
        (format!("{monsters}Drawn in May\n"), &["cell A26", "only “Drawn in May”"]),
        (monsters.replace("3,2,1,3,5,6", "3,2,1,9,5,x2"), &["cell D4", "“9”", "cell F4", "“x2”"]),
        (LEAVES.replace("8,5", "8 cm,5"), &["has 3", "cell B3", "“8 cm”", "like the others"]),
        (LEAVES.replace("8,5", "8,5,5"), &["has 3", "cell D3", "without a header"]),
        ("a,b\n1,5,2,5\n2,5,3,5\n3,5,4\n4,1,1,1\n".to_owned(), &["cell D2", "decimal comma"]),
        ("a b\n1 2\n2 5\n3 1\n4 4\n".to_owned(), &["only one column", "semicolons"]),
        (
            "name,length,width\noak,10,\"1,250\"\nelm,8,5\nash,12,3\nyew,2,9\n".to_owned(),
            &["cell C2", "“1,250”", "a decimal or a number in the thousands"],
        ),
        (LEAVES.replace("name,length,width\n", ""), &["cell A1", "No header"]),
        ("a,b\n1,9\n2,9\n3,9\n4,9\n".to_owned(), &["has 1", "“b”: the same in every row"]),
        (LEAVES.replace("yew,2.5,0.3\n", ""), &["from 4 to 200 cards", "has 3"]),
        ("name,length\na,1\nb,2\nc,3\nd,4\n".to_owned(), &["from 2 to 12 features", "has 1"]),
        (
            "a,b,picture\n1,2,../x.png\n2,3,\n3,4,\n4,1,\n".to_owned(),
            &["cell C2", "inside the bank's folder"],
        ),
        (
            "a,b,picture\n1,2,\n2,3,C:\\x.png\n3,4,\n4,1,\n".to_owned(),
            &["cell C3", "inside the bank's folder"],
        ),
        ("a,b,picture\n1,2,x.png\n2,3,\n3,4,\n4,1,\n".to_owned(), &["cell C2", "no file “x.png”"]),
        (String::new(), &["No header"]),
    ];
    for (text, parts) in cases {
        assert_refused("bank.csv", text.clone(), parts);
    }
}

#[test]
fn a_file_of_the_wrong_kind_says_how_to_save_it() {
    assert_refused("bank.csv", b"\xf8yne;tenner\n1;2\n".to_vec(), &["“CSV UTF-8”", "workbook"]);
    assert_refused("bank.numbers", "", &[".xlsx"]);
    assert_refused("bank.xlsx", LEAVES, &["cannot be opened"]);
    assert_refused(
        "bank.xlsx",
        workbook::xlsx(&[("May", LEAVES), ("June", LEAVES)]),
        &["May, June"],
    );
    let date = r#"<table:table-cell office:value-type="date" office:date-value="2027-05-03"/>"#;
    let number = |value: u8| {
        format!(r#"<table:table-cell office:value-type="float" office:value="{value}"/>"#)
    };
    let word = |word: &str| {
        format!(r#"<table:table-cell office:value-type="string" office:string-value="{word}"/>"#)
    };
    let rows = [
        word("a") + &word("b"),
        number(1) + &number(2),
        number(2) + date,
        number(3) + &number(1),
        number(4) + &number(5),
    ];
    assert_refused(
        "bank.ods",
        workbook::ods_of(
            &rows.map(|row| format!("<table:table-row>{row}</table:table-row>")).concat(),
        ),
        &["cell B3", "date"],
    );
}

#[test]
fn mistakes_in_toml_name_their_line() {
    let monsters =
        |count| "[[monster]]\neyes = 1\nteeth = 2\nfeet = 3\nsize = 4\nhue = 5\n".repeat(count);
    let cards = "[[card]]\na = 1\nb = 'low'\n".repeat(4);
    let cases: &[(String, &[&str])] = &[
        (monsters(4).replacen("hue = 5", "hue = 7", 1), &["line 7", "“7”"]),
        (monsters(4).replacen("feet", "feat", 1), &["line 5", "Did you mean “feet”?"]),
        (monsters(4).replace("feet", "feat"), &["line 5", "Did you mean “feet”?"]),
        (monsters(4).replace("hue = 5\n", ""), &["no “hue”"]),
        (monsters(4).replacen("size = 4\n", "", 1), &["line 2", "“size” has no value"]),
        (monsters(4) + "nmae = 'Bo'", &["line 26", "Did you mean “name”?"]),
        (format!("stroy = 'x'\n{}", monsters(4)), &["line 2", "Did you mean “story”?"]),
        (format!("table = 'x.csv'\n{}", monsters(4)), &["line 2", "second time"]),
        (
            format!("pairs = [['eyes', 'hue'], ['eyes', 'hue']]\n{}", monsters(4)),
            &["line 2", "three different pairs"],
        ),
        (
            format!("[[feature]]\nkey = 'b'\nwords = ['lo', 'hi']\n{cards}"),
            &["line 7", "“low”", "lo, hi"],
        ),
        (
            format!("[[feature]]\nkey = 'b'\nwords = ['low']\n{cards}"),
            &["line 4", "2 to 6 different words"],
        ),
        (format!("[[feature]]\nkey = 'c'\n{cards}"), &["line 2", "no card has it"]),
        (String::new(), &["has 0"]),
    ];
    for ((text, parts), format) in cases.iter().flat_map(|case| [(case, 1), (case, 2)]) {
        assert_refused("bank.toml", format!("format = {format}\n{text}"), parts);
    }
    assert_refused("bank.toml", "format = 3", &["line 1", "up to format = 2"]);
}
