//! The four languages, and a teacher's own wording.

use std::collections::{BTreeMap, BTreeSet};

use monsterkartet::files::built_in;
use monsterkartet::wording::{Language, Wording};
use serde_json::json;

use crate::support::{Order, assert_says, files_in, root};

/// Each key in a language's files, and the variables that its string uses.
fn strings(code: &str, own_cards: bool) -> BTreeMap<String, BTreeSet<String>> {
    let files = built_in::folder(&format!("wording/{code}")).into_iter();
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

#[test]
fn every_key_that_the_code_names_has_a_string() {
    let english = strings("en", false);
    let sources = ["src", "web/src", "web/page", "templates/sheets"]
        .iter()
        .flat_map(|folder| files_in(&root().join(folder)));
    let mut named = 0;
    for source in sources
        .filter(|path| !path.ends_with("tests.rs"))
        .map(|path| std::fs::read_to_string(path).unwrap())
    {
        for opening in
            ["Problem::new(\"", "problem(\"", "say(\"", " t(\"", "data-say=\"", "data-label=\""]
        {
            for (key, rest) in source.split(opening).skip(1).filter_map(|rest| rest.split_once('"'))
            {
                let is_a_stem = rest.starts_with(" ~") || key.starts_with("web-throw-");
                assert!(is_a_stem || english.contains_key(key), "{key}");
                named += 1;
            }
        }
    }
    assert!(named > 200);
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
        (&format!("tie-text = {}", "Guhkes čilgehus. ".repeat(80)), &["Guhkes", "too long"]),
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
        let (_, starter) = monsterkartet::plan::starter::files(language).pop().unwrap();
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
