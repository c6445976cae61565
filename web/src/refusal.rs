//! A problem in the page's words, and where it can be mended.

use monsterkartet::class::Section;
use monsterkartet::files::{Place, Problem};
use monsterkartet::lessons;
use serde::Serialize;
use ts_rs::TS;

use crate::desk::Screen;
use crate::studio::Studio;

#[derive(Serialize, TS)]
pub struct Refusal {
    pub message: String,
    /// An option's key, or `list`.
    pub field: Option<String>,
    pub screen: Option<Screen>,
}

impl Refusal {
    pub fn of(studio: &mut Studio, mut problem: Problem) -> Self {
        let (words, place) = (studio.desk.words(), problem.details().place.clone());
        let (field, screen) = match place {
            _ if studio.own_bank().is_err_and(|own| own == problem) => (None, Some(Screen::Cards)),
            Some(Place::Option(key)) => match lessons::setting(&key).and_then(|own| own.field) {
                Some((section, label)) => {
                    problem = problem.with("key", words.quoted(&words.say(label)));
                    let is_printing =
                        matches!(section, Section::Printing | Section::Extras | Section::Reprint);
                    (Some(key), Some(if is_printing { Screen::Print } else { Screen::Class }))
                }
                None if BANK_KEYS.contains(&&*key) => (None, Some(Screen::Cards)),
                None => (None, Some(Screen::Class)),
            },
            Some(Place::File(file) | Place::Line { file, .. } | Place::Cell { file, .. }) => {
                match &*file {
                    "" => (Some("list".to_owned()), Some(Screen::Class)),
                    name => (
                        None,
                        studio
                            .desk
                            .files
                            .iter()
                            .any(|own| own.name == name)
                            .then_some(Screen::Cards),
                    ),
                }
            }
            None => (None, None),
        };
        Self { message: words.explain(&problem), field, screen }
    }
}

/// Where her changes to the cards put text on the sheets.
const BANK_KEYS: [&str; 3] = ["title", "story", "feature"];
