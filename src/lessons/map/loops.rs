//! Where the string goes: which part of the map each star's loop encloses.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use itertools::{Itertools, iproduct};

use crate::board::{CELLS, Cell, SIDE, Spot, Star, all_cells, cell_index, steps};

/// A corner of a loop, in thirds of a cell from the map's bottom left corner.
pub type Corner = [i8; 2];

/// Stars that share a cell share it out by thirds.
pub const PARTS: i8 = 3;

/// How far from its cell's centre a star is drawn at most, so that it stays inside the string.
const REACH: f64 = 0.36;

/// The places round a cell's centre, in thirds, for stars that are drawn apart.
const SEATS: [[i8; 2]; 8] = [[-1, 0], [1, 0], [0, 1], [0, -1], [-1, 1], [1, -1], [1, 1], [-1, -1]];

/// Where each star is drawn at each moment of `history`.
///
/// Stars that visit the same cell take a seat each, on the side of their own cards.
pub fn star_spots(history: &[Vec<Star>], cards: &[Cell], owners: &[u8]) -> Vec<Vec<Spot>> {
    let mut visitors: BTreeMap<Cell, BTreeSet<usize>> = BTreeMap::new();
    for (index, star) in history.iter().flat_map(|stars| stars.iter().enumerate()) {
        visitors.entry(star.cell()).or_default().insert(index);
    }
    let mut seats = BTreeMap::new();
    for (cell, stars) in visitors.iter().filter(|(_, stars)| stars.len() > 1) {
        let mut free = SEATS[..if stars.len() <= 4 { 4 } else { 8 }].to_vec();
        for &star in stars {
            let own = cards.iter().zip(owners).filter(|(_, owner)| usize::from(**owner) == star);
            let pull = |seat: [i8; 2]| -> i32 {
                let along = |card: &Cell, axis: usize| {
                    (i32::from(card[axis]) - i32::from(cell[axis])) * i32::from(seat[axis])
                };
                own.clone().map(|(card, _)| along(card, 0) + along(card, 1)).sum()
            };
            let best = (0..free.len()).min_by_key(|&index| -pull(free[index])).unwrap_or(0);
            seats.insert((*cell, star), free.remove(best));
        }
    }
    let spot = |(index, star): (usize, &Star)| {
        [0, 1].map(|axis| {
            let centre = f64::from(star.cell()[axis]);
            match seats.get(&(star.cell(), index)) {
                Some(seat) => centre + f64::from(seat[axis]) * 0.3,
                None => star.position()[axis].clamp(centre - REACH, centre + REACH),
            }
        })
    };
    history.iter().map(|stars| stars.iter().enumerate().map(spot).collect()).collect()
}

/// Each star's outlines: anticlockwise round each piece, and clockwise round any hole.
///
/// A loop holds its own cards and no others. It holds its star unless that stands on another
/// star's card, and it is in one piece wherever free cells can join it.
pub fn outlines(cards: &[Cell], owners: &[u8], stars: &[Spot]) -> Vec<Vec<Vec<Corner>>> {
    let mut land: Land = [Sharers::default(); CELLS];
    cards.iter().zip(owners).for_each(|(cell, owner)| land[cell_index(*cell)] = 1 << owner);
    let playing = (0..stars.len()).filter(|&star| owners.contains(&(star as u8)));
    for star in playing.clone().filter(|&star| !cards.contains(&cell_of(stars[star]))) {
        land[cell_index(cell_of(stars[star]))] |= 1 << star;
    }
    let homes: Vec<Cell> = stars.iter().copied().map(cell_of).collect();
    for star in playing.clone() {
        while let Some(path) = shortest_bridge(&land, star, &homes) {
            path.into_iter().for_each(|cell| land[cell_index(cell)] = 1 << star);
        }
    }
    for star in playing {
        fill_dents(&mut land, star);
    }
    let parts = share_out(&land, stars);
    (0..stars.len()).map(|star| trace(&parts, star)).collect()
}

pub fn cell_of(spot: Spot) -> Cell {
    spot.map(|along| (along + 0.5) as u8)
}

/// A bit for each star whose loop holds some of a cell.
type Sharers = u8;
type Land = [Sharers; CELLS];
/// The owner of each third of a cell, by its bottom left corner.
type Thirds = [[Option<u8>; THIRDS]; THIRDS];
const THIRDS: usize = SIDE as usize * PARTS as usize;

fn is_free(land: &Land, cell: Cell) -> bool {
    land[cell_index(cell)] == 0
}

fn holds(land: &Land, cell: Cell, star: usize) -> bool {
    land[cell_index(cell)] & 1 << star != 0
}

fn beside([x, y]: Cell) -> impl Iterator<Item = Cell> {
    let on_map = |cell: &Cell| cell.iter().all(|along| (1..=SIDE).contains(along));
    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter().filter(on_map)
}

/// The free cells that join two of the star's pieces at the least cost, if any do.
fn shortest_bridge(land: &Land, star: usize, homes: &[Cell]) -> Option<Vec<Cell>> {
    let mut piece_of = [None; CELLS];
    for first in all_cells().filter(|&cell| holds(land, cell, star)) {
        let mut open = vec![first];
        while let Some(cell) = open.pop() {
            if holds(land, cell, star) && piece_of[cell_index(cell)].is_none() {
                piece_of[cell_index(cell)] = Some(first);
                open.extend(beside(cell));
            }
        }
    }
    if piece_of.iter().flatten().all_equal() {
        return None;
    }
    // Cells near the star are cheap, which keeps loops compact and out of each other's way.
    let toll = |cell: Cell| {
        let own = steps(cell, homes[star]);
        4 + u32::from(own) + 4 * u32::from(homes.iter().any(|&home| steps(cell, home) < own))
    };
    let start = |cell| Some(Reverse((0, cell, piece_of[cell_index(cell)]?, Vec::new())));
    let mut open: BinaryHeap<_> = all_cells().filter_map(start).collect();
    let mut seen = BTreeSet::new();
    while let Some(Reverse((cost, cell, piece, path))) = open.pop() {
        if !seen.insert((cell, piece)) {
            continue;
        }
        for next in beside(cell) {
            if piece_of[cell_index(next)].is_some_and(|other| other != piece) {
                return Some(path);
            }
            if is_free(land, next) && !seen.contains(&(next, piece)) {
                let longer = path.iter().copied().chain([next]).collect();
                open.push(Reverse((cost + toll(next), next, piece, longer)));
            }
        }
    }
    None
}

/// Takes the free cells between the star's own, as taut string would.
fn fill_dents(land: &mut Land, star: usize) {
    let is_dent = |land: &Land, cell: Cell| {
        let meets_own = |axis: usize, along: &mut dyn Iterator<Item = u8>| {
            let mut line = along.map(|at| if axis == 0 { [at, cell[1]] } else { [cell[0], at] });
            line.find(|cell| !is_free(land, *cell)).is_some_and(|cell| holds(land, cell, star))
        };
        let is_between = |axis: usize| {
            meets_own(axis, &mut (1..cell[axis]).rev()) && meets_own(axis, &mut (cell[axis]..=SIDE))
        };
        is_free(land, cell) && (is_between(0) || is_between(1))
    };
    while let Some(dent) = all_cells().find(|&cell| is_dent(land, cell)) {
        land[cell_index(dent)] = 1 << star;
    }
}

fn share_out(land: &Land, stars: &[Spot]) -> Thirds {
    let mut parts = Thirds::default();
    for cell in all_cells().filter(|cell| !is_free(land, *cell)) {
        let sharers = (0..stars.len()).filter(|star| holds(land, cell, *star)).collect_vec();
        for offset in (0..PARTS * PARTS).map(|index| [index % PARTS, index / PARTS]) {
            let corner = [0, 1].map(|axis| (cell[axis] as i8 - 1) * PARTS + offset[axis]);
            let gap = |star: &usize| {
                let along = |axis: usize| {
                    (f64::from(corner[axis]) + 0.5) / f64::from(PARTS) + 0.5 - stars[*star][axis]
                };
                ((along(0) * along(0) + along(1) * along(1)) * 1e4).round() as u32
            };
            let nearest = sharers.iter().copied().min_by_key(gap);
            parts[corner[0] as usize][corner[1] as usize] = nearest.map(|star| star as u8);
        }
    }
    parts
}

/// Walks the edge of a star's land, keeping the land on the left.
fn trace(parts: &Thirds, star: usize) -> Vec<Vec<Corner>> {
    let mut edges = BTreeSet::new();
    let is_own = |x: i8, y: i8| {
        parts.get(x as usize).and_then(|column| column.get(y as usize)) == Some(&Some(star as u8))
    };
    for (x, y) in iproduct!(0..THIRDS as i8, 0..THIRDS as i8).filter(|&(x, y)| is_own(x, y)) {
        let starts = [[x, y], [x + 1, y], [x + 1, y + 1], [x, y + 1]];
        let sides = starts.into_iter().zip([[1, 0], [0, 1], [-1, 0], [0, -1]]);
        let is_border = |(_, [dx, dy]): &(Corner, [i8; 2])| !is_own(x + dy, y - dx);
        edges.extend(sides.filter(is_border));
    }
    let mut outlines = Vec::new();
    while let Some(&first) = edges.first() {
        let mut corners = Vec::new();
        let (mut at, mut heading) = first;
        loop {
            let [dx, dy] = heading;
            at = [at[0] + dx, at[1] + dy];
            // Turning left first keeps pieces apart that touch only at a corner.
            let turns = [[-dy, dx], heading, [dy, -dx]];
            let Some(next) = turns.into_iter().find(|turn| edges.remove(&(at, *turn))) else {
                break;
            };
            if next != heading {
                corners.push(at);
            }
            heading = next;
            if (at, heading) == first {
                break;
            }
        }
        outlines.push(corners);
    }
    outlines
}
