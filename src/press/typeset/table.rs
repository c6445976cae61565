//! Sets a table row by row, so that it can break between pages.

use kurbo::Rect;

use super::block::{Block, Ruling, Table, TableRow, Tone, Track};
use super::flow::Rows;
use super::{Frame, Style};
use crate::files::Result;
use crate::press::{Drawing, Role, Stroke, Tag, palette, shapes};

const LINE: Stroke = Stroke::new(palette::RULE, 0.2);

/// Keeps the outermost lines' own width within the table's.
const INSET: f64 = 0.2;

/// Sets a cell's content at a width.
type CellSetter<'a> = &'a dyn Fn(&Block, f64) -> Result<Frame>;

pub(super) fn rows(table: &Table, width: f64, style: Style, set_cell: CellSetter) -> Result<Rows> {
    let widths = Track::widths(&table.columns, width - 2.0 * INSET);
    let setter = RowSetter { table, style, widths, set_cell };
    let set = |rows: &[TableRow], is_head| -> Result<Vec<Frame>> {
        (1..)
            .zip(rows)
            .map(|(number, row)| setter.set(row, is_head, !is_head && number == rows.len()))
            .collect()
    };
    let (head, rows) = (set(&table.head, true)?, set(&table.body, false)?);
    Ok(Rows { role: Role::Table, head, rows, gap: 0.0 })
}

struct RowSetter<'a> {
    table: &'a Table,
    style: Style,
    set_cell: CellSetter<'a>,
    widths: Vec<f64>,
}

impl RowSetter<'_> {
    fn set(&self, row: &TableRow, is_head: bool, is_last: bool) -> Result<Frame> {
        let (em, theme) = (self.style.em(), self.style.theme);
        // Without upright lines, only space parts the columns.
        let ruling = self.table.ruling;
        let is_grid = ruling != Ruling::Rows;
        let side_padding = match ruling {
            Ruling::Rows => 0.55,
            Ruling::Grid => 0.35,
            Ruling::Columns => 0.18,
        };
        let (side, padding) = (side_padding * em, self.table.padding * em);
        let mut widths = self.widths.iter();
        let mut contents = Vec::new();
        for cell in &row.cells {
            let width = widths.by_ref().take(cell.span).sum::<f64>() - 2.0 * side;
            contents.push((self.set_cell)(&cell.content, width)?);
        }
        let heights = contents.iter().map(|content| content.size.height + 2.0 * padding);
        let height = heights.fold(row.least_height, f64::max);

        let (mut behind, mut cells) = (Drawing::new(), Drawing::new());
        let (mut thin, mut heavy) = (kurbo::BezPath::new(), kurbo::BezPath::new());
        let upright = |x: f64| shapes::polyline([(x, INSET), (x, height)]);
        let mut left = INSET;
        for (cell, content) in row.cells.iter().zip(contents) {
            let right = left + content.size.width + 2.0 * side;
            if let Some(tone) = cell.tone.or(is_head.then_some(Tone::Mist)) {
                // The tint starts below the line that the row above has drawn.
                let area = Rect::new(left, LINE.width / 2.0, right, height);
                behind.fill(shapes::rectangle(area), tone.fill(theme));
            }
            if cell.divided {
                heavy.extend(upright(left));
            } else if is_grid {
                thin.extend(upright(left));
            }
            let role = match (cell.is_header, is_head) {
                (true, true) => Role::ColumnHeader,
                (true, false) => Role::RowHeader,
                (false, _) => Role::Cell,
            };
            let top =
                padding + self.table.valign.offset(height - 2.0 * padding - content.size.height);
            let tag = Tag { span: cell.span as u32, ..role.into() };
            cells += content.drawing.tagged(tag).at((left + side, top));
            left = right;
        }
        let level = |y: f64| shapes::polyline([(INSET, y), (left, y)]);
        let has_levels = ruling != Ruling::Columns;
        thin.extend(is_grid.then(|| upright(left)).into_iter().flatten());
        thin.extend(
            (is_grid && (has_levels || is_head))
                .then(|| level(LINE.width / 2.0))
                .into_iter()
                .flatten(),
        );
        thin.extend((has_levels || is_last).then(|| level(height)).into_iter().flatten());
        behind.stroke(thin, LINE);
        behind.stroke(heavy, Stroke::new(theme.accent, 0.4));
        behind += cells;
        Ok(Frame::new((left + INSET, height), behind).tagged(Role::Row))
    }
}
