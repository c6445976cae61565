//! The ways to cut one measurement into steps at round numbers.

use itertools::Itertools;

use crate::bank::measure::{STEPS, step_among};
use crate::bank::number::{Number, decimal, magnitude};

/// What each departure from six equal round steps costs, beside an unevenness that is 1 at best.
const OPEN_END: f64 = 0.05;
const ODD_WIDTH: f64 = 0.06;
const ODD_START: f64 = 0.15;
const GROWING: f64 = 0.3;
const UNEQUAL: f64 = 0.4;
/// For each power of ten by which a bound is finer, or a step narrower, than its neighbours need.
const FINE_BOUND: f64 = 0.08;
const NARROW_STEP: f64 = 0.4;
const ENOUGH_CARDS: f64 = 20.0;

/// In tenths of a power of ten. The first three are the round ones.
const WIDTHS: [i64; 7] = [10, 20, 50, 25, 30, 40, 15];
const LADDERS: [&[i64]; 4] = [&[1], &[1, 3], &[1, 5], &[1, 2, 5]];
const CLOCK_GRAINS: [i64; 14] =
    [21_600, 7200, 3600, 1800, 900, 600, 300, 120, 60, 30, 20, 15, 10, 5];

#[derive(Clone, Default)]
pub struct Cut {
    /// As a measure has them; none where the values are steps already.
    pub bounds: Vec<Number>,
    /// Card by card.
    pub steps: Vec<u8>,
    /// How uneven and how odd the steps are.
    pub cost: f64,
    /// Whether the teacher left the bounds to us.
    pub is_free: bool,
}

impl Cut {
    pub fn of_steps(steps: &[Number]) -> Self {
        Self { steps: steps.iter().map(|step| step.value as u8).collect(), ..Self::default() }
    }

    pub fn given(bounds: &[Number], values: &[Number]) -> Self {
        let step = |value: &Number| step_among(bounds.iter().map(|bound| bound.value), value.value);
        Self {
            bounds: bounds.to_vec(),
            steps: values.iter().map(step).collect(),
            ..Self::default()
        }
    }

    fn new(bounds: Vec<Number>, oddness: f64, values: &[Number]) -> Self {
        let cut = Self::given(&bounds, values);
        let mut counts = [0.0; STEPS];
        cut.steps
            .iter()
            .for_each(|step| counts[usize::from(*step) - 1] += 1.0 / values.len() as f64);
        let unevenness = counts.iter().map(|share| share * share).sum::<f64>() * STEPS as f64;
        // A few cards are uneven by chance, and are better served by round steps.
        let weight = (values.len() as f64 / ENOUGH_CARDS).min(1.0);
        Self { cost: unevenness * weight + oddness, is_free: true, ..cut }
    }

    /// Steps of any widths, the last of them open. `inner` are the bounds between them.
    pub fn unequal(inner: &[Number], values: &[Number]) -> Self {
        let ruler = Ruler::of(values);
        let first = inner.first().map_or(ruler.least, |next| 2.0 * ruler.least - next.value);
        let bounds = [ruler.roundest(first, ruler.least)].into_iter().chain(inner.iter().copied());
        let bounds: Vec<Number> = bounds.collect();
        let oddness = UNEQUAL + raggedness(&bounds);
        Self::new(bounds, oddness, values)
    }
}

/// How hard unequal steps are to read: bounds with many digits, and slivers between wide steps.
fn raggedness(bounds: &[Number]) -> f64 {
    let widths: Vec<f64> =
        bounds.array_windows().map(|[low, high]| high.value - low.value).collect();
    let fineness = |(bound, width): (&Number, &f64)| {
        let digits = format!("{:e}", bound.value.abs()).replace('.', "");
        let digits = digits.split('e').next().unwrap_or_default();
        let grain = if digits.ends_with('5') { 5 } else { 1 };
        let last = decimal(grain, magnitude(bound.value) + 1 - digits.len() as i32);
        if bound.value == 0.0 { 0.0 } else { libm::log10(width / last).max(0.0) }
    };
    let narrowness = |two: &[f64]| libm::log10(two[0] / two[1]).max(0.0);
    FINE_BOUND * bounds.iter().skip(1).zip(&widths).map(fineness).sum::<f64>()
        + NARROW_STEP * widths.windows(2).map(narrowness).sum::<f64>()
}

/// `digits` × 10^`exponent`.
#[derive(Clone, Copy)]
struct Grain {
    digits: i64,
    exponent: i32,
}

impl Grain {
    fn times(self, count: i64) -> f64 {
        decimal(self.digits.saturating_mul(count), self.exponent)
    }

    /// How many whole grains there are in `value`.
    fn count_in(self, value: f64) -> i64 {
        let near = (value / self.times(1)).round() as i64;
        near.saturating_sub(i64::from(self.times(near) > value))
    }
}

/// What counts as round among some values.
pub struct Ruler {
    least: f64,
    greatest: f64,
    /// The exponents of the largest first digit and the smallest last one.
    coarsest: i32,
    finest: i32,
    is_clock: bool,
}

impl Ruler {
    pub fn of(numbers: &[Number]) -> Self {
        let values = || numbers.iter().map(|number| number.value);
        let (least, greatest) =
            (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
        let last_digit = |number: &Number| {
            if number.is_huge() { magnitude(number.value) - 6 } else { -i32::from(number.decimals) }
        };
        Self {
            least,
            greatest,
            coarsest: magnitude(least.abs().max(greatest.abs())) + 1,
            finest: numbers.iter().map(last_digit).min().unwrap_or(0),
            is_clock: numbers.iter().any(|number| number.is_clock()),
        }
    }

    /// From coarse to fine: each of `multiples`, in tenths, of each power of ten, with its place among them.
    fn grains(&self, multiples: &[i64]) -> Vec<(usize, Grain)> {
        let clock = CLOCK_GRAINS.iter().filter(|_| self.is_clock);
        let clock = clock.map(|&digits| (0, Grain { digits, exponent: 0 }));
        let coarsest = if self.is_clock { 0 } else { self.coarsest.max(self.finest) };
        let powers = (self.finest..=coarsest).rev().cartesian_product(multiples.iter().enumerate());
        let tenths =
            powers.map(|(power, (at, &digits))| (at, Grain { digits, exponent: power - 1 }));
        let is_whole =
            |(_, grain): &(usize, Grain)| grain.exponent >= self.finest || grain.digits % 10 == 0;
        clock.chain(tenths.filter(is_whole)).collect()
    }

    /// The roundest number above `low` and at most `high`.
    pub fn roundest(&self, low: f64, high: f64) -> Number {
        let within = |(_, grain): (usize, Grain)| {
            let (first, last) = (grain.count_in(low).saturating_add(1), grain.count_in(high));
            let count = if (first..=last).contains(&0) { 0 } else { first.midpoint(last) };
            Some(grain.times(count)).filter(|value| low < *value && *value <= high)
        };
        Number::plain(self.grains(&[50, 10]).into_iter().find_map(within).unwrap_or(high))
    }
}

/// Equal steps, growing steps, and steps that follow the cards.
pub fn candidates(values: &[Number]) -> Vec<Cut> {
    if values.is_empty() {
        return vec![Cut::of_steps(values)];
    }
    let ruler = Ruler::of(values);
    let finest = Grain { digits: 1, exponent: ruler.finest };
    if ruler.greatest - ruler.least < finest.times(STEPS as i64) - finest.times(1) / 2.0 {
        // Few possible values, such as 0–4 siblings, get a step each.
        let from = finest.count_in(ruler.least);
        let bounds = (0..=STEPS as i64).map(|step| Number::plain(finest.times(from + step)));
        return vec![Cut { is_free: false, ..Cut::new(bounds.collect(), 0.0, values) }];
    }
    let mut cuts = equal(&ruler, values);
    cuts.extend(growing(&ruler, values));
    let slacks = [0, values.len() / 24, values.len() / 12];
    cuts.extend(slacks.map(|slack| by_cards(&ruler, values, slack)));
    cuts.sort_by(|first, second| first.cost.total_cmp(&second.cost));
    cuts.truncate(16);
    cuts
}

fn equal(ruler: &Ruler, values: &[Number]) -> Vec<Cut> {
    let mut cuts = Vec::new();
    for (place, width) in ruler.grains(&WIDTHS) {
        let is_odd = place >= 3 || (ruler.is_clock && width.exponent < 0 && width.times(1) > 2.0);
        // The first step starts at a multiple of its width, or of half of a round one.
        let half = Grain { digits: width.digits / 2, ..width };
        let is_whole = half.exponent >= ruler.finest || half.digits % 10 == 0;
        let has_half = [10, 20, 40, 60].contains(&width.digits) && is_whole;
        for (part, oddness) in
            [(width, 0.0)].into_iter().chain(has_half.then_some((half, ODD_START)))
        {
            let (from, stride) = (part.count_in(ruler.least), width.digits / part.digits);
            let bound = |step: i64| Number::plain(part.times(from.saturating_add(step * stride)));
            let mut bounds: Vec<Number> = (0..=STEPS as i64).map(bound).collect();
            // An open step hides how far out its cards lie.
            let open = bounds.pop_if(|end| end.value <= ruler.greatest).map_or(0.0, |end| {
                let beyond = values.iter().filter(|number| number.value >= end.value).count();
                OPEN_END + beyond as f64 / values.len() as f64
            });
            let oddness = oddness + open + f64::from(is_odd) * ODD_WIDTH;
            if bounds.is_sorted_by(|low, high| low.value < high.value) {
                cuts.push(Cut::new(bounds, oddness, values));
            }
        }
    }
    cuts
}

/// Such as 0, 1, 10, 100 … or 0, 10, 20, 50 …
fn growing(ruler: &Ruler, values: &[Number]) -> Vec<Cut> {
    let rungs = |ladder: &[i64]| -> Vec<Number> {
        let rungs = (ruler.finest..ruler.coarsest).cartesian_product(ladder);
        rungs.map(|(power, &digits)| Number::plain(decimal(digits, power))).collect()
    };
    let ladders = LADDERS.into_iter().filter(|_| ruler.least >= 0.0 && !ruler.is_clock).map(rungs);
    let cut = |rungs: &[Number]| {
        let bounds = [Number::plain(0.0)].into_iter().chain(rungs.iter().copied());
        (rungs[0].value > ruler.least).then(|| Cut::new(bounds.collect(), GROWING, values))
    };
    ladders.flat_map(|rungs| rungs.windows(STEPS - 1).filter_map(cut).collect::<Vec<_>>()).collect()
}

/// About as many cards in each step, give or take `slack` for a rounder bound.
fn by_cards(ruler: &Ruler, values: &[Number], slack: usize) -> Cut {
    let sorted = values.iter().map(|number| number.value).sorted_by(f64::total_cmp).collect_vec();
    let (mut inner, mut rest) = (Vec::new(), &sorted[..]);
    for steps_left in (2..=STEPS).rev() {
        let share = ((rest.len() + steps_left / 2) / steps_left).max(1);
        let low = rest[(share - 1).saturating_sub(slack)];
        let ahead = &rest[(share + slack).min(rest.len() - 1)..];
        let Some(&high) = ahead.iter().find(|value| **value > low) else { break };
        let bound = ruler.roundest(low, high);
        rest = &rest[rest.partition_point(|value| *value < bound.value)..];
        inner.push(bound);
    }
    Cut::unequal(&inner, values)
}
