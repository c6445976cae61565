//! The Monster Map's slides and rules, as a pupil who takes them literally would meet them.

use itertools::Itertools;
use monsterkartet::bank::Bank;
use monsterkartet::board::{Board, Cell, Rule, Star, throw};
use monsterkartet::press::{Drawing, Ink, Item, Role};
use monsterkartet::wording::{Language, Wording};
use serde_json::json;

use crate::support::layout::{runs, text};
use crate::support::{assert_says, pack};

fn alts(drawing: &Drawing) -> Vec<String> {
    let of = |item: &Item| match item {
        Item::Tagged { tag, .. } if tag.role == Role::Figure => tag.text.iter().cloned().collect(),
        Item::Tagged { content, .. } | Item::Moved { content, .. } => alts(content),
        _ => Vec::new(),
    };
    drawing.items.iter().flat_map(of).collect()
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse).collect()
}

/// The middle as the pupils' sheets tell it.
fn middle(values: &[i32], is_senior: bool) -> i32 {
    if is_senior {
        return (2 * values.iter().sum::<i32>() + values.len() as i32) / (2 * values.len() as i32);
    }
    let twice = values.iter().min().unwrap() + values.iter().max().unwrap();
    let above = values.iter().filter(|value| 2 * **value > twice).count();
    twice / 2 + i32::from(twice % 2 == 1 && 2 * above >= values.len())
}

#[test]
fn the_slides_game_follows_the_rules_and_holds_a_tie_and_a_switch() {
    for (year, k) in [6, 9].into_iter().cartesian_product(2..=6) {
        let made =
            pack(json!({ "year": year, "k": k, "lang": "en", "pupils": 27, "only": "slides" }));
        let pages = &made.printout("slides").document.pages;
        let told = pages.iter().flat_map(|page| alts(&page.master.drawing)).collect_vec();
        let axes = told.iter().find(|alt| alt.contains(" × ")).unwrap().to_lowercase();
        assert_eq!(axes, "eyes × feet");
        assert!(!made.report()["groups"].to_string().contains(r#"["eyes","feet"]"#));
        let cards = Bank::shipped()
            .clone()
            .board([0, 2])
            .cards()
            .iter()
            .map(|cell| cell.map(i32::from))
            .collect_vec();
        let start = numbers(told.iter().find(|alt| alt.starts_with("A (")).unwrap());
        let mut stars = start.into_iter().tuples().map(|(x, y)| [x, y]).collect_vec();
        assert_eq!(stars.len(), k);

        let (mut owners, mut counts, mut places, mut switches) =
            (vec![k; 24], Vec::new(), Vec::new(), Vec::new());
        while switches.last() != Some(&0) {
            let nearest = |(card, own): (&[i32; 2], &usize)| {
                let gaps = |star: usize| [0, 1].map(|axis| (stars[star][axis] - card[axis]).abs());
                (0..k)
                    .min_by_key(|star| {
                        (
                            gaps(*star).iter().sum::<i32>(),
                            gaps(*star).iter().map(|gap| gap * gap).sum::<i32>(),
                            star != own,
                        )
                    })
                    .unwrap()
            };
            let new = cards.iter().zip(&owners).map(nearest).collect_vec();
            switches.push(new.iter().zip(&owners).filter(|(new, old)| new != old).count());
            owners = new;
            let own = |star, axis: usize| {
                cards
                    .iter()
                    .zip(&owners)
                    .filter(|own| *own.1 == star)
                    .map(|own| own.0[axis])
                    .collect_vec()
            };
            stars =
                (0..k).map(|star| [0, 1].map(|axis| middle(&own(star, axis), year > 7))).collect();
            counts.push((0..k).map(|star| own(star, 0).len() as i32).collect_vec());
            places.push(stars.concat());
        }
        let written = |label: &str| {
            told.iter().filter_map(|alt| alt.strip_prefix(label)).map(numbers).dedup().collect_vec()
        };
        assert_eq!(written("Cards: "), counts.into_iter().dedup().collect_vec());
        assert_eq!(written("Moves to: "), places.into_iter().dedup().collect_vec());
        let all = pages.iter().map(text).join("\n");
        assert!(switches[1] > 0);
        assert_says(
            &all,
            &[&format!("Switched: {}", switches[1]), "Switched: 0", "as many steps away"],
        );
    }
}

#[test]
fn every_slide_has_few_words_in_colour_and_each_phase_one_to_leave_up() {
    for (language, year) in Language::all().cartesian_product([6, 9]) {
        let made = pack(json!({ "lang": language, "year": year, "ink": "grey", "only": "slides" }));
        let document = &made.printout("slides").document;
        assert_eq!(
            (document.ink, document.pages.len()),
            (Ink::Colour, if year == 6 { 56 } else { 57 }),
            "{language:?}"
        );
        for (number, page) in (1..).zip(&document.pages).skip(3) {
            let large = runs(page)
                .into_iter()
                .filter(|(_, area)| area.height() > 8.6 && area.width() > area.height());
            let words = large.map(|(words, _)| {
                words
                    .split(' ')
                    .filter(|word| word.chars().filter(|sign| sign.is_alphabetic()).count() > 1)
                    .count()
            });
            assert!(words.sum::<usize>() <= 36, "{language:?} {year}, slide {number}");
        }
        let timed = document.pages.iter().filter(|page| text(page).contains(" min"));
        assert_eq!(
            timed.map(|page| page.part).dedup().join(" "),
            if year == 6 { "1 2 3 4 5 6 7 8" } else { "1 2 3 4 5 5b 6 7 8" }
        );
    }
}

#[test]
fn a_pupil_reads_at_most_80_words_before_the_first_star_moves() {
    let wording = Wording::of(Language::BOKMAL);
    let roles = ["reader", "measurer", "scribe", "checker"]
        .map(|role| [format!("role-{role}"), format!("role-{role}-task")]);
    let steps =
        ["count", "loop", "move"].map(|step| [format!("step-{step}"), format!("step-{step}-text")]);
    let keys = roles
        .into_iter()
        .chain(steps)
        .flatten()
        .chain(["grid-lay-out", "grid-share", "throw", "throw-text"].map(str::to_owned));
    let words: usize = keys.map(|key| wording.say(&key).split(' ').count()).sum();
    assert!(words <= 80, "{words}");
}

#[test]
fn the_recipe_for_the_middle_stays_close_to_the_mean() {
    let (bank, mut same, mut all) = (Bank::shipped().clone(), 0, 0);
    for (number, pair) in (0..4000).zip(bank.pairs().into_iter().cycle()) {
        let game = bank.board(pair).play(&throw(1, number, 3), Rule::Halfway);
        assert!(game.settled);
        for (round, star, axis) in itertools::iproduct!(&game.rounds, 0..3, 0..2) {
            let values =
                round.cards_of(star).map(|card| i32::from(game.cards[card][axis])).collect_vec();
            if !values.is_empty() {
                let place = i32::from(round.stars[star].cell()[axis]);
                assert_eq!(place, middle(&values, false));
                assert!((place - middle(&values, true)).abs() < 2);
                (same, all) = (same + usize::from(place == middle(&values, true)), all + 1);
            }
        }
    }
    println!("{same} of {all}");
    assert!(same * 100 >= all * 92, "{same} of {all}");
}

#[test]
fn halfway_on_a_line_takes_the_fuller_side_and_else_the_higher() {
    let moved =
        |cards: &[Cell]| Board::new(cards.to_vec()).play(&[[1, 1]], Rule::Halfway).stars_after(1);
    assert_eq!(moved(&[[1, 1], [1, 6], [4, 6]]), [Star::on([2, 4])]);
    assert_eq!(moved(&[[1, 2], [4, 6]]), [Star::on([3, 4])]);
}

#[test]
fn the_last_phase_says_what_it_all_was() {
    for (language, year) in Language::all().cartesian_product([6, 9]) {
        let made = pack(json!({ "lang": language, "year": year, "only": "words,slides" }));
        let terms = ["term-ai", "term-machine-learning", "term-algorithm", "chatbot"]
            .map(|key| Wording::of(language).say(key).to_lowercase());
        for kind in ["words", "slides"] {
            assert_says(
                &made.pdf(kind).text().to_lowercase(),
                &terms.each_ref().map(String::as_str),
            );
        }
    }
}

#[test]
fn the_guide_has_no_commands_and_its_minutes_add_up() {
    for year in [5, 6, 9] {
        let guide = pack(json!({ "year": year, "only": "guide" })).pdf("guide");
        assert!(!guide.text().contains("--") && !guide.text().contains("NAT01-04"));
        assert_says(&guide.pages[0].marks.text(), &["Jeg kan", "58–60"]);
        let first = ["MAT01-06, kv1024", "NAT01-05", "SAF01-05"]
            .into_iter()
            .min_by_key(|code| guide.text().find(code).unwrap_or(usize::MAX));
        assert!(first.is_some_and(|code| guide.text().contains(code)));
        assert_eq!(
            first,
            Some(match year {
                5 => "MAT01-06, kv1024",
                6 => "NAT01-05",
                _ => "SAF01-05",
            })
        );
    }
    let data: toml::Table = crate::support::read("templates/map/lesson.toml").parse().unwrap();
    for (band, length) in ["junior", "senior"].into_iter().cartesian_product([45, 60, 90]) {
        let phases = data["minutes"][band][&length.to_string()].as_table().unwrap();
        assert_eq!(phases.values().flat_map(toml::Value::as_integer).sum::<i64>(), length);
    }
}
