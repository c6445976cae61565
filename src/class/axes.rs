//! The pair of features on a group's map.

use serde_json::{Value as Json, json};

use super::Sharing::BankBound;
use super::Values::Other;
use super::{Context, Key, Options, Section};
use crate::bank::{Bank, Pair};
use crate::files::{Entry, Result};
use crate::wording::Wording;

pub static AXES: Key<Option<[String; 2]>> = Key::shareable(
    "axes",
    80,
    Other("X,Y", pair, Some(pairs)),
    "Two features, across then up, such as eyes,teeth",
)
.sharing(BankBound)
.per_group(20)
.recorded()
.field(Section::Group, "who-axes");

/// The features' places in the bank.
pub fn axes(options: &Options, bank: &Bank) -> Option<Pair> {
    let place = |key: String| bank.features.iter().position(|feature| feature.key == key);
    let [across, up] = options.get(&AXES)?.map(place);
    Some([across?, up?])
}

fn pair(entry: &Entry, context: &mut Context) -> Result<Json> {
    Ok(json!(context.bank.pair_keys(context.bank.pair(entry)?)))
}

fn pairs(bank: &Bank, wording: &Wording) -> Vec<(Json, String)> {
    let label = |pair: Pair| pair.map(|at| bank.features[at].heading(wording)).join(" × ");
    bank.pairs().into_iter().map(|pair| (json!(bank.pair_keys(pair)), label(pair))).collect()
}

/// The pairs are dealt in turn, and so few that each goes to at least two groups, whose maps can
/// then be compared.
pub fn pair_in_turn(bank: &Bank, groups: Option<usize>, turn: usize) -> Pair {
    let pairs = bank.default_pairs();
    pairs[turn % groups.map_or(pairs.len(), |count| (count / 2).clamp(1, pairs.len()))]
}
