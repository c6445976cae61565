//! Sets a table row by row, so that it can break between pages.

use kurbo::Rect;

use super::Frame;
use super::block::{Block, Ruling, Table, TableRow, Tone, Track};
use super::flow::Rows;
use crate::files::Result;
use crate::press::{Drawing, Role, Stroke, Tag, palette, shapes};

const LINE: Stroke = Stroke::new(palette::RULE, 0.2);
const HEAVY_LINE: Stroke = Stroke::new(palette::ACCENT, 0.4);
/// Keeps the outermost lines' own width within the table's.
const INSET: f64 = 0.2;

/// Sets a cell's content at a width.
type CellSetter<'a> = &'a dyn Fn(&Block, f64) -> Result<Frame>;

pub(super) fn rows(table: &Table, width: f64, em: f64, set_cell: CellSetter) -> Result<Rows> {
    let widths = Track::widths(&table.columns, width - 2.0 * INSET);
    let setter = RowSetter { table, em, widths, set_cell };
    let set = |rows: &[TableRow], is_head| -> Result<Vec<Frame>> {
        rows.iter().map(|row| setter.set(row, is_head)).collect()
    };
    let (head, rows) = (set(&table.head, true)?, set(&table.body, false)?);
    Ok(Rows { role: Role::Table, head, rows, gap: 0.0 })
}

struct RowSetter<'a> {
    table: &'a Table,
    em: f64,
    set_cell: CellSetter<'a>,
    widths: Vec<f64>,
}

impl RowSetter<'_> {
    fn set(&self, row: &TableRow, is_head: bool) -> Result<Frame> {
        let em = self.em;
        // Without upright lines, only space parts the columns.
        let is_grid = self.table.ruling == Ruling::Grid;
        let side_padding = if is_grid { 0.35 } else { 0.55 };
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
                behind.fill(shapes::rectangle(area), tone.fill());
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
        if is_grid {
            thin.extend(upright(left).into_iter().chain(level(LINE.width / 2.0)));
        }
        thin.extend(level(height));
        behind.stroke(thin, LINE);
        behind.stroke(heavy, HEAVY_LINE);
        behind += cells;
        Ok(Frame::new((left + INSET, height), behind).tagged(Role::Row))
    }
}
