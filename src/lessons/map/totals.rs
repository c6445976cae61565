//! Total distance against the number of stars, by which the older pupils choose k.

use kurbo::Rect;

use super::ledger::distances;
use crate::board::{Board, Rule, throw};
use crate::press::{Align, Drawing, Figure, Frame, Stroke, Style, Theme, palette, shapes};

const MOST_STARS: usize = 5;
const THROWS: u64 = 25;
const LEVELS: usize = 8;

/// The lowest total that some throws end in, for one star and up.
pub fn lowest(board: &Board) -> Vec<u32> {
    let total = |stars, number| {
        distances(&board.play(&throw(0, number, stars), Rule::Squares)).iter().sum()
    };
    (1..=MOST_STARS)
        .filter_map(|stars| (0..THROWS).map(|number| total(stars, number)).min())
        .collect()
}

/// A bar for each total, with its figure on top. Without totals, a scale for pupils to draw on.
pub fn chart(totals: Vec<u32>, cards: usize, points: f64, height: f64) -> Figure {
    Figure::new(move |width| {
        let style = Style::sign(points);
        // With one star in the middle, the cards lie under four steps from it on average.
        let step = (cards * 4).div_ceil(LEVELS * 5) * 5;
        let most =
            totals.iter().max().map_or((step * LEVELS) as f64, |most| f64::from(*most).max(1.0));
        let left = if totals.is_empty() { style.em() * 2.4 } else { 0.3 };
        let plot =
            Rect::new(left, style.line_height(), width - 0.3, height - style.line_height() * 1.1);
        let level = |total: f64| plot.y1 - plot.height() * total / most;
        let mut drawing = Drawing::new();
        for total in (0..=LEVELS).map(|at| at * step).filter(|_| totals.is_empty()) {
            let y = level(total as f64);
            drawing.line((plot.x0, y), (plot.x1, y), Stroke::new(palette::RULE, 0.2));
            drawing += Style::new(points)
                .aligned(Align::End)
                .label(&total.to_string(), (plot.x0 - 1.5, y))?;
        }
        let pitch = plot.width() / MOST_STARS as f64;
        for index in 0..MOST_STARS {
            let x = plot.x0 + (index as f64 + 0.5) * pitch;
            drawing += Style::new(points)
                .centred()
                .label(&format!("k = {}", index + 1), (x, plot.y1 + style.em() * 0.75))?;
            let Some(total) = totals.get(index) else { continue };
            let bar =
                Rect::new(x - pitch * 0.3, level(f64::from(*total)), x + pitch * 0.3, plot.y1);
            drawing.paint(
                shapes::rectangle(bar),
                Theme::TEAL.shade,
                Stroke::new(palette::ACCENT, 0.3),
            );
            drawing += style.label(&total.to_string(), (x, bar.y0 - style.em() * 0.6))?;
        }
        drawing.line((plot.x0, plot.y1), (plot.x1, plot.y1), Stroke::new(palette::INK, 0.35));
        Ok(Frame::new((width, height), drawing))
    })
}
