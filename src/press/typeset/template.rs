//! Runs a sheet's template. The result is XML for structure alone.
//!
//! Every string and figure that a template prints is kept aside and leaves only a numbered marker
//! in the XML, so wording and teachers' text never meet a parser.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use minijinja::value::{Kwargs, Object, ObjectRepr};
use minijinja::{
    AutoEscape, Environment, Error, ErrorKind, Output, State, Template, UndefinedBehavior, Value,
};

use super::Figure;
use super::block::Block;
use super::parse::{self, Aside, MARKER};
use crate::files::{Arg, Problem, Result, Text, built_in};
use crate::wording::{Wording, capitalised};

/// The blocks that a template yields.
pub struct Content {
    pub(super) blocks: Vec<Block>,
    xml: String,
    asides: Vec<Aside>,
    /// The language of the texts' twins.
    pub(super) twin_tag: Option<String>,
}

impl Content {
    /// The text in a stretch of the XML that is most worth changing: the longest that has `sign`
    /// in it, and a teacher's before any of ours.
    pub(super) fn culprit(&self, source: Range<usize>, sign: &str) -> Text {
        let numbers = self.xml[source].split(MARKER).skip(1).step_by(2);
        let texts = numbers
            .filter_map(|number| self.asides.get(number.parse::<usize>().ok()?)?.try_as_text_ref());
        let suspects =
            texts.flat_map(|text| [text, text.at_home()]).filter(|text| text.contains(sign));
        suspects.max_by_key(|text| (text.place.is_some(), text.len())).cloned().unwrap_or_default()
    }
}

/// The state of one run, which the template's functions find under this name.
const RUN: &str = "__run";

#[derive(derive_more::Debug)]
#[debug("{RUN}")]
struct Run {
    wording: Wording,
    asides: Mutex<Vec<Aside>>,
}

impl Object for Run {}

/// In a template, a text with a place prints and has a length as a string does.
impl Object for Text {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        Some(self.chars().count())
    }

    fn render(self: &Arc<Self>, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
}

impl From<Text> for Value {
    fn from(text: Text) -> Self {
        if text.place.is_some() || text.twin.is_some() {
            Self::from_object(text)
        } else {
            Self::from(&*text)
        }
    }
}

fn as_text(value: &Value) -> Option<Text> {
    let plain = || Some(value.as_str().filter(|_| !value.is_safe())?.to_owned().into());
    value.downcast_object_ref().cloned().or_else(plain)
}

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_loader(|name| Ok(built_in::text(name).map(str::to_owned)));
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    // Any escaping mode makes minijinja mark a macro's output as structure.
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_formatter(print);
    environment.add_function("t", translate);
    environment.add_filter("sentence", |text: Value| {
        as_text(&text).map(|text| Value::from(text.map(capitalised)))
    });
    environment.add_filter("listed", |parts: Vec<Value>| {
        let text = |part: &Value| as_text(part).unwrap_or_else(|| part.to_string().into());
        Value::from(Text::joined(&parts.iter().map(text).collect::<Vec<_>>(), ", "))
    });
    environment.add_filter("alone", |text: Value| {
        as_text(&text).map(|mut text| {
            text.twin = None;
            Value::from(text)
        })
    });
    environment
});

/// Runs `templates/{name}.xml` with the variables in `context`.
pub fn render(name: &str, wording: &Wording, context: Value) -> Result<Content> {
    let template = ENVIRONMENT.get_template(&format!("{name}.xml"));
    let content = template
        .map_err(|error| format!("{error:#}"))
        .and_then(|template| run(&template, wording, context));
    content.map_err(|detail| {
        Problem::new("template-broken").with("template", name).with("detail", detail)
    })
}

fn run(template: &Template, wording: &Wording, context: Value) -> Result<Content, String> {
    let run = Arc::new(Run { wording: wording.clone(), asides: Mutex::default() });
    let context = minijinja::context! { __run => Value::from_dyn_object(run.clone()), ..context };
    let xml = template.render(context).map_err(|error| format!("{error:#}"))?;
    let xml = format!("<stack>{xml}</stack>");
    let asides = std::mem::take(&mut *run.asides.lock().unwrap_or_else(PoisonError::into_inner));
    Ok(Content { blocks: parse::blocks(&xml, &asides)?, xml, asides, twin_tag: wording.twin_tag() })
}

fn current(state: &State) -> Result<Arc<Run>, Error> {
    let run = state.lookup(RUN).and_then(|value| value.downcast_object());
    run.ok_or_else(|| Error::new(ErrorKind::UndefinedError, RUN))
}

fn print(out: &mut Output, state: &mut State, value: &Value) -> Result<(), Error> {
    let figure = || value.downcast_object_ref::<Figure>().cloned().map(Aside::Figure);
    let Some(aside) = as_text(value).map(Aside::Text).or_else(figure) else {
        return Ok(write!(out, "{value}")?);
    };
    let run = current(state)?;
    let mut asides = run.asides.lock().unwrap_or_else(PoisonError::into_inner);
    write!(out, "{MARKER}{}{MARKER}", asides.len())?;
    asides.push(aside);
    Ok(())
}

/// `t("key", count=3)` in a template.
fn translate(state: &State, key: &str, variables: Kwargs) -> Result<Value, Error> {
    let (mut args, mut twins) = (Vec::new(), Vec::new());
    for name in variables.args() {
        let value: Value = variables.get(name)?;
        let arg = value.as_i64().map_or_else(|| Arg::Text(value.to_string()), Arg::Count);
        let twin = value.downcast_object_ref::<Text>().map(|text| text.at_home().to_string());
        twins.push((name, twin.map_or(arg.clone(), Arg::Text)));
        args.push((name, arg));
    }
    let text = current(state)?.wording.lookup_both(key, &args, &twins);
    text.map(Value::from).ok_or_else(|| {
        Error::new(ErrorKind::UndefinedError, format!("the wording cannot say {key}"))
    })
}

#[cfg(test)]
mod tests;
