//! What the form offers, and what of it a link may carry.

use std::sync::Arc;

use kurbo::{Rect, Size};
use monsterkartet::bank::Bank;
use monsterkartet::board::kmeans::{MAX_STARS, Rule};
use monsterkartet::figures::card::Cards;
use monsterkartet::files::choice::Choice;
use monsterkartet::plan::{Lesson, Level, Plan, YEARS};
use monsterkartet::press::export;
use monsterkartet::press::page::{Drawing, Ink, Master, Page, Paper};
use monsterkartet::wording::{Language, Wording, capitalised};
use serde_json::{Value, json};

/// What the page opens with: a class of a usual size.
pub fn first_options() -> Value {
    json!({ "pupils": 28 })
}

/// The page's strings, and each list's values with their labels.
pub fn describe(wording: &Wording, bank: &Bank) -> Value {
    let same = |value: String| json!([value, value]);
    let worded = |prefix: &str, names: Vec<&str>| -> Value {
        names
            .iter()
            .map(|name| json!([name, capitalised(&wording.say(&format!("{prefix}-{name}")))]))
            .collect()
    };
    let name = |feature: usize| capitalised(&bank.features[feature].name(wording));
    let pair = |[x, y]: [usize; 2]| {
        json!([json!(bank.pair_keys([x, y])).to_string(), format!("{} × {}", name(x), name(y))])
    };
    let language =
        |language: Language| json!([language, Wording::of(language).say("language-name")]);
    let lessons = [Lesson::Clustering, Lesson::Neighbours, Lesson::Shop].map(Lesson::name);
    let throws = [1, 2].map(|number: u8| {
        (format!("web-throw-{number}"), wording.with("web-throw", &[("number", number.into())]))
    });
    let strings = wording.plain_strings().map(|(key, text)| (key.to_owned(), text)).chain(throws);
    json!({
        "strings": Value::from_iter(strings),
        "choices": {
            "lesson": worded("web-lesson", lessons.to_vec()),
            "year": Value::from_iter(YEARS.map(|year| same(year.to_string()))),
            "lang": Value::from_iter(Language::all().map(language)),
            "paper": Value::from_iter(Paper::names().into_iter().map(|paper| json!([paper, capitalised(paper)]))),
            "ink": worded("web-ink", Ink::names()),
            "level": worded("level", Level::names()),
            "rule": worded("web-rule", Rule::names()),
            "k": Value::from_iter((2..=MAX_STARS.min(bank.cards.len())).map(|k| same(k.to_string()))),
            "axes": Value::from_iter(bank.pairs().into_iter().map(pair)),
            "feature": Value::from_iter(bank.features.iter().enumerate().map(|(index, feature)| json!([feature.key, name(index)]))),
            "large": [["true", wording.say("web-yes")], ["false", wording.say("web-no")]],
        },
        "first_pair": bank.pair_keys(bank.default_pairs()[0]),
    })
}

/// `options` without the given keys, for the class or for any group.
pub fn without(options: &Value, keys: &[&str]) -> Value {
    match options {
        Value::Object(entries) => {
            let kept = entries
                .iter()
                .filter(|(key, value)| !keys.contains(&key.as_str()) && !value.is_null());
            kept.map(|(key, value)| (key, without(value, keys))).collect()
        }
        Value::Array(items) => items.iter().map(|item| without(item, keys)).collect(),
        other => other.clone(),
    }
}

/// An opened plan as the form holds it. A form has no field for `variants`, and gives each pupil one.
pub fn from_plan(plan: &Plan) -> Value {
    let mut options = without(&json!(plan.options), &["bank", "wording"]);
    // JavaScript would round a large seed.
    options["seed"] = plan.options.seed.to_string().into();
    if let (Some(variants), None) = (plan.options.variants, plan.options.group_count()) {
        options["pupils"] = variants.into();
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
        drawing.append(cards.likeness(&bank.cards[card], area));
    }
    let master = Master {
        size: Size::new(parade.len() as f64 * 29.0, 31.0),
        language: String::new(),
        drawing,
    };
    export::svg(&Page { master: Arc::new(master), fills: Arc::new([]) }, Ink::Colour)
}
