//! A map and its stars in words.

use itertools::Itertools;

use crate::bank::Pair;
use crate::board::{Game, Star, letter};
use crate::pack::Composer;

/// The pair's two names, each with a capital.
pub fn axis_names(composer: &Composer, pair: Pair) -> [String; 2] {
    pair.map(|feature| composer.plan.bank.features[feature].heading(&composer.wording))
}

/// A star's place as pupils write it; between cells, with two decimals.
pub fn place_text(composer: &Composer, star: Star) -> String {
    let number = |along: f64| {
        let text = format!("{along:.2}");
        composer.wording.number(text.trim_end_matches('0').trim_end_matches('.'))
    };
    let [x, y] = star.position().map(number);
    // A decimal comma would blur into the comma between the two.
    let between = if x.contains(',') || y.contains(',') { "; " } else { ",\u{a0}" };
    format!("({x}{between}{y})")
}

/// Each star's place and cards after `rounds` rounds, in words.
pub fn stars_in_words(composer: &Composer, game: &Game, rounds: usize) -> String {
    let star = |(index, star): (usize, Star)| {
        let place = format!("{} {}", letter(index), place_text(composer, star));
        let Some(round) = rounds.checked_sub(1).map(|round| &game.rounds[round]) else {
            return place;
        };
        let ids = composer.plan.bank.numbers(round.cards_of(index));
        format!("{place}: {}", if ids.is_empty() { "–" } else { &ids })
    };
    game.stars_after(rounds).into_iter().enumerate().map(star).join("; ")
}
