//! A sheet without headings. It is taken for a test only if nearly every row has a key that fits.

use super::columns::{Columns, ROWS_SEARCHED};
use super::row::Row;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::Format;
use crate::readers::record::{Role, role};

const LONGEST_CELL: usize = 2000;

pub fn infer(rows: &[Row]) -> Option<Columns> {
    let first_data = rows.iter().position(|row| row.cells.len() > 3)?;
    let sample: Vec<&Row> =
        rows[first_data..].iter().filter(|row| row.cells.len() > 3).take(ROWS_SEARCHED).collect();
    let is_numeric = |column: usize| {
        // The first row may be headings that we do not know.
        let rows = &sample[usize::from(sample.len() > 2)..];
        rows.iter().all(|row| row.cell(column).parse::<f64>().is_ok())
    };
    let left = sample[0].cells[0].0;
    let asks = |column: usize| sample.iter().filter(|row| row.cell(column).ends_with('?')).count();
    // A number or a topic may come before the prompt.
    let is_topic = |column: usize| {
        sample.windows(2).filter(|rows| rows[0].cell(column) == rows[1].cell(column)).count() * 2
            >= sample.len()
    };
    let prompt = (left..left + 3)
        .rev()
        .max_by_key(|&column| (asks(column), !is_numeric(column) && !is_topic(column)))?;
    let is_misnamed =
        role(sample[0].cell(prompt)).is_some_and(|role| !matches!(role, Role::Prompt(_)));
    // A text that has lost its line breaks has a few separators by chance.
    let is_run_on = sample.iter().all(|row| row.cells.iter().any(|it| it.1.len() > LONGEST_CELL));
    let is_blackboard =
        sample[0].cells.iter().any(|(_, text)| text.eq_ignore_ascii_case("incorrect"));
    let last = sample.iter().filter_map(|row| row.cells.last()).map(|(column, _)| *column).max()?;
    if is_misnamed
        || is_blackboard
        || is_run_on
        || is_numeric(prompt)
        || last < prompt + 3
        || last > prompt + MAX_CHOICES + 2
    {
        return None;
    }
    // Kahoot and Blooket put the seconds allowed just before the key.
    let is_timed = is_numeric(last - 1) && !is_numeric(prompt + 1);
    let layout = |choices, key| Columns::new(Format::Spreadsheet, prompt, choices, key);
    let mut ragged = layout(prompt + 1..last, last);
    ragged.is_key_last = true;
    let layouts = [
        layout(prompt + 1..last - usize::from(is_timed), last),
        ragged,
        layout(prompt + 1..last - 1, last - 1),
        layout(prompt + 2..last + 1, prompt + 1),
    ];
    let misfits = |columns: &Columns| sample.iter().filter(|row| !fits(columns, row)).count();
    // A key in the second column must not be a number: that may be the right answer itself.
    let usable = layouts.into_iter().take(if is_numeric(prompt + 1) { 3 } else { 4 });
    let mut best = usable.min_by_key(misfits).filter(|best| misfits(best) * 4 <= sample.len())?;
    if alternates_with_sentences(&best, &sample) {
        best.choices = best.choices.into_iter().step_by(2).collect();
        best.has_feedback = true;
    }
    best.first_data =
        rows[..first_data].iter().take_while(|row| row.lone_text().is_some()).count().min(1);
    Some(best)
}

/// Whether every second answer is a sentence about the one before it.
fn alternates_with_sentences(columns: &Columns, sample: &[&Row]) -> bool {
    let is_sentence = |text: &str| text.ends_with(['.', '!', '?', '。', '！']);
    let is_pair = |pair: &[(usize, Option<usize>)]| {
        let explains = |row: &&&Row| {
            let (answer, next) = (row.cell(pair[0].0), row.cell(pair[0].0 + 1));
            is_sentence(next) && (!is_sentence(answer) || next.len() > 2 * answer.len())
        };
        pair.len() == 2 && sample.iter().filter(explains).count() * 4 > sample.len() * 3
    };
    columns.choices.len() > 3 && columns.choices.chunks(2).all(is_pair)
}

/// The columns that the rows show, where headings were found under which hardly any row fits.
pub fn instead_of(headed: &Columns, rows: &[Row]) -> Option<Columns> {
    let data = &rows[headed.first_data..];
    let sample = &data[..data.len().min(ROWS_SEARCHED)];
    let fitting = sample.iter().filter(|row| fits(headed, row)).count();
    if sample.len() < 3 || fitting * 4 > sample.len() || headed.has_wrong_columns() {
        return None;
    }
    let mut guess = infer(data).filter(|it| it.prompt == headed.prompt && !it.is_key_last)?;
    guess.first_data += headed.first_data;
    // Under another heading, a number is as likely to be the points or the level.
    let is_worded = |row: &Row| !row.cell(guess.keys[0]).starts_with(|c: char| c.is_ascii_digit());
    let is_key =
        headed.keys == guess.keys || headed.keys.is_empty() && sample.iter().all(is_worded);
    is_key.then_some(guess)
}

fn fits(columns: &Columns, row: &Row) -> bool {
    columns.draft(row).is_ok_and(|draft| draft.key_fits())
}

/// Sentences have commas too. Their first piece stops short, and then either a space follows each
/// comma or they go on with a list of numbers.
pub fn is_prose(text: &str, separator: u8, rows: &[Row], columns: &Columns) -> bool {
    let rows: Vec<&Row> = rows.iter().filter(|row| row.cells.len() > 3).collect();
    let is_whole =
        |row: &&&Row| row.cell(columns.prompt).ends_with(['?', '？', '؟', ':', '.', '_']);
    let mark = char::from(separator);
    let is_spaced = text.matches(&format!("{mark} ")).count() * 2 > text.matches(mark).count();
    let is_list = |row: &&Row| {
        let last_word = row.cell(columns.prompt).rsplit_once(' ').unwrap_or_default().1;
        let others = row.cells.iter().filter(|it| it.0 > columns.prompt).map(|it| it.1.as_str());
        others.chain([last_word]).all(|it| it.parse::<f64>().is_ok())
    };
    let is_ragged = rows.iter().any(|row| row.cells.len() != rows[0].cells.len());
    // No sentence ends by chance with one of its own pieces.
    let repeats = |row: &&&Row| {
        let [answers @ .., (_, key)] = &row.cells[..] else { return false };
        key.len() > 2 && answers.iter().any(|(_, text)| text == key)
    };
    matches!(mark, ',' | ';')
        && rows.iter().filter(repeats).count() * 2 < rows.len()
        && rows.iter().filter(is_whole).count() * 2 < rows.len()
        && (is_spaced || is_ragged && rows.iter().all(is_list))
}
