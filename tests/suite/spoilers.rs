//! Pupils meet the technical words in phase 7, and never a level's name.

use crate::support::pack;
use monsterkartet::wording::{Language, Wording};
use serde_json::json;

const HELD_BACK: [&str; 27] = [
    "algor",
    "intelligen",
    "inteligen",
    "machine learning",
    "maskinlæring",
    "maszynow",
    "chatbot",
    "cluster",
    "k-means",
    "k value",
    "centroid",
    "supervised",
    "iterat",
    "converg",
    "klyng",
    "k-verdi",
    "sentroid",
    "veiledet",
    "rettleidd",
    "iteras",
    "konverg",
    "klast",
    "k-średn",
    "wartość k",
    "nadzorowan",
    "iterac",
    "zbieżn",
];

fn found(text: &str, words: &[&str]) -> Vec<String> {
    let text = text.to_lowercase();
    words.iter().filter(|word| text.contains(**word)).map(|word| word.to_string()).collect()
}

#[test]
fn no_held_back_word_or_level_is_on_a_pupils_sheet() {
    for language in Language::all() {
        let wording = Wording::of(language);
        let terms = [
            "ai",
            "machine-learning",
            "algorithm",
            "cluster",
            "clustering",
            "k-means",
            "k-value",
            "centroid",
            "iteration",
            "convergence",
            "unsupervised",
        ];
        for term in terms.map(|term| wording.say(&format!("term-{term}"))) {
            assert!(
                !found(&term.replace('\u{a0}', " "), &HELD_BACK).is_empty(),
                "this test does not know {term}"
            );
        }
        let levels = ["support", "standard", "challenge"];
        let level_names = levels.map(|level| wording.say(&format!("level-{level}")));
        let banned: Vec<&str> =
            HELD_BACK.into_iter().chain(level_names.iter().map(String::as_str)).collect();
        let groups = levels.map(|level| json!({ "level": level }));
        let made = pack(json!({ "lang": language, "year": 9, "group": groups }));
        assert_eq!(found(&made.pack.name, &banned), [""; 0]);
        for printout in &made.pack.printouts {
            let pdf = crate::support::Pdf::of(printout);
            let pages = match printout.printable.kind {
                "cards" | "grids" | "rounds" => &pdf.pages[..],
                "slides" => {
                    &pdf.pages[..printout
                        .document
                        .pages
                        .iter()
                        .position(|page| page.part == "7")
                        .unwrap()]
                }
                _ => continue,
            };
            let mut seen: Vec<String> = pages.iter().map(|page| page.marks.text()).collect();
            seen.extend(
                [printout.file_name.clone()]
                    .into_iter()
                    .chain(pdf.strings("Title"))
                    .chain(pdf.strings("Alt").into_iter().filter(|_| printout.paper.is_some())),
            );
            assert_eq!(found(&seen.join(" "), &banned), [""; 0], "{}", printout.file_name);
        }
    }
}

#[test]
fn only_norwegian_guides_print_the_curriculum() {
    for (language, is_printed) in [("nb", true), ("nn", true), ("en", false), ("pl", false)] {
        assert_eq!(
            pack(json!({ "lang": language, "only": "guide" }))
                .pdf("guide")
                .text()
                .contains("MAT01-06"),
            is_printed
        );
    }
}
