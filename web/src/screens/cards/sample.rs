//! The map and the first cards, as her table gives them.

use itertools::Itertools;
use kurbo::{Rect, Size};
use monsterkartet::bank::{Bank, PairCheck};
use monsterkartet::board::every_throw;
use monsterkartet::class::axes::AXES;
use monsterkartet::figures::card::{CARD, Cards};
use monsterkartet::files::Result;
use monsterkartet::press::{Drawing, Ink, Page, Stroke, palette, shapes};
use monsterkartet::wording::{Wording, say};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

use crate::screens::picture::Picture;
use crate::screens::replay::{self, Played};
use crate::studio::Studio;

const SHOWN_CARDS: usize = 2;
const GAP: f64 = 2.0;

#[derive(Serialize, TS)]
pub struct Sample {
    summary: String,
    /// Those that the groups get come first.
    pairs: Vec<([String; 2], String)>,
    pair: [String; 2],
    map: Picture,
    cards: Picture,
    /// How the pair will play, and then why.
    verdict: String,
    is_playable: bool,
    reasons: Vec<String>,
}

pub fn sample(studio: &mut Studio, keys: Option<[String; 2]>) -> Result<Sample> {
    let (bank, words) = (studio.bank()?, studio.desk.words());
    let same_features = |pair: &[usize; 2]| pair.iter().copied().sorted().collect_vec();
    let pairs =
        bank.default_pairs().into_iter().chain(bank.pairs()).unique_by(same_features).collect_vec();
    let is_asked = |pair: &[usize; 2]| {
        keys.iter().flatten().filter(|key| bank.pair_keys(*pair).contains(key)).count() == 2
    };
    let index = pairs.iter().position(is_asked).unwrap_or(0);
    let label = |pair: &[usize; 2]| {
        let names = pair.map(|at| bank.features[at].heading(&words)).join(" × ");
        if bank.default_pairs().contains(pair) {
            names
        } else {
            say!(words, "web-pair-unused", pair = names)
        }
    };
    let mut played = Played::default();
    played.options.insert(AXES.key.to_owned(), json!(bank.pair_keys(pairs[index])));
    let check = PairCheck::of(&bank, pairs[index], &every_throw());
    let (is_good, is_playable) =
        (check.survey.flaws().is_empty(), bank.warnings(&[check.pair], &words).is_empty());
    let verdict = match (is_good, is_playable) {
        (true, _) => "check-plays-well",
        (_, true) => "web-plays-fairly",
        _ => "web-plays-badly",
    };
    Ok(Sample {
        summary: say!(
            words,
            "check-size",
            cards = bank.cards.len(),
            features = bank.features.len()
        ),
        pairs: pairs.iter().map(|pair| (bank.pair_keys(*pair), label(pair))).collect(),
        pair: bank.pair_keys(pairs[index]),
        map: replay::with_her_cards(studio, played)?.picture,
        verdict: words.say(verdict),
        is_playable,
        reasons: if is_good { Vec::new() } else { check.verdict(&words) },
        cards: first_cards(studio, bank)?,
    })
}

fn first_cards(studio: &Studio, bank: Bank) -> Result<Picture> {
    let wording =
        Wording::new(studio.desk.language(), bank.subject(), studio.overrides()?.as_ref());
    let cards = Cards { bank: bank.into(), wording, ink: Ink::Colour, zoom: 1.0 };
    let (face, shown) = (cards.faces(false)?, &cards.bank.cards[..SHOWN_CARDS]);
    let mut drawing = Drawing::new();
    for (place, card) in shown.iter().enumerate() {
        let area = Rect::from_origin_size(
            (GAP / 2.0 + place as f64 * (CARD + GAP), GAP / 2.0),
            (CARD, CARD),
        );
        drawing.paint(shapes::rounded(area, 2.0), palette::PAPER, Stroke::new(palette::RULE, 0.2));
        drawing += face(card)?.placed(shapes::at(area.origin(), 1.0));
    }
    let page = Page::new(Size::new(SHOWN_CARDS as f64, 1.0) * (CARD + GAP), String::new(), drawing);
    Ok(Picture::of(&page, Ink::Colour)
        .described(shown.iter().map(|card| cards.description(card)).join("; ")))
}
