//! A Word document whose questions are the rows of a table, under headings.

use super::columns::Columns;
use super::read_rows;
use super::row::Row;
use crate::readers::findings::{Findings, Intake};
use crate::readers::markup::{Style, Styled, decode_base64};
use crate::readers::word::{Document, Table};
use crate::readers::{KeyStyle, ReadError};

/// Whether such tables make up most of the document, and so have been read.
pub fn read_word_tables(
    document: &Document,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<bool, ReadError> {
    let mut sheets = Vec::new();
    for (number, table) in (1..).zip(&document.tables) {
        let rows = rows(table, findings.intake)?;
        if let Some(columns) = Columns::find(&rows).filter(Columns::is_complete) {
            sheets.push((format!("table {number}"), rows, columns));
        }
    }
    let cells = sheets.iter().flat_map(|(_, rows, _)| rows).flat_map(|row| &row.cells);
    let in_tables: usize = cells.map(|(_, text)| text.len()).sum();
    let in_all: usize = document.paragraphs.iter().map(|it| it.body.text.len()).sum();
    if in_tables * 2 <= in_all {
        return Ok(false);
    }
    for (name, rows, columns) in sheets {
        read_rows(&rows, columns, Some(&name), key, findings)?;
    }
    Ok(true)
}

fn rows(table: &Table, intake: &Intake) -> Result<Vec<Row>, ReadError> {
    let mut rows = Vec::new();
    for (number, cells) in (1..).zip(table) {
        let mut row = Row { number, ..Row::default() };
        for (column, cell) in cells.iter().enumerate() {
            row.push(column, &cell.text.replace('\u{fffc}', ""), intake)?;
            row.pictures.extend(pictures(cell).map(|bytes| (column, bytes)));
        }
        row.add_to(&mut rows)?;
    }
    Ok(rows)
}

/// One that cannot be shown has no bytes.
fn pictures(cell: &Styled) -> impl Iterator<Item = Vec<u8>> {
    cell.spans.iter().filter_map(|span| match &span.style {
        Style::Media(Ok(picture)) => decode_base64(&picture.base64),
        Style::Media(Err(_)) => Some(Vec::new()),
        _ => None,
    })
}
