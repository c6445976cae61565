//! A class as groups of pupils.

use itertools::Itertools;

use super::shared::{LARGE, LEVEL, NAMES, YEAR};
use super::{Options, Pupil};
use crate::files::{Entry, Text, choice};

choice! {
    Level { Standard, Support, Challenge }
}

choice! {
    /// Years 5–7, and years 8–10.
    Band { Junior, Senior }
}

impl Band {
    pub fn of(options: &Options) -> Self {
        if options.get(&YEAR) < 8 { Self::Junior } else { Self::Senior }
    }
}

#[derive(Clone)]
pub struct Group {
    /// From 1. A copy master or a spare has none.
    pub number: Option<usize>,
    /// Those with names come first.
    pub pupils: Vec<Pupil>,
    /// How many they are, unless that is a guess.
    pub size: Option<usize>,
    /// That of its shared sheets.
    pub level: Level,
    /// Its own over the class's.
    pub options: Options,
}

impl Group {
    /// One pupil of the class, who may be anyone.
    pub fn unnumbered(class: &Options) -> Self {
        let (pupils, options) = (vec![Pupil::default()], class.of_group(usize::MAX));
        Self { number: None, pupils, size: None, level: class.get(&LEVEL), options }
    }

    /// The pupils must have been drawn. Copy masters have one group without a number.
    pub fn all(class: &Options) -> Vec<Self> {
        if class.group_count().is_none() {
            return vec![Self::unnumbered(class)];
        }
        let mut drawn = class.roster.pupils.iter().cloned().into_group_map_by(|pupil| pupil.group);
        let is_counted = class.pupil_count().is_some();
        let group = |(index, size): (usize, usize)| {
            let (number, options) = (Some(index + 1), class.of_group(index));
            let names = options.entry(&NAMES).into_iter().flat_map(Entry::items);
            let named =
                names.map(|name| Pupil { name: name.placed_text().ok(), ..Pupil::default() });
            let mut pupils = named.chain(drawn.remove(&number).unwrap_or_default()).collect_vec();
            let is_known = is_counted || !pupils.is_empty();
            pupils.sort_by_key(|pupil| pupil.name.is_none());
            pupils.resize_with(size, Pupil::default);

            let usual = options.get(&LEVEL);
            let shared = pupils.iter().map(|pupil| pupil.level.unwrap_or(usual)).all_equal_value();
            let is_set = class.listed.get(index).is_some_and(|own| own.has(&LEVEL));
            let level = if is_set { usual } else { shared.unwrap_or(Level::Standard) };
            Self { number, pupils, size: is_known.then_some(size), level, options }
        };
        // A group that has lost all its pupils goes, and the others keep their numbers.
        class.sizes().into_iter().enumerate().filter(|(_, size)| *size > 0).map(group).collect()
    }

    pub fn names(&self) -> impl Iterator<Item = &Text> {
        self.pupils.iter().filter_map(|pupil| pupil.name.as_ref())
    }

    pub fn level_of(&self, pupil: &Pupil) -> Level {
        pupil.level.unwrap_or(self.options.get(&LEVEL))
    }

    pub fn needs_support(&self) -> bool {
        self.pupils.iter().any(|pupil| self.level_of(pupil) == Level::Support)
    }

    /// Whether what lies on its table must be large for anyone.
    pub fn needs_large(&self) -> bool {
        self.options.get(&LARGE) || self.pupils.iter().any(|pupil| pupil.large)
    }
}
