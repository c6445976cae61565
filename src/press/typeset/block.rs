//! The few kinds of block that a sheet is built from.

use std::ops::Range;

use super::style::Rule;
use super::{Align, Figure, Slot};
use crate::files::choice;

pub struct Block {
    pub kind: Kind,
    pub rule: &'static Rule,
    pub align: Option<Align>,
    /// Whether the block must share a page with the next.
    pub keep: bool,
    /// Where it stands in the template's XML.
    pub source: Range<usize>,
}

pub enum Kind {
    Text {
        heading: Option<u8>,
        spans: Vec<Inline>,
        /// The same in a pupil's own language, or nothing.
        twin: Vec<Inline>,
        /// A fixed height, which long text shrinks to fit.
        height: Option<f64>,
    },
    List {
        marker: Marker,
        /// The first item's number.
        first: usize,
        items: Vec<Vec<Block>>,
    },
    Table(Table),
    Row {
        columns: Vec<Track>,
        gap: f64,
        valign: Align,
        cells: Vec<Block>,
    },
    /// Blocks above each other; a callout when it has a tone.
    Stack {
        tone: Option<Tone>,
        blocks: Vec<Block>,
    },
    Figure {
        figure: Figure,
        /// Without it the figure is decoration, or tags its own parts.
        alt: Option<String>,
        width: Option<f64>,
    },
    /// Lines to write on, the first after a label and perhaps already filled in.
    Field(Field),
    /// Room for text that differs between copies of the page.
    Slot {
        slot: Slot,
        height: f64,
    },
    Space(f64),
    /// Takes a share of what is left of the page's height, up to this much.
    Spring(f64),
    /// Up to this many more lines to write on under a list, where the page has room.
    SpareLines(usize),
    PageBreak,
    /// What heads each later page that the content runs on to.
    Running(Vec<Block>),
}

pub struct Field {
    pub label: String,
    /// The label in a pupil's own language.
    pub twin: Option<String>,
    pub value: String,
    /// What stands in the value's place.
    pub slot: Option<Slot>,
    pub lines: usize,
}

pub struct Inline {
    pub text: String,
    pub rule: Option<&'static Rule>,
}

choice! {
    Marker { Bullets, Numbers, Boxes }
}

choice! {
    /// The background of a callout or a cell.
    Tone {
        Mist, Cream,
        /// White, with an edge.
        Paper,
        /// Speech, from someone on its right.
        Bubble,
        /// A slip that is taped into the notebook.
        Note,
        /// A heading's band, with hills or with squares.
        Hills, Squares,
    }
}

/// A column's width.
#[derive(Clone, Copy, strum::EnumTryAs)]
pub enum Track {
    Millimetres(f64),
    /// A share of what the fixed columns leave.
    Share(f64),
}

impl Track {
    pub fn widths(tracks: &[Self], total: f64) -> Vec<f64> {
        let fixed: f64 = tracks.iter().flat_map(|track| track.try_as_millimetres()).sum();
        let shares: f64 = tracks.iter().flat_map(|track| track.try_as_share()).sum();
        let width = |track: &Self| match track {
            Self::Millimetres(width) => *width,
            Self::Share(share) => (total - fixed) * share / shares,
        };
        tracks.iter().map(width).collect()
    }
}

choice! {
    /// Which of a table's lines are drawn.
    Ruling {
        Rows, Grid,
        /// The upright lines and the outline alone, with little room beside them.
        Columns,
    }
}

pub struct Table {
    pub columns: Vec<Track>,
    pub ruling: Ruling,
    pub valign: Align,
    /// Space above and below a cell's content, in ems.
    pub padding: f64,
    /// The rows that are repeated on each page.
    pub head: Vec<TableRow>,
    pub body: Vec<TableRow>,
}

pub struct TableRow {
    pub least_height: f64,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub is_header: bool,
    pub span: usize,
    pub tone: Option<Tone>,
    /// Whether a heavier line stands before it.
    pub divided: bool,
    pub content: Block,
}
