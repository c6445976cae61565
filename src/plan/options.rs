//! Every option, with its default and its limits. Written out, this is the class plan's format.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::selection::Selection;
use super::{Lesson, Level, Settings, throw};
use crate::bank::{Bank, Pair};
use crate::board::Cell;
use crate::board::kmeans::Rule;
use crate::files::entry::{Entry, Table};
use crate::files::problem::{Place, Result};
use crate::files::text::Text;
use crate::press::page::{Ink, Paper};
use crate::wording::Language;

pub const YEARS: RangeInclusive<u8> = 5..=10;
/// Also the most variants.
const MAX_GROUPS: usize = 200;
const MAX_IN_GROUP: usize = 4;
/// The largest number that TOML holds, so that any seed can be saved in a plan.
const MAX_SEED: u64 = i64::MAX as u64;

#[derive(Clone, Debug, Serialize)]
pub struct Options {
    pub year: u8,
    pub pupils: Option<usize>,
    pub groups: Option<usize>,
    pub variants: Option<usize>,
    pub lang: Language,
    pub header: Option<Text>,
    pub level: Level,
    pub axes: Option<Axes>,
    pub k: usize,
    pub large: bool,
    pub seed: u64,
    pub stars: Option<Vec<Cell>>,
    pub rule: Rule,
    pub paper: Paper,
    pub ink: Ink,
    pub bank: Option<String>,
    pub wording: Option<String>,
    #[serde(flatten)]
    pub selection: Selection,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub group: Vec<GroupOptions>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Axes {
    keys: [String; 2],
    #[serde(skip)]
    pub pair: Pair,
}

/// What one group has that the class has not. The class's own choices are read the same way.
#[derive(Clone, Debug, Default, Serialize)]
pub struct GroupOptions {
    pub level: Option<Level>,
    pub axes: Option<Axes>,
    pub k: Option<usize>,
    pub lang: Option<Language>,
    pub large: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<Text>,
}

impl Options {
    pub(super) fn read(
        Settings { mut table, .. }: Settings,
        lesson: Lesson,
        bank: &Bank,
    ) -> Result<Self> {
        let k_entry = table.entries.iter().find(|entry| entry.key == "k").cloned();
        let class = GroupOptions::read_choices(&mut table, bank)?;
        let stars = table.read("stars", |entry| throw::read(entry, bank))?;
        if let (Some(entry), Some(stars)) = (k_entry, &stars)
            && class.k != Some(stars.len())
        {
            return Err(entry.problem("k-against-stars").with("count", stars.len()));
        }
        let header = table.take("header");
        let mut options = Self {
            year: table.read("year", |entry| entry.whole(YEARS))?.unwrap_or(6),
            pupils: None,
            groups: None,
            variants: table.read("variants", |entry| entry.whole(1..=MAX_GROUPS))?,
            lang: class.lang.unwrap_or(Language::BOKMAL),
            header: header
                .map(|entry| entry.placed_text())
                .transpose()?
                .filter(|text| !text.is_empty()),
            level: class.level.unwrap_or(Level::Standard),
            axes: class.axes,
            k: stars.as_ref().map(Vec::len).or(class.k).unwrap_or(3),
            large: class.large.unwrap_or(false),
            seed: table.read("seed", |entry| entry.whole(0..=MAX_SEED))?.unwrap_or(1),
            stars,
            rule: table.read("rule", Entry::choice)?.unwrap_or(Rule::Squares),
            paper: table.read("paper", Entry::choice)?.unwrap_or(Paper::A3),
            ink: table.read("ink", Entry::choice)?.unwrap_or(Ink::Colour),
            bank: None,
            wording: None,
            selection: Selection::default(),
            group: Vec::new(),
        };
        options.read_class(&mut table, lesson, bank)?;
        options.selection = Selection::read(&mut table, bank, options.group_count())?;
        table.finish()?;
        Ok(options)
    }

    /// The class's size and its groups, which must agree.
    fn read_class(&mut self, table: &mut Table, lesson: Lesson, bank: &Bank) -> Result<()> {
        let is_sheet_each =
            matches!(lesson, Lesson::Neighbours | Lesson::Shop) && self.variants.is_none();
        let most_pupils = if is_sheet_each { MAX_GROUPS } else { 3 * MAX_GROUPS + 2 };
        let (pupils, groups) = (table.take("pupils"), table.take("groups"));
        if let (Some(_), Some(groups)) = (&pupils, &groups) {
            return Err(groups.problem("pupils-and-groups"));
        }
        self.pupils = pupils.as_ref().map(|entry| entry.whole(1..=most_pupils)).transpose()?;
        self.groups = groups.as_ref().map(|entry| entry.whole(1..=MAX_GROUPS)).transpose()?;
        let stated = self.group_count();
        let Some(listed) = table.take("group") else { return Ok(()) };
        let too_many = listed.problem("groups-too-many").with("limit", MAX_GROUPS);
        let tables = listed.into_tables()?;
        if tables.len() > MAX_GROUPS {
            return Err(too_many);
        }
        for mut table in tables {
            let mut group = GroupOptions::read_choices(&mut table, bank)?;
            group.names = table.read("names", names)?.unwrap_or_default();
            table.finish()?;
            self.group.push(group);
        }
        if let Some((entry, count)) =
            pupils.or(groups).zip(stated).filter(|(_, count)| *count < self.group.len())
        {
            // An option may cut a plan's class down, but one plan or form must not contradict itself.
            let is_option = |place: &Place| matches!(place, Place::Option(_));
            if is_option(&entry.place) == too_many.details().place.as_ref().is_some_and(is_option) {
                return Err(entry
                    .problem("groups-listed")
                    .with("count", count)
                    .with("listed", self.group.len()));
            }
            self.group.truncate(count);
        }
        Ok(())
    }

    /// Drops what a lesson has no use for, so that one class plan serves them all.
    pub(super) fn reduced_to(self, lesson: Lesson) -> Self {
        let Selection { blank_backs, ref only, .. } = self.selection;
        let selection = Selection { blank_backs, ..Selection::default() };
        match lesson {
            Lesson::Clustering => self,
            Lesson::Overlay => Self {
                variants: None,
                pupils: None,
                groups: None,
                group: Vec::new(),
                selection,
                ..self
            },
            Lesson::Neighbours | Lesson::Shop => Self {
                variants: Some(self.variant_count()),
                selection: Selection { only: only.clone(), ..selection },
                pupils: None,
                groups: None,
                group: Vec::new(),
                axes: None,
                bank: None,
                ..self
            },
        }
    }

    /// `None` for copy masters.
    pub fn group_count(&self) -> Option<usize> {
        let listed = Some(self.group.len()).filter(|count| *count > 0);
        self.pupils.map(group_count).or(self.groups).or(listed)
    }

    /// How many different exercises a follow-up lesson gets.
    pub fn variant_count(&self) -> usize {
        self.variants.or(self.pupils).or(self.group_count()).unwrap_or(1)
    }

    pub(super) fn to_toml(&self) -> String {
        toml::to_string(self).expect("options hold nothing that TOML lacks")
    }
}

impl GroupOptions {
    fn read_choices(table: &mut Table, bank: &Bank) -> Result<Self> {
        let axes =
            |entry: &Entry| bank.pair(entry).map(|pair| Axes { keys: bank.pair_keys(pair), pair });
        Ok(Self {
            level: table.read("level", Entry::choice)?,
            axes: table.read("axes", axes)?,
            k: table.read("k", |entry| entry.whole(throw::star_counts(bank)))?,
            lang: table.read("lang", Language::read)?,
            large: table.read("large", Entry::flag)?,
            names: Vec::new(),
        })
    }
}

fn names(entry: &Entry) -> Result<Vec<Text>> {
    let items = entry.items();
    if items.len() > MAX_IN_GROUP {
        return Err(entry.problem("names-too-many").with("limit", MAX_IN_GROUP));
    }
    items.iter().map(Entry::placed_text).collect()
}

/// Threes, with those left over as fourths; five pupils make a three and a two.
fn group_count(pupils: usize) -> usize {
    (pupils / 3).max(pupils.div_ceil(4))
}
