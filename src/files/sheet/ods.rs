//! ODS workbooks, which store what each cell shows beside its value. calamine gives neither that
//! text nor what is hidden, and spells out repeated cells without a limit.

use std::collections::HashSet;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, attribute};
use super::display::Hidden;
use super::{Book, Cell, MAX_FIELDS, Sheet, damaged, too_wide};
use crate::files::Result;

pub fn read(bytes: &[u8], book: &mut Book) -> Result<()> {
    let mut reader = Reader::default();
    Archive::open(bytes)?.walk("content.xml", |event| reader.visit(event, book))
}

/// A cell that stands for `repeats` equal ones.
#[derive(Default)]
struct Run {
    first: usize,
    repeats: usize,
    text: String,
    stored: Option<f64>,
    /// Set where the text is not what should be read: a date in some country's spelling.
    instead: Option<String>,
}

#[derive(Default)]
struct Reader {
    style: String,
    hidden_styles: HashSet<String>,
    /// `None` in a sheet that is hidden or not wanted.
    sheet: Option<Sheet>,
    hidden: Hidden,
    concealed_columns: HashSet<usize>,
    /// The next row and the next column.
    at: [usize; 2],
    row_repeats: usize,
    row_is_hidden: bool,
    row: Vec<Run>,
    cell: Option<Run>,
    /// How deep inside a comment or a drawing, whose text is not the cell's.
    aside: usize,
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    let count = attribute(element, name).and_then(|count| count.parse::<u32>().ok());
    count.map_or(1, |count| count as usize)
}

fn is_hidden(element: &BytesStart) -> bool {
    attribute(element, "visibility").is_some_and(|visibility| visibility != "visible")
}

impl Reader {
    fn visit(&mut self, event: Event, book: &mut Book) -> Result<()> {
        match event {
            Event::Start(element) => {
                let name = element.name();
                book.has_pasted_pictures |= name.as_ref() == "draw:image";
                let is_aside =
                    name.as_ref() == "office:annotation" || name.as_ref().starts_with("draw:");
                if self.aside > 0 || is_aside {
                    self.aside += 1;
                } else {
                    self.start(&element, book);
                }
            }
            Event::End(_) if self.aside > 0 => self.aside -= 1,
            Event::End(element) => match element.name().as_ref() {
                "table:table-cell" => self.end_cell()?,
                "table:table-row" => self.end_row()?,
                "table:table" => self.end_sheet(book)?,
                "text:p" => self.write(" "),
                _ => {}
            },
            Event::Text(text) => self.write(&text.xml10_content()),
            Event::GeneralRef(name) => {
                self.write(&unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?);
            }
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.cell.as_mut().filter(|_| self.aside == 0) {
            cell.text.push_str(text);
        }
    }

    fn start(&mut self, element: &BytesStart, book: &mut Book) {
        let get = |name: &str| attribute(element, name).unwrap_or_default();
        match element.name().as_ref() {
            "style:style" => self.style = get("name"),
            "style:table-properties" if get("display") == "false" => {
                self.hidden_styles.insert(self.style.clone());
            }
            "table:table" => {
                let is_shown = !self.hidden_styles.contains(&get("style-name"));
                self.sheet = is_shown.then(|| book.open(&get("name"))).flatten();
                (self.at, self.hidden) = ([0, 0], Hidden::default());
            }
            "table:table-column" => {
                let first = self.step_across(element);
                if is_hidden(element) {
                    self.hidden.hide_columns(first, self.at[1].saturating_sub(1));
                }
            }
            "table:table-row" => {
                self.row_repeats = repeats(element, "number-rows-repeated");
                (self.row_is_hidden, self.at[1]) = (is_hidden(element), 0);
            }
            "table:covered-table-cell" => {
                self.step_across(element);
            }
            "table:table-cell" => {
                let first = self.step_across(element);
                let mut cell = Run { first, repeats: self.at[1] - first, ..Run::default() };
                cell.stored = get("value").parse().ok();
                cell.instead =
                    attribute(element, "date-value").or(attribute(element, "string-value"));
                self.cell = Some(cell);
            }
            "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    /// Passes the columns that an element stands for, and gives the first of them.
    fn step_across(&mut self, element: &BytesStart) -> usize {
        let first = self.at[1];
        self.at[1] = first.saturating_add(repeats(element, "number-columns-repeated"));
        first
    }

    fn end_cell(&mut self) -> Result<()> {
        let Some(mut cell) = self.cell.take().filter(|_| self.sheet.is_some()) else {
            return Ok(());
        };
        let unshown = cell.stored.filter(|_| cell.text.is_empty()).map(|number| number.to_string());
        cell.text = cell.instead.take().or(unshown).unwrap_or(cell.text);
        if !cell.text.trim().is_empty() && cell.repeats > 0 {
            if self.at[1] > MAX_FIELDS {
                return Err(too_wide());
            }
            self.row.push(cell);
        }
        Ok(())
    }

    fn end_row(&mut self) -> Result<()> {
        let (runs, first) = (std::mem::take(&mut self.row), self.at[0]);
        self.at[0] = first.saturating_add(self.row_repeats);
        let Some(sheet) = &mut self.sheet else { return Ok(()) };
        let cells = runs.iter().flat_map(|run| (run.first..).zip(vec![run; run.repeats]));
        let (concealed, shown): (Vec<_>, Vec<_>) =
            cells.partition(|(column, _)| self.hidden.has_column(*column));
        self.concealed_columns.extend(concealed.iter().map(|(column, _)| column));
        if shown.is_empty() {
            return Ok(());
        } else if self.row_is_hidden {
            sheet.hidden_rows = sheet.hidden_rows.saturating_add(self.row_repeats);
            return Ok(());
        }
        for row in first..self.at[0] {
            for (column, run) in &shown {
                sheet.push(row, *column, Cell { text: &run.text, stored: run.stored })?;
            }
        }
        Ok(())
    }

    fn end_sheet(&mut self, book: &mut Book) -> Result<()> {
        let hidden_columns = std::mem::take(&mut self.concealed_columns).len();
        self.sheet.take().map_or(Ok(()), |sheet| book.add(Sheet { hidden_columns, ..sheet }))
    }
}
