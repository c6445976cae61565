//! Runs the whole `pack` process beside Typst setting the same pages: `cargo bench`.
//!
//! It needs `typst` and GNU `time` on PATH. `docs/performance.md` has the method and the figures.

mod source;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use monsterkartet::lessons;
use monsterkartet::pack::{Pack, Plan};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const RUNS: usize = 11;

/// Milliseconds, peak megabytes and kilobytes of PDF.
type Figures = [f64; 3];

fn main() -> Result<()> {
    println!(
        "{}",
        String::from_utf8(
            Command::new("typst")
                .arg("--version")
                .output()
                .map_err(|error| format!("typst: {error}"))?
                .stdout
        )?
    );
    println!(
        "| Groups | Pages | Program | Time | Peak memory | PDF size |\n|---|---|---|---|---|---|"
    );
    for groups in [9, 90] {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("typst-{groups}"));
        let pages = write_typst_project(groups, &folder)?;
        let fonts = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts");
        let ours = [
            env!("CARGO_BIN_EXE_monsterkartet"),
            "pack",
            "--groups",
            &groups.to_string(),
            "--out",
            "ours",
        ];
        let theirs = [
            "typst",
            "compile",
            "--ignore-system-fonts",
            "--ignore-embedded-fonts",
            "--font-path",
            fonts,
            "pack.typ",
            "theirs/pack.pdf",
        ];
        // The two take turns, so that a busy moment on the machine hits both.
        let mut runs = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            runs[0].push(run(&ours, &folder, "ours")?);
            runs[1].push(run(&theirs, &folder, "theirs")?);
        }
        let [ours, theirs] = runs.map(medians);
        for (name, [time, memory, size]) in [("Monsterkartet", ours), ("Typst", theirs)] {
            println!(
                "| {groups} | {pages} | {name} | {time:.0} ms | {memory:.0} MB | {size:.0} KB |"
            );
        }
        let [speed, memory, size] = [theirs[0] / ours[0], ours[1] / theirs[1], ours[2] / theirs[2]];
        println!(
            "| {groups} | | Ratio | **{speed:.1}× as fast** | **{memory:.2}** | **{size:.2}** |"
        );
    }
    Ok(())
}

/// Returns the number of pages.
fn write_typst_project(groups: usize, folder: &Path) -> Result<usize> {
    let lay_out = || {
        let settings = lessons::given(None, &serde_json::json!({ "groups": groups }))?;
        Pack::lay_out(&Plan::new(lessons::first(), settings, None, None)?)
    };
    let pack = lay_out().map_err(|problem| format!("{problem:?}"))?;
    let pages: Vec<_> =
        pack.printouts.iter().flat_map(|printout| &printout.document.pages).collect();
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder.join("theirs"))?;
    for (name, text) in source::project(&pages) {
        fs::write(folder.join(name), text)?;
    }
    Ok(pages.len())
}

fn run(command: &[&str], folder: &Path, output: &str) -> Result<Figures> {
    let started = Instant::now();
    let outcome = Command::new("time")
        .args(["-f", "%M"])
        .args(command)
        .current_dir(folder)
        .stdout(Stdio::null())
        .output()?;
    let (time, said) =
        (started.elapsed().as_secs_f64() * 1000.0, String::from_utf8(outcome.stderr)?);
    let kibibytes: f64 = said.trim().parse().map_err(|_| format!("{}: {said}", command[0]))?;
    let mut bytes = 0;
    for file in fs::read_dir(folder.join(output))? {
        bytes += file?.metadata()?.len();
    }
    Ok([time, kibibytes * 1024.0 / 1e6, bytes as f64 / 1000.0])
}

fn medians(runs: Vec<Figures>) -> Figures {
    [0, 1, 2].map(|figure| {
        let mut values: Vec<f64> = runs.iter().map(|run| run[figure]).collect();
        values.sort_by(f64::total_cmp);
        values[values.len() / 2]
    })
}
