//! The two ways in which a command fails, and their exit statuses.

use std::path::PathBuf;
use std::process::ExitCode;

use monsterkartet::files::problem::Problem;
use monsterkartet::wording::Wording;

use crate::terminal;

pub enum Failure {
    BadInput(Problem),
    CannotWrite(PathBuf, std::io::Error),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::BadInput(problem)
    }
}

impl Failure {
    pub fn report(self, wording: &Wording) -> ExitCode {
        let (problem, status) = match self {
            Self::BadInput(problem) => (problem, 2),
            Self::CannotWrite(path, error) => {
                let problem = Problem::new("cannot-write").with("path", path.display().to_string());
                (problem.with("reason", error.to_string()), 1)
            }
        };
        terminal::warn(&format!("{}: {}", wording.say("error"), wording.explain(&problem)));
        ExitCode::from(status)
    }
}
