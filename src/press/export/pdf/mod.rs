//! A document as a tagged PDF.
//!
//! printpdf writes each master page once. Its object graph is then multiplied into the class's
//! copies, which share their master's content stream and get their own tags.

mod content;
mod copies;
mod finish;
mod fonts;
mod images;
mod internals;
mod numbers;
mod pen;
mod tags;

use std::collections::HashMap;
use std::sync::Arc;

use printpdf::{
    Mm, PageAnnotId, PageAnnotation, PdfDocument, PdfPage, PdfSaveOptions, StructElement,
    StructRole,
};

use crate::press::Document;
use content::Content;
use copies::Copy;
pub use finish::own_words;

pub fn pdf(document: &Document) -> Vec<u8> {
    let mut pdf = PdfDocument::new(&document.title);
    let mut content = Content::new(document.ink);
    let mut masters = HashMap::new();
    let mut uses = Vec::new();
    let mut copies = Vec::new();
    for page in &document.pages {
        let master = *masters.entry(Arc::as_ptr(&page.master)).or_insert_with(|| {
            let size = page.master.size;
            let (ops, used, tags) = content.page(&page.master);
            pdf.pages.push(PdfPage::new(Mm(size.width as f32), Mm(size.height as f32), ops));
            for title in content.take_headings().into_iter().filter(|_| document.bookmarks) {
                let id = PageAnnotId(format!("{:04}", pdf.bookmarks.map.len()));
                pdf.bookmarks.map.insert(id, PageAnnotation { name: title, page: pdf.pages.len() });
            }
            uses.push((used, tags));
            uses.len() - 1
        });
        let slots = &uses[master].0.slots;
        let fills = slots.iter().map(|&slot| (slot, content.form(&page.fills[slot]))).collect();
        copies.push(Copy { master, fills });
    }
    let form_uses = content.move_into(&mut pdf);
    pdf.structure.add(StructElement::new(StructRole::Document, None));
    pdf.structure.lang = Some(document.language.clone());
    pdf.structure.pdf_ua = true;
    pdf.metadata.info.creator = "Monsterkartet".to_owned();

    let options = PdfSaveOptions {
        optimize: false,
        subset_fonts: false,
        secure: false,
        image_optimization: None,
    };
    let mut file = pdf.to_lopdf_document(&options, &mut Vec::new());
    copies::multiply(&mut file, &uses, &form_uses, &copies)
        .and_then(|()| finish::save(file, document))
        .expect("the pinned printpdf writes the objects that are finished here")
}
