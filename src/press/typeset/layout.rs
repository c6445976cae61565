//! Gives each block its size and drawing at a given width.

use itertools::Itertools;
use kurbo::Size;

use super::block::{Block, Field, Inline, Kind, Marker, Tone, Track};
use super::flow::{self, Body, Paging, Part, Rows};
use super::{Align, Content, Figure, Frame, Slots, Style, boxes, table, text};
use crate::files::{Problem, Result, Words};
use crate::press::{Drawing, Role, Tag, palette};

/// A callout's padding, in ems.
const PADDING: Size = Size::new(0.75, 0.5);
const BAND_PADDING: Size = Size::new(0.7, 0.3);

/// The shortest line that is worth writing on.
const LEAST_WRITING: f64 = 14.0;

struct Layout<'a> {
    content: &'a Content,
    slots: &'a Slots,
    /// The size of the running text, which no twin exceeds.
    points: f64,
}

/// The room and text style that a block is set in.
#[derive(Clone, Copy)]
struct Setting {
    style: Style,
    width: f64,
    /// Whether text goes untagged, since the cell or list item around it is its element.
    bare: bool,
}

/// Sets `content` on pages.
pub fn pages(
    content: &Content,
    style: Style,
    slots: &Slots,
    paging: Paging,
) -> Result<Vec<Drawing>> {
    let setting = Setting { style, width: paging.room.width, bare: false };
    let parts = Layout { content, slots, points: style.points }.parts(&content.blocks, setting)?;
    flow::paginate(parts, paging).or_else(|source| {
        let culprit = content.culprit(source, "");
        culprit.blame(Err(text::too_long(&culprit)))
    })
}

impl Layout<'_> {
    fn parts(&self, blocks: &[Block], setting: Setting) -> Result<Vec<Part>> {
        blocks.iter().map(|block| self.part(block, setting)).collect()
    }

    fn part(&self, block: &Block, outer: Setting) -> Result<Part> {
        let style = styled(block, outer.style);
        let setting = Setting { style, ..outer };
        let width = outer.width;
        let blame = |problem: Problem| {
            let sign = problem.text_arg("character").unwrap_or_default();
            self.content.culprit(block.source.clone(), sign).blame(Err(problem))
        };
        let body = match &block.kind {
            Kind::Text { heading, spans, twin, height } => {
                let setting = Setting { bare: setting.bare && twin.is_empty(), ..setting };
                let own = paragraph(*heading, spans, *height, setting);
                Body::Whole(
                    own.and_then(|own| Ok(own.above(self.twin(twin, setting)?))).or_else(blame)?,
                )
            }
            Kind::List { marker, first, items } => {
                Body::Rows(self.list(*marker, *first, items, setting)?)
            }
            Kind::SpareLines(most) => {
                let indent = Marker::Numbers.indent() * style.em();
                let line = boxes::field("", 1, style, width - indent, |_| Ok(Drawing::new()))?;
                Body::Repeat(Frame::new(line.size, line.drawing.at((indent, 0.0))), *most)
            }
            Kind::Table(content) => {
                let set_cell = |cell: &Block, width| {
                    self.unpainted(cell, Setting { style, width, bare: true })
                };
                Body::Rows(table::rows(content, width, style, &set_cell)?)
            }
            Kind::Row { columns, gap, valign, cells } => {
                Body::Whole(self.row(columns, *gap, *valign, cells, setting)?)
            }
            Kind::Stack { tone, .. } => {
                let mut frame = self.unpainted(block, outer)?;
                paint_behind(&mut frame, *tone, style);
                Body::Whole(frame)
            }
            Kind::Figure { figure, alt, width } => {
                Body::Whole(placed(figure, alt, *width, setting)?)
            }
            Kind::Field(field) => Body::Whole(self.field(field, setting).or_else(blame)?),
            Kind::Slot { slot, height } => {
                let size = Size::new(width, *height);
                let frame = Frame::new(size, self.slots.reserve(*slot, size, style));
                Body::Whole(if outer.bare { frame } else { frame.tagged(Role::Paragraph) })
            }
            Kind::Space(height) => Body::Whole(Frame::new((width, *height), Drawing::new())),
            Kind::Spring(most) => Body::Spring(*most),
            Kind::PageBreak => Body::PageBreak,
            Kind::Running(blocks) => {
                Body::Running(self.stack(blocks, setting)?.tagged(Role::Artifact))
            }
        };
        let em = outer.style.em();
        let [above, below] = [block.rule.above, block.rule.below].map(|ems| ems * em);
        Ok(Part { body, above, below, keep: block.keep, source: block.source.clone() })
    }

    /// A text in the pupil's own language, to stand beneath the class's.
    fn twin(&self, inlines: &[Inline], Setting { style, width, .. }: Setting) -> Result<Frame> {
        if inlines.is_empty() {
            return Ok(Frame::default());
        }
        let points = style.points.min(self.points);
        let style = Style { points, bold: false, ..style.coloured(palette::HOME) };
        let styled = |span: &Inline| {
            span.rule.map_or(style, |rule| rule.apply(style).coloured(style.colour))
        };
        let spans = inlines.iter().map(|span| (span.text.as_str(), styled(span))).collect_vec();
        let tag = Tag { language: self.content.twin_tag.clone(), ..Role::Paragraph.into() };
        Ok(text::paragraph(&spans, style, width, None)?.tagged(tag))
    }

    /// A label that would leave no room to write stands above the lines.
    fn field(&self, field: &Field, setting: Setting) -> Result<Frame> {
        let (Setting { style, width, .. }, bold) = (setting, setting.style.bold());
        let inline = |text: &String| Inline { text: text.clone(), rule: None };
        let twin = self.twin(field.twin.as_ref().map(inline).as_slice(), setting)?;
        let value = |area| match field.slot {
            Some(slot) => Ok(self.slots.reserve_in(slot, area, bold)),
            None => bold.fitted(&field.value, style.points * 0.6, area),
        };
        if text::line(&field.label, style)?.size.width + LEAST_WRITING < width {
            return Ok(boxes::field(&field.label, field.lines, style, width, value)?.above(twin));
        }
        let label =
            paragraph(None, &[inline(&field.label)], None, Setting { bare: false, ..setting })?;
        Ok(label.above(twin).above(boxes::field("", field.lines, style, width, value)?))
    }

    fn stack(&self, blocks: &[Block], setting: Setting) -> Result<Frame> {
        let setting = Setting { bare: setting.bare && blocks.len() == 1, ..setting };
        Ok(flow::stack(self.parts(blocks, setting)?, setting.width))
    }

    /// A block without a callout's background, which a row stretches to its own height.
    fn unpainted(&self, block: &Block, outer: Setting) -> Result<Frame> {
        let Kind::Stack { tone, blocks } = &block.kind else {
            return self.stack(std::slice::from_ref(block), outer);
        };
        let padding = match tone {
            None => Size::ZERO,
            Some(Tone::Hills | Tone::Squares) => BAND_PADDING * outer.style.em(),
            Some(_) => PADDING * outer.style.em(),
        };
        let (style, width) = (styled(block, outer.style), outer.width - 2.0 * padding.width);
        let inner = self.stack(blocks, Setting { style, width, ..outer })?;
        Ok(Frame::new(inner.size + padding * 2.0, inner.drawing.at(padding.to_vec2())))
    }

    fn row(
        &self,
        columns: &[Track],
        gap: f64,
        valign: Align,
        cells: &[Block],
        setting: Setting,
    ) -> Result<Frame> {
        let gaps = gap * columns.len().saturating_sub(1) as f64;
        let widths = Track::widths(columns, setting.width - gaps);
        let set = |(cell, &width)| self.unpainted(cell, Setting { width, bare: false, ..setting });
        let frames: Vec<Frame> = cells.iter().zip(&widths).map(set).collect::<Result<_>>()?;
        let height = frames.iter().map(|frame| frame.size.height).fold(0.0, f64::max);
        let mut drawing = Drawing::new();
        let mut left = 0.0;
        for (cell, mut frame) in cells.iter().zip(frames) {
            if valign == Align::Start {
                frame.size.height = height;
            }
            if let Kind::Stack { tone, .. } = &cell.kind {
                paint_behind(&mut frame, *tone, setting.style);
            }
            drawing += frame.drawing.at((left, valign.offset(height - frame.size.height)));
            left += frame.size.width + gap;
        }
        Ok(Frame::new((setting.width, height), drawing))
    }

    fn list(
        &self,
        marker: Marker,
        first: usize,
        items: &[Vec<Block>],
        setting: Setting,
    ) -> Result<Rows> {
        let indent = marker.indent() * setting.style.em();
        let inner = Setting { width: setting.width - indent, bare: true, ..setting };
        let item = |(index, blocks): (usize, &Vec<Block>)| {
            let body = self.stack(blocks, inner)?.tagged(Role::ListBody);
            let mut drawing = marker.draw(first + index, setting.style)?;
            drawing += body.drawing.at((indent, 0.0));
            Ok(Frame::new((setting.width, body.size.height), drawing).tagged(Role::ListItem))
        };
        let rows = items.iter().enumerate().map(item).collect::<Result<_>>()?;
        Ok(Rows { role: Role::List, head: Vec::new(), rows, gap: 0.35 * setting.style.em() })
    }
}

fn placed(figure: &Figure, alt: &Option<String>, own: Option<f64>, at: Setting) -> Result<Frame> {
    let Setting { style, width, .. } = at;
    let frame = figure.draw(own.map_or(width, |own| own.min(width)))?;
    let frame = alt.iter().fold(frame, |frame, alt| frame.tagged(Tag::figure(alt.clone())));
    let drawing = frame.drawing.at((style.align.offset(width - frame.size.width), 0.0));
    Ok(Frame::new((width, frame.size.height), drawing))
}

fn styled(block: &Block, outer: Style) -> Style {
    block.rule.apply(outer).aligned(block.align.unwrap_or(outer.align))
}

fn paint_behind(frame: &mut Frame, tone: Option<Tone>, style: Style) {
    if let Some(tone) = tone {
        frame.drawing.items.splice(..0, tone.background(frame.size, style).items);
    }
}

fn paragraph(
    heading: Option<u8>,
    inlines: &[Inline],
    height: Option<f64>,
    setting: Setting,
) -> Result<Frame> {
    let Setting { style, width, bare } = setting;
    let styled = |span: &Inline| span.rule.map_or(style, |rule| rule.apply(style));
    let spans = inlines.iter().map(|span| (span.text.as_str(), styled(span))).collect_vec();
    let frame = text::paragraph(&spans, style, width, height)?;
    Ok(match heading {
        Some(level) => {
            let title = spans.iter().map(|(text, _)| *text).collect();
            frame.tagged(Tag { text: Some(title), ..Role::Heading(level).into() })
        }
        None if bare || spans.is_empty() => frame,
        None => frame.tagged(Role::Paragraph),
    })
}
