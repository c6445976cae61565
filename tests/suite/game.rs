//! The game against worked cases from a separate implementation, and its rules as properties.

use crate::support::{read, seeded};
use monsterkartet::bank::{Bank, Check, generate};
use monsterkartet::board::{
    Board, Cell, Game, MAX_ROUNDS, Rule, every_throw, squared_distance, steps, throw,
};
use proptest::prelude::*;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    rule: Rule,
    monsters: Vec<Cell>,
    start: Vec<Cell>,
    rounds: Vec<CaseRound>,
}

#[derive(Deserialize)]
struct CaseRound {
    groups: Vec<Vec<usize>>,
    switched: Option<usize>,
    stars: Vec<[f64; 2]>,
}

#[test]
fn every_worked_game_is_reproduced() {
    let cases: Vec<Case> = serde_json::from_str(&read("tests/data/games.json")).unwrap();
    assert!(cases.iter().any(|case| case.rule == Rule::Exact));
    for case in cases {
        let game = Board::new(case.monsters).play(&case.start, case.rule);
        assert_eq!(game.rounds.len(), case.rounds.len());
        for (round, expected) in game.rounds.iter().zip(case.rounds) {
            assert_eq!(round.switched, expected.switched);
            for (star, group) in expected.groups.iter().enumerate() {
                assert_eq!(&round.cards_of(star).map(|card| card + 1).collect::<Vec<_>>(), group);
                let position = round.stars[star].position();
                assert!(
                    (0..2).all(|axis| (position[axis] - expected.stars[star][axis]).abs() < 1e-4)
                );
            }
        }
    }
}

pub fn games(rule: impl Strategy<Value = Rule>) -> impl Strategy<Value = Game> {
    let cards = prop::collection::vec([1..=6_u8, 1..=6], 4..40);
    (cards, any::<u64>(), 2..=6_usize, rule)
        .prop_map(|(cards, seed, k, rule)| Board::new(cards).play(&throw(seed, 0, k), rule))
}

pub fn either_rule() -> impl Strategy<Value = Rule> {
    prop_oneof![Just(Rule::Squares), Just(Rule::Exact)]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_card_goes_by_steps_then_ruler_then_its_own_star_then_letter(game in games(prop_oneof![Just(Rule::Squares), Just(Rule::Halfway)])) {
        for (number, round) in game.rounds.iter().enumerate() {
            let stars = game.stars_after(number);
            for (card, &cell) in game.cards.iter().enumerate() {
                let before = number.checked_sub(1).map(|last| usize::from(game.rounds[last].owners[card]));
                let rank = |&star: &usize| (steps(cell, stars[star].cell()), squared_distance(cell, stars[star].cell()), Some(star) != before, star);
                prop_assert_eq!(Some(usize::from(round.owners[card])), (0..stars.len()).min_by_key(rank));
            }
        }
    }

    #[test]
    fn a_star_moves_to_its_mean_or_stays((rule, game) in either_rule().prop_flat_map(|rule| (Just(rule), games(Just(rule))))) {
        for (number, round) in game.rounds.iter().enumerate() {
            for (star, before) in game.stars_after(number).into_iter().enumerate() {
                let count = round.cards_of(star).count() as f64;
                let mean = |axis: usize| round.cards_of(star).map(|card| f64::from(game.cards[card][axis])).sum::<f64>() / count;
                let expected = match rule {
                    _ if count == 0.0 => before.position(),
                    Rule::Squares => [0, 1].map(|axis| (mean(axis) + 0.5).floor()),
                    _ => [0, 1].map(mean),
                };
                prop_assert_eq!(round.stars[star].position(), expected);
            }
        }
    }

    #[test]
    fn a_game_stops_at_the_first_round_without_a_switch(game in games(either_rule())) {
        prop_assert_eq!(game.rounds[0].switched, None);
        for (index, pair) in game.rounds.windows(2).enumerate() {
            let switched = pair[0].owners.iter().zip(&pair[1].owners).filter(|(before, after)| before != after).count();
            prop_assert_eq!(pair[1].switched, Some(switched));
            prop_assert_eq!(switched == 0, game.settled && index + 2 == game.rounds.len());
        }
        prop_assert!(game.settled || game.rounds.len() == MAX_ROUNDS);
    }

    #[test]
    fn the_exact_rule_never_loosens_the_groups(game in games(Just(Rule::Exact))) {
        let spread = |round: &monsterkartet::board::Round| -> f64 {
            let gap = |(cell, owner): (&Cell, &u8)| {
                let [x, y] = round.stars[usize::from(*owner)].position();
                (f64::from(cell[0]) - x).powi(2) + (f64::from(cell[1]) - y).powi(2)
            };
            game.cards.iter().zip(&round.owners).map(gap).sum()
        };
        prop_assert!(game.settled);
        prop_assert!(game.rounds.windows(2).all(|pair| spread(&pair[1]) <= spread(&pair[0]) + 1e-9));
    }

    #[test]
    fn no_two_stars_are_thrown_to_one_cell(seed: u64, k in 2..=6_usize) {
        let cells: std::collections::HashSet<Cell> = throw(seed, 0, k).into_iter().collect();
        prop_assert_eq!(cells.len(), k);
        prop_assert!(cells.iter().flatten().all(|along| (1..=6).contains(along)));
    }
}

fn assert_makes_a_good_lesson(bank: &Bank) {
    let check = Check::of(bank);
    assert_eq!((bank.cards.len(), check.pairs.len(), every_throw().len()), (24, 10, 42_840));
    for survey in check.pairs.iter().map(|pair| pair.survey) {
        assert!(survey.most_in_cell <= 2 && survey.explained >= 0.80, "{survey:?}");
        assert!(
            survey.three_or_four_rounds >= 0.65 && survey.within_five_rounds >= 0.97,
            "{survey:?}"
        );
        assert!(survey.longest_game <= 8 && survey.unsettled == 0.0, "{survey:?}");
        assert!(survey.empty_star <= 0.03 && survey.different_endings >= 0.65, "{survey:?}");
    }
    for (index, card) in bank.cards.iter().enumerate() {
        assert!(bank.cards[..index].iter().all(|other| other.values != card.values));
    }
    for (feature, step) in (0..5).flat_map(|feature| (1..=6).map(move |step| (feature, step))) {
        assert!(bank.cards.iter().filter(|card| card.values[feature].step == step).count() >= 2);
    }
}

#[test]
fn the_shipped_bank_meets_the_table_on_every_pair() {
    assert_makes_a_good_lesson(&Bank::shipped().clone());
}

#[test]
fn a_generated_bank_meets_the_table_and_repeats() {
    let bank = generate(5, &|_| {});
    assert_makes_a_good_lesson(&bank);
    assert_eq!(bank.fingerprint(), "DZCN7");
}
