//! A card's own picture.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use monsterkartet::bank::Picture;
use monsterkartet::files::File;
use serde_json::json;

use crate::support::photos::{SECRET, photo, png};
use crate::support::{
    Desk, Order, assert_says, bank_with, english, layout, raster, table, told, whole, workbook,
};

#[test]
fn a_photo_is_upright_unstretched_reduced_stripped_and_stored_once() {
    let photo = photo(2000, 1000);
    let bank = bank_with(
        "b.csv",
        table(4, 2, Some(&|_| "photos\\a.JPG".to_owned())),
        &[("photos/a.JPG", &photo)],
    )
    .unwrap();
    let made = Order {
        options: json!({ "groups": 5, "only": "cards" }),
        bank: Some(bank),
        ..Order::default()
    }
    .make();
    let pdf = made.pdf("cards");
    let (picture, area) = &pdf.pages[4].marks.named("card")[0].pictures[0];
    let [width, height] = [b"Width".as_slice(), b"Height"]
        .map(|key| picture.get(key).unwrap().as_i64().unwrap() as f64);
    assert!(
        (area.height() / area.width() - 2.0).abs() < 0.02 && (height / width - 2.0).abs() < 0.02
    );
    assert!((height / area.height() * 25.4 - 300.0).abs() < 2.0);
    assert_eq!(
        pdf.file
            .objects
            .values()
            .filter(|object| object.as_stream().is_ok_and(|stream| stream.dict.has(b"Width")))
            .count(),
        1
    );

    let page = raster::render(&made.bytes("cards"), 0, 2.0);
    let colour = |y: f64| {
        page.get_pixel((area.center().x * 2.0) as u32, (y * 2.0) as u32)
            .0
            .map(|channel| channel > 128)
    };
    assert_eq!(
        [colour(area.y0 + 3.0), colour(area.y1 - 3.0)],
        [[true, false, false], [false, false, true]]
    );
    let holds_secret = |bytes: &[u8]| bytes.windows(SECRET.len()).any(|window| window == SECRET);
    assert!(holds_secret(&photo));
    assert!(made.pack.files(&made.plan).iter().all(|(_, bytes)| !holds_secret(bytes)));
}

#[test]
fn a_clear_png_lies_on_white_and_turns_grey_with_the_ink() {
    let drawing =
        png(&RgbaImage::from_fn(40, 40, |x, _| Rgba([200, 0, 0, if x < 20 { 0 } else { 255 }])));
    let csv =
        "eyes,teeth,feet,size,hue,picture\n1,2,3,4,5,d.png\n2,3,4,5,6,\n3,4,5,6,1,\n4,5,6,1,2,\n";
    let bank = bank_with("b.csv", csv, &[("d.png", &drawing)]).unwrap();
    let made = Order {
        options: json!({ "ink": "grey", "lang": "en" }),
        bank: Some(bank),
        ..Order::default()
    }
    .make();
    let pdf = made.pdf("cards");
    let card = pdf.pages[0].marks.named("card")[0];
    assert_eq!(card.text(), "1 2 3 4 5 no. 1", "a drawing's values cannot be read off it");
    let (page, area) = (raster::render(&made.bytes("cards"), 0, 2.0), card.pictures[0].1);
    let [clear, red] = [area.x0 + 3.0, area.x1 - 3.0]
        .map(|x| page.get_pixel((x * 2.0) as u32, (area.center().y * 2.0) as u32).0);
    assert_eq!(clear, [255; 3]);
    assert!(red[0] == red[1] && red[0] < 128);
}

#[test]
fn two_hundred_cards_with_pictures_make_a_pack_that_its_saved_plan_repeats() {
    let desk = Desk::new();
    let name =
        |card: usize| format!("p/{card}.{}", if card.is_multiple_of(4) { "png" } else { "jpg" });
    for card in 0..200 {
        let side = if card < 3 { 1200 } else { 60 + card as u32 };
        desk.put(
            &format!("own/{}", name(card)),
            if card.is_multiple_of(4) {
                png(&RgbaImage::from_pixel(side, 50, Rgba([0, 90, 0, 200])))
            } else {
                photo(side, 90)
            },
        );
    }
    desk.put("own/bank.csv", table(200, 3, Some(&name)));
    let report = desk.json("pack --bank own/bank.csv --take all --groups 2 --answers --out first");
    assert_eq!(report["documents"][0]["pages"], 14);
    std::fs::remove_dir_all(desk.path("own")).unwrap();
    desk.json(&format!("pack --plan {} --out again", report["plan"].as_str().unwrap()));
    assert!(desk.contents("first") == desk.contents("again"));
}

#[test]
fn pictures_fit_beside_any_number_of_features() {
    for features in [2, 6, 12] {
        let bank = whole(6, features, Some(&photo(90, 60)));
        layout::assert_sound(&Order { bank: Some(bank), ..Order::default() }.make());
    }
}

#[test]
fn a_file_that_is_no_picture_is_named() {
    let problem =
        bank_with("b.csv", table(4, 2, Some(&|_| "a.jpg".to_owned())), &[("a.jpg", b"HEIC")])
            .unwrap_err();
    assert_says(&english(&problem), &["b.csv, cell D2", "“a.jpg”", "PNG or JPEG"]);
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_out_of_the_banks_folder() {
    let desk = Desk::new();
    desk.put("private.jpg", photo(20, 20));
    desk.put("own/bank.csv", table(4, 2, Some(&|_| "a.jpg".to_owned())));
    std::os::unix::fs::symlink(desk.path("private.jpg"), desk.path("own/a.jpg")).unwrap();
    assert_says(
        &desk.run("pack --bank own/bank.csv").errors,
        &["cell D2", "inside the bank's folder"],
    );
}

fn kept(bytes: &[u8]) -> RgbImage {
    let bank =
        bank_with("b.csv", table(4, 2, Some(&|_| "a.webp".to_owned())), &[("a.webp", bytes)])
            .unwrap();
    image::load_from_memory(bank.cards[0].picture.as_ref().unwrap().file().1).unwrap().into_rgb8()
}

#[track_caller]
fn assert_green(picture: &RgbImage) {
    let colour = picture.get_pixel(8, 8).0;
    assert!(
        colour.iter().zip([40, 160, 40]).all(|(got, meant)| got.abs_diff(meant) <= 3),
        "{colour:?}"
    );
}

#[test]
fn webp_is_read_and_a_phones_colours_become_srgb() {
    let mut webp = Cursor::new(Vec::new());
    RgbImage::from_pixel(16, 16, Rgb([40, 160, 40]))
        .write_to(&mut webp, ImageFormat::WebP)
        .unwrap();
    assert_green(&kept(webp.get_ref()));

    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 100);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    RgbImage::from_pixel(16, 16, Rgb([81, 159, 60])).write_with_encoder(encoder).unwrap();
    assert_green(&kept(&jpeg));
}

#[test]
fn a_cut_off_jpeg_is_refused_but_one_with_a_film_after_it_is_not() {
    let whole = photo(200, 100);
    let read = |bytes: &[u8]| {
        bank_with("b.csv", table(4, 2, Some(&|_| "a.jpg".to_owned())), &[("a.jpg", bytes)])
    };
    assert_says(&english(&read(&whole[..whole.len() - 100]).unwrap_err()), &["cell D2", "cut off"]);
    assert!(read(&[&whole[..], b"ftyp\xff\xda\0\0"].concat()).is_ok());
}

#[test]
fn the_picture_column_is_known_by_its_file_names() {
    let csv = table(4, 2, Some(&|_| "bjørk.JPG".to_owned())).replace("picture", "Slik ser det ut");
    let found = bank_with("b.csv", csv.clone(), &[("bjørk.JPG", &photo(20, 20))]).unwrap();
    assert!(found.cards.iter().all(|card| card.picture.is_some()));
    let without = bank_with("b.csv", csv, &[]).unwrap();
    assert_says(&told(&without), &["“Slik ser det ut”", "not beside the table"]);
}

#[test]
fn pictures_that_cannot_be_used_are_mentioned() {
    let mut book =
        zip::ZipWriter::new_append(Cursor::new(workbook::xlsx(&[("A", &table(4, 2, None))])))
            .unwrap();
    book.start_file("xl/media/image1.png", zip::write::SimpleFileOptions::DEFAULT).unwrap();
    let pasted = bank_with("b.xlsx", book.finish().unwrap().into_inner(), &[]).unwrap();
    assert_says(&told(&pasted), &["pasted into the workbook"]);

    let desk = Desk::new();
    desk.put("b.csv", table(8, 2, None));
    desk.put("holiday.jpg", photo(20, 20));
    assert!(!desk.run("bank check b.csv").errors.contains("no column names them"));
    desk.put("sample 1.jpg", photo(20, 20));
    assert_says(&desk.run("bank check b.csv").errors, &["no column names them"]);
}

#[test]
fn a_photo_that_is_decoded_at_any_scale_keeps_its_shape_and_is_kept_as_it_is() {
    for width in [900, 1641, 3301, 6601] {
        let read = |bytes: &[u8]| Picture::read(&File::new("a.jpg", bytes)).unwrap();
        let picture = read(&photo(width, 101));
        assert_eq!(picture.size().height, 820.0);
        assert!((picture.size().width - 820.0 * 101.0 / f64::from(width)).abs() <= 1.0, "{width}");
        assert_eq!(read(picture.file().1).file(), picture.file());
    }
}

#[test]
fn a_small_photo_is_kept_as_it_is_only_if_it_holds_nothing_else() {
    let kept = |bytes: &[u8]| Picture::read(&File::new("a.jpg", bytes)).unwrap().file().1.to_vec();
    let mut bare = Cursor::new(Vec::new());
    RgbImage::from_pixel(40, 30, Rgb([200, 90, 0])).write_to(&mut bare, ImageFormat::Jpeg).unwrap();
    let bare = bare.into_inner();
    assert_eq!(kept(&bare), bare);

    let comment = [&[0xff, 0xfe, 0, SECRET.len() as u8 + 2], SECRET].concat();
    let with_at = |at: usize, more: &[u8]| [&bare[..at], more, &bare[at..]].concat();
    for hidden in
        [with_at(2, &comment), with_at(bare.len() - 2, &comment), with_at(bare.len(), SECRET)]
    {
        assert!(!kept(&hidden).windows(SECRET.len()).any(|window| window == SECRET));
    }
}
