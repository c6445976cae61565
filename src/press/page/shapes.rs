//! Common paths and transforms. None uses the platform's trigonometry, whose last digit varies.

use itertools::Itertools;
use kurbo::PathEl::{LineTo, MoveTo};
use kurbo::{Affine, BezPath, Point, Rect, Vec2};

/// How far along the tangents a Bézier's handles reach to follow a quarter circle.
const KAPPA: f64 = 0.552_284_75;

pub fn polyline(points: impl IntoIterator<Item = impl Into<Point>>) -> BezPath {
    let step = |(index, point)| if index == 0 { MoveTo(point) } else { LineTo(point) };
    points.into_iter().map(Into::into).enumerate().map(step).collect()
}

pub fn polygon(points: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = polyline(points);
    path.close_path();
    path
}

fn corners(Rect { x0, y0, x1, y1 }: Rect) -> [Point; 4] {
    [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
}

pub fn rectangle(area: Rect) -> BezPath {
    polygon(corners(area))
}

pub fn rounded(area: Rect, radius: f64) -> BezPath {
    rounded_polygon(&corners(area), radius)
}

/// Each corner of a closed figure, between the one before it and the one after.
pub fn with_neighbours<T>(corners: &[T]) -> impl Iterator<Item = (&T, &T, &T)> {
    corners.last().into_iter().chain(corners).chain(corners.first()).tuple_windows()
}

/// Each corner is cut back by `radius`, or by half its shorter side.
pub fn rounded_polygon(points: &[Point], radius: f64) -> BezPath {
    let mut path = BezPath::new();
    for (&last, &corner, &next) in with_neighbours(points) {
        let (back, ahead) = (last - corner, next - corner);
        let cut = radius.min(length(back) / 2.0).min(length(ahead) / 2.0);
        let (from, to) = (corner + unit(back) * cut, corner + unit(ahead) * cut);
        path.push(if path.elements().is_empty() { MoveTo(from) } else { LineTo(from) });
        path.curve_to(from.lerp(corner, KAPPA), to.lerp(corner, KAPPA), to);
    }
    path.close_path();
    path
}

pub fn ellipse(centre: impl Into<Point>, across: f64, up: f64) -> BezPath {
    let centre = centre.into();
    let reach = [(across, 0.0), (0.0, up), (-across, 0.0), (0.0, -up)].map(Vec2::from);
    let mut path = BezPath::new();
    path.move_to(centre + reach[0]);
    for quarter in 0..4 {
        let (from, to) = (reach[quarter], reach[(quarter + 1) % 4]);
        path.curve_to(centre + from + to * KAPPA, centre + to + from * KAPPA, centre + to);
    }
    path.close_path();
    path
}

pub fn circle(centre: impl Into<Point>, radius: f64) -> BezPath {
    ellipse(centre, radius, radius)
}

/// A line with an open head at `to`.
pub fn arrow(from: Point, to: Point, head: f64) -> BezPath {
    let back = unit(from - to) * head;
    let side = back.turn_90() * 0.65;
    let mut path = polyline([from, to]);
    path.extend(polyline([to + back + side, to, to + back - side]));
    path
}

pub fn length(vector: Vec2) -> f64 {
    vector.length_squared().sqrt()
}

pub fn unit(vector: Vec2) -> Vec2 {
    vector / length(vector).max(1e-9)
}

/// Turns clockwise on the page.
pub fn turn(degrees: f64) -> Affine {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Affine::new([cos, sin, -sin, cos, 0.0, 0.0])
}

/// Scales about the origin, then moves the origin to `point`.
pub fn at(point: impl Into<Point>, scale: f64) -> Affine {
    Affine::translate(point.into().to_vec2()) * Affine::scale(scale)
}

/// Puts `content` as large as fits, unstretched, in the middle of `area`.
pub fn fit(content: Rect, area: Rect) -> Affine {
    let scale = (area.width() / content.width()).min(area.height() / content.height());
    at(area.center(), scale) * Affine::translate(-content.center().to_vec2())
}

/// `area` scaled about its own middle.
pub fn shrunk(area: Rect, scale: f64) -> Rect {
    Rect::from_center_size(area.center(), area.size() * scale)
}

/// How much `transform` enlarges.
pub fn scale_of(transform: Affine) -> f64 {
    transform.determinant().abs().sqrt()
}

/// Rolling ground that fills `area` from its foot.
pub fn hills(area: Rect) -> BezPath {
    let at = |across: f64, down: f64| {
        Point::new(area.x0 + across * area.width(), area.y0 + down * area.height())
    };
    let mut path = polyline([at(0.0, 1.0), at(0.0, 0.55)]);
    path.curve_to(at(0.12, 0.2), at(0.24, 0.3), at(0.38, 0.6));
    path.curve_to(at(0.5, 0.85), at(0.6, 0.6), at(0.72, 0.25));
    path.curve_to(at(0.82, 0.0), at(0.92, 0.0), at(1.0, 0.3));
    path.line_to(at(1.0, 1.0));
    path.close_path();
    path
}

/// The lines of squared paper.
pub fn squares(area: Rect, pitch: f64) -> BezPath {
    let along = |from: f64, to: f64| {
        (1..).map(move |at| from + f64::from(at) * pitch).take_while(move |at| *at < to)
    };
    let upright = along(area.x0, area.x1).map(|x| [(x, area.y0), (x, area.y1)]);
    let level = along(area.y0, area.y1).map(|y| [(area.x0, y), (area.x1, y)]);
    upright.chain(level).flat_map(polyline).collect()
}
