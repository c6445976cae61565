//! The teacher's guide, which describes the pack that it comes with.

use itertools::Itertools;
use minijinja::value::Serde;
use minijinja::{Value, context};

use super::edition::{Aid, Edition, Team};

use super::in_words::axis_names;
use super::lesson;
use super::settings::CARD_BACKS;
use crate::bank::{self, Bank, Card, Feature};
use crate::class::shared::{LAMINATED, PAPER};
use crate::files::{Choice, Result};
use crate::pack::{Composer, Form, Plan, Printout, Seat, Sheet, aims, class_list, slides};
use crate::press::Sides;
use crate::wording::{Wording, capitalised, shortened};

/// About how many letters the table of cards has room for.
const LETTERS_ACROSS: usize = 80;

pub fn make(plan: &Plan, others: &[Printout]) -> Result<Vec<Sheet>> {
    let composer = Composer::of(plan);
    let (groups, wording) = (&Team::all(plan)[..], &composer.wording);
    let any = |test: &dyn Fn(&Edition) -> bool| groups.iter().any(|group| test(&group.edition));
    // A copy master's quantities are for one group.
    let counted = if plan.is_masters() { &groups[..1] } else { groups };
    let of_size = |large| counted.iter().filter(move |team| team.edition.large == large);
    let strings = |large| of_size(large).map(|team| team.edition.stars()).sum::<usize>();
    let has_kind = |kind: &str| others.iter().any(|printout| printout.printable.kind == kind);
    let fours = groups.iter().filter(|team| team.group.size == Some(4));
    let heading = |feature: &Feature| capitalised(&feature.name_with_unit(wording));
    let variables = context! {
        groups => if plan.is_masters() { 0 } else { groups.len() },
        needs => class_list::needs(plan),
        is_laminated => plan.get(&LAMINATED),
        has_cards => has_kind("cards"),
        has_grids => has_kind("grids"),
        fours => fours.map(|team| team.group.number).collect::<Value>(),
        story => plan.bank.story.clone(),
        files => Serde(others.iter().map(|printout| printout.listing(wording)).collect_vec()),
        aims => aims(plan),
        pictures => slides::pictures(others),
        stars => groups.iter().map(|team| team.edition.stars()).max(),
        plan_file => plan.file_name(),
        strings => strings(false),
        long_strings => strings(true),
        any_has => Serde(groups.iter().flat_map(|team| &team.edition.aids).unique().collect_vec()),
        all_play_twice => !any(&|edition| !edition.has(Aid::SecondGame)),
        levels => Serde(Seat::all(plan).map(|seat| seat.reader().level).unique().collect_vec()),
        has_large => any(&|edition| edition.large),
        is_tiled => !plan.get(&PAPER).is_big(),
        has_card_backs => plan.get(&CARD_BACKS),
        has_answers => has_kind("answers"),
        editions => who_gets_what(&composer, groups),
        features => plan.bank.features.iter().map(heading).collect::<Value>(),
        bank => bank_rows(&composer),
        is_survey => plan.bank.is_survey,
        has_names => plan.bank.cards.iter().any(|card| card.name.is_some()),
        ..lesson::script(plan, groups)
    };
    let form = Form::teacher(plan);
    let (front, rest) = rayon::join(
        || Composer::of(plan).snug("map/guide-front", variables.clone(), form, 1),
        || {
            Composer::of(plan).bodies(
                "map/guide",
                variables.clone(),
                Form { is_even: true, ..form },
            )
        },
    );
    let bodies = front?.into_iter().chain(rest?).collect();
    let sheet = composer.with_footers(bodies, form)?;
    Ok(vec![Sheet { sides: Sides::LongEdge, ..sheet }])
}

/// A row for each edition, and one of its own for each group with names.
fn who_gets_what(composer: &Composer, teams: &[Team]) -> Value {
    let mut rows: Vec<(&Team, Vec<String>)> = Vec::new();
    for team in teams {
        let is_alike = |first: &Team| {
            first.edition == team.edition && first.group.names().eq(team.group.names())
        };
        let number = team.group.number.unwrap_or(0).to_string();
        match rows.iter_mut().find(|(first, _)| is_alike(first)) {
            Some((_, numbers)) => numbers.push(number),
            None => rows.push((team, vec![number])),
        }
    }
    let row = |(Team { edition, group }, numbers): (&Team, Vec<String>)| {
        context! {
            groups => numbers.join(", "),
            names => group.names().join(", "),
            level => edition.level.name(),
            axes => Serde(edition.axes.map(|pair| axis_names(composer, pair))),
            k => edition.k,
            language => Wording::of(edition.language).say("language-name"),
            large => edition.large,
        }
    };
    rows.into_iter().map(row).collect()
}

/// Each card's values with their steps; or the steps alone, if the values are many or long.
fn bank_rows(composer: &Composer) -> Value {
    let Bank { features, cards, .. } = &*composer.plan.bank;
    let text = |(feature, value): (&Feature, &bank::Value)| {
        feature.bare_value_text(*value, &composer.wording)
    };
    let texts = |card: &Card| features.iter().zip(&card.values).map(text).collect::<Vec<_>>();
    let longest = cards.iter().flat_map(texts).map(|text| text.chars().count()).max().unwrap_or(0);
    // The names take two columns' room.
    let has_room = features.len() <= 6 && longest * (features.len() + 2) <= LETTERS_ACROSS;
    let shown = |(text, value): (String, &bank::Value)| match value.step.to_string() {
        step if has_room && text != step => format!("{text} ({step})"),
        step => step,
    };
    let row = |card: &Card| {
        context! {
            id => card.id,
            name => card.name.as_deref().map_or_default(|name| shortened(name, LETTERS_ACROSS)),
            shown => texts(card).into_iter().zip(&card.values).map(shown).collect::<Value>(),
        }
    };
    cards.iter().map(row).collect()
}
