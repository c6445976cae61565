//! What the form offers, and what of it a link may carry.

use std::sync::Arc;

use kurbo::{Rect, Size};
use monsterkartet::bank::Bank;
use monsterkartet::class::shared::{PUPILS, SEED, VARIANTS};
use monsterkartet::class::{Setting, Sharing, Values};
use monsterkartet::figures::card::Cards;
use monsterkartet::lessons;
use monsterkartet::pack::{Lesson, Plan};
use monsterkartet::press::{Drawing, Ink, Page, export};
use monsterkartet::wording::{Wording, say};
use serde_json::{Value, json};

/// What the page opens with: a class of a usual size.
pub fn first_options() -> Value {
    json!({ "pupils": 28 })
}

/// The page's strings, lessons and fields.
pub fn describe(wording: &Wording, bank: &Bank) -> Value {
    let lesson = |lesson: &&Lesson| {
        json!({
            "name": lesson.name,
            "keys": Value::from_iter(lesson.all_settings().map(|setting| setting.key)),
            "is_replay": lesson.replay.is_some(),
        })
    };
    let field = |setting: &&Setting| {
        let (section, label) = setting.field?;
        Some(json!({
            "key": setting.key,
            "section": section,
            "label": label,
            "column": setting.order[1],
            "is_flag": matches!(setting.values, Values::Flag),
            "is_number": matches!(setting.values, Values::Whole(..)),
            "choices": setting.choices(bank, wording),
            "default": setting.default_value(),
            "rivals": setting.rivals,
        }))
    };
    let features = bank.features.iter().map(|one| json!([one.key, one.heading(wording)]));
    let throws = [1, 2].map(|number: u8| {
        (format!("web-throw-{number}"), say!(wording, "web-throw", number = number))
    });
    let strings = wording.plain_strings().map(|(key, text)| (key.to_owned(), text)).chain(throws);
    json!({
        "strings": Value::from_iter(strings),
        "lessons": Value::from_iter(lessons::ALL.iter().map(lesson)),
        "fields": Value::from_iter(lessons::SETTINGS.iter().filter_map(field)),
        "features": Value::from_iter(features),
        "first_pair": bank.pair_keys(bank.default_pairs()[0]),
    })
}

/// The options that `is_kept` picks, for the class and for each group. Unknown keys are dropped.
pub fn keeping(options: &Value, is_kept: &dyn Fn(Sharing) -> bool) -> Value {
    let kept = |(key, value): (&String, &Value)| {
        if let Some(groups) = value.as_array().filter(|_| key == "group") {
            return Some(("group", groups.iter().map(|group| keeping(group, is_kept)).collect()));
        }
        if key == "pupil" {
            return is_kept(Sharing::Personal).then(|| ("pupil", value.clone()));
        }
        let setting = lessons::setting(key).filter(|_| !value.is_null())?;
        is_kept(setting.sharing).then(|| (setting.key, value.clone()))
    };
    options.as_object().into_iter().flatten().filter_map(kept).collect()
}

/// An opened plan as the form holds it. A form has no field for `variants`, and gives each pupil one.
pub fn from_plan(plan: &Plan) -> Value {
    let mut options = plan.options.keeping(&|setting| !matches!(setting.values, Values::Path));
    if plan.options.group_count().is_none() {
        options.set(&PUPILS, plan.get(&VARIANTS));
    }
    let mut options = options.to_json();
    // JavaScript would round a large seed.
    options[SEED.key] = plan.get(&SEED).to_string().into();
    options["code"] = plan.seal().into();
    if !plan.options.roster.pupils.is_empty() {
        options["pupil"] = plan.options.roster.to_list().into();
    }
    options
}

/// A row of monsters for the top of the page.
pub fn banner(wording: &Wording) -> String {
    let (bank, mut drawing) = (Arc::new(Bank::built_in()), Drawing::new());
    let cards = Cards { bank: bank.clone(), wording: wording.clone(), ink: Ink::Colour, zoom: 1.0 };
    let parade = [1, 9, 0, 7, 19, 18];
    for (place, card) in parade.into_iter().enumerate() {
        let area = Rect::from_origin_size((place as f64 * 29.0, 0.5), (29.0, 30.0));
        drawing += cards.likeness(&bank.cards[card], area);
    }
    let size = Size::new(parade.len() as f64 * 29.0, 31.0);
    export::svg(&Page::new(size, String::new(), drawing), Ink::Colour)
}
