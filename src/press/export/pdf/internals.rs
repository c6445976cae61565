//! All that leans on what printpdf does not promise. `tests/suite/paper.rs` reads the result back.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, Result, Stream};
use printpdf::{DictItem, Op};

/// printpdf writes the key of an operation that it does not know just as it is.
pub fn verbatim(key: String, value: Vec<DictItem>) -> Op {
    Op::Unknown { key, value }
}

/// A page as printpdf wrote it, taken out of the file.
pub struct Master {
    pub page: Dictionary,
    /// The page's section first, then everything inside it, in consecutive object numbers.
    pub elements: Vec<(ObjectId, Dictionary)>,
    /// The element of each marked piece of content.
    pub owners: Option<Object>,
}

pub fn reference(dictionary: &Dictionary, key: &str) -> Result<ObjectId> {
    dictionary.get(key.as_bytes())?.as_reference()
}

pub fn take(file: &mut Document, id: ObjectId) -> Result<Dictionary> {
    match file.objects.remove(&id) {
        Some(Object::Dictionary(dictionary)) => Ok(dictionary),
        _ => Err(lopdf::Error::ObjectNotFound(id)),
    }
}

pub fn take_masters(
    file: &mut Document,
    page_ids: &[ObjectId],
    root_id: ObjectId,
    owners_id: ObjectId,
) -> Result<Vec<Master>> {
    let mut owners = BTreeMap::new();
    for pair in take(file, owners_id)?.get(b"Nums")?.as_array()?.chunks(2) {
        owners.insert(pair[0].as_i64()?, pair[1].clone());
    }
    let sections = file.get_dictionary(root_id)?.get(b"K")?.as_array()?;
    let mut sections = sections.iter().map(Object::as_reference).collect::<Result<Vec<_>>>()?;
    sections.sort_unstable();
    let mut masters = Vec::new();
    for (&page_id, &section) in page_ids.iter().zip(&sections) {
        let mut page = take(file, page_id)?;
        file.objects.remove(&reference(&page, "Resources")?);
        for unused in ["TrimBox", "CropBox", "Annots"] {
            page.remove(unused.as_bytes());
        }
        let key = page.get(b"StructParents").and_then(Object::as_i64).ok();
        let mut elements = Vec::new();
        take_elements(file, section, &mut elements)?;
        elements.sort_unstable_by_key(|(id, _)| *id);
        assert!((section.0..).zip(&elements).all(|(number, (id, _))| id.0 == number));
        masters.push(Master { page, elements, owners: key.and_then(|key| owners.remove(&key)) });
    }
    Ok(masters)
}

/// Takes an element and all inside it, in their shortest form, since each is written many times.
fn take_elements(
    file: &mut Document,
    id: ObjectId,
    taken: &mut Vec<(ObjectId, Dictionary)>,
) -> Result<()> {
    let mut element = take(file, id)?;
    element.remove(b"Type");
    let mut kids = Vec::new();
    for kid in element.remove(b"K").unwrap_or(Object::Null).as_array()? {
        if let Object::Dictionary(mark) = kid {
            element.set("Pg", mark.get(b"Pg")?.clone());
            kids.push(mark.get(b"MCID")?.clone());
        } else {
            take_elements(file, kid.as_reference()?, taken)?;
            kids.push(kid.clone());
        }
    }
    match kids.len() {
        0 => {}
        1 => element.set("K", kids.remove(0)),
        _ => element.set("K", kids),
    }
    taken.push((id, element));
    Ok(())
}

/// Moves the references to one section's elements. The tree's root has a lower number.
pub struct Renumber {
    pub from: u32,
    pub to: u32,
}

impl Renumber {
    pub fn apply(&self, object: &mut Object) {
        match object {
            Object::Reference((id, _)) if *id >= self.from => *id = *id - self.from + self.to,
            Object::Array(items) => items.iter_mut().for_each(|item| self.apply(item)),
            _ => {}
        }
    }
}

/// printpdf dates the metadata 1970 and numbers it from a counter of the whole process.
pub fn drop_dates_and_serials(metadata: &mut Stream) {
    let is_stable = |line: &&str| {
        let line = line.trim_start();
        !(line.starts_with("<xmpMM:") || line.starts_with("<xmp:") && line.contains("Date>"))
    };
    let text = String::from_utf8_lossy(&metadata.content);
    let kept: Vec<&str> = text.lines().filter(is_stable).collect();
    metadata.set_content(kept.join("\n").into_bytes());
}
