//! One column of a bank, read as numbers, words or names.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::measure::Measure;
use super::number::{self, Reading};
use super::{Feature, Scale};
use crate::choice::{Choice, choice};
use crate::entry::key_form;
use crate::input::{folded, tidy};
use crate::learning::SIDE;
use crate::problem::{Place, Problem, Result, nearest};
use crate::wording::spellings;

const STEPS: RangeInclusive<i64> = 1..=SIDE as i64;

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Empty,
    /// A number that the file stored as one.
    Number(f64),
    Text(String),
    /// What a spreadsheet makes of `3.5` or `1/2` when it takes it for a day.
    Date,
}

impl Datum {
    pub fn of_text(text: &str) -> Self {
        if tidy(text).is_empty() { Self::Empty } else { Self::Text(text.trim().to_owned()) }
    }

    pub fn shown(&self) -> String {
        match self {
            Self::Empty | Self::Date => String::new(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => tidy(text),
        }
    }

    pub fn reading(&self) -> Option<Reading> {
        match self {
            Self::Number(number) => {
                number::in_range(*number).map(|number| Reading::Sure(number, None))
            }
            Self::Text(text) => number::read(&tidy(text)),
            Self::Empty | Self::Date => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub datum: Datum,
    pub place: Place,
}

choice! {
    /// The columns that are not features.
    Purpose { Id = "id", Name = "name", Picture = "picture" }
}

impl Purpose {
    pub fn of(header: &str) -> Option<Self> {
        Self::named(header).or_else(|| {
            let header = folded(header);
            let is_spelt = |purpose: &Self| {
                let key = format!("headers-{}", purpose.name());
                spellings(&key).iter().any(|known| known == header.trim_end_matches('.'))
            };
            Self::ALL.iter().copied().find(is_spelt)
        })
    }
}

choice! {
    /// How a declared feature's numbers are read.
    Kind { Steps = "steps", Measurement = "measurement" }
}

/// A `[[feature]]` of a TOML bank.
pub struct Declared {
    pub key: String,
    pub label: Option<String>,
    pub unit: Option<String>,
    pub words: Option<Vec<String>>,
    pub kind: Option<Kind>,
    pub place: Place,
}

impl Declared {
    pub fn is_for(&self, column: &Column) -> bool {
        key_form(&self.key) == key_form(&column.name)
    }

    pub fn texts(&self) -> impl Iterator<Item = (String, Place)> {
        let texts = self.label.iter().chain(&self.unit).chain(self.words.iter().flatten());
        texts.map(|text| (text.clone(), self.place.clone()))
    }
}

/// A header and a cell for each card.
pub struct Column {
    pub name: String,
    pub place: Place,
    pub cells: Vec<Cell>,
}

impl Column {
    pub fn problem(&self, message: &'static str) -> Problem {
        Problem::new(message).with("key", &self.name).at(&self.place)
    }

    /// An empty cell or a date has a message of its own, whatever was expected there.
    pub fn cell_problem(&self, index: usize, message: &'static str) -> Problem {
        let Cell { datum, place } = &self.cells[index];
        let message = match datum {
            Datum::Empty => "value-missing",
            Datum::Date => "value-is-date",
            Datum::Number(_) | Datum::Text(_) => message,
        };
        Problem::new(message).with("key", &self.name).with("value", datum.shown()).at(place)
    }

    pub fn text(&self, index: usize) -> Option<String> {
        Some(self.cells[index].datum.shown()).filter(|text| !text.is_empty())
    }

    pub fn texts(&self) -> impl Iterator<Item = (String, Place)> {
        (0..self.cells.len())
            .filter_map(|index| Some((self.text(index)?, self.cells[index].place.clone())))
    }

    /// File names keep their own spaces and accents.
    pub fn paths(&self) -> Vec<Option<String>> {
        let path = |(index, cell): (usize, &Cell)| match &cell.datum {
            Datum::Text(path) => Some(path.clone()),
            _ => self.text(index),
        };
        self.cells.iter().enumerate().map(path).collect()
    }

    /// Whether any cell is a number, or most cells start as one.
    pub fn has_numbers(&self) -> bool {
        let numeric = self.texts().filter(|(text, _)| number::looks_numeric(text)).count();
        self.cells.iter().any(|cell| cell.datum.reading().is_some())
            || numeric * 2 > self.cells.len()
    }

    /// Whether it runs 1, 2, 3 … further than steps do.
    pub fn counts_its_rows(&self) -> bool {
        let count = self.cells.len() as i64;
        count > *STEPS.end()
            && self.whole_numbers(1..=count).is_ok_and(|numbers| numbers.into_iter().eq(1..=count))
    }

    pub fn has_distinct_texts(&self) -> bool {
        self.texts().map(|(text, _)| text).collect::<HashSet<_>>().len() == self.cells.len()
    }

    /// A TOML key that is nearly `id`, `name` or `picture` is a slip, and must not be left out.
    pub fn check_not_misspelt(&self) -> Result<()> {
        let known = Purpose::names();
        if matches!(self.place, Place::Line { .. }) && nearest(&self.name, known.clone()).is_some()
        {
            let problem = self.problem("key-unknown").with("choices", known.join(", "));
            return Err(problem.suggest(&self.name, known));
        }
        Ok(())
    }

    fn numbers(&self) -> Result<Vec<f64>> {
        let readings: Vec<_> = self.cells.iter().map(|cell| cell.datum.reading()).collect();
        let is_decimal_mark = |wanted: char| {
            readings.iter().any(
                |reading| matches!(reading, Some(Reading::Sure(_, Some(mark))) if *mark == wanted),
            )
        };
        let number = |(index, reading): (usize, &Option<Reading>)| match *reading {
            Some(Reading::Sure(number, _)) => Ok(number),
            Some(Reading::Doubtful(number, mark)) if is_decimal_mark(mark) => Ok(number),
            Some(Reading::Doubtful(..)) => Err(self.cell_problem(index, "number-doubtful")),
            None => Err(self.cell_problem(index, "want-number")),
        };
        readings.iter().enumerate().map(number).collect()
    }

    pub fn whole_numbers(&self, range: RangeInclusive<i64>) -> Result<Vec<i64>> {
        let whole = |(index, cell): (usize, &Cell)| match cell.datum.reading() {
            Some(Reading::Sure(number, _) | Reading::Doubtful(number, _))
                if number.fract() == 0.0 && range.contains(&(number as i64)) =>
            {
                Ok(number as i64)
            }
            _ => {
                let problem = self.cell_problem(index, "want-whole");
                Err(problem.with("least", *range.start()).with("most", *range.end()))
            }
        };
        self.cells.iter().enumerate().map(whole).collect()
    }

    pub fn steps(&self) -> Result<Vec<i64>> {
        self.whole_numbers(STEPS)
    }

    fn word_steps(&self, words: &[String]) -> Result<Vec<i64>> {
        let step = |index: usize| {
            let typed = self.text(index).unwrap_or_default();
            let place = words.iter().position(|word| folded(word) == folded(&typed));
            place.map(|place| place as i64 + 1).ok_or_else(|| {
                let problem =
                    self.cell_problem(index, "want-choice").with("choices", words.join(", "));
                problem.suggest(&typed, words.iter().map(String::as_str))
            })
        };
        (0..self.cells.len()).map(step).collect()
    }

    /// The column as one of a bank's own features, and each card's value.
    pub fn feature(&self, declared: Option<&Declared>) -> Result<(Feature, Vec<i64>)> {
        let unit = declared.and_then(|declared| declared.unit.clone());
        let kind = declared
            .and_then(|declared| declared.kind)
            .or(unit.as_ref().map(|_| Kind::Measurement));
        let (scale, values) = match (declared.and_then(|declared| declared.words.as_ref()), kind) {
            (Some(words), _) => (Scale::Words(words.clone()), self.word_steps(words)?),
            (None, Some(Kind::Steps)) => (Scale::Steps, self.steps()?),
            (None, _) => {
                let numbers = self.numbers()?;
                if let (None, Ok(steps)) = (kind, self.steps()) {
                    (Scale::Steps, steps)
                } else {
                    let (measure, values) =
                        Measure::fit(&numbers).ok_or_else(|| self.problem("column-constant"))?;
                    (Scale::Measured(measure), values)
                }
            }
        };
        let key = declared.map_or(&self.name, |declared| &declared.key).clone();
        let label =
            declared.and_then(|declared| declared.label.clone()).unwrap_or_else(|| key.clone());
        Ok((Feature { key, label, unit, scale }, values))
    }
}
