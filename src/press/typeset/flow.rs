//! Stacks laid-out blocks, and breaks the stack into pages.

use std::collections::VecDeque;
use std::ops::Range;

use itertools::Itertools;
use kurbo::Size;

use super::Frame;
use crate::press::{Drawing, Role};

/// How content is broken into pages.
#[derive(Clone, Copy)]
pub struct Paging {
    pub room: Size,
    /// Running over more pages is an error.
    pub most_pages: usize,
    /// Whether the pages share the content evenly, so that the last is not left nearly empty.
    pub is_even: bool,
}

#[derive(Clone)]
pub(super) struct Part {
    pub body: Body,
    /// The space between two parts is the larger of their wishes.
    pub above: f64,
    pub below: f64,
    pub keep: bool,
    pub source: Range<usize>,
}

#[derive(Clone)]
pub(super) enum Body {
    Whole(Frame),
    Rows(Rows),
    Spring(f64),
    /// Up to so many copies, in the page's spare height.
    Repeat(Frame, usize),
    PageBreak,
    Running(Frame),
}

/// A list or a table, which may break between its rows.
#[derive(Clone)]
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
            _ => 0.0,
        }
    }

    /// Room alone, which is dropped where a page ends.
    fn is_blank(&self) -> bool {
        matches!(&self.body, Body::Spring(_) | Body::Repeat(..))
            || matches!(&self.body, Body::Whole(frame) if frame.drawing.items.is_empty())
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
            _ => Drawing::new(),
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
    /// If the page before it has run on to it: how many of its parts are the running head.
    heads: Option<usize>,
}

impl FromIterator<Part> for Column {
    fn from_iter<Parts: IntoIterator<Item = Part>>(parts: Parts) -> Self {
        let mut column = Self::default();
        parts.into_iter().for_each(|part| column.push(part));
        column
    }
}

impl Column {
    /// Gives its last parts to the next page, if that leaves the emptier of the two fuller.
    fn hand_on(&mut self, next: &mut Self) -> bool {
        let Some(heads) = next.heads else { return false };
        let [own, theirs] =
            [&*self, &*next].map(|page| page.parts.iter().map(|(_, part)| part).collect_vec());
        let may_start = |at: &usize| !own[at - 1].keep && !own[*at].is_blank();
        let Some(at) = (1 + self.heads.unwrap_or(0)..own.len()).rev().find(may_start) else {
            return false;
        };
        let column = |parts: &[&[&Part]]| Self::from_iter(parts.concat().into_iter().cloned());
        let (shorter, longer) =
            (column(&[&own[..at]]), column(&[&theirs[..heads], &own[at..], &theirs[heads..]]));
        let is_better =
            longer.height <= self.height && shorter.height.min(longer.height) > next.height;
        if is_better {
            *self = Self { heads: self.heads, ..shorter };
            *next = Self { heads: next.heads, ..longer };
        }
        is_better
    }

    /// Where `part` would start.
    fn top_for(&self, part: &Part) -> f64 {
        self.parts.last().map_or(0.0, |(_, last)| self.height + last.below.max(part.above))
    }

    fn push(&mut self, mut part: Part) {
        // A table that was split, and is now on one page after all, has its head once.
        if let Some((top, last)) =
            self.parts.last_mut().filter(|(_, last)| last.source == part.source)
            && let (Body::Rows(first), Body::Rows(rest)) = (&mut last.body, &mut part.body)
        {
            first.rows.append(&mut rest.rows);
            self.height = *top + last.height(ALL_ROWS);
            return;
        }
        let top = self.top_for(&part);
        self.height = top + part.height(ALL_ROWS);
        self.parts.push((top, part));
    }

    /// What is left of `least_height` goes to the repeats, and what they leave to the springs.
    fn into_frame(mut self, width: f64, least_height: f64) -> Frame {
        let count = |is_it: fn(&Body) -> bool| {
            self.parts.iter().filter(|(_, part)| is_it(&part.body)).count().max(1) as f64
        };
        let (repeats, mut springs) = (
            count(|own| matches!(own, Body::Repeat(..))),
            count(|own| matches!(own, Body::Spring(_))),
        );
        let mut spare = (least_height - self.height).max(0.0);
        let share = spare * 0.85 / repeats;
        for (_, part) in &mut self.parts {
            if let Body::Repeat(frame, most) = &mut part.body {
                *most = ((share / frame.size.height) as usize).min(*most);
                spare -= *most as f64 * frame.size.height;
            }
        }
        let (mut drawing, mut shift) = (Drawing::new(), 0.0);
        for (top, part) in self.parts {
            match part.body {
                Body::Spring(most) => {
                    // What one spring cannot take is left for those after it.
                    let stretch = (spare / springs).min(most);
                    (shift, spare, springs) = (shift + stretch, spare - stretch, springs - 1.0);
                }
                Body::Repeat(frame, copies) => {
                    for _ in 0..copies {
                        drawing += frame.drawing.clone().at((0.0, top + shift));
                        shift += frame.size.height;
                    }
                }
                _ => drawing += part.into_drawing().at((0.0, top + shift)),
            }
        }
        Frame::new((width, self.height.max(least_height)), drawing)
    }
}

pub(super) fn stack(parts: Vec<Part>, width: f64) -> Frame {
    Column::from_iter(parts).into_frame(width, 0.0)
}

/// The pages; or, where they overflow, the stretch of the template that was meant for that page.
pub(super) fn paginate(parts: Vec<Part>, paging: Paging) -> Result<Vec<Drawing>, Range<usize>> {
    let Paging { room, most_pages, is_even } = paging;
    let mut pages = columns(parts, room.height, most_pages)?;
    let mut is_changing = is_even;
    while std::mem::take(&mut is_changing) {
        for later in (1..pages.len()).rev() {
            let (before, after) = pages.split_at_mut(later);
            is_changing |= before[later - 1].hand_on(&mut after[0]);
        }
    }
    Ok(pages.into_iter().map(|page| page.into_frame(room.width, room.height).drawing).collect())
}

fn columns(parts: Vec<Part>, height: f64, most_pages: usize) -> Result<Vec<Column>, Range<usize>> {
    let mut queue = VecDeque::from(parts);
    let (mut pages, mut running, mut runs_on) = (Vec::new(), None::<Part>, false);
    while let Some(start) = queue.front().map(|first| first.source.start) {
        let mut column = Column::from_iter(running.clone().filter(|_| runs_on));
        let heads = column.parts.len();
        column.heads = runs_on.then_some(heads);
        runs_on = !fill(&mut column, &mut queue, &mut running, height + 0.01);
        let is_empty = column.parts.len() == heads;
        if runs_on && (is_empty || pages.len() + 1 >= most_pages) {
            let same_page = queue.iter().take_while(|part| !matches!(part.body, Body::PageBreak));
            return Err(start..same_page.last().map_or(start, |last| last.source.end));
        }
        pages.extend((!is_empty).then_some(column));
    }
    Ok(pages)
}

/// Moves parts to `column` up to the next page break, and tells whether they all fitted.
fn fill(
    column: &mut Column,
    queue: &mut VecDeque<Part>,
    running: &mut Option<Part>,
    height: f64,
) -> bool {
    let heads = column.parts.len();
    while let Some(mut part) = queue.pop_front() {
        match part.body {
            Body::PageBreak => return true,
            Body::Running(head) => {
                *running = Some(Part { body: Body::Whole(head), ..part });
                continue;
            }
            _ => {}
        }
        let room = height - column.top_for(&part);
        let kept = if column.parts.len() == heads { 0.0 } else { kept_height(&part, queue) };
        if part.height(ALL_ROWS) + kept <= room {
            column.push(part);
        } else if !part.is_blank() {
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
