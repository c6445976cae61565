//! A closed path that can be asked where its edges are.

use kurbo::{Affine, BezPath, ParamCurve, Point, Rect, Shape};

pub struct Outline {
    pub path: BezPath,
    pub area: Rect,
    /// The path as a polygon.
    pub points: Vec<Point>,
}

impl Outline {
    pub fn of(path: &BezPath) -> Self {
        let samples =
            |segment: kurbo::PathSeg| (0..6).map(move |step| segment.eval(f64::from(step) / 6.0));
        let points = path.segments().flat_map(samples).collect();
        Self { path: path.clone(), area: path.bounding_box(), points }
    }

    pub fn stretched(&self, area: Rect) -> Self {
        let [across, down] = [area.width() / self.area.width(), area.height() / self.area.height()];
        let stretch = Affine::translate(area.origin().to_vec2())
            * Affine::scale_non_uniform(across, down)
            * Affine::translate(-self.area.origin().to_vec2());
        let points = self.points.iter().map(|point| stretch * *point).collect();
        Self { path: stretch * &self.path, area, points }
    }

    /// The first and last crossing of a line, for points seen as (along, across) the line.
    fn crossings(&self, level: f64, view: impl Fn(&Point) -> (f64, f64)) -> Option<[f64; 2]> {
        let mut span: Option<[f64; 2]> = None;
        let mut from = view(self.points.last()?);
        for to in self.points.iter().map(view) {
            if (from.1 <= level) != (to.1 <= level) {
                let at = from.0 + (to.0 - from.0) * (level - from.1) / (to.1 - from.1);
                span = Some(span.map_or([at, at], |[first, last]| [first.min(at), last.max(at)]));
            }
            from = to;
        }
        span
    }

    /// The left and right edge at a height.
    pub fn sides_at(&self, y: f64) -> Option<[f64; 2]> {
        self.crossings(y, |point| (point.x, point.y))
    }

    pub fn middle_at(&self, y: f64) -> Option<f64> {
        self.sides_at(y).map(|[left, right]| (left + right) / 2.0)
    }

    /// The top and bottom edge at `x`; beside the outline, its middle.
    pub fn ends_at(&self, x: f64) -> [f64; 2] {
        self.crossings(x, |point| (point.y, point.x)).unwrap_or([self.area.center().y; 2])
    }

    /// Whether a disc round `centre` lies inside. A negative radius may lie that far outside.
    pub fn holds(&self, centre: Point, radius: f64) -> bool {
        let is_between = |[first, last]: [f64; 2], at: f64, reach: f64| {
            first + reach <= at && at <= last - reach
        };
        let row = |down: f64, reach: f64| {
            self.sides_at(centre.y + down * radius)
                .is_some_and(|sides| is_between(sides, centre.x, reach * radius))
        };
        let fits_across = row(0.0, 1.0) && row(-0.7, 0.7) && row(0.7, 0.7);
        fits_across && is_between(self.ends_at(centre.x), centre.y, radius)
    }
}
