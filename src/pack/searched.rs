//! A lesson of 45 minutes round one game, which is searched for until its promises hold.

use minijinja::{Value, context};

use super::{Composer, Plan, Printout, Sheet, short_lesson};
use crate::files::Result;

pub trait Searched: Clone + Send + Sync + 'static {
    /// A small case for the slides to play through.
    const DEMO: fn(&Composer) -> Value;
    /// The answers to the pupils' own sheets.
    const TASKS: fn(&Composer) -> Value;

    /// Fails, with the reason, on a bank that has none.
    fn search(plan: &Plan) -> Result<Self>;

    /// What the key, the slides and the guide know as `game`.
    fn solution(&self, composer: &Composer) -> Value;

    fn of(plan: &Plan) -> Result<Self> {
        plan.once(Self::search)
    }

    fn check(plan: &Plan) -> Result<()> {
        Self::of(plan).map(drop)
    }

    /// The group sheets, where all the groups are asked the same `question`.
    fn same_tables(plan: &Plan, question: fn(&Composer, &Self) -> Value) -> Result<Vec<Sheet>> {
        let (game, dealt) =
            (Self::of(plan)?, plan.groups.iter().map(|group| (group, ())).collect());
        short_lesson::tables(
            plan,
            dealt,
            |composer, ()| context! { game => question(composer, &game) },
        )
    }

    fn key(plan: &Plan) -> Result<Vec<Sheet>> {
        let composer = Composer::of(plan);
        let game = Self::of(plan)?.solution(&composer);
        short_lesson::key(plan, context! { game, tasks => Self::TASKS(&composer) })
    }

    fn slides(plan: &Plan) -> Result<Vec<Sheet>> {
        let composer = Composer::of(plan);
        let game = Self::of(plan)?.solution(&composer);
        short_lesson::deck(plan, context! { game, demo => Self::DEMO(&composer) })
    }

    fn guide(plan: &Plan, others: &[Printout]) -> Result<Vec<Sheet>> {
        let game = Self::of(plan)?.solution(&Composer::of(plan));
        short_lesson::guide(plan, others, context! { game })
    }
}

/// Such a lesson's five printables, whose names start with its own.
macro_rules! searched_printables {
    ($lesson:literal, $game:ty, $tables:expr, $worksheets:expr) => {{
        use $crate::pack::Audience::{Debrief, Pupils, Teacher};
        use $crate::pack::Printable;
        &[
            Printable::new("table", Pupils, $tables).named(concat!($lesson, "-table")),
            Printable::new("worksheets", Pupils, $worksheets)
                .named(concat!($lesson, "-worksheets")),
            Printable::new("answers", Teacher, <$game>::key).named(concat!($lesson, "-answers")),
            Printable::guide(<$game>::guide).named(concat!($lesson, "-guide")),
            Printable::new("slides", Debrief, <$game>::slides).named(concat!($lesson, "-slides")),
        ]
    }};
}
pub(crate) use searched_printables;
