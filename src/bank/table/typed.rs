//! One cell as people type it: a number with either decimal mark and perhaps a unit, a time, a
//! date or an address.

use crate::bank::number::{Notation, Number};
use crate::bank::vocabulary::WORDS;

/// Larger and smaller than anything that a class measures, stars and atoms included.
const LARGEST: f64 = 1e60;
pub const LONGEST_UNIT: usize = 12;
const MINUSES: [char; 3] = ['-', '−', '–'];

/// What a number shows about the decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Unseen,
    Decimal(char),
    /// As in `1,250`, which is 1.25 if the mark is a decimal mark and 1250 if not.
    Doubtful(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Typed<'a> {
    /// A doubtful mark is read as a decimal one.
    pub number: Number,
    pub mark: Mark,
    /// What stands before or after the number, with any space between them.
    pub before: &'a str,
    pub after: &'a str,
}

impl Typed<'_> {
    pub fn unit(&self) -> &str {
        if self.before.is_empty() { self.after.trim() } else { self.before.trim() }
    }
}

/// The other reading of a doubtful number.
pub fn as_thousands(number: Number) -> Number {
    Number { value: (number.value * 1000.0).round(), decimals: 0, notation: Notation::Grouped }
}

/// Without a mark such as `*`, `[3]` or `[a]` at its end.
pub fn without_footnote(text: &str) -> &str {
    let is_mark =
        |mark: &str| mark.len() == 1 && mark == mark.to_lowercase() || mark.parse::<u8>().is_ok();
    match text.strip_suffix(']').and_then(|rest| rest.rsplit_once('[')) {
        Some((rest, mark)) if is_mark(mark) && !rest.is_empty() && !rest.ends_with(' ') => {
            without_footnote(rest)
        }
        _ => text.trim_end_matches('*'),
    }
}

pub fn read(text: &str) -> Option<Typed<'_>> {
    let text = without_footnote(text.trim_start_matches('\''));
    let start = text.find(|sign: char| sign.is_ascii_digit())?;
    // A mark may open the number, as in .5, unless it ends a currency, as in kr.5.
    let front = text[..start].strip_suffix(['.', ',']);
    let start =
        start - usize::from(front.is_some_and(|front| !front.ends_with(char::is_alphabetic)));
    let is_sign = |sign: char| MINUSES.contains(&sign) || sign == '+';
    let before = text[..start].trim_matches(is_sign);
    let (digits, after) = text[start..].split_at(number_length(&text[start..]));
    // Whole kroner are written 31,-.
    let after = after.strip_prefix(MINUSES).filter(|_| digits.ends_with(',')).unwrap_or(after);
    let is_sound = match (before, after) {
        ("", "") => true,
        ("", _) => !digits.ends_with('.') && is_unit(after),
        (_, "") => WORDS.currencies.has(&before.trim().to_lowercase()),
        _ => false,
    };
    if !is_sound {
        return None;
    }
    let (mut number, mark) = match digits.find(['e', 'E', ':']).map(|at| digits.as_bytes()[at]) {
        Some(b':') => (clock(digits)?, Mark::Unseen),
        Some(_) => (Number::plain(digits.replace(',', ".").parse().ok()?), Mark::Unseen),
        None => positional(digits)?,
    };
    if text[..start].contains(MINUSES) {
        number.value = 0.0 - number.value;
    }
    let size = number.value.abs();
    let is_measurable = size == 0.0 || (1.0 / LARGEST..LARGEST).contains(&size);
    is_measurable.then_some(Typed { number, mark, before, after })
}

/// How far the digits, their marks and any exponent go.
fn number_length(text: &str) -> usize {
    let starts_with_digit = |rest: &str| rest.starts_with(|sign: char| sign.is_ascii_digit());
    let ends = |&(at, sign): &(usize, char)| {
        let rest = &text[at + sign.len_utf8()..];
        !match sign {
            '0'..='9' | '.' | ',' => true,
            'e' | 'E' => starts_with_digit(rest.trim_start_matches(['+', '-'])),
            '+' | '-' => text[..at].ends_with(['e', 'E']),
            _ => (sign == ':' || sign.is_whitespace()) && starts_with_digit(rest),
        }
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// Not the letter of a class such as 6B, an ordinal's ending, or half of a day.
fn is_unit(after: &str) -> bool {
    let unit = after.trim();
    // A quiz gives its scores as 7 / 10.
    if after.strip_prefix(" / ").is_some_and(|most| most.parse::<u16>().is_ok()) {
        return true;
    }
    let is_other = matches!(after, "st" | "nd" | "rd" | "th")
        || matches!(after.as_bytes(), [b'a'..=b'f' | b'A'..=b'H'])
        || (unit.len() <= 4 && matches!(&*unit.to_lowercase().replace('.', ""), "am" | "pm"))
        || unit
            .trim_end_matches(['2', '3'])
            .contains(|sign: char| sign.is_ascii_digit() || sign == '@');
    unit.chars().count() <= LONGEST_UNIT
        && unit.starts_with(|first: char| first.is_alphabetic() || "%‰°€$£".contains(first))
        && !is_other
}

fn positional(digits: &str) -> Option<(Number, Mark)> {
    let is_mark = |sign: char| matches!(sign, '.' | ',');
    let last = digits.rfind(is_mark).map(|at| (at, char::from(digits.as_bytes()[at])));
    // The last mark is the decimal one, unless it is repeated between thousands.
    let decimal = last.filter(|(at, mark)| !digits[..*at].contains(*mark));
    let (whole, fraction) =
        decimal.map_or((digits, ""), |(at, _)| (&digits[..at], &digits[at + 1..]));
    let mut groups = whole.split(|sign: char| !sign.is_ascii_digit());
    let first = groups.next()?;
    let is_grouped = first.len() < whole.len();
    let could_group = (1..=3).contains(&first.len()) && groups.all(|group| group.len() == 3);
    if (is_grouped && !could_group) || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut plain = String::with_capacity(digits.len() + 1);
    plain.extend(whole.chars().filter(char::is_ascii_digit).chain(['.']).chain(fraction.chars()));
    let number = Number {
        value: plain.parse().ok()?,
        decimals: fraction.len().min(99) as u8,
        notation: if is_grouped { Notation::Grouped } else { Notation::Plain },
    };
    let could_be_thousands = could_group && !is_grouped && !whole.starts_with('0');
    let mark = match (decimal, last) {
        (Some((_, mark)), _) if could_be_thousands && fraction.len() == 3 => Mark::Doubtful(mark),
        (Some((_, mark)), _) if !fraction.is_empty() => Mark::Decimal(mark),
        (None, Some((_, between))) => Mark::Decimal(if between == ',' { '.' } else { ',' }),
        _ => Mark::Unseen,
    };
    Some((number, mark))
}

fn clock(digits: &str) -> Option<Number> {
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let parts: Vec<&str> = whole.split(':').collect();
    let mut count: u64 = parts[0].parse::<u16>().ok()?.into();
    for part in &parts[1..] {
        let sixtieths = part.parse::<u64>().ok().filter(|_| part.len() == 2 && parts.len() <= 3);
        count = count * 60 + sixtieths.filter(|own| *own < 60)?;
    }
    let value = format!("{count}.{fraction}").parse().ok().filter(|_| parts.len() > 1)?;
    let is_padded = whole.starts_with('0') && parts[0].len() > 1;
    let notation = Notation::Clock { parts: parts.len() as u8, is_padded };
    Some(Number { value, decimals: fraction.len().min(9) as u8, notation })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Day,
    /// A day and a time of day.
    Timestamp,
}

/// Such as `2026/10/14 9:11:25 a.m.`, `14.10.2026 kl. 09.11` or `Oct 14, 2026 9:11`.
pub fn moment(text: &str) -> Option<Moment> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let end = text.find([' ', 'T', ',']).unwrap_or(text.len());
    let is_date = ['-', '/', '.'].into_iter().any(|mark| {
        let lengths = text[..end]
            .split(mark)
            .map(|part| if part.chars().all(is_digit) { part.len() } else { 0 });
        matches!(lengths.take(4).collect::<Vec<_>>()[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4])
    });
    let words = || text.split([' ', ',']);
    if is_date {
        let has_time = text[end..].contains(|sign: char| matches!(sign, '1'..='9'));
        return Some(if has_time { Moment::Timestamp } else { Moment::Day });
    }
    let has_year =
        words().any(|word| word.len() == 4 && word.starts_with("20") && word.chars().all(is_digit));
    (has_year && words().any(|word| word.contains(':') && clock(word).is_some()))
        .then_some(Moment::Timestamp)
}

/// Whether an e-mail address stands anywhere in the text.
pub fn has_address(text: &str) -> bool {
    text.match_indices('@').any(|(at, _)| {
        let host = text[at + 1..].split_whitespace().next().unwrap_or_default();
        text[..at].ends_with(char::is_alphanumeric) && host.trim_matches('.').contains('.')
    })
}
