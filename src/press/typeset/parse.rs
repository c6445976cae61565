//! Reads a template's XML as blocks, and puts the strings back in place of their markers.

use std::str::FromStr;

use roxmltree::Node;

use super::block::{Block, Cell, Field, Inline, Kind, Table, TableRow, Tone, Track};
use super::style::Rule;
use super::{Align, Figure, Slot};
use crate::files::{Choice, Text};

/// Stands on both sides of an aside's number.
pub const MARKER: char = '¤';

/// What a marker stands for.
#[derive(strum::EnumTryAs)]
pub enum Aside {
    Text(Text),
    Figure(Figure),
}

/// A mistake here is a developer's, so it is plain English.
type Result<T> = std::result::Result<T, String>;

pub fn blocks(xml: &str, asides: &[Aside]) -> Result<Vec<Block>> {
    let document = roxmltree::Document::parse(xml).map_err(|error| error.to_string())?;
    document.descendants().filter(Node::is_element).try_for_each(check)?;
    Element { node: document.root_element(), asides, is_twin: false }.blocks()
}

/// Refuses attributes and children that an element has no use for, so that none vanishes.
fn check(node: Node) -> Result<()> {
    const INLINE: &[&str] = &["text", "b", "span"];
    let name = node.tag_name().name();
    // Its attributes, whether it takes those of any block, and its children unless they are blocks.
    let (attributes, is_block, children): (&[&str], _, Option<&[&str]>) = match name {
        "h1" | "h2" | "h3" | "p" => (&["height"], true, Some(INLINE)),
        "b" | "span" => (&["style"], false, Some(&["text"])),
        "list" => (&["marker", "first"], true, Some(&["item"])),
        "item" => (&[], false, None),
        "table" => (&["columns", "ruling", "valign", "padding"], true, Some(&["head", "tr"])),
        "head" | "tr" => (&["height"], false, Some(&["th", "td"])),
        "th" | "td" => (&["span", "tone", "divided"], true, None),
        "row" => (&["columns", "gap", "valign"], true, None),
        "callout" => (&["tone"], true, None),
        "figure" => (&["of", "width", "alt"], true, Some(&[])),
        "field" => (&["label", "value", "slot", "index", "lines"], true, Some(&[])),
        "slot" => (&["name", "index", "height"], true, Some(&[])),
        "space" => (&["height"], true, Some(&[])),
        "spring" | "spare-lines" => (&["most"], true, Some(&[])),
        "page-break" => (&[], false, Some(&[])),
        "running" => (&[], false, None),
        _ => (&[], true, None),
    };
    let is_known = |key: &str| {
        attributes.contains(&key) || is_block && ["style", "align", "keep"].contains(&key)
    };
    if let Some(attribute) = node.attributes().find(|attribute| !is_known(attribute.name())) {
        return Err(format!("<{name}> has no attribute {}", attribute.name()));
    }
    let allowed =
        children.or(child_names(node).any(|child| INLINE.contains(&child)).then_some(INLINE));
    let stray =
        allowed.and_then(|allowed| child_names(node).find(|child| !allowed.contains(child)));
    stray.map_or(Ok(()), |child| Err(format!("<{name}> cannot hold <{child}>")))
}

/// Words between the elements go by the name `text`.
fn child_names<'a>(node: Node<'a, 'a>) -> impl Iterator<Item = &'a str> {
    node.children().filter_map(|child| match child.is_text() {
        true => child.text().filter(|text| !text.trim().is_empty()).map(|_| "text"),
        false => child.is_element().then(|| child.tag_name().name()),
    })
}

#[derive(Clone, Copy)]
struct Element<'a> {
    node: Node<'a, 'a>,
    asides: &'a [Aside],
    /// Whether strings are read in the pupil's own language.
    is_twin: bool,
}

impl<'a> Element<'a> {
    fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// The template's own white space collapses, as in HTML. The strings' stays.
    fn resolve(self, text: &str) -> Result<String> {
        let mut resolved = String::new();
        for (index, part) in text.split(MARKER).enumerate() {
            if let Some(aside) = self.aside(part).filter(|_| index % 2 == 1) {
                let text = aside.try_as_text_ref().ok_or("a figure stands where text should")?;
                resolved.push_str(if self.is_twin { text.at_home() } else { text });
                continue;
            }
            for sign in part.chars() {
                if !sign.is_ascii_whitespace() {
                    resolved.push(sign);
                } else if !resolved.ends_with(' ') {
                    resolved.push(' ');
                }
            }
        }
        Ok(resolved)
    }

    fn aside(self, number: &str) -> Option<&'a Aside> {
        self.asides.get(number.parse::<usize>().ok()?)
    }

    fn attribute(self, name: &str) -> Result<Option<String>> {
        self.node.attribute(name).map(|value| self.resolve(value)).transpose()
    }

    fn parsed<T>(self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let wrong = |value: &str| format!("<{}> cannot have {name}=\"{value}\"", self.name());
        self.attribute(name)?.map(|value| parse(&value).ok_or_else(|| wrong(&value))).transpose()
    }

    fn number<T: FromStr>(self, name: &str) -> Result<Option<T>> {
        self.parsed(name, |value| value.parse().ok())
    }

    /// An absent choice is the first of its kind.
    fn choice<T: Choice>(self, name: &str) -> Result<T> {
        Ok(self.parsed(name, T::named)?.unwrap_or(T::ALL[0]))
    }

    fn columns(self) -> Result<Vec<Track>> {
        let track = |word: &str| match word.strip_suffix('*') {
            Some("") => Some(Track::Share(1.0)),
            Some(share) => share.parse().ok().map(Track::Share),
            None => word.parse().ok().map(Track::Millimetres),
        };
        let tracks = self.parsed("columns", |all| all.split_whitespace().map(track).collect())?;
        Ok(tracks.unwrap_or_else(|| self.children().map(|_| Track::Share(1.0)).collect()))
    }

    /// The child blocks, or one plain paragraph if the element holds text directly.
    fn blocks(self) -> Result<Vec<Block>> {
        if !child_names(self.node).any(|child| matches!(child, "text" | "b" | "span")) {
            return self.children().map(Self::block).collect();
        }
        let rule = Rule::named("plain").ok_or("no style named plain")?;
        let (kind, source) = (self.text(None)?, self.node.range());
        Ok(vec![Block { kind, rule, align: None, keep: false, source }])
    }

    /// Itself in the pupil's own language, if any of its strings differ there.
    fn twin(self) -> Option<Self> {
        let source = &self.node.document().input_text()[self.node.range()];
        let mut asides = source.split(MARKER).skip(1).step_by(2).filter_map(|at| self.aside(at));
        let has_twin =
            asides.any(|aside| aside.try_as_text_ref().is_some_and(|text| text.twin.is_some()));
        has_twin.then_some(Self { is_twin: true, ..self })
    }

    fn text(self, heading: Option<u8>) -> Result<Kind> {
        let twin = self.twin().map(Self::spans).transpose()?.unwrap_or_default();
        Ok(Kind::Text { heading, spans: self.spans()?, twin, height: self.number("height")? })
    }

    fn spans(self) -> Result<Vec<Inline>> {
        let mut spans = Vec::new();
        for node in self.node.children().filter(|node| !node.is_comment()) {
            let rule = node.is_element().then(|| Self { node, ..self }.rule()).transpose()?;
            spans.push(Inline { text: self.resolve(node.text().unwrap_or_default())?, rule });
        }
        if let Some(first) = spans.first_mut() {
            first.text = first.text.trim_start().to_owned();
        }
        if let Some(last) = spans.last_mut() {
            last.text.truncate(last.text.trim_end().len());
        }
        spans.retain(|span| !span.text.is_empty());
        Ok(spans)
    }

    /// The style that the element names, or else the one named after the element.
    fn rule(self) -> Result<&'static Rule> {
        let rule = self.parsed("style", Rule::named)?.or_else(|| Rule::named(self.name()));
        rule.ok_or_else(|| format!("no style for <{}>", self.name()))
    }

    fn stack(self, tone: Option<Tone>) -> Result<Kind> {
        Ok(Kind::Stack { tone, blocks: self.blocks()? })
    }

    fn block(self) -> Result<Block> {
        let kind = match self.name() {
            "h1" => self.text(Some(1))?,
            "h2" => self.text(Some(2))?,
            "h3" => self.text(Some(3))?,
            "p" => self.text(None)?,
            "list" => Kind::List {
                marker: self.choice("marker")?,
                first: self.number("first")?.unwrap_or(1),
                items: self.children().map(Self::blocks).collect::<Result<_>>()?,
            },
            "table" => Kind::Table(self.table()?),
            "row" => {
                let (columns, cells) = (self.columns()?, self.blocks()?);
                if cells.len() > columns.len() {
                    return Err("a <row> has more blocks than columns".to_owned());
                }
                let (gap, valign) = (self.number("gap")?.unwrap_or(4.0), self.choice("valign")?);
                Kind::Row { columns, gap, valign, cells }
            }
            "stack" | "td" | "th" => self.stack(None)?,
            "callout" => self.stack(Some(self.choice("tone")?))?,
            "figure" => {
                let number = self.node.attribute("of").unwrap_or_default().trim_matches(MARKER);
                let Some(Aside::Figure(figure)) = self.aside(number) else {
                    return Err("<figure> needs a figure in of=".to_owned());
                };
                let (alt, width) = (self.attribute("alt")?, self.number("width")?);
                Kind::Figure { figure: figure.clone(), alt, width }
            }
            "field" => Kind::Field(Field {
                label: self.attribute("label")?.unwrap_or_default(),
                twin: self.twin().map(|twin| twin.attribute("label")).transpose()?.flatten(),
                value: self.attribute("value")?.unwrap_or_default(),
                slot: self.node.has_attribute("slot").then(|| self.slot("slot")).transpose()?,
                lines: self.number("lines")?.unwrap_or(1),
            }),
            "slot" => Kind::Slot {
                slot: self.slot("name")?,
                height: self.number("height")?.unwrap_or(6.0),
            },
            "running" => Kind::Running(self.blocks()?),
            "space" => Kind::Space(self.number("height")?.unwrap_or(0.0)),
            "spring" => Kind::Spring(self.number("most")?.unwrap_or(f64::MAX)),
            "spare-lines" => Kind::SpareLines(self.number("most")?.unwrap_or(1)),
            "page-break" => Kind::PageBreak,
            unknown => return Err(format!("<{unknown}> is not a block")),
        };
        let keep = self.node.has_attribute("keep") || matches!(self.name(), "h1" | "h2" | "h3");
        let align = self.parsed("align", Align::named)?;
        Ok(Block { kind, rule: self.rule()?, align, keep, source: self.node.range() })
    }

    fn slot(self, attribute: &str) -> Result<Slot> {
        match (self.attribute(attribute)?.as_deref(), self.number("index")?) {
            (Some("group"), None) => Ok(Slot::Group),
            (Some("name"), None) => Ok(Slot::Name),
            (Some("pupil"), Some(index)) => Ok(Slot::Pupil(index)),
            other => Err(format!("there is no slot {other:?}")),
        }
    }

    fn table(self) -> Result<Table> {
        let rows = |name: &'static str| {
            let rows = self.children().filter(move |row| row.name() == name);
            rows.map(Self::table_row).collect::<Result<Vec<_>>>()
        };
        let table = Table {
            columns: self.columns()?,
            ruling: self.choice("ruling")?,
            valign: self.choice("valign")?,
            padding: self.number("padding")?.unwrap_or(0.3),
            head: rows("head")?,
            body: rows("tr")?,
        };
        let covered = |row: &TableRow| row.cells.iter().map(|cell| cell.span).sum::<usize>();
        if table.head.iter().chain(&table.body).any(|row| covered(row) != table.columns.len()) {
            return Err("a row does not match its table's columns".to_owned());
        }
        Ok(table)
    }

    fn table_row(self) -> Result<TableRow> {
        let cell = |cell: Self| {
            Ok(Cell {
                is_header: cell.name() == "th",
                span: cell.number("span")?.unwrap_or(1),
                tone: cell.parsed("tone", Tone::named)?,
                divided: cell.node.has_attribute("divided"),
                content: cell.block()?,
            })
        };
        let cells = self.children().map(cell).collect::<Result<_>>()?;
        Ok(TableRow { least_height: self.number("height")?.unwrap_or(0.0), cells })
    }
}
