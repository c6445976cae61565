//! A bank as its file gave it, in named columns, and the one set of rules that makes it a bank.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::column::{Column, Declared, Purpose};
use super::{Bank, CARDS, Card, FEATURES, Feature, Folder, MonsterFeature, Picture, feature};
use crate::choice::Choice;
use crate::entry::{Entry, key_form};
use crate::problem::{Problem, Result, nearest};

const HIGHEST_ID: u32 = 9999;

#[derive(Default)]
pub struct Draft {
    pub title: Option<Entry>,
    pub story: Option<Entry>,
    pub pairs: Option<Entry>,
    pub declared: Vec<Declared>,
    /// Whether the file itself says that the cards are monsters.
    pub says_monsters: bool,
    pub columns: Vec<Column>,
    pub card_count: usize,
}

pub fn check_card_count(count: usize) -> Result<()> {
    let problem =
        || Problem::new("card-count").with("least", *CARDS.start()).with("most", *CARDS.end());
    if CARDS.contains(&count) { Ok(()) } else { Err(problem().with("count", count)) }
}

/// The columns, sorted by what they are for.
#[derive(Default)]
struct Sorted<'a> {
    id: Option<&'a Column>,
    name: Option<&'a Column>,
    picture: Option<&'a Column>,
    features: Vec<(&'a Column, Option<&'a Declared>)>,
    remarks: Vec<Problem>,
}

impl Draft {
    pub fn into_bank(self, folder: Folder) -> Result<Bank> {
        check_card_count(self.card_count)?;
        let monsters = self.monster_columns()?;
        let sorted = self.sort_columns(&monsters)?;
        let count = monsters.len() + sorted.features.len();
        if !FEATURES.contains(&count) {
            let problem = Problem::new("feature-count").with("count", count);
            return Err(problem.with("least", *FEATURES.start()).with("most", *FEATURES.end()));
        }
        let mut features = Vec::new();
        for (column, feature) in monsters.iter().zip(MonsterFeature::ALL) {
            features.push((Feature::monster(*feature), column.steps()?));
        }
        for (column, declared) in &sorted.features {
            features.push(column.feature(*declared)?);
        }
        let (features, values): (Vec<Feature>, Vec<Vec<i64>>) = features.into_iter().unzip();

        let ids = sorted.id.map_or_else(|| Ok((1..=self.card_count as u32).collect()), ids)?;
        let pictures = sorted.picture.map(|column| pictures(column, folder)).transpose()?;
        let card = |index: usize| Card {
            id: ids[index],
            name: sorted.name.and_then(|column| column.text(index)),
            values: values.iter().map(|column| column[index]).collect(),
            picture: pictures.as_ref().and_then(|pictures| pictures[index].clone()),
        };
        let mut cards: Vec<Card> = (0..self.card_count).map(card).collect();
        cards.sort_by_key(|card| card.id);

        let pairs = self.pairs.as_ref().map(Entry::items).unwrap_or_default();
        let mut stored_pairs = Vec::new();
        for entry in &pairs {
            let pair = feature::pair(&features, entry)?;
            if stored_pairs.len() == 3 || stored_pairs.contains(&pair) {
                return Err(entry.problem("pairs-too-many"));
            }
            stored_pairs.push(pair);
        }
        let story = self.story.as_ref().map(Entry::raw_text).transpose()?.unwrap_or_default();
        let story = paragraphs(&story);
        let title =
            self.title.as_ref().map(Entry::text).transpose()?.filter(|text| !text.is_empty());

        let mut origins = Vec::new();
        origins.extend(title.clone().zip(self.title.as_ref().map(|entry| entry.place.clone())));
        if let Some(entry) = &self.story {
            origins.extend(story.iter().map(|text| (text.clone(), entry.place.clone())));
        }
        origins.extend(sorted.name.into_iter().flat_map(Column::texts));
        for (column, declared) in &sorted.features {
            origins.extend(declared.iter().flat_map(|declared| declared.texts()));
            origins.push((column.name.clone(), column.place.clone()));
        }
        Ok(Bank { title, story, features, cards, stored_pairs, remarks: sorted.remarks, origins })
    }

    /// The five monster columns in their usual order, or none if the cards are something else.
    fn monster_columns(&self) -> Result<Vec<&Column>> {
        let (mut found, mut twin) = (BTreeMap::new(), None);
        for column in self.columns.iter().filter(|column| Purpose::named(&column.name).is_none()) {
            if MonsterFeature::spelt(&column.name)
                .and_then(|feature| found.insert(feature, column))
                .is_some()
            {
                twin = Some(column);
            }
        }
        let missing = MonsterFeature::ALL.iter().filter(|feature| !found.contains_key(feature));
        let Some(first_missing) = missing.clone().next() else {
            return twin.map_or(Ok(found.into_values().collect()), |twin| {
                Err(twin.problem("column-twice"))
            });
        };
        if self.says_monsters || (found.len() >= 3 && self.declared.is_empty()) {
            let spellings: Vec<String> = missing.flat_map(|feature| feature.spellings()).collect();
            let known = || spellings.iter().map(String::as_str);
            let is_slip = |column: &&Column| {
                Purpose::of(&column.name).is_none() && nearest(&column.name, known()).is_some()
            };
            if let Some(slip) = self.columns.iter().find(is_slip) {
                return Err(slip.problem("monster-misspelt").suggest(&slip.name, known()));
            }
        }
        if self.says_monsters {
            return Err(Problem::new("monster-lacks").with("key", first_missing.name()));
        }
        Ok(Vec::new())
    }

    fn sort_columns<'a>(&'a self, monsters: &[&Column]) -> Result<Sorted<'a>> {
        let mut sorted = Sorted::default();
        let mut names = HashSet::new();
        let mut wordy = Vec::new();
        for column in &self.columns {
            let declared = self.declared.iter().find(|feature| feature.is_for(column));
            if !names.insert(key_form(&column.name)) {
                return Err(column.problem("column-twice"));
            } else if monsters.iter().any(|monster| std::ptr::eq(*monster, column)) {
                continue;
            }
            let slot = match Purpose::of(&column.name).filter(|_| declared.is_none()) {
                Some(Purpose::Id) => &mut sorted.id,
                Some(Purpose::Name) => &mut sorted.name,
                Some(Purpose::Picture) => &mut sorted.picture,
                None if declared.is_some() || (monsters.is_empty() && column.has_numbers()) => {
                    sorted.features.push((column, declared));
                    continue;
                }
                None => {
                    wordy.push(column);
                    continue;
                }
            };
            if slot.replace(column).is_some() {
                return Err(column.problem("column-twice"));
            }
        }
        for declared in &self.declared {
            if !self.columns.iter().any(|column| declared.is_for(column)) {
                let problem = Problem::new("feature-unused").with("key", &declared.key);
                let known = self.columns.iter().map(|column| column.name.as_str());
                return Err(problem.at(&declared.place).suggest(&declared.key, known));
            }
        }
        // A first column that only counts the rows is no feature.
        if let (None, [(first, None), _, _, ..]) = (sorted.id, &sorted.features[..])
            && std::ptr::eq(*first, &self.columns[0])
            && first.counts_its_rows()
        {
            sorted.remarks.push(first.problem("column-numbers-cards"));
            sorted.id = Some(sorted.features.remove(0).0);
        }
        // Without a column called name, the only one that tells all cards apart serves.
        let naming: Vec<usize> =
            (0..wordy.len()).filter(|&index| wordy[index].has_distinct_texts()).collect();
        if let (None, true, [only]) = (sorted.name, monsters.is_empty(), &naming[..]) {
            sorted.name = Some(wordy.remove(*only));
        }
        let names_feature = |feature| {
            self.columns.iter().any(|column| MonsterFeature::spelt(&column.name) == Some(feature))
        };
        let lacking = MonsterFeature::ALL
            .iter()
            .filter(|feature| monsters.is_empty() && !names_feature(**feature));
        if let [only] = lacking.collect::<Vec<_>>()[..] {
            sorted.remarks.push(Problem::new("nearly-monsters").with("key", only.name()));
        }
        for column in wordy {
            column.check_not_misspelt()?;
            sorted.remarks.push(column.problem("column-left-out"));
        }
        Ok(sorted)
    }
}

fn ids(column: &Column) -> Result<Vec<u32>> {
    let mut seen = HashSet::new();
    let numbers = column.whole_numbers(1..=HIGHEST_ID.into())?;
    match numbers.iter().position(|id| !seen.insert(*id)) {
        Some(twice) => Err(column.cell_problem(twice, "id-twice")),
        None => Ok(numbers.into_iter().map(|id| id as u32).collect()),
    }
}

/// A picture that several cards name is read once, and equal pictures become one.
fn pictures(column: &Column, folder: Folder) -> Result<Vec<Option<Arc<Picture>>>> {
    let paths = column.paths();
    let read = |index: usize| -> Result<Option<Arc<Picture>>> {
        let Some(path) = paths[index].as_ref().filter(|_| !paths[..index].contains(&paths[index]))
        else {
            return Ok(None);
        };
        let picture = super::fetch(path, folder).and_then(Picture::read);
        picture
            .map(|picture| Some(Arc::new(picture)))
            .map_err(|problem| problem.at(&column.cells[index].place))
    };
    let read: Vec<_> = (0..paths.len()).into_par_iter().map(read).collect();
    let read: Vec<_> = read.into_iter().collect::<Result<_>>()?;
    let first = |path: &Option<String>| {
        let own = read[paths.iter().position(|other| other == path)?].as_ref()?;
        read.iter().flatten().find(|other| *other == own).cloned()
    };
    Ok(paths.iter().map(first).collect())
}

/// Blank lines part paragraphs.
fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.lines().collect();
    let parts = lines
        .split(|line| line.trim().is_empty())
        .map(|lines| crate::input::tidy(&lines.join(" ")));
    parts.filter(|paragraph| !paragraph.is_empty()).collect()
}
