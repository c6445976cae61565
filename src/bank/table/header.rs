//! Finds the header among the titles and notes at the top of a sheet.

use super::Row;
use crate::bank::MonsterFeature;
use crate::bank::column::{Declared, Purpose};
use crate::entry::key_form;

/// A header further down than this would leave no doubt that the sheet is something else.
const MAX_TITLE_ROWS: usize = 60;

/// The header's index; or a message's key, and the row that it is about.
pub fn find<'a>(
    rows: &'a [Row],
    declared: &[Declared],
) -> Result<usize, (&'static str, Option<&'a Row>)> {
    let numbers =
        |row: &Row| row.cells.iter().filter(|(_, datum)| datum.reading().is_some()).count();
    let known = |row: &Row| {
        let is_known = |name: &String| {
            declared.iter().any(|feature| key_form(&feature.key) == key_form(name))
                || MonsterFeature::spelt(name).is_some()
                || Purpose::of(name).is_some()
        };
        row.cells.iter().map(|(_, datum)| datum.shown()).filter(is_known).count()
    };
    let mut widths: Vec<usize> =
        rows.iter().map(|row| row.cells.len()).filter(|width| *width > 1).collect();
    widths.sort_unstable();
    let usual_width = *widths.get(widths.len() / 2).ok_or(("header-missing", None))?;
    // Years can be headers, if the first column is plainly the names or the numbers.
    let starts_as_header = |row: &Row| {
        row.cells.len() >= usual_width && Purpose::of(&row.cells[0].1.shown()).is_some()
    };
    let is_card =
        |row: &Row| row.cells.len() >= usual_width && numbers(row) >= 2 && !starts_as_header(row);
    let first_card = rows.iter().position(is_card).unwrap_or(rows.len()).min(MAX_TITLE_ROWS);

    // The header is the row above the cards with the most known names, and then the widest.
    let could_head = |index: &usize| {
        rows[*index].cells.len() > 1
            && (numbers(&rows[*index]) == 0 || starts_as_header(&rows[*index]))
    };
    let rank = |index: &usize| {
        (
            rows[*index].cells.len() + 1 >= usual_width,
            known(&rows[*index]),
            rows[*index].cells.len(),
        )
    };
    let mut candidates: Vec<_> =
        (0..first_card).filter(could_head).map(|index| (rank(&index), index)).collect();
    candidates.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
    match candidates[..] {
        [] => Err(("header-missing", rows.get(first_card))),
        [(best, _), (second, index), ..] if best == second => {
            Err(("header-doubtful", Some(&rows[index])))
        }
        [(_, index), ..] => Ok(index),
    }
}
