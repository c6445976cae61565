//! Printable, screen-free lessons on machine learning.
//!
//! The library touches no files, clock or terminal: the command line and the web page are thin
//! shells round it. `docs/architecture.md` follows the data from options to bytes.
//!
//! ```
//! use monsterkartet::pack::Pack;
//! use monsterkartet::plan::{Lesson, Plan, Settings};
//!
//! let options = serde_json::json!({ "year": 6, "pupils": 28, "only": "cards" });
//! let plan = Plan::new(Lesson::Clustering, Settings::new(None, &options)?, None, None)?;
//! let files = Pack::lay_out(&plan)?.files(&plan);
//! assert_eq!(files[0].0, "1-monsterkort.pdf");
//! # Ok::<(), monsterkartet::problem::Problem>(())
//! ```

pub mod art;
pub mod bank;
pub mod choice;
mod code;
pub mod entry;
pub mod export;
pub mod figures;
pub mod input;
pub mod learning;
pub mod pack;
pub mod page;
pub mod plan;
pub mod printables;
pub mod problem;
pub mod random;
pub mod sheet;
pub mod starter;
pub mod templates;
pub mod typeset;
pub mod wording;
