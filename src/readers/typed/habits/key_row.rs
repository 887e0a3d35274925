//! One row of a list of keys: `3. B`, `Part 1: 1-A, 2-C`, `1-5 BACDA` or a row of a table.

use std::ops::Range;

use crate::games::quiz::MAX_QUESTIONS;
use crate::readers::typed::label::{
    COLONS, is_short_key, key_value, named_letters, numbering, undecorated,
};
use crate::readers::words::{Letter, Word, digit, leading_number, truth};

const BETWEEN: [char; 14] =
    [' ', '\t', '\u{a0}', '\u{3000}', ',', ';', '|', '·', '，', '；', '、', '.', '(', '/'];
const AFTER_NUMBER: [char; 15] =
    [' ', '\t', '.', ')', ':', '-', '–', '—', '=', '→', '|', '、', '．', '：', '题'];

/// A question's number, and where its key stands in the row.
pub type Entry = (usize, Range<usize>);

/// The entries of the row that starts at `start`, and where any explanation of the last begins.
pub fn entries(row: &str, start: usize) -> Option<(Vec<Entry>, usize)> {
    let text = undecorated(&row[start..]);
    let whole = |entries| (entries, row.len());
    let after_name = || short_entries(row, text.split_once(COLONS)?.1).filter(|it| it.len() > 2);
    short_entries(row, text).or_else(after_name).map(whole).or_else(|| table_row(row)).or_else(
        || {
            let (number, rest) = numbered(text)?;
            // In `3. (1 point) Answer: B` the bracket is no key.
            let after_aside =
                rest.strip_prefix('(').and_then(|it| it.split_once(") ")).map(|it| it.1);
            let key =
                key_value(rest).or_else(|| key_value(after_aside?)).map_or(rest, |(_, key)| key);
            Some(whole(vec![(number, row.len() - key.len()..row.len())]))
        },
    )
}

/// A table that runs across: a row of numbers above a row of keys.
pub fn across(numbers: &str, keys: &str) -> Option<Vec<Entry>> {
    let whole_number = |cell: Range<usize>| {
        let cell = Word::Question.strip(&numbers[cell.clone()]).unwrap_or(&numbers[cell]);
        leading_number(cell.trim_start()).filter(|(_, rest)| rest.len() < 2).map(|(it, _)| it)
    };
    let numbers: Vec<usize> = cells(numbers).filter_map(whole_number).collect();
    let is_in_order = numbers.len() > 1 && numbers.is_sorted_by(|one, next| one + 1 == *next);
    let keys: Vec<_> =
        cells(keys).filter(|cell| is_in_order && is_bare_key(&keys[cell.clone()])).collect();
    (is_in_order && keys.len() == numbers.len()).then(|| numbers.into_iter().zip(keys).collect())
}

/// Nothing but letters, or a word for true or false.
pub fn is_bare_key(key: &str) -> bool {
    truth(key).is_some() || named_letters(key).is_some_and(|it| it.remark.is_empty())
}

fn numbered(text: &str) -> Option<(usize, &str)> {
    let after_a = || text.strip_prefix('A').filter(|it| leading_number(it).is_some());
    let text = Word::Key.strip(text).or_else(after_a).map_or(text, str::trim_start);
    numbering(text, false).and_then(|(it, rest)| Some((it.number?, rest))).or_else(|| {
        let (number, rest) = leading_number(text)?;
        let key = rest.trim_start_matches(AFTER_NUMBER);
        (key.len() < rest.len() && is_short_key(key)).then_some((number, key))
    })
}

fn short_entries(row: &str, mut rest: &str) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    loop {
        rest = rest.trim_start_matches(BETWEEN);
        if rest.is_empty() || entries.len() > MAX_QUESTIONS {
            return Some(entries).filter(|entries| !entries.is_empty());
        }
        let (first, after) =
            leading_number(Word::Question.strip(rest).unwrap_or(rest).trim_start())?;
        let span = after.strip_prefix(['-', '–', '—', '~', '～']).and_then(leading_number);
        let after = span.map_or(after, |(_, after)| after).trim_start_matches(AFTER_NUMBER);
        let (key, later) =
            after.split_at(after.find(|c| digit(c).is_some()).unwrap_or(after.len()));
        let key = key.trim_end_matches('Q').trim_end_matches(BETWEEN);
        let start = row.len() - after.len();
        match span {
            Some((last, _)) => {
                let letters = key.char_indices().filter(|(_, c)| !BETWEEN.contains(c));
                let each: Vec<_> = letters
                    .take(MAX_QUESTIONS)
                    .map(|(at, c)| start + at..start + at + c.len_utf8())
                    .collect();
                let fits = first + each.len() == last + 1
                    && each.iter().all(|it| Letter::of(&row[it.clone()]).is_some());
                entries.extend(fits.then_some((first..).zip(each))?);
            }
            None if is_bare_key(key) => entries.push((first, start..start + key.len())),
            None => return None,
        }
        rest = later;
    }
}

fn table_row(row: &str) -> Option<(Vec<Entry>, usize)> {
    let mut cells = cells(row);
    let first = &row[cells.next()?];
    let (number, _) = leading_number(Word::Question.strip(first).unwrap_or(first).trim_start())
        .filter(|(_, rest)| rest.len() < 2 && !rest.contains(['+', '%']))?;
    let key = cells.find(|cell| is_short_key(&row[cell.clone()]))?;
    Some((vec![(number, key)], cells.next().map_or(row.len(), |cell| cell.start)))
}

/// The row's one entry, in a table whose headings say which column has the keys.
pub fn under_headings(headings: &str, row: &str) -> Option<(Vec<Entry>, usize)> {
    let mut columns =
        cells(headings).enumerate().filter(|(_, it)| Word::Key.is(&headings[it.clone()]));
    let (column, _) = columns.next().filter(|_| columns.next().is_none())?;
    let (number, _) =
        table_row(row).filter(|_| cells(row).count() == cells(headings).count())?.0.pop()?;
    let mut later = cells(row).skip(column);
    let key = later.next().filter(|_| column > 1)?;
    Some((vec![(number, key)], later.next().map_or(row.len(), |cell| cell.start)))
}

fn cells(row: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    let each = row.split(['|', '\t']).map(move |cell| {
        let start = end + cell.len() - cell.trim_start().len();
        end += cell.len() + 1;
        start..start + cell.trim().len()
    });
    each.filter(|cell| !cell.is_empty()).take(MAX_QUESTIONS)
}
