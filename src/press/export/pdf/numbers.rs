//! Coordinates as text, the same on every platform.

use core::fmt::NumBuffer;

use kurbo::Point;

/// Adds the number with at most `DECIMALS`, and a space. Whole numbers are several times quicker
/// to write than fractions, and never get an exponent, which PDF does not have.
pub fn push_number<const DECIMALS: u32>(value: f64, text: &mut String) {
    let whole = 10_u64.pow(DECIMALS);
    // The nudge keeps round design figures such as 0.125 off the rounding boundary.
    let scaled = value * whole as f64 + 1e-6;
    let parts = (scaled.abs() + 0.5) as u64;
    if scaled < 0.0 && parts > 0 {
        text.push('-');
    }
    let mut digits = NumBuffer::new();
    text.push_str((parts / whole).format_into(&mut digits));
    if !parts.is_multiple_of(whole) {
        text.push('.');
        text.push_str((whole + parts % whole).format_into(&mut digits)[1..].trim_end_matches('0'));
    }
    text.push(' ');
}

/// A hundredth of a millimetre is a quarter of a dot at 600 dpi.
pub fn push_point(Point { x, y }: Point, text: &mut String) {
    push_number::<2>(x, text);
    push_number::<2>(y, text);
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_least_number_has_no_exponent() {
        let mut text = String::new();
        [0.000_011, -0.000_004, 20.0, -1.05]
            .into_iter()
            .for_each(|value| super::push_number::<5>(value, &mut text));
        assert_eq!(text, "0.00001 0 20 -1.05 ");
    }
}
