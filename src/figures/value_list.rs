//! The names and values on a card that is not read off a drawing.

use kurbo::Rect;

use crate::bank::{Bank, Card, Feature, Value};
use crate::files::{Result, Words};
use crate::press::{Align, Drawing, Frame, Item, Style, palette, shapes, text};
use crate::wording::{Wording, capitalised};

/// In points. Up to six features are never set smaller than this.
pub const LEGIBLE: f64 = 7.0;
pub const SMALLEST: f64 = 4.5;
const SIZES: [f64; 5] = [9.5, 9.0, 8.5, 8.0, 7.5];
const LEADING: f64 = 1.08;
/// Between a name and its value, and beside them.
const GAP: f64 = 1.2;
const INSET: f64 = 0.5;
/// Above and below a line's text.
const PADDING: std::ops::RangeInclusive<f64> = 0.1..=1.2;
/// What a picture keeps above up to six values, and beside more.
const PICTURE_HEIGHT: f64 = 15.0;
const PICTURE_WIDTH: f64 = 11.5;
const LONGEST_NAME: usize = 90;
/// A name of so few letters gets no line to itself.
const STUMP: usize = 6;

/// A feature's name, set so that the widest of its values fits at the end of the last line.
struct Entry {
    name: Frame,
    lines: usize,
    letters: usize,
}

pub struct ValueList<'a> {
    bank: &'a Bank,
    wording: &'a Wording,
    shows_steps: bool,
    style: Style,
    entries: Vec<Entry>,
    area: Rect,
    /// What is left for a picture.
    pub beside: Rect,
}

impl<'a> ValueList<'a> {
    /// The largest letters in which every name is whole; or else legible ones, with names cut short.
    pub fn new(
        bank: &'a Bank,
        wording: &'a Wording,
        shows_steps: bool,
        room: Rect,
        has_pictures: bool,
    ) -> Result<Self> {
        let count = bank.features.len() as f64;
        let (mut area, mut beside) = (room, room);
        let one_line = |points: f64| style(points).line_height() + 2.0 * PADDING.start();
        if has_pictures && count <= 6.0 {
            area.y0 = (room.y0 + PICTURE_HEIGHT).min(room.y1 - count * one_line(LEGIBLE));
        } else if has_pictures {
            area.x0 += PICTURE_WIDTH;
            beside.x1 = area.x0 - 0.7;
        }
        let least =
            LEGIBLE.min((area.height() / count - 2.0 * PADDING.start()) / style(1.0).line_height());
        let (style, entries) = (style(least), Vec::new());
        let mut list = Self { bank, wording, shows_steps, style, entries, area, beside };
        let widest: Vec<String> =
            (0..bank.features.len()).map(|feature| list.widest(feature)).collect();
        let largest = if has_pictures { SIZES[3] } else { SIZES[0] };
        for points in SIZES.into_iter().filter(|points| *points <= largest).chain([least]) {
            list.style = self::style(points);
            let entry =
                |(feature, value): (&Feature, &String)| list.entry(feature, value, LONGEST_NAME);
            list.entries = bank.features.iter().zip(&widest).map(entry).collect::<Result<_>>()?;
            // A second line is worth a smaller size, but not the smallest.
            let is_tidy = points <= SIZES[3] || list.entries.iter().all(|entry| entry.lines == 1);
            if list.spare() >= 0.0 && is_tidy {
                break;
            }
        }
        while list.spare() < -0.01 {
            let tallest = (0..widest.len())
                .max_by_key(|&at| (list.entries[at].lines, list.entries[at].letters));
            let at = tallest.unwrap_or_default();
            let fewer = list.entries[at].letters - 1;
            list.entries[at] = list.entry(&bank.features[at], &widest[at], fewer)?;
        }
        if has_pictures && count <= 6.0 {
            list.area.y0 += (list.spare() - count * 0.4).max(0.0);
            list.beside.y1 = list.area.y0 - 0.2;
        }
        Ok(list)
    }

    /// The value, and then its step in lighter letters.
    fn shown(&self, feature: &Feature, value: Value) -> [String; 2] {
        let step = (self.shows_steps && feature.has_own_scale())
            .then(|| format!("\u{a0}({})", value.step));
        [feature.value_text(value, self.wording), step.unwrap_or_default()]
    }

    fn widest(&self, feature: usize) -> String {
        let shown =
            |card: &Card| self.shown(&self.bank.features[feature], card.values[feature]).concat();
        let texts = self.bank.cards.iter().map(shown);
        texts.max_by_key(|text| text.chars().count()).unwrap_or_default()
    }

    /// The name in at most `letters`, or in fewer if a word of it is wider than the card.
    fn entry(&self, feature: &Feature, value: &str, letters: usize) -> Result<Entry> {
        let width = self.area.width() - 2.0 * INSET;
        let name = capitalised(&feature.name_within(letters, self.wording));
        let letters = name.chars().count().min(letters);
        let name = match text::paragraph(&[(&name, self.style)], self.style, width, None) {
            Err(_) if letters > 2 => return self.entry(feature, value, letters - 1),
            set => set?,
        };
        let is_shared =
            end_of(&name) + GAP + text::line(value, self.style.bold())?.size.width <= width;
        let own_lines = (name.size.height / self.style.line_height()).round() as usize;
        if !is_shared && (3..=STUMP).contains(&letters) {
            return self.entry(feature, value, letters - 1);
        }
        // Where even a stump leaves no room, the value shrinks instead.
        let lines = own_lines + usize::from(!is_shared && letters > STUMP);
        Ok(Entry { name, lines, letters })
    }

    /// The height that is left over when the lines stand as close as they may.
    fn spare(&self) -> f64 {
        let height =
            |entry: &Entry| entry.lines as f64 * self.style.line_height() + 2.0 * PADDING.start();
        self.area.height() - self.entries.iter().map(height).sum::<f64>()
    }

    pub fn draw(&self, card: &Card) -> Result<Drawing> {
        let (count, line_height) = (self.entries.len() as f64, self.style.line_height());
        let extra = (self.spare() / count / 2.0).min(PADDING.end() - PADDING.start());
        let padding = PADDING.start() + extra;
        let mut top = self.area.y0 + self.spare() / 2.0 - extra * count;
        let mut drawing = Drawing::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let y1 = top + entry.lines as f64 * line_height + 2.0 * padding;
            let band = Rect { y0: top, y1, ..self.area };
            top = band.y1;
            // Bands, since a line here could be taken for one to cut along.
            if index % 2 == 0 {
                drawing.fill(shapes::rounded(band, 0.8), palette::Theme::TEAL.tint);
            }
            let inside = band.inflate(-INSET, -padding);
            drawing += entry.name.drawing.clone().at(inside.origin().to_vec2());
            let is_shared = entry.name.size.height > inside.height() - 0.01;
            let left = inside.x0 + if is_shared { end_of(&entry.name) + GAP / 2.0 } else { 0.0 };
            let [value, step] = self.shown(&self.bank.features[index], card.values[index]);
            let style = self.style.bold().aligned(Align::End);
            let spans = [(&*value, style), (&*step, self.style.coloured(palette::ACCENT))];
            let room = Rect { x0: left, y0: inside.y1 - line_height, ..inside };
            let value = text::fitted_spans(&spans, style, SMALLEST.min(style.points), room);
            drawing += self.bank.features[index].label.blame(value)?;
        }
        Ok(drawing)
    }
}

fn style(points: f64) -> Style {
    Style { leading: LEADING, ..Style::new(points) }
}

/// How far the last line of a paragraph reaches.
fn end_of(paragraph: &Frame) -> f64 {
    match paragraph.drawing.items.last() {
        Some(Item::Text(run)) => run.origin.x + run.width,
        _ => 0.0,
    }
}
