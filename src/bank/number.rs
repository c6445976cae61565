//! Numbers as people type them: with a decimal comma or point, and spaces between thousands.

/// Larger numbers would not fit a card, or survive the cut into steps.
const LARGEST: f64 = 1e12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// A number, and the decimal mark that it was written with.
    Sure(f64, Option<char>),
    /// Such as `1,250`, which is 1.25 if the mark is a decimal mark and 1250 if not.
    Doubtful(f64, char),
}

pub fn in_range(number: f64) -> Option<f64> {
    (number.abs() < LARGEST).then_some(number)
}

pub fn read(text: &str) -> Option<Reading> {
    let text = text.trim_start_matches('\'').replace(['−', '–'], "-");
    if text.contains(['e', 'E']) {
        // A spreadsheet saves very small and very large numbers as 1,5E-05.
        return Some(Reading::Sure(in_range(text.replace(',', ".").parse().ok()?)?, None));
    }
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let marks: Vec<char> = digits.matches(['.', ',']).flat_map(str::chars).collect();
    // The last mark is the decimal one, unless it is repeated between thousands.
    let decimal = marks.last().copied().filter(|last| !marks[..marks.len() - 1].contains(last));
    let (whole, fraction) =
        decimal.and_then(|mark| digits.rsplit_once(mark)).unwrap_or((digits, ""));
    let groups: Vec<&str> = whole.split(['.', ',', ' ']).collect();
    let is_grouped =
        (1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3);
    if (groups.len() > 1 && !is_grouped)
        || !groups.concat().bytes().all(|byte| byte.is_ascii_digit())
    {
        return None;
    }
    let sign = if text.starts_with('-') { "-" } else { "" };
    let number = in_range(format!("{sign}{}.{fraction}", groups.concat()).parse().ok()?)?;
    let could_be_thousands =
        groups.len() == 1 && is_grouped && !whole.starts_with('0') && fraction.len() == 3;
    Some(match decimal {
        Some(mark) if could_be_thousands => Reading::Doubtful(number, mark),
        _ => Reading::Sure(number, decimal),
    })
}

/// Whether the text was meant as a number, as `12 mm` was.
pub fn looks_numeric(text: &str) -> bool {
    text.trim_start_matches(['-', '−', '+', '.', ',', '\''])
        .starts_with(|first: char| first.is_ascii_digit())
}
