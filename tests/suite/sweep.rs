//! Every pair of option values together at least once, without a layout fault.

use std::collections::BTreeSet;

use crate::support::layout::{assert_sound, runs};
use crate::support::{Order, leaves, lesson, pack, whole};
use monsterkartet::bank::Bank;
use monsterkartet::class::{Role, Values, shared};
use monsterkartet::lessons;
use monsterkartet::pack::Lesson;
use monsterkartet::wording::{Language, Wording};
use serde_json::{Value, json};

const LONG_HEADER: &str = "Guovdageainnu mánáidskuvla og ungdomsskole, 10B";

/// Every combination of the listed values.
fn every(options: &Value) -> Vec<Value> {
    options.as_object().unwrap().iter().fold(vec![json!({})], |starts, (key, values)| {
        let with = |start: &Value, value: &Value| {
            let mut longer = start.clone();
            longer[key] = value.clone();
            longer
        };
        starts
            .iter()
            .flat_map(|start| {
                values.as_array().unwrap().iter().map(move |value| with(start, value))
            })
            .collect()
    })
}

/// Builds combinations, greedily, until each two values of different options have met.
fn pairwise(options: &[(&str, Vec<Value>)]) -> Vec<Value> {
    let values = |option: usize| (0..options[option].1.len()).map(move |value| (option, value));
    let all: Vec<_> = (0..options.len()).flat_map(values).collect();
    let pairs = all.iter().flat_map(|a| all.iter().filter(|b| a.0 < b.0).map(|b| [*a, *b]));
    let mut unmet: BTreeSet<_> = pairs.collect();
    let mut combinations = Vec::new();
    while let Some(pair) = unmet.first().copied() {
        let mut chosen = pair.to_vec();
        for option in (0..options.len()).filter(|option| pair.iter().all(|own| own.0 != *option)) {
            let meetings = |new: &(usize, usize)| {
                chosen.iter().filter(|old| unmet.contains(&[*new.min(old), *new.max(old)])).count()
            };
            chosen.push(values(option).max_by_key(meetings).unwrap());
        }
        unmet.retain(|pair| !pair.iter().all(|value| chosen.contains(value)));
        let named = |&(option, value): &(usize, usize)| {
            (options[option].0, options[option].1[value].clone())
        };
        combinations.push(chosen.iter().map(named).collect());
    }
    combinations
}

/// The values to try for each of a lesson's options, from its description.
fn samples(lesson: &Lesson) -> Vec<(&'static str, Vec<Value>)> {
    let (bank, wording) = (Bank::shipped().clone(), Wording::of(Language::ENGLISH));
    let mut samples: Vec<(&str, Vec<Value>)> = Vec::new();
    for setting in lesson.all_settings() {
        let choices = setting.choices(&bank, &wording);
        let mut values: Vec<Value> = choices.iter().map(|choice| choice.0.clone()).collect();
        if values.len() > 6 {
            values = values.into_iter().step_by(choices.len() / 3).collect();
        }
        match setting.values {
            Values::Whole(..) if values.is_empty() => values = vec![json!(2), json!(7)],
            Values::Text if setting.role == Role::Content => values = vec![json!(LONG_HEADER)],
            _ => {}
        }
        let has_rival = samples.iter().any(|(key, _)| setting.rivals.contains(key));
        if !values.is_empty() && !has_rival {
            let is_optional = setting.default.is_none() && !matches!(setting.values, Values::Flag);
            values.extend(is_optional.then_some(Value::Null));
            samples.push((setting.key, values));
        }
    }
    samples
}

fn shared_options() -> Value {
    json!({
        "year": [5, 6, 7, 8, 9, 10],
        "lang": ["nb", "nn", "en", "pl"],
        "paper": ["a3", "a4", "tabloid", "letter"],
        "ink": ["colour", "grey", "outline"],
        "header": [null, LONG_HEADER],
    })
}

#[test]
fn every_lesson_fits_in_every_combination_of_its_options() {
    for own in lessons::ALL.iter() {
        let combinations = pairwise(&samples(own));
        println!("{}: {} combinations", own.name, combinations.len());
        assert!(combinations.len() >= 24, "six years in four languages");
        for mut options in combinations {
            // The parts of a whole unit have sweeps of their own.
            if !(own.parts)().is_empty() {
                options["only"] = own
                    .printables
                    .iter()
                    .map(|own| own.kind)
                    .filter(|kind| *kind != "overview")
                    .collect();
            }
            assert_sound(&lesson(own.name, options));
        }
    }
}

#[test]
fn the_follow_ups_keep_their_page_counts() {
    let fixed =
        json!({ "lang": shared_options()["lang"], "paper": ["a4", "letter"], "year": [6, 9] });
    for mut options in every(&fixed) {
        options["variants"] = 4.into();
        for (kind, masters) in [
            ("neighbours", 3..=3),
            ("tree", 1..=1),
            ("bias", 3..=4),
            ("shop", 1..=1),
            ("sentences", 1..=1),
        ] {
            let made = lesson(kind, options.clone());
            assert_sound(&made);
            assert_eq!(made.printout("worksheets").document.pages.len(), 8);
            assert!(made.printout("guide").document.pages.len() <= 3);
            let pages = made.printout("table").document.pages.len();
            assert!(pages.is_multiple_of(2) && masters.contains(&(pages / 2)), "{kind} {options}");
        }
    }
}

#[test]
fn the_usual_sheets_keep_their_page_counts_in_every_language() {
    let options = json!({ "lang": ["nb", "nn", "en", "pl"], "paper": ["a4", "letter"], "year": [6, 9], "pupils": [null, 4], "level": ["support", "standard", "challenge"] });
    for options in every(&options) {
        let made = pack(options.clone());
        let pupils = options["pupils"].as_u64().map_or(1, |pupils| pupils as usize + 1);
        let round_pages = match (options["level"].as_str().unwrap(), options["year"] == 9) {
            ("challenge", _) => 3,
            ("support", _) => 2 * made.report()["groups"].as_array().unwrap().len(),
            (_, true) => 2,
            (_, false) => made.report()["groups"].as_array().unwrap().len(),
        };
        assert_eq!(made.printout("rounds").document.pages.len(), round_pages, "{options}");
        assert_eq!(made.printout("words").document.pages.len(), pupils, "{options}");

        // The guide's first page is enough to teach from, so its second starts with the printing.
        let wording = made.plan.wording(made.plan.get(&shared::LANG));
        assert_eq!(
            runs(&made.printout("guide").document.pages[1])[0].0,
            wording.say("guide-print"),
            "{options}"
        );
    }
}

#[test]
fn the_units_overview_is_one_page_and_its_test_four() {
    let fixed =
        json!({ "lang": shared_options()["lang"], "paper": ["a4", "letter"], "year": [6, 9] });
    for (at, mut options) in every(&fixed).into_iter().enumerate() {
        (options["only"], options["pupils"], options["laminated"]) =
            ("overview,test,letter".into(), 2.into(), (at % 3 == 0).into());
        let made = lesson("unit", options);
        assert_sound(&made);
        assert_eq!(
            ["overview", "test", "letter"].map(|kind| made.printout(kind).document.pages.len()),
            [1, 12, 3]
        );
    }
}

/// A seed decides how large the trees, heaps and boxes are.
#[test]
fn the_games_fit_their_pages_whatever_the_seed() {
    for (name, seed) in ["tree", "bias", "sentences"]
        .into_iter()
        .flat_map(|name| (2..18).map(move |seed| (name, seed)))
    {
        let (lang, year, paper) =
            (["pl", "nn"][seed / 2 % 2], [6, 9][seed % 2], ["letter", "a4"][seed / 4 % 2]);
        let made = lesson(
            name,
            json!({ "seed": seed, "lang": lang, "year": year, "paper": paper, "groups": 12, "variants": 2 }),
        );
        assert_sound(&made);
        assert_eq!(made.printout("table").document.pages.len(), 24, "{name} {seed}");
    }
}

/// A panel cannot run on to another page, so these are all tried.
#[test]
fn the_panels_beside_a_map_always_fit() {
    let mut options = shared_options();
    (options["year"], options["ink"], options["only"]) =
        (json!([9]), json!(["colour"]), json!(["grids"]));
    options["group"] =
        json!([[{ "level": "standard" }, { "level": "challenge" }, { "level": "support" }]]);
    for own in [None, Some(leaves()), Some(whole(100, 12, None))] {
        for mut options in every(&options) {
            if own.is_none() {
                options["group"][2]["axes"] = "size,hue".into();
            }
            assert_sound(
                &Order { options: options.clone(), bank: own.clone(), ..Order::default() }.make(),
            );
            (options["k"], options["rule"], options["only"]) =
                (6.into(), "exact".into(), Value::Null);
            assert_sound(
                &Order { lesson: Some("answers"), options, bank: own.clone(), ..Order::default() }
                    .make(),
            );
        }
    }
}
