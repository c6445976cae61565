//! Class lists as they are pasted and exported.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::pdf::everything_in;
use crate::support::{Desk, Made, Order, Pdf, assert_says, read, workbook};
use monsterkartet::class::Pupil;
use monsterkartet::wording::{Language, Wording};

fn order<'a>(files: &'a [(&'a str, &'a [u8])]) -> Order<'a> {
    let options = json!({ "class": files[0].0, "only": "slides", "lang": "nb" });
    Order { options, files, ..Order::default() }
}

fn made(name: &str, bytes: impl AsRef<[u8]>) -> Made {
    order(&[(name, bytes.as_ref())]).make()
}

fn names(text: &str) -> String {
    let pupils = made("6b.txt", text).plan.options.roster.pupils;
    Vec::from_iter(pupils.iter().map(|pupil| pupil.name.as_deref().unwrap_or("?"))).join(" | ")
}

#[test]
fn every_way_of_listing_the_same_pupils_gives_the_same_names() {
    for text in [
        "Anne Marie Eide\nNoah Hagen\nNoah Holm\nLiv van Dijk\n",
        "Eide, Anne Marie\r\n\r\nHagen, Noah\r\nHolm,Noah\r\nvan Dijk, Liv",
        "\u{feff}Klasse 6B\n\n1. Anne Marie Eide\n2) Hagen, Noah\n3.Noah Holm\n- Liv van Dijk\n\nAntall: 4",
        "6B\nEIDE Anne Marie\nNOAH HAGEN\nnoah holm\nLiv van Dijk (ny)",
        "1\tAnne Marie Eide\t6B\t17.04.2015\n2\tNoah Hagen\t6B\t\n3\tNoah Holm\t6B\tn@example.org\n4\tLiv van Dijk 02.02.2015",
        "Navn\nEide, Anne Marie\nHagen, Noah\nHolm, Noah\nvan Dijk, Liv",
        "Elever\nNAVN;Språk\nEide, Anne Marie\nHagen, Noah\nHolm, Noah;norsk\nvan Dijk, Liv",
        "Last name,First name,Born\nEide,Anne Marie,2015\nHagen,Noah,\n,,\nLast name,First name,Born\nHolm,Noah,\nvan Dijk,Liv,",
        "Anne Marie Eide, dysleksi\nNoah Hagen: epilepsi\nJenter:\nNoah Holm <n@skole.example>\nLiv van Dijk - allergi",
        "Foresatt;;Elev;\nFornavn;Etternavn;Fornavn;Etternavn\nA;B;Anne Marie;Eide\nC;D;Noah;Hagen\nE;F;Noah;Holm\nG;H;Liv;van Dijk",
        "Barnets navn;Navn;Rolle\nAnne Marie Eide;A;Elev\nBjørn Li;;Lærer\nNoah Hagen;B;\nNoah Holm;C;\nLiv van Dijk;D;",
        "Klasse;Navn;Nivå\n6B;Anne Marie Eide;støtte\n6B;Noah Hagen;\n6B;Noah Holm;\n6 B;Liv van Dijk;\nLærer;Kari Li",
        "Gruppe;Navn\nGruppe 1;Anne Marie Eide\nGruppe 1;Noah Hagen\nGruppe 2;Noah Holm\nGruppe 2;Liv van Dijk",
        "Navn;Rolle\nAnne Marie Eide;Elev\nNoah Hagen;Elev;ny\nNoah Holm;Elev\nLiv van Dijk;Elev",
        "Navn\nAnne Marie Eide\nNoah Hagen\nNoah Holm\nLiv van Dijk\nElever;4\nLærer: Kari Li",
        "Nr;Navn\nKontaktlærer 6B;Kari Li\n1;Anne Marie Eide\n2;Noah Hagen\n3;Noah Holm\n4;Liv Lista\nSkrevet ut 12.08.2026;Skolen",
        "Elev;2026\nAnne Marie Eide;x\n6AB\nNoah Hagen;x\nNoah Holm;x\nLiv van Dijk;x",
        "EIDE, ANNE MARIE\nHAGEN, NOAH\nHOLM, NOAH\nLE, LIV",
        "Name,Surname\nAnne Marie,Eide\nNoah,Hagen\nNoah,Holm\nLiv,van Dijk",
        "Lp.;Nazwisko i imię\n1;Eide Anne Marie\n2;Hagen Noah\n3;Holm Noah\n4;Dijk Liv",
        "Elev;Fornavn;Etternavn\n11;Anne Marie;Eide\n12;Noah;Hagen\n13;Noah;Holm\n14;Liv;van Dijk",
        "Elevens navn;Gruppe;Fornavn;Etternavn\nAnne Marie Eide;;Turid;Eide\n;;Geir;Eide\nNoah Hagen;;A;B\nNoah Holm;;C;D\nLiv van Dijk;;E;F",
    ] {
        assert_eq!(names(text), "Anne Marie | Noah Ha. | Noah Ho. | Liv", "{text}");
    }
    assert_eq!(names("1. A\n2. B"), "A | B");
    assert_eq!(names("1. Kowalski Jan\n2. Nowak Anna Maria\n3. Lis Ewa"), "Jan | Anna Maria | Ewa");
    assert_eq!(
        names("Emma Berg\nEmma Berntsen\nEmma Dahl\nEmma\nElev 1\nElev 12\nOla N."),
        "Emma Berg | Emma Bern. | Emma D. | Emma | Elev 1 | Elev 12 | Ola N."
    );
}

#[test]
fn a_workbook_reads_as_its_text_does() {
    let csv = read("tests/data/classes/6b.tsv").replace('\t', ",");
    let saved = |made: Made| made.plan.saved_file();
    let clean = saved(made("6b.csv", &csv));
    assert_eq!(saved(made("6b.xlsx", workbook::xlsx(&[("Om", "Utskrift"), ("6B", &csv)]))), clean);
    assert_eq!(saved(made("6b.ods", workbook::ods(&csv))), clean);
}

#[test]
fn needs_are_read_in_any_of_the_languages() {
    let text = "Imię;Morsmål;Large print;NIVÅ;Zespół\nA;Ukrainsk;x;wsparcie;Gruppe 2\nB;norsk, polski;nei;Utfordring;1.0\nC;Somali;-;;n/a\nD;pl-PL;SANN;standard;\n?;EN;;;\nF";
    let made = made("6b.csv", text);
    let cell = |(_, value): &(_, serde_json::Value)| {
        value.to_string().replace("null", "").replace('"', "")
    };
    let row = |pupil: &Pupil| {
        pupil
            .keys()
            .iter()
            .filter(|(key, _)| !["wording", "group"].contains(key))
            .map(cell)
            .join(",")
    };
    assert_eq!(
        Vec::from_iter(made.plan.options.roster.pupils.iter().map(row)),
        [
            "A,,uk,true,support",
            "B,,pl,,challenge",
            "C,,,,",
            "D,,pl,true,standard",
            ",,en,,",
            "F,,,,"
        ]
    );
    assert_eq!([0, 1].map(|at| made.plan.options.roster.pupils[at].group), [Some(2), Some(1)]);
    assert_says(
        &made.plan.notes(&Wording::of(Language::ENGLISH)).join("\n"),
        &["6b.csv, line 4", "“Somali”"],
    );
}

#[test]
fn a_schools_own_groups_and_namesakes_get_a_note() {
    let made = made("6b.csv", format!("Navn;Gruppe\n{}", "Emma;6B\n".repeat(5)));
    let notes = made.plan.notes(&Wording::of(Language::ENGLISH)).join("\n");
    assert_says(
        &notes,
        &[
            "line 1: These columns are not used: Gruppe",
            "line 3: Several pupils are printed as “Emma”",
        ],
    );
    assert_eq!(made.report()["groups"].as_array().unwrap().len(), 2);
}

#[test]
fn nobody_is_left_out_in_silence() {
    let notes = |made: Made| made.plan.notes(&Wording::of(Language::ENGLISH)).join("\n");
    assert_says(
        &notes(made("6b.txt", "Emma\nOla\nElever\nPer\nIda")),
        &["“Emma”", "“Ola”", "above"],
    );

    let row = |(number, name): (usize, &str)| {
        let hidden = u8::from(name == "Bo");
        format!(
            r#"<row r="{number}" hidden="{hidden}"><c r="A{number}" t="inlineStr"><is><t>{name}</t></is></c></row>"#
        )
    };
    let filtered = workbook::xlsx_of(&[("6B", (1..).zip(["Ada", "Bo", "Cy"]).map(row).collect())]);
    assert_says(&notes(made("6b.xlsx", filtered)), &["Hidden rows were not read (1)"]);

    let plan = Some(
        "format = 2\n[[group]]\n[[group]]\nnames = ['Ada']\n[[group]]\nnames = ['Bo', 'Cy', 'Di']",
    );
    let joined = Order { plan, ..order(&[("6b.txt", b"Emma\nOla")]) }.make();
    let names = joined.plan.groups.iter().flat_map(|group| group.names()).map(|name| &**name);
    assert_eq!(names.sorted().join(" "), "Ada Bo Cy Di Emma Ola");
    let cut = Order { plan, options: json!({ "pupils": 6, "only": "words" }), ..Order::default() };
    assert_says(&notes(cut.make()), &["before group 3", "Bo, Cy, Di"]);
}

#[test]
fn a_bad_list_is_told_with_its_line() {
    let (long, many) = ("Maximiliana-".repeat(9), "Ada\n".repeat(603));
    let cases: &[(&str, &[&str])] = &[
        ("\n\n", &["no names"]),
        ("Navn;Nivå\nAda;\n\nBo;stote", &["line 4", "“stote”", "support"]),
        ("name,large\n\"Ada\nB\",\nBo,maybe", &["line 4", "yes, no or empty"]),
        ("name;group\nAda;rød", &["line 2", "whole number"]),
        ("name;group\nAda;1\nBo;\nCy;7", &["line 4", "no group 7"]),
        ("name;group\nA;1\nB;1\nC;1\nD;1\nE;1", &["line 6", "at most 4"]),
        ("name;lang\nAda;\n;pl", &["line 3", "name is missing"]),
        ("Ada Berg\nBo Lie\nBerg, Ada", &["line 3", "listed twice"]),
        ("Ada\tBerg\nBo\tLie", &["line 1", "no header"]),
        ("Ada Berg, Storgata 1", &["line 1", "no header"]),
        ("Ada Berg, polsk", &["line 1", "no header"]),
        ("Navn;;Navn\nAda;;Bo", &["line 1", "Two columns"]),
        ("Ada Berg, Dysleksi\nBo\nCy", &["line 1", "no header"]),
        ("Ada\nBo\nKari, Dysleksi", &["line 3", "a name and a remark"]),
        ("Ada Berg\nBo Lie\nKari, ADHD", &["line 3", "a name and a remark"]),
        ("Ada, Bo, Cy", &["line 1", "one name to a line"]),
        ("name,born\nBerg, Ada,2015", &["line 2", "more commas"]),
        ("Ada\nada@example.org", &["line 2", "name is missing"]),
        ("Ada\n美", &["line 2", "U+7F8E"]),
        ("name;wording\nAda;se.ftl", &["line 2", "se.ftl"]),
        (&format!("Ada\n{long}"), &["line 2", "too long"]),
        (&many, &["line 603", "limit of 602"]),
    ];
    for (text, parts) in cases {
        let message = order(&[("6b.txt", text.as_bytes())]).refusal();
        assert_says(&message, &["6b.txt"]);
        assert_says(&message, parts);
    }
}

#[test]
fn a_bad_list_writes_nothing() {
    let desk = Desk::new();
    desk.put("6b.txt", "Ada\nBo\nCy\n");
    let outcome = desk.run("pack --class 6b.txt --pupils 2");
    assert_says(&outcome.errors, &["3 names", "only 2"]);
    assert_eq!((outcome.status, desk.contents("").len()), (2, 1));
}

#[test]
fn columns_that_are_not_used_reach_no_file_and_the_shared_plan_has_no_names() {
    let desk = Desk::new();
    desk.put("6b.tsv", read("tests/data/classes/6b.tsv"));
    for lesson in ["pack", "neighbours", "shop"] {
        let report = desk.json(&format!("{lesson} --class 6b.tsv --header Fjellskolen --out o"));
        let shared = report["plan_without_names"].as_str().unwrap();
        let text = std::fs::read_to_string(desk.path(shared)).unwrap();
        for private in ["Ingrid", "Fjellskolen", "\"uk\"", "support", "true"] {
            assert!(!text.contains(private), "{private} in {text}");
        }
        let again = desk.json(&format!("{lesson} --plan {shared}"));
        let layout = |report: &Value| {
            Vec::from_iter(
                report["groups"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|own| json!([own["pupils"], own["axes"]])),
            )
        };
        assert_eq!(layout(&again), layout(&report));
    }
    for (path, bytes) in desk.contents("o") {
        let text = everything_in(&path, &bytes);
        for private in ["Turid", "example.org", ".2015", "Aasen", "Kovalenko", "Somali"] {
            assert!(!text.contains(private), "{private} in {path:?}");
        }
    }
}

#[test]
fn a_wording_file_can_be_one_pupils_language_and_is_saved_with_the_pack() {
    let desk = Desk::new();
    desk.put("6b/list.csv", "name,lang,wording\nÁile,samisk,se.ftl\nBo,,\nCy,,\n");
    desk.put("6b/se.ftl", "language-tag = se\ntitle-words = Mii dan namma lea?\n");
    assert_eq!(desk.run("pack --class 6b/list.csv --out a").errors, "");
    let words = Pdf::read(&std::fs::read(desk.path("a/4-fagord.pdf")).unwrap());
    assert_says(&words.pages[0].marks.text(), &["Hva heter det?", "Mii dan namma lea?", "Áile"]);
    assert_eq!(words.text().matches("Mii dan").count(), 1);
    assert!(words.strings("Lang").contains(&"se".to_owned()));

    let plan = desk.json("pack --class 6b/list.csv --out a")["plan"].as_str().unwrap().to_owned();
    std::fs::remove_dir_all(desk.path("6b")).unwrap();
    desk.json(&format!("pack --plan {plan} --out b"));
    assert!(desk.contents("a") == desk.contents("b"));
    // The next pack moves all of this one aside, the plan without names too.
    desk.json("pack --pupils 3 --out b");
    assert_eq!(std::fs::read_dir(desk.path("b")).unwrap().count(), 8);
}
