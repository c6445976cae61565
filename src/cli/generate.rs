//! `bank generate`.

use std::path::Path;

use crate::arguments::Shared;
use crate::failure::Failure;
use indicatif::{ProgressBar, ProgressStyle};
use monsterkartet::bank::{self, Check, GENERATION_STEPS};
use monsterkartet::wording::{Wording, say};

use crate::{check, disk, terminal, write};

pub fn run(seed: u64, out: &Path, shared: &Shared, wording: &Wording) -> Result<String, Failure> {
    shared.language()?;
    let path = out.display().to_string();
    disk::check_new_bank(out)?;

    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent}%").expect("the template is valid");
    let bar = ProgressBar::new(GENERATION_STEPS)
        .with_style(style)
        .with_message(wording.say("generate-searching"));
    let bank = bank::generate(seed, &|step| bar.set_position(step));
    bar.finish_and_clear();
    let text = format!("# monsterkartet bank generate --seed {seed}\n{}", bank.to_toml());
    write::new_files(&[(out, text)])?;

    let check = Check::of(&bank);
    let meets_goal = check.good_pairs() == check.pairs.len();
    if !meets_goal {
        terminal::warn(&wording.say("generate-fell-short"));
    }
    if shared.json {
        let mut report = check.to_json(wording);
        (report["path"], report["meets_goal"]) = (path.into(), meets_goal.into());
        return Ok(terminal::json(&report));
    }
    let written = say!(wording, "written-to", path = path);
    Ok(format!("{}\n{}\n{written}", check::measures(&check, wording), check.summary(wording)))
}
