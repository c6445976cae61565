//! A small picture of a page, for a guide to show what to hand out.

use crate::press::{Drawing, Figure, Frame, Item, Page, Stroke, Symbol, palette, shapes};

pub fn thumbnail(page: &Page) -> Figure {
    let (page, size) = (page.clone(), page.master.size);
    let symbol = std::sync::OnceLock::new();
    Figure::new(move |width| {
        let symbol =
            symbol.get_or_init(|| Symbol::new("thumbnail", settled(&page.master.drawing, &page)));
        let (scale, edge) = ((width - 0.3) / size.width, Stroke::new(palette::RULE, 0.2));
        let place = shapes::at((0.15, 0.15), scale);
        let paper = place * shapes::rectangle(size.to_rect());
        let drawing = symbol.placed(place) + Drawing::of(paper, None, edge);
        Ok(Frame::new((width, size.height * scale + 0.3), drawing))
    })
}

/// With its slots filled, and a tint for each photo, which would weigh more than the whole guide.
fn settled(drawing: &Drawing, page: &Page) -> Drawing {
    let item = |item: &Item| match item {
        Item::Slot(slot) => page.fills[*slot].drawing().clone(),
        Item::Picture { area, .. } => {
            Drawing::of(shapes::rectangle(*area), Some(palette::RULE), None)
        }
        Item::Tagged { content, .. } => settled(content, page),
        Item::Moved { transform, content } => settled(content, page).moved(*transform),
        Item::Clipped { path, content } => settled(content, page).clipped(path.clone()),
        Item::Symbol { symbol, transform } if symbol.name() == "card" => {
            settled(symbol.drawing(), page).moved(*transform)
        }
        other => other.clone().into(),
    };
    drawing.items.iter().map(item).fold(Drawing::new(), |all, next| all + next)
}
