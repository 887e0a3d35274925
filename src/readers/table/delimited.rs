//! CSV and its kin. The separator is the one under which the file makes sense.

use super::columns::{Columns, ROWS_SEARCHED};
use super::row::Row;
use super::{blackboard, headless, read_rows, shifted};
use crate::readers::findings::{Findings, Intake};
use crate::readers::lines::lines;
use crate::readers::record::{Role, role};
use crate::readers::{Format, KeyStyle, ReadError};

pub const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// Enough of a file to hold its headings and some rows.
const SAMPLE_BYTES: usize = 100_000;
const MOST_ROWS_ABOVE: usize = 12;

/// Gives `None` if the text is no table of questions.
pub fn read_delimited(
    text: &str,
    may_lack_headings: bool,
    key: Option<KeyStyle>,
    findings: &mut Findings,
) -> Result<Option<Format>, ReadError> {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let sample = |separator| Ok((separator, sample(text, separator)?));
    let samples = SEPARATORS
        .into_iter()
        .chain(own_separator(start))
        .map(sample)
        .collect::<Result<Vec<_>, ReadError>>()?;
    // With tabs it is Blackboard's own format, in which a quotation mark is only text.
    let is_blackboard =
        |(separator, rows): &&(u8, Vec<Row>)| *separator != b'\t' && blackboard::fits(rows);
    if let Some((separator, _)) = samples.iter().find(is_blackboard) {
        let rows = rows(text, *separator, usize::MAX, findings.intake)?;
        return blackboard::read(&rows, None, findings).map(Some);
    }
    let headed = samples.iter().filter_map(|(separator, rows)| {
        // In a file of another format, a line can look like two headings by chance.
        let is_table = |it: &Columns| {
            // Far down a file, questions and keys alone are a typed test's list of keys.
            let is_near_top = it.first_data <= MOST_ROWS_ABOVE;
            may_lack_headings && is_near_top || it.is_complete() || it.has_answers_in_prompt(rows)
        };
        Some((*separator, Columns::find(rows).filter(is_table)?))
    });
    let inferred = || {
        samples.iter().filter(|_| may_lack_headings).find_map(|(separator, rows)| {
            let is_table = |it: &Columns| !headless::is_prose(start, *separator, rows, it);
            Some((*separator, headless::infer(rows).filter(is_table)?))
        })
    };
    let Some((separator, columns)) = headed
        .max_by_key(|(separator, it)| (it.is_complete(), start.matches(*separator as char).count()))
        .or_else(inferred)
    else {
        if samples.iter().any(|(_, rows)| rows.first().is_some_and(lacks_only_prompts)) {
            let message = "Row 1 has headings for answers and a key, but none for the questions. Head their column “Question”.";
            return Err(ReadError::Unusable(message.into()));
        }
        return Ok(None);
    };
    let mut rows = rows(text, separator, usize::MAX, findings.intake)?;
    shifted::review(&mut rows, &columns, separator);
    let format = columns.format;
    read_rows(&rows, columns, None, key, findings).map(|()| Some(format))
}

/// A home-made program may choose any sign that its questions lack, such as `#`.
fn own_separator(text: &str) -> Option<u8> {
    let rows = || lines(text).take(ROWS_SEARCHED).map(|line| line.text);
    let parts_fields = |sign: &u8| {
        let sign = char::from(*sign);
        let parted = rows().filter(|row| !row.starts_with(sign) && row.matches(sign).count() > 2);
        parted.count() * 5 > rows().count().max(3) * 4
    };
    b"#@~^$%".iter().copied().find(parts_fields)
}

fn lacks_only_prompts(headings: &Row) -> bool {
    let roles: Vec<Role> = headings.cells.iter().filter_map(|(_, text)| role(text)).collect();
    roles.iter().filter(|it| matches!(it, Role::Choice(_))).count() > 1
        && roles.iter().any(|it| matches!(it, Role::Key(_)))
        && !roles.iter().any(|it| matches!(it, Role::Prompt(_)))
}

/// The first rows.
pub fn sample(text: &str, separator: u8) -> Result<Vec<Row>, ReadError> {
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    rows(start, separator, ROWS_SEARCHED, &Intake::default())
}

pub fn rows(
    text: &str,
    separator: u8,
    most: usize,
    intake: &Intake,
) -> Result<Vec<Row>, ReadError> {
    let text = close_up_quotes(&text.replace("\r\n", "\n").replace('\r', "\n"), separator);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut number) = (Vec::new(), csv::StringRecord::new(), 0);
    while rows.len() < most && reader.read_record(&mut record).unwrap_or(false) {
        // The parser passes over blank lines, which a spreadsheet counts as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        let mut row = Row { number, fields: record.len(), ..Row::default() };
        record
            .iter()
            .enumerate()
            .try_for_each(|(column, field)| row.push(column, field, intake))?;
        // Markdown rules a line under a table's headings.
        let is_rule =
            |(_, text): &(usize, String)| text.trim_matches(':').bytes().all(|it| it == b'-');
        if separator != b'|' || !row.cells.iter().all(is_rule) {
            row.add_to(&mut rows)?;
        }
    }
    Ok(rows)
}

/// People type `a, "b, c"`, but the parser sees quotes only straight after a separator.
fn close_up_quotes(text: &str, separator: u8) -> String {
    let mut closed = String::with_capacity(text.len());
    let (mut is_quoted, mut has_just_closed) = (false, false);
    for piece in text.split_inclusive('"') {
        let before = piece.strip_suffix('"').unwrap_or(piece);
        let unpadded = before.trim_end_matches(' ');
        let opens_field = unpadded.ends_with([separator as char, '\n'])
            || closed.is_empty() && unpadded.is_empty();
        if !is_quoted && opens_field {
            closed.extend([unpadded, &piece[before.len()..]]);
        } else {
            closed.push_str(piece);
        }
        let opens = !is_quoted && (opens_field || has_just_closed && before.is_empty());
        (is_quoted, has_just_closed) = (opens, is_quoted);
    }
    closed
}
