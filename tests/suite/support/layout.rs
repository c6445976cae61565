//! Finds overlapping text, ink in the margin and stray blank pages in a laid-out pack.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use kurbo::{Affine, Rect, Shape};
use monsterkartet::press::{Drawing, Item, Page, Paper, Role, Sides};

use super::Made;

/// Each run's words and its box on the page.
pub fn runs(page: &Page) -> Vec<(String, Rect)> {
    fn collect(drawing: &Drawing, page: &Page, place: Affine, found: &mut Vec<(String, Rect)>) {
        for item in &drawing.items {
            match item {
                Item::Text(run) => {
                    let words = run.glyphs.iter().map(|glyph| run.text_of(glyph)).collect();
                    found.push((words, place.transform_rect_bbox(run.bounds())));
                }
                Item::Symbol { symbol, transform } => {
                    collect(symbol.drawing(), page, place * *transform, found)
                }
                Item::Slot(slot) => collect(page.fills[*slot].drawing(), page, place, found),
                Item::Moved { transform, content } => {
                    collect(content, page, place * *transform, found)
                }
                Item::Tagged { content, .. } => collect(content, page, place, found),
                Item::Clipped { path, content } => {
                    let (mut inside, window) = (Vec::new(), (place * path).bounding_box());
                    collect(content, page, place, &mut inside);
                    let seen =
                        inside.into_iter().map(|(words, area)| (words, area.intersect(window)));
                    found.extend(seen.filter(|(_, area)| !area.is_zero_area()));
                }
                Item::Shape { .. } | Item::Picture { .. } => {}
            }
        }
    }
    let mut found = Vec::new();
    collect(&page.master.drawing, page, Affine::IDENTITY, &mut found);
    found
}

fn has_heading(drawing: &Drawing) -> bool {
    drawing.items.iter().any(|item| match item {
        Item::Tagged { tag, .. } if tag.role == Role::Heading(1) => true,
        Item::Tagged { content, .. } | Item::Moved { content, .. } => has_heading(content),
        _ => false,
    })
}

fn faults(made: &Made) -> Vec<String> {
    let mut faults = Vec::new();
    for printout in &made.pack.printouts {
        let mut seen = HashSet::new();
        for (index, page) in printout.document.pages.iter().enumerate() {
            if !seen.insert(Arc::as_ptr(&page.master)) {
                continue;
            }
            let mut fault = |what: String| {
                faults.push(format!("{}, page {}: {what}", printout.file_name, index + 1))
            };
            let runs = runs(page);
            let is_a_back = index % 2 == 1 && printout.document.sides != Sides::One;
            if page.master.drawing.items.is_empty() && is_a_back {
                continue;
            } else if runs.iter().all(|(_, area)| area.height() < 3.0) {
                fault("nothing but a footer".to_owned());
            }
            if printout.paper.is_none() && !has_heading(&page.master.drawing) {
                fault("runs on from the slide before".to_owned());
            }
            let inside =
                page.master.size.to_rect().inset(0.03 - printout.paper.map_or(10.0, Paper::margin));
            // A slide's backdrop fills the screen, and its footer lies on that.
            let items = &page.master.drawing.items;
            let body = Drawing {
                items: items[usize::from(printout.paper.is_none())
                    ..items.len() - usize::from(printout.paper.is_none())]
                    .to_vec(),
            };
            let on_paper = runs.iter().filter(|_| printout.paper.is_some());
            let ink = on_paper.fold(body.bounds(), |ink, (_, area)| ink.union(*area));
            if !inside.contains_rect(ink) {
                fault(format!("ink reaches {ink:.2}"));
            }
            for (later, (words, area)) in runs.iter().enumerate() {
                let overlaps =
                    |(_, other): &&(String, Rect)| other.intersect(*area).size().min_side() > 0.15;
                if let Some((other, _)) = runs[..later].iter().find(overlaps) {
                    fault(format!("{words:?} overlaps {other:?}"));
                }
            }
        }
    }
    faults
}

#[track_caller]
pub fn assert_sound(made: &Made) {
    let faults = faults(made);
    assert!(faults.is_empty(), "{}\n{}", made.plan.options.to_json(), faults.join("\n"));
}

/// How far down `area` the ink within it reaches, from 0 to 1.
pub fn depth(page: &Page, area: Rect) -> f64 {
    let bounds = page.master.drawing.items.iter().map(|item| Drawing::from(item.clone()).bounds());
    bounds.filter(|own| own.y0 < area.y1).map(|own| own.y1 / area.y1).fold(0.0, f64::max)
}

pub fn text(page: &Page) -> String {
    runs(page).into_iter().map(|(words, _)| words.trim().to_owned()).join(" ")
}
