//! The monsters: countable parts on every look, and hues that stay apart.

use kurbo::{Affine, Rect, Shape};
use monsterkartet::art::{Hue, LOOKS, MONSTER_WIDTH, Traits, monster, monster_height};
use monsterkartet::press::{Drawing, Ink, Item};

/// Each part's name and box.
fn parts(drawing: &Drawing, place: Affine, found: &mut Vec<(&'static str, Rect)>) {
    for item in &drawing.items {
        match item {
            Item::Symbol { symbol, transform } => {
                found.push((
                    symbol.name(),
                    (place * *transform).transform_rect_bbox(symbol.bounds()),
                ));
            }
            Item::Moved { transform, content } => parts(content, place * *transform, found),
            Item::Clipped { path, content } => {
                let before = found.len();
                parts(content, place, found);
                let lips = place * path;
                assert!(
                    found[before..].iter().all(|(_, tooth)| lips.contains(tooth.center())),
                    "a tooth is outside the mouth"
                );
            }
            _ => {}
        }
    }
}

#[test]
fn every_look_shows_any_values_without_parts_touching() {
    for (number, size, eyes) in (1..=LOOKS)
        .flat_map(|look| (1..=6).flat_map(move |size| (1..=6).map(move |eyes| (look, size, eyes))))
    {
        for teeth in 1..=6 {
            let traits = Traits { eyes, teeth, feet: (eyes + teeth - 1) % 6 + 1, size, hue: 6 };
            let (symbol, mut found) = (monster(number, traits), Vec::new());
            parts(symbol.drawing(), Affine::IDENTITY, &mut found);
            let case = format!("look {number}, {traits:?}");
            let named = |wanted: &'static str| {
                found.iter().filter(move |(name, _)| *name == wanted).map(|(_, area)| *area)
            };
            assert_eq!(
                ["eye", "tooth", "foot"].map(|name| named(name).count() as u8),
                [eyes, teeth, traits.feet],
                "{case}"
            );
            assert!(named("tooth").all(|tooth| tooth.width() >= 1.7), "{case}");
            assert!(named("eye").all(|eye| eye.width() >= 2.7), "{case}");
            for (index, (name, area)) in found.iter().enumerate() {
                for (other_name, other) in &found[..index] {
                    let is_apart = match (*name, *other_name) {
                        ("eye", "eye") => area.center().distance(other.center()) > area.width(),
                        ("tooth", "tooth") => {
                            area.center().distance(other.center()) > area.width() * 0.95
                        }
                        // A tooth's root is hidden behind the lip.
                        ("eye", "tooth") => area.intersect(other.inflate(0.0, -1.0)).is_zero_area(),
                        _ => area.intersect(*other).is_zero_area(),
                    };
                    assert!(is_apart, "{case}: {name} touches {other_name}");
                }
            }
            let bounds = symbol.bounds();
            assert!(
                (bounds.y0 + monster_height(size)).abs() < 0.01 && bounds.y1.abs() < 0.1,
                "{case}: {bounds}"
            );
            assert!(
                bounds.x0.abs().max(bounds.x1) <= MONSTER_WIDTH / 2.0 + 0.8,
                "{case}: {bounds}"
            );
        }
    }
}

type Matrix = [[f64; 3]; 3];

/// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const SIGHTS: [(&str, Matrix); 4] = [
    ("normal", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    (
        "protanopia",
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ],
    ),
    (
        "deuteranopia",
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ],
    ),
    (
        "tritanopia",
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.303900],
        ],
    ),
];

fn lab(rgb: [u8; 3], sight: Matrix) -> [f64; 3] {
    let times = |matrix: Matrix, vector: [f64; 3]| {
        matrix.map(|row| (0..3).map(|at| row[at] * vector[at]).sum::<f64>().clamp(0.0, 1.0))
    };
    let linear = rgb
        .map(|channel| f64::from(channel) / 255.0)
        .map(|c| if c < 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) });
    let to_white_relative_xyz =
        [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];
    let [x, y, z] = times(to_white_relative_xyz, times(sight, linear)).map(f64::cbrt);
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn the_hues_stay_apart_in_grey_and_for_colour_blind_pupils() {
    for step in 1..6 {
        let [lighter, darker] =
            [step, step + 1].map(|step| Hue::of(step).body.printed(Ink::Grey)[0]);
        assert!(lighter >= darker + 30, "hues {step} and {} in grey", step + 1);
    }
    for (name, sight) in SIGHTS {
        let seen: Vec<[f64; 3]> =
            (1..=6).map(|step| lab(Hue::of(step).body.printed(Ink::Colour), sight)).collect();
        assert!(seen.is_sorted_by(|lighter, darker| lighter[0] > darker[0]), "{name}: {seen:?}");
        for (index, colour) in seen.iter().enumerate() {
            for other in &seen[..index] {
                let difference =
                    (0..3).map(|at| (colour[at] - other[at]).powi(2)).sum::<f64>().sqrt();
                assert!(
                    difference >= 15.0,
                    "{name}: hue {} differs by only {difference}",
                    index + 1
                );
            }
        }
    }
}
