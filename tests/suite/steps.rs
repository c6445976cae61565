//! The draw of rows, and the steps that measurements are cut into.

use crate::support::{Order, bank, faces, seeded, table_file};
use monsterkartet::bank::{Bank, Check};
use monsterkartet::chance::Dice;
use monsterkartet::wording::{Language, Wording};
use proptest::prelude::*;
use serde_json::json;

fn ranges(bank: &Bank, feature: usize) -> Vec<String> {
    (1..=6)
        .filter_map(|step| bank.features[feature].step_text(step, &Wording::of(Language::ENGLISH)))
        .collect()
}

/// A printed number or time, without any help from the library.
fn parse(text: &str) -> f64 {
    let plain = text.replace('−', "-").replace([' ', '\u{a0}'], "");
    plain.split(':').fold(0.0, |sum, part| sum * 60.0 + part.parse::<f64>().expect(text))
}

fn ends(range: &str) -> [f64; 2] {
    match (range.strip_suffix(" or more"), range.split_once(['–', '…'])) {
        (Some(from), _) => [parse(from), f64::MAX],
        (_, Some((from, to))) => [parse(from), parse(to)],
        _ => [parse(range); 2],
    }
}

/// The cells of one column: even, skewed, signed, few, huge, mixed in their decimals, or times.
fn column(rows: usize) -> impl Strategy<Value = Vec<String>> {
    (0..7, 0..4_usize, prop::collection::vec(0.0..1.0_f64, rows)).prop_map(
        |(kind, decimals, shares)| {
            let cell = |(row, share): (usize, &f64)| match kind {
                0 => format!("{:.decimals$}", 120.0 + share * 60.0),
                1 => format!("{:.2}", 0.01 + 10_f64.powf(share * 8.0 - 2.0)),
                2 => format!("{:.1}", (share - 0.5).powi(3) * 900.0 + 0.05).replace("-0.0", "0.0"),
                3 => format!("{}", (share * 5.0) as u8 * decimals.max(1) as u8),
                4 => format!("{:.2}E+{}", 1.0 + share * 8.0, 20 + row % 7),
                5 => format!("{:.*}", [0, 1, 2, 5][row % 4], share * 30.0),
                _ => format!("{}:{:02}", (share * 9.0) as u8, (share * 5400.0) as u32 % 60),
            };
            shares.iter().enumerate().map(cell).collect()
        },
    )
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn each_card_prints_its_own_rows_values_inside_the_range_on_its_axis(
        columns in (9..70_usize).prop_flat_map(|rows| prop::collection::vec(column(rows), 2..5))
    ) {
        let line = |row: usize| columns.iter().fold(format!("R{}", row + 2), |line, cells| format!("{line},{}", cells[row]));
        let header = ["name", "a (x)", "b (x)", "c (x)", "d (x)"][..=columns.len()].join(",");
        let read = bank("t.csv", (0..columns[0].len()).fold(header, |text, row| text + "\n" + &line(row)));
        let options = json!({ "lang": "en", "axes": "a,b", "only": "cards,grids" });
        let made = Order { options, bank: Some(read.clone()), ..Order::default() }.make();
        let (sheets, grid) = (made.pdf("cards"), made.pdf("grids").text().replace(' ', ""));
        let printed: Vec<String> = sheets.pages.iter().flat_map(|page| page.marks.named("card")).map(|card| card.text()).collect();
        for (feature, cells) in columns.iter().enumerate() {
            let ranges = ranges(&read, feature);
            prop_assert!(feature > 1 || ranges.iter().all(|range| grid.contains(&range.replace([' ', '\u{a0}'], ""))), "{:?} {}", ranges, grid);
            for ((card, face), (row, printed)) in read.cards.iter().zip(faces(&read)).zip(read.account.rows.iter().zip(&printed)) {
                let shown = face.split(" | ").nth(feature + 1).unwrap();
                let value = parse(shown.trim_end_matches('x'));
                prop_assert!(printed.starts_with(&format!("R{row} ")) && printed.contains(shown), "{} lacks {}", printed, shown);
                prop_assert_eq!(value, parse(&cells[row - 2]));
                let holding = ranges.iter().zip(1..).filter(|(range, _)| (ends(range)[0]..=ends(range)[1]).contains(&value));
                let steps: Vec<u8> = holding.map(|(_, step)| step).collect();
                prop_assert!(ranges.is_empty() || steps == [card.values[feature].step], "{} in {:?}", shown, ranges);
            }
        }
        let again = bank("again.toml", read.to_toml());
        prop_assert_eq!((again.features, again.cards), (read.features, read.cards));
    }
}

#[test]
fn steps_are_round_and_grow_or_stay_open_where_the_values_do() {
    assert_eq!(
        ranges(&bank("a.csv", table_file("animals.csv")), 0),
        ["0–0.09", "0.1–0.99", "1–9.99", "10–99.9", "100–999", "1000 or more"]
    );
    let survey = bank("s.csv", table_file("survey-google.csv"));
    assert_eq!(ranges(&survey, 1), ["0–4", "5–9", "10–14", "15–19", "20–24", "25 or more"]);
    assert_eq!(
        ranges(&bank("f.xlsx", table_file("formats.xlsx")), 2)[..2],
        ["02:00–02:59", "03:00–03:59"]
    );
}

/// Three kinds of thing, with skewed sizes that go together.
fn measurements(seed: u64, rows: usize, features: usize) -> String {
    let mut dice = Dice::new(seed, 0);
    let header: Vec<String> = (0..features).map(|feature| format!("size {feature}")).collect();
    let mut row = |row: usize| {
        let size = [1.0, 2.5, 3.2][row * 3 / rows] + dice.fraction();
        let cells = (1..=features)
            .map(|power| format!("{:.2}", (size + dice.fraction() * 0.7).powi(power as i32)));
        cells.collect::<Vec<_>>().join(",")
    };
    (0..rows).fold(header.join(","), |text, index| text + "\n" + &row(index))
}

#[test]
fn the_pairs_in_use_have_at_most_three_cards_in_a_cell() {
    for (seed, (rows, features)) in (1..=4)
        .flat_map(|seed| [(12, 2), (24, 2), (30, 3), (36, 5), (500, 4)].map(|size| (seed, size)))
    {
        let read = bank("t.csv", measurements(seed, rows, features));
        for pair in read.default_pairs() {
            let most = read.board(pair).piles().iter().map(|(_, cards)| *cards).max().unwrap();
            assert!(most <= 3, "{most} in a cell: seed {seed}, {rows} rows, {features} features");
        }
    }
}

#[test]
fn a_draw_keeps_the_spread_and_does_not_depend_on_the_order() {
    let text = measurements(1, 300, 3);
    let read = bank("t.csv", text.clone());
    let thirds = [0, 1, 2]
        .map(|third| read.account.rows.iter().filter(|row| (*row - 2) / 100 == third).count());
    assert!(
        read.cards.len() == 24 && thirds.iter().all(|count| (6..=10).contains(count)),
        "{thirds:?}"
    );
    assert_eq!(read.account.left_out.len(), 276);

    let mut lines: Vec<&str> = text.lines().collect();
    lines[1..].reverse();
    let sorted = |bank: &Bank| std::collections::BTreeSet::from_iter(faces(bank));
    assert_eq!(sorted(&bank("t.csv", lines.join("\n"))), sorted(&read));
    assert_eq!([36, 37].map(|rows| bank("t.csv", measurements(1, rows, 2)).cards.len()), [36, 24]);
}

#[test]
fn a_pair_that_will_play_badly_is_named() {
    let wording = Wording::of(Language::ENGLISH);
    let heap = bank("t.csv", format!("a,b\n{}2,2\n5,1\n6,6\n", "1,1\n".repeat(9)));
    assert!(heap.warnings(&heap.default_pairs(), &wording)[0].contains("one square holds 9 cards"));
    let monsters = Bank::shipped().clone();
    assert!(
        monsters.warnings(&monsters.pairs(), &wording).is_empty()
            && Check::of(&monsters).good_pairs() == 10
    );
}
