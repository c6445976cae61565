//! A class list as it is pasted or exported, turned into the keys of a `[[pupil]]` for each row.

mod bare;
mod header;

use std::ops::Range;

use itertools::Itertools;

use super::shared::MAX_IN_GROUP;
use super::vocabulary::WORDS;
use crate::files::entry::{Table, Value};

use crate::files::sheet::{self, Book, Sheet};
use crate::files::{Entry, File, Place, Problem, Result, folded, folded_words, tidy};
use header::{Header, Names};

/// Stands for a pupil who has needs or a group, and whose name is not given.
const UNNAMED: &str = "?";

/// A table for each pupil, and remarks on what was passed over.
pub fn read(file: &File) -> Result<(Vec<Table>, Vec<Problem>)> {
    let sheet = the_sheet(file).map_err(|problem| problem.at(&file.place()))?;
    let mut reader = Reader::new(&sheet)?;
    let rows = reader.rows().filter_map(|row| reader.pupil(row).transpose());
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
        b"\t;".iter().copied().filter(|_| Header::find(&usual).is_none_or(|own| own.width == 1));
    let mut sheets = others.filter_map(|separator| Sheet::from_text(file, Some(separator)).ok());
    Ok(sheets.find(|sheet| Header::find(sheet).is_some_and(|own| own.width > 1)).unwrap_or(usual))
}

struct Reader<'a> {
    sheet: &'a Sheet,
    header: Option<Header>,
    /// Whether a name without a comma has the last name first.
    is_reversed: bool,
    commas_are_usual: bool,
    first_names_are_usual: bool,
    remarks: Vec<Problem>,
}

impl<'a> Reader<'a> {
    fn new(sheet: &'a Sheet) -> Result<Self> {
        let commas_are_usual =
            sheet.rows.iter().filter(|row| row.filled > 1).count() * 3 > sheet.rows.len() * 2;
        let (header, remarks) = (Header::find(sheet), Vec::new());
        let (is_reversed, first_names_are_usual) = (false, false);
        let mut reader =
            Self { sheet, header, is_reversed, commas_are_usual, first_names_are_usual, remarks };
        let names = reader
            .rows()
            .filter_map(|row| reader.name_cell(row).ok())
            .map(|cell| bare::name(&cell))
            .collect_vec();
        let alone = names.iter().filter(|name| !name.is_empty() && !name.contains([' ', ',']));
        reader.first_names_are_usual = alone.count() * 2 >= names.len();
        reader.is_reversed = match reader.header.as_ref().map(|header| header.names) {
            Some(Names::Reversed(_)) => true,
            Some(Names::Parted(..)) => false,
            _ => bare::are_reversed(&names),
        };
        reader.check_header()?;
        reader.remark_on_unread_rows();
        Ok(reader)
    }

    fn rows(&self) -> Range<usize> {
        self.header.as_ref().map_or(0, |header| header.row + 1)..self.sheet.rows.len()
    }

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

    /// Refuses two columns of names, and tells which columns are passed over.
    fn check_header(&mut self) -> Result<()> {
        let Some(mut header) = self.header.take() else { return Ok(()) };
        let about = |key, column| {
            Problem::new(key)
                .with("value", self.text(header.row, column))
                .at(&self.place(header.row, column))
        };
        if let Some(column) = header.rival {
            return Err(about("class-names-twice", column));
        }
        // A school's own groups, such as `6B`, are too large to be pins.
        let holds_school_groups = |column: usize| {
            let labels = (header.row + 1..self.sheet.rows.len()).map(|row| self.text(row, column));
            let labels = labels.filter(|label| !label.is_empty()).counts();
            labels.values().any(|count| *count > MAX_IN_GROUP)
                && labels.keys().all(|label| group_number(label).is_none())
        };
        header.needs.retain(|(key, column)| *key != "group" || !holds_school_groups(*column));
        let unused = self.sheet.cells(header.row).filter(|(column, _)| !header.reads(*column));
        let unused = unused.map(|(_, cell)| tidy(cell.text)).join(", ");
        let remark =
            Problem::new("class-unused").with("names", &unused).at(&self.place(header.row, 0));
        self.remarks.extend((!unused.is_empty()).then_some(remark));
        self.header = Some(header);
        Ok(())
    }

    /// Those that are hidden, and names above the header of a single column.
    fn remark_on_unread_rows(&mut self) {
        let Sheet { hidden_rows, file, .. } = self.sheet;
        let hidden = Problem::new("class-hidden").with("count", *hidden_rows);
        self.remarks.extend((*hidden_rows > 0).then(|| hidden.at(&Place::File(file.clone()))));
        let Some(header) = self.header.as_ref().filter(|header| header.width == 1) else { return };
        let column = header.names.column();
        for row in 0..header.row {
            let text = self.text(row, column);
            if !bare::name(&text).is_empty() && !bare::is_title(&text) {
                let remark = Problem::new("class-above-header").with("value", text);
                self.remarks.push(remark.at(&self.place(row, column)));
            }
        }
    }

    fn name_cell(&self, row: usize) -> Result<String> {
        let has_commas = self.sheet.separator == Some(b',');
        match self.header.as_ref().filter(|header| header.width > 1) {
            Some(header)
                if has_commas
                    && self.sheet.rows[row].fields > self.sheet.rows[header.row].fields =>
            {
                Err(Problem::new("class-comma"))
            }
            Some(header) => Ok(self.text(row, header.names.column())),
            None => {
                let cells = self.sheet.cells(row).map(|(_, cell)| tidy(cell.text)).collect_vec();
                bare::cell(&cells, has_commas, self.commas_are_usual)
            }
        }
    }

    /// A title, or the row of a teacher or a guardian.
    fn is_no_pupil(&self, row: usize, label: &str) -> bool {
        let role = self
            .header
            .as_ref()
            .and_then(|header| Some(folded_words(&self.text(row, header.role?))));
        let is_short = self.sheet.rows[row].filled <= 2 || self.header.is_none();
        is_short && bare::is_title(label)
            || role.is_some_and(|role| !role.is_empty() && !WORDS.pupil.has_any(&role))
    }

    /// The row's first text, unless that is the class or the group before a name.
    fn label(&self, row: usize) -> &'a str {
        let (_, first) = self.sheet.cells(row).next().unwrap_or_default();
        let name =
            self.header.as_ref().map_or("", |own| self.sheet.cell(row, own.names.column()).text);
        let is_value =
            !name.is_empty() && name != first.text && bare::is_class_or_group(first.text);
        if is_value { "" } else { first.text }
    }

    fn pupil(&mut self, row: usize) -> Result<Option<Table>> {
        let Some((start, _)) = self.sheet.cells(row).next() else { return Ok(None) };
        let header = self.header.as_ref();
        let place = self.place(row, header.map_or(start, |header| header.names.column()));
        if header.is_some_and(|header| header.is_repeated_in(self.sheet, row)) {
            return Ok(None);
        }
        let label = self.label(row);
        if self.is_no_pupil(row, label) {
            self.remarks.push(Problem::new("class-title").with("value", label).at(&place));
            return Ok(None);
        }
        let cell = self.name_cell(row).map_err(|problem| problem.at(&place))?;
        let (name, remark) =
            (bare::name(&cell), bare::remark(&cell).trim_start_matches([',', ':', ' ']));
        if bare::has_doubtful_comma(&name, self.first_names_are_usual) {
            return Err(Problem::new("class-comma-doubtful").with("value", name).at(&place));
        }
        let entry =
            |key: &str, text, place| Entry { key: key.to_owned(), value: Value::Text(text), place };
        let is_reversed = self.is_reversed && !name.contains(',');
        let in_order = if is_reversed { name.replacen(' ', ", ", 1) } else { name.clone() };
        let mut entries = vec![entry("name", in_order, place.clone())];
        if let Some(Names::Parted(_, rest)) = header.map(|header| header.names) {
            let last = rest.into_iter().flatten().map(|column| self.text(row, column)).join(" ");
            entries.push(entry("last_name", last, place.clone()));
        }
        for &(key, column) in header.iter().flat_map(|header| &header.needs) {
            let text = self.text(row, column);
            let number = group_number(&text).filter(|_| key == "group");
            entries.extend(
                (!text.is_empty())
                    .then(|| entry(key, number.unwrap_or(text), self.place(row, column))),
            );
        }
        if !name.is_empty() || cell == UNNAMED {
            let is_worth_telling = !remark.is_empty() && !remark.contains('@');
            self.remarks.extend(
                is_worth_telling
                    .then(|| Problem::new("class-remark").with("value", remark).at(&place)),
            );
            return Table::new(entries, place).map(Some);
        }
        // A second guardian's row holds nothing that is read.
        let is_empty =
            cell.is_empty() && entries.iter().all(|entry| entry.shown().trim().is_empty());
        if is_empty { Ok(None) } else { Err(Problem::new("class-no-name").at(&place)) }
    }
}

/// `3`, `Group 3` or `gr. 3`.
fn group_number(text: &str) -> Option<String> {
    let text = folded(text);
    let number = text.trim_start_matches(|sign: char| sign.is_alphabetic() || ". ".contains(sign));
    // A column with gaps is often exported with decimals.
    let whole = number.strip_suffix(".0").or(number.strip_suffix(",0")).unwrap_or(number);
    whole.parse::<u32>().ok().map(|number| number.to_string())
}
