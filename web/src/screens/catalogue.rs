//! What there is to choose from, with the page's words, font and pictures.

use std::collections::BTreeMap;

use kurbo::Rect;
use monsterkartet::bank::Bank;
use monsterkartet::class::shared::{BANK, LANG};
use monsterkartet::class::{Setting, Values};
use monsterkartet::figures::world;
use monsterkartet::files::{Choice, Result};
use monsterkartet::lessons;
use monsterkartet::pack::Lesson;
use monsterkartet::press::{Face, Ink, Page, export};
use monsterkartet::wording::{Language, Wording, capitalised};
use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::studio::Studio;

#[derive(Serialize, TS)]
pub struct Catalogue {
    language_tag: String,
    strings: BTreeMap<String, String>,
    lessons: Vec<LessonCard>,
    fields: Vec<Field>,
}

#[derive(Serialize, TS)]
pub struct LessonCard {
    name: &'static str,
    title: String,
    text: String,
    scene: &'static str,
    accent: String,
    tint: String,
    /// Of the options that it takes.
    keys: Vec<&'static str>,
    has_parts: bool,
}

#[derive(Serialize, TS)]
pub struct Field {
    key: &'static str,
    section: &'static str,
    label: String,
    is_flag: bool,
    is_number: bool,
    default: Value,
    /// Each value and its label, if they are few enough to pick from.
    choices: Vec<(Value, String)>,
    /// The same for one group or pupil, if they can have their own.
    own_choices: Option<Vec<(Value, String)>>,
    /// Giving it sets these aside.
    rivals: Vec<&'static str>,
}

pub fn catalogue(studio: &mut Studio, (): ()) -> Result<Catalogue> {
    let (words, bank) =
        (studio.desk.words(), studio.bank().unwrap_or_else(|_| Bank::shipped().clone()));
    let lessons = lessons::ALL.iter().filter(|lesson| lesson.is_for_class);
    Ok(Catalogue {
        language_tag: words.language_tag(),
        strings: words.plain_strings("web-").map(|(key, text)| (key.to_owned(), text)).collect(),
        lessons: lessons
            .map(|lesson| card(lesson, lesson_title(lesson, &bank, studio.desk.language()), &words))
            .collect(),
        fields: lessons::SETTINGS.iter().filter_map(|own| field(own, &bank, &words)).collect(),
    })
}

/// A lesson that is played with her own cards goes by the name on its sheets.
pub fn lesson_title(lesson: &Lesson, bank: &Bank, language: Language) -> String {
    let wording = Wording::new(language, bank.subject(), None);
    match lesson.takes(&BANK) && !lesson.needs_monsters {
        true => bank.title.as_deref().map_or_else(|| wording.say(lesson.title), str::to_owned),
        false => wording.say(&format!("web-lesson-{}", lesson.name)),
    }
}

fn card(lesson: &Lesson, title: String, words: &Wording) -> LessonCard {
    LessonCard {
        name: lesson.name,
        title,
        text: words.say(&format!("web-lesson-{}-text", lesson.name)),
        scene: lesson.scene,
        accent: lesson.theme.accent.css(Ink::Colour),
        tint: lesson.theme.tint.css(Ink::Colour),
        keys: lesson.all_settings().map(|setting| setting.key).collect(),
        has_parts: !(lesson.parts)().is_empty(),
    }
}

fn field(setting: &Setting, bank: &Bank, words: &Wording) -> Option<Field> {
    let ((section, label), choices) = (setting.field?, setting.choices(bank, words));
    let own_choices = match setting.key {
        key if key == LANG.key => {
            Language::for_pupils().map(|own| (json!(own), own.name())).collect()
        }
        _ => choices.clone(),
    };
    Some(Field {
        key: setting.key,
        section: section.name(),
        label: capitalised(&words.say(label)),
        is_flag: matches!(setting.values, Values::Flag),
        is_number: matches!(setting.values, Values::Whole(..)),
        default: setting.default_value(),
        choices,
        own_choices: (setting.group_order > 0).then_some(own_choices),
        rivals: setting.rivals.to_vec(),
    })
}

/// The page borrows the one that the PDFs have.
pub fn font(studio: &mut Studio, is_bold: bool) -> Result<()> {
    studio.attachments.push_back(Face::ALL[usize::from(is_bold)].bytes().to_vec());
    Ok(())
}

/// One of the expedition's pictures, as SVG.
pub fn art(_: &mut Studio, name: String) -> Result<String> {
    let symbol = world::symbol(&name).expect("the page names only pictures that exist");
    let size = symbol.bounds().size();
    let page =
        Page::new(size, String::new(), symbol.within(Rect::from_origin_size((0.0, 0.0), size)));
    Ok(export::svg(&page, Ink::Colour))
}
