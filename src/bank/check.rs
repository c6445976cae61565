//! Plays every throw on every pair of a bank, and says in plain words how each will play.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Bank, Pair};
use crate::choice::Choice;
use crate::learning::SIDE;
use crate::learning::survey::{Flaw, Survey, every_throw};
use crate::wording::{Wording, say};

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

impl PairCheck {
    /// Why the pair will play poorly, or else that it will play well.
    pub fn verdict(&self, wording: &Wording) -> Vec<String> {
        let survey = &self.survey;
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
        let reasons: Vec<String> = survey.flaws().into_iter().map(reason).collect();
        if reasons.is_empty() { vec![wording.say("check-plays-well")] } else { reasons }
    }
}

impl<'a> Check<'a> {
    pub fn of(bank: &'a Bank) -> Self {
        let throws = every_throw();
        let check = |pair: Pair| {
            let board = bank.board(pair);
            let mut map = vec![vec![0; usize::from(SIDE)]; usize::from(SIDE)];
            for &([x, y], cards) in board.piles() {
                map[usize::from(SIDE - y)][usize::from(x - 1)] = cards;
            }
            PairCheck { pair, survey: Survey::of(&board, &throws), map }
        };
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
        let keys: Vec<&str> = bank.features.iter().map(|feature| feature.key.as_str()).collect();
        let monsters = bank.cards.iter().map(|card| {
            let steps = keys.iter().enumerate().map(|(index, key)| (*key, bank.step(card, index)));
            json!({ "id": card.id, "name": card.name, "values": Value::from_iter(steps) })
        });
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
        json!({
            "features": keys,
            "monsters": Value::from_iter(monsters),
            "pairs": Value::from_iter(pairs),
            "default_pairs": Value::from_iter(bank.default_pairs().into_iter().map(|pair| json!(bank.pair_keys(pair)))),
            "fingerprint": bank.fingerprint(),
            "summary": self.summary(wording),
            "remarks": Value::from_iter(bank.remarks.iter().map(|remark| wording.explain(remark))),
        })
    }
}
