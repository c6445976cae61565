//! What a later run can tell of a plan that was saved.

use super::{HEADING, NAMELESS, NAMELESS_PLAN, unsealed};
use crate::chance::code;
use crate::class::shared::{BANK, WORDING};

/// The command that a plan was saved by, whatever its file is called now.
pub fn planned_command(text: &str) -> Option<&str> {
    text.strip_prefix(HEADING)?.split(' ').next()
}

/// A plan that an earlier run left in a folder.
pub struct SavedPlan {
    pub command: String,
    pub code: String,
    /// Whether it is still as it was written.
    pub is_intact: bool,
    /// The paths of the copies of her bank and wordings, and of the plan without names.
    pub copies: Vec<String>,
}

impl SavedPlan {
    pub fn read(name: &str, text: &str) -> Option<Self> {
        let run_code = name.strip_prefix("plan-")?.strip_suffix(".toml")?;
        let (first, rest) = text.strip_prefix(HEADING)?.split_once('\n')?;
        let command = first.trim_end().strip_suffix(&format!(" --plan {name}"))?;
        let table: toml::Table = rest.parse().ok()?;
        let is_heading = |line: &&str| {
            [NAMELESS, "format =", "code ="].iter().any(|start| line.starts_with(start))
        };
        let options: String = rest.split_inclusive('\n').skip_while(is_heading).collect();
        let seal = table.get("code").and_then(toml::Value::as_str);
        let (pack, is_intact) = match (run_code.split_once('-'), seal) {
            (Some((pack, selection)), _) => (pack, selection == code(&options, 4)),
            (None, Some(seal)) => (run_code, unsealed(command, seal, &options) == Some(run_code)),
            (None, None) => (run_code, run_code == code(format!("{command} {options}"), 6)),
        };
        let pupils = table.get("pupil").and_then(toml::Value::as_array).into_iter().flatten();
        let named = [table.get(BANK.key), table.get(WORDING.key)].into_iter();
        let named = named.chain(pupils.map(|pupil| pupil.get(WORDING.key)));
        let nameless = rest.lines().next().and_then(|line| line.strip_prefix(NAMELESS));
        let is_copy = |path: &&str| {
            ["bank-", "wording-", NAMELESS_PLAN].iter().any(|start| path.starts_with(start))
                && !path.contains("..")
        };
        let paths = named.filter_map(|path| path?.as_str()).chain(nameless);
        let copies = paths.filter(is_copy).map(str::to_owned).collect();
        Some(Self { command: command.to_owned(), code: pack.to_owned(), is_intact, copies })
    }
}
