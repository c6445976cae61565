//! Validated options, the class's and each listed group's. Written out, they are a class plan.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::shared::{GROUPS, LANG, MAX_GROUPS, PUPILS};
use super::size::threes;
use super::{Context, Given, Key, Pupil, Role, Roster, Setting, Values};
use crate::bank::Bank;
use crate::files::entry::Table;
use crate::files::{Entry, Result};
use crate::wording::Language;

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
    pub roster: Roster,
}

impl Options {
    pub fn read(
        Given { mut table, known, listing, format, .. }: Given,
        bank: &Bank,
    ) -> Result<Self> {
        let mut options = Self::default();
        let of_class = |is_selection: bool| {
            known
                .iter()
                .filter(move |setting| setting.order > 0 && setting.is_selection() == is_selection)
        };
        of_class(false).try_for_each(|setting| options.take(setting, &mut table, bank, false))?;
        if let (Some(_), Some(groups)) = (options.entry(&PUPILS), options.entry(&GROUPS)) {
            return Err(groups.problem("pupils-and-groups"));
        }
        let listed = table.take("group");

        options.listed =
            listed.map(|own| Self::read_groups(own, known, bank)).transpose()?.unwrap_or_default();
        let language = if options.has(&LANG) { options.get(&LANG) } else { Language::BOKMAL };
        options.roster = Roster::read(listing, language, &mut options.listed)?;
        options.fit_groups()?;
        if format == 1 {
            options.trust_names_over_count();
        }
        options.check_seats()?;
        of_class(true).try_for_each(|setting| options.take(setting, &mut table, bank, false))?;
        table.finish()?;
        for &setting in known {
            if !options.has(setting) {
                options.put(setting, setting.default_value(), None);
            }
        }
        Ok(options)
    }

    fn take(
        &mut self,
        setting: &'static Setting,
        table: &mut Table,
        bank: &Bank,
        in_group: bool,
    ) -> Result<()> {
        if let Some(entry) = table.take(setting.key) {
            let value = setting.read(&entry, &mut Context { bank, options: self, in_group })?;
            self.put(setting, value, Some(entry));
        }
        Ok(())
    }

    fn read_groups(listed: Entry, known: &[&'static Setting], bank: &Bank) -> Result<Vec<Self>> {
        let too_many = listed.problem("groups-too-many").with("limit", MAX_GROUPS);
        let tables = listed.into_tables()?;
        if tables.len() as u64 > MAX_GROUPS {
            return Err(too_many);
        }
        let group = |mut table: Table| {
            let mut group = Self::default();
            let mut own = known.iter().filter(|setting| setting.group_order > 0);
            own.try_for_each(|setting| group.take(setting, &mut table, bank, true))?;
            table.finish().map(|()| group)
        };
        tables.into_iter().map(group).collect()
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
            roster: self.roster.clone(),
        }
    }

    /// What the group at `index` gets: its own options over the class's.
    pub(super) fn of_group(&self, index: usize) -> Self {
        let own = self.listed.get(index).into_iter().flat_map(|group| &group.chosen);
        Self { chosen: own.chain(&self.chosen).cloned().collect(), ..Self::default() }
    }

    /// The own options of the group with this number, which is listed if it was not.
    pub fn group_mut(&mut self, number: usize) -> &mut Self {
        self.listed.resize_with(number.max(self.listed.len()), Self::default);
        &mut self.listed[number - 1]
    }

    /// The same class with nothing that tells who is in it, or what any one pupil needs.
    pub fn without_names(&self) -> Self {
        let mut options = self.keeping(&|setting| !setting.is_selection() && !setting.names_people);
        options.roster = Roster::default();
        let pupils = self.pupil_count().filter(|count| Some(threes(*count)) == self.group_count());
        if !self.roster.pupils.is_empty() {
            options.set(&PUPILS, pupils);
            options.set(&GROUPS, self.group_count().filter(|_| pupils.is_none()));
        }
        options
    }

    /// Without the pupils.
    pub fn to_json(&self) -> Value {
        let groups = self.listed.iter().map(Self::to_json).collect();
        let values = self.chosen.iter().map(|chosen| (chosen.setting.key, chosen.value.clone()));
        values.chain((!self.listed.is_empty()).then_some(("group", groups))).collect()
    }

    pub fn to_toml(&self) -> String {
        let groups = self
            .listed
            .iter()
            .map(|group| format!("\n[[group]]\n{}", group.lines(|own| own.group_order)));
        let pupil = |pupil: &Pupil| {
            let lines: String = pupil.keys().iter().map(|(key, value)| line(key, value)).collect();
            format!("\n[[pupil]]\n{lines}")
        };
        groups
            .chain(self.roster.pupils.iter().map(pupil))
            .fold(self.lines(|own| own.order), |text, more| text + &more)
    }

    fn lines(&self, order: fn(&Setting) -> u8) -> String {
        let mut chosen: Vec<&Chosen> = self.chosen.iter().collect();
        chosen.sort_by_key(|chosen| order(chosen.setting));
        chosen.into_iter().map(|chosen| line(chosen.setting.key, &chosen.value)).collect()
    }
}

/// A null has no line.
fn line(key: &str, value: &Value) -> String {
    toml::to_string(&json!({ key: value })).unwrap_or_default()
}
