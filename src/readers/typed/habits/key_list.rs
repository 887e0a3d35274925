//! The lists of keys that close a test, or each part of one. Their lines look like questions.

use super::key_row::{self, Entry, is_bare_key};
use super::unnumbered_keys;
use crate::games::quiz::{MAX_CHOICES, MAX_QUESTIONS};
use crate::readers::markup::Styled;
use crate::readers::typed::label::{
    after_word, is_short_key, stopless, truth_of_answer, undecorated,
};
use crate::readers::typed::line::{Label, Line, Shape};
use crate::readers::words::{Letter, Word, leading_number, truth};

/// How many lines may stand between a heading and its list, or an entry's number and its key.
const REACH: usize = 4;
const LONGEST_HEADING: usize = 80;

pub struct KeyList<'a> {
    /// The line at which it starts.
    pub number: usize,
    /// Each question's number, with the lines of its key and explanation.
    pub entries: Vec<(usize, Vec<Line<'a>>)>,
}

pub fn take_key_lists(lines: Vec<Line>) -> (Vec<Line>, Vec<KeyList>) {
    let (mut lists, mut is_listed) = (Vec::new(), vec![false; lines.len()]);
    let (mut at, mut has_keys, mut follows_answers) = (1, false, false);
    let mut entries = 0;
    while at < lines.len() && entries <= 2 * MAX_QUESTIONS {
        let line = &lines[at];
        let first_row = under_heading(&lines, at, has_keys)
            .or_else(|| (follows_answers && opens_bare_list(&lines, at)).then_some((at, 0)));
        let found = first_row.map(|(row, start)| read(&lines, row, start));
        if let Some((list, end)) = found.or_else(|| unnumbered_keys::read(&lines, at)) {
            let end = end.max(at + 1);
            is_listed[at..end].fill(true);
            entries += list.entries.len();
            lists.push(list);
            at = end;
            continue;
        }
        has_keys |= line.is_key();
        follows_answers = line.is_choice()
            || follows_answers && !matches!(line.label, Label::Numbered(_) | Label::Key { .. });
        at += 1;
    }
    let mut is_listed = is_listed.into_iter();
    let mut lines = lines;
    lines.retain(|_| is_listed.next() == Some(false));
    (lines, lists)
}

/// The line, and the place in it, at which the list under this heading begins.
fn under_heading(lines: &[Line], at: usize, has_keys: bool) -> Option<(usize, usize)> {
    let line = &lines[at];
    let text = undecorated(line.text());
    if line.shape == Shape::Code || line.is_choice() || heads_own_answers(lines, at) {
        return None;
    } else if let Some(rest) = after_word(Word::KeyList, text).filter(|rest| !rest.is_empty()) {
        let (entries, _) = key_row::entries(line.text(), line.start_of(rest))?;
        let is_list = entries.len() > 1
            || entries[0].0 == 1
                && is_bare_key(&line.text()[entries[0].1.clone()])
                && !line.is_key();
        return is_list.then(|| (at, line.start_of(rest)));
    }
    let stands_out = line.shape != Shape::Paragraph || line.is_bold();
    let is_named = || {
        Word::KeyList.strip(text.trim_start_matches(['-', '=', ' '])).is_some()
            || stands_out && Word::KeyList.is_in(text)
    };
    if text.len() > LONGEST_HEADING
        || matches!(line.label, Label::Numbered(it) if it.is_named)
        || line.asks()
        || !is_named()
    {
        return None;
    }
    let mut below = (at + 1..lines.len()).take(REACH).take_while(|&row| !is_answer(lines, row));
    let (row, entries) = below.find_map(|row| Some((row, row_at(lines, row, 0)?.entries)))?;
    let (number, key) = &entries[0];
    let is_key = entries.len() > 1 || is_short_key(&lines[row].text()[key.clone()]);
    let is_apart = stands_out || line.follows_blank;
    let is_whole_list = *number == 1 && is_apart && !has_keys && !is_question(lines, row);
    // “Answer: 2. 5” would be one question's key, given by number and text.
    let is_own_key = line.is_key() && !line.rest().is_empty() && !(is_whole_list && is_key)
        || has_keys && entries.len() == 1 && *number != 1;
    (!is_own_key && (is_key && !opens_answers(lines, row) || is_whole_list)).then_some((row, 0))
}

/// Straight under a question, “Answers” is likelier to head that question's.
fn heads_own_answers(lines: &[Line], at: usize) -> bool {
    let is_letter = |row: usize| {
        row_at(lines, row, 0).is_some_and(|it| {
            let key = it.first_key(lines);
            is_short_key(key) && truth(key).is_none() && leading_number(key).is_none()
        })
    };
    lines[at - 1].asks() && !(lines[at].follows_blank && (at + 1..=at + 2).any(is_letter))
}

/// With no heading, it takes two entries in a row that hold only letters.
fn opens_bare_list(lines: &[Line], at: usize) -> bool {
    let numbers = |at: usize| {
        let row = row_at(lines, at, 0)?;
        let text = lines[row.last].text();
        let is_letters = |(_, key): &Entry| {
            is_short_key(&text[key.clone()]) && leading_number(&text[key.clone()]).is_none()
        };
        row.entries
            .iter()
            .all(is_letters)
            .then(|| row.entries.iter().map(|it| it.0).collect::<Vec<_>>())
    };
    // Above a key, they are answers that choose among lettered statements.
    let is_keyed = || {
        let mut below = lines[at..].iter().take(MAX_CHOICES + 1);
        below.find(|it| !matches!(it.label, Label::Numbered(_))).is_some_and(Line::is_key)
    };
    // An entry may go on for some lines to explain itself.
    let next = || {
        (at + 1..lines.len())
            .take(3 * REACH)
            .find(|&it| lines[it].label != Label::Prose || row_at(lines, it, 0).is_some())
    };
    numbers(at).filter(|_| !is_answer(lines, at)).is_some_and(|first| {
        first[0] == 1
            && (first.len() > 1
                || next().and_then(numbers).is_some_and(|next| next[0] == 2) && !is_keyed())
    })
}

struct Row {
    entries: Vec<Entry>,
    /// The line that holds the keys, which in a table that runs across is the second.
    last: usize,
    explanation: usize,
}

impl Row {
    fn first_key<'l>(&self, lines: &'l [Line]) -> &'l str {
        &lines[self.last].text()[self.entries[0].1.clone()]
    }
}

fn row_at(lines: &[Line], at: usize, start: usize) -> Option<Row> {
    let line = lines.get(at).filter(|line| line.shape != Shape::Code)?;
    let below = lines.get(at + 1).filter(|_| line.text().contains(['|', '\t']));
    if let Some((entries, below)) =
        below.and_then(|it| Some((key_row::across(line.text(), it.text())?, it)))
    {
        return Some(Row { entries, last: at + 1, explanation: below.text().len() });
    }
    let (entries, explanation) = key_row::entries(line.text(), start)?;
    Some(Row { entries, last: at, explanation })
}

/// “Option 1: 1-B, 2-A, 3-C” only looks like one.
fn is_answer(lines: &[Line], at: usize) -> bool {
    let is_worded = || Word::Choice.strip(lines[at].text()).is_some();
    lines[at].is_choice()
        && !(is_worded() && row_at(lines, at, 0).is_some_and(|it| it.entries.len() > 2))
}

fn opens_answers(lines: &[Line], at: usize) -> bool {
    lines[at].asks() && lines.get(at + 1).is_some_and(Line::is_choice)
}

/// Whether answers come under it, before any key or other number.
fn is_question(lines: &[Line], at: usize) -> bool {
    let is_first = |pair: &[Line]| {
        let letters = pair.iter().filter_map(|it| stopless(it.text())?.0.letter);
        letters.map(Letter::place).eq([0, 1])
    };
    let is_text = |line: &Line| {
        matches!(line.label, Label::Prose | Label::Code | Label::Choices)
            || matches!(line.label, Label::Numbered(it) if it.number.is_none())
    };
    let below = &lines[at + 1..];
    let text = below.iter().take(5 * REACH).take_while(|it| is_text(it)).count();
    below.get(text).is_some_and(Line::is_choice) || below[..text].windows(2).any(is_first)
}

/// Gives the list and the line at which it ends.
fn read<'a>(lines: &[Line<'a>], mut at: usize, mut start: usize) -> (KeyList<'a>, usize) {
    let mut list = KeyList { number: lines[at].number, entries: Vec::new() };
    let mut heading = None;
    let headings = Some(lines[at - 1].text()).filter(|it| it.len() < 2 * LONGEST_HEADING);
    while at < lines.len() && list.entries.len() <= MAX_QUESTIONS {
        let line = &lines[at];
        let headed = headings.and_then(|it| key_row::under_headings(it, line.text()));
        let headed = headed.map(|(entries, explanation)| Row { entries, last: at, explanation });
        let row = headed.or(row_at(lines, at, std::mem::take(&mut start)));
        let has_key = |row: &Row| {
            let key = row.first_key(lines);
            is_short_key(key) || truth_of_answer(key).is_some()
        };
        let next_number = list.entries.last().map_or(1, |(number, _)| number + 1);
        match row {
            Some(row) if (!has_key(&row) || line.asks()) && is_question(lines, at) => {
                return (list, heading.unwrap_or(at));
            }
            // “6-8: Good” is a band of scores.
            Some(row)
                if has_key(&row) && (!is_range(line) || row.entries.len() > 1)
                    || !is_range(line)
                        && (row.entries[0].0 == next_number || heading.is_some()) =>
            {
                at = row.last;
                heading = None;
                add(&mut list, &lines[at], row);
            }
            _ if matches!(line.label, Label::Heading(_) | Label::Rule) => {
                heading = heading.or(Some(at))
            }
            _ if heading.is_some() => {}
            _ => {
                if let Some((_, own)) = list.entries.last_mut() {
                    extend(own, line);
                }
            }
        }
        at += 1;
    }
    (list, at)
}

fn is_range(line: &Line) -> bool {
    let after_number = leading_number(undecorated(line.text())).map_or("", |(_, rest)| rest);
    after_number.strip_prefix(['-', '–']).and_then(leading_number).is_some()
}

fn add<'a>(list: &mut KeyList<'a>, line: &Line<'a>, row: Row) {
    let unstyled =
        (row.entries.len() > 1).then(|| Styled { text: line.text().into(), spans: Vec::new() });
    let body = unstyled.as_ref().unwrap_or(&line.body);
    let piece = |range, label| Line {
        number: line.number,
        body: body.slice(range),
        label,
        ..Line::default()
    };
    for (number, key) in row.entries {
        list.entries.push((number, vec![piece(key, Label::Key { is_sentence: false })]));
    }
    let end = line.text().trim_end_matches(['|', ' ']).len();
    if let Some((_, own)) = list.entries.last_mut().filter(|_| row.explanation < end) {
        own.push(piece(row.explanation..end, Label::Explanation));
    }
}

/// An entry may repeat its question, and give the key on a line below.
fn extend<'a>(own: &mut Vec<Line<'a>>, line: &Line<'a>) {
    if line.is_key() && !is_short_key(own[0].text()) {
        *own = vec![line.clone()];
    } else if own.len() == 1 && own[0].rest().is_empty() {
        own[0] = Line { label: Label::Key { is_sentence: false }, start: 0, ..line.clone() };
    } else {
        own.push(line.clone());
    }
}
