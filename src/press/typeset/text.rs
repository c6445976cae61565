//! Shaping and line breaking, through parley. Text that cannot be set is an error.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Point, Rect, Size};
use parley::fontique::{Blob, Collection, CollectionOptions};
use parley::{FontContext, FontFamily, FontWeight, LayoutContext, OverflowWrap, StyleProperty};

use super::{Align, Frame, Style};
use crate::files::{Problem, Result, Text, Words};
use crate::press::{Colour, Drawing, Face, Glyph, Item, Run};

/// Text is shaped at this size and scaled, so that one shaping serves every size.
const SHAPING_EM: f32 = 1024.0;
/// The baseline's distance below the middle of a line, in ems: capitals look centred.
const BASELINE: f64 = 0.33;
/// As a last resort a longer word, such as a column called `flipper_length_mm`, breaks anywhere.
const LONGEST_WHOLE_WORD: usize = 15;
/// No page holds a longer paragraph, so it is refused before it is shaped.
const MAX_BYTES: usize = 12_000;

/// Forbids a line break, and is not drawn.
const JOINER: &str = "\u{2060}";

/// A teacher's long name or header may shrink this far before it is an error.
pub const LEAST_SCALE: f64 = 0.7;

/// A piece of a paragraph. It brings its own weight and colour; the size is the paragraph's.
pub type Span<'a> = (&'a str, Style);

/// Everything that decides how some text is set.
#[derive(PartialEq, Eq, Hash)]
struct Request {
    text: Arc<str>,
    spans: Vec<(usize, bool, Colour)>,
    measures: [u64; 5],
    align: Align,
}

/// Keeps a web page that stays open from growing without end.
const MOST_REMEMBERED: usize = 20_000;

struct Shaper {
    /// The same words come again on every variant of a sheet, and at every change in the form.
    remembered: HashMap<Request, Frame>,
    fonts: FontContext,
    layouts: LayoutContext<usize>,
    layout: parley::Layout<usize>,
}

thread_local! {
    static SHAPER: RefCell<Shaper> = RefCell::new(Shaper::new());
}

impl Shaper {
    fn new() -> Self {
        let mut collection =
            Collection::new(CollectionOptions { shared: false, system_fonts: false });
        for face in Face::ALL {
            collection.register_fonts(Blob::new(Arc::new(face.bytes())), None);
        }
        let fonts = FontContext { collection, source_cache: Default::default() };
        let (remembered, layouts, layout) = Default::default();
        Self { remembered, fonts, layouts, layout }
    }

    fn shape(&mut self, text: &str, spans: &[Span], wrap: OverflowWrap) {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(FontFamily::named("Andika"));
        builder.push_default(StyleProperty::FontSize(SHAPING_EM));
        builder.push_default(StyleProperty::OverflowWrap(wrap));
        let mut start = 0;
        for (index, (piece, style)) in spans.iter().enumerate() {
            let range = start..start + piece.len();
            start = range.end;
            builder.push(StyleProperty::Brush(index), range.clone());
            if style.bold {
                builder.push(StyleProperty::FontWeight(FontWeight::BOLD), range);
            }
        }
        builder.build_into(&mut self.layout, text);
    }

    /// Breaks the shaped text into lines, or gives `None` if a word is wider than `width`.
    /// The frame is as wide as its longest line.
    fn lines(
        &mut self,
        text: &Arc<str>,
        spans: &[Span],
        style: Style,
        width: f64,
    ) -> Result<Option<Frame>> {
        let em = style.em();
        self.layout.break_all_lines(Some((width / em) as f32 * SHAPING_EM + 1.0));
        let widest = f64::from(self.layout.width() / SHAPING_EM) * em;
        let mut drawing = Drawing::new();
        for (number, line) in self.layout.lines().enumerate() {
            let baseline = (number as f64 + 0.5) * style.line_height() + BASELINE * em;
            let mut runs = line_runs(&line, text, spans, em)?;
            let used = runs.last().map_or(0.0, |run| run.origin.x + run.width);
            for run in &mut runs {
                run.origin += (style.align.offset(widest - used), baseline);
            }
            drawing.items.extend(runs.into_iter().map(Item::Text));
        }
        let height = self.layout.len() as f64 * style.line_height();
        Ok((widest <= width + 0.05).then(|| Frame::new((widest, height), drawing)))
    }
}

/// One run for each span on the line, from x = 0.
fn line_runs(
    line: &parley::Line<usize>,
    text: &Arc<str>,
    spans: &[Span],
    em: f64,
) -> Result<Vec<Run>> {
    struct Piece {
        span: usize,
        start: f32,
        end: f32,
        glyphs: Vec<Glyph>,
    }
    let mut pieces: Vec<Piece> = Vec::new();
    let mut pen = 0.0;
    for cluster in line.runs().flat_map(|run| run.clusters()) {
        let (span, range) = (cluster.style().brush, cluster.text_range());
        let source = &text[range.clone()];
        if source == "\n" || source == JOINER {
            continue;
        }
        if pieces.last().is_none_or(|piece| piece.span != span) {
            pieces.push(Piece { span, start: pen, end: pen, glyphs: Vec::new() });
        }
        let last = pieces.len() - 1;
        let piece = &mut pieces[last];
        if let (true, Some(ligature)) =
            (cluster.is_ligature_continuation(), piece.glyphs.last_mut())
        {
            ligature.text.end = range.end as u32;
        }
        let count = cluster.glyphs().count();
        for (index, glyph) in cluster.glyphs().enumerate() {
            // A letter and its separate accents take a character each.
            let (offset, sign) = source.char_indices().take(index + 1).last().unwrap_or_default();
            if glyph.id == 0 || sign.is_control() {
                return Err(missing_character(sign, text));
            }
            let end = if index + 1 == count { source.len() } else { offset + sign.len_utf8() };
            piece.glyphs.push(Glyph {
                id: glyph.id as u16,
                x: (pen + glyph.x - piece.start) / SHAPING_EM,
                y: glyph.y / SHAPING_EM,
                text: (range.start + offset) as u32..(range.start + end) as u32,
            });
            pen += glyph.advance;
        }
        if source != " " {
            piece.end = pen;
        }
    }
    let millimetres = |units: f32| f64::from(units / SHAPING_EM) * em;
    let run = |piece: Piece| Run {
        face: if spans[piece.span].1.bold { Face::Bold } else { Face::Regular },
        size: em,
        colour: spans[piece.span].1.colour,
        origin: Point::new(millimetres(piece.start), 0.0),
        width: millimetres(piece.end - piece.start),
        text: text.clone(),
        glyphs: piece.glyphs.into(),
    };
    Ok(pieces.into_iter().filter(|piece| !piece.glyphs.is_empty()).map(run).collect())
}

fn missing_character(sign: char, text: &str) -> Problem {
    let code = format!("U+{:04X}", u32::from(sign));
    let problem = Problem::new("character-missing").with("character", sign.to_string());
    problem.with("code", code).with("text", text)
}

pub fn too_long(text: &str) -> Problem {
    Problem::new("text-too-long").with("text", text)
}

/// Sets the spans at the largest size that fits `room`, from the style's down to `least` points.
fn set(spans: &[Span], style: Style, least: f64, room: Size) -> Result<Frame> {
    let pieces: Vec<Cow<str>> = spans.iter().map(|(piece, _)| with_joiners(piece)).collect();
    let spans: Vec<Span> =
        pieces.iter().zip(spans).map(|(piece, span)| (&**piece, span.1)).collect();
    set_as_it_is(&spans, style, least, room)
}

/// Keeps a line from ending after the one letter of `k-means` or `T-shirt`.
fn with_joiners(text: &str) -> Cow<'_, str> {
    let is_initial = |part: &str| {
        let mut before = part.chars().rev().skip(1);
        before.next().is_some_and(char::is_alphabetic)
            && before.next().is_none_or(|sign| !sign.is_alphanumeric())
    };
    let parts =
        text.split_inclusive('-').map(|part| (part, part.ends_with('-') && is_initial(part)));
    match parts.clone().any(|(_, is_joined)| is_joined) {
        true => parts
            .flat_map(|(part, is_joined)| [part, if is_joined { JOINER } else { "" }])
            .collect(),
        false => text.into(),
    }
}

fn set_as_it_is(spans: &[Span], mut style: Style, least: f64, room: Size) -> Result<Frame> {
    let text: Arc<str> = spans.iter().map(|(text, _)| *text).collect::<String>().into();
    if text.is_empty() {
        return Ok(Frame::default());
    }
    if text.len() > MAX_BYTES {
        return Err(too_long(&text));
    }
    let request = Request {
        spans: spans.iter().map(|(piece, style)| (piece.len(), style.bold, style.colour)).collect(),
        measures: [style.points, style.leading, least, room.width, room.height].map(f64::to_bits),
        align: style.align,
        text: text.clone(),
    };
    SHAPER.with_borrow_mut(|shaper| {
        if let Some(frame) = shaper.remembered.get(&request) {
            return Ok(frame.clone());
        }
        shaper.shape(&text, spans, OverflowWrap::Normal);
        let mut may_cut =
            text.split_whitespace().any(|word| word.chars().count() > LONGEST_WHOLE_WORD);
        let frame = loop {
            match shaper.lines(&text, spans, style, room.width)? {
                Some(frame) if frame.size.height <= room.height + 0.05 => break frame,
                _ if style.points > least => style.points = (style.points * 0.94).max(least),
                _ if std::mem::take(&mut may_cut) => {
                    shaper.shape(&text, spans, OverflowWrap::BreakWord)
                }
                _ => return Err(too_long(&text)),
            }
        };
        if shaper.remembered.len() == MOST_REMEMBERED {
            shaper.remembered.clear();
        }
        shaper.remembered.insert(request, frame.clone());
        Ok(frame)
    })
}

/// Lines aligned within `width`: as many as it takes, or shrunk a little to fit a `height`.
pub fn paragraph(spans: &[Span], style: Style, width: f64, height: Option<f64>) -> Result<Frame> {
    let least = style.points * if height.is_some() { LEAST_SCALE } else { 1.0 };
    let frame = set(spans, style, least, Size::new(width, height.unwrap_or(f64::INFINITY)))?;
    let room = Rect::new(0.0, 0.0, width, height.unwrap_or(frame.size.height));
    Ok(Frame::new(room.size(), placed(frame, style.align, room)))
}

/// One line, as wide as its words.
pub fn line(text: &str, style: Style) -> Result<Frame> {
    set(&[(text, style)], style, style.points, Size::new(1e4, f64::INFINITY))
}

/// Refuses text with a character that the font can neither draw nor put together.
pub fn check_characters(text: &Text) -> Result<()> {
    let is_plain = text.chars().all(Face::has);
    if is_plain { Ok(()) } else { Style::new(1.0).label(text, Point::ZERO).map(drop) }
}

impl Style {
    /// Text in the vertical middle of `area`, made smaller down to `least` points where it must.
    pub fn fitted(self, text: &(impl Words + ?Sized), least: f64, area: Rect) -> Result<Drawing> {
        text.blame(fitted_spans(&[(text.as_ref(), self)], self, least, area))
    }

    /// One line, centred on `anchor` vertically, that starts, centres or ends there.
    pub fn label(self, text: &(impl Words + ?Sized), anchor: impl Into<Point>) -> Result<Drawing> {
        let frame = text.blame(line(text.as_ref(), self))?;
        Ok(placed(frame, self.align, Rect::from_origin_size(anchor, Size::ZERO)))
    }
}

pub fn fitted_spans(spans: &[Span], style: Style, least: f64, area: Rect) -> Result<Drawing> {
    Ok(placed(set(spans, style, least, area.size())?, style.align, area))
}

fn placed(mut frame: Frame, align: Align, area: Rect) -> Drawing {
    let left = area.x0 + align.offset(area.width() - frame.size.width);
    let top = area.center().y - frame.size.height / 2.0;
    for item in &mut frame.drawing.items {
        if let Item::Text(run) = item {
            run.origin += (left, top);
        }
    }
    frame.drawing
}
