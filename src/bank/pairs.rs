//! Which pairs of features make the best maps.

use std::sync::LazyLock;

use super::{Format, Pair};
use crate::board::{Board, CELLS, Survey, Throw, cell_index, sample_throws};

/// How many pairs a class with fixed axes plays on.
pub const IN_USE: usize = 3;
static THROWS: LazyLock<Vec<Throw>> = LazyLock::new(|| sample_throws(0, 300));

pub fn all(features: usize) -> Vec<Pair> {
    (0..features).flat_map(|x| (x + 1..features).map(move |y| [x, y])).collect()
}

/// The most cards that a cell should hold: three, unless there are too many cards for that.
pub fn room_in_cell(cards: usize) -> u32 {
    cards.div_ceil(12).max(3) as u32
}

/// How many cards lie in each cell, given each card's step across and up.
pub fn piles(across: &[u8], up: &[u8]) -> [u32; CELLS] {
    let mut piles = [0; CELLS];
    across.iter().zip(up).for_each(|(x, y)| piles[cell_index([*x, *y])] += 1);
    piles
}

/// The three that play best, the best first, and whether each will play badly. `steps` holds each
/// feature's steps, card by card.
fn ranked(steps: &[&[u8]], format: Format) -> Vec<(Pair, bool)> {
    let rank = |[x, y]: Pair| {
        let board = Board::new(steps[x].iter().zip(steps[y]).map(|(x, y)| [*x, *y]).collect());
        let survey = Survey::of(&board, &THROWS);
        let playable = Survey { most_in_cell: room_in_cell(steps[x].len()), ..Survey::PLAYABLE };
        let crowd = survey.most_in_cell.saturating_sub(playable.most_in_cell);
        // Grids that were laminated from format 1 have the pairs that the score alone gave.
        let faults = match format {
            Format::One => (0, false),
            Format::Two => (crowd, !survey.flaws_against(&playable).is_empty()),
        };
        (faults, survey.shortfall(&Survey::GOAL) - survey.explained, [x, y])
    };
    let mut ranked: Vec<_> = all(steps.len()).into_iter().map(rank).collect();
    ranked.sort_by(|first, second| first.0.cmp(&second.0).then(first.1.total_cmp(&second.1)));
    ranked.into_iter().take(IN_USE).map(|((_, is_bad), _, pair)| (pair, is_bad)).collect()
}

/// The pairs that are worth cutting the steps for.
pub fn promising(steps: &[&[u8]]) -> Vec<Pair> {
    ranked(steps, Format::Two).into_iter().map(|(pair, _)| pair).collect()
}

/// Those for a class with fixed axes. Two are enough to compare, so a third must not play badly.
pub fn best(steps: &[&[u8]], format: Format) -> Vec<Pair> {
    let mut best = ranked(steps, format);
    if matches!(best[..], [_, (_, false), (_, true)]) {
        best.pop();
    }
    best.into_iter().map(|(pair, _)| pair).collect()
}
