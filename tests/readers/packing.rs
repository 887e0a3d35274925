//! Makes zip files and workbooks. The benchmark and the fuzz targets use this too.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub type Entry = (String, Vec<u8>);

pub fn entry(path: &str, bytes: impl Into<Vec<u8>>) -> Entry {
    (path.into(), bytes.into())
}

pub fn zip(entries: &[Entry]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in entries {
        zip.start_file(path, SimpleFileOptions::DEFAULT.compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A part's links, each an identifier, a kind and a target.
pub fn links(targets: impl IntoIterator<Item = (String, &'static str, String)>) -> String {
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |(id, kind, target)| {
        format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{target}"/>"#)
    };
    format!("<Relationships>{}</Relationships>", targets.into_iter().map(link).collect::<String>())
}

/// The parts of a workbook, from the XML of each sheet's rows. Style 1 is a percentage, 2 a date.
pub fn workbook(sheets: &[&str]) -> Vec<Entry> {
    let numbers = || 1..=sheets.len();
    let names: String = numbers()
        .map(|n| format!(r#"<sheet name="Week {n}" sheetId="{n}" r:id="s{n}"/>"#))
        .collect();
    let styles = r#"<xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/>"#;
    let mut parts = vec![
        entry("_rels/.rels", links([("w".into(), "officeDocument", "xl/workbook.xml".into())])),
        entry(
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="r"><sheets>{names}</sheets></workbook>"#),
        ),
        entry(
            "xl/_rels/workbook.xml.rels",
            links(
                numbers()
                    .map(|n| (format!("s{n}"), "worksheet", format!("worksheets/sheet{n}.xml"))),
            ),
        ),
        entry("xl/styles.xml", format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>")),
    ];
    for (n, rows) in numbers().zip(sheets) {
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        parts.push(entry(&format!("xl/worksheets/sheet{n}.xml"), sheet));
    }
    parts
}

/// The XML of rows of text, from lines with tabs between the cells.
pub fn rows(table: &str) -> String {
    let cell = |text| {
        format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, html_escape::encode_text(text))
    };
    table
        .lines()
        .map(|line| format!("<row>{}</row>", line.split('\t').map(cell).collect::<String>()))
        .collect()
}
