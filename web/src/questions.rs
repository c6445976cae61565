//! Everything that the page can ask. Its TypeScript types are generated from this list.

use monsterkartet::board::Cell;
use monsterkartet::files::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::desk::{Desk, Options, Outcome};
use crate::files::download::{self, Download};
use crate::files::intake::{self, Name, Treatment};
use crate::files::load::{self, Load, Loaded};
use crate::files::{link, save_plan};
use crate::refusal::Refusal;
use crate::screens::cards::{self, CardsView, Change, Sample};
use crate::screens::catalogue::{self, Catalogue};
use crate::screens::class::{self, ClassView, Edit};
use crate::screens::jobs::{self, Job, Summary};
use crate::screens::replay::{self, Played, ReplayView};
use crate::screens::sheets::{self, Part, Pick, Preview};
use crate::screens::slides::{self, Slide, SlidePick};
use crate::studio::Studio;

macro_rules! questions {
    ($($name:ident($asked:ty) -> $answer:ty = $answerer:path;)+) => {
        fn answer(studio: &mut Studio, question: &str, asked: Value) -> Result<Value> {
            match question {
                $(stringify!($name) => {
                    let asked: $asked = serde_json::from_value(asked).expect(TYPED);
                    $answerer(studio, asked).map(|answer: $answer| json!(answer))
                })+
                _ => panic!("{TYPED}"),
            }
        }

        /// For each question, what is asked and what is answered.
        #[cfg(test)]
        #[derive(ts_rs::TS)]
        #[expect(dead_code, reason = "only its type is wanted")]
        pub struct Questions {
            $($name: ($asked, $answer),)+
        }
    };
}

const TYPED: &str = "the page keeps to the generated types";

questions! {
    start(Vec<String>) -> Desk = Desk::first;
    catalogue(()) -> Catalogue = catalogue::catalogue;
    font(bool) -> () = catalogue::font;
    art(String) -> String = catalogue::art;

    parts(()) -> Vec<Part> = sheets::parts;
    preview(Pick) -> Preview = sheets::preview;
    class(()) -> ClassView = class::view;
    edit_class(Edit) -> Outcome = class::edit;
    clear_class(()) -> Outcome = class::clear;
    jobs(Pick) -> Vec<Job> = jobs::of_printable;
    summary(()) -> Summary = jobs::summary;
    cards(()) -> Option<CardsView> = cards::view;
    sample(Option<[String; 2]>) -> Sample = cards::sample;
    change_cards(Change) -> Outcome = cards::change;
    drop_cards(()) -> Outcome = cards::drop_cards;
    drop_wording(()) -> Outcome = cards::drop_wording;
    slide(SlidePick) -> Slide = slides::slide;
    replay(Played) -> ReplayView = replay::view;
    roll((u32, usize)) -> Vec<Cell> = replay::roll;

    triage(Vec<String>) -> Vec<Treatment> = intake::triage;
    unpack(String) -> Vec<Name> = intake::unpack;
    reduce(String) -> () = intake::reduce;
    shelve(()) -> String = intake::shelve;
    load(Load) -> Loaded = load::load;
    link(()) -> String = link::of_desk;
    follow((String, String)) -> Outcome = link::follow;

    pdf((Pick, String)) -> Download = download::pdf;
    everything(()) -> Download = download::everything;
    reprint(Options) -> Download = download::reprint;
    overlay(Played) -> Download = download::overlay;
    starter(()) -> Download = download::starter;
    save_plan(()) -> Download = save_plan::save;
    share_plan(()) -> Download = save_plan::share;
}

#[derive(Deserialize)]
struct Request {
    question: String,
    asked: Value,
    desk: Option<Desk>,
}

pub fn reply(studio: &mut Studio, request: &str, bytes: Vec<u8>) -> Value {
    let Request { question, asked, desk } = serde_json::from_str(request).expect(TYPED);
    let desk = desk.unwrap_or_default();
    (studio.desk, studio.upload) = (desk.clone(), bytes);
    studio.attachments.clear();
    match answer(studio, &question, asked) {
        Ok(answer) => json!({ "answer": answer }),
        Err(problem) => {
            // The change that was tried may have got as far as another language.
            studio.desk = desk;
            json!({ "refusal": Refusal::of(studio, problem) })
        }
    }
}
