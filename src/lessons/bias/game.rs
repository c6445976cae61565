//! The group game: one good rule for all the cards, and tens that each lead to a poor one.

use itertools::Itertools;

use crate::bank::Bank;
use crate::chance::Dice;
use crate::questions::{Example, FEATURES, HUE, Question, Rule, count_with};

const TEN: usize = 10;
/// The least of each label, in a ten.
const OF_EACH: usize = 4;
/// What a sheet has room for, of each label.
const MOST_OF_EACH: usize = 15;
/// The best question is wrong about these. In the tree's lesson it is wrong about more, so the two
/// never have the same labels.
const EXCEPTIONS: usize = 2;
/// The least that a ten's rule gets wrong of all the cards.
const MISTAKES: usize = 6;
/// The least number of features that the parties end up with, and the most tens for each.
const DIFFERENT: usize = 3;
const TENS_EACH: usize = 3;

const LABELLINGS: usize = 1000;
const TRIES: usize = 30;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Party {
    /// By card number.
    pub ten: Vec<Example>,
    /// The only one that is right about all ten.
    pub rule: Rule,
    /// To try on the second ten: the best question of all, and the best about two other features.
    pub candidates: Vec<Question>,
    /// Half of the ten. With any five of the wronged, the best question beats the other candidates.
    pub kept: Vec<Example>,
}

#[derive(Clone)]
pub struct Game {
    pub cards: Vec<Example>,
    pub best: Rule,
    /// Neighbours in this list have rules about different features.
    pub parties: Vec<Party>,
    /// A ten about which only the best rule is right.
    pub better: Vec<Example>,
}

/// Ten cards that the rule is right about, if no other question is.
fn ten_for(rule: Rule, cards: &[Example], dice: &mut Dice) -> Option<Vec<Example>> {
    let mut ten = dice.shuffled(cards.iter().filter(|card| rule.is_right(card)).copied());
    ten.truncate(TEN);
    ten.sort_by_key(|card| card.id);
    let is_good = ten.len() == TEN
        && (OF_EACH..=TEN - OF_EACH).contains(&count_with(true, &ten))
        && Question::only_faultless(&FEATURES, &ten).is_some();
    is_good.then_some(ten)
}

impl Game {
    pub fn find(bank: &Bank, seed: u64) -> Option<Self> {
        let mut dice = Dice::for_game(seed, 1, 0);
        (0..LABELLINGS).find_map(|_| Self::attempt(bank, &mut dice))
    }

    fn attempt(bank: &Bank, dice: &mut Dice) -> Option<Self> {
        // The lesson should not end on sorting by colour being right.
        let best = Rule::thrown(dice.below(HUE), dice);
        let mut cards = bank.examples(|values| best.guess(values));
        let places = dice.shuffled(0..cards.len());
        places[..EXCEPTIONS].iter().for_each(|at| cards[*at].label ^= true);
        let is_even = |label| (cards.len() / 3..=MOST_OF_EACH).contains(&count_with(label, &cards));
        if !(is_even(true) && is_even(false))
            || Question::best(&FEATURES, &cards) != [best.question]
        {
            return None;
        }
        let better = (0..TRIES).find_map(|_| ten_for(best, &cards, dice))?;
        let game = Self { cards, best, parties: Vec::new(), better };
        let by_feature = FEATURES.map(|feature| game.parties_for(feature, dice));
        let mut by_feature = dice.shuffled(by_feature.into_iter().filter(|own| !own.is_empty()));
        // The slides show whom the first party wrongs, and that should not be one colour.
        by_feature.sort_by_key(|own| own[0].rule.question.feature == HUE);
        let in_turn = |turn: usize| by_feature.iter().map(move |own| own[turn % own.len()].clone());
        let parties = (0..TENS_EACH).flat_map(in_turn).unique().collect();
        (by_feature.len() >= DIFFERENT).then_some(Self { parties, ..game })
    }

    /// Whether at least two in three of a rule's mistakes fall on one kind, so that it shows who pays.
    fn is_lopsided(&self, rule: Rule) -> bool {
        let wronged = rule.wronged(&self.cards);
        count_with(true, &wronged).min(count_with(false, &wronged)) * 3 <= wronged.len()
    }

    /// Tens that mislead about this feature.
    fn parties_for(&self, feature: usize, dice: &mut Dice) -> Vec<Party> {
        let is_poor = |own: &Question| {
            feature != self.best.question.feature && own.mistakes(&self.cards) >= MISTAKES
        };
        let rules = Question::about(&[feature])
            .filter(is_poor)
            .filter_map(|own| own.rule(&self.cards))
            .filter(|rule| self.is_lopsided(*rule))
            .collect_vec();
        let party = |rule: &Rule| {
            let ten = ten_for(*rule, &self.cards, dice)?;
            let mut others = FEATURES
                .into_iter()
                .filter(|own| ![feature, self.best.question.feature].contains(own))
                .collect_vec();
            others[dice.below(3)] = self.best.question.feature;
            let candidates: Vec<_> = others
                .into_iter()
                .sorted()
                .map(|own| Question::best_about(own, &self.cards))
                .collect();
            let kept = self.half_to_keep(&ten, *rule, &candidates)?;
            Some(Party { ten, rule: *rule, candidates, kept })
        };
        let tries = rules.iter().flat_map(|rule| [rule; TRIES]);
        tries.filter_map(party).unique_by(|own| own.ten.clone()).take(TENS_EACH).collect()
    }

    fn half_to_keep(
        &self,
        ten: &[Example],
        rule: Rule,
        candidates: &[Question],
    ) -> Option<Vec<Example>> {
        let additions = rule.wronged(&self.cards).into_iter().combinations(TEN / 2).collect_vec();
        let finds_best = |second: Vec<Example>| {
            candidates.iter().min_set_by_key(|own| own.mistakes(&second)) == [&self.best.question]
        };
        let mut halves = ten.iter().copied().combinations(TEN / 2);
        halves.find(|kept| additions.iter().all(|added| finds_best([&kept[..], added].concat())))
    }
}
