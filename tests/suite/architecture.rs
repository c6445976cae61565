//! The architecture page's table of modules is true, and imports run one way.

use crate::support::{files_in, read, root};

#[test]
fn each_module_imports_only_those_above_it_in_the_architecture_page() {
    let page = read("docs/architecture.md");
    let layers: Vec<&str> = page
        .lines()
        .filter_map(|line| line.strip_prefix("| `src/")?.split(['/', '.']).next())
        .collect();
    let source = root().join("src");
    for path in files_in(&source) {
        let module = path
            .strip_prefix(&source)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "cli"].contains(&module) {
            continue;
        }
        let layer = layers
            .iter()
            .position(|known| *known == module)
            .unwrap_or_else(|| panic!("the page lacks {module}"));
        let text = std::fs::read_to_string(&path).unwrap();
        for rest in text.split("crate::").skip(1) {
            let imported = rest.split(|sign: char| !sign.is_ascii_lowercase()).next().unwrap();
            assert!(layers[..=layer].contains(&imported), "{path:?} imports {imported}");
        }
        assert!(
            path.starts_with(source.join("press/export")) || !text.contains("printpdf"),
            "{path:?}"
        );
        assert!(
            !["std::fs", "std::time", "std::env", "println!"]
                .iter()
                .any(|name| text.contains(name)),
            "{path:?}"
        );
    }
}

#[test]
fn nothing_outside_a_lessons_folders_knows_the_lesson() {
    let homes =
        std::fs::read_dir(root().join("src/lessons")).unwrap().map(|home| home.unwrap().path());
    let homes: Vec<_> = homes.filter(|home| home.is_dir()).collect();
    let shared =
        ["src", "web/src", "web/page", "templates/shared"].map(|folder| root().join(folder));
    for path in shared.iter().flat_map(|folder| files_in(folder)) {
        let text = std::fs::read_to_string(&path).unwrap();
        let code: String = text.lines().filter(|line| !line.starts_with("//!")).collect();
        for home in homes.iter().filter(|home| !path.starts_with(home)) {
            let folder = home.file_name().unwrap().to_str().unwrap();
            let ways_in = [format!("lessons::{folder}"), format!("\"{folder}/")];
            assert!(!ways_in.iter().any(|way| code.contains(way)), "{path:?} uses {folder}");
        }
        if !homes.iter().any(|home| path.starts_with(home)) {
            // A measurement has a unit too, every lesson has answers, and a key in JSON names no lesson.
            let is_homonym = |name: &str| {
                name == "answers" && path.ends_with("searched.rs")
                    || name == "unit"
                        && ["bank", "cards", "types.ts"]
                            .iter()
                            .any(|own| path.to_str().unwrap().contains(own))
            };
            for lesson in monsterkartet::lessons::ALL.iter().filter(|own| !is_homonym(own.name)) {
                assert!(
                    !code.replace("\":", "").contains(&format!("\"{}\"", lesson.name)),
                    "{path:?}: {}",
                    lesson.name
                );
            }
        }
    }
}
