//! A group's game on the projector.

use std::rc::Rc;

use monsterkartet::board::{Cell, MAX_STARS, SIDE, throw};
use monsterkartet::class::shared::BANK;
use monsterkartet::files::{Problem, Result};
use monsterkartet::lessons;
use monsterkartet::pack::replay::{self, Replay, Stands, Step};
use monsterkartet::pack::{Draft, Lesson};
use monsterkartet::press::Ink;
use monsterkartet::wording::say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::picture::Picture;
use crate::desk::Options;
use crate::studio::Studio;

#[derive(Default, Deserialize, TS)]
pub struct Played {
    /// By its place among the class's.
    group: usize,
    /// What she has chosen over the group's own.
    pub options: Options,
    /// The stars' cells as they are typed: at the start, and after each round where she moved one.
    stands: Vec<Option<String>>,
    step: usize,
}

#[derive(Serialize, TS)]
pub struct ReplayView {
    /// Copy masters have none.
    groups: Vec<String>,
    /// Those that the game is played with.
    options: Options,
    /// Each key and name.
    features: Vec<(String, String)>,
    name: String,
    title: String,
    remark: String,
    /// What is wrong with a stand. The map is then empty.
    mistake: Option<String>,
    steps: usize,
    pub picture: Picture,
    /// The cells' left, top, width and height, as shares of the picture's.
    cells: [f64; 4],
    side: u8,
    stars: Vec<Star>,
    /// Which of the stands is shown, if it can be changed.
    stand: Option<usize>,
    is_thrown: bool,
}

#[derive(Serialize, TS)]
pub struct Star {
    letter: char,
    colour: String,
    cell: Cell,
    place: String,
    /// Its cards in words, once they are counted.
    count: Option<String>,
}

fn replayed() -> (&'static Lesson, Replay) {
    lessons::ALL.iter().find_map(|own| Some((*own, own.replay?))).expect("one lesson has a replay")
}

/// The groups' numbers, and the options of the one that is played.
fn setups(studio: &mut Studio, played: &Played) -> Result<(Vec<usize>, Options)> {
    let class = studio.draft_of(lessons::first(), Options::new())?;
    let (numbers, setups): (Vec<_>, Vec<_>) =
        (replayed().1.setups)(&class.plan).into_iter().unzip();
    let (mut options, mut own) =
        (setups[played.group.min(setups.len() - 1)].clone(), played.options.clone());
    studio.fit_to_bank(&mut own, &class.plan.bank);
    options.append(&mut own);
    Ok((numbers.into_iter().flatten().collect(), options))
}

fn step(studio: &mut Studio, options: &Options, stands: &Stands, index: usize) -> Result<Step> {
    let (lesson, replay) = replayed();
    (replay.step)(&studio.draft_of(lesson, options.clone())?.plan, stands, index)
}

/// The unit is printed with the monsters whatever cards she has, and so its games are played with them.
fn leave_unprinted_cards(studio: &mut Studio) -> Result<()> {
    let draft = studio.draft()?;
    if !draft.parts.is_empty() && !draft.plan.options.has(&BANK) {
        studio.desk.cards = None;
        studio.desk = studio.adopt_bank()?.desk;
    }
    Ok(())
}

pub fn view(studio: &mut Studio, played: Played) -> Result<ReplayView> {
    leave_unprinted_cards(studio)?;
    with_her_cards(studio, played)
}

pub fn with_her_cards(studio: &mut Studio, played: Played) -> Result<ReplayView> {
    let ((numbers, mut options), words) = (setups(studio, &played)?, studio.desk.words());
    let (step, mistake) = match step(studio, &options, &played.stands, played.step) {
        Ok(step) => (step, None),
        Err(problem) => (step(studio, &options, &[], 0)?, Some(words.explain(&problem))),
    };
    let is_thrown = step.options.is_some();
    options.extend(step.options.into_iter().flatten());
    let (size, cells) = (step.picture.master.size, step.cells);
    let group = numbers.get(played.group).or(numbers.last());
    let group = group.map(|number| say!(words, "group", number = *number) + " · ");
    let star = |own: replay::Piece| Star {
        letter: own.letter,
        colour: own.colour.css(Ink::Colour),
        cell: own.cell,
        place: own.place,
        count: own.count.map(|count| say!(words, "web-card-count", count = count)),
    };
    Ok(ReplayView {
        groups: numbers.iter().map(|number| say!(words, "group", number = *number)).collect(),
        options,
        features: studio
            .bank()?
            .features
            .iter()
            .map(|own| (own.key.clone(), own.heading(&words)))
            .collect(),
        name: group.unwrap_or_default() + &step.name,
        title: step.title,
        remark: step.remark,
        mistake,
        steps: step.steps,
        picture: Picture::of(&step.picture, Ink::Colour)
            .described(format!("{}. {}", step.name, step.alt)),
        cells: [
            cells.x0 / size.width,
            cells.y0 / size.height,
            cells.width() / size.width,
            cells.height() / size.height,
        ],
        side: SIDE,
        stars: step.stars.into_iter().map(star).collect(),
        stand: step.stand,
        is_thrown,
    })
}

/// As many stars as are asked for, thrown by this seed.
pub fn roll(_: &mut Studio, (seed, stars): (u32, usize)) -> Result<Vec<Cell>> {
    Ok(throw(seed.into(), 0, stars.min(MAX_STARS)))
}

/// The pack that prints the game, and its first step.
pub fn printed(studio: &mut Studio, played: &Played) -> Result<(Rc<Draft>, Step)> {
    leave_unprinted_cards(studio)?;
    let (_, mut options) = setups(studio, played)?;
    let step = step(studio, &options, &played.stands, 0)?;
    options.extend(step.options.clone().ok_or_else(|| Problem::new("nothing-to-print"))?);
    Ok((studio.draft_of(replayed().0, options)?, step))
}
