//! Multiplies master pages into a class's copies.
//!
//! A copy shares its master's content stream. Its own resources say which form each slot
//! calls, and it gets its own copy of the master's tags.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, Result, dictionary};

use super::content::{Uses, slot_name};

pub struct Copy {
    pub master: usize,
    /// The form for each slot that the master calls.
    pub fills: Vec<(usize, String)>,
}

/// The fonts and the named objects of the whole file.
struct Shared {
    fonts: ObjectId,
    objects: Dictionary,
}

impl Shared {
    fn resources(&self, uses: &Uses, fills: &[(usize, String)]) -> Result<Dictionary> {
        let mut objects = Dictionary::new();
        for name in &uses.objects {
            objects.set(name.as_str(), self.objects.get(name.as_bytes())?.clone());
        }
        for (slot, form) in fills {
            objects.set(slot_name(*slot), self.objects.get(form.as_bytes())?.clone());
        }
        Ok(dictionary! { "Font" => self.fonts, "XObject" => objects })
    }
}

/// A page as printpdf wrote it, taken out of the file.
struct Master {
    page: Dictionary,
    /// The page's section first, then everything inside it, in consecutive object numbers.
    elements: Vec<(ObjectId, Dictionary)>,
    /// The element of each marked piece of content.
    owners: Option<Object>,
}

fn reference(dictionary: &Dictionary, key: &str) -> Result<ObjectId> {
    dictionary.get(key.as_bytes())?.as_reference()
}

fn take(file: &mut Document, id: ObjectId) -> Result<Dictionary> {
    match file.objects.remove(&id) {
        Some(Object::Dictionary(dictionary)) => Ok(dictionary),
        _ => Err(lopdf::Error::ObjectNotFound(id)),
    }
}

pub fn multiply(
    file: &mut Document,
    master_uses: &[Uses],
    form_uses: &[(String, Uses)],
    copies: &[Copy],
) -> Result<()> {
    let page_ids: Vec<ObjectId> = file.page_iter().collect();
    let resources =
        file.get_dictionary(reference(file.get_dictionary(page_ids[0])?, "Resources")?)?;
    let (fonts, objects) = (reference(resources, "Font")?, reference(resources, "XObject")?);
    let shared = Shared { fonts, objects: take(file, objects)? };
    for (name, uses) in form_uses {
        let form = file.get_object_mut(reference(&shared.objects, name)?)?.as_stream_mut()?;
        form.dict.remove(b"FormType");
        form.dict.set("Resources", shared.resources(uses, &[])?);
    }

    let pages_id = reference(file.catalog()?, "Pages")?;
    let tree_id = reference(file.catalog()?, "StructTreeRoot")?;
    let tree = file.get_dictionary(tree_id)?;
    let owners_id = reference(tree, "ParentTree")?;
    let root_id = tree.get(b"K")?.as_array()?[0].as_reference()?;
    let masters = take_masters(file, &page_ids, root_id, owners_id)?;

    let (mut pages, mut sections, mut owners) = (Vec::new(), Vec::new(), Vec::new());
    for (index, copy) in copies.iter().enumerate() {
        let master = &masters[copy.master];
        // A master's first copy keeps its number, which bookmarks point at.
        let original = page_ids[copy.master];
        let page_id = if file.has_object(original) { file.new_object_id() } else { original };
        let mut page = master.page.clone();
        page.set("Resources", shared.resources(&master_uses[copy.master], &copy.fills)?);
        if let Some(marks) = &master.owners {
            let first = master.elements[0].0.0;
            let renumber = Renumber { from: first, to: file.max_id + 1 };
            for (_, element) in &master.elements {
                let mut element = element.clone();
                element.iter_mut().for_each(|(_, value)| renumber.apply(value));
                if let Ok(page) = element.get_mut(b"Pg") {
                    *page = page_id.into();
                }
                file.add_object(element);
            }
            let mut marks = marks.clone();
            renumber.apply(&mut marks);
            sections.push(Object::Reference((renumber.to, 0)));
            owners.extend([Object::Integer(index as i64), marks]);
            page.set("StructParents", index as i64);
        }
        file.set_object(page_id, page);
        pages.push(Object::Reference(page_id));
    }
    let count = pages.len() as i64;
    file.set_object(pages_id, dictionary! { "Type" => "Pages", "Count" => count, "Kids" => pages });
    file.set_object(owners_id, dictionary! { "Nums" => owners });
    file.get_dictionary_mut(root_id)?.set("K", sections);
    file.get_dictionary_mut(tree_id)?.set("ParentTreeNextKey", count);
    Ok(())
}

fn take_masters(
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
struct Renumber {
    from: u32,
    to: u32,
}

impl Renumber {
    fn apply(&self, object: &mut Object) {
        match object {
            Object::Reference((id, _)) if *id >= self.from => *id = *id - self.from + self.to,
            Object::Array(items) => items.iter_mut().for_each(|item| self.apply(item)),
            _ => {}
        }
    }
}
