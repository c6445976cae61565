//! Which row of a class list is its header, and which columns are read.

use itertools::Itertools;

use crate::class::vocabulary::WORDS;
use crate::files::sheet::Sheet;
use crate::files::{WordList, folded_words};

/// Titles and an export's own facts take no more rows than this.
const SEARCHED_ROWS: usize = 30;

#[derive(Clone, Copy)]
pub enum Names {
    Whole(usize),
    /// The last name comes first, also without a comma.
    Reversed(usize),
    /// The columns of the first name, and of any middle and last name.
    Parted(usize, [Option<usize>; 2]),
}

impl Names {
    pub fn column(self) -> usize {
        let (Self::Whole(column) | Self::Reversed(column) | Self::Parted(column, _)) = self;
        column
    }
}

pub struct Header {
    pub row: usize,
    /// How many columns it names.
    pub width: usize,
    pub names: Names,
    /// The other keys of a `[[pupil]]` that have a column.
    pub needs: Vec<(&'static str, usize)>,
    /// The column that tells pupils from teachers and guardians.
    pub role: Option<usize>,
    /// Another column with the same header as the names.
    pub rival: Option<usize>,
}

impl Header {
    /// The widest row that names a column of names, since a title may also read "Pupils".
    pub fn find(sheet: &Sheet) -> Option<Self> {
        let rows = (0..sheet.rows.len().min(SEARCHED_ROWS)).filter_map(|row| Self::at(sheet, row));
        rows.filter(|header| !header.is_data(sheet)).rev().max_by_key(|header| header.width)
    }

    /// "Pupil" may also be a row's role, or stand before a count.
    fn is_data(&self, sheet: &Sheet) -> bool {
        let word = |row: usize| sheet.cell(row, self.names.column()).text;
        let is_other =
            |row: &usize| sheet.rows[*row].filled > 1 && !self.is_repeated_in(sheet, *row);
        let alike =
            (0..sheet.rows.len()).filter(is_other).filter(|row| word(*row) == word(self.row));
        let is_count = self.row > 0
            && self.width == 2
            && sheet.cells(self.row).any(|(_, cell)| cell.text.parse::<u32>().is_ok());
        title(word(self.row)).is_some_and(|own| own.is_empty()) && (is_count || alike.count() > 1)
    }

    fn at(sheet: &Sheet, row: usize) -> Option<Self> {
        // "Pupil's name" wins over "Name".
        let cells = sheet
            .cells(row)
            .sorted_by_key(|(_, cell)| !WORDS.pupil.has_any(&folded_words(cell.text)));
        let titles = cells.filter_map(|(at, cell)| Some((at, title(cell.text)?)));
        // A row above may say which columns are the pupil's, and which her guardians'.
        let above =
            row.checked_sub(1).into_iter().flat_map(|above| sheet.cells(above)).collect_vec();
        let band = above
            .iter()
            .position(|(_, cell)| title(cell.text).is_some_and(|own| own.is_empty()))
            .filter(|_| above.len() > 1);
        let band = band.map_or(0..usize::MAX, |at| {
            above[at].0..above.get(at + 1).map_or(usize::MAX, |next| next.0)
        });
        let (titles, others): (Vec<_>, Vec<_>) = titles.partition(|(at, _)| band.contains(at));
        let titled = |word: &str| titles.iter().find(|(_, title)| title == word).map(|(at, _)| *at);
        let find = |list: &WordList| list.iter().find_map(titled);
        // A column called "Pupil" may hold numbers.
        let holds_names = |at: &usize| {
            let mut below = (row + 1..sheet.rows.len()).map(|row| sheet.cell(row, *at).text);
            below.any(|text| text.starts_with(char::is_alphabetic)) || sheet.rows[row].filled == 1
        };
        let (first, last) = (find(&WORDS.first_name), find(&WORDS.last_name));
        let whole = WORDS.name.iter().filter_map(titled).find(holds_names);
        let candidates = [
            whole.map(|at| match (first, last) {
                (None, Some(last)) if last.abs_diff(at) == 1 => {
                    (at, Names::Parted(at, [None, Some(last)]))
                }
                _ => (at, Names::Whole(at)),
            }),
            find(&WORDS.reversed_name).map(|at| (at, Names::Reversed(at))),
            // A last name that stands further off is a guardian's.
            first.map(|at| {
                (
                    at,
                    Names::Parted(
                        at,
                        [find(&WORDS.middle_name), last.filter(|last| last.abs_diff(at) <= 2)],
                    ),
                )
            }),
        ];
        // The pupil's name stands before her guardians'.
        let (_, names) = candidates.into_iter().flatten().min_by_key(|(at, _)| *at)?;
        let needs = [
            ("lang", &WORDS.lang),
            ("wording", &WORDS.wording),
            ("large", &WORDS.large),
            ("level", &WORDS.level),
            ("group", &WORDS.group),
        ];
        let anywhere = |list: &WordList| {
            find(list).or_else(|| Some(others.iter().find(|(_, own)| list.has(own))?.0))
        };
        let needs =
            needs.into_iter().filter_map(|(key, list)| Some((key, anywhere(list)?))).collect();
        let typed = |at: usize| folded_words(sheet.cell(row, at).text);
        let rival = titles
            .iter()
            .map(|(at, _)| *at)
            .find(|at| *at != names.column() && typed(*at) == typed(names.column()));
        Some(Self {
            row,
            width: sheet.rows[row].filled,
            names,
            needs,
            role: find(&WORDS.role),
            rival,
        })
    }

    pub fn reads(&self, column: usize) -> bool {
        let is_name = matches!(self.names, Names::Parted(_, rest) if rest.contains(&Some(column)));
        let is_need = self.needs.iter().any(|(_, own)| *own == column);
        is_name || is_need || [Some(self.names.column()), self.role].contains(&Some(column))
    }

    /// A list that was made for printing has its header on every page.
    pub fn is_repeated_in(&self, sheet: &Sheet, row: usize) -> bool {
        let texts = |row| sheet.cells(row).map(|(_, cell)| cell.text);
        texts(row).eq(texts(self.row))
    }
}

/// A header as the vocabulary spells it. "Pupil" alone is empty.
fn title(text: &str) -> Option<String> {
    let words = folded_words(text);
    let is_a_word = words.iter().any(|word| word.chars().count() > 1);
    is_a_word.then(|| words.iter().filter(|word| !WORDS.pupil.has(word)).join(""))
}
