//! Every pair of option values together at least once, without a layout fault.

use std::collections::HashMap;

use monsterkartet::plan::Lesson;
use serde_json::{Value, json};

use crate::own_cards::{leaves, whole};
use crate::support::layout::{assert_sound, runs};
use crate::support::{Order, lesson, pack};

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

/// Picks, greedily, combinations until each two values of different options have met.
fn pairwise(options: &Value) -> Vec<Value> {
    let mut numbers = HashMap::new();
    let mut pairs_in = |combination: &Value| {
        let values: Vec<String> = combination
            .as_object()
            .unwrap()
            .iter()
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        let pairs =
            (0..values.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        let number = |(a, b): (usize, usize)| {
            let fresh = numbers.len();
            *numbers.entry(format!("{} {}", values[a], values[b])).or_insert(fresh)
        };
        pairs.map(number).collect::<Vec<usize>>()
    };
    let all: Vec<_> = every(options)
        .into_iter()
        .map(|combination| (pairs_in(&combination), combination))
        .collect();
    let mut is_unmet = vec![true; numbers.len()];
    let mut chosen = Vec::new();
    while is_unmet.contains(&true) {
        let (pairs, best) = all
            .iter()
            .max_by_key(|(pairs, _)| pairs.iter().filter(|pair| is_unmet[**pair]).count())
            .unwrap();
        pairs.iter().for_each(|pair| is_unmet[*pair] = false);
        chosen.push(best.clone());
    }
    chosen
}

fn shared_options() -> Value {
    json!({
        "year": [5, 6, 7, 8, 9, 10],
        "lang": ["nb", "nn", "en", "pl"],
        "paper": ["a3", "a4", "tabloid", "letter"],
        "ink": ["colour", "grey", "outline"],
        "header": [null, "Guovdageainnu mánáidskuvla og ungdomsskole, 10B"],
    })
}

#[test]
fn the_clustering_lesson_fits_in_every_combination() {
    let mut options = shared_options();
    options["level"] = json!(["support", "standard", "challenge"]);
    options["large"] = json!([false, true]);
    options["k"] = json!([2, 3, 4, 6]);
    options["rule"] = json!(["squares", "exact"]);
    options["pupils"] = json!([null, 2, 7]);
    for mut options in pairwise(&options) {
        options["answers"] = true.into();
        options["card_backs"] = options["pupils"].eq(&7).into();
        assert_sound(&pack(options));
    }
}

#[test]
fn the_follow_ups_fit_in_every_combination() {
    let fixed =
        json!({ "lang": shared_options()["lang"], "paper": ["a4", "letter"], "year": [6, 9] });
    for mut options in [pairwise(&shared_options()), every(&fixed)].concat() {
        options["variants"] = 4.into();
        for kind in [Lesson::Neighbours, Lesson::Shop] {
            let made = lesson(kind, options.clone());
            assert_sound(&made);
            assert_eq!(made.printout("worksheets").document.pages.len(), 8);
            assert!(made.printout("guide").document.pages.len() <= 2);
        }
    }
}

#[test]
fn the_usual_sheets_keep_their_page_counts_in_every_language() {
    let options = json!({ "lang": ["nb", "nn", "en", "pl"], "paper": ["a4", "letter"], "year": [6, 9], "pupils": [null, 4], "level": ["support", "standard", "challenge"] });
    for options in every(&options) {
        let made = pack(options.clone());
        let pupils = options["pupils"].as_u64().unwrap_or(1) as usize;
        let round_pages = match (options["level"].as_str().unwrap(), options["year"] == 9) {
            ("challenge", _) => 4,
            ("support", _) => 2 * made.plan.groups.len(),
            (_, is_senior) => 1 + usize::from(is_senior),
        };
        assert_eq!(made.printout("rounds").document.pages.len(), round_pages, "{options}");
        assert_eq!(made.printout("words").document.pages.len(), pupils, "{options}");
        assert_eq!(made.printout("slides").document.pages.len(), 14, "{options}");
        // The guide's first page is enough to teach from, so its second starts with the printing.
        let wording = made.plan.wording(made.plan.options.lang);
        assert_eq!(
            runs(&made.printout("guide").document.pages[1])[0].0,
            wording.say("guide-print"),
            "{options}"
        );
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
            (options["k"], options["rule"]) = (6.into(), "exact".into());
            Order { lesson: Some(Lesson::Overlay), options, bank: own.clone(), ..Order::default() }
                .make();
        }
    }
}
