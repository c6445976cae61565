//! Card sheets: the cards, the star tokens, a label for the bag, and backs if they are wanted.

use itertools::Itertools;
use kurbo::{BezPath, Point, Rect, Vec2};
use minijinja::context;
use rayon::prelude::*;

use super::edition::{Aid, Edition, Team};
use super::settings::{CARD_BACKS, CARDS};
use crate::bank::{Card, Feature};
use crate::board::letter;
use crate::figures::card::{CARD, GROUP_LABEL};
use crate::figures::marks::{self, FINE};
use crate::figures::world;
use crate::files::{Result, in_order};
use crate::pack::{Composer, Form, Plan, Sheet, for_groups};
use crate::press::{
    Colour, Drawing, Role, Sides, Slot, Stroke, Style, Tag, Theme, palette, shapes,
};
use crate::wording::{Subject, capitalised, phrase, say};

const CUT: Stroke = Stroke::new(palette::RULE, 0.1);
const HEAD_HEIGHT: f64 = 15.5;
/// End marks stand this far above and below the block.
const MARK_LENGTH: f64 = 3.5;
const STARS_ON_A_TILE: usize = 4;
const ROLES: [&str; 4] = ["reader", "measurer", "scribe", "checker"];

#[derive(PartialEq, Eq, Hash)]
struct Variant {
    large: bool,
    shows_values: bool,
    stars: usize,
}

pub fn make(plan: &Plan) -> Result<Vec<Sheet>> {
    let variant = |edition: &Edition| Variant {
        large: edition.large,
        shows_values: shows_values(plan, edition),
        stars: edition.stars(),
    };
    let serves = |set: &Variant, own: &Variant| {
        (set.large, set.shows_values) == (own.large, own.shows_values) && set.stars >= own.stars
    };
    for_groups(plan, Team::lacking(plan, variant, serves), lay_out)
}

/// Blank axes show no ranges or words, so pupils who choose need each value's step on the card.
fn shows_values(plan: &Plan, edition: &Edition) -> bool {
    edition.has(Aid::PrintedValues)
        || (edition.axes.is_none() && plan.bank.features.iter().any(Feature::has_own_scale))
}

/// Where the tiles lie. It is the same on every sheet, so that a stack can be cut at once.
struct Block {
    origin: Point,
    columns: usize,
    rows: usize,
    zoom: f64,
}

impl Block {
    fn new(form: Form, large: bool) -> Self {
        let (columns, rows, zoom) = if large { (2, 3, 2.0) } else { (5, 6, 1.0) };
        let left = (form.size.width - columns as f64 * CARD * zoom) / 2.0;
        let origin = Point::new(left, form.margin + HEAD_HEIGHT + MARK_LENGTH + 0.5);
        Self { origin, columns, rows, zoom }
    }

    fn corner(&self, column: usize, row: usize) -> Point {
        self.origin + Vec2::new(column as f64, row as f64) * CARD * self.zoom
    }

    fn cuts(&self, tiles: usize) -> Drawing {
        let rows = tiles.div_ceil(self.columns);
        // The block fills the printable width, so its outer lines are drawn just inside it.
        let (left, right) = (self.origin.x + CUT.width, self.corner(self.columns, 0).x - CUT.width);
        let inside = |point: Point| Point::new(point.x.clamp(left, right), point.y);
        let (mut cuts, mut ends) = (BezPath::new(), BezPath::new());
        for row in 0..=rows {
            cuts.extend(shapes::polyline([0, self.columns].map(|at| inside(self.corner(at, row)))));
        }
        for column in 0..=self.columns {
            let [top, bottom] = [0, rows].map(|row| inside(self.corner(column, row)));
            cuts.extend(shapes::polyline([top, bottom]));
            ends.extend(shapes::polyline([top - (0.0, MARK_LENGTH), top - (0.0, 0.8)]));
            ends.extend(shapes::polyline([bottom + (0.0, 0.8), bottom + (0.0, MARK_LENGTH)]));
        }
        Drawing::of(cuts, None, CUT) + Drawing::of(ends, None, Stroke::new(palette::INK, 0.2))
    }
}

fn lay_out(composer: &Composer, variant: &Variant) -> Result<Vec<Sheet>> {
    let form = Form::pupils(composer.plan);
    let block = Block::new(form, variant.large);
    let per_page = block.columns * block.rows;
    let mut tiles = card_tiles(composer, variant, block.zoom)?;
    if composer.plan.get(&CARDS).is_none() {
        tiles.push(bag_label(composer, variant.stars)?);
        let stars = star_tiles(composer, variant.stars);
        // Role cards and spare stars take only room that is free anyway.
        let pages = (tiles.len() + stars.len()).div_ceil(per_page);
        let roles: Vec<_> = ROLES.iter().map(|role| role_card(composer, role)).try_collect()?;
        tiles.extend(stars.clone());
        for extras in [roles, stars] {
            if tiles.len() + extras.len() <= pages * per_page {
                tiles.extend(extras);
            }
        }
    }

    let body = form.body();
    let panel = |part: &str, area| composer.panel("map/cards", context! { part }, area);
    let head = panel("head", Rect { y1: body.y0 + HEAD_HEIGHT, ..body })?;
    let foot =
        panel("foot", Rect { y0: block.corner(0, block.rows).y + MARK_LENGTH + 0.3, ..body })?;
    let front = |tiles: &[Drawing]| {
        let mut page = head.clone();
        for (index, tile) in tiles.iter().enumerate() {
            let corner = block.corner(index % block.columns, index / block.columns);
            page += tile.clone().moved(shapes::at(corner, block.zoom));
        }
        page + block.cuts(tiles.len()) + foot.clone()
    };
    let mut sheet = composer.with_footers(tiles.chunks(per_page).map(front).collect(), form)?;
    if composer.plan.get(&CARD_BACKS) {
        let backs = tiles.chunks(per_page).map(|tiles| back(composer, &block, tiles.len()));
        let backs = composer.bind(backs.collect::<Result<_>>()?, form.size, form.paper).pages;
        sheet.pages = sheet.pages.into_iter().interleave(backs).collect();
        sheet.sides = Sides::LongEdge;
    }
    // Large cards are cut along other lines, so they must stay out of the stack.
    sheet.apart = variant.large.then_some("file-large");
    Ok(vec![sheet])
}

fn card_tiles(composer: &Composer, variant: &Variant, zoom: f64) -> Result<Vec<Drawing>> {
    let (cards, wanted) = (composer.cards(zoom), composer.plan.get(&CARDS));
    let face = cards.faces(variant.shows_values)?;
    let points = if composer.plan.bank.subject() == Subject::Monsters { 6.5 } else { 7.0 };
    let style = Style::new(points).centred().coloured(palette::QUIET);
    let label = composer.slots.reserve_in(Slot::GroupOnCard, GROUP_LABEL, style);
    let tile = |card: &Card| {
        let drawing = face(card)?.placed(kurbo::Affine::IDENTITY) + label.clone();
        Ok(drawing.tagged(Tag::figure(cards.description(card))))
    };
    let is_wanted = |card: &&Card| wanted.as_ref().is_none_or(|ids| ids.contains(&card.id));
    in_order(composer.plan.bank.cards.par_iter().filter(is_wanted).map(tile))
}

/// A band across a tile, between two heights.
fn band(top: f64, bottom: f64) -> Rect {
    Rect::new(3.0, top, CARD - 3.0, bottom)
}

fn tinted_tile(fill: Colour, edge: Colour) -> Drawing {
    let shape = shapes::rounded(Rect::new(1.6, 1.6, CARD - 1.6, CARD - 1.6), 2.5);
    Drawing::of(shape, Some(fill), Stroke::new(edge, 0.25))
}

fn bag_label(composer: &Composer, stars: usize) -> Result<Drawing> {
    let Composer { plan, wording, slots, .. } = composer;
    let contents = phrase!(wording, "bag-contents", cards = plan.bank.cards.len(), stars = stars);
    let codes = phrase!(wording, "bag-codes", code = &plan.code, bank = &plan.fingerprint);
    let style = Style::sign(10.0).coloured(palette::ACCENT);
    let mut words = style.fitted(&composer.title(), 5.0, band(3.0, 9.5))?;
    words += slots.reserve_in(Slot::Group, band(10.0, 19.0), Style::sign(15.0));
    words += Style::new(7.5).centred().fitted(&contents, 5.0, band(19.5, 28.5))?;
    words += FINE.centred().fitted(&codes, 5.0, band(29.0, 35.4))?;
    Ok(tinted_tile(palette::CREAM, palette::CREAM_EDGE) + words.tagged(Role::Paragraph))
}

/// Four tokens to a tile, parted by dashed cuts.
fn star_tiles(composer: &Composer, stars: usize) -> Vec<Drawing> {
    let half = CARD / 2.0;
    let tile = |indices: &[usize]| {
        let mut drawing = Drawing::new();
        drawing.line((half, 0.5), (half, CARD - 0.5), CUT.dashed(1.0, 1.0));
        drawing.line((0.5, half), (CARD - 0.5, half), CUT.dashed(1.0, 1.0));
        for (place, &index) in indices.iter().enumerate() {
            let centre = Point::new((place % 2) as f64 + 0.5, (place / 2) as f64 + 0.54);
            drawing +=
                marks::lettered_star(index, (centre.to_vec2() * half).to_point(), half - 1.2);
        }
        let letters: Vec<String> = indices.iter().map(|index| letter(*index).to_string()).collect();
        let alt = say!(composer.wording, "stars-alt", letters = composer.wording.list(&letters));
        drawing.tagged(Tag::figure(alt))
    };
    (0..stars).collect::<Vec<_>>().chunks(STARS_ON_A_TILE).map(tile).collect()
}

fn role_card(composer: &Composer, role: &str) -> Result<Drawing> {
    let name = phrase!(composer.wording, format!("role-{role}")).map(capitalised);
    let task = phrase!(composer.wording, format!("role-{role}-task")).map(capitalised);
    let mut words =
        Style::sign(12.0).coloured(palette::ACCENT).fitted(&name, 7.0, band(21.6, 27.0))?;
    words += Style::new(9.0).centred().fitted(&task, 6.0, band(27.0, 35.6))?;
    let tile = tinted_tile(Theme::TEAL.tint, Theme::TEAL.edge);
    let host = world::symbol(role).map(|host| host.within(band(3.0, 21.2))).unwrap_or_default();
    Ok(tile + host + words.tagged(Role::Paragraph))
}

/// Mirrored for a flip on the long edge, and without borders, so that drift does not show.
fn back(composer: &Composer, block: &Block, tiles: usize) -> Result<Drawing> {
    let word = phrase!(composer.wording, "group", number = "").map(|word| word.trim().to_owned());
    let quiet = Style::new(10.0).centred().coloured(palette::QUIET);
    let mut face = quiet.fitted(&word, 6.0, band(8.0, 14.0))?;
    let style = Style::sign(34.0).coloured(palette::ACCENT);
    face += composer.slots.reserve_in(Slot::Number, band(13.0, 29.0), style);
    let mut page = Drawing::new();
    for index in 0..tiles {
        let corner = block.corner(block.columns - 1 - index % block.columns, index / block.columns);
        page += face.clone().moved(shapes::at(corner, block.zoom));
    }
    Ok(page.tagged(Role::Artifact))
}
