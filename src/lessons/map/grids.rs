//! Each group's map, with the rules beside it.

use kurbo::Rect;
use minijinja::{Value, context};

use super::edition::{Aid, Edition, Team};
use super::in_words::axis_names;
use super::ledger::pair_text;
use super::maps::BigMap;
use super::tiles::{CELL, GRID_LINE};
use crate::art::pictogram;
use crate::bank::{Feature, Pair, Scale};
use crate::board::all_cells;
use crate::figures::Grid;
use crate::figures::card::step_picture;
use crate::files::Result;
use crate::pack::{Composer, Form, PUPILS_POINTS, Plan, Sheet, for_groups};
use crate::press::{Drawing, Figure, Frame, Slot, Style, palette, shapes};
use crate::wording::say;

#[derive(PartialEq, Eq, Hash)]
struct Variant {
    axes: Option<Pair>,
    large: bool,
    computes_means: bool,
}

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let variant = |edition: &Edition| Variant {
        axes: edition.axes,
        large: edition.large,
        computes_means: edition.has(Aid::ComputedMeans),
    };
    for_groups(plan, Team::lacking(plan, variant, Variant::eq), lay_out)
}

fn lay_out(composer: &Composer, variant: &Variant) -> Result<Vec<Sheet>> {
    let features = &composer.plan.bank.features;

    let variables = |part: &str| -> Value {
        context! {
            part => part,
            is_free => variant.axes.is_none(),
            computes_means => variant.computes_means,
            features => features.iter().map(|feature| feature.heading(&composer.wording)).collect::<Value>(),
            pictures => features.iter().map(picture).collect::<Option<Value>>(),
        }
    };
    let map = BigMap {
        axes: variant.axes,
        large: variant.large,
        alt: match variant.axes.map(|pair| axis_names(composer, pair)) {
            Some([across, up]) => {
                say!(composer.wording, "grid-alt-fixed", across = across, up = up)
            }
            None => composer.wording.say("grid-alt-free"),
        },
        cells: &cells,
        panel: &|part, area| composer.panel("map/grid", variables(part), area),
        spare: &|area| composer.panel("map/grid", variables("spare"), area),
        caption: &|area, style| Ok(composer.slots.reserve_in(Slot::Group, area, style)),
    };
    let mut sheet = map.sheet(composer)?;
    if variant.large {
        // The large map fills its sheets, so the rules get their own.
        let form = Form::pupils_in(composer.plan, true);
        let rules = composer.snug("map/grid", variables("rules"), form, 1)?;
        sheet.pages.extend(composer.with_footers(rules, form)?.pages);
    }
    Ok(vec![sheet])
}

/// Each cell has its two numbers, for the scribe to copy.
fn cells(grid: &Grid) -> Result<Drawing> {
    let style = Style::new(PUPILS_POINTS * grid.cell / CELL).coloured(palette::RULE);
    let mut drawing = grid.lines(GRID_LINE);
    for cell in all_cells().filter(|cell| grid.shows(*cell)) {
        let area = grid.cell_area(cell);
        drawing += style
            .label(&pair_text(cell), (area.x0 + style.em() * 0.5, area.y1 - style.em() * 0.8))?;
    }
    Ok(drawing)
}

/// What stands for a monster's feature where pupils choose their axes.
fn picture(feature: &Feature) -> Option<Figure> {
    let Scale::Monster(feature) = feature.scale else { return None };
    Some(Figure::new(move |width| {
        let height = width * pictogram::BOX.height() / pictogram::BOX.width();
        let place = shapes::fit(pictogram::BOX, Rect::new(0.0, 0.0, width, height));
        Ok(Frame::new((width, height), step_picture(feature, 3).placed(place)))
    }))
}
