//! Validated options, the class's and each listed group's. Written out, they are a class plan.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::shared::{GROUPS, MAX_GROUPS, PUPILS};
use super::{Context, Given, Key, Role, Setting, Values};
use crate::bank::Bank;
use crate::files::entry::Table;
use crate::files::{Entry, Result};

#[derive(Clone)]
struct Chosen {
    setting: &'static Setting,
    value: Value,
    /// `None` for a default, or a value that follows from others.
    entry: Option<Entry>,
}

#[derive(Clone, Default)]
pub struct Options {
    chosen: Vec<Chosen>,
    /// What each listed group has that the class has not.
    pub listed: Vec<Options>,
}

impl Options {
    pub fn read(Given { mut table, known, .. }: Given, bank: &Bank) -> Result<Self> {
        let mut options = Self::default();
        let of_class = |is_selection: bool| {
            known.iter().filter(move |setting| {
                setting.order[0] > 0 && setting.is_selection() == is_selection
            })
        };
        of_class(false).try_for_each(|setting| options.take(setting, &mut table, bank))?;
        if let (Some(_), Some(groups)) = (options.entry(&PUPILS), options.entry(&GROUPS)) {
            return Err(groups.problem("pupils-and-groups"));
        }
        if let Some(listed) = table.take("group") {
            options.read_groups(listed, known, bank)?;
        }
        of_class(true).try_for_each(|setting| options.take(setting, &mut table, bank))?;
        table.finish()?;
        for &setting in known {
            if !options.has(setting) {
                options.put(setting, setting.default_value(), None);
            }
        }
        Ok(options)
    }

    fn take(&mut self, setting: &'static Setting, table: &mut Table, bank: &Bank) -> Result<()> {
        if let Some(entry) = table.take(setting.key) {
            let value = setting.read(&entry, &mut Context { bank, options: self })?;
            self.put(setting, value, Some(entry));
        }
        Ok(())
    }

    /// The groups that are listed, which must agree with the class's size.
    fn read_groups(
        &mut self,
        listed: Entry,
        known: &[&'static Setting],
        bank: &Bank,
    ) -> Result<()> {
        let (stated, is_option) = (self.group_count(), listed.is_option());
        let too_many = listed.problem("groups-too-many").with("limit", MAX_GROUPS);
        let tables = listed.into_tables()?;
        if tables.len() as u64 > MAX_GROUPS {
            return Err(too_many);
        }
        for mut table in tables {
            let mut group = Self::default();
            let mut own = known.iter().filter(|setting| setting.order[1] > 0);
            own.try_for_each(|setting| group.take(setting, &mut table, bank))?;
            table.finish()?;
            self.listed.push(group);
        }
        let size = self.entry(&PUPILS).or(self.entry(&GROUPS)).zip(stated);
        if let Some((entry, count)) = size.filter(|(_, count)| *count < self.listed.len()) {
            // An option may cut a plan's class down, but one plan or form must not contradict itself.
            if entry.is_option() == is_option {
                let problem = entry.problem("groups-listed").with("count", count);
                return Err(problem.with("listed", self.listed.len()));
            }
            self.listed.truncate(count);
        }
        Ok(())
    }

    fn find(&self, setting: &Setting) -> Option<&Chosen> {
        self.chosen.iter().find(|chosen| chosen.setting.key == setting.key)
    }

    pub fn has(&self, setting: &Setting) -> bool {
        self.find(setting).is_some()
    }

    /// Where and how the teacher gave it, if she did.
    pub fn entry(&self, setting: &Setting) -> Option<&Entry> {
        self.find(setting)?.entry.as_ref()
    }

    /// Whether it was given beside the plan.
    pub fn is_option(&self, setting: &Setting) -> bool {
        self.entry(setting).is_some_and(Entry::is_option)
    }

    pub fn get<T: DeserializeOwned>(&self, key: &Key<T>) -> T {
        let unset = if matches!(key.values, Values::Flag) { json!(false) } else { Value::Null };
        let value = self.find(key).map_or(&unset, |chosen| &chosen.value);
        T::deserialize(value).unwrap_or_else(|error| panic!("{}: {error}", key.key))
    }

    pub fn set<T: Serialize>(&mut self, key: &'static Key<T>, value: T) {
        self.put(key, json!(value), None);
    }

    pub fn put(&mut self, setting: &'static Setting, value: Value, entry: Option<Entry>) {
        self.chosen.retain(|chosen| chosen.setting.key != setting.key);
        if !value.is_null() && value != json!([]) {
            self.chosen.push(Chosen { setting, value, entry });
        }
    }

    pub fn settings(&self) -> impl Iterator<Item = &'static Setting> {
        self.chosen.iter().map(|chosen| chosen.setting)
    }

    /// The keys and values that pick what is printed again.
    pub fn reprint(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        let picks = self.chosen.iter().filter(|chosen| chosen.setting.role == Role::Reprint);
        picks.map(|chosen| (chosen.setting.key, &chosen.value))
    }

    pub fn is_reprint(&self) -> bool {
        self.reprint().next().is_some()
    }

    /// Only the settings that `is_kept` picks, here and in the groups.
    pub fn keeping(&self, is_kept: &dyn Fn(&Setting) -> bool) -> Self {
        Self {
            chosen: self.chosen.iter().filter(|chosen| is_kept(chosen.setting)).cloned().collect(),
            listed: self.listed.iter().map(|group| group.keeping(is_kept)).collect(),
        }
    }

    /// What the group at `index` gets: its own options over the class's.
    pub(super) fn of_group(&self, index: usize) -> Self {
        let own = self.listed.get(index).into_iter().flat_map(|group| &group.chosen);
        Self { chosen: own.chain(&self.chosen).cloned().collect(), listed: Vec::new() }
    }

    /// `None` for copy masters. Pupils work in threes, with those left over as fourths, but five
    /// make a three and a two.
    pub fn group_count(&self) -> Option<usize> {
        let listed = Some(self.listed.len()).filter(|count| *count > 0);
        let threes = self.get(&PUPILS).map(|pupils| (pupils / 3).max(pupils.div_ceil(4)));
        threes.or(self.get(&GROUPS)).or(listed)
    }

    pub fn to_json(&self) -> Value {
        let groups = self.listed.iter().map(Self::to_json).collect();
        let values = self.chosen.iter().map(|chosen| (chosen.setting.key, chosen.value.clone()));
        values.chain((!self.listed.is_empty()).then_some(("group", groups))).collect()
    }

    pub fn to_toml(&self) -> String {
        let groups = self.listed.iter().map(|group| format!("\n[[group]]\n{}", group.lines(1)));
        groups.fold(self.lines(0), |text, group| text + &group)
    }

    /// In the class's order (0) or a group's (1).
    fn lines(&self, order: usize) -> String {
        let mut chosen: Vec<&Chosen> = self.chosen.iter().collect();
        chosen.sort_by_key(|chosen| chosen.setting.order[order]);
        let line = |chosen: &Chosen| toml::to_string(&json!({ chosen.setting.key: chosen.value }));
        chosen.into_iter().flat_map(line).collect()
    }
}
