//! The one reader for every sheet, whether CSV, TSV or xlsx, and whoever's template it follows.

mod any;
mod blackboard;
mod cell;
mod columns;
mod delimited;
mod drafting;
mod drawings;
mod guesses;
mod headless;
mod key_sheet;
mod marks;
mod repack;
mod row;
mod sheet_part;
mod shifted;
mod stacked;
mod word;
mod workbook;

pub use any::rows;
pub use delimited::read_delimited;
pub use word::read_word_tables;
pub use workbook::read_workbook;

use super::findings::{Findings, Origin};
use super::record::add_all;
use super::{Format, KeyStyle, ReadError};
use columns::Columns;
use row::Row;

/// Gives `None` if the rows are no table of questions.
fn read_sheet(
    rows: &[Row],
    sheet: Option<&str>,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<Option<Format>, ReadError> {
    if blackboard::fits(rows) {
        return blackboard::read(rows, sheet, findings).map(Some);
    }
    let Some(columns) = Columns::find(rows).or_else(|| headless::infer(rows)) else {
        return Ok(None);
    };
    let format = columns.format;
    read_rows(rows, columns, sheet, key, findings).map(|()| Some(format))
}

/// `sheet` names the sheet or table in a file that has several.
fn read_rows(
    rows: &[Row],
    columns: Columns,
    sheet: Option<&str>,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<(), ReadError> {
    let goes_by_marks = columns.goes_by_marks(&rows[columns.first_data..]);
    let guess = headless::instead_of(&columns, rows).filter(|_| !goes_by_marks);
    let has_headings = guess.is_some();
    let mut columns = guess.unwrap_or(columns);
    let (above, data) = rows.split_at(columns.first_data);
    if columns.format == Format::Spreadsheet
        && let Some(title) = above.iter().find_map(Row::lone_text)
    {
        findings.offer_title(title);
    }
    let headings = place(&rows[columns.first_data.saturating_sub(1)], sheet);
    if let Some(why) = columns.fault().filter(|_| !goes_by_marks) {
        return findings.skip(headings, why);
    }
    let filled: Vec<&Row> = data.iter().filter(|row| columns.holds_question(row)).collect();
    let guesses = [
        columns.guess_truth_keys(&filled),
        columns.guess_right_answer_apart(&filled),
        columns.guess_last_answer(&filled),
    ];
    let origin = |row: &Row| Origin::at(place(row, sheet)).quoting(row.cell(columns.prompt));
    let drafts = columns.drafts(&filled).into_iter();
    let drafts: Vec<_> = drafts.map(|(row, draft)| (origin(row), draft)).collect();
    if drafts.is_empty() && sheet.is_none() {
        return findings.skip(headings, "There are no questions under these headings.");
    }
    if let Some((origin, _)) = drafts.first().filter(|_| columns.is_guess()) {
        let key = match columns.keys[..] {
            [column] if !columns.is_key_last => format!("column {}", column + 1),
            _ => "the last cell of each row".into(),
        };
        let lack = if has_headings {
            "The headings do not say what each column is"
        } else {
            "There is no row of headings"
        };
        let prompt = columns.prompt + 1;
        let mut why = format!(
            "{lack}, so column {prompt} was taken for the questions and {key} for the keys."
        );
        if columns.has_feedback {
            why += " The cell after each answer was taken for its feedback.";
        }
        findings.doubt_keys(origin.clone(), why, None);
    } else if let Some((origin, _)) = drafts.first().filter(|_| goes_by_marks) {
        let why = "No column holds keys, so the answers that are marked or stand out were taken as right.";
        findings.doubt_keys(origin.clone(), why, None);
    }
    for why in guesses.into_iter().flatten() {
        findings.doubt_keys(origin(filled[0]), why, None);
    }
    add_all(drafts, columns.numbers, key, findings)
}

fn place(row: &Row, sheet: Option<&str>) -> String {
    match sheet {
        Some(sheet) => format!("row {} of {sheet}", row.number),
        None => format!("row {}", row.number),
    }
}
