//! The markup's rules, and how blocks fall on pages.

use kurbo::Size;
use minijinja::context;

use super::*;
use crate::files::Place;
use crate::press::{Drawing, Item, Slots, Style, pages};
use crate::wording::Language;

fn content(source: &str) -> Result<Content, String> {
    let typed = Text::at("Typed by the teacher", &Place::Option("header".into()));
    let variables = context! { dot => Figure::square(|_| Drawing::new()), typed };
    let template = ENVIRONMENT.template_from_str(source).map_err(|error| error.to_string())?;
    run(&template, &Wording::of(Language::ENGLISH), variables)
}

/// The words on each page of 100 by 50 mm.
fn set(source: &str, most_pages: usize) -> Result<Vec<String>> {
    set_paged(source, most_pages, false)
}

fn set_paged(source: &str, most_pages: usize, is_even: bool) -> Result<Vec<String>> {
    fn words(drawing: &Drawing) -> String {
        let of_item = |item: &Item| match item {
            Item::Text(run) => run.text.to_string(),
            Item::Moved { content, .. } | Item::Tagged { content, .. } => words(content),
            _ => String::new(),
        };
        drawing.items.iter().map(of_item).collect()
    }
    let (style, room) = (Style::new(10.0), Size::new(100.0, 50.0));
    let pages = pages(
        &content(source).unwrap(),
        style,
        &Slots::default(),
        crate::press::Paging { room, most_pages, is_even },
    )?;
    Ok(pages.iter().map(words).collect())
}

#[test]
fn a_slip_in_a_template_is_an_error() {
    assert!(content(r#"<figure of="{{ dot }}" width="5"/><slot name="pupil" index="1"/>"#).is_ok());
    for (source, complaint) in [
        (r#"<figure of="{{ dto }}"/>"#, "undefined"),
        (r#"<figure of="dot"/>"#, "of="),
        ("<figure/>", "of="),
        ("<p>{{ dot }}</p>", "a figure"),
        (r#"<slot name="gruop"/>"#, "gruop"),
        (r#"<p heigth="5">a</p>"#, "heigth"),
        (r#"<p style="titel">a</p>"#, "titel"),
        (r#"<stack height="5"/>"#, "height"),
        (r#"<p>{{ t("stpo") }}</p>"#, "stpo"),
        ("<space><p>a</p></space>", "<p>"),
        ("<space>a</space>", "text"),
        ("<p><b>a<b>b</b></b></p>", "<b>"),
        ("<stack>a<p>b</p></stack>", "<p>"),
        ("<list><p>a</p></list>", "<p>"),
        (r#"<table columns="*"><td>a</td></table>"#, "<td>"),
        (r#"<table columns="* *"><tr><td>a</td></tr></table>"#, "columns"),
        (r#"<row columns="*"><p>a</p><p>b</p></row>"#, "columns"),
    ] {
        let error = content(source).err().unwrap_or_else(|| panic!("{source} is accepted"));
        assert!(error.contains(complaint), "{source}: {error}");
    }
}

#[test]
fn a_heading_goes_with_what_follows_it() {
    let source = r#"<p height="35">a</p><h2>b</h2><p height="20">c</p><page-break/><p>d</p>"#;
    assert_eq!(set(source, 3).unwrap(), ["a", "bc", "d"]);
}

#[test]
fn a_table_repeats_its_head_and_leaves_no_row_alone() {
    let source = r#"<table columns="*"><head height="9"><th>H</th></head>
        {% for row in range(5) %}<tr height="9"><td>{{ row }}</td></tr>{% endfor %}</table>"#;
    assert_eq!(set(source, 2).unwrap(), ["H012", "H34"]);
}

#[test]
fn what_does_not_fit_is_blamed_on_the_teachers_text() {
    let long = r#"{{ "Our own text is longer than the teacher's is" }}"#;
    for source in [
        format!(r#"<p height="30">{long}</p><p height="30">{{{{ typed|sentence }}}}</p>"#),
        r#"<row columns="5 *"><p height="3">{{ typed }}</p></row>"#.to_owned(),
    ] {
        let problem = set(&source, 1).unwrap_err();
        assert_eq!(problem.details().place, Some(Place::Option("header".into())), "{source}");
    }
}

#[test]
fn a_table_that_is_handed_on_to_an_emptier_page_has_its_head_once() {
    let (lead, rows) = ("<p>a</p>".repeat(4), "<tr><td>b</td></tr>".repeat(4));
    let source = format!(r#"{lead}<table columns="*"><head><th>H</th></head>{rows}</table>"#);
    assert_eq!(set(&source, 2).unwrap(), ["aaaaHbb", "Hbb"]);
    assert_eq!(set_paged(&source, 2, true).unwrap(), ["aaaa", "Hbbbb"]);
}
