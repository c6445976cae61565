//! Plays every throw on every pair of a bank, and says in plain words how each will play.

use std::sync::LazyLock;

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Bank, Pair};
use crate::board::{Flaw, SIDE, Survey, Throw, every_throw, sample_throws};
use crate::files::Choice;
use crate::wording::{Wording, say};

/// Enough to tell a bad map from a fair one.
const WARNING_THROWS: u64 = 500;

pub struct PairCheck {
    pub pair: Pair,
    pub survey: Survey,
    /// How many cards each cell holds, by rows from the top.
    pub map: Vec<Vec<u32>>,
}

pub struct Check<'a> {
    pub bank: &'a Bank,
    pub pairs: Vec<PairCheck>,
}

fn percent(share: f64) -> i64 {
    (share * 100.0).round() as i64
}

/// Each way in which a map misses `goal`, in words.
fn reasons(survey: &Survey, goal: &Survey, wording: &Wording) -> Vec<String> {
    let reason = |flaw: Flaw| {
        let figure = match flaw {
            Flaw::Crowded => survey.most_in_cell.into(),
            Flaw::NoGroups => (survey.explained * 100.0) as i64,
            Flaw::OddLength => (survey.three_or_four_rounds * 100.0) as i64,
            Flaw::LongGames => percent(1.0 - survey.within_five_rounds),
            Flaw::VeryLongGame => survey.longest_game as i64,
            Flaw::EmptyStars => percent(survey.empty_star),
            Flaw::SameEndings => percent(1.0 - survey.different_endings),
        };
        say!(wording, format!("flaw-{}", flaw.name()), figure = figure)
    };
    survey.flaws_against(goal).into_iter().map(reason).collect()
}

impl Bank {
    /// A line for each of the `pairs` that will play badly, or one line for them all if they are many.
    pub fn warnings(&self, pairs: &[Pair], wording: &Wording) -> Vec<String> {
        static THROWS: LazyLock<Vec<Throw>> = LazyLock::new(|| sample_throws(0, WARNING_THROWS));
        let warning = |&pair: &Pair| {
            let reasons =
                reasons(&Survey::of(&self.board(pair), &THROWS), &Survey::PLAYABLE, wording);
            let [across, up] = pair.map(|feature| self.features[feature].name(wording));
            let warning = say!(wording, "pair-plays-badly", across = across, up = up);
            (!reasons.is_empty()).then(|| format!("{warning} {}", reasons.join(" ")))
        };
        let warnings: Vec<String> = pairs.par_iter().filter_map(warning).collect();
        match warnings.len() {
            ..=super::pairs::IN_USE => warnings,
            bad => vec![say!(wording, "pairs-play-badly", bad = bad, count = pairs.len())],
        }
    }
}

impl PairCheck {
    pub fn of(bank: &Bank, pair: Pair, throws: &[Throw]) -> Self {
        let board = bank.board(pair);
        let mut map = vec![vec![0; usize::from(SIDE)]; usize::from(SIDE)];
        for &([x, y], cards) in board.piles() {
            map[usize::from(SIDE - y)][usize::from(x - 1)] = cards;
        }
        Self { pair, survey: Survey::of(&board, throws), map }
    }

    /// Why the pair will play poorly, or else that it will play well.
    pub fn verdict(&self, wording: &Wording) -> Vec<String> {
        let reasons = reasons(&self.survey, &Survey::GOAL, wording);
        if reasons.is_empty() { vec![wording.say("check-plays-well")] } else { reasons }
    }
}

impl<'a> Check<'a> {
    pub fn of(bank: &'a Bank) -> Self {
        let throws = every_throw();
        let check = |pair: Pair| PairCheck::of(bank, pair, &throws);
        Self { bank, pairs: bank.pairs().into_par_iter().map(check).collect() }
    }

    pub fn good_pairs(&self) -> usize {
        self.pairs.iter().filter(|pair| pair.survey.flaws().is_empty()).count()
    }

    pub fn summary(&self, wording: &Wording) -> String {
        let (cards, features) = (self.bank.cards.len(), self.bank.features.len());
        let size = say!(wording, "check-size", cards = cards, features = features);
        let verdict =
            say!(wording, "check-summary", good = self.good_pairs(), count = self.pairs.len());
        format!("{size} {verdict}")
    }

    pub fn names(&self, pair: Pair, wording: &Wording) -> [String; 2] {
        pair.map(|feature| self.bank.features[feature].name(wording))
    }

    pub fn to_json(&self, wording: &Wording) -> Value {
        let bank = self.bank;
        let pairs = self.pairs.iter().map(|check| {
            json!({
                "axes": bank.pair_keys(check.pair),
                "names": self.names(check.pair, wording),
                "plays_well": check.survey.flaws().is_empty(),
                "flaws": check.survey.flaws(),
                "verdict": check.verdict(wording),
                "measures": check.survey,
                "map": check.map,
            })
        });
        let mut report = bank.account_json(wording);
        (report["pairs"], report["summary"]) = (pairs.collect(), self.summary(wording).into());
        report
    }
}
