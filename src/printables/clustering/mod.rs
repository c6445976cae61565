//! The printables of the k-means lesson.

pub mod answers;
pub mod cards;
mod gallery;
pub mod grids;
pub mod guide;
mod maps;
pub mod replay;
pub mod rounds;
pub mod slides;
pub mod words;

use serde_json::{Value, json};

use crate::plan::{Group, Plan};

/// Who gets what, for the JSON report.
pub fn facts(plan: &Plan) -> Value {
    let group = |Group { number, size, edition, .. }: &Group| {
        json!({
            "number": number,
            "pupils": size,
            "level": edition.level,
            "axes": edition.axes.map(|pair| plan.bank.pair_keys(pair)),
            "k": edition.k,
            "lang": edition.language,
            "large": edition.large,
        })
    };
    json!({ "groups": Value::from_iter(plan.groups.iter().map(group)) })
}
