//! Groups, and needs that follow each pupil through every lesson.

use std::collections::BTreeMap;

use itertools::Itertools;
use monsterkartet::lessons;
use monsterkartet::pack::{Audience, Printout};
use monsterkartet::press::Sides;
use monsterkartet::wording::{Language, Wording};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::layout::{assert_sound, runs, text};
use crate::support::{Made, Order, assert_says, lesson, pack, read, seeded};

fn planned(plan: &str, options: Value) -> Made {
    Order { plan: Some(plan), options, ..Order::default() }.make()
}

fn saved(made: &Made) -> String {
    String::from_utf8(made.plan.saved_file().1).unwrap()
}

fn of_groups(made: &Made, key: &str) -> Value {
    made.of_groups(key).into()
}

fn class_6b(name: &str, mut options: Value) -> Made {
    options["pupil"] = read("tests/data/classes/6b.tsv").into();
    lesson(name, options)
}

fn files<'a>(made: &'a Made, kind: &'a str) -> impl Iterator<Item = &'a Printout> {
    made.pack.printouts.iter().filter(move |printout| printout.printable.kind == kind)
}

#[test]
fn a_mixed_class_takes_six_jobs_and_no_sorting() {
    let made = class_6b("pack", json!({ "header": "Fjellskolen" }));
    assert_sound(&made);
    let jobs = made.pack.printouts.iter().filter(|printout| printout.paper.is_some());
    assert_eq!(
        jobs.map(|job| job.file_name.trim_end_matches(".pdf")).join(" "),
        "1a-monsterkort 1b-monsterkort-store 2-rutenett 3-runde-ark 4-fagord 5-laererveiledning"
    );
    for kind in ["rounds", "words"] {
        let fronts = made.printout(kind).document.pages.iter().step_by(2).map(text);
        let group = |front: String| front.split_once("Gruppe ").unwrap().1.chars().next().unwrap();
        assert!(fronts.map(group).is_sorted(), "{kind}");
    }
    let rounds = made.pdf("rounds").text();
    assert_eq!(["Правила", "Zasady"].map(|title| rounds.matches(title).count()), [1, 1]);
    for printout in files(&made, "cards").chain(files(&made, "grids")) {
        let words = printout.document.pages.iter().map(text).join(" ");
        assert!(
            !words.contains("Fjellskolen") && !words.contains("Frida"),
            "{}",
            printout.file_name
        );
    }
    let slide = text(&made.printout("slides").document.pages[1]);
    assert_says(&slide, &["Gruppe 9", "Oksana", "Noah Ha.", "Anne Marie"]);
    assert!(["støtte", "stor", "Polski"].iter().all(|need| !slide.contains(need)));
    assert_eq!(of_groups(&made, "level"), json!(vec!["standard"; 9]));
}

fn pupil() -> impl Strategy<Value = Value> {
    use proptest::option::weighted;
    use proptest::sample::select;
    let needs = (
        weighted(0.15, select(&["pl", "uk"][..])),
        weighted(0.1, Just(true)),
        weighted(0.3, select(&["support", "challenge"][..])),
        weighted(0.2, 0..40_usize),
    );
    needs.prop_map(|(lang, large, level, group)| json!({ "lang": lang, "large": large, "level": level, "group": group }))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_pupil_has_one_seat_and_one_sheet_as_she_needs_it(
        mut pupils in proptest::collection::vec(pupil(), 1..34),
        unnamed in prop_oneof![Just(0), 0..9_usize],
        (seed, year, grouping) in (0..99, 5..=10, proptest::sample::select(&["mixed", "alike"][..])),
        (name, kind, title) in proptest::sample::select(&[
            ("pack", "words", "title-words"),
            ("neighbours", "worksheets", "title-neighbours-worksheets"),
            ("shop", "worksheets", "title-shop-worksheets"),
        ][..]),
    ) {
        let count = pupils.len() + unnamed;
        let mut pins = BTreeMap::new();
        for (at, pupil) in pupils.iter_mut().enumerate() {
            pupil["name"] = format!("Elev{at}x").into();
            let pin = pupil["group"].as_u64().map(|pin| pin as usize % (count / 3).max(1) + 1);
            pupil["group"] = pin.filter(|pin| pins.entry(*pin).and_modify(|own| *own += 1).or_insert(1) <= &mut 4).into();
        }
        let options = json!({ "pupil": pupils, "pupils": count, "seed": seed, "year": year, "grouping": grouping });
        let made = lesson(name, options);
        assert_sound(&made);
        let groups = made.report()["groups"].as_array().unwrap().clone();
        let sizes = groups.iter().map(|group| group["pupils"].as_u64().unwrap() as usize).collect_vec();
        prop_assert_eq!(sizes.iter().sum::<usize>(), count);
        let least = if pins.is_empty() && count > 5 { 3 } else { 1 };
        prop_assert!(sizes.iter().all(|size| (least..=4).contains(size)), "{:?}", sizes);

        let document = &made.printout(kind).document;
        let [own, polish, ukrainian] = ["nb", "pl", "uk"].map(|code| Wording::of(Language::of_pupil(code).unwrap()).say(title));
        let leaves = document.pages.iter().step_by(if document.sides == Sides::One { 1 } else { 2 });
        let firsts = leaves.filter(|page| text(page).contains("Navn:") && text(page).contains(&own)).collect_vec();
        prop_assert_eq!(firsts.len(), count + 1, "one each, and a spare");
        for pupil in &pupils {
            let name = pupil["name"].as_str().unwrap();
            let group = groups.iter().filter(|group| group["names"].as_array().unwrap().contains(&pupil["name"]));
            let number = &group.exactly_one().ok().unwrap()["number"];
            prop_assert!(pupil["group"].is_null() || pupil["group"] == *number);
            let page = firsts.iter().filter(|page| text(page).contains(name)).exactly_one().ok().unwrap();
            assert_says(&text(page), &[&format!("Gruppe {number}")]);
            prop_assert_eq!([&polish, &ukrainian].map(|title| text(page).contains(title)), ["pl", "uk"].map(|code| pupil["lang"] == code));
            let height = runs(page).into_iter().find(|(words, _)| words == name).unwrap().1.height();
            prop_assert_eq!(height > 6.0, pupil["large"] == true);
        }
        let foreign = firsts.iter().filter(|page| text(page).contains(&polish) || text(page).contains(&ukrainian));
        prop_assert_eq!(foreign.count(), pupils.iter().filter(|pupil| !pupil["lang"].is_null()).count());
        prop_assert!(groups.iter().all(|group| group["lang"] == "nb"));

        let again = Order { lesson: Some(name), plan: Some(&saved(&made)), ..Order::default() }.make();
        prop_assert_eq!((saved(&again), again.report()), (saved(&made), made.report()));
    }
}

#[test]
fn levels_are_spread_unless_like_goes_with_like() {
    let levels = ["support", "challenge", "standard"];
    let pupils =
        Value::from_iter((0..9).map(
            |at| json!({ "name": format!("{}{at}", levels[at / 3]), "level": levels[at / 3] }),
        ));
    let made = |grouping: Value, seed| {
        pack(json!({ "pupil": pupils, "grouping": grouping, "seed": seed, "only": "cards" }))
    };
    for seed in 1..6 {
        for names in of_groups(&made(Value::Null, seed), "names").as_array().unwrap() {
            assert_says(&names.to_string(), &["Support", "Challenge", "Standard"]);
        }
        assert_says(&of_groups(&made("alike".into(), seed), "level").to_string(), &levels);
    }
    assert_ne!(
        of_groups(&made(Value::Null, 1), "names"),
        of_groups(&made(Value::Null, 2), "names")
    );
}

#[test]
fn a_mixed_group_has_the_aids_and_each_pupil_her_own_task() {
    let pupils = json!([{ "name": "Ada", "level": "support" }, { "name": "Bo", "level": "challenge" }, { "name": "Cy" }]);
    let made = pack(json!({ "pupil": pupils, "lang": "en" }));
    let say = |key| Wording::of(Language::ENGLISH).say(key);
    assert_says(&made.pdf("rounds").text(), &[&say("placement"), &say("step-count-text-short")]);
    let tasks =
        [("words", "exit-challenge", made)].into_iter().chain(["neighbours", "shop"].map(|name| {
            let key = if name == "shop" { "shop-challenge" } else { "neighbours-challenge" };
            ("worksheets", key, lesson(name, json!({ "pupil": pupils, "lang": "en" })))
        }));
    for (kind, key, made) in tasks {
        let pages = &made.printout(kind).document.pages;
        let sheets = pages
            .chunks(pages.len() / 4)
            .map(|sheet| sheet.iter().map(text).join(" "))
            .collect_vec();
        assert_eq!(
            sheets.iter().map(|sheet| sheet.contains(&say(key))).collect_vec(),
            [false, true, false, false]
        );
        assert!(sheets[0].len() < sheets[2].len(), "support has less to read in {kind}");
    }
}

#[test]
fn own_sheets_fill_their_pages_in_every_size_and_language() {
    let mut empty = Vec::new();
    let homes = [Value::Null, json!("uk"), json!("pl")];
    for ((lang, year), paper) in ["nb", "nn", "en", "pl"]
        .into_iter()
        .cartesian_product([6, 9])
        .zip(["a4", "a4", "letter"].into_iter().cycle())
    {
        let needs = homes.iter().cartesian_product([true, false]).cartesian_product([
            "support",
            "standard",
            "challenge",
        ]);
        let pupils =
            Value::from_iter(needs.map(
                |((lang, large), level)| json!({ "lang": lang, "large": large, "level": level }),
            ));
        for own in lessons::ALL.iter().filter(|own| own.is_for_class) {
            let only = (own.name == "unit").then_some("test,letter,observation");
            let made = lesson(
                own.name,
                json!({ "pupil": pupils, "lang": lang, "year": year, "paper": paper, "only": only }),
            );
            assert_sound(&made);
            for printout in ["words", "worksheets", "test", "letter"]
                .into_iter()
                .flat_map(|kind| files(&made, kind))
            {
                for (at, page) in printout.document.pages.iter().enumerate() {
                    let above_footer = page.master.size.to_rect().inset((0.0, 0.0, 0.0, -15.0));
                    let depth = crate::support::layout::depth(page, above_footer);
                    let place = || {
                        format!(
                            "{lang} {year} {paper} {} page {}: {depth:.2}",
                            printout.file_name,
                            at + 1
                        )
                    };
                    empty.extend((depth > 0.0 && depth < 0.5).then(place));
                }
            }
        }
    }
    assert!(empty.is_empty(), "{}", empty.join("\n"));
}

#[test]
fn large_print_is_18_points_on_small_paper_in_every_lesson() {
    for (name, kind) in [("pack", "words"), ("unit", "test"), ("unit", "letter")]
        .into_iter()
        .chain(["neighbours", "tree", "bias", "shop", "sentences"].map(|name| (name, "worksheets")))
    {
        let made = lesson(name, json!({ "large": true, "year": 9 }));
        assert_eq!(made.printout(kind).paper_name(), "a4");
        for page in &made.printout(kind).document.pages {
            assert!(page.master.size.width < page.master.size.height);
            let small =
                runs(page).into_iter().filter(|(_, area)| area.height() < 6.4 && area.y1 < 282.0);
            assert_eq!(small.map(|(words, _)| words).join("|"), "", "{name}");
        }
    }
}

#[test]
fn ukrainian_is_for_pupils_and_groups_alone() {
    assert_says(
        &Order { options: json!({ "lang": "uk" }), ..Order::default() }.refusal(),
        &["only for pupils"],
    );
    for (own, paper) in
        lessons::ALL.iter().filter(|own| own.is_for_class).cartesian_product(["a3", "a4", "letter"])
    {
        let groups = ["support", "standard", "challenge"]
            .map(|level| json!({ "lang": "uk", "level": level }));
        let made = lesson(own.name, json!({ "group": groups, "paper": paper, "year": 9 }));
        assert_sound(&made);
        let first = made.pack.printouts.iter().find(|own| {
            own.printable.audience == Audience::Pupils && own.printable.kind != "letter"
        });
        assert!(first.unwrap().document.pages.iter().any(|page| text(page).contains("Група 1")));
    }
}

#[test]
fn names_and_numbers_that_disagree_still_give_threes_and_a_sheet_each() {
    let groups = |names: &[&str]| {
        names.iter().map(|names| format!("[[group]]\nnames = '{names}'\n")).join("")
    };
    for format in [1, 2] {
        let sizes = |top: &str, names: &[&str]| {
            let made = planned(
                &format!("format = {format}\n{top}\n{}", groups(names)),
                json!({ "only": "words" }),
            );
            (of_groups(&made, "pupils"), made.printout("words").document.pages.len() - 1)
        };
        assert_eq!(
            sizes("pupils = 28", &["A", "B", "C", "D"]),
            (json!([3, 3, 3, 3, 4, 3, 3, 3, 3]), 28)
        );
        assert_eq!(sizes("pupils = 7", &["A,B,C", "D,E,F"]), (json!([4, 3]), 7));
        assert_eq!(sizes("groups = 3", &["A", "B,C,D,E"]), (json!([3, 4, null]), 10));
    }
    let too_many = format!("pupils = 6\n{}", groups(&["A,B,C,D", "E,F,G,H"]));
    assert_eq!(
        of_groups(&planned(&format!("format = 1\n{too_many}"), json!({})), "pupils"),
        json!([4, 4])
    );
    let refusal =
        Order { plan: Some(&format!("format = 2\n{too_many}")), ..Order::default() }.refusal();
    assert_says(&refusal, &["line 2", "8 names"]);
}

#[test]
fn a_name_in_a_group_pins_the_listed_pupil() {
    let made = planned(
        "format = 2\n[[group]]\n[[group]]\nnames = ['ada berg', 'Gjest']",
        json!({ "pupil": "Ada Berg\nBo\nCy\nDi\nEl" }),
    );
    assert_eq!(of_groups(&made, "pupils"), json!([3, 3]));
    assert_says(&of_groups(&made, "names")[1].to_string(), &["Gjest", "Ada"]);
}

#[test]
fn changing_one_group_or_removing_a_pupil_moves_nothing_else() {
    let made = class_6b("pack", json!({ "only": "cards" }));
    let (plan, names, axes) = (saved(&made), of_groups(&made, "names"), of_groups(&made, "axes"));
    let changed = planned(
        &plan.replacen("[[group]]\n", "[[group]]\nlevel = 'challenge'\n", 1),
        json!({ "seed": 9 }),
    );
    assert_eq!(
        (of_groups(&changed, "names"), of_groups(&changed, "axes")),
        (names.clone(), axes.clone())
    );
    assert_ne!(changed.plan.code, made.plan.code);

    let without = plan.split("\n[[").filter(|table| !table.contains("Oksana")).join("\n[[");
    let fewer = planned(&without, json!({}));
    let left = names.to_string().replace("\"Oksana\",", "").replace(",\"Oksana\"", "");
    assert_eq!(
        (of_groups(&fewer, "names").to_string(), of_groups(&fewer, "axes")),
        (left, axes.clone())
    );
    let joined = planned(&format!("{without}\n[[pupil]]\nname = 'Ny'"), json!({}));
    assert_eq!(of_groups(&joined, "pupils"), json!(vec![3; 9]));

    let typed = planned(
        "format = 2\npupils = 27\n[[group]]\nlevel = 'challenge'",
        json!({ "only": "cards" }),
    );
    assert_eq!(of_groups(&typed, "axes").as_array().unwrap()[1..], axes.as_array().unwrap()[1..]);
}

#[test]
fn with_laminated_sets_only_the_other_sets_are_printed() {
    let kinds = |made: &Made| made.pack.printouts.iter().map(|own| own.printable.kind).join(" ");
    for year in [6, 9] {
        let made = pack(json!({ "pupils": 27, "year": year, "laminated": true }));
        assert_eq!(kinds(&made), "rounds words guide slides");
    }
    let made = class_6b("pack", json!({ "laminated": true }));
    let pages = |kind| files(&made, kind).map(|own| own.document.pages.len()).collect_vec();
    assert_eq!(
        (pages("cards"), pages("grids")),
        (vec![1, 5], vec![5]),
        "printed values, and large"
    );
    let groups = json!([{ "k": 2 }, { "k": 4 }, { "axes": "size,hue" }, { "lang": "pl" }]);
    let made = pack(json!({ "group": groups, "laminated": true }));
    assert_eq!(["cards", "grids"].map(|kind| made.printout(kind).document.pages.len()), [2, 2]);
    assert_eq!(kinds(&pack(json!({ "groups": 2, "laminated": true, "set": 2 }))), "cards");
}

#[test]
fn copy_masters_say_how_many_copies_to_make() {
    let (made, wording) = (pack(json!({ "lang": "en" })), Wording::of(Language::ENGLISH));
    for (kind, each) in
        [("cards", "group"), ("grids", "group"), ("rounds", "group"), ("words", "pupil")]
    {
        let (printout, says) = (made.printout(kind), format!("copy one for each {each}"));
        assert_says(&printout.listing(&wording).how, &[&says]);
        assert_says(&text(&printout.document.pages[0]), &[&says]);
    }
}

#[test]
fn an_option_that_the_list_leaves_nothing_to_decide_says_so() {
    let made = pack(
        json!({ "pupil": [{ "name": "Ada", "group": 1, "level": "support" }], "grouping": "alike", "level": "challenge" }),
    );
    let notes = made.pack.idle_options(&made.plan, &Wording::of(Language::ENGLISH));
    assert_says(&notes.join("\n"), &["--grouping has no effect", "--level has no effect"]);
}
