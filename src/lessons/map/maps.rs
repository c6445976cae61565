//! The clustering map on paper: at true size over one or more sheets, or small.

use kurbo::{Rect, Size};

use super::scene::{Moment, Scene};
use super::tiles::{NOTE, Tile, tiles};
use crate::bank::Pair;
use crate::board::Game;
use crate::class::shared::PAPER;
use crate::figures::card::Cards;
use crate::figures::marks::{self, FINE};
use crate::figures::{Grid, axes};
use crate::files::{Result, Text};
use crate::pack::{Composer, PUPILS_POINTS, Sheet};
use crate::press::{Drawing, Figure, Role, Style, Tag, palette, shapes};
use crate::wording::phrase;

/// What differs between a grid and the overlay that lies on it.
pub struct BigMap<'a> {
    pub axes: Option<Pair>,
    pub large: bool,
    pub alt: String,
    /// Draws the cells and what lies in them.
    pub cells: &'a dyn Fn(&Grid) -> Result<Drawing>,
    /// Fills the room to the right of the map, with the part of its template that it is told: "wide" or "narrow".
    pub panel: &'a dyn Fn(&str, Rect) -> Result<Drawing>,
    /// Fills any room to its left.
    pub spare: &'a dyn Fn(Rect) -> Result<Drawing>,
    /// Says whose sheet it is, in the area and style given, on sheets without a panel.
    pub caption: &'a dyn Fn(Rect, Style) -> Result<Drawing>,
}

impl BigMap<'_> {
    pub fn sheet(&self, composer: &Composer) -> Result<Sheet> {
        let paper = composer.plan.get(&PAPER);
        let tiles = tiles(paper, self.large);
        let features =
            self.axes.map(|pair| pair.map(|feature| &composer.plan.bank.features[feature]));
        let page = |(index, tile): (usize, &Tile)| {
            let part = if paper.is_big() { "wide" } else { "narrow" };
            let mut page =
                tile.panel.map(|area| (self.panel)(part, area)).transpose()?.unwrap_or_default();
            let mut map = (self.cells)(&tile.grid)?;
            map += tile.join_marks();
            map += axes::axes(&tile.grid, [tile.x_axis, tile.y_axis], features, &composer.wording)?;
            page += map.tagged(Tag::figure(self.alt.clone()));
            page += tile.spare.map(self.spare).transpose()?.unwrap_or_default();
            if let Some(area) = tile.note {
                let turned = shapes::at((area.x0, area.y1), 1.0) * shapes::turn(-90.0);
                let (size, place) = match area.height() > NOTE.width - 1.0 {
                    true => (Size::new(area.height(), area.width()), turned),
                    false => (area.size(), shapes::at(area.origin(), 1.0)),
                };
                let (number, count) = (index + 1, tiles.len());
                let joining =
                    phrase!(composer.wording, "tile-joining", number = number, count = count);
                page += self.note(composer, &joining, size)?.moved(place);
            }
            Ok(page)
        };
        let pages = tiles.iter().enumerate().map(page).collect::<Result<_>>()?;
        Ok(composer.bind(pages, tiles[0].page, Some(paper)))
    }

    /// The caption and the footer, and as much of the rest as there is room for.
    fn note(&self, composer: &Composer, joining: &Text, room: Size) -> Result<Drawing> {
        let band = |top: f64, bottom: f64| Rect::new(0.2, top, room.width, bottom);
        let (is_long, depth) = (room.width > NOTE.width - 1.0, room.height.min(NOTE.height));
        let scale_line = marks::scale_line(&composer.wording)?;
        let has_scale_line = is_long && depth > 3.0 * scale_line.size.height;
        let foot = if has_scale_line { depth - scale_line.size.height } else { depth };
        let words = composer.footer();
        // Whichever of the two the teacher wrote takes the blame.
        let hers = if joining.place.is_some() { joining } else { &words };
        let words = if is_long { hers.map(|_| format!("{joining}\n{words}")) } else { words };
        let mut fine = FINE.fitted(&words, 4.5, band(5.4, foot))?;
        if has_scale_line {
            fine += scale_line.drawing.at((0.0, foot));
        }
        let caption_style = Style::new(PUPILS_POINTS).bold().coloured(palette::ACCENT);
        let mut note = (self.caption)(band(0.0, 5.4), caption_style)?.tagged(Role::Paragraph);
        note += fine.tagged(Role::Artifact);
        Ok(note)
    }
}

/// A moment of a game with dots for cards.
pub fn small_map(game: &Game, moment: Moment) -> Figure {
    let game = game.clone();
    Figure::new(move |width| {
        let (grid, mut frame) = Grid::numbered(width, Style::new((width * 0.17).clamp(6.5, 16.0)))?;
        frame.drawing.fill(shapes::rectangle(grid.area()), palette::PAPER);
        let mut scene = Scene::new(&game, moment);
        scene.string_stays = false;
        frame.drawing += scene.draw_plain(&grid)?;
        Ok(frame)
    })
}

/// A moment of a game with each card's portrait, on a grid of any size.
pub fn portrait_scene(cards: &Cards, game: &Game, moment: Moment, grid: &Grid) -> Result<Drawing> {
    let mut scene = Scene::new(game, moment);
    (scene.star_size, scene.has_name_tags) = (0.36, cards.are_name_tags());

    scene.draw(grid, &|card, area| cards.portrait(&cards.bank.cards[card], area))
}
