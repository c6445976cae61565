//! The younger pupils' recipe for the middle, along one axis.

/// Halfway between the outermost cards. If that is a line between two cells, the side with more
/// cards wins, or the higher number if they have as many.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Halfway {
    pub low: u8,
    pub high: u8,
    /// Where halfway is a line: how many cards lie below it, and how many above.
    pub sides: Option<[u32; 2]>,
    pub cell: u8,
}

impl Halfway {
    /// From each pile's place along the axis, and its number of cards.
    pub fn of(piles: impl Iterator<Item = (u8, u32)> + Clone) -> Option<Self> {
        let places = piles.clone().map(|(place, _)| place);
        let (low, high) = (places.clone().min()?, places.max()?);
        let lower = (low + high) / 2;
        let cards = |is_above| {
            piles.clone().filter(|(at, _)| (*at > lower) == is_above).map(|pile| pile.1).sum()
        };
        let sides = ((low + high) % 2 == 1).then(|| [false, true].map(cards));
        let goes_up = sides.is_some_and(|[below, above]: [u32; 2]| above >= below);
        Some(Self { low, high, sides, cell: lower + u8::from(goes_up) })
    }
}
