//! Marks on a page: paths, glyph runs, pictures and reused symbols.

use std::ops::{Add, AddAssign};
use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};

use super::{Colour, Run, Tag, shapes};

/// A line with round ends and joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f64,
    /// The lengths of a dash and of the gap after it.
    pub dash: Option<[f64; 2]>,
}

impl Stroke {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: None }
    }

    pub const fn dashed(self, dash: f64, gap: f64) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Jpeg,
    Png,
}

/// A picture at its printed resolution: an 8-bit file without transparency.
#[derive(Debug)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub grey: bool,
    pub encoding: Encoding,
    pub bytes: Vec<u8>,
}

/// A drawing that a file stores once, however often it is placed.
#[derive(Clone, Debug)]
pub struct Symbol(Arc<(&'static str, Drawing, Rect)>);

impl Symbol {
    /// `name` says what is drawn, such as `eye`; several symbols may share it.
    pub fn new(name: &'static str, drawing: Drawing) -> Self {
        let bounds = drawing.bounds();
        Self(Arc::new((name, drawing, bounds)))
    }

    pub fn placed(&self, transform: Affine) -> Drawing {
        Item::Symbol { symbol: self.clone(), transform }.into()
    }

    /// As large as fits in the middle of `area`.
    pub fn within(&self, area: Rect) -> Drawing {
        self.placed(shapes::fit(self.bounds(), area))
    }

    pub fn name(&self) -> &'static str {
        self.0.0
    }

    pub fn drawing(&self) -> &Drawing {
        &self.0.1
    }

    pub fn bounds(&self) -> Rect {
        self.0.2
    }

    /// The same for clones of one symbol, and for nothing else while they live.
    pub fn identity(&self) -> usize {
        Arc::as_ptr(&self.0) as usize
    }
}

#[derive(Clone, Debug)]
pub enum Item {
    Shape {
        path: BezPath,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Text(Run),
    Picture {
        bitmap: Arc<Bitmap>,
        area: Rect,
    },
    Symbol {
        symbol: Symbol,
        transform: Affine,
    },
    /// Room that each copy of the page fills with a symbol of its own.
    Slot(usize),
    /// The transform may move, turn, mirror and scale evenly.
    Moved {
        transform: Affine,
        content: Drawing,
    },
    Clipped {
        path: BezPath,
        content: Drawing,
    },
    Tagged {
        tag: Tag,
        content: Drawing,
    },
}

/// Items in painting order, which is also reading order.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub items: Vec<Item>,
}

impl Drawing {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn fill(&mut self, path: BezPath, colour: Colour) {
        self.items.push(Item::Shape { path, fill: Some(colour), stroke: None });
    }

    pub fn stroke(&mut self, path: BezPath, stroke: Stroke) {
        self.items.push(Item::Shape { path, fill: None, stroke: Some(stroke) });
    }

    pub fn paint(&mut self, path: BezPath, fill: Colour, stroke: Stroke) {
        self.items.push(Item::Shape { path, fill: Some(fill), stroke: Some(stroke) });
    }

    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, stroke: Stroke) {
        self.stroke(shapes::polyline([from.into(), to.into()]), stroke);
    }

    /// A path that is filled, stroked, or both.
    pub fn of(path: BezPath, fill: Option<Colour>, stroke: impl Into<Option<Stroke>>) -> Self {
        Item::Shape { path, fill, stroke: stroke.into() }.into()
    }

    pub fn at(self, offset: impl Into<Vec2>) -> Self {
        self.moved(Affine::translate(offset))
    }

    pub fn moved(self, transform: Affine) -> Self {
        Item::Moved { transform, content: self }.into()
    }

    pub fn clipped(self, path: BezPath) -> Self {
        Item::Clipped { path, content: self }.into()
    }

    pub fn tagged(self, tag: impl Into<Tag>) -> Self {
        Item::Tagged { tag: tag.into(), content: self }.into()
    }

    /// The box round all ink, slots apart.
    pub fn bounds(&self) -> Rect {
        self.ink().unwrap_or_default()
    }

    fn ink(&self) -> Option<Rect> {
        let bounds = |item: &Item| match item {
            Item::Shape { path, .. } if path.is_empty() => None,
            Item::Shape { path, stroke, .. } => {
                let reach = stroke.map_or(0.0, |stroke| stroke.width / 2.0);
                Some(path.bounding_box().inflate(reach, reach))
            }
            Item::Text(run) => Some(run.bounds()),
            Item::Picture { area, .. } => Some(*area),
            Item::Symbol { symbol, transform: to } => Some(to.transform_rect_bbox(symbol.bounds())),
            Item::Slot(_) => None,
            Item::Moved { transform: to, content } => Some(to.transform_rect_bbox(content.ink()?)),
            Item::Clipped { path, content } => Some(content.ink()?.intersect(path.bounding_box()))
                .filter(|seen| !seen.is_zero_area()),
            Item::Tagged { content, .. } => content.ink(),
        };
        self.items.iter().filter_map(bounds).reduce(|all, next| all.union(next))
    }
}

/// What is added is painted on top.
impl AddAssign for Drawing {
    fn add_assign(&mut self, mut other: Self) {
        self.items.append(&mut other.items);
    }
}

impl Add for Drawing {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl From<Item> for Drawing {
    fn from(item: Item) -> Self {
        Self { items: vec![item] }
    }
}
