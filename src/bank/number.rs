//! A number with the digits that its cell showed.

/// From here up, and below the other, a number is written with an exponent.
const HUGE: f64 = 1e15;
const TINY: f64 = 1e-7;
/// No pupil can count the digits from here up, so they are set in threes, typed so or not.
const MILLION: f64 = 1e6;
/// Nobody types more digits than this. They are what a division left, and six of them are kept.
const MOST_TYPED_DIGITS: i32 = 12;
const KEPT_DIGITS: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Plain,
    /// With a space between thousands.
    Grouped,
    /// Such as `3:05` or `01:03:05`, counted in its last part.
    Clock {
        parts: u8,
        is_padded: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    pub decimals: u8,
    pub notation: Notation,
}

/// `digits` × 10^`exponent`, as near as typing it would give.
pub fn decimal(digits: i64, exponent: i32) -> f64 {
    format!("{digits}e{exponent}").parse().unwrap_or_default()
}

/// The exponent of a number's first digit.
pub fn magnitude(value: f64) -> i32 {
    let text = format!("{value:e}");
    text.rsplit_once('e').and_then(|(_, exponent)| exponent.parse().ok()).unwrap_or(0)
}

/// A column's numbers as its cards print them: without noise, and in threes if any of them is.
pub fn as_printed(numbers: &mut [Number]) {
    let is_long =
        |number: &Number| number.notation == Notation::Grouped || number.value.abs() >= MILLION;
    let is_grouped = numbers.iter().any(is_long);
    for number in numbers {
        *number = number.without_noise();
        if is_grouped && !number.is_clock() {
            number.notation = Notation::Grouped;
        }
    }
}

impl Number {
    /// With as few decimals as the value takes.
    pub fn plain(value: f64) -> Self {
        let decimals = value.to_string().split_once('.').map_or(0, |(_, digits)| digits.len());
        Self { value: value + 0.0, decimals: decimals.min(99) as u8, notation: Notation::Plain }
    }

    pub fn whole(self) -> Option<i64> {
        (self.value.fract() == 0.0 && self.value.abs() < HUGE && !self.is_clock())
            .then_some(self.value as i64)
    }

    pub fn is_among(self, wholes: std::ops::RangeInclusive<i64>) -> bool {
        self.whole().is_some_and(|whole| wholes.contains(&whole))
    }

    pub fn is_clock(self) -> bool {
        matches!(self.notation, Notation::Clock { .. })
    }

    pub fn is_huge(self) -> bool {
        self.value.abs() >= HUGE
    }

    /// Rounded to six digits, but never in its whole part.
    pub fn shortened(self) -> Self {
        let decimals = (KEPT_DIGITS - 1 - magnitude(self.value)).max(0) as usize;
        let value = format!("{:.decimals$}", self.value).parse().unwrap_or(self.value);
        Self { notation: self.notation, ..Self::plain(value) }
    }

    /// Without the endless decimals of a formula's result.
    fn without_noise(self) -> Self {
        let digits = || magnitude(self.value) + 1 + i32::from(self.decimals);
        let is_noise = self.decimals > 3 && digits() > MOST_TYPED_DIGITS;
        if is_noise { self.shortened() } else { self }
    }

    /// With a decimal point and no spaces.
    pub fn bare(self) -> String {
        let (size, decimals) = (self.value.abs(), usize::from(self.decimals));
        let sign = if self.value < 0.0 { "-" } else { "" };
        match self.notation {
            Notation::Clock { parts, is_padded } => {
                let (lead, last) = (1 + usize::from(is_padded), 2 + decimals + decimals.min(1));
                let (sixties, rest) = ((size / 60.0) as u64, size % 60.0);
                let front = match parts {
                    2 => format!("{sixties:0lead$}"),
                    _ => format!("{:0lead$}:{:02}", sixties / 60, sixties % 60),
                };
                format!("{sign}{front}:{rest:0last$.decimals$}")
            }
            _ if size >= HUGE => format!("{:E}", self.value).replace('E', "E+"),
            _ if size < TINY && size > 0.0 => format!("{:E}", self.value),
            _ => format!("{sign}{size:.decimals$}"),
        }
    }

    /// As it is printed, still with a decimal point.
    pub fn text(self) -> String {
        let mut text = self.bare();
        if self.notation == Notation::Grouped && !self.is_huge() {
            let (first, end) =
                (usize::from(self.value < 0.0), text.find('.').unwrap_or(text.len()));
            (first + 1..=end).rev().step_by(3).skip(1).for_each(|at| text.insert(at, '\u{a0}'));
        }
        text
    }
}
