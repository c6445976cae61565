//! The page that a template is set on: its paper, margins and size of text.

use kurbo::{Rect, Size};

use super::{PUPILS_POINTS, Plan, Reader};
use crate::class::shared::PAPER;
use crate::press::Paper;

const LARGE_POINTS: f64 = 18.0;
const FOOTER_HEIGHT: f64 = 3.6;
const FOOTER_GAP: f64 = 1.6;

#[derive(Clone, Copy)]
pub struct Form {
    pub paper: Option<Paper>,
    pub size: Size,
    pub margin: f64,
    pub points: f64,
    /// Everything inside the margin is enlarged this much.
    pub zoom: f64,
    /// Running over more pages is an error.
    pub most_pages: usize,
    /// Pages after the first name the group in the footer, so that a loose one finds its way back.
    pub names_group: bool,
    /// Whether its pages share the content evenly.
    pub is_even: bool,
}

impl Form {
    pub const SCREEN: Self = Self::new(Size::new(320.0, 180.0), 11.0, 24.0);

    /// Not for paper.
    pub const fn new(size: Size, margin: f64, points: f64) -> Self {
        let most_pages = usize::MAX;
        Self {
            paper: None,
            size,
            margin,
            points,
            zoom: 1.0,
            most_pages,
            names_group: false,
            is_even: false,
        }
    }

    pub fn pupils(plan: &Plan) -> Self {
        let paper = plan.get(&PAPER).small();

        Self { paper: Some(paper), ..Self::new(paper.portrait(), paper.margin(), PUPILS_POINTS) }
    }

    /// A pupil's own sheet. In large print it stays on the same paper, and its lines are set anew.
    pub fn own(plan: &Plan, reader: &Reader) -> Self {
        let zoom = if reader.large { LARGE_POINTS / PUPILS_POINTS } else { 1.0 };
        Self { zoom, is_even: true, ..Self::pupils(plan) }
    }

    /// A shared sheet. In large print, the same lines are set across big paper, or along small paper's long side.
    pub fn pupils_in(plan: &Plan, large: bool) -> Self {
        let (usual, paper) = (Self::pupils(plan), plan.get(&PAPER));
        let size = if paper.is_big() { paper.portrait() } else { paper.landscape() };
        let zoom = (size.width - 2.0 * usual.margin) / Self::NARROWEST;
        if large { Self { paper: Some(paper), size, zoom, ..usual } } else { usual }
    }

    /// The width inside A4's margins, for which the pupils' sheets are designed.
    const NARROWEST: f64 = 190.0;

    pub fn teacher(plan: &Plan) -> Self {
        // US paper is shorter, and the guide's first page must stay one page.
        let (margin, points) =
            if plan.get(&PAPER).small() == Paper::A4 { (13.0, 9.5) } else { (11.0, 9.2) };
        Self { margin, points, ..Self::pupils(plan) }
    }

    pub fn inside(&self) -> Rect {
        self.size.to_rect().inset(-self.margin)
    }

    pub fn footer(&self) -> Rect {
        Rect { y0: self.inside().y1 - FOOTER_HEIGHT, ..self.inside() }
    }

    /// What is left above the footer.
    pub fn body(&self) -> Rect {
        Rect { y1: self.footer().y0 - FOOTER_GAP, ..self.inside() }
    }
}
