//! Problems in words.

use itertools::Itertools;

use super::{Wording, say, shortened};
use crate::files::{Arg, Place, Problem};

/// Longer values are cut short, so that a message stays readable.
const MAX_QUOTED: usize = 260;
const MAX_NAMED: usize = 60;
/// This many cells, or kinds of problem, are listed, and the rest are counted.
const MAX_LISTED: usize = 100;

impl Wording {
    /// The place and the message as one line, and a line for each problem that goes with it.
    pub fn explain(&self, problem: &Problem) -> String {
        let details = problem.details();
        let place = match &details.place {
            Some(Place::File(file)) => Some(file.to_string()).filter(|name| !name.is_empty()),
            Some(Place::Line { file, line }) if file.is_empty() => {
                Some(say!(self, "at-pasted-line", line = *line))
            }
            Some(Place::Line { file, line }) => {
                Some(say!(self, "at-line", file = &**file, line = *line))
            }
            Some(Place::Cell { file, row, column }) => {
                Some(say!(self, "at-cell", file = &**file, cell = cell_name(*row, *column)))
            }
            Some(Place::Option(_)) | None => None,
        };
        let subject = details.subject.as_ref().map(|subject| self.quoted(subject));
        let parts: Vec<String> =
            place.into_iter().chain(subject).chain([self.message(problem)]).collect();
        let others = self.gathered(&details.others, Self::explain);
        others.into_iter().fold(parts.join(": "), |text, other| format!("{text}\n  {other}"))
    }

    /// A line for each kind of problem: the first as `tell` words it, and then the others' cells.
    pub fn gathered<'a>(
        &self,
        problems: impl IntoIterator<Item = &'a Problem>,
        tell: impl Fn(&Self, &Problem) -> String,
    ) -> Vec<String> {
        let mut kinds: Vec<Vec<&Problem>> = Vec::new();
        for problem in problems {
            let is_alike = |first: &Problem| {
                first.cell().and(problem.cell()).is_some()
                    && (first.key(), first.text_arg("key"))
                        == (problem.key(), problem.text_arg("key"))
            };
            match kinds.iter_mut().find(|kind| is_alike(kind[0])) {
                Some(kind) => kind.push(problem),
                None => kinds.push(vec![problem]),
            }
        }
        let named = |problem: &&Problem| {
            let value = problem.text_arg("value").filter(|value| !value.is_empty());
            let cell = problem.cell().map(|[row, column]| cell_name(row, column));
            cell.into_iter().chain(value.map(|value| self.quoted(value))).join(" ")
        };
        let line = |kind: &Vec<&Problem>| match &kind[1..] {
            [] => tell(self, kind[0]),
            rest => {
                let cells = self.some_of(rest.iter().map(named).collect(), MAX_LISTED).join(", ");
                format!("{} {} {cells}.", tell(self, kind[0]), self.say("likewise"))
            }
        };
        self.some_of(kinds.iter().map(line).collect(), MAX_LISTED)
    }

    /// The first `most`, and a count of the rest.
    pub fn some_of(&self, mut items: Vec<String>, most: usize) -> Vec<String> {
        let more = items.split_off(most.min(items.len())).len();
        items.extend((more > 0).then(|| say!(self, "and-more", count = more)));
        items
    }

    /// A teacher's text in quotation marks, cut short if it is long.
    pub fn quoted(&self, text: &str) -> String {
        say!(self, "quoted", text = shortened(text, MAX_NAMED).replace(char::is_control, " "))
    }

    /// The message and any suggestion.
    pub fn message(&self, problem: &Problem) -> String {
        let details = problem.details();
        let args: Vec<_> = details.args.iter().map(|(name, arg)| (*name, quotable(arg))).collect();
        let text = self.with(details.key, &args);
        match &details.suggestion {
            Some(word) => format!("{text} {}", say!(self, "did-you-mean", word = word)),
            None => text,
        }
    }
}

fn quotable(arg: &Arg) -> Arg {
    let Arg::Text(text) = arg else { return arg.clone() };
    let visible = |sign: char| if sign.is_control() { ' ' } else { sign };
    let ellipsis = text.chars().nth(MAX_QUOTED).map(|_| '…');
    Arg::Text(text.chars().take(MAX_QUOTED).map(visible).chain(ellipsis).collect())
}

/// Such as `B7`, from a row and a column counted from 0.
pub fn cell_name(row: usize, column: usize) -> String {
    format!("{}{}", column_letters(column), row + 1)
}

/// A spreadsheet's name for a column: A to Z, then AA.
pub fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
