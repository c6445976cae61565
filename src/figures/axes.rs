//! A map's axes: each step's numeral and picture, and the feature's name.

use kurbo::{Affine, Point, Rect, Size, Vec2};

use crate::art::pictogram;
use crate::bank::{Feature, Pair, Scale};
use crate::board::SIDE;
use crate::figures::Grid;
use crate::figures::card::{Cards, step_picture};
use crate::files::{Result, Text, Words};
use crate::press::{Align, Drawing, Frame, Stroke, Style, Symbol, palette, shapes, text};
use crate::wording::{Wording, capitalised};

/// A line to write on needs this much room.
const WRITING_HEIGHT: f64 = 8.6;
/// A range that would be set smaller than this is turned to run along its axis.
const UPRIGHT_POINTS: f64 = 10.0;
/// In a smaller cell, as on a slide, a numeral needs all the room.
const PICTURED_CELL: f64 = 25.0;
const LEAST_POINTS: f64 = 5.0;
/// Of a small map's width.
const AXES_SHARE: f64 = 0.145;

/// A whole map with its axes named, as the projector shows it, and whatever `over` draws on it.
pub fn named_map(
    cards: &Cards,
    pair: Pair,
    width: f64,
    over: impl Fn(&Grid) -> Result<Drawing>,
) -> Result<Frame> {
    let depth = width * AXES_SHARE;
    let whole = Grid::new([SIDE; 2], (width - depth - 0.6) / f64::from(SIDE));
    let grid = Grid { origin: Point::new(depth, 0.6), ..whole };
    let area = grid.area();
    let strips = [Rect { y0: area.y1, y1: width, ..area }, Rect { x0: 0.0, x1: area.x0, ..area }];
    let features = pair.map(|feature| &cards.bank.features[feature]);
    let mut drawing = Drawing::of(shapes::rectangle(area), Some(palette::PAPER), None);
    drawing += axes(&grid, strips.map(Some), Some(features), &cards.wording)?;
    drawing += grid.faint_lines() + over(&grid)?;
    drawing.stroke(shapes::rectangle(area), Stroke::new(palette::INK, 0.5));
    Ok(Frame::new((width, width), drawing))
}

/// `strips` is the room beneath and beside the grid. Without `features`, the steps are bare numbers and the pupils write the names.
pub fn axes(
    grid: &Grid,
    strips: [Option<Rect>; 2],
    features: Option<[&Feature; 2]>,
    wording: &Wording,
) -> Result<Drawing> {
    let mut drawing = Drawing::new();
    for (axis, strip) in strips.into_iter().enumerate() {
        let Some(strip) = strip else { continue };
        let feature = features.map(|features| features[axis]);
        let [length, depth] = [axis, 1 - axis].map(|side| [strip.width(), strip.height()][side]);
        let title_depth =
            if feature.is_some() { (depth * 0.34).clamp(5.4, 12.0) } else { WRITING_HEIGHT };
        for step in grid.first[axis]..=grid.last[axis] {
            let cell = grid.cell_area([step, step]).inset(-(grid.cell / 21.0).min(2.0));
            let area = match axis {
                0 => Rect::new(cell.x0, strip.y0 + 0.7, cell.x1, strip.y1 - title_depth),
                _ => Rect::new(strip.x0 + title_depth, cell.y0, strip.x1 - 1.0, cell.y1),
            };
            let label = step_label(feature, step, area, wording);
            drawing += feature.iter().fold(label, |label, feature| feature.label.blame(label))?;
        }
        let direction = wording.phrase(["across", "up"][axis], &[]);
        let name = feature.map(|own| own.label.map(|_| capitalised(&own.title(wording))));
        let title = title(name, &direction, Rect::new(0.0, 0.0, length, title_depth))?;
        let place = match axis {
            0 => Affine::translate((strip.x0, strip.y1 - title_depth)),
            _ => Affine::translate((strip.x0, strip.y1)) * shapes::turn(-90.0),
        };
        drawing += title.moved(place);
    }
    Ok(drawing)
}

fn step_label(of: Option<&Feature>, step: u8, area: Rect, wording: &Wording) -> Result<Drawing> {
    let is_roomy = area.size().max_side() > PICTURED_CELL;
    match of {
        Some(Feature { scale: Scale::Monster(own), .. }) if is_roomy => {
            numeral(step, Some(step_picture(*own, step)), area)
        }
        Some(own) if own.has_own_scale() => {
            let words = own.step_text(step, wording).unwrap_or_default();
            // A slide's map may lack the room for a long range, which the grid on the table has.
            match is_roomy {
                true => range(step, &words, area),
                false => stacked_range(step, &words, area).or_else(|_| numeral(step, None, area)),
            }
        }
        _ => numeral(step, None, area),
    }
}

/// The numeral, with any picture after it: side by side in a wide area, else stacked.
fn numeral(step: u8, picture: Option<Symbol>, area: Rect) -> Result<Drawing> {
    let side = area.size().min_side();
    let style = Style::sign((side * 2.3).min(area.size().max_side() * 0.65));
    let Some(picture) = picture else {
        return Style::sign(style.points.max(side * 1.8)).label(&step.to_string(), area.center());
    };
    let (em, middle) = (style.em(), area.center());
    let (anchor, rest) = if area.width() > area.height() {
        let length = (side * 1.45).min(area.width() - em);
        let left = middle.x - (length + em) / 2.0;
        let rest = Rect::new(left + em, area.y0, left + em + length, area.y1);
        (Point::new(left + em * 0.4, middle.y), rest)
    } else {
        let length = side * 0.7;
        let top = middle.y - (length + em * 1.2) / 2.0;
        let rest = Rect::new(area.x0, top + em * 1.2, area.x1, top + em * 1.2 + length);
        (Point::new(middle.x, top + em * 0.5), rest)
    };
    let picture = picture.placed(shapes::fit(pictogram::BOX.inflate(0.4, 0.2), rest));
    Ok(style.label(&step.to_string(), anchor)? + picture)
}

/// A step's range or word. The step itself is a die's face, since a numeral beside "2 siblings"
/// would be taken for the value.
fn range(step: u8, words: &str, area: Rect) -> Result<Drawing> {
    let length = area.size().max_side();
    let (die, gap) = ((length * 0.19).min(area.size().min_side() - 1.0), length * 0.04);
    let style = Style { leading: 1.1, ..Style::new(length * 0.4) }.bold().centred();
    let width_of = |part| text::line(part, Style::new(UPRIGHT_POINTS).bold());
    let parts: Vec<_> = words.split_inclusive(['–', ' ']).map(width_of).collect::<Result<_>>()?;
    let is_wide = area.width() > area.height();
    let is_turned = !is_wide && parts.iter().any(|part| part.size.width > area.width());
    // Along the axis: the die, and then the words.
    let (along, across) = (length - die - gap, area.size().min_side());
    let room = if is_wide || is_turned { (along, across) } else { (across, along) };
    let label = style.fitted(words, LEAST_POINTS, Rect::from_center_size(Point::ZERO, room))?;
    let taken = if words.is_empty() { Size::ZERO } else { label.bounds().size() };
    let extent = if is_wide || is_turned { taken.width } else { taken.height };
    let direction = if is_wide { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) };

    let centre = area.center() - direction * (extent + gap) / 2.0;
    let face = pictogram::die(step).within(Rect::from_center_size(centre, (die, die)));
    let place = shapes::at(area.center() + direction * (die + gap) / 2.0, 1.0);
    Ok(face + label.moved(if is_turned { place * shapes::turn(-90.0) } else { place }))
}

/// The same for a small cell, with the die above the words.
fn stacked_range(step: u8, words: &str, area: Rect) -> Result<Drawing> {
    let die = area.size().min_side() * 0.4;
    let top = area.y0 + (area.height() - area.size().min_side()) / 2.0;
    let style = Style { leading: 1.05, ..Style::sign(die * 1.8) };
    let label =
        style.fitted(words, LEAST_POINTS, Rect { y0: top + die, y1: top + die * 2.5, ..area })?;
    Ok(pictogram::die(step).within(Rect { y0: top, y1: top + die, ..area }) + label)
}

/// The feature's name or a line for it, between an arrow's tail and its head.
fn title(name: Option<Text>, direction: &Text, area: Rect) -> Result<Drawing> {
    let style = Style::sign((area.height() * 2.3).min(26.0)).coloured(palette::ACCENT);
    let middle = area.center();
    let mut drawing = Drawing::new();
    if let Some(name) = name {
        drawing += style.fitted(&name, 7.0, area.inflate(-12.0, 0.0))?;
    } else {
        let style = Style { points: 15.0, ..style }.aligned(Align::End);
        let room = Rect::new(area.x0 + 8.0, area.y0, middle.x - 20.0, area.y1);
        drawing +=
            style.fitted(&direction.map(|word| format!("{}:", capitalised(word))), 9.0, room)?;
        let y = area.y1 - 0.5;
        drawing.line((middle.x - 18.0, y), (middle.x + 48.0, y), Stroke::new(palette::QUIET, 0.25));
    }
    let (taken, line) = (drawing.bounds().inflate(3.0, 0.0), Stroke::new(palette::ACCENT, 0.5));
    drawing.line((area.x0 + 0.3, middle.y), (taken.x0, middle.y), line);
    let [tail, head] = [taken.x1, area.x1 - 0.3].map(|x| Point::new(x, middle.y));
    drawing.stroke(shapes::arrow(tail, head, 2.4), line);
    Ok(drawing)
}
