//! Text for the terminal. A closed pipe is no reason to panic.

use std::io::{self, Write};

use itertools::Itertools;
use monsterkartet::wording::Wording;

pub fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", text.trim_end()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

pub fn warn(text: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{text}");
}

/// Remarks go to standard error, so that the output is the result alone.
pub fn notes(lines: &[String], wording: &Wording) {
    lines.iter().for_each(|line| warn(&format!("{}: {line}", wording.say("note"))));
}

pub fn json(value: &serde_json::Value) -> String {
    format!("{value:#}")
}

/// Rows with their columns lined up.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let mut cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}"));
        format!("{}\n", cells.join("  ").trim_end())
    };
    rows.iter().map(line).collect()
}
