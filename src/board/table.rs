//! A game in progress. It allocates nothing, since a bank's check plays half a million.

use std::borrow::Borrow;
use std::ops::{Add, Mul};
use std::sync::LazyLock;

use super::{
    CELLS, Cell, Halfway, MAX_STARS, Pile, Rule, Star, all_cells, cell_index, squared_distance,
    steps,
};

/// Every cell is counted, in use or not, and a few more: the processor then takes eight at a time.
const LANES: usize = CELLS.next_multiple_of(8);
/// The owner of a card before the first count.
const NOBODY: u16 = u16::MAX;

/// Which cells end together, whatever their stars' letters: three bits a pile.
pub type Grouping = u128;

/// From each cell to every other, as pupils measure: steps decide, and the ruler between equals.
static DISTANCES: LazyLock<Vec<[u16; LANES]>> = LazyLock::new(|| {
    let from =
        |star| lanes(|cell| (u16::from(steps(cell, star)) << 8) + squared_distance(cell, star));
    all_cells().map(from).collect()
});

fn lanes<T: Copy + Default>(of: impl Fn(Cell) -> T) -> [T; LANES] {
    let mut lanes = [T::default(); LANES];
    all_cells().for_each(|cell| lanes[cell_index(cell)] = of(cell));
    lanes
}

pub struct Table {
    pub stars: [Star; MAX_STARS],
    star_count: usize,
    /// By the cell's index.
    pub owners: [u16; LANES],
}

impl Table {
    pub fn new(start: &[Cell]) -> Self {
        let mut stars = [Star::on([1, 1]); MAX_STARS];
        stars.iter_mut().zip(start).for_each(|(star, cell)| *star = Star::on(*cell));
        Self { stars, star_count: start.len(), owners: [NOBODY; LANES] }
    }

    /// Gives each pile to its nearest star, and returns how many cards switched.
    pub fn count(&mut self, piles: &[Pile], rule: Rule) -> usize {
        let stars = &self.stars[..self.star_count];
        let owners = match rule {
            Rule::Squares | Rule::Halfway => {
                let cell = |Star { sum: [x, y], .. }: &Star| cell_index([*x as u8, *y as u8]);
                let distances = &**DISTANCES;
                self.nearest(stars.iter().map(|star| &distances[cell(star)]), u16::MAX)
            }
            Rule::Exact => {
                let divisor = |star: &Star| u128::from(star.count).pow(2);
                let common: u128 = stars.iter().map(divisor).product();
                self.nearest(
                    stars.iter().map(|star| {
                        lanes(|cell| star.scaled_distance(cell) * (common / divisor(star)))
                    }),
                    u128::MAX,
                )
            }
        };
        let before = std::mem::replace(&mut self.owners, owners);
        let switched = |&(cell, cards): &Pile| {
            cards as usize * usize::from(before[cell_index(cell)] != owners[cell_index(cell)])
        };
        piles.iter().map(switched).sum()
    }

    /// Each cell's star, given each star's distances.
    fn nearest<D>(
        &self,
        distances: impl Iterator<Item = impl Borrow<[D; LANES]>>,
        farthest: D,
    ) -> [u16; LANES]
    where
        D: Copy + Ord + From<u16> + Into<u128> + Add<Output = D> + Mul<Output = D>,
    {
        let mut best = [farthest; LANES];
        for (star, distances) in (0..).zip(distances) {
            let distances = distances.borrow();
            for lane in 0..LANES {
                // In a tie a card keeps its star, or else takes the earliest letter.
                let tie = 8 * u16::from(star != self.owners[lane]) + star;
                let rank = distances[lane] * D::from(16) + D::from(tie);
                best[lane] = if rank < best[lane] { rank } else { best[lane] };
            }
        }
        let mut owners = [0; LANES];
        for lane in 0..LANES {
            owners[lane] = best[lane].into() as u16 % 8;
        }
        owners
    }

    fn owner(&self, (cell, _): &Pile) -> usize {
        self.owners[cell_index(*cell)].into()
    }

    /// Moves each star to the middle of its cards, and tells whether any had none.
    pub fn move_stars(&mut self, piles: &[Pile], rule: Rule) -> bool {
        let mut means = [Star { sum: [0, 0], count: 0 }; MAX_STARS];
        for pile @ &([x, y], cards) in piles {
            let mean = &mut means[self.owner(pile)];
            mean.sum = [mean.sum[0] + u32::from(x) * cards, mean.sum[1] + u32::from(y) * cards];
            mean.count += cards;
        }
        let means = &means[..self.star_count];
        for (index, mean) in means.iter().enumerate().filter(|(_, mean)| mean.count > 0) {
            self.stars[index] = match rule {
                Rule::Squares => Star::on(mean.cell()),
                Rule::Exact => *mean,
                Rule::Halfway => self.halfway(piles, index),
            };
        }
        means.iter().any(|mean| mean.count == 0)
    }

    fn halfway(&self, piles: &[Pile], star: usize) -> Star {
        let own = piles.iter().filter(|pile| self.owner(pile) == star);
        let along =
            |axis: usize| Halfway::of(own.clone().map(move |(cell, cards)| (cell[axis], *cards)));
        Star::on([0, 1].map(|axis| along(axis).map_or(1, |halfway| halfway.cell)))
    }

    pub fn grouping(&self, piles: &[Pile]) -> Grouping {
        let (mut groups, mut seen) = ([None; MAX_STARS], 0);
        piles.iter().rev().fold(0, |grouping, pile| {
            let group: u8 = *groups[self.owner(pile)].get_or_insert(seen);
            seen = seen.max(group + 1);
            grouping << 3 | Grouping::from(group)
        })
    }
}

/// The group, below [`MAX_STARS`], that the board's pile number `pile` is in.
pub fn group_of(grouping: Grouping, pile: usize) -> usize {
    (grouping >> (3 * pile) & 7) as usize
}
