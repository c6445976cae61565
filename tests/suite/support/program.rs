//! The command line.

use std::path::PathBuf;

use serde_json::Value;

use super::files_in;

/// Runs the real program in a folder of its own.
pub struct Desk(tempfile::TempDir);

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    /// The names and bytes of everything under `folder`.
    pub fn contents(&self, folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
        let folder = self.path(folder);
        let content = |path: PathBuf| {
            (path.strip_prefix(&folder).unwrap().to_owned(), std::fs::read(&path).unwrap())
        };
        files_in(&folder).into_iter().map(content).collect()
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_monsterkartet"));
        self.outcome(command.args(arguments.split_whitespace()))
    }

    pub fn outcome(&self, command: &mut std::process::Command) -> Outcome {
        let output = command.current_dir(self.0.path()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code().unwrap_or(-1),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        let outcome = self.run(&format!("{arguments} --json"));
        assert_eq!(outcome.status, 0, "{arguments}: {}", outcome.errors);
        serde_json::from_str(&outcome.out).unwrap()
    }
}
