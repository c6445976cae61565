//! A game that a class has played, shown step by step on the projector.

use kurbo::Rect;
use serde_json::{Map, Value};

use super::Plan;
use crate::board::Cell;
use crate::files::Result;
use crate::press::{Colour, Page};

/// Options by a plan's keys.
pub type Setup = Map<String, Value>;

/// A group's number, and the options that it plays with.
pub type GroupSetup = (Option<usize>, Setup);

#[derive(Clone, Copy)]
pub struct Replay {
    /// From the class's plan.
    pub setups: fn(&Plan) -> Vec<GroupSetup>,
    /// One past the end is the last, so that a short game can wait for a longer.
    pub step: fn(&Plan, &Stands, usize) -> Result<Step>,
}

/// Where a group's stars stood, as it is typed: at the start, and then after each round. Where
/// nothing is typed, they follow the rules.
pub type Stands = [Option<String>];

pub struct Step {
    pub steps: usize,
    /// The map's features.
    pub name: String,
    pub title: String,
    pub remark: String,
    /// The picture in words.
    pub alt: String,
    pub picture: Page,
    /// Where the cells lie in it.
    pub cells: Rect,
    pub stars: Vec<Piece>,
    /// Which of the stands is shown, if the game goes on from it.
    pub stand: Option<usize>,
    /// The options that print this game. There are none until every star has been thrown.
    pub options: Option<Setup>,
}

pub struct Piece {
    pub letter: char,
    pub colour: Colour,
    pub cell: Cell,
    /// Its place as pupils write it.
    pub place: String,
    /// How many cards it has, once they are counted.
    pub count: Option<usize>,
}
