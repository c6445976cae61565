//! The four languages, and a teacher's own wording.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crate::support::{Order, assert_says, files_in, root};
use monsterkartet::bank::Why;
use monsterkartet::files::{Choice, built_in};
use monsterkartet::lessons;
use monsterkartet::wording::{Language, Wording};
use serde_json::json;

/// Each key in a language's files, and the variables that its string uses.
fn strings(code: &str, own_cards: bool) -> BTreeMap<String, BTreeSet<String>> {
    let files = built_in::wording(code).into_iter();
    let lines = files
        .filter(|(name, _)| (*name == "own-cards.ftl") == own_cards)
        .flat_map(|(_, text)| text.lines());
    let (mut strings, mut key) = (BTreeMap::new(), String::new());
    for line in lines.filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = line.split_once(" =").unwrap().0.to_owned();
            assert!(
                strings.insert(key.clone(), BTreeSet::new()).is_none(),
                "{code} has {key} twice"
            );
        }
        let names = line
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(char::is_ascii_lowercase).collect());
        strings.get_mut(&key).unwrap().extend(names);
    }
    strings
}

#[test]
fn every_language_has_every_string_with_the_same_variables() {
    assert_eq!(Language::all().map(Language::code).collect::<Vec<_>>(), ["en", "nb", "nn", "pl"]);
    let english = strings("en", false);
    for language in Language::all() {
        let (own, wording) = (strings(language.code(), false), Wording::of(language));
        let differences: Vec<_> = english
            .keys()
            .chain(own.keys())
            .filter(|key| english.get(*key) != own.get(*key))
            .collect();
        assert!(differences.is_empty(), "{language:?}: {differences:?}");
        let own_cards = strings(language.code(), true);
        assert!(strings("en", true).keys().all(|key| own_cards.contains_key(key)), "{language:?}");
        assert!(
            own_cards.iter().all(|(key, variables)| english.get(key) == Some(variables)),
            "{language:?}"
        );
        for (key, variables) in &own {
            let args: Vec<_> = variables.iter().map(|name| (name.as_str(), 2_u8.into())).collect();
            assert!(
                wording.lookup(key, &args).is_some_and(|text| !text.is_empty()),
                "{language:?}: {key}"
            );
        }
    }
}

/// The code and the templates, without the wording.
fn sources() -> Vec<String> {
    let folders = ["src", "web/src", "web/page", "templates"];
    let paths = folders.iter().flat_map(|folder| files_in(&root().join(folder)));
    let is_source = |path: &PathBuf| {
        !path.ends_with("tests.rs")
            && !path.starts_with(root().join("web/src/tests"))
            && path.extension().unwrap() != "ftl"
    };
    let code = |path| {
        let text = std::fs::read_to_string(path).unwrap();
        text.lines().filter(|line| !line.starts_with("///")).collect()
    };
    paths.filter(is_source).map(code).collect()
}

/// Each run of letters, digits and hyphens that follows a quotation mark or a brace.
fn quoted(source: &str) -> impl Iterator<Item = &str> {
    let is_in_key = |sign: char| sign.is_ascii_alphanumeric() || sign == '-';
    let rests = source.split(['"', '\'', '`', '}']).skip(1);
    rests.filter_map(move |rest| rest.split(|sign| !is_in_key(sign)).next())
}

/// A key that is put together as the program runs is checked then: a missing one is an error.
#[test]
fn every_key_that_the_code_names_has_a_string() {
    let english = strings("en", false);
    let mut named = BTreeSet::new();
    for source in sources() {
        let openings = ["Problem::new(", "problem(", "say(", "wording, ", "!(words, ", " t("];
        let rests = openings.iter().flat_map(|opening| source.split(opening).skip(1));
        for (key, rest) in rests.filter_map(|rest| rest.strip_prefix('"')?.split_once('"')) {
            let is_a_stem = rest.starts_with(" ~");
            assert!(is_a_stem || english.contains_key(key), "{key}");
        }
        // Wherever else it stands, a name that is one slip away from a key is taken for a mistake.
        for name in quoted(&source).filter(|name| name.len() > 6 && name.trim_matches('-') == *name)
        {
            let is_slip = |key: &&String| {
                strsim::osa_distance(key, name) == 1 && key.contains('-') && name != "keydown"
            };
            let meant = english.keys().find(is_slip).filter(|_| !english.contains_key(name));
            assert!(meant.is_none(), "{name} or {meant:?}?");
            named.extend(english.get_key_value(name).map(|(key, _)| key));
        }
    }
    assert!(named.len() > 300);
}

#[test]
fn every_key_is_named_by_the_code_whole_or_in_parts() {
    let sources = sources();
    let mut parts: BTreeSet<String> = sources
        .iter()
        .flat_map(|source| quoted(source))
        .map(|part| part.trim_matches('-').to_owned())
        .collect();
    // A choice's name is its variant's, in kebab case.
    let words = sources.iter().flat_map(|source| source.split(|sign: char| !sign.is_alphabetic()));
    for variant in words.filter(|word| word.starts_with(char::is_uppercase)) {
        let hyphened =
            |sign: char| [sign.is_uppercase().then_some('-'), Some(sign.to_ascii_lowercase())];
        parts.insert(variant.chars().flat_map(hyphened).flatten().skip(1).collect());
    }
    parts.extend((1..10).map(|number| number.to_string()));
    fn is_built(key: &str, parts: &BTreeSet<String>, most: usize) -> bool {
        let splits = key.match_indices('-').map(|(at, _)| at);
        let is_split = |at| parts.contains(&key[..at]) && is_built(&key[at + 1..], parts, most - 1);
        parts.contains(key) || (most > 1 && splits.clone().any(is_split))
    }
    let keys = strings("en", false).into_keys();
    let unused: Vec<String> = keys.filter(|key| !is_built(key, &parts, 4)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_lesson_and_option_has_the_words_that_the_page_shows() {
    let english = strings("en", false);
    let labels = lessons::SETTINGS.iter().filter_map(|setting| Some(setting.field?.1.to_owned()));
    let shown = lessons::ALL.iter().filter(|lesson| lesson.replay.is_none());
    let names =
        shown.flat_map(|own| ["", "-text"].map(|end| format!("web-lesson-{}{end}", own.name)));
    let reasons = Why::names().into_iter().map(str::to_owned);
    for key in labels.chain(names).chain(reasons) {
        assert!(english.contains_key(&key), "{key}");
    }
}

#[test]
fn a_pupils_language_has_the_pupils_strings_and_no_others() {
    let of_pupils = |code| {
        let files = built_in::wording(code).into_iter().filter(|(name, _)| *name == "pupils.ftl");
        let lines = files
            .flat_map(|(_, text)| text.lines())
            .filter(|line| line.starts_with(char::is_lowercase));
        lines.map(|line| line.split_once(" =").unwrap().0).collect::<BTreeSet<_>>()
    };
    let english = strings("en", false);
    assert_eq!(Language::for_pupils().count(), 5);
    for code in Language::for_pupils().map(Language::code) {
        assert_eq!(Vec::from_iter(&of_pupils(code) ^ &of_pupils("en")), [""; 0], "{code}");
    }
    for own_cards in [false, true] {
        let is_right = |(key, variables): &(String, _)| {
            of_pupils("en").contains(&**key) && english[key] == *variables
        };
        assert_eq!(strings("uk", own_cards).into_iter().find(|own| !is_right(own)), None);
    }
}

#[test]
fn polish_has_three_plural_forms() {
    let polish = Wording::of(Language::named("pl").unwrap());
    let teeth = [1_u8, 3, 5]
        .map(|count| polish.with("has-teeth", &[("count", count.into())]).replace('\u{a0}', " "));
    assert_eq!(teeth, ["1 ząb", "3 zęby", "5 zębów"]);
}

#[test]
fn a_wording_replaces_strings_key_by_key_in_the_packs_own_language() {
    let wording = "language-tag = se\r\ngroup = Joavku { $number }\nfeature-eyes = čalmmit\nstory-opening =\n  <b>Dál</b> **álgá**\n  muitalus.\nfile-grids = ../../kárta\n";
    let options = json!({ "groups": 2, "group": [{}, { "lang": "en" }] });
    let made = Order { wording: Some(wording), options, ..Order::default() }.make();
    let grids = made.pdf("grids");
    assert_says(&grids.pages[0].marks.text(), &["Joavku 1", "Čalmmit", "Tenner"]);
    assert_says(&grids.pages[1].marks.text(), &["Group 2", "Eyes"]);
    assert!(grids.strings("Lang").contains(&"se".to_owned()));
    assert_says(&made.pdf("guide").text(), &["<b>Dál</b> **álgá** muitalus."]);
    assert_eq!(made.printout("grids").file_name, "2-kárta.pdf");
}

#[test]
fn a_mistake_in_a_wording_is_told_with_its_line() {
    let cases: &[(&str, &[&str])] = &[
        ("stpo = Bisán", &["Did you mean “stop”?"]),
        ("stop Bisán", &["cannot be read", "stop Bisán"]),
        ("group = Joavku { $nummer }", &["$nummer", "It has: $number"]),
        ("stop = { $count }", &["none at all"]),
        ("stop = { stop }", &["only text and variables"]),
        ("stop = {{ x }}", &["only text and variables"]),
        ("tie = Again", &["given twice"]),
        ("language-tag = Northern Sami", &["not a language tag"]),
        (&format!("stop = {}", "{".repeat(100_000)), &["too many braces"]),
        ("stop = 止", &["U+6B62"]),
        (&format!("tie-text = {}", "Guhkes čilgehus. ".repeat(240)), &["Guhkes", "too long"]),
    ];
    for (line, parts) in cases {
        let message = Order {
            wording: Some(&format!("# A comment\ntie = Seamma?\n{line}\n")),
            ..Order::default()
        }
        .refusal();
        assert_says(&message, &["own.ftl, line 3"]);
        assert_says(&message, parts);
    }
}

#[test]
fn every_commented_string_of_the_starter_can_be_taken_into_use() {
    for language in Language::all() {
        let (_, starter) = monsterkartet::class::starter::files(language).pop().unwrap();
        let starter = String::from_utf8(starter).unwrap();
        let (_, listed) = starter.split_once("\n## ").unwrap();
        let uncommented: String = listed
            .lines()
            .skip(1)
            .map(|line| format!("{}\n", line.strip_prefix("# ").unwrap_or(line)))
            .collect();
        let options = json!({ "lang": language, "only": "cards" });
        let made = Order { wording: Some(&uncommented), options, ..Order::default() }.make();
        assert_eq!(made.printout("cards").document.title, Wording::of(language).say("title-cards"));
    }
}
