//! Reads a template's XML as blocks, and puts the strings back in place of their markers.

use std::str::FromStr;

use roxmltree::Node;

use super::Align;
use super::block::{Block, Cell, FigureCall, Inline, Kind, Table, TableRow, Tone, Track};
use super::style::Rule;
use crate::files::choice::Choice;

/// Stands on both sides of a string's number.
pub const MARKER: char = '¤';

/// A mistake here is a developer's, so it is plain English.
type Result<T> = std::result::Result<T, String>;

pub fn blocks(xml: &str, strings: &[String]) -> Result<Vec<Block>> {
    let xml = format!("<sheet>{xml}</sheet>");
    let document = roxmltree::Document::parse(&xml).map_err(|error| error.to_string())?;
    Element { node: document.root_element(), strings }.blocks()
}

#[derive(Clone, Copy)]
struct Element<'a> {
    node: Node<'a, 'a>,
    strings: &'a [String],
}

impl<'a> Element<'a> {
    fn name(self) -> &'a str {
        self.node.tag_name().name()
    }

    fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    /// The template's own white space collapses, as in HTML. The strings' stays.
    fn resolve(self, text: &str) -> String {
        let mut resolved = String::new();
        for (index, part) in text.split(MARKER).enumerate() {
            let number = part.parse::<usize>().ok().filter(|_| index % 2 == 1);
            if let Some(string) = number.and_then(|number| self.strings.get(number)) {
                resolved.push_str(string);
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
        resolved
    }

    fn attribute(self, name: &str) -> Option<String> {
        self.node.attribute(name).map(|value| self.resolve(value))
    }

    fn parsed<T>(self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
        let wrong = |value: &str| format!("<{}> cannot have {name}=\"{value}\"", self.name());
        self.attribute(name).map(|value| parse(&value).ok_or_else(|| wrong(&value))).transpose()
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
        let is_inline = |node: Node| match node.is_text() {
            true => node.text().is_some_and(|text| !text.trim().is_empty()),
            false => matches!(node.tag_name().name(), "b" | "span"),
        };
        if !self.node.children().any(is_inline) {
            return self.children().map(Self::block).collect();
        }
        let rule = Rule::named("plain").ok_or("no style named plain")?;
        Ok(vec![Block { kind: self.text(None)?, rule, align: None, keep: false }])
    }

    fn text(self, heading: Option<u8>) -> Result<Kind> {
        let mut spans = Vec::new();
        for node in self.node.children().filter(|node| !node.is_comment()) {
            let rule = node.is_element().then(|| Self { node, ..self }.rule()).transpose()?;
            spans.push(Inline { text: self.resolve(node.text().unwrap_or_default()), rule });
        }
        if let Some(first) = spans.first_mut() {
            first.text = first.text.trim_start().to_owned();
        }
        if let Some(last) = spans.last_mut() {
            last.text.truncate(last.text.trim_end().len());
        }
        spans.retain(|span| !span.text.is_empty());
        let height = self.number("height")?.filter(|_| heading.is_some() || self.name() == "p");
        Ok(Kind::Text { heading, spans, height })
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
                items: self.children().map(Self::blocks).collect::<Result<_>>()?,
            },
            "table" => Kind::Table(self.table()?),
            "row" => Kind::Row {
                columns: self.columns()?,
                gap: self.number("gap")?.unwrap_or(4.0),
                valign: self.choice("valign")?,
                cells: self.blocks()?,
            },
            "stack" | "td" | "th" => self.stack(None)?,
            "callout" => self.stack(Some(self.choice("tone")?))?,
            "figure" => Kind::Figure(FigureCall {
                name: self.attribute("name").unwrap_or_default(),
                index: self.number("index")?.unwrap_or(0),
                alt: self.attribute("alt"),
                width: self.number("width")?,
            }),
            "field" => Kind::Field {
                label: self.attribute("label").unwrap_or_default(),
                value: self.attribute("value").unwrap_or_default(),
                lines: self.number("lines")?.unwrap_or(1),
            },
            "slot" => Kind::Slot {
                name: self.attribute("name").unwrap_or_default(),
                height: self.number("height")?.unwrap_or(6.0),
            },
            "space" => Kind::Space(self.number("height")?.unwrap_or(0.0)),
            "spring" => Kind::Spring(self.number("most")?.unwrap_or(f64::MAX)),
            "page-break" => Kind::PageBreak,
            unknown => return Err(format!("<{unknown}> is not a block")),
        };
        let keep = self.node.has_attribute("keep") || matches!(self.name(), "h1" | "h2" | "h3");
        Ok(Block { kind, rule: self.rule()?, align: self.parsed("align", Align::named)?, keep })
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
