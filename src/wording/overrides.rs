//! A teacher's wording file, checked so that each of its strings can be said.

use std::collections::{BTreeSet, HashMap};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::Language;
use crate::chance::code;
use crate::files::{File, Lines, Place, Problem, Result, built_in};

/// Fluent's parser recurses into braces, and its formatter stops after 100 in one string.
const MAX_BRACES: usize = 40;
const MAX_STRING_BYTES: usize = 10_000;
/// Many times what all the strings take. Parsing 20 MB of short lines would take gigabytes.
const MAX_LINES: usize = 20_000;

#[derive(Clone)]
pub struct Overrides {
    pub(super) resource: Arc<FluentResource>,
    /// Each key's line.
    pub(super) places: Arc<HashMap<String, Place>>,
    /// On strings that are no longer printed anywhere.
    pub remarks: Vec<Problem>,
    text: Arc<str>,
    copy_name: Arc<str>,
}

impl PartialEq for Overrides {
    fn eq(&self, other: &Self) -> bool {
        self.copy_name == other.copy_name
    }
}

impl Eq for Overrides {}

impl Hash for Overrides {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.copy_name.hash(state);
    }
}

impl Overrides {
    pub fn read(file: &File) -> Result<Self> {
        let text = file.text()?;
        check_lengths(&text, &Lines::new(file, &text))?;
        // The typesetter would break at a soft hyphen without drawing one, and the font has no tab.
        let text: String = text.replace('\u{ad}', "").replace('\t', " ").nfc().collect();
        let lines = Lines::new(file, &text);
        let resource = FluentResource::try_new(text).map_err(|(resource, errors)| {
            let offset = errors[0].slice.as_ref().map_or(errors[0].pos.start, |slice| slice.start);
            let rest = resource.source().get(offset..).unwrap_or_default();
            let line = rest.lines().next().unwrap_or_default();
            Problem::new("wording-syntax").with("text", line).at(&lines.place(offset))
        })?;
        // The parser's strings are slices of the source, so their addresses give their lines.
        let start = resource.source().as_ptr() as usize;
        let place_of = |slice: &str| lines.place(slice.as_ptr() as usize - start);

        let built_in = built_in_variables();
        let (mut places, mut remarks) = (HashMap::new(), Vec::new());
        for entry in resource.entries() {
            let (key, pattern) = match entry {
                Entry::Message(message) if message.attributes.is_empty() => {
                    (message.id.name, message.value.as_ref())
                }
                Entry::Message(message) => (message.id.name, None),
                Entry::Term(term) => (term.id.name, None),
                _ => continue,
            };
            let problem = |message| Problem::new(message).with("key", key).at(&place_of(key));
            if is_retired(key) {
                remarks.push(problem("wording-retired"));
                continue;
            }
            let Some(allowed) = built_in.get(key) else {
                return Err(problem("wording-key").suggest(key, built_in.keys().copied()));
            };
            if places.insert(key.to_owned(), place_of(key)).is_some() {
                return Err(problem("key-twice"));
            }
            let parts = pattern.map(Parts::of).filter(|parts| !parts.has_references);
            let parts = parts.ok_or_else(|| problem("wording-braces"))?;
            if let Some(name) = parts.variables.difference(allowed).next() {
                let choices = allowed.iter().map(|name| format!("${name}")).join(", ");
                let problem = problem("wording-variable").with("name", format!("${name}"));
                return Err(problem.with("count", allowed.len()).with("choices", choices));
            }
            if key == "language-tag" && !is_language_tag(&parts.texts.concat()) {
                return Err(problem("wording-language").with("value", parts.texts.concat()));
            }
        }
        let text = resource.source().into();
        let copy_name = format!("wording-{}.ftl", code(resource.source(), 6)).into();
        let resource = Arc::new(without_starters_opening(resource));
        Ok(Self { resource, places: Arc::new(places), remarks, text, copy_name })
    }

    /// What its copy in a pack is called.
    pub fn copy_name(&self) -> &str {
        &self.copy_name
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

fn is_retired(key: &str) -> bool {
    built_in::text("program/retired.txt").unwrap_or_default().lines().any(|line| line == key)
}

/// Saved starter files repeat the monsters' opening in their own language. Left as it was, that
/// line is no choice of the teacher's, and must not reach other languages or other cards.
fn without_starters_opening(resource: FluentResource) -> FluentResource {
    let is_starters = |line: &&str| {
        let openings = built_in::text("program/starter-openings.txt").unwrap_or_default();
        let text = line.strip_prefix("story-opening = ");
        text.is_some_and(|text| openings.lines().contains(&text.trim_end()))
    };
    let paragraphs = resource.source().split("\n\n");
    if !paragraphs.clone().any(|paragraph| is_starters(&paragraph)) {
        return resource;
    }
    let kept: Vec<&str> = paragraphs.filter(|paragraph| !is_starters(paragraph)).collect();
    FluentResource::try_new(kept.join("\n\n")).unwrap_or(resource)
}

fn is_language_tag(tag: &str) -> bool {
    tag.parse::<unic_langid::LanguageIdentifier>().is_ok() && !tag.contains('_')
}

/// A string runs from one line that starts with a letter to the next.
fn check_lengths(text: &str, lines: &Lines) -> Result<()> {
    let (mut offset, mut start, mut braces, mut bytes) = (0, 0, 0, 0);
    for (number, line) in text.split_inclusive('\n').enumerate() {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) && line.contains('=') {
            (start, braces, bytes) = (offset, 0, 0);
        }
        offset += line.len();
        if !line.starts_with('#') {
            braces += line.matches(['{', '(']).count();
            bytes += line.trim().len();
        }
        if braces > MAX_BRACES || bytes > MAX_STRING_BYTES || number == MAX_LINES {
            return Err(Problem::new("wording-too-long").at(&lines.place(start)));
        }
    }
    Ok(())
}

/// The variables that each English string uses. Every language is given the same.
fn built_in_variables() -> HashMap<&'static str, BTreeSet<&'static str>> {
    Language::ENGLISH.strings().map(|(key, pattern)| (key, Parts::of(pattern).variables)).collect()
}

/// What a string is made of.
#[derive(Default)]
struct Parts<'a> {
    texts: Vec<&'a str>,
    variables: BTreeSet<&'a str>,
    /// Whether it calls on other strings or on functions, which could loop or be missing.
    has_references: bool,
}

impl<'a> Parts<'a> {
    fn of(pattern: &Pattern<&'a str>) -> Self {
        let mut parts = Self::default();
        parts.pattern(pattern);
        parts
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.texts.push(value),
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name]),
            InlineExpression::StringLiteral { value } => self.texts.push(value),
            _ => self.has_references = true,
        }
        variants.iter().for_each(|variant| self.pattern(&variant.value));
    }
}
