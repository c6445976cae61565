//! Millimetres, read back from the real PDFs.

use crate::support::pdf::{Marks, Page};
use crate::support::{Pdf, lesson, pack, raster};
use kurbo::{Point, Rect, Shape, Size};
use monsterkartet::bank::Bank;
use monsterkartet::press::{Paper, export};
use serde_json::json;

#[track_caller]
fn assert_close(measured: f64, expected: f64) {
    assert!((measured - expected).abs() < 0.02, "{measured} is not {expected}");
}

#[track_caller]
fn assert_pitch(places: &[f64], count: usize, pitch: f64) {
    assert_eq!(places.len(), count, "{places:?}");
    places.windows(2).for_each(|pair| assert_close(pair[1] - pair[0], pitch));
}

fn has_scale_line(page: &Page) -> bool {
    let is_exact = |area: Rect| (area.size().max_side() - 100.0).abs() < 0.02;
    page.marks.strokes.iter().any(|path| is_exact(path.bounding_box()))
}

#[test]
fn each_file_has_its_paper_and_asks_for_no_scaling() {
    let made = pack(json!({ "year": 9, "pupils": 28 }));
    let (a4, a3) = (Size::new(210.0, 297.0), Size::new(420.0, 297.0));
    let expected = [
        ("cards", a4, 9, "Simplex"),
        ("grids", a3, 9, "Simplex"),
        ("rounds", a4, 18, "DuplexFlipLongEdge"),
        ("words", a4, 29, "Simplex"),
    ];
    for (kind, size, pages, duplex) in expected {
        let pdf = made.pdf(kind);
        assert_eq!(pdf.pages.len(), pages, "{kind}");
        assert!(
            pdf.pages.iter().all(|page| (page.size - size).to_vec2().length() < 0.02),
            "{kind}"
        );
        assert_eq!(
            ["PrintScaling", "PickTrayByPDFSize", "Duplex"].map(|key| pdf.preference(key)),
            ["/None", "true", &format!("/{duplex}")]
        );
        assert!(pdf.pages.iter().all(|page| page.marks.text().contains(&made.plan.code)
            && page.marks.text().contains(&made.plan.fingerprint)));
    }
    assert_close(made.pdf("slides").pages[0].size.aspect_ratio_width(), 16.0 / 9.0);
    assert!(made.pdf("guide").strings("Title").len() > 10, "the guide has bookmarks");
}

#[test]
fn cards_are_38_mm_in_the_same_place_on_every_sheet() {
    for (large, side, columns) in [(false, 38.0, 5), (true, 76.0, 2)] {
        let pdf = pack(json!({ "groups": 2, "large": large, "only": "cards" })).pdf("cards");
        assert_eq!(pdf.pages.iter().flat_map(|page| page.marks.named("card")).count() % 24, 0);
        assert!(!pdf.pages[0].marks.named("card").is_empty());
        for page in &pdf.pages {
            let rows = page.marks.lines(1, side * columns as f64);
            assert_pitch(&rows, (228.0 / side) as usize + 1, side);
            assert_eq!(rows, pdf.pages[0].marks.lines(1, side * columns as f64));
            assert_pitch(&page.marks.lines(0, 228.0)[1..columns], columns - 1, side);
            for (index, card) in page.marks.named("card").into_iter().enumerate() {
                assert_close(
                    card.origin().x,
                    (210.0 - side * columns as f64) / 2.0 + side * (index % columns) as f64,
                );
                assert_close(card.origin().y, rows[index / columns]);
                assert!(
                    Rect::from_origin_size(card.origin(), (side, side))
                        .inset(-1.0)
                        .contains_rect(card.named("monster")[0].bounds())
                );
            }
            assert!(has_scale_line(page));
        }
    }
}

#[test]
fn each_drawing_agrees_with_the_bank() {
    let pdf = pack(json!({ "lang": "en", "only": "cards" })).pdf("cards");
    let cards = pdf.pages[0].marks.named("card");
    assert_eq!(cards.len(), 24);
    for (drawn, card) in cards.into_iter().zip(Bank::shipped().clone().cards) {
        let [eyes, teeth, feet, size, hue] =
            std::array::from_fn(|feature| i64::from(card.values[feature].step));
        let monster = drawn.named("monster")[0];
        assert_eq!(
            ["eye", "tooth", "foot"].map(|part| monster.named(part).len() as i64),
            [eyes, teeth, feet]
        );
        assert!(drawn.text().ends_with(&format!("{hue} no. {}", card.id)), "{}", drawn.text());
        // The numeral nearest the monster's top is its size.
        let height_gap = |(_, baseline, _): &&(String, Point, f64)| {
            ((baseline.y - 0.8 - monster.bounds().y0).abs() * 100.0) as i64
        };
        assert_eq!(drawn.texts.iter().min_by_key(height_gap).unwrap().0, size.to_string());
    }
    assert!(
        pdf.strings("Alt").contains(&"Monster 4: 1 eye, 1 tooth, 4 feet, size 6, hue 6".to_owned())
    );
}

/// The lines of a sheet that holds `columns` by `rows` cells.
fn grid_lines(marks: &Marks, [columns, rows]: [usize; 2], cell: f64) -> [Vec<f64>; 2] {
    let lines = [marks.lines(0, rows as f64 * cell), marks.lines(1, columns as f64 * cell)];
    assert_pitch(&lines[0], columns + 1, cell);
    assert_pitch(&lines[1], rows + 1, cell);
    lines
}

#[test]
fn tiled_grids_join_at_true_size_and_the_overlay_is_in_register() {
    let cases = [
        ("a3", false, [6, 6]),
        ("tabloid", false, [6, 6]),
        ("a4", false, [3, 6]),
        ("letter", false, [3, 6]),
        ("a3", true, [3, 3]),
        ("letter", true, [2, 3]),
    ];
    for (paper, large, cells) in cases {
        let made = pack(
            json!({ "paper": paper, "large": large, "axes": "eyes,teeth", "only": "grids,answers" }),
        );
        let (grids, overlay) = (made.pdf("grids"), made.pdf("answers"));
        let (across, sheets) = (6 / cells[0], 36 / (cells[0] * cells[1]));
        assert_eq!(
            grids.pages.len() > sheets,
            large,
            "the large edition's rules come after its map"
        );
        let lines: Vec<_> = grids.pages[..sheets]
            .iter()
            .map(|page| grid_lines(&page.marks, cells, if large { 84.0 } else { 42.0 }))
            .collect();
        for (index, page) in overlay.pages[..sheets].iter().enumerate() {
            assert_eq!(page.size, grids.pages[index].size);
            assert_eq!(
                grid_lines(&page.marks, cells, if large { 84.0 } else { 42.0 }),
                lines[index]
            );
            // Neighbours' lines meet: rows across a join, and columns down one.
            assert_eq!(lines[index][1], lines[index - index % across][1]);
            assert_eq!(lines[index][0], lines[index % across][0]);
        }
        assert!(grids.pages.iter().any(has_scale_line));
    }
}

#[test]
fn the_overlay_puts_each_monster_in_its_cell_and_in_its_own_loop() {
    let made = lesson("answers", json!({ "axes": "eyes,feet", "stars": "1,4 3,3 6,2" }));
    let (pdf, report) = (made.pdf("answers"), made.report());
    let marks = &pdf.pages[0].marks;
    let [columns, rows] = grid_lines(marks, [6, 6], 42.0);
    let monsters = marks.named("monster");
    assert_eq!(monsters.len(), 24);
    let is_loop = |path: &&kurbo::BezPath| {
        path.bounding_box().size().min_side() > 30.0
            && path.segments().any(|part| matches!(part, kurbo::PathSeg::Cubic(_)))
            && path.bounding_box().x1 < columns[6]
    };
    let loops: Vec<_> = marks.strokes.iter().filter(is_loop).collect();
    let mut held = vec![Vec::new(); 3];
    for monster in monsters {
        let centre = monster.bounds().center();
        let cell = [
            ((centre.x - columns[0]) / 42.0).ceil() as usize,
            ((rows[6] - centre.y) / 42.0).ceil() as usize,
        ];
        assert_eq!(cell, ["eye", "foot"].map(|part| monster.named(part).len()));
        let [star] = (0..3).filter(|star| loops[*star].contains(centre)).collect::<Vec<_>>()[..]
        else {
            panic!("one loop")
        };
        held[star].push(cell);
    }
    let ending = report["game"]["rounds"].as_array().unwrap().last().unwrap();
    for (star, cells) in held.iter_mut().enumerate() {
        let cell_of = |id: &serde_json::Value| {
            [0, 2].map(|feature| {
                made.plan.bank.cards[id.as_u64().unwrap() as usize - 1].values[feature].step
                    as usize
            })
        };
        let mut expected: Vec<_> =
            ending["groups"][star].as_array().unwrap().iter().map(cell_of).collect();
        expected.sort();
        cells.sort();
        assert_eq!(*cells, expected);
    }
}

#[test]
fn card_backs_land_behind_their_fronts() {
    for (paper, large) in [("a4", false), ("letter", false), ("a4", true)] {
        let pdf = pack(json!({ "groups": 3, "set": 3, "cards": "1,2,3,9,20,21,24", "card_backs": true, "paper": paper, "large": large })).pdf("cards");
        assert_eq!(pdf.preference("Duplex"), "/DuplexFlipLongEdge");
        let side = if large { 76.0 } else { 38.0 };
        assert!(!pdf.pages[0].marks.named("card").is_empty());
        for sheet in pdf.pages.chunks(2) {
            let (cards, numbers) = (sheet[0].marks.named("card"), sheet[1].marks.named("slot"));
            assert_eq!(cards.len(), numbers.len());
            assert!(sheet[1].marks.strokes.is_empty(), "a border would show the drift");
            for (card, number) in cards.into_iter().zip(numbers) {
                let (text, at, _) = &number.texts[0];
                let seen_through = Point::new(sheet[1].size.width - at.x, at.y);
                assert_eq!(text, "3");
                assert!(
                    Rect::from_origin_size(card.origin(), (side, side))
                        .inset(-side / 4.0)
                        .contains(seen_through)
                );
            }
        }
    }
}

#[test]
fn blank_backs_go_behind_one_sided_sheets_alone() {
    let made = pack(json!({ "year": 9, "groups": 2, "blank_backs": true }));
    let blank = |kind| {
        made.pdf(kind).pages.iter().map(|page| page.marks.text().is_empty()).collect::<Vec<_>>()
    };
    assert_eq!(blank("cards"), [false, true, false, true]);
    assert_eq!(blank("grids"), [false, true, false, true]);
    assert_eq!(blank("rounds"), [false; 4]);
    assert!(!blank("slides").contains(&true));
}

#[test]
fn no_ink_is_rendered_in_the_margins_and_grey_has_no_colour() {
    const DOTS: f64 = 3.0;
    for (paper, ink) in [("a3", "colour"), ("letter", "grey"), ("tabloid", "outline")] {
        for printout in
            pack(json!({ "paper": paper, "ink": ink, "axes": "teeth,hue", "answers": true }))
                .pack
                .printouts
        {
            let Some(margin) = printout.paper.map(Paper::margin) else { continue };
            let bytes = export::pdf(&printout.document);
            for (index, page) in printout.document.pages.iter().enumerate().take(2) {
                let inside = (page.master.size * DOTS).to_rect().inset(1.0 - margin * DOTS);
                let image = raster::render(&bytes, index, DOTS);
                let inked: Vec<_> =
                    image.enumerate_pixels().filter(|(.., pixel)| pixel.0 != [255; 3]).collect();
                assert!(inked.len() > 1000);
                assert!(
                    inked.iter().all(|(x, y, _)| inside
                        .contains(Point::new(f64::from(*x) + 0.5, f64::from(*y) + 0.5))),
                    "{}",
                    printout.file_name
                );
                assert_eq!(inked.iter().any(|(.., pixel)| pixel[0] != pixel[2]), ink == "colour");
            }
        }
    }
}

#[test]
fn pupils_text_is_at_least_12_points_apart_from_footers() {
    let made = pack(json!({ "level": "challenge", "lang": "en", "groups": 1 }));
    for kind in ["grids", "rounds", "words"] {
        for page in made.pdf(kind).pages {
            let small = page
                .marks
                .runs()
                .into_iter()
                .filter(|(_, at, points)| *points < 11.95 && at.y < 276.0);
            assert_eq!(small.collect::<Vec<_>>(), Vec::<&(String, Point, f64)>::new(), "{kind}");
        }
    }
}

#[test]
fn every_page_of_a_round_sheet_names_its_group() {
    for mut options in [json!({ "k": 6 }), json!({ "large": true, "paper": "a4" })] {
        options["groups"] = json!(2);
        let pages = pack(options).pdf("rounds").pages;
        let each = pages.len() / 2;
        assert!(each > 1, "the sheet runs over");
        for (index, page) in pages.iter().enumerate() {
            let group = format!("Gruppe {}", index / each + 1);
            let text = page.marks.text();
            assert!(
                text.contains(&group) || text.is_empty() && index % each == each - 1,
                "page {}",
                index + 1
            );
        }
    }
}

#[test]
fn fonts_are_subset_and_a_class_costs_little_more_than_a_group() {
    let [one, many] =
        [1, 30].map(|groups| pack(json!({ "groups": groups, "only": "cards" })).bytes("cards"));
    assert!(
        one.len() < 160_000 && many.len() < 2 * one.len(),
        "{} and {} bytes",
        one.len(),
        many.len()
    );
    let pdf = Pdf::read(&many);
    assert!(pdf.pages[29].marks.text().contains("Gruppe 30"));
    assert_eq!(pdf.strings("Alt").len(), 30 * 25, "each copy has its own tags");
}
