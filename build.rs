//! Lists the lessons from their `pub mod` lines. A macro could too, but rustfmt would skip them.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Cargo does not notice a file that is added to a folder built in by `include_dir!`.
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=src/lessons/mod.rs");
    let registry = fs::read_to_string("src/lessons/mod.rs")?;
    let folders =
        registry.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    let commands: String = folders.map(|folder| format!("{folder}::COMMANDS,")).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("lessons.rs"), format!("[{commands}]"))?)
}
