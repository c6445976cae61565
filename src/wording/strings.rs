//! Small changes to a string, in any language.

/// The text with a capital first letter, unless it starts as `pH` or `µm` does.
pub fn capitalised(text: &str) -> String {
    let word = text.split([' ', '-', '\u{a0}']).next().unwrap_or_default();
    if word.starts_with('µ') || word.chars().skip(1).any(char::is_uppercase) {
        return text.to_owned();
    }
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The text in at most this many letters, cut between words where that keeps half of them.
pub fn shortened(text: &str, letters: usize) -> String {
    if text.chars().count() <= letters {
        return text.to_owned();
    }
    let end = text.char_indices().nth(letters.saturating_sub(1)).map_or(0, |(at, _)| at);
    let space = text[..text.ceil_char_boundary(end + 1)].rfind(' ').filter(|at| at * 2 >= end);
    format!("{}…", text[..space.unwrap_or(end)].trim_end_matches([' ', ',', '.', ':', '(', '[']))
}

/// A path or a name, ready to type into a shell.
pub fn as_argument(text: &str) -> String {
    let is_plain = text.chars().all(|sign| sign.is_alphanumeric() || ",_-./\\:".contains(sign));
    if is_plain { text.to_owned() } else { format!("\"{text}\"") }
}

/// Rising numbers as `2-5` and `7`.
pub fn runs(numbers: &[usize]) -> impl Iterator<Item = String> {
    numbers.chunk_by(|earlier, later| earlier + 1 == *later).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    })
}
