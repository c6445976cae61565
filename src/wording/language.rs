//! The built-in languages: in each folder of `templates/`, a folder each.

use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern};
use serde::de::{Deserialize, Deserializer, Error};

use super::Subject;
use crate::files::{Result, built_in, entry};

/// The file whose strings replace the others' when the cards are not monsters.
const OWN_CARDS: &str = "own-cards.ftl";

type Key = &'static str;
type Resource = Arc<FluentResource>;

struct Folder {
    code: &'static str,
    /// Whether it has the teacher's strings as well as the pupils'.
    is_whole: bool,
    files: OnceLock<Vec<(&'static str, Resource)>>,
}

static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let whole = built_in::subfolders("program");
    let folder = |code| Folder { code, is_whole: whole.contains(&code), files: OnceLock::new() };
    built_in::subfolders("shared").into_iter().map(folder).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Language(&'static str);

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::of_pupil(<&str>::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("no such language"))
    }
}

impl Language {
    pub const BOKMAL: Self = Self("nb");
    pub const ENGLISH: Self = Self("en");

    /// Those that a whole pack can be made in.
    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.iter().filter(|folder| folder.is_whole).map(|folder| Self(folder.code))
    }

    /// Those that a pupil or a group can have.
    pub fn for_pupils() -> impl Iterator<Item = Self> {
        FOLDERS.iter().map(|folder| Self(folder.code))
    }

    pub fn of_pupil(code: &str) -> Option<Self> {
        Self::for_pupils().find(|language| language.0.eq_ignore_ascii_case(code.trim()))
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::of_pupil(code).filter(|language| Self::all().any(|whole| whole == *language))
    }

    pub fn read(entry: &entry::Entry) -> Result<Self> {
        if Self::of_pupil(&entry.shown()) != Self::named(&entry.shown()) {
            return Err(entry.problem("language-pupils-only"));
        }
        entry.one_of(Self::all().map(Self::code).collect()).map(Self)
    }

    pub fn read_pupils(entry: &entry::Entry) -> Result<Self> {
        entry.one_of(Self::for_pupils().map(Self::code).collect()).map(Self)
    }

    pub fn is_norwegian(self) -> bool {
        ["nb", "nn"].contains(&self.0)
    }

    /// In the language itself.
    pub fn name(self) -> String {
        // Read off its line, since parsing five languages for their names would slow the page's start.
        let mut lines = built_in::wording(self.0).into_iter().flat_map(|(_, text)| text.lines());
        lines.find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.0).to_owned()
    }

    pub fn code(self) -> &'static str {
        self.0
    }

    /// Each string's key and what it says.
    pub(super) fn strings(self) -> impl Iterator<Item = (Key, &'static Pattern<Key>)> {
        let string = |entry: &'static Entry<&str>| match entry {
            Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
            _ => None,
        };
        self.resources(Subject::Monsters).flat_map(|file| file.entries()).filter_map(string)
    }

    /// The parsed files, in the order in which they override each other.
    pub(super) fn resources(self, subject: Subject) -> impl Iterator<Item = &'static Resource> {
        let folder = FOLDERS.iter().filter(move |folder| folder.code == self.0);
        let files = folder.flat_map(|folder| folder.files.get_or_init(|| parse(folder.code)));
        let is_used = move |name| name != OWN_CARDS || subject == Subject::OwnCards;
        files.filter(move |(name, _)| is_used(*name)).map(|(_, resource)| resource)
    }
}

fn parse(code: &str) -> Vec<(&'static str, Resource)> {
    let mut files = built_in::wording(code);
    files.sort_by_key(|(name, _)| *name == OWN_CARDS);
    let parse = |(name, text): (&'static str, &str)| match FluentResource::try_new(text.to_owned())
    {
        Ok(resource) => (name, Arc::new(resource)),
        Err((_, errors)) => panic!("{code}/{name}: {errors:?}"),
    };
    files.into_iter().map(parse).collect()
}
