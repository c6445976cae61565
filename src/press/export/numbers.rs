//! Coordinates as text, the same on every platform.

use kurbo::Point;

/// Adds the number and a space. A hundredth of a millimetre is a quarter of a dot at 600 dpi.
fn push_hundredths(value: f64, text: &mut String) {
    // The nudge keeps round design figures such as 0.125 off the rounding boundary.
    let hundredths = (value * 100.0 + 1e-6).round() / 100.0 + 0.0;
    text.push_str(zmij::Buffer::new().format(hundredths).trim_end_matches(".0"));
    text.push(' ');
}

pub fn push_point(Point { x, y }: Point, text: &mut String) {
    push_hundredths(x, text);
    push_hundredths(y, text);
}

/// Rounds to thousandths, which hides the last digits in which platforms could differ.
pub fn round(value: f64) -> f32 {
    // Adding zero turns -0 into 0.
    ((value * 1000.0).round() / 1000.0 + 0.0) as f32
}
