//! Measurements, cut into six equal steps between the least and the greatest.

use crate::learning::SIDE;

const STEPS: i64 = SIDE as i64;
/// A formula's result can have endless decimals. A card shows this many digits.
const SIGNIFICANT_DIGITS: i32 = 6;
const MAX_DECIMALS: u32 = 9;

/// Values are whole numbers of units, a unit being the last decimal that any of them uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Measure {
    decimals: u32,
    least: i64,
    greatest: i64,
}

impl Measure {
    /// The scale for `numbers`, and each of them in its units; or `None` if all are the same.
    pub fn fit(numbers: &[f64]) -> Option<(Self, Vec<i64>)> {
        let largest = numbers.iter().fold(0.0, |largest: f64, number| largest.max(number.abs()));
        let digits = libm::floor(libm::log10(largest.max(1e-12))) as i32 + 1;
        let mut decimals = (SIGNIFICANT_DIGITS - digits).clamp(0, MAX_DECIMALS as i32) as u32;
        let scale = 10_i64.pow(decimals) as f64;
        let mut values: Vec<i64> =
            numbers.iter().map(|number| (number * scale).round() as i64).collect();
        while decimals > 0 && values.iter().all(|value| value % 10 == 0) {
            values.iter_mut().for_each(|value| *value /= 10);
            decimals -= 1;
        }
        let (least, greatest) = (*values.iter().min()?, *values.iter().max()?);
        (least < greatest).then_some((Self { decimals, least, greatest }, values))
    }

    /// Fewer than six different values, such as 0–4 siblings, get a step each.
    fn span(&self) -> i64 {
        (self.greatest - self.least).max(STEPS - 1)
    }

    pub fn step(&self, value: i64) -> u8 {
        ((value - self.least) * STEPS / self.span() + 1).min(STEPS) as u8
    }

    /// A value with a decimal point.
    pub fn text(&self, value: i64) -> String {
        let unit = 10_i64.pow(self.decimals);
        let (whole, rest) = (value.abs() / unit, value.abs() % unit);
        let sign = if value < 0 { "-" } else { "" };
        match self.decimals as usize {
            0 => format!("{sign}{whole}"),
            width => format!("{sign}{whole}.{rest:0width$}"),
        }
    }

    /// The least and the greatest value that a step holds, so that no value is in two ranges.
    pub fn range(&self, step: u8) -> [String; 2] {
        let span = self.span();
        let start = |step: i64| self.least + ((step - 1) * span + STEPS - 1) / STEPS;
        let step = i64::from(step);
        let end = if step == STEPS { self.least + span } else { start(step + 1) - 1 };
        [self.text(start(step)), self.text(end)]
    }
}
