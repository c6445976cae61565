//! Drawings as printpdf operations, with their forms and structure tree.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use kurbo::Affine;
use printpdf::{
    FormXObject, Op, PdfDocument, Pt, StructElement, StructId, StructRole, StructureTree,
    TableScope, XObject, XObjectId,
};

use super::fonts::Fonts;
use super::images;
use super::paths::{Pen, call, matrix};
use crate::press::{Bitmap, Drawing, Ink, Item, MM_PER_POINT, Master, Role, Symbol, Tag};

/// The named objects that one content stream calls.
#[derive(Default)]
pub struct Uses {
    pub objects: BTreeSet<String>,
    pub slots: BTreeSet<usize>,
}

pub fn slot_name(slot: usize) -> String {
    format!("slot{slot}")
}

/// One content stream in the making.
struct Stream {
    pen: Pen,
    uses: Uses,
    /// The element that new tags go into. Forms and figures have none: each is tagged whole.
    parent: Option<StructId>,
    /// Whether marks now belong to an element or an artifact.
    covered: bool,
}

pub struct Content {
    ink: Ink,
    fonts: Fonts,
    tree: StructureTree,
    root: StructId,
    names: HashMap<usize, String>,
    objects: BTreeMap<XObjectId, XObject>,
    form_uses: Vec<(String, Uses)>,
    headings: Vec<String>,
}

impl Content {
    pub fn new(ink: Ink) -> Self {
        let mut tree = StructureTree::default();
        let root = tree.add(StructElement::new(StructRole::Document, None));
        let (names, objects, form_uses, headings) = Default::default();
        Self { ink, fonts: Fonts::new(), tree, root, names, objects, form_uses, headings }
    }

    /// Each page is a section of its own, so that it can be copied whole.
    pub fn page(&mut self, master: &Master) -> (Vec<Op>, Uses) {
        let section = StructElement::new(StructRole::Sect, Some(self.root));
        let parent = Some(self.tree.add(section.with_lang(&master.language)));
        let mut stream =
            Stream { pen: Pen::new(self.ink), uses: Uses::default(), parent, covered: false };
        stream.pen.ops.push(matrix(Affine::scale(1.0 / MM_PER_POINT)));
        stream.pen.round_lines();
        let upright = Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, master.size.height]);
        self.draw(&master.drawing, upright, &mut stream);
        (stream.pen.ops, stream.uses)
    }

    /// The headings written since the last call.
    pub fn take_headings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.headings)
    }

    /// The name of the form that draws `symbol`.
    pub fn form(&mut self, symbol: &Symbol) -> String {
        if let Some(name) = self.names.get(&symbol.identity()) {
            return name.clone();
        }
        let name = format!("{}-{}", symbol.name(), self.names.len());
        self.names.insert(symbol.identity(), name.clone());
        let mut stream =
            Stream { pen: Pen::new(self.ink), uses: Uses::default(), parent: None, covered: true };
        stream.pen.round_lines();
        self.draw(symbol.drawing(), Affine::FLIP_Y, &mut stream);
        // Accents reach past a run's bounds, and a form clips to its box.
        let bounds = Affine::FLIP_Y.transform_rect_bbox(symbol.bounds()).inflate(4.0, 4.0).round();
        let [x, y, width, height] =
            [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|side| Pt(side as f32));
        let bbox = printpdf::Rect { x, y, width, height, mode: None, winding_order: None };
        let form = XObject::Form(FormXObject::new(bbox, stream.pen.ops));
        self.objects.insert(XObjectId(name.clone()), form);
        self.form_uses.push((name.clone(), stream.uses));
        name
    }

    fn image(&mut self, bitmap: &Arc<Bitmap>) -> String {
        let fresh = format!("picture-{}", self.names.len());
        let name = self.names.entry(Arc::as_ptr(bitmap) as usize).or_insert(fresh);
        self.objects.entry(XObjectId(name.clone())).or_insert_with(|| images::object(bitmap));
        name.clone()
    }

    /// Hands the fonts, forms and tags to `pdf`, and returns what each form calls.
    pub fn move_into(self, pdf: &mut PdfDocument) -> Vec<(String, Uses)> {
        pdf.resources.fonts.map = self.fonts.subsets();
        pdf.resources.xobjects.map = self.objects;
        pdf.structure = self.tree;
        self.form_uses
    }

    fn draw(&mut self, drawing: &Drawing, to_pdf: Affine, stream: &mut Stream) {
        let mut rest = drawing.items.as_slice();
        while let [item, ..] = rest {
            let is_group = |item: &Item| matches!(item, Item::Moved { .. } | Item::Tagged { .. });
            let marks = rest.iter().position(is_group).unwrap_or(rest.len());
            match item {
                Item::Moved { transform: to, content } => self.draw(content, to_pdf * *to, stream),
                Item::Tagged { tag, content } => self.tagged(tag, content, to_pdf, stream),
                _ if stream.covered => self.marks(&rest[..marks], to_pdf, stream),
                _ => Self::artifact(stream, |stream| self.marks(&rest[..marks], to_pdf, stream)),
            }
            rest = &rest[marks.max(1)..];
        }
    }

    fn artifact(stream: &mut Stream, draw: impl FnOnce(&mut Stream)) {
        let outer = (stream.parent.take(), std::mem::replace(&mut stream.covered, true));
        stream.pen.ops.push(Op::BeginArtifact);
        draw(stream);
        stream.pen.ops.push(Op::EndArtifact);
        (stream.parent, stream.covered) = outer;
    }

    fn tagged(&mut self, tag: &Tag, content: &Drawing, to_pdf: Affine, stream: &mut Stream) {
        let Some(parent) = stream.parent else { return self.draw(content, to_pdf, stream) };
        let Some(element) = element(tag, parent) else {
            return Self::artifact(stream, |stream| self.draw(content, to_pdf, stream));
        };
        if let (Role::Heading(..=2), Some(title)) = (tag.role, &tag.text) {
            self.headings.push(title.clone());
        }
        let id = self.tree.add(element);
        let covered = std::mem::replace(&mut stream.covered, tag.role.holds_marks());
        stream.parent = (tag.role != Role::Figure).then_some(id);
        stream.pen.ops.push(Op::BeginStructElement { id });
        self.draw(content, to_pdf, stream);
        stream.pen.ops.push(Op::EndStructElement);
        (stream.parent, stream.covered) = (Some(parent), covered);
    }

    /// Draws items that are not groups.
    fn marks(&mut self, items: &[Item], to_pdf: Affine, stream: &mut Stream) {
        let is_text = |item: &Item| matches!(item, Item::Text(_));
        for chunk in items.chunk_by(|first, next| is_text(first) && is_text(next)) {
            let (name, transform) = match &chunk[0] {
                Item::Symbol { symbol, transform } => (self.form(symbol), *transform),
                Item::Picture { bitmap, area } => {
                    let square = [area.width(), 0.0, 0.0, area.height(), area.x0, area.y1];
                    (self.image(bitmap), Affine::new(square))
                }
                Item::Slot(slot) => {
                    stream.uses.slots.insert(*slot);
                    call(slot_name(*slot), to_pdf * Affine::FLIP_Y, &mut stream.pen.ops);
                    continue;
                }
                Item::Shape { path, fill, stroke } => {
                    stream.pen.shape(path, *fill, *stroke, to_pdf);
                    continue;
                }
                Item::Clipped { path, content } => {
                    let outside = stream.pen.clip(path, to_pdf);
                    self.draw(content, to_pdf, stream);
                    stream.pen.unclip(outside);
                    continue;
                }
                Item::Text(_) | Item::Moved { .. } | Item::Tagged { .. } => {
                    self.fonts.show(chunk, to_pdf, &mut stream.pen);
                    continue;
                }
            };
            stream.uses.objects.insert(name.clone());
            call(name, to_pdf * transform * Affine::FLIP_Y, &mut stream.pen.ops);
        }
    }
}

/// The structure element for `tag`; an artifact has none.
fn element(tag: &Tag, parent: StructId) -> Option<StructElement> {
    let (role, scope) = match tag.role {
        Role::Heading(1) => (StructRole::H1, None),
        Role::Heading(2) => (StructRole::H2, None),
        Role::Heading(_) => (StructRole::H3, None),
        Role::Paragraph => (StructRole::P, None),
        Role::List => (StructRole::L, None),
        Role::ListItem => (StructRole::LI, None),
        Role::Label => (StructRole::Lbl, None),
        Role::ListBody => (StructRole::LBody, None),
        Role::Table => (StructRole::Table, None),
        Role::Row => (StructRole::TR, None),
        Role::ColumnHeader => (StructRole::TH, Some(TableScope::Column)),
        Role::RowHeader => (StructRole::TH, Some(TableScope::Row)),
        Role::Cell => (StructRole::TD, None),
        Role::Figure => (StructRole::Figure, None),
        Role::Artifact => return None,
    };
    let alt = tag.text.clone().filter(|_| tag.role == Role::Figure);
    let plain = StructElement::new(role, Some(parent));
    Some(StructElement {
        alt,
        scope,
        col_span: Some(tag.span),
        lang: tag.language.clone(),
        ..plain
    })
}
