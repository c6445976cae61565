//! Runs the whole `pack` process beside Typst with the template in this folder: `cargo bench`.
//!
//! It needs `typst` and GNU `time` on PATH. `docs/performance.md` has the method and the figures.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use kurbo::Size;
use monsterkartet::bank::Bank;
use monsterkartet::figures::card::Cards;
use monsterkartet::press::{Ink, Page, export};
use monsterkartet::wording::{Language, Wording};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const RUNS: usize = 31;
const FONTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts");

/// Milliseconds, peak megabytes and kilobytes of files.
type Figures = [f64; 3];

fn main() -> Result<()> {
    let version = Command::new("typst").arg("--version").output();
    println!("{}", String::from_utf8(version.map_err(|error| format!("typst: {error}"))?.stdout)?);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("typst");
    write_typst_project(&folder)?;
    println!("| Groups | Program | Time | Peak memory | Size |\n|---|---|---|---|---|");
    for groups in ["9", "90"] {
        let (program, input) = (env!("CARGO_BIN_EXE_monsterkartet"), format!("groups={groups}"));
        let kinds = "cards,grids,rounds,guide";
        let ours = [program, "pack", "--groups", groups, "--only", kinds, "--out", "made"];
        let fonts = ["--ignore-system-fonts", "--ignore-embedded-fonts", "--font-path", FONTS];
        let theirs =
            [&["typst", "compile", "--input", &input], &fonts[..], &["pack.typ", "made/pack.pdf"]];
        // The two take turns, so that a busy moment on the machine hits both.
        let mut runs = [Vec::new(), Vec::new()];
        for _ in 0..RUNS {
            runs[0].push(run(&ours, &folder)?);
            runs[1].push(run(&theirs.concat(), &folder)?);
        }
        let [ours, theirs] = runs.map(medians);
        for (name, [time, memory, size]) in [("Monsterkartet", ours), ("Typst", theirs)] {
            println!("| {groups} | {name} | {time:.0} ms | {memory:.0} MB | {size:.0} KB |");
        }
        let [speed, memory, size] = [theirs[0] / ours[0], ours[1] / theirs[1], ours[2] / theirs[2]];
        println!("| {groups} | Ratio | {speed:.1}× as fast | {memory:.2} | {size:.2} |");
    }
    Ok(())
}

/// The template, with what a Typst user would have at hand: the texts, and each monster as SVG.
fn write_typst_project(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join("made"))?;
    fs::write(folder.join("pack.typ"), include_str!("pack.typ"))?;
    let wording = Wording::of(Language::BOKMAL);
    let used =
        ["title-", "step-", "phase-"].into_iter().flat_map(|stem| wording.plain_strings(stem));
    fs::write(folder.join("words.json"), serde_json::to_string(&BTreeMap::from_iter(used))?)?;
    let cards =
        Cards { bank: Bank::shipped().clone().into(), wording, ink: Ink::Colour, zoom: 1.0 };
    for card in &cards.bank.cards {
        let size = Size::new(30.0, 30.0);
        let page = Page::new(size, String::new(), cards.likeness(card, size.to_rect()));
        fs::write(folder.join(format!("{}.svg", card.id)), export::svg(&page, Ink::Colour))?;
    }
    Ok(())
}

/// Each run writes into an empty folder.
fn run(command: &[&str], folder: &Path) -> Result<Figures> {
    let made = folder.join("made");
    fs::remove_dir_all(&made)?;
    fs::create_dir(&made)?;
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
    for file in fs::read_dir(made)? {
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
