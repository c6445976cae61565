//! The smallest XLSX and ODS files that hold some tables.

use std::io::{Cursor, Write};

pub fn zip(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::DEFAULT.compression_level(Some(1)))
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn rows(csv: &str, tag: &str, cell: impl Fn(usize, usize, &str) -> String) -> String {
    let row = |(row, line): (usize, &str)| {
        let cells: String =
            line.split(',').enumerate().map(|(column, value)| cell(row, column, value)).collect();
        format!("<{tag}>{cells}</{tag}>")
    };
    csv.lines().enumerate().map(row).collect()
}

/// Each sheet is a name and comma-separated cells. A leading `'` stores a number as text.
pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let cell = |row: usize, column: usize, value: &str| {
        let place = format!("{}{}", char::from(b'A' + column as u8), row + 1);
        match value.parse::<f64>() {
            Ok(_) => format!(r#"<c r="{place}"><v>{value}</v></c>"#),
            Err(_) => format!(
                r#"<c r="{place}" t="inlineStr"><is><t>{}</t></is></c>"#,
                value.trim_start_matches('\'')
            ),
        }
    };
    xlsx_of(&sheets.iter().map(|(name, csv)| (*name, rows(csv, "row", cell))).collect::<Vec<_>>())
}

pub fn xlsx_of(sheets: &[(&str, String)]) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut listed, mut related, mut parts) = (String::new(), String::new(), Vec::new());
    for (index, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{}" r:id="r{index}"/>"#, index + 1);
        related += &format!(
            r#"<Relationship Id="r{index}" Type="{RELATIONS}/worksheet" Target="worksheets/s{index}.xml"/>"#
        );
        parts.push((
            format!("xl/worksheets/s{index}.xml"),
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
        ));
    }
    let book = format!(
        r#"<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>"#
    );
    parts.extend([
        ("_rels/.rels".to_owned(), format!("<Relationships>{book}</Relationships>")),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".to_owned(),
            format!("<Relationships>{related}</Relationships>"),
        ),
    ]);
    zip(&parts.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect::<Vec<_>>())
}

pub fn ods(csv: &str) -> Vec<u8> {
    let cell = |_, _, value: &str| match value.parse::<f64>() {
        Ok(_) => format!(r#"<table:table-cell office:value-type="float" office:value="{value}"/>"#),
        Err(_) if value.is_empty() => "<table:table-cell/>".to_owned(),
        Err(_) => format!(
            r#"<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>"#
        ),
    };
    // LibreOffice ends a sheet with its million empty rows.
    let rest = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#;
    ods_of(&(rows(csv, "table:table-row", cell) + rest))
}

pub fn ods_of(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="Sheet1">{rows}</table:table></office:document-content>"#
    );
    zip(&[
        ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content.as_bytes()),
    ])
}
