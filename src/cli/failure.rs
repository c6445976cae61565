//! The two ways in which a command fails, and their exit statuses.

use std::path::PathBuf;
use std::process::ExitCode;

use monsterkartet::files::Problem;
use monsterkartet::wording::Wording;

use crate::{disk, terminal};

#[derive(derive_more::From)]
pub enum Failure {
    #[from]
    BadInput(Problem),
    CannotWrite(PathBuf, std::io::Error),
}

impl Failure {
    pub fn report(self, wording: &Wording) -> ExitCode {
        let (problem, status) = match self {
            Self::BadInput(problem) => (problem, 2),
            Self::CannotWrite(path, error) => {
                let problem = Problem::new("cannot-write").with("path", path.display().to_string());
                (problem.with("reason", disk::reason(&error)), 1)
            }
        };
        terminal::warn(&format!("{}: {}", wording.say("error"), wording.explain(&problem)));
        ExitCode::from(status)
    }
}
