//! Geometry that Rust draws and a template places.

use std::sync::Arc;

use kurbo::Rect;
use minijinja::value::{Object, ObjectRepr, Value};

use super::Frame;
use crate::files::Result;
use crate::press::{Drawing, Symbol};

/// Draws itself at most as wide as it is told. A template gets it as a variable, or from a
/// function, and places it with `<figure of="{{ … }}"/>`.
#[derive(Clone, derive_more::Debug)]
#[debug("a figure")]
pub struct Figure(Arc<dyn Fn(f64) -> Result<Frame> + Send + Sync>);

impl Figure {
    pub fn new(draw: impl Fn(f64) -> Result<Frame> + Send + Sync + 'static) -> Self {
        Self(Arc::new(draw))
    }

    pub fn square(draw: impl Fn(Rect) -> Drawing + Send + Sync + 'static) -> Self {
        Self::new(move |side| Ok(Frame::new((side, side), draw(Rect::new(0.0, 0.0, side, side)))))
    }

    /// A symbol, as large as fits in a square.
    pub fn of(symbol: Symbol) -> Self {
        Self::square(move |area| symbol.within(area))
    }

    pub(super) fn draw(&self, width: f64) -> Result<Frame> {
        self.0(width)
    }
}

impl Object for Figure {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }
}

impl From<Figure> for Value {
    fn from(figure: Figure) -> Self {
        Self::from_object(figure)
    }
}
