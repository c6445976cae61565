//! Every pair of option values together at least once, without a layout fault.

use std::collections::HashSet;

use monsterkartet::plan::Lesson;
use serde_json::{Value, json};

use crate::support::layout::{assert_sound, runs};
use crate::support::{lesson, pack};

/// Picks, greedily, combinations until each two values of different options have met.
fn pairwise(options: &Value) -> Vec<Value> {
    let options: Vec<(&String, &Vec<Value>)> = options
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, values)| (key, values.as_array().unwrap()))
        .collect();
    let mut all: Vec<Vec<usize>> = vec![Vec::new()];
    for (_, values) in &options {
        all = all
            .iter()
            .flat_map(|start| (0..values.len()).map(move |value| [&start[..], &[value]].concat()))
            .collect();
    }
    let pairs = |row: &[usize]| {
        (0..row.len())
            .flat_map(|a| (0..a).map(move |b| (a, b)))
            .map(|(a, b)| (a, row[a], b, row[b]))
            .collect::<Vec<_>>()
    };
    let mut unmet: HashSet<_> = all.iter().flat_map(|row| pairs(row)).collect();
    let mut chosen = Vec::new();
    while !unmet.is_empty() {
        let best = all
            .iter()
            .max_by_key(|row| pairs(row).iter().filter(|pair| unmet.contains(pair)).count())
            .unwrap();
        unmet.retain(|pair| !pairs(best).contains(pair));
        chosen.push(
            options
                .iter()
                .zip(best)
                .map(|((key, values), value)| (*key, values[*value].clone()))
                .collect(),
        );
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
    for mut options in pairwise(&shared_options()) {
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
    for options in pairwise(&options) {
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
