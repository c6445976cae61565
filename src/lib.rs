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
//! # Ok::<(), monsterkartet::files::problem::Problem>(())
//! ```

pub mod art;
pub mod bank;
pub mod board;
pub mod chance;
pub mod figures;
pub mod files;
pub mod pack;
pub mod plan;
pub mod press;
pub mod printables;
pub mod wording;
