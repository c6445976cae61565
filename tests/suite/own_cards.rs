//! Banks of other things than monsters.

use crate::support::layout::assert_sound;
use crate::support::{
    Order, Pdf, assert_says, bank, bank_with, english, leaves, seeded, table, table_file, whole,
};
use monsterkartet::bank::{Bank, Check};
use monsterkartet::board::Flaw;
use monsterkartet::wording::{Language, Wording};
use proptest::prelude::*;
use serde_json::json;

#[test]
fn the_sheets_speak_of_cards_in_every_language() {
    for language in Language::all() {
        let groups = [json!({ "level": "support" }), json!({ "level": "challenge" })];
        let made = Order {
            options: json!({ "lang": language, "answers": true, "group": groups }),
            bank: Some(leaves()),
            ..Order::default()
        }
        .make();
        assert_sound(&made);
        for printout in &made.pack.printouts {
            let pdf = Pdf::of(printout);
            let text = format!(
                "{} {} {:?} {:?}",
                printout.file_name,
                pdf.text(),
                pdf.strings("Alt"),
                pdf.strings("Title")
            );
            let text = text.to_lowercase().replace("monsterkartet", "").replace("demonstr", "");
            assert!(
                !["monste", "monstr", "potw"].iter().any(|word| text.contains(word)),
                "{}: {text}",
                printout.file_name
            );
        }
    }
}

#[test]
fn cards_show_their_values_and_axes_their_ranges() {
    let made = Order {
        options: json!({ "lang": "nb", "axes": "length,edge" }),
        bank: Some(leaves()),
        ..Order::default()
    }
    .make();
    assert_says(
        &made.pdf("cards").pages[0].marks.named("card")[0].text(),
        &["Leaf A", "4,2 cm", "toothed"],
    );
    assert_says(
        &made.pdf("grids").text(),
        &["Length (cm)", "3,0–4,9", "13,0–15,0", "smooth", "lobed"],
    );
    assert_says(&made.pdf("guide").text(), &["The Leaf Map", "came back from the woods"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn format_1_cuts_a_measurement_into_equal_steps(values in prop::collection::vec(-900..900, 4..20), spread in 1..300) {
        let values: Vec<f64> = values.iter().map(|value| f64::from(value / spread) / 10.0).collect();
        let (least, most) = values.iter().fold((f64::MAX, f64::MIN), |(least, most), value| (least.min(*value), most.max(*value)));
        prop_assume!(least < most);
        let cards: String = values.iter().map(|value| format!("[[card]]\na = {value:?}\nb = 1\n")).collect();
        let bank = bank("b.toml", format!("format = 1\n[[feature]]\nkey = 'a'\nkind = 'measurement'\n{cards}"));
        for (card, value) in bank.cards.iter().zip(values) {
            let step = card.values[0].step;
            prop_assert_eq!(f64::from(step), ((value - least) / (most - least).max(0.5) * 6.0 + 1e-9).floor().min(5.0) + 1.0);
            let range = bank.features[0].step_text(step, &Wording::of(Language::ENGLISH)).unwrap().replace('−', "-");
            let ends: Vec<f64> = range.split(['–', '…']).map(|end| end.trim().parse().unwrap()).collect();
            prop_assert!(ends[0] <= value && value <= ends[ends.len() - 1], "{} is not in {}", value, range);
        }
    }
}

#[test]
fn a_few_whole_numbers_from_0_get_a_step_each() {
    let bank = bank("s.csv", "siblings,height\n0,150\n4,141\n1,162\n2,139\n");
    let labels = (1..=6)
        .map(|step| bank.features[0].step_text(step, &Wording::of(Language::ENGLISH)).unwrap());
    assert_eq!(labels.collect::<Vec<_>>(), ["0", "1", "2", "3", "4", "5"]);
    assert_eq!(bank.cards.iter().map(|card| card.values[0].step).collect::<Vec<_>>(), [1, 5, 2, 3]);
}

#[test]
fn a_long_title_and_story_keep_their_slides_in_order() {
    let mut own = leaves();
    own.title = Some("Hvilke fugler besøker fuglebrettet vårt om vinteren?".to_owned().into());
    own.story = vec!["Det var en gang en fugl. ".repeat(50).into(), "Slutt.".to_owned().into()];
    let made = Order { bank: Some(own), ..Order::default() }.make();
    assert_sound(&made);
    assert_says(&made.pdf("slides").pages[1].marks.text(), &["En ny samling", "Det var en gang"]);
}

#[test]
fn the_smallest_and_the_widest_banks_fit() {
    for (cards, features, options) in [
        (4, 2, json!({ "k": 4, "answers": true })),
        (25, 12, json!({ "level": "challenge", "paper": "letter", "lang": "pl" })),
        (200, 12, json!({ "level": "support", "groups": 1, "answers": true, "paper": "tabloid" })),
        (
            90,
            7,
            json!({ "axes": "length 1,length 6", "k": 6, "answers": true, "paper": "a4", "year": 9 }),
        ),
    ] {
        assert_sound(
            &Order { options, bank: Some(whole(cards, features, None)), ..Order::default() }.make(),
        );
    }
}

#[test]
fn long_column_names_without_spaces_fit() {
    let csv = table(30, 6, None).replace("length ", "flipper_length_in_mm_");
    for level in ["support", "challenge"] {
        let options = json!({ "level": level, "paper": "a4", "answers": level == "support" });
        assert_sound(
            &Order { options, bank: Some(bank("t.csv", csv.clone())), ..Order::default() }.make(),
        );
    }
}

#[test]
fn a_teachers_text_prints_as_typed() {
    let names = ["{{ x }}", "**a**", "<b>", "{% if %}", "¤0¤ &amp;", "{ $count }"];
    let cards: String = names
        .iter()
        .enumerate()
        .map(|(index, name)| {
            format!("[[card]]\nname = '{name}'\n'<i>' = {}\n'{{{{ y }}}}' = 2\n", index + 1)
        })
        .collect();
    let bank = bank(
        "b.toml",
        format!("format = 1\ntitle = '</p>'\nstory = '<b>{{{{ 1 + 1 }}}}'\n{cards}"),
    );
    let options = json!({ "header": "<h1>{# x #}", "group": [{ "names": &names[..3] }] });
    let made = Order { options, bank: Some(bank), ..Order::default() }.make();
    assert_says(&made.pdf("cards").text(), &names);
    assert_says(&made.pdf("cards").text(), &["</p>", "<i>", "{{ y }}"]);
    assert_says(&made.pdf("rounds").text(), &[&names[..3], &["<h1>{# x #}"]].concat());
    assert_says(&made.pdf("guide").text(), &names);
    assert_says(&made.pdf("slides").text(), &["<b>{{ 1 + 1 }}"]);
}

#[test]
fn a_name_that_cannot_be_printed_is_told_with_its_cell_and_a_long_one_is_cut_short() {
    let named = |name: &str| bank_with("t.csv", table(5, 2, None).replace("Sample 3", name), &[]);
    assert_says(&english(&named("Smile 😀").unwrap_err()), &["t.csv, cell A5", "U+1F600"]);
    let made = Order { bank: named(&"long ".repeat(40)).ok(), ..Order::default() }.make();
    assert_sound(&made);
    assert_says(&made.pdf("cards").pages[0].marks.named("card")[3].text(), &["long long…"]);
}

#[test]
fn any_header_fits_and_six_features_are_set_in_7_points() {
    let headers = [
        "Hvor mange timer sover du en vanlig natt i uka før en stor prøve i matematikk eller norsk? 😴",
        "Hvor mange timer sover du en vanlig natt i helga, når du kan sove så lenge du bare vil?",
        "Menneskerettighetsorganisasjonsmedlemskapskontingentinnbetalingsfrist",
        "WWWWWWWW MMMMMMMM WWWWWWWW MMMMM (personer)",
        "µ",
        "Population (thousands) Females",
    ];
    let options = [
        json!({ "level": "support", "paper": "a4", "answers": true, "axes": "µ,Population (thousands) Females" }),
        json!({ "level": "challenge", "paper": "letter", "lang": "pl" }),
        json!({ "large": true, "paper": "a4", "answers": true }),
        json!({ "pupils": 28, "answers": true, "paper": "tabloid", "lang": "nn" }),
    ];
    for (count, options) in
        [2, 3, 6].into_iter().flat_map(|count| options.clone().map(|options| (count, options)))
    {
        let headers =
            if options["axes"].is_null() { &headers[..count] } else { &headers[6 - count..] };
        let row = |row: usize| {
            let values = (0..count).map(|at| {
                format!(";{}", (row * (at + 3) * 7919 % 1000) * 10_usize.pow(at as u32 * 2))
            });
            format!("A name of thirty-three letters, {row}{}\n", values.collect::<String>())
        };
        let csv = format!("navn;{}\n{}", headers.join(";"), (1..13).map(row).collect::<String>());
        let made = Order { options, bank: Some(bank("q.csv", csv)), ..Order::default() }.make();
        assert_sound(&made);
        assert!(made.printout("slides").document.pages.len() <= 70);
        let cards = made.pdf("cards");
        let card = cards.pages[0].marks.named("card")[0];
        assert!(card.runs().iter().all(|(.., points)| *points > 6.99), "{:?}", card.runs());
    }
}

#[test]
fn the_check_says_why_a_pair_will_play_poorly() {
    let rows: String = (0..36)
        .map(|card| format!("{},{},{}\n", card % 6 + 1, card / 6 + 1, card / 18 + 1))
        .collect();
    let bank = bank("even.csv", format!("a,b,c\n{rows}"));
    let check = Check::of(&bank);
    assert!(check.pairs[0].survey.flaws().contains(&Flaw::NoGroups));
    assert_says(
        &check.pairs[1].verdict(&Wording::of(Language::ENGLISH))[0],
        &["Crowded", "3 cards"],
    );
    assert_eq!(check.pairs[1].map[5], [3; 6]);
}

#[test]
fn a_bank_that_is_written_reads_back_the_same() {
    let tables = ["formats.xlsx", "units.csv", "animals.csv", "survey-google.csv", "trays.ods"];
    let tables = tables.map(|name| bank(name, table_file(name)));
    for original in [leaves(), Bank::shipped().clone()].into_iter().chain(tables) {
        let again = bank("again.toml", original.to_toml());
        assert_eq!(
            (&again.title, &again.story, &again.features, &again.cards),
            (&original.title, &original.story, &original.features, &original.cards)
        );
        assert_eq!(again.default_pairs(), original.default_pairs());
        assert_eq!((again.is_survey, again.to_toml()), (original.is_survey, original.to_toml()));
    }
}
