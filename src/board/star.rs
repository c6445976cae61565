//! Where a star stands.

use super::Cell;

/// A fraction, so that distances compare exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Star {
    pub(super) sum: [u32; 2],
    pub(super) count: u32,
}

impl Star {
    pub fn on([x, y]: Cell) -> Self {
        Self { sum: [x.into(), y.into()], count: 1 }
    }

    /// The nearest cell, halves rounded up.
    pub fn cell(self) -> Cell {
        let nearest = |sum: u32| ((2 * sum + self.count) / (2 * self.count)) as u8;
        [nearest(self.sum[0]), nearest(self.sum[1])]
    }

    pub fn position(self) -> [f64; 2] {
        self.sum.map(|sum| f64::from(sum) / f64::from(self.count))
    }

    /// The squared distance to `cell`, times the square of the star's count.
    pub(super) fn scaled_distance(self, cell: Cell) -> u128 {
        let gap = |axis: usize| self.sum[axis].abs_diff(u32::from(cell[axis]) * self.count);
        u128::from(gap(0).pow(2) + gap(1).pow(2))
    }
}
