//! Reads a PDF's bytes back into paths, forms and text, in millimetres from the top left.

use std::collections::HashMap;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Size};
use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object};

const MM_PER_POINT: f64 = 25.4 / 72.0;

pub struct Pdf {
    pub file: Document,
    pub pages: Vec<Page>,
}

pub struct Page {
    pub size: Size,
    pub marks: Marks,
}

/// What one content stream draws.
#[derive(Default)]
pub struct Marks {
    /// The form's name without its number, such as `eye`.
    pub name: String,
    pub transform: Affine,
    pub strokes: Vec<BezPath>,
    /// Each run of text, where it starts, and its size in points.
    pub texts: Vec<(String, Point, f64)>,
    pub forms: Vec<Marks>,
    /// Each picture's dictionary, and where it is drawn.
    pub pictures: Vec<(Dictionary, Rect)>,
}

impl Marks {
    pub fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.forms.iter().flat_map(Self::all)).collect()
    }

    pub fn named(&self, name: &str) -> Vec<&Self> {
        self.all().into_iter().filter(|marks| marks.name == name).collect()
    }

    pub fn runs(&self) -> Vec<&(String, Point, f64)> {
        self.all().into_iter().flat_map(|marks| &marks.texts).collect()
    }

    pub fn text(&self) -> String {
        let words: Vec<&str> =
            self.runs().into_iter().flat_map(|(text, ..)| text.split_whitespace()).collect();
        words.join(" ")
    }

    pub fn origin(&self) -> Point {
        self.transform * Point::ZERO
    }

    /// The box round the middles of all lines.
    pub fn bounds(&self) -> Rect {
        let strokes = self.all().into_iter().flat_map(|marks| &marks.strokes);
        strokes.map(Shape::bounding_box).reduce(|all, next| all.union(next)).unwrap()
    }

    /// Where the upright (axis 0) or level (axis 1) lines of this length stand, in order.
    pub fn lines(&self, axis: usize, length: f64) -> Vec<f64> {
        let segments =
            self.strokes.iter().flat_map(BezPath::segments).map(|segment| segment.bounding_box());
        let seen = |area: Rect| {
            [(area.x0, area.width(), area.height()), (area.y0, area.height(), area.width())][axis]
        };
        let is_wanted =
            |(_, across, along): &(f64, f64, f64)| *across < 0.01 && (along - length).abs() < 0.25;
        let mut places: Vec<f64> =
            segments.map(seen).filter(is_wanted).map(|(place, ..)| place).collect();
        places.sort_by(f64::total_cmp);
        places
    }
}

impl Pdf {
    pub fn of(printout: &monsterkartet::pack::Printout) -> Self {
        Self::read(&monsterkartet::press::export::pdf(&printout.document))
    }

    pub fn read(bytes: &[u8]) -> Self {
        let file = Document::load_mem(bytes).unwrap();
        let page = |id| {
            let dictionary = file.get_dictionary(id).unwrap();
            let media = numbers(dictionary.get(b"MediaBox").unwrap().as_array().unwrap());
            let size = Size::new(media[2], media[3]) * MM_PER_POINT;
            let transform = Affine::new([MM_PER_POINT, 0.0, 0.0, -MM_PER_POINT, 0.0, size.height]);
            let stream =
                file.get_object(file.get_page_contents(id)[0]).unwrap().as_stream().unwrap();
            Page {
                size,
                marks: interpret(
                    &file,
                    &stream.get_plain_content().unwrap(),
                    dictionary,
                    transform,
                ),
            }
        };
        Self { pages: file.page_iter().map(page).collect(), file }
    }

    pub fn text(&self) -> String {
        self.pages.iter().map(|page| page.marks.text()).collect::<Vec<_>>().join("\n")
    }

    /// Every string under `key` in any dictionary, such as `Alt` or `Title`.
    pub fn strings(&self, key: &str) -> Vec<String> {
        let values = self
            .file
            .objects
            .values()
            .filter_map(|object| object.as_dict().ok()?.get(key.as_bytes()).ok());
        values.map(|value| lopdf::decode_text_string(value).unwrap()).collect()
    }

    pub fn preference(&self, key: &str) -> String {
        let preferences =
            self.file.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
        format!("{:?}", preferences.get(key.as_bytes()).unwrap())
    }
}

fn numbers(operands: &[Object]) -> Vec<f64> {
    operands.iter().filter_map(|operand| operand.as_float().ok()).map(f64::from).collect()
}

fn resource<'a>(
    file: &'a Document,
    owner: &'a Dictionary,
    kind: &[u8],
    name: &Object,
) -> &'a Object {
    let inner = |outer: &'a Dictionary, key: &[u8]| outer.get_deref(key, file).unwrap();
    let resources = inner(owner, b"Resources").as_dict().unwrap();
    inner(inner(resources, kind).as_dict().unwrap(), name.as_name().unwrap())
}

/// The font's map from glyphs back to text.
fn letters(file: &Document, font: &Object) -> HashMap<u16, String> {
    let map = font.as_dict().unwrap().get_deref(b"ToUnicode", file).unwrap().as_stream().unwrap();
    let text = String::from_utf8(map.get_plain_content().unwrap()).unwrap();
    let units = |hex: &str| {
        (0..hex.len())
            .step_by(4)
            .map(|at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap())
            .collect::<Vec<_>>()
    };
    let entry = |line: &str| {
        let (glyph, text) = line.trim().strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((units(glyph)[0], String::from_utf16_lossy(&units(text))))
    };
    text.lines().filter_map(entry).collect()
}

fn interpret(file: &Document, content: &[u8], owner: &Dictionary, transform: Affine) -> Marks {
    let mut marks = Marks { transform, ..Marks::default() };
    let (mut current, mut saved, mut path) = (transform, Vec::new(), BezPath::new());
    let (mut fonts, mut font, mut size, mut text_matrix) =
        (HashMap::new(), Vec::new(), 0.0, Affine::IDENTITY);
    for operation in Content::decode(content).unwrap().operations {
        let (operands, values) = (&operation.operands, numbers(&operation.operands));
        let point = |index: usize| current * Point::new(values[2 * index], values[2 * index + 1]);
        match operation.operator.as_str() {
            "q" => saved.push(current),
            "Q" => current = saved.pop().unwrap(),
            "cm" => current *= Affine::new(values.try_into().unwrap()),
            "m" => path.move_to(point(0)),
            "l" => path.line_to(point(0)),
            "c" => path.curve_to(point(0), point(1), point(2)),
            "h" => path.close_path(),
            "S" | "B" => marks.strokes.push(std::mem::take(&mut path)),
            "f" | "n" => path = BezPath::new(),
            "Tf" => {
                (font, size) = (operands[0].as_name().unwrap().to_vec(), values[0]);
                fonts
                    .entry(font.clone())
                    .or_insert_with(|| letters(file, resource(file, owner, b"Font", &operands[0])));
            }
            "Tm" => text_matrix = Affine::new(values.try_into().unwrap()),
            "TJ" => {
                let strings =
                    operands[0].as_array().unwrap().iter().filter_map(|item| item.as_str().ok());
                let glyphs = strings
                    .flat_map(|bytes| bytes.chunks(2))
                    .map(|pair| u16::from_be_bytes([pair[0], pair[1]]));
                let placed = current * text_matrix;
                let points = size * placed.determinant().abs().sqrt() / MM_PER_POINT;
                marks.texts.push((
                    glyphs.map(|glyph| fonts[&font][&glyph].as_str()).collect(),
                    placed * Point::ZERO,
                    points,
                ));
            }
            "Do" => {
                let stream = resource(file, owner, b"XObject", &operands[0]).as_stream().unwrap();
                if stream.dict.has(b"Width") {
                    marks.pictures.push((
                        stream.dict.clone(),
                        current.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0)),
                    ));
                    continue;
                }
                let name = String::from_utf8_lossy(operands[0].as_name().unwrap());
                let name = name
                    .trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == '-')
                    .to_owned();
                marks.forms.push(Marks {
                    name,
                    ..interpret(file, &stream.get_plain_content().unwrap(), &stream.dict, current)
                });
            }
            _ => {}
        }
    }
    marks
}

/// A file's bytes and, for a PDF, its words, its strings and its metadata.
pub fn everything_in(path: &std::path::Path, bytes: &[u8]) -> String {
    let mut text = format!("{} ", path.display());
    if !bytes.starts_with(b"%PDF") {
        return text + &String::from_utf8_lossy(bytes);
    }
    let pdf = Pdf::read(bytes);
    text += &pdf.text();
    for key in ["Alt", "Title", "ActualText", "Author", "Subject"] {
        text += &pdf.strings(key).join(" ");
    }
    let metadata = pdf.file.objects.values().filter_map(|object| object.as_stream().ok());
    for stream in metadata.filter(|stream| stream.dict.has_type(b"Metadata")) {
        text += &String::from_utf8_lossy(&stream.get_plain_content().unwrap());
    }
    text
}
