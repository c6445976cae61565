//! Seeded chance. A seed means the same on every platform and in every release.

use std::collections::HashSet;
use std::hash::Hash;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// ChaCha8, keyed with the seed and the stream as little-endian numbers.
///
/// Ranges and shuffles are drawn here, since rand may change its own between versions.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Streams of one seed are independent of each other.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// For a whole class's game. The pupils' exercises take the streams below these. Lessons may
    /// share a `game`, whose number stays as it is, since seeds must give what they gave.
    pub fn for_game(seed: u64, game: u64, stream: u64) -> Self {
        Self::new(seed, ((1 + game) << 32) + stream)
    }

    /// A number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// A number from 1 to `sides`.
    pub fn roll(&mut self, sides: u8) -> u8 {
        self.below(usize::from(sides)) as u8 + 1
    }

    /// A number between 0 and 1.
    pub fn fraction(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / 4_294_967_296.0
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        self.shuffle(&mut items);
        items
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// As [`different`] below, where a try may give nothing.
pub fn found<T: Clone + Eq + Hash>(
    seed: u64,
    count: usize,
    attempt: impl Fn(&mut Dice) -> Option<T>,
) -> Vec<T> {
    different(seed, count, attempt, |_, made| made.is_some()).into_iter().flatten().collect()
}

/// `count` different things that are good for their places. More leave the first ones as they are.
/// There must be that many to find, or it searches for ever.
pub fn different<T: Clone + Eq + Hash>(
    seed: u64,
    count: usize,
    make: impl Fn(&mut Dice) -> T,
    is_good: impl Fn(usize, &T) -> bool,
) -> Vec<T> {
    let mut seen = HashSet::new();
    let one = |number: usize| {
        let mut dice = Dice::new(seed, number as u64);
        let mut tries = std::iter::repeat_with(|| make(&mut dice));
        tries.find(|made| is_good(number, made) && seen.insert(made.clone()))
    };
    (0..count).flat_map(one).collect()
}
