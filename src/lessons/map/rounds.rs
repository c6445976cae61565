//! The round sheet, with the pages that each level adds to it.

use std::collections::BTreeSet;

use itertools::Itertools;
use minijinja::context;
use minijinja::value::Serde;

use super::edition::{Aid, Team};
use super::in_words::axis_names;
use super::ledger::{self, Written};
use super::totals;
use crate::bank::{Bank, Pair};
use crate::board::{Cell, all_cells, cards_by_cell};
use crate::class::shared::LARGE;
use crate::figures::Grid;
use crate::figures::card::Cards;
use crate::files::Result;
use crate::pack::{Composer, Form, PUPILS_POINTS, Plan, Seat, Sheet, for_groups, rules_cards};
use crate::press::{Figure, Stroke, Style, palette};
use crate::wording::phrase;

/// Beyond this, a cell of the placement map shows a count.
const MOST_NUMBERS: usize = 6;

#[derive(PartialEq, Eq, Hash)]
struct Variant {
    aids: BTreeSet<Aid>,
    axes: Option<Pair>,
    k: usize,
    large: bool,
    size: Option<usize>,
    names: usize,
}

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let teams = Team::all(plan);
    let variant = |Team { edition, group }: &Team| Variant {
        aids: edition.aids.clone(),
        axes: edition.axes,
        k: edition.k,
        large: group.options.get(&LARGE),
        size: group.size,
        names: group.names().count(),
    };
    let sheets = for_groups(plan, Team::variants(plan, variant), lay_out)?;

    let seats = teams.iter().flat_map(|Team { group, edition }| {
        group.pupils.iter().map(|pupil| (Seat { group, pupil }, edition.has(Aid::ComputedMeans)))
    });
    let rules =
        rules_cards(plan, "map/rules", seats, |_, computes_means| context! { computes_means })?;
    Ok([sheets, rules].concat())
}

fn lay_out(composer: &Composer, variant: &Variant) -> Result<Vec<Sheet>> {
    let bank = &composer.plan.bank;
    let dots = variant.axes.map_or_default(|pair| bank.board(pair).cards().to_vec());
    let variables = context! {
        has => Serde(&variant.aids),
        axes => Serde(variant.axes.map(|pair| axis_names(composer, pair))),
        k => variant.k,
        is_large => variant.large,
        size => variant.size.unwrap_or(0),
        names => variant.names,
        small_map => ledger::map(dots, Written::default()),
        chart => totals::chart(Vec::new(), bank.cards.len(), PUPILS_POINTS, 105.0),
        placement => variant.axes.map(|pair| placement_map(composer.cards(1.0), pair)),
        placement_alt => variant.axes.map_or_default(|pair| placement_in_words(&composer.plan.bank, pair)),
    };
    let form = Form { names_group: true, ..Form::pupils_in(composer.plan, variant.large) };
    let side =
        |part: &str| composer.snug("map/rounds", context! { part, ..variables.clone() }, form, 1);
    let sides: Vec<Vec<_>> =
        ["game", "second-game", "tips", "choosing-k"].into_iter().map(side).try_collect()?;
    Ok(vec![composer.with_footers(sides.concat(), form)?.two_sided()])
}

/// Row by row, as they are read out.
fn piles(bank: &Bank, pair: Pair) -> impl Iterator<Item = (Cell, Vec<usize>)> {
    let mut piles = cards_by_cell(bank.board(pair).cards());
    all_cells().filter_map(move |cell| piles.remove_entry(&cell))
}

fn placement_in_words(bank: &Bank, pair: Pair) -> String {
    piles(bank, pair)
        .map(|([x, y], cards)| format!("({x}, {y}): {}", bank.numbers(cards)))
        .join("; ")
}

/// Each card's likeness and number in its cell.
fn placement_map(painter: Cards, pair: Pair) -> Figure {
    Figure::new(move |width| {
        let (bank, (grid, mut frame)) =
            (&painter.bank, Grid::numbered(width, Style::new(PUPILS_POINTS))?);
        frame.drawing += grid.lines(Stroke::new(palette::QUIET, 0.2));
        let style = Style::sign(PUPILS_POINTS);
        for (cell, cards) in piles(bank, pair) {
            let mut area = grid.cell_area(cell).inset(-0.7);
            if cards.len() <= 2 {
                let foot = area.y1 - style.line_height();
                for (place, card) in cards.iter().enumerate() {
                    let share = area.width() / cards.len() as f64;
                    let left = area.x0 + place as f64 * share;
                    let room = kurbo::Rect::new(left, area.y0, left + share, foot);
                    frame.drawing += painter.likeness(&bank.cards[*card], room);
                }
                area.y0 = foot;
            }
            let label = match cards.len() {
                ..=MOST_NUMBERS => bank.numbers(cards).into(),
                count => phrase!(painter.wording, "card-count-short", count = count),
            };
            frame.drawing += style.fitted(&label, 6.0, area)?;
        }
        Ok(frame)
    })
}
