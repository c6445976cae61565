//! Every printed word, from the Fluent files in `templates/`.

mod language;
mod overrides;
mod problems;
mod strings;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::files::{Arg, Place, Text};
pub use language::Language;
pub use overrides::Overrides;
pub use problems::{cell_name, column_letters};
pub use strings::{as_argument, capitalised, runs, shortened};

/// What the cards show, which decides what the sheets call them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Monsters,
    OwnCards,
}

/// A pupil's own language: a built-in one, a wording file, or the file over the built-in one.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Home {
    pub language: Option<Language>,
    pub overrides: Option<Overrides>,
}

impl Home {
    /// Whether it has anything to add to sheets in `language`.
    pub fn differs_from(&self, language: Language) -> bool {
        self.overrides.is_some() || self.language.is_some_and(|own| own != language)
    }
}

/// The strings of one language, and perhaps their twins in a pupil's own. Cheap to clone.
#[derive(Clone)]
pub struct Wording {
    bundle: Arc<FluentBundle<Arc<FluentResource>>>,
    /// Where the teacher typed each string that she has replaced.
    places: Arc<HashMap<String, Place>>,
    home: Option<Arc<Self>>,
    is_on_page: bool,
    language: Language,
}

impl Wording {
    pub fn new(language: Language, subject: Subject, overrides: Option<&Overrides>) -> Self {
        match overrides {
            Some(_) => Self::layered(language, Some(subject), overrides),
            None => Self::built_in(language, subject),
        }
    }

    /// Every printable asks for these, so each is put together once.
    fn built_in(language: Language, subject: Subject) -> Self {
        static MADE: LazyLock<Mutex<HashMap<(Language, Subject), Wording>>> =
            LazyLock::new(Mutex::default);
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        made.entry((language, subject))
            .or_insert_with(|| Self::layered(language, Some(subject), None))
            .clone()
    }

    /// The same strings, each with its twin. A wording file alone has `plurals` as that language has.
    pub fn beside(self, home: &Home, plurals: Language, subject: Subject) -> Self {
        let home = match (home.language, home.overrides.as_ref()) {
            (Some(language), overrides) => Self::new(language, subject, overrides),
            (None, overrides) => Self::layered(plurals, None, overrides),
        };
        Self { home: Some(Arc::new(home)), ..self }
    }

    /// Without a subject, it has no built-in strings.
    fn layered(
        language: Language,
        subject: Option<Subject>,
        overrides: Option<&Overrides>,
    ) -> Self {
        let locale = language.code().parse().expect("wording folders are named by language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        let teachers = overrides.map(|overrides| overrides.resource.clone());
        let built_in = subject.into_iter().flat_map(|subject| language.resources(subject));
        for resource in built_in.cloned().chain(teachers) {
            bundle.add_resource_overriding(resource);
        }
        let places = overrides.map_or_default(|overrides| overrides.places.clone());
        Self { bundle: Arc::new(bundle), places, home: None, is_on_page: false, language }
    }

    /// The built-in strings.
    pub fn of(language: Language) -> Self {
        Self::new(language, Subject::Monsters, None)
    }

    /// The same, but a string that speaks of commands or files gives way to its `web-says-` twin.
    pub fn on_page(self) -> Self {
        Self { is_on_page: true, ..self }
    }

    /// The string for `key`, unless it or one of its variables is missing.
    pub fn lookup(&self, key: &str, args: &[(&str, Arg)]) -> Option<Text> {
        self.lookup_both(key, args, args)
    }

    /// The same, where the variables are words that the twin has in its own language.
    pub fn lookup_both(
        &self,
        key: &str,
        args: &[(&str, Arg)],
        twins: &[(&str, Arg)],
    ) -> Option<Text> {
        let on_page = self.is_on_page.then(|| self.bundle.get_message(&format!("web-says-{key}")));
        let pattern = on_page.flatten().or_else(|| self.bundle.get_message(key))?.value()?;
        let values = args.iter().map(|(name, arg)| match arg {
            Arg::Text(text) => (*name, FluentValue::from(text.as_str())),
            Arg::Count(count) => (*name, FluentValue::from(*count)),
            Arg::Worded(key) => (*name, FluentValue::from(self.say(key))),
        });
        let args = FluentArgs::from_iter(values);
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        let mut text = Text::from(text.into_owned());
        text.place = self.places.get(key).cloned();
        let twin = self.home.as_ref().and_then(|home| home.lookup(key, twins));
        text.twin = twin.filter(|twin| *twin != text).map(Box::new);
        errors.is_empty().then_some(text)
    }

    /// The string for a key that the code names. Tests show that every language has it.
    pub fn with(&self, key: &str, args: &[(&str, Arg)]) -> String {
        self.phrase(key, args).to_string()
    }

    /// The same with its place, for printing where it may not fit.
    pub fn phrase(&self, key: &str, args: &[(&str, Arg)]) -> Text {
        self.lookup(key, args).unwrap_or_else(|| panic!("the wording cannot say {key}"))
    }

    pub fn say(&self, key: &str) -> String {
        self.with(key, &[])
    }

    /// The twin alone, if the pupil's language has the string.
    pub fn say_at_home(&self, key: &str) -> Option<String> {
        Some(self.home.as_ref()?.lookup(key, &[])?.to_string())
    }

    /// Every string that needs no variables, by key, of those that start with `stem`.
    pub fn plain_strings(&self, stem: &str) -> impl Iterator<Item = (&'static str, String)> {
        let keys = self.language.strings().filter(move |(key, _)| key.starts_with(stem));
        keys.filter_map(|(key, _)| Some((key, self.lookup(key, &[])?.to_string())))
    }

    /// The tag that tells screen readers how to pronounce the text.
    pub fn language_tag(&self) -> String {
        self.say("language-tag")
    }

    /// The same for the twins. A wording file may leave it undetermined.
    pub fn twin_tag(&self) -> Option<String> {
        self.home.as_ref().map(|_| self.say_at_home("language-tag").unwrap_or("und".to_owned()))
    }

    /// A number written with a point, in this language's spelling.
    pub fn number(&self, number: &str) -> String {
        number.replace('.', &self.say("decimal-mark")).replace('-', "−")
    }

    /// `a, b and c`.
    pub fn list(&self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => say!(self, "list-and", most = most.join(", "), last = last),
        }
    }
}

/// `phrase!(wording, "key", count = 3)` is the text with its variables filled in.
#[macro_export]
macro_rules! phrase {
    ($wording:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $wording.phrase(&$key, &[$((stringify!($name), $value.into())),*])
    };
}

/// The same as a plain string.
#[macro_export]
macro_rules! say {
    ($($all:tt)*) => {
        $crate::wording::phrase!($($all)*).to_string()
    };
}
pub use {phrase, say};
