//! A class list as it is pasted or exported, turned into the keys of a `[[pupil]]` for each row.

mod bare;
mod header;

use itertools::Itertools;

use super::shared::MAX_IN_GROUP;
use super::vocabulary::{WORDS, words};
use crate::files::entry::{Table, Value};
use crate::files::sheet::{self, Book, Sheet};
use crate::files::{Entry, File, Place, Problem, Result, folded, tidy};
use header::{Header, Names};

/// Stands for a pupil who has needs or a group, and whose name is not given.
pub const UNNAMED: &str = "?";

/// A table for each pupil, and remarks on what was passed over.
pub fn read(file: &File) -> Result<(Vec<Table>, Vec<Problem>)> {
    let sheet = the_sheet(file).map_err(|problem| problem.at(&file.place()))?;
    let mut reader = Reader { header: Header::find(&sheet), sheet: &sheet, remarks: Vec::new() };
    reader.pass_over_school_groups();
    let first = reader.header.as_ref().map_or(0, |header| header.row + 1);
    let rows = (first..sheet.rows.len()).filter_map(|row| reader.pupil(row).transpose());
    let rows: Vec<Table> = rows.try_collect()?;
    match rows.is_empty() {
        true => Err(Problem::new("class-empty").at(&file.place())),
        false => Ok((rows, reader.remarks)),
    }
}

fn the_sheet(file: &File) -> Result<Sheet> {
    let sheets = match file.extension().as_str() {
        "" | "csv" | "tsv" | "txt" => vec![pasted(file)?],
        known if sheet::EXTENSIONS.contains(&known) => Book::read(file, None)?.sheets,
        _ => return Err(Problem::new("class-extension")),
    };
    let filled = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty());
    let mut lists = filled.max_set_by_key(|sheet| Header::find(sheet).is_some());
    match &lists[..] {
        [] | [_] => lists.pop().ok_or_else(|| Problem::new("class-empty")),
        all => {
            Err(Problem::new("class-sheets")
                .with("names", all.iter().map(|own| &own.name).join(", ")))
        }
    }
}

/// Most lines of a typed list may hold a name alone, so the header tells what parts the columns.
fn pasted(file: &File) -> Result<Sheet> {
    let usual = Sheet::from_text(file, None)?;
    let others =
        [b'\t', b';'].into_iter().filter(|_| Header::find(&usual).is_none_or(|own| own.width == 1));
    let mut sheets = others.filter_map(|separator| Sheet::from_text(file, Some(separator)).ok());
    Ok(sheets.find(|sheet| Header::find(sheet).is_some_and(|own| own.width > 1)).unwrap_or(usual))
}

struct Reader<'a> {
    sheet: &'a Sheet,
    header: Option<Header>,
    remarks: Vec<Problem>,
}

impl Reader<'_> {
    /// A line in a text file, and a cell in a workbook.
    fn place(&self, row: usize, column: usize) -> Place {
        let (file, line) = (self.sheet.file.clone(), self.sheet.rows[row].line);
        line.map_or_else(|| self.sheet.place(row, column), |line| Place::Line { file, line })
    }

    fn text(&self, row: usize, column: usize) -> String {
        Some(tidy(self.sheet.cell(row, column).text))
            .filter(|text| !WORDS.nothing.has(text))
            .unwrap_or_default()
    }

    /// A school's own groups, such as `6B`, are too large to be pins.
    fn pass_over_school_groups(&mut self) {
        let Some((top, column)) =
            self.header.as_ref().and_then(|own| Some((own.row, own.column("group")?)))
        else {
            return;
        };
        let labels = (top + 1..self.sheet.rows.len()).map(|row| self.text(row, column));
        let labels = labels.filter(|label| !label.is_empty()).counts();
        let is_large = labels.values().any(|count| *count > MAX_IN_GROUP);
        if is_large && labels.keys().all(|label| group_number(label).is_none()) {
            let remark = Problem::new("class-school-groups").with("value", self.text(top, column));
            self.remarks.push(remark.at(&self.place(top, column)));
            self.header.iter_mut().for_each(|own| own.needs.retain(|(key, _)| *key != "group"));
        }
    }

    fn pupil(&mut self, row: usize) -> Result<Option<Table>> {
        let Some((start, _)) = self.sheet.cells(row).next() else { return Ok(None) };
        let (cells, place) =
            (self.sheet.cells(row).map(|(_, cell)| tidy(cell.text)), self.place(row, start));
        let cells = cells.collect_vec();
        if self.header.as_ref().is_some_and(|header| header.is_repeated_in(self.sheet, row)) {
            return Ok(None);
        }
        if is_title(&cells[0]) && (cells.len() <= 2 || self.header.is_none()) {
            self.remarks.push(Problem::new("class-title").with("value", &cells[0]).at(&place));
            return Ok(None);
        }
        let entry = |key: &str, text: String, column: usize| Entry {
            key: key.to_owned(),
            value: Value::Text(text),
            place: self.place(row, column),
        };
        let has_commas = self.sheet.separator == Some(b',');
        let header = self.header.as_ref().filter(|header| header.width > 1);
        let is_reversed =
            self.header.as_ref().is_some_and(|own| matches!(own.names, Names::Reversed(_)));
        let in_order = |name: String| match is_reversed && !name.contains(',') {
            true => name.replacen(' ', ", ", 1),
            false => name,
        };
        let Some(header) = header else {
            let name = bare::name(&cells, has_commas).map_err(|problem| problem.at(&place))?;
            return name
                .map(|name| Table::new(vec![entry("name", in_order(name), start)], place))
                .transpose();
        };
        if has_commas && self.sheet.rows[row].fields > self.sheet.rows[header.row].fields {
            return Err(Problem::new("class-comma").at(&place));
        }

        let (Names::Whole(column) | Names::Reversed(column) | Names::Parted(column, _)) =
            header.names;
        let name = bare::cleaned(&self.text(row, column));
        let mut entries = vec![entry("name", in_order(name.clone()), column)];
        if let Names::Parted(_, last) = header.names {
            entries.push(entry(
                "last_name",
                last.map(|at| self.text(row, at)).unwrap_or_default(),
                column,
            ));
        }
        for &(key, column) in &header.needs {
            let text = self.text(row, column);
            let number = group_number(&text).filter(|_| key == "group");
            entries.extend((!text.is_empty()).then(|| entry(key, number.unwrap_or(text), column)));
        }
        match (name.is_empty(), entries.iter().any(|entry| !entry.shown().is_empty())) {
            (false, _) => Table::new(entries, place).map(Some),
            // A second guardian's row holds nothing that is read.
            (true, _) if self.text(row, column) == UNNAMED => Table::new(entries, place).map(Some),
            (true, false) if self.text(row, column).is_empty() => Ok(None),
            (true, _) => Err(Problem::new("class-no-name").at(&self.place(row, column))),
        }
    }
}

/// Whether a cell holds a heading, a count or a date of printing.
fn is_title(text: &str) -> bool {
    let words = words(text);
    let is_class = matches!(&words[..], [one] if one.len() <= 3 && one.starts_with(char::is_numeric) && one.ends_with(char::is_alphabetic));
    // A short word may be a last name.
    let is_heading =
        |(at, word): (usize, &String)| WORDS.titles.has(word) && (at == 0 || word.len() > 4);
    words.iter().enumerate().any(is_heading)
        || is_class
        || text.starts_with('#')
        || text.contains(": ")
}

/// `3`, `Group 3` or `gr. 3`.
fn group_number(text: &str) -> Option<String> {
    let text = folded(text);
    let number = text.trim_start_matches(|sign: char| sign.is_alphabetic() || ". ".contains(sign));
    number.parse::<u32>().ok().map(|number| number.to_string())
}
