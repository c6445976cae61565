//! The class as templates show it: the groups for all to see, and the needs for the teacher.

use minijinja::{Value, context};
use serde_json::json;

use super::{Plan, Seat};
use crate::class::shared::LANG;
use crate::class::{Group, Level};
use crate::files::Choice;

/// Each group's number and names, or none if nobody is named.
pub fn groups(plan: &Plan) -> Value {
    let has_names = plan.groups.iter().any(|group| group.names().next().is_some());
    let group = |group: &Group| {
        let names: Value = group.names().cloned().collect();
        let longest = group.names().map(|name| name.chars().count()).max().unwrap_or(0);
        context! { number => group.number, names, longest, size => group.pupils.len() }
    };
    plan.groups.iter().filter(|_| has_names).map(group).collect()
}

/// The pupils whose own sheets differ from their group's.
pub fn needs(plan: &Plan) -> Value {
    let row = |seat: Seat| {
        let (Seat { group, pupil }, reader) = (seat, seat.reader());
        let level = Some(reader.level).filter(|own| ![group.level, Level::Standard].contains(own));
        let language = reader.home.as_ref().and_then(|home| {
            let file = || Some(home.overrides.as_ref()?.copy_name().to_owned());
            plan.wording_for(&reader).say_at_home("language-name").or_else(file)
        });
        let row = context! {
            name => pupil.name.clone(),
            group => group.number,
            level => level.map(Level::name),
            language => language.clone(),
            large => pupil.large,
        };
        (level.is_some() || language.is_some() || pupil.large).then_some(row)
    };
    Seat::all(plan).filter_map(row).collect()
}

/// What the JSON report says of a group in any lesson.
pub fn facts(group: &Group) -> serde_json::Value {
    json!({
        "number": group.number,
        "pupils": group.size,
        "names": Vec::from_iter(group.names()),
        "level": group.level,
        "lang": group.options.get(&LANG),
        "large": group.needs_large(),
    })
}
