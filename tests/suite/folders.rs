//! Runs that share a folder with each other, and with the teacher's own files.

use std::path::PathBuf;

use crate::support::{Desk, assert_says, files_in, root};

type Contents = Vec<(PathBuf, Vec<u8>)>;

fn holds(folder: &Contents, files: &Contents) -> bool {
    files.iter().all(|file| folder.contains(file))
}

/// What a run leaves in an empty folder, and its code.
fn alone(desk: &Desk, command: &str) -> (Contents, String) {
    let code = desk.json(&format!("{command} --out alone"))["code"].as_str().unwrap().to_owned();
    let contents = desk.contents("alone");
    std::fs::remove_dir_all(desk.path("alone")).unwrap();
    (contents, code)
}

/// Runs it into `X`, and returns what it says on the side.
fn notes(desk: &Desk, command: &str) -> String {
    let outcome = desk.run(&format!("{command} --out X"));
    assert_eq!(outcome.status, 0, "{command}: {}", outcome.errors);
    outcome.errors
}

#[test]
fn every_lesson_and_reprint_has_names_of_its_own_in_every_language() {
    let reprints =
        ["--set 2", "--set 3", "--cards 3,17", "--set 2 --cards 3,17", "--set 2 --only grids"];
    for language in monsterkartet::wording::Language::all() {
        let desk = Desk::new();
        desk.put("class.toml", format!("format = 1\npupils = 9\nlang = '{}'", language.code()));
        let lessons = monsterkartet::lessons::ALL.iter().map(|lesson| lesson.name.to_owned());
        let mut before = Contents::new();
        for command in lessons.chain(reprints.map(|picks| format!("pack {picks}"))) {
            assert_eq!(notes(&desk, &format!("{command} --plan class.toml")), "");
            let after = desk.contents("X");
            assert!(holds(&after, &before) && after.len() > before.len() + 1, "{command}");
            before = after;
        }
    }
}

#[test]
fn a_reprint_is_named_for_what_it_holds() {
    let name = |picks: &str| {
        let report = Desk::new().json(&format!("pack --groups 9 {picks} --out X"));
        report["documents"][0]["path"].as_str().unwrap()[2..].to_owned()
    };
    assert_eq!(name("--set 4"), "0-monsterkort-gruppe-4.pdf");
    assert_eq!(name("--set 4 --cards 17,3"), "0-erstatningskort-gruppe-4-3-17.pdf");
    let many = "--cards 10,11,12,13,14,15,16,17,18,19,20,21,22";
    assert_ne!(name(&format!("{many},23")), name(&format!("{many},24")));
}

#[test]
fn another_pack_of_the_lesson_moves_whole_and_nothing_else_does() {
    let desk = Desk::new();
    let saved = root().join("tests/data/format-1/saved-pictures/bank-VGX24J");
    for path in files_in(&saved) {
        desk.put(
            &format!("in/{}", path.file_name().unwrap().display()),
            std::fs::read(path.clone()).unwrap(),
        );
    }
    desk.put("in/own.ftl", "stop = Slutt");
    desk.put(
        "in/6a.toml",
        "format = 1\nbank = 'bank.toml'\nwording = 'own.ftl'\n[[group]]\nnames = ['Åse']",
    );
    let first = "pack --plan in/6a.toml --answers --paper a4 --large";
    let (old, code) = alone(&desk, first);
    let (new, _) = alone(&desk, "pack --pupils 6 --lang en");
    notes(&desk, "shop");
    let guide = old.iter().find(|(name, _)| name.starts_with("5-laererveiledning.pdf")).unwrap();
    desk.put("X/5-laererveiledning (2).pdf", &guide.1);
    desk.put("X/5-med-notater.pdf", [&guide.1[..], b"\n1 0 obj null endobj\n%%EOF"].concat());
    desk.put("X/9-annet.pdf", "%PDF-1.4 another program's");
    desk.put("X/plan-6B.toml", "format = 1");
    let others = desk.contents("X");
    notes(&desk, first);

    let said = notes(&desk, "pack --pupils 6 --lang en");
    assert_says(&said, &[&format!("earlier-{code}")]);
    assert!(desk.contents(&format!("X/earlier-{code}")) == old);
    let all = desk.contents("X");
    assert!(holds(&all, &others) && holds(&all, &new));
    assert_eq!(all.len(), old.len() + others.len() + new.len());
    assert_eq!(std::fs::read_dir(desk.path("X")).unwrap().count(), others.len() + new.len() + 1);
}

#[test]
fn packs_that_take_turns_lose_nothing_and_games_follow_their_class() {
    let desk = Desk::new();
    let (first, code) = alone(&desk, "pack --pupils 6");
    let (game, game_code) = alone(&desk, "answers");
    for command in
        ["pack --pupils 6", "answers", "pack --pupils 9", "pack --pupils 6", "pack --pupils 9"]
    {
        notes(&desk, command);
    }
    assert!(desk.contents(&format!("X/earlier-{code}")) == first);
    assert!(desk.contents(&format!("X/earlier-{code}-2")) == first);
    assert!(desk.contents(&format!("X/earlier-{game_code}")) == game);
}

#[test]
fn the_same_pack_again_moves_only_files_that_would_be_printed_twice() {
    let desk = Desk::new();
    desk.put("class.toml", "format = 1\n[[group]]\n[[group]]\nlarge = true");
    let code = alone(&desk, "pack --plan class.toml").1;
    for more in ["", "", "--answers", "--blank-backs", "--only guide", "--card-backs"] {
        assert_eq!(notes(&desk, &format!("pack --plan class.toml {more}")), "");
    }
    assert_says(&notes(&desk, "pack --plan class.toml --laminated"), &["earlier-"]);
    let moved = desk.contents(&format!("X/earlier-{code}"));
    assert!(
        moved.len() == 2 && moved.iter().all(|(name, _)| name.to_str().unwrap().starts_with('1'))
    );
}

#[test]
fn a_saved_plan_that_is_in_use_or_edited_stays_and_is_copied() {
    for is_edited in [false, true] {
        let desk = Desk::new();
        desk.put("own.ftl", "stop = Slutt");
        let report = desk.json("pack --wording own.ftl --only cards --out X");
        let plan = report["plan"].as_str().unwrap();
        if is_edited {
            desk.put(plan, std::fs::read_to_string(desk.path(plan)).unwrap() + "# For 6B\n");
        }
        let before = desk.contents("X");
        notes(
            &desk,
            &if is_edited {
                "pack --year 7".into()
            } else {
                format!("pack --plan {plan} --year 7")
            },
        );
        assert!(holds(&desk.contents("X"), &before[1..].to_vec()));
        assert!(
            desk.contents(&format!("X/earlier-{}", report["code"].as_str().unwrap())) == before
        );
    }
}

#[test]
fn a_file_of_the_teachers_in_the_way_stops_the_run_before_anything_changes() {
    let desk = Desk::new();
    notes(&desk, "pack --pupils 6");
    desk.put("X/4-fagord.pdf", "her own");
    let before = desk.contents("X");
    let outcome = desk.run("pack --pupils 9 --out X");
    assert_eq!(outcome.status, 2);
    assert_says(&outcome.errors, &["4-fagord.pdf", "already exists"]);
    assert!(desk.contents("X") == before);
}

#[test]
fn a_write_that_fails_halfway_is_undone_and_a_killed_runs_files_are_swept() {
    let desk = Desk::new();
    desk.put("own.csv", "a,b\n1,2\n2,3\n3,1\n5,6\n");
    let (made, _) = alone(&desk, "pack --bank own.csv");
    let copy = made.iter().find(|(name, _)| name.ends_with("bank.toml")).unwrap();
    notes(&desk, "pack --pupils 6");
    desk.put(&format!("X/{}", copy.0.parent().unwrap().display()), "a file in a folder's place");
    let before = desk.contents("X");
    desk.put("X/.monsterkartet-killed/lock", "");
    desk.put("X/.monsterkartet-killed/0", "half a PDF");
    assert_eq!(desk.run("pack --bank own.csv --out X").status, 1);
    assert!(desk.contents("X") == before);
    assert_eq!(std::fs::read_dir(desk.path("X")).unwrap().count(), before.len());
}

#[test]
fn a_guide_alone_is_the_whole_packs_and_comes_with_the_plan_that_it_names() {
    let desk = Desk::new();
    for (whole, part) in [
        ("pack --pupils 9", "pack --pupils 9 --only guide"),
        ("pack --pupils 9", "pack --pupils 9 --only guide --set 2"),
        ("pack --pupils 9 --answers", "pack --pupils 9 --only guide,answers"),
        ("neighbours", "neighbours --only guide"),
        ("shop --variants 3", "shop --variants 3 --only guide"),
    ] {
        let (whole, mut part) = (alone(&desk, whole).0, alone(&desk, part).0);
        part.retain(|file| !whole.contains(file));
        let rest: Vec<_> = part.iter().map(|(name, _)| name.to_str().unwrap()).collect();
        std::assert_matches!(rest[..], [own] if own.starts_with("plan-"));
    }
}

#[test]
fn an_option_without_effect_says_so() {
    for (idle, rest) in [
        ("--cards 3", "pack --only grids"),
        ("--card-backs", "pack --only grids"),
        ("--set 2", "pack --groups 2 --only slides"),
        ("--answers", "pack --groups 2 --set 2"),
        ("--blank-backs", "pack --only slides"),
        ("--blank-backs", "shop --only worksheets"),
    ] {
        let desk = Desk::new();
        assert_eq!(notes(&desk, rest), "");
        let before = desk.contents("X");
        let flag = idle.split(' ').next().unwrap();
        assert_says(&notes(&desk, &format!("{rest} {idle}")), &[&format!("{flag} has no effect")]);
        let is_old =
            |file: &(PathBuf, _)| before.contains(file) || file.0.extension().unwrap() == "toml";
        assert!(desk.contents("X").iter().all(is_old));
    }
    let desk = Desk::new();
    assert_says(&desk.run("answers --only cards").errors, &["cards", "answers"]);
    let saved = desk.json("pack --only cards");
    assert_eq!(notes(&desk, &format!("answers --plan {}", saved["plan"].as_str().unwrap())), "");
}

#[test]
fn a_pack_without_its_plan_still_moves_whole_and_her_renamed_copies_stay() {
    let desk = Desk::new();
    let report = desk.json("pack --pupils 6 --answers --out X");
    std::fs::remove_file(desk.path(report["plan"].as_str().unwrap())).unwrap();
    let pack = desk.contents("X");
    for copy in ["1-monsterkort-6B.pdf", "6B-rutenett.pdf", "2027-kort.pdf"] {
        desk.put(&format!("X/{copy}"), &pack[0].1);
    }
    notes(&desk, "pack --pupils 9");
    assert!(desk.contents(&format!("X/earlier-{}", report["code"].as_str().unwrap())) == pack);
}

#[test]
fn files_with_capitals_in_their_names_move_with_their_pack() {
    let desk = Desk::new();
    desk.put("own.ftl", "file-grids = Kart");
    for picks in ["", "--cards 10,11,12,13,14,15,16,17,18,19,20,21,22"] {
        notes(&desk, &format!("pack --pupils 9 --wording own.ftl {picks}"));
    }
    notes(&desk, "pack --pupils 6");
    let left = desk
        .contents("X")
        .into_iter()
        .map(|(name, _)| name)
        .filter(|name| name.components().count() == 1);
    assert_eq!(left.filter(|name| name.extension().unwrap() == "pdf").count(), 6);
}

#[test]
fn a_reprint_for_an_earlier_class_disturbs_nothing() {
    let desk = Desk::new();
    for command in
        ["pack --pupils 9", "answers", "pack --pupils 6 --set 2", "pack --pupils 9 --only guide"]
    {
        assert_eq!(notes(&desk, command), "", "{command}");
    }
}

#[test]
fn an_earlier_pack_can_be_made_again_though_its_banks_copy_was_edited() {
    let desk = Desk::new();
    desk.json("init own");
    let report = desk.json("pack --bank own/bank.toml --only cards --out X");
    let (name, bank) =
        desk.contents("X").into_iter().find(|(name, _)| name.ends_with("bank.toml")).unwrap();
    desk.put(&format!("X/{}", name.display()), [&bank[..], b"# Mine"].concat());
    notes(&desk, "pack --only cards");
    let earlier = format!("X/earlier-{}/", report["code"].as_str().unwrap());
    let plan = earlier + &report["plan"].as_str().unwrap()[2..];
    assert_eq!(desk.json(&format!("pack --plan {plan}"))["code"], report["code"]);
    assert!(desk.path("X").join(name).exists());
}

#[cfg(unix)]
#[test]
fn runs_at_the_same_time_take_turns() {
    let desk = &Desk::new();
    std::thread::scope(|scope| {
        for seed in 1..=8 {
            scope.spawn(move || notes(desk, &format!("shop --seed {seed}")));
        }
    });
    assert_eq!(desk.contents("X").len(), 8 * 6);
}
