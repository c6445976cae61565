//! One column of a table: its header, its texts, and those of them that are numbers.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::typed::{self, Mark, Typed};
use crate::bank::number::Number;
use crate::bank::vocabulary::WORDS;
use crate::bank::{Format, Unit};
use crate::files::sheet::{Cell, Sheet};
use crate::files::{Place, Problem, choice, folded, tidy};

choice! {
    /// What a header may say that its column is for.
    Purpose { Id, Name, Picture }
}

impl Purpose {
    pub fn of(header: &str) -> Option<Self> {
        let header = folded(header);
        let lists =
            [(Self::Id, &WORDS.id), (Self::Name, &WORDS.name), (Self::Picture, &WORDS.picture)];
        let found = lists.into_iter().find(|(_, list)| list.has(header.trim_end_matches('.')));
        found.map(|(purpose, _)| purpose)
    }
}

/// Rows are indices into the sheet's.
pub struct Column {
    /// Empty if it has none.
    pub header: String,
    pub place: Place,
    /// Its place in the sheet.
    pub index: usize,
    /// The one that most cells have, or else one that stands under the header.
    pub unit: Option<Unit>,
    numbers: Vec<Option<Number>>,
    /// The cells such as `1,250`, with their marks, until something settles them.
    doubtful: HashMap<usize, (Number, char)>,
    /// Whether any cell shows the point, and the comma, to be a decimal mark.
    pub decimal_marks: [bool; 2],
    /// The first such cell that was read as thousands on other columns' word alone.
    pub first_guess: Option<usize>,
    sheet: Arc<Sheet>,
}

/// A cell's number as it is shown; or in format 1, as it is stored.
pub fn number_in(cell: Cell<'_>, format: Format) -> Option<Typed<'_>> {
    let shown = typed::read(cell.text);
    let Some(stored) = cell.stored.filter(|_| !cell.text.is_empty()) else { return shown };
    let Some(mut shown) = shown.filter(|_| format == Format::Two) else {
        let number = typed::read(&stored.to_string())?.number;
        return Some(Typed { number, mark: Mark::Unseen, before: "", after: "" });
    };
    if let Mark::Doubtful(_) = std::mem::replace(&mut shown.mark, Mark::Unseen) {
        let scale = if shown.unit() == "%" { 100.0 } else { 1.0 };
        let miss = |number: Number| (number.value - stored * scale).abs();
        let thousands = typed::as_thousands(shown.number);
        shown.number = if miss(thousands) < miss(shown.number) { thousands } else { shown.number };
    }
    Some(shown)
}

/// A day and days are one unit, but a metre and a minute are not.
fn is_same_unit(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|unit| unit.trim_end_matches('.').to_lowercase());
    let (short, long) = if first.len() < second.len() { (first, second) } else { (second, first) };
    let is_cut_short =
        short.len() >= 3 && long.starts_with(&short) && long.chars().all(char::is_alphabetic);
    short == long
        || is_cut_short && WORDS.unabbreviated.starts(&long) == WORDS.unabbreviated.starts(&short)
}

impl Column {
    pub fn read(
        sheet: &Arc<Sheet>,
        index: usize,
        header: (String, Place),
        rows: &[usize],
        format: Format,
    ) -> Self {
        let read = |&row: &usize| Some((row, number_in(sheet.cell(row, index), format)?));
        let typed: Vec<(usize, Typed)> = rows.iter().filter_map(read).collect();
        let unit = usual_unit(&typed, || {
            rows.iter().filter(|&&row| !WORDS.is_missing(sheet.cell(row, index).text)).count()
        });
        let (header, place) = header;
        let header_words: Vec<&str> =
            header.split([' ', '_', '(', ')', '[', ']', '?', ',']).collect();
        let fits = |cell: &Typed| match (cell.unit(), &unit) {
            ("", _) => true,
            (own, Some(unit)) => own == unit.name || is_same_unit(own, &unit.name),
            (own, None) => header_words.iter().any(|word| is_same_unit(own, word)),
        };
        let are_clocks =
            typed.iter().filter(|(_, cell)| cell.number.is_clock()).count() * 2 > typed.len();
        let (mut numbers, mut doubtful) = (vec![None; sheet.rows.len()], HashMap::new());
        let mut decimal_marks = [false; 2];
        for (row, cell) in
            typed.iter().filter(|(_, cell)| cell.number.is_clock() == are_clocks && fits(cell))
        {
            match cell.mark {
                Mark::Doubtful(mark) => doubtful.extend([(*row, (cell.number, mark))]),
                Mark::Decimal(mark) => {
                    decimal_marks[usize::from(mark == ',')] = true;
                    numbers[*row] = Some(cell.number);
                }
                Mark::Unseen => numbers[*row] = Some(cell.number),
            }
        }
        let (first_guess, sheet) = (None, sheet.clone());
        let mut column = Self {
            header,
            place,
            index,
            unit,
            numbers,
            doubtful,
            decimal_marks,
            first_guess,
            sheet,
        };
        column.settle(decimal_marks);
        column
    }

    /// Reads the doubtful numbers by the decimal marks that the column is known to have.
    fn settle(&mut self, decimal_marks: [bool; 2]) {
        if decimal_marks == [false; 2] {
            return;
        }
        for (row, (number, mark)) in self.doubtful.drain() {
            let is_decimal = decimal_marks[usize::from(mark == ',')];
            self.numbers[row] = Some(if is_decimal { number } else { typed::as_thousands(number) });
        }
    }

    /// Reads them by the table's other columns, or else by its separator: commas part the columns
    /// where the point is the decimal mark, and semicolons where the comma is. Three decimals among
    /// whole numbers stay doubtful all the same.
    pub fn settle_by(&mut self, others: [bool; 2]) {
        let has_whole_numbers = self.numbers.iter().any(Option::is_some);
        // TOML has the point too.
        let separator =
            if self.sheet.typed_at.is_some() { Some(b',') } else { self.sheet.separator };
        let mark = match (others, separator) {
            ([true, false], _) | ([false, false], Some(b',')) => '.',
            ([false, true], _) | ([false, false], Some(b';')) => ',',
            _ => return,
        };
        let are_decimals = self.doubtful.values().all(|(_, own)| *own == mark);
        let are_thousands = self.doubtful.values().all(|(_, own)| *own != mark);
        if (are_decimals && !has_whole_numbers) || (are_thousands && others != [false; 2]) {
            self.first_guess = self.doubtful.keys().min().copied().filter(|_| are_thousands);
            self.settle([mark == '.', mark == ',']);
        }
    }

    pub fn purpose(&self) -> Option<Purpose> {
        Purpose::of(&self.header)
    }

    /// The cell as it stands. File names keep their own spaces and accents.
    pub fn raw(&self, row: usize) -> &str {
        self.sheet.cell(row, self.index).text
    }

    pub fn text(&self, row: usize) -> String {
        tidy(self.raw(row))
    }

    pub fn is_missing(&self, row: usize) -> bool {
        self.numbers[row].is_none() && WORDS.is_missing(self.raw(row))
    }

    pub fn number(&self, row: usize) -> Option<Number> {
        self.numbers[row]
    }

    /// Even a doubtful one, for where thousands could not be meant.
    pub fn any_number(&self, row: usize) -> Option<Number> {
        self.numbers[row].or_else(|| Some(self.doubtful.get(&row)?.0))
    }

    pub fn is_doubtful(&self, row: usize) -> bool {
        self.doubtful.contains_key(&row)
    }

    pub fn numbers(&self, rows: &[usize]) -> impl Iterator<Item = Number> {
        rows.iter().filter_map(|&row| self.numbers[row])
    }

    /// Whether at least half of what it holds is numbers.
    pub fn is_numeric(&self, rows: &[usize]) -> bool {
        let numbers = rows.iter().filter(|&&row| self.any_number(row).is_some()).count();
        numbers > 0 && numbers * 2 >= rows.iter().filter(|&&row| !self.is_missing(row)).count()
    }

    pub fn cell_place(&self, row: usize) -> Place {
        self.sheet.place(row, self.index)
    }

    pub fn problem(&self, message: &'static str) -> Problem {
        Problem::new(message).with("key", &self.header).at(&self.place)
    }

    /// An empty cell or a date has a message of its own, whatever was expected there.
    pub fn cell_problem(&self, row: usize, message: &'static str) -> Problem {
        let message = match typed::moment(self.raw(row)) {
            _ if self.is_missing(row) => "value-missing",
            Some(_) => "value-is-date",
            None => message,
        };
        let problem = Problem::new(message).with("key", &self.header).with("value", self.text(row));
        problem.at(&self.cell_place(row))
    }
}

/// The unit of most of the cells that are `filled`.
fn usual_unit(typed: &[(usize, Typed)], filled: impl Fn() -> usize) -> Option<Unit> {
    let with_units = || typed.iter().map(|(_, cell)| cell).filter(|cell| !cell.unit().is_empty());
    let counts = with_units().counts_by(|cell| cell.unit());
    let (name, _) = counts.iter().max_by_key(|(name, count)| (**count, **name))?;
    let alike = counts.iter().filter(|(other, _)| is_same_unit(name, other));
    let sample = with_units().find(|cell| cell.unit() == *name)?;
    let is_spaced = sample.before.len() + sample.after.len() > name.len();
    let unit = Unit { name: tidy(name), is_before: !sample.before.is_empty(), is_spaced };
    (alike.map(|(_, count)| count).sum::<usize>() * 2 > filled()).then_some(unit)
}
