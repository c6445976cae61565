//! From options and a class plan to what each group gets.

use crate::support::{Order, assert_says, layout, pack, read};
use monsterkartet::class::shared;
use serde_json::{Value, json};

fn of_groups(options: Value, key: &str) -> Vec<Value> {
    let mut options = options;
    options["only"] = "guide".into();
    pack(options).of_groups(key)
}

#[test]
fn pupils_work_in_threes_and_no_group_is_over_four() {
    let sizes = |pupils: u32| json!(of_groups(json!({ "pupils": pupils }), "pupils"));
    assert_eq!(
        [1, 2, 4, 5, 8].map(sizes),
        [json!([1]), json!([2]), json!([4]), json!([3, 2]), json!([4, 4])]
    );
    assert_eq!(sizes(28), json!([4, 3, 3, 3, 3, 3, 3, 3, 3]));
}

#[test]
fn each_fixed_pair_goes_to_at_least_two_groups() {
    for (groups, pairs) in [(1, 1), (3, 1), (4, 2), (5, 2), (6, 3), (10, 3)] {
        let mut axes: Vec<String> =
            of_groups(json!({ "groups": groups }), "axes").iter().map(Value::to_string).collect();
        axes.sort();
        let shares: Vec<usize> = axes.chunk_by(String::eq).map(<[_]>::len).collect();
        assert_eq!(shares.len(), pairs);
        assert!(shares.iter().all(|share| *share >= groups.min(2)));
    }
    assert_eq!(of_groups(json!({ "year": 8, "groups": 2 }), "axes"), [Value::Null, Value::Null]);
    assert_eq!(
        of_groups(json!({ "year": 8, "groups": 1, "axes": "ØYNE, zęby" }), "axes"),
        [json!(["eyes", "teeth"])]
    );
}

#[test]
fn copy_masters_have_one_of_each_sheet_and_a_grid_and_round_sheet_for_each_pair() {
    let pages = |options: Value| {
        let made = pack(options);
        ["cards", "grids", "rounds", "words", "answers"]
            .map(|kind| made.printout(kind).document.pages.len())
    };
    assert_eq!(pages(json!({ "answers": true })), [1, 3, 3, 1, 3]);
    assert_eq!(pages(json!({ "answers": true, "year": 9 })), [1, 1, 2, 1, 10]);
}

#[test]
fn each_group_gets_its_own_sheets_and_the_guide_lists_them() {
    let plan = read("tests/data/plan-format-1.toml");
    let made =
        Order { plan: Some(&plan), options: json!({ "blank_backs": false }), ..Order::default() }
            .make();
    layout::assert_sound(&made);
    let rounds = made.pack.printouts.iter().filter(|printout| printout.printable.kind == "rounds");
    let rounds: Vec<_> = rounds.map(crate::support::Pdf::of).collect();
    let text: String = rounds.iter().map(|pdf| pdf.text()).collect();
    assert_says(
        &text,
        &["Áile", "Máhtte", "Čáhppe Ŋ ŧ đ", "Fjellbygda skule 8A", "Group 3", "Gruppe 4"],
    );
    let languages: Vec<String> = rounds.iter().flat_map(|pdf| pdf.strings("Lang")).collect();
    assert!(["nn", "pl", "en-GB"].iter().all(|tag| languages.contains(&tag.to_string())));
    assert_says(&made.pdf("guide").text(), &["Áile", "Polski", "English"]);
}

#[test]
fn the_support_level_prints_the_values() {
    let card = |level| {
        pack(json!({ "level": level, "lang": "en", "only": "cards" })).pdf("cards").pages[0]
            .marks
            .named("card")[1]
            .text()
    };
    assert_eq!(card("support"), "6 4 5 4 2 1 2 3 4 5 6 2 no. 2");
    assert_eq!(card("standard"), "1 2 3 4 5 6 2 no. 2");
}

#[test]
fn options_override_the_plan_and_its_groups() {
    let plan =
        "format = 1\nyear = 9\npupils = 9\n[[group]]\nk = 5\nlang = 'pl'\n[[group]]\n[[group]]\n";
    let made = Order {
        plan: Some(plan),
        options: json!({ "k": 2, "groups": 2, "only": "rounds" }),
        ..Order::default()
    }
    .make();
    let report = made.report();
    let groups = report["groups"].as_array().unwrap().iter();
    let groups: Vec<_> = groups
        .map(|group| (group["k"].as_u64().unwrap(), group["lang"].as_str().unwrap()))
        .collect();
    assert_eq!((made.plan.get(&shared::YEAR), groups), (9, vec![(2, "pl"), (2, "nb")]));
}

#[test]
fn a_reprinted_card_is_the_lost_one() {
    let plan = "format = 1\ngroups = 3\nink = 'grey'\n[[group]]\n[[group]]\nlevel = 'support'\nlang = 'en'\n";
    let [whole, reprint] = [json!({}), json!({ "set": 2, "cards": "17, 3" })]
        .map(|options| Order { plan: Some(plan), options, ..Order::default() }.make());
    assert_eq!((reprint.pack.printouts.len(), &reprint.plan.code), (1, &whole.plan.code));
    assert_ne!(reprint.pack.name, whole.pack.name);
    let tile = |made: &crate::support::Made, page: usize, index: usize| {
        let origin = made.pdf("cards").pages[page].marks.named("card")[index].origin();
        let image = crate::support::raster::render(&made.bytes("cards"), page, 4.0);
        image::imageops::crop_imm(
            &image,
            (origin.x * 4.0).round() as u32 + 2,
            (origin.y * 4.0).round() as u32 + 2,
            148,
            148,
        )
        .to_image()
    };
    for (lost, again) in [(2, 0), (16, 1)] {
        assert!(
            tile(&whole, 1, lost)
                .iter()
                .zip(tile(&reprint, 0, again).iter())
                .all(|(old, new)| old.abs_diff(*new) < 16)
        );
    }
}

#[test]
fn a_wrong_plan_is_told_with_its_line() {
    let long = "Maximiliana ".repeat(9);
    let cases: &[(&str, &[&str])] = &[
        ("yaer = 6", &["line 2", "“yaer”", "Did you mean “year”?"]),
        ("year = 11", &["line 2", "from 5 to 10", "“11”"]),
        ("year = ", &["line 2", "not valid TOML", "year ="]),
        ("year = 6\nYear = 7", &["line 3", "given twice"]),
        ("ink = 'gray'", &["line 2", "Did you mean “grey”?"]),
        ("large = 'yes'", &["line 2", "true or false"]),
        ("header = true", &["line 2", "text in quotes"]),
        ("group = 3", &["line 2", "[[group]]"]),
        ("pupils = 9\ngroups = 3", &["line 3", "not both"]),
        ("pupils = 3\n[[group]]\n[[group]]", &["line 2", "than are listed (2)"]),
        ("only = ['crads']", &["line 2", "Did you mean “cards”?"]),
        ("set = 2", &["line 2", "a class with groups"]),
        ("cards = [25]", &["line 2", "no card “25”"]),
        ("stars = [[1, 1], [1, 1]]", &["line 2", "Roll again"]),
        ("stars = [[1, 1], [7, 1]]", &["line 2", "“7, 1”"]),
        ("stars = [[1, 1]]", &["line 2", "from 2 to 6 stars"]),
        ("k = 3\nstars = [[1, 1], [2, 2]]", &["line 2", "has 2 stars"]),
        ("[[group]]\nlevle = 'support'", &["line 3", "Did you mean “level”?"]),
        ("[[group]]\naxes = ['eyes', 'øyne']", &["line 3", "Both axes"]),
        ("[[group]]\naxes = ['eyes']", &["line 3", "two features"]),
        ("[[group]]\naxes = ['eyes', 'teth']", &["line 3", "Did you mean “teeth”?"]),
        ("[[group]]\nnames = ['a', 'b', 'c', 'd', 'e']", &["line 3", "at most 4"]),
        (
            &format!("[[group]]\nnames = [\n'Ane',\n'{long}']"),
            &["line 5", "Maximiliana", "too long"],
        ),
        ("[[group]]\nnames = ['Ane', '美']", &["line 3", "U+7F8E"]),
        (&format!("header = '{long}{long}'"), &["line 2", "too long"]),
    ];
    for (text, parts) in cases {
        let message =
            Order { plan: Some(&format!("format = 1\n{text}")), ..Order::default() }.refusal();
        assert_says(&message, &["plan.toml"]);
        assert_says(&message, parts);
    }
    assert_says(
        &Order { plan: Some("year = 6"), ..Order::default() }.refusal(),
        &["format = 2 is missing"],
    );
    assert_says(
        &Order { plan: Some("format = 3"), ..Order::default() }.refusal(),
        &["line 1", "newer version"],
    );
}

#[test]
fn a_packs_overlay_is_played_as_its_group_plays() {
    for (year, level, words) in
        [(6, "standard", "halfway"), (6, "challenge", "computed means"), (9, "support", "halfway")]
    {
        let options = json!({ "year": year, "level": level, "axes": "eyes,teeth", "lang": "en", "only": "answers" });
        let made = pack(options);
        let pages = made.pack.printouts.iter().flat_map(|own| &own.document.pages);
        assert!(pages.map(|page| page.words()).any(|text| text.contains(words)), "{year} {level}");
    }
}
