//! Stacks laid-out blocks, and breaks the stack into pages.

use std::collections::VecDeque;
use std::ops::Range;

use kurbo::Size;

use super::Frame;
use crate::press::{Drawing, Role};

pub(super) struct Part {
    pub body: Body,
    /// The space between two parts is the larger of their wishes.
    pub above: f64,
    pub below: f64,
    pub keep: bool,
    pub source: Range<usize>,
}

pub(super) enum Body {
    Whole(Frame),
    Rows(Rows),
    Spring(f64),
    PageBreak,
}

/// A list or a table, which may break between its rows.
pub(super) struct Rows {
    pub role: Role,
    pub head: Vec<Frame>,
    pub rows: Vec<Frame>,
    pub gap: f64,
}

impl Rows {
    fn height_of_first(&self, count: usize) -> f64 {
        let frames = self.head.iter().chain(self.rows.iter().take(count));
        (frames.map(|frame| frame.size.height + self.gap).sum::<f64>() - self.gap).max(0.0)
    }

    fn into_drawing(self) -> Drawing {
        let mut drawing = Drawing::new();
        let mut top = 0.0;
        for frame in self.head.into_iter().chain(self.rows) {
            drawing += frame.drawing.at((0.0, top));
            top += frame.size.height + self.gap;
        }
        drawing.tagged(self.role)
    }
}

impl Part {
    /// The height with at most `rows` rows.
    fn height(&self, rows: usize) -> f64 {
        match &self.body {
            Body::Whole(frame) => frame.size.height,
            Body::Rows(all) => all.height_of_first(rows),
            Body::Spring(_) | Body::PageBreak => 0.0,
        }
    }

    /// Leaves the first rows that fit in `room` and returns the rest, if both keep two.
    fn split(&mut self, room: f64) -> Option<Self> {
        let Body::Rows(all) = &mut self.body else { return None };
        let most = all.rows.len().saturating_sub(FEWEST_ROWS);
        let count =
            (FEWEST_ROWS..=most).take_while(|&count| all.height_of_first(count) <= room).last()?;
        let rest = Rows { head: all.head.clone(), rows: all.rows.split_off(count), ..*all };
        Some(Self { body: Body::Rows(rest), source: self.source.clone(), ..*self })
    }

    fn into_drawing(self) -> Drawing {
        match self.body {
            Body::Whole(frame) => frame.drawing,
            Body::Rows(rows) => rows.into_drawing(),
            Body::Spring(_) | Body::PageBreak => Drawing::new(),
        }
    }
}

const FEWEST_ROWS: usize = 2;
const ALL_ROWS: usize = usize::MAX;

/// Parts above each other, and the height that they take.
#[derive(Default)]
struct Column {
    parts: Vec<(f64, Part)>,
    height: f64,
}

impl Column {
    /// Where `part` would start.
    fn top_for(&self, part: &Part) -> f64 {
        self.parts.last().map_or(0.0, |(_, last)| self.height + last.below.max(part.above))
    }

    fn push(&mut self, part: Part) {
        let top = self.top_for(&part);
        self.height = top + part.height(ALL_ROWS);
        self.parts.push((top, part));
    }

    /// The springs share what is left of `least_height`.
    fn into_frame(self, width: f64, least_height: f64) -> Frame {
        let is_spring = |part: &Part| matches!(part.body, Body::Spring(_));
        let springs = self.parts.iter().filter(|(_, part)| is_spring(part)).count();
        let stretch = (least_height - self.height).max(0.0) / springs.max(1) as f64;
        let mut drawing = Drawing::new();
        let mut shift = 0.0;
        for (top, part) in self.parts {
            shift += if let Body::Spring(most) = part.body { stretch.min(most) } else { 0.0 };
            drawing += part.into_drawing().at((0.0, top + shift));
        }
        Frame::new((width, self.height.max(least_height)), drawing)
    }
}

pub(super) fn stack(parts: Vec<Part>, width: f64) -> Frame {
    let mut column = Column::default();
    parts.into_iter().for_each(|part| column.push(part));
    column.into_frame(width, 0.0)
}

/// The pages; or, where they overflow, the stretch of the template that was meant for that page.
pub(super) fn paginate(
    parts: Vec<Part>,
    room: Size,
    most_pages: usize,
) -> Result<Vec<Drawing>, Range<usize>> {
    let mut queue = VecDeque::from(parts);
    let mut pages = Vec::new();
    while let Some(start) = queue.front().map(|first| first.source.start) {
        let mut column = Column::default();
        let fits = fill(&mut column, &mut queue, room.height + 0.01);
        if !fits && (column.parts.is_empty() || pages.len() + 1 >= most_pages) {
            let same_page = queue.iter().take_while(|part| !matches!(part.body, Body::PageBreak));
            return Err(start..same_page.last().map_or(start, |last| last.source.end));
        }
        if !column.parts.is_empty() {
            pages.push(column.into_frame(room.width, room.height).drawing);
        }
    }
    Ok(pages)
}

/// Moves parts to `column` up to the next page break, and tells whether they all fitted.
fn fill(column: &mut Column, queue: &mut VecDeque<Part>, height: f64) -> bool {
    while let Some(mut part) = queue.pop_front() {
        if matches!(part.body, Body::PageBreak) {
            return true;
        }
        let room = height - column.top_for(&part);
        let kept = if column.parts.is_empty() { 0.0 } else { kept_height(&part, queue) };
        if part.height(ALL_ROWS) + kept <= room {
            column.push(part);
        } else if !matches!(part.body, Body::Spring(_)) {
            match part.split(room) {
                Some(rest) => {
                    column.push(part);
                    queue.push_front(rest);
                }
                None => queue.push_front(part),
            }
            return false;
        }
    }
    true
}

/// The least room needed by the parts that must follow `part` on its page.
fn kept_height(part: &Part, queue: &VecDeque<Part>) -> f64 {
    let mut height = 0.0;
    for (part, next) in [part].into_iter().chain(queue).zip(queue).take_while(|(part, _)| part.keep)
    {
        let can_split = matches!(&next.body, Body::Rows(all) if all.rows.len() >= 2 * FEWEST_ROWS);
        let rows = if can_split && !next.keep { FEWEST_ROWS } else { ALL_ROWS };
        height += part.below.max(next.above) + next.height(rows);
    }
    height
}
