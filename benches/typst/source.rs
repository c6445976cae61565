//! The pack's pages as a Typst project.
//!
//! Typst is handed every position, so it shapes the text, tags it and writes the PDF, but has no
//! template to run, no line to break and no monster to fit. Art is SVG files, and whatever
//! repeats is defined once, which lets Typst's own caches work.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Rect};
use monsterkartet::press::{
    Drawing, Face, Ink, Item, Page, Role, Run, Symbol, Tag, export, shapes,
};

const PREAMBLE: &str = r#"#set document(title: "Monsterkartet")
#set text(font: "Andika", lang: "nb", top-edge: "baseline", bottom-edge: "baseline")
#set block(spacing: 0pt)
#set par(spacing: 0pt)
#set table(inset: 0pt, stroke: none)
#set list(marker: none, body-indent: 0pt, spacing: 0pt)
#show heading: it => it.body
#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, box(width: 500mm, body))
"#;

#[derive(Default)]
struct Project {
    definitions: String,
    names: HashMap<usize, String>,
    /// Each different picture, and its file's name.
    pictures: HashMap<String, String>,
}

/// Each file's name and text.
pub fn project(pages: &[&Page]) -> Vec<(String, String)> {
    let mut project = Project::default();
    let mut body = String::new();
    for page in pages {
        let fills: String = page.fills.iter().map(|fill| project.symbol(fill) + ",").collect();
        let master =
            project.define(Arc::as_ptr(&page.master) as usize, "(slots)", &page.master.drawing);
        let kurbo::Size { width, height } = page.master.size;
        body += &format!(
            "#page(width: {width}mm, height: {height}mm, margin: 0pt, {master}(({fills})))\n"
        );
    }
    let main = ("pack.typ".to_owned(), format!("{PREAMBLE}{}{body}", project.definitions));
    project.pictures.into_iter().map(|(svg, name)| (name, svg)).chain([main]).collect()
}

fn has_text(drawing: &Drawing) -> bool {
    drawing.items.iter().any(|item| match item {
        Item::Text(_) | Item::Slot(_) | Item::Tagged { .. } => true,
        Item::Symbol { symbol, .. } => has_text(symbol.drawing()),
        Item::Moved { content, .. } => has_text(content),
        _ => false,
    })
}

/// `content`, whose origin is at its top left, moved, turned and scaled.
fn placed(content: &str, transform: Affine) -> String {
    let [a, b, _, _, x, y] = transform.as_coeffs();
    let (mut content, scale) = (content.to_owned(), shapes::scale_of(transform) * 100.0);
    if (scale - 100.0).abs() > 0.01 {
        content = format!("scale({scale:.2}%, origin: top + left, {content})");
    }
    if b.abs() > 1e-6 {
        content =
            format!("rotate({:.2}deg, origin: top + left, {content})", b.atan2(a).to_degrees());
    }
    format!("at({x:.2}, {y:.2}, {content});")
}

fn text(run: &Run, place: Affine) -> String {
    let words: String = run.glyphs.iter().map(|glyph| run.text_of(glyph)).collect();
    let ([red, green, blue], weight) =
        (run.colour.printed(Ink::Colour), if run.face == Face::Bold { 700 } else { 400 });
    let words = serde_json::json!(words);
    let text = format!(
        "text(size: {:.3}mm, weight: {weight}, fill: rgb({red}, {green}, {blue}), {words})",
        run.size
    );
    placed(&text, place * Affine::translate(run.origin.to_vec2()))
}

impl Project {
    fn define(&mut self, identity: usize, parameters: &str, drawing: &Drawing) -> String {
        if !self.names.contains_key(&identity) {
            let content = self.drawing(drawing, Affine::IDENTITY);
            let name = format!("d{}", self.names.len());
            self.definitions += &format!("#let {name}{parameters} = {{ []; {content} }}\n");
            self.names.insert(identity, name);
        }
        self.names[&identity].clone()
    }

    fn symbol(&mut self, symbol: &Symbol) -> String {
        self.define(symbol.identity(), "", symbol.drawing())
    }

    /// Marks without text, as one SVG picture.
    fn picture(&mut self, marks: Drawing, place: Affine) -> String {
        let area: Rect = marks.bounds().inflate(0.1, 0.1);
        let page = Page::new(area.size(), String::new(), marks.at(-area.origin().to_vec2()));
        let svg = export::svg(&page, Ink::Colour).replacen("fill=\"#fff\"", "fill=\"none\"", 1);
        let fresh = format!("{}.svg", self.pictures.len());
        let name = self.pictures.entry(svg).or_insert(fresh);
        placed(
            &format!("pdf.artifact(image(\"{name}\", width: {:.3}mm))", area.width()),
            place * Affine::translate(area.origin().to_vec2()),
        )
    }

    fn drawing(&mut self, drawing: &Drawing, place: Affine) -> String {
        let is_art =
            |item: &Item| !matches!(item, Item::Symbol { .. }) && !has_text(&item.clone().into());
        let mut code = String::new();
        for items in drawing.items.chunk_by(|first, next| is_art(first) && is_art(next)) {
            let marks = Drawing { items: items.to_vec() };
            code += &match &items[0] {
                Item::Text(run) => text(run, place),
                Item::Slot(slot) => placed(&format!("slots.at({slot})"), place),
                Item::Symbol { symbol, transform } if has_text(symbol.drawing()) => {
                    placed(&self.symbol(symbol), place * *transform)
                }
                Item::Symbol { symbol, transform } => {
                    self.picture(symbol.drawing().clone(), place * *transform)
                }
                Item::Tagged { tag, content } => self.tagged(tag, content, place),
                Item::Moved { transform, content } if has_text(content) => {
                    self.drawing(content, place * *transform)
                }
                _ if marks.bounds().size().max_side() == 0.0 => String::new(),
                _ => self.picture(marks, place),
            };
        }
        code
    }

    /// The same tags, on elements that take no room, since their content is placed.
    fn tagged(&mut self, tag: &Tag, content: &Drawing, place: Affine) -> String {
        let element = match tag.role {
            Role::Table => {
                let (mut lines, mut cells, mut columns) = (String::new(), String::new(), 0);
                for (_, row, place) in children(content, place) {
                    let rules = row
                        .items
                        .iter()
                        .filter(|item| matches!(item, Item::Shape { .. }))
                        .cloned()
                        .collect();
                    lines += &self.drawing(&Drawing { items: rules }, place);
                    columns = 0;
                    for (tag, cell, place) in children(row, place) {
                        cells += &format!(
                            "table.cell(colspan: {}, {{ []; {} }}),",
                            tag.span,
                            self.drawing(cell, place)
                        );
                        columns += tag.span;
                    }
                }
                format!("{{ {lines} table(columns: (0pt,) * {columns}, {cells}) }}")
            }
            Role::List => {
                let item = |(_, item, place)| format!("{{ []; {} }},", self.drawing(item, place));
                format!(
                    "list({})",
                    children(content, place).into_iter().map(item).collect::<String>()
                )
            }
            role => {
                let inner = format!("{{ []; {} }}", self.drawing(content, place));
                match role {
                    Role::Heading(level) => format!("heading(level: {level}, {inner})"),
                    Role::Figure => format!(
                        "figure(alt: {}, align(left, box(width: 100%, {inner})))",
                        serde_json::json!(tag.text)
                    ),
                    Role::Artifact => format!("pdf.artifact({inner})"),
                    _ => inner,
                }
            }
        };
        format!("at(0, 0, {element});")
    }
}

/// The tagged parts directly inside `drawing`, and where each stands.
fn children(drawing: &Drawing, place: Affine) -> Vec<(&Tag, &Drawing, Affine)> {
    let mut found = Vec::new();
    for item in &drawing.items {
        match item {
            Item::Tagged { tag, content } => found.push((tag, content, place)),
            Item::Moved { transform, content } => {
                found.extend(children(content, place * *transform))
            }
            _ => {}
        }
    }
    found
}
