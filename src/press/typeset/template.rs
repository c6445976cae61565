//! Runs a sheet's template. The result is XML for structure alone.
//!
//! Every string that a template prints is kept aside and leaves only a numbered marker in
//! the XML, so wording and teachers' text never meet a parser.

use std::sync::{LazyLock, Mutex, PoisonError};

use minijinja::value::{Kwargs, Object};
use minijinja::{
    AutoEscape, Environment, Error, ErrorKind, Output, State, UndefinedBehavior, Value,
};

use super::block::Block;
use super::parse::{self, MARKER};
use crate::files::built_in;
use crate::files::problem::{Arg, Problem, Result};
use crate::wording::{Wording, capitalised};

/// The blocks that a template yields.
pub struct Content(pub(super) Vec<Block>);

/// The state of one run, which the template's functions find under this name.
const RUN: &str = "__run";

struct Run {
    wording: Wording,
    strings: Mutex<Vec<String>>,
}

impl std::fmt::Debug for Run {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(RUN)
    }
}

impl Object for Run {}

static ENVIRONMENT: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_loader(|name| Ok(built_in::text(&format!("sheets/{name}")).map(str::to_owned)));
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    // Any escaping mode makes minijinja mark a macro's output as structure.
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_formatter(print);
    environment.add_function("t", translate);
    environment.add_filter("sentence", |text: &str| capitalised(text));
    environment
});

/// Runs `templates/sheets/{name}.xml` with the variables in `context`.
pub fn render(name: &str, wording: &Wording, context: Value) -> Result<Content> {
    let broken = |detail: String| {
        Problem::new("template-broken").with("template", name).with("detail", detail)
    };
    let run = std::sync::Arc::new(Run { wording: wording.clone(), strings: Mutex::default() });
    let context = minijinja::context! { __run => Value::from_dyn_object(run.clone()), ..context };
    let xml = ENVIRONMENT
        .get_template(&format!("{name}.xml"))
        .and_then(|template| template.render(context))
        .map_err(|error| broken(format!("{error:#}")))?;
    let strings = run.strings.lock().unwrap_or_else(PoisonError::into_inner);
    parse::blocks(&xml, &strings).map(Content).map_err(broken)
}

fn current(state: &State) -> Result<std::sync::Arc<Run>, Error> {
    let run = state.lookup(RUN).and_then(|value| value.downcast_object());
    run.ok_or_else(|| Error::new(ErrorKind::UndefinedError, RUN))
}

fn print(out: &mut Output, state: &mut State, value: &Value) -> Result<(), Error> {
    match value.as_str() {
        Some(text) if !value.is_safe() => {
            let run = current(state)?;
            let mut strings = run.strings.lock().unwrap_or_else(PoisonError::into_inner);
            write!(out, "{MARKER}{}{MARKER}", strings.len())?;
            strings.push(text.to_owned());
        }
        _ => write!(out, "{value}")?,
    }
    Ok(())
}

/// `t("key", count=3)` in a template.
fn translate(state: &State, key: &str, variables: Kwargs) -> Result<String, Error> {
    let mut args = Vec::new();
    for name in variables.args() {
        let value: Value = variables.get(name)?;
        args.push((name, value.as_i64().map_or_else(|| Arg::Text(value.to_string()), Arg::Count)));
    }
    let text = current(state)?.wording.lookup(key, &args);
    text.ok_or_else(|| {
        Error::new(ErrorKind::UndefinedError, format!("the wording cannot say {key}"))
    })
}
