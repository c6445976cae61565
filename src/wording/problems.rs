//! Problems in words.

use super::{Wording, say};
use crate::problem::{Arg, Place, Problem};

/// Longer values are cut short, so that a message stays readable.
const MAX_QUOTED: usize = 260;

impl Wording {
    /// The place, the message and any suggestion, as one line.
    pub fn explain(&self, problem: &Problem) -> String {
        let details = problem.details();
        let args: Vec<_> = details.args.iter().map(|(name, arg)| (*name, quotable(arg))).collect();
        let mut text = self.with(details.key, &args);
        if let Some(word) = &details.suggestion {
            text = format!("{text} {}", say!(self, "did-you-mean", word = word));
        }
        let place = match &details.place {
            Some(Place::File(file)) => file.to_string(),
            Some(Place::Line { file, line }) => say!(self, "at-line", file = &**file, line = *line),
            Some(Place::Cell { file, row, column }) => {
                let cell = format!("{}{}", column_letters(*column), row + 1);
                say!(self, "at-cell", file = &**file, cell = cell)
            }
            Some(Place::Option(_)) | None => return text,
        };
        format!("{place}: {text}")
    }
}

fn quotable(arg: &Arg) -> Arg {
    let Arg::Text(text) = arg else { return arg.clone() };
    let visible = |sign: char| if sign.is_control() { ' ' } else { sign };
    let ellipsis = text.chars().nth(MAX_QUOTED).map(|_| '…');
    Arg::Text(text.chars().take(MAX_QUOTED).map(visible).chain(ellipsis).collect())
}

/// A spreadsheet's name for a column: A to Z, then AA.
fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
