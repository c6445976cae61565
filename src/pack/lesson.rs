//! What a lesson tells the rest of the program about itself.

use itertools::Itertools;
use serde_json::Value;

use super::replay::Replay;
use super::{Plan, Printout, Sheet};
use crate::bank::Bank;
use crate::class::shared::{COMMON, OF_CLASS, ONLY};
use crate::class::{Options, Role, Setting};
use crate::files::{Result, choice};
use crate::press::Theme;
use crate::wording::Wording;

/// A command. Its wording has `folder-NAME`, and for the page `web-lesson-NAME` and `…-text`.
pub struct Lesson {
    pub name: &'static str,
    /// For `--help`.
    pub about: &'static str,
    /// Its place in lists.
    pub order: u8,
    /// The wording's key for what heads its sheets.
    pub title: &'static str,
    pub theme: Theme,
    /// Its small and its large picture in `assets/art/world.toml`.
    pub emblem: &'static str,
    pub scene: &'static str,
    /// Whether it takes the class list and the options that go with it.
    pub is_for_class: bool,
    /// Whether it draws monsters of its own, and so cannot use other cards.
    pub needs_monsters: bool,
    /// Those that it takes beside the common ones.
    pub settings: &'static [&'static Setting],
    /// The keys of its aims in `templates/shared/curriculum.toml`.
    pub aims: &'static [&'static str],
    /// The lessons that it makes too, each in a numbered folder.
    pub parts: fn() -> Vec<&'static Lesson>,
    /// In printing order.
    pub printables: &'static [Printable],
    /// Turns what the plan says of the class into what this lesson needs.
    pub settle: fn(&mut Options) -> Result<()>,
    /// Settles what each group is dealt, for the saved plan to hold. It is told the plan's format.
    pub record: fn(&mut Options, &Bank, u8),
    /// Refuses a plan on which the lesson's promises cannot be kept, before anything is laid out.
    pub check: fn(&Plan) -> Result<()>,
    /// What all its templates may use.
    pub variables: fn(&Plan) -> minijinja::Value,
    /// What it adds to the JSON report.
    pub facts: fn(&Plan) -> Value,
    /// What the teacher should know before she prints.
    pub warnings: fn(&Plan, &Wording) -> Vec<String>,
    /// Those that its slides go through.
    pub phases: fn(&Plan) -> Vec<Phase>,
    /// The page shows such a command as a replay, and not among the lessons.
    pub replay: Option<Replay>,
}

pub struct Phase {
    /// What its slides have as their `part`.
    pub part: &'static str,
    /// The wording's key for its name.
    pub name: String,
    pub minutes: u8,
    /// Those of them in which the groups are at work.
    pub work: Option<u8>,
}

impl Lesson {
    /// For a lesson to fill in with `..`.
    pub const PLAIN: Self = Self {
        name: "",
        about: "",
        order: u8::MAX,
        title: "lesson-series",
        theme: Theme::TEAL,
        emblem: "emblem-pack",
        scene: "landing",
        is_for_class: true,
        needs_monsters: false,
        settings: &[],
        aims: &[],
        parts: Vec::new,
        printables: &[],
        settle: |_| Ok(()),
        record: |_, _, _| (),
        check: |_| Ok(()),
        variables: |_| minijinja::context! {},
        facts: |_| serde_json::json!({}),
        warnings: |_, _| Vec::new(),
        phases: |_| Vec::new(),
        replay: None,
    };

    pub fn and_parts(&self) -> impl Iterator<Item = &Self> {
        let parts: Vec<&Self> = (self.parts)();
        [self].into_iter().chain(parts)
    }

    /// A part is reprinted by its own command.
    pub fn all_settings(&self) -> impl Iterator<Item = &'static Setting> + use<> {
        let of_class = if self.is_for_class { &OF_CLASS[..] } else { &[] };
        let of_parts = (self.parts)().into_iter().flat_map(|part| part.settings);
        let of_parts = of_parts.filter(|setting| setting.role != Role::Reprint);
        COMMON
            .iter()
            .chain(of_class)
            .chain(self.settings)
            .chain(of_parts)
            .copied()
            .unique_by(|setting| setting.key)
    }

    /// Its own, and its parts'.
    pub(super) fn all_printables(&self) -> impl Iterator<Item = &'static Printable> {
        self.and_parts().flat_map(|lesson| lesson.printables)
    }

    pub fn takes(&self, setting: &Setting) -> bool {
        self.all_settings().any(|own| own.key == setting.key)
    }

    pub fn kinds(&self) -> Vec<&'static str> {
        self.all_printables().map(|printable| printable.kind).unique().collect()
    }

    /// Refuses a kind of printable that the lesson lacks.
    pub(super) fn check_kinds(&self, options: &Options) -> Result<()> {
        let mut named = options.entry(&ONLY).into_iter().flat_map(|entry| entry.items());
        named.try_for_each(|kind| kind.one_of(self.kinds()).map(drop))
    }

    /// Whether the option is for some printables alone, and none of those is made.
    pub(super) fn ignores(&self, setting: &Setting, options: &Options) -> bool {
        let heeds = |one: &&Printable| one.heeds.iter().any(|own| own.key == setting.key);
        let users: Vec<_> = self.all_printables().filter(heeds).collect();
        !users.is_empty() && !users.iter().any(|printable| printable.is_wanted(options))
    }
}

choice! {
    Audience { Pupils, Teacher, Debrief }
}

#[derive(Clone, Copy)]
pub enum Make {
    Sheets(fn(&Plan) -> Result<Vec<Sheet>>),
    /// A guide is shown the other printouts.
    Guide(fn(&Plan, &[Printout]) -> Result<Vec<Sheet>>),
}

#[derive(Clone, Copy)]
pub struct Printable {
    /// What `--only` and the JSON report call it.
    pub kind: &'static str,
    /// Its wording has `title-NAME` and `file-NAME`.
    pub name: &'static str,
    pub audience: Audience,
    pub make: Make,
    /// Another name that it goes by in some runs.
    pub renamed: fn(&Plan) -> Option<&'static str>,
    /// Whether it is made only with this flag, or when it is named.
    pub on_request: Option<&'static Setting>,
    /// Whether a reprint makes it without being asked.
    pub is_reprinted: bool,
    /// The options that pick pages, and that it has a use for.
    pub heeds: &'static [&'static Setting],
    /// The wording's key for how to print it, where the sides are not all.
    pub advice: Option<&'static str>,
    pub has_bookmarks: bool,
}

impl Printable {
    pub const fn new(
        kind: &'static str,
        audience: Audience,
        make: fn(&Plan) -> Result<Vec<Sheet>>,
    ) -> Self {
        Self {
            kind,
            name: kind,
            audience,
            make: Make::Sheets(make),
            renamed: |_| None,
            on_request: None,
            is_reprinted: false,
            heeds: &[],
            advice: None,
            has_bookmarks: false,
        }
    }

    pub const fn guide(make: fn(&Plan, &[Printout]) -> Result<Vec<Sheet>>) -> Self {
        let plain = Self::new("guide", Audience::Teacher, |_| Ok(Vec::new()));
        Self { make: Make::Guide(make), has_bookmarks: true, ..plain }
    }

    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub fn title(&self, plan: &Plan) -> String {
        plan.own_wording().say(&format!("title-{}", self.name_in(plan)))
    }

    pub(super) fn name_in(&self, plan: &Plan) -> &'static str {
        (self.renamed)(plan).unwrap_or(self.name)
    }

    pub fn is_guide(&self) -> bool {
        matches!(self.make, Make::Guide(_))
    }

    pub(super) fn is_wanted(&self, options: &Options) -> bool {
        let only = options.get(&ONLY);
        let is_usual = self.on_request.map_or(only.is_none(), |flag| options.has(flag));
        let is_named = only.is_some_and(|kinds| kinds.iter().any(|kind| kind == self.kind));
        is_named || (is_usual && (self.is_reprinted || !options.is_reprint()))
    }
}
