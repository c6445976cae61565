//! Draws every picture of `assets/art/world.toml` to `target/pictures.pdf`, for an illustrator.

use itertools::Itertools;
use kurbo::Size;
use monsterkartet::press::{Document, Ink, Page, Sides, export};
use monsterkartet::{art, figures};

fn main() -> std::io::Result<()> {
    let size = Size::new(150.0, 112.0);
    let page = |name: &str| {
        let drawing = figures::world::symbol(name)?.within(size.to_rect().inset(-4.0));
        Some(Page::new(size, "en".to_owned(), drawing))
    };
    let pages = art::picture_names().sorted().filter_map(page).collect();
    let (title, language) = ("Pictures".to_owned(), "en".to_owned());
    let document =
        Document { title, language, ink: Ink::Colour, sides: Sides::One, bookmarks: false, pages };
    std::fs::write("target/pictures.pdf", export::pdf(&document))
}
