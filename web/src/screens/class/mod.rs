//! The class as groups of pupils.

mod edit;

use itertools::Itertools;
use monsterkartet::class::shared::{GROUPS, LANG, MAX_IN_GROUP, NAMES, PUPILS};
use monsterkartet::class::{Group, Level, Roster, Section};
use monsterkartet::files::{Choice, Result};
use monsterkartet::lessons;
use monsterkartet::pack::Plan;
use monsterkartet::press::text::check_characters;
use monsterkartet::wording::{Wording, capitalised, say};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::desk::{Desk, Options, Pupil};
use crate::onto_desk::take_pupils;
use crate::studio::Studio;
pub use edit::{Edit, clear, edit};

#[derive(Serialize, TS)]
pub struct ClassView {
    summary: String,
    /// Whether its pupils are known one by one, and not just counted.
    is_listed: bool,
    groups: Vec<GroupCard>,
    notes: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct GroupCard {
    number: usize,
    title: String,
    size: String,
    is_full: bool,
    /// What sets its sheets apart.
    marks: Vec<String>,
    seats: Vec<Seat>,
}

#[derive(Serialize, TS)]
pub struct Seat {
    /// Her place among the desk's pupils, if anything is known of her.
    index: Option<usize>,
    pupil: Pupil,
    /// Each need's key, and its value in words.
    needs: Vec<(&'static str, String)>,
    /// Why her name cannot be printed.
    mistake: Option<String>,
}

/// The desk with everyone in her seat, so that changing one pupil moves no other.
fn seated(studio: &mut Studio, plan: &Plan) -> Desk {
    let (mut desk, roster) = (studio.desk.clone(), &plan.options.roster);
    if desk.has_list() {
        desk.let_pupils_count();
    }
    take_pupils(studio, &mut desk, roster);
    for (number, own) in (1..).zip(&plan.options.listed) {
        let named = |name| Pupil { name, group: Some(number), ..Pupil::default() };
        desk.pupils.extend(own.get(&NAMES).into_iter().flatten().map(named));
    }
    desk.take_named();
    let seats: usize = plan.groups.iter().map(|group| group.pupils.len()).sum();
    if desk.pupils.len() == seats && desk.pupils.iter().all(|pupil| !pupil.name.is_empty()) {
        desk.let_pupils_count();
    }
    desk
}

pub fn view(studio: &mut Studio, (): ()) -> Result<ClassView> {
    let draft = studio.draft_of(lessons::first(), Options::new())?;
    let (plan, words) = (&draft.plan, studio.desk.words());
    let desk = seated(studio, plan);
    let mut pupils = desk.pupils.iter().enumerate().into_group_map_by(|(_, pupil)| pupil.group);
    let mut card = |group: &Group| {
        let (number, size) = (group.number?, group.pupils.len());
        let listed = pupils.remove(&group.number).unwrap_or_default().into_iter();
        let mut seats = listed
            .map(|(index, pupil)| seat(index, pupil, &plan.options.roster, &words))
            .collect_vec();
        let pupil = Pupil { group: group.number, ..Pupil::default() };
        seats.resize_with(size, || Seat {
            index: None,
            pupil: pupil.clone(),
            needs: Vec::new(),
            mistake: None,
        });
        Some(GroupCard {
            number,
            title: say!(words, "group", number = number),
            size: say!(words, "web-pupil-count", count = size),
            is_full: size >= MAX_IN_GROUP,
            marks: marks(group, desk.groups.get(number - 1), plan, &words),
            seats,
        })
    };
    let groups = plan.groups.iter().filter_map(&mut card).collect_vec();
    let counts =
        [("web-pupil-count", plan.options.pupil_count()), ("web-groups-count", Some(groups.len()))];
    let mut counts =
        counts.into_iter().filter_map(|(key, count)| Some(say!(words, key, count = count?)));
    Ok(ClassView {
        summary: if plan.is_masters() {
            capitalised(&words.say("guide-masters"))
        } else {
            counts.join(" · ")
        },
        is_listed: !desk.pupils.is_empty()
            && [PUPILS.key, GROUPS.key].iter().all(|key| !desk.options.contains_key(*key)),
        groups,
        notes: plan.class_notes(&words).into_iter().unique().collect(),
    })
}

fn seat(index: usize, pupil: &Pupil, roster: &Roster, words: &Wording) -> Seat {
    // One whom a plan named in her group is not on the roster.
    let read = roster.pupils.get(index).cloned().unwrap_or_default();
    let mut lacking = roster.remarks.iter().filter(|remark| remark.key() == "language-lacking");
    let is_lacking =
        |spoken: &&String| lacking.any(|remark| remark.text_arg("value") == Some(spoken));
    let lacking = pupil.lang.as_ref().filter(is_lacking);
    let home = read.home.language.map(|own| own.name());
    let needs = [
        read.level.map(|level| (level.name(), words.say(&format!("level-{}", level.name())))),
        home.or(pupil.wording.clone()).map(|name| (LANG.key, name)),
        lacking.map(|spoken| ("lacking", say!(words, "web-no-sheets", language = spoken))),
        read.large.then(|| ("large", words.say("who-large"))),
    ];
    Seat {
        index: Some(index),
        pupil: Pupil { lang: read.home.language.map(|own| own.code().to_owned()), ..pupil.clone() },
        needs: needs.into_iter().flatten().collect(),
        mistake: check_characters(&pupil.name.clone().into())
            .err()
            .map(|problem| words.message(&problem)),
    }
}

fn marks(group: &Group, own: Option<&Options>, plan: &Plan, words: &Wording) -> Vec<String> {
    let level = (group.level != Level::Standard)
        .then(|| words.say(&format!("level-{}", group.level.name())));
    let mark = |(key, value): (&String, &Value)| {
        let setting = lessons::setting(key)?;
        let label = words.say(setting.field.filter(|(section, _)| *section == Section::Group)?.1);
        let choice = setting.choices(&plan.bank, words).into_iter().find(|(own, _)| own == value);
        match value {
            Value::Bool(is_on) => is_on.then_some(label),
            Value::Number(number) => Some(format!("{label}: {number}")),
            Value::Array(_) => choice.map(|(_, name)| name),
            _ => None,
        }
    };
    let language = Some(group.options.get(&LANG)).filter(|own| *own != plan.get(&LANG));
    let own = own.into_iter().flatten().filter_map(mark);
    level.into_iter().chain(language.map(|own| own.name())).chain(own).collect()
}
