//! What Excel shows of a stored value, given its number format and what is hidden.

use std::collections::HashSet;
use std::fmt::Write;

use calamine::Data;
use ooxml_numfmt::{FormatOptions, NumberFormat};

use super::{Cell, MAX_FIELDS, Sheet};
use crate::files::Result;

/// Excel counts time in days, and no stopwatch runs for a year.
const LONGEST_DURATION: f64 = 366.0;

#[derive(Default)]
pub struct Hidden {
    pub rows: HashSet<usize>,
    columns: Vec<bool>,
}

impl Hidden {
    /// From `first` to `last`, counted from 0.
    pub fn hide_columns(&mut self, first: usize, last: usize) {
        self.columns.resize(MAX_FIELDS, false);
        self.columns.get_mut(first..=last.min(MAX_FIELDS - 1)).unwrap_or_default().fill(true);
    }

    pub fn has_column(&self, column: usize) -> bool {
        self.columns.get(column) == Some(&true)
    }
}

/// A cell's number format.
#[derive(Default)]
pub struct Format {
    /// `None` for the general format, which shows a number as it is.
    parsed: Option<NumberFormat>,
    shows_a_day: bool,
    /// `;;;` is the usual way to hide a cell's content.
    is_blank: bool,
}

impl Format {
    pub fn new(code: &str) -> Self {
        let lower = code.to_lowercase();
        // A twelve-hour clock would put 1 pm before 11 am.
        let clock = if lower.contains("ss") { "hh:mm:ss" } else { "hh:mm" };
        let code = if lower.contains("am/pm") && !lower.contains('d') { clock } else { code };
        let is_general = matches!(lower.as_str(), "general" | "@");
        let unbracketed = lower.split(['[', ']', '"']).step_by(2);
        Self {
            parsed: NumberFormat::parse(code).ok().filter(|_| !is_general),
            is_blank: code.contains(';') && code.trim_matches([';', '"', ' ']).is_empty(),
            shows_a_day: unbracketed.flat_map(str::chars).any(|sign| matches!(sign, 'd' | 'y')),
        }
    }
}

/// Fills a sheet with what can be seen.
pub struct Display {
    sheet: Sheet,
    hidden: Hidden,
    /// The hidden rows and columns that hold something.
    concealed: [HashSet<usize>; 2],
    options: FormatOptions,
    text: String,
}

impl Display {
    pub fn new(sheet: Sheet, hidden: Hidden) -> Self {
        let (concealed, options) = (Default::default(), FormatOptions::default());
        Self { sheet, hidden, concealed, options, text: String::new() }
    }

    pub fn push(&mut self, [row, column]: [usize; 2], value: &Data, format: &Format) -> Result<()> {
        if *value == Data::Empty || format.is_blank {
            return Ok(());
        } else if self.hidden.has_column(column) {
            self.concealed[1].insert(column);
            return Ok(());
        } else if self.hidden.rows.contains(&row) {
            self.concealed[0].insert(row);
            return Ok(());
        }
        let stored = match value {
            Data::Int(number) => Some(*number as f64),
            Data::Float(number) => Some(*number),
            _ => None,
        };
        let Self { text, options, .. } = self;
        text.clear();
        // Writing to a string cannot fail.
        let _ = match (value, stored, &format.parsed) {
            (_, Some(number), Some(parsed)) => text.write_str(&parsed.format(number, options)),
            (Data::DateTime(time), _, Some(parsed))
                if !format.shows_a_day && time.as_f64() < LONGEST_DURATION =>
            {
                text.write_str(&parsed.format(time.as_f64(), options))
            }
            (Data::DateTime(time), ..) => match time.to_ymd_hms_milli() {
                (year, month, day, 0, 0, 0, _) => write!(text, "{year}-{month:02}-{day:02}"),
                (year, month, day, hour, minute, ..) => {
                    write!(text, "{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
                }
            },
            (Data::String(words), _, Some(parsed)) => {
                text.write_str(&parsed.format_text(words, options))
            }
            _ => write!(text, "{value}"),
        };
        self.sheet.push(row, column, Cell { text, stored })
    }

    pub fn finish(self) -> Sheet {
        let [hidden_rows, hidden_columns] = self.concealed.map(|set| set.len());
        Sheet { hidden_rows, hidden_columns, ..self.sheet }
    }
}

/// The names of the worksheets that have a tab.
pub fn visible_names(sheets: &[calamine::Sheet]) -> Vec<String> {
    let is_shown = |sheet: &&calamine::Sheet| {
        sheet.visible == calamine::SheetVisible::Visible
            && sheet.typ == calamine::SheetType::WorkSheet
    };
    sheets.iter().filter(is_shown).map(|sheet| sheet.name.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_twelve_hour_clock_is_read_as_24_hours_with_its_seconds() {
        let shown =
            |code, days| Format::new(code).parsed.unwrap().format(days, &Default::default());
        assert_eq!(shown("h:mm AM/PM", 0.75), "18:00");
        assert_eq!(shown(r"[$-F400]h:mm:ss\ AM/PM", 185.0 / 86_400.0), "00:03:05");
    }
}
