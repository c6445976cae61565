//! The manual against the program.

use crate::support::{Desk, files_in, read, root};

fn pages() -> Vec<std::path::PathBuf> {
    let pages = files_in(&root().join("docs"))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages.chain([root().join("README.md")]).collect()
}

#[test]
fn the_options_in_the_manual_are_those_in_the_help() {
    let options = |text: &str| -> std::collections::BTreeSet<String> {
        let words = text.split(|sign: char| !(sign.is_ascii_lowercase() || sign == '-'));
        words
            .filter(|word| word.starts_with("--") && word.len() > 2 && !word.ends_with('-'))
            .map(str::to_owned)
            .collect()
    };
    let lessons = monsterkartet::lessons::ALL.iter().map(|lesson| lesson.name);
    let commands = lessons.chain(["bank check", "bank import", "bank generate", "init"]);
    let help: String =
        commands.map(|command| Desk::new().run(&format!("{command} --help")).out).collect();
    assert_eq!(
        options(&read("docs/commands.md").replace("cargo run --release", "")),
        options(&help)
    );
}

#[test]
fn the_worked_example_of_measurements_runs() {
    let desk = Desk::new();
    for name in ["docs/examples/leaves.toml", "docs/examples/leaves.csv"] {
        desk.put(name, read(name));
    }
    let page = read("docs/own-cards.md");
    assert!(
        page.contains(&read("docs/examples/leaves.toml")),
        "the manual shows the example as it is"
    );
    let commands: Vec<&str> = page
        .lines()
        .filter_map(|line| line.strip_prefix("monsterkartet "))
        .filter(|line| line.contains("leaves"))
        .collect();
    assert_eq!(commands.len(), 2);
    let reports: Vec<_> = commands.iter().map(|command| desk.json(command)).collect();
    assert_eq!(
        reports[0]["monsters"][0]["values"],
        serde_json::json!({ "length": 1, "width": 2, "edge": 3 })
    );
    assert_eq!(reports[1]["documents"][0]["pages"], 8);
}

#[test]
fn the_plan_in_the_manual_makes_a_pack() {
    let (desk, page) = (Desk::new(), read("docs/class-plans.md"));
    desk.put("plan.toml", page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap());
    assert_eq!(desk.json("pack --plan plan.toml")["groups"][1]["names"][0], "Oksana");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(page.parent().unwrap().join(target).exists(), "{page:?}: {target}");
        }
    }
}
