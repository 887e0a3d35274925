//! Reads and writes the values of options: words, lists and names.

use std::ops::Range;

use super::PICTURE_COUNT;
use super::machine::{MAX_REEL, MIN_REEL};
use super::tokens::{CommandError, DOUBLE_QUOTES, Phrase};
use crate::games::figures::{excerpt, grouped};

const SHORTEST_CUT: usize = 4;
const LONGEST_NAME: usize = 200;

type List = [u32; PICTURE_COUNT];

/// Letter case is free, and a word may be cut to four letters.
pub(super) fn stands_for(typed: &str, word: &str) -> bool {
    let start = word.get(..typed.len());
    typed.len() >= SHORTEST_CUT && start.is_some_and(|start| start.eq_ignore_ascii_case(typed))
}

/// Which of `words` was typed.
pub(super) fn read_word(name: &str, typed: Phrase, words: &[&str]) -> Result<usize, CommandError> {
    words.iter().position(|word| stands_for(typed.text(), word)).ok_or_else(|| {
        let (others, last) = words.split_at(words.len() - 1);
        let found = match typed.text() {
            "" => "but it is empty".into(),
            text => format!("not “{}”", excerpt(text)),
        };
        typed.error(format!("{name} must be {} or {}, {found}.", others.join(", "), last[0]))
    })
}

/// Which of `words` were typed, as one bit each.
pub(super) fn read_words(name: &str, typed: Phrase, words: &[&str]) -> Result<u8, CommandError> {
    let mut items = list_items(typed)?;
    let mut chosen = 0;
    loop {
        chosen |= 1 << read_word(name, items.take(1), words)?;
        items.skip(",");
        if items.is_empty() {
            return Ok(chosen);
        }
    }
}

/// One number for every picture, or one each.
pub(super) fn read_list(name: &str, typed: Phrase, most: u32) -> Result<List, CommandError> {
    // No list of 13 looks like one grouped number, so 1,000 can mean a thousand.
    if typed.number(name, 0, u64::MAX).is_ok() {
        return Ok([typed.number(name, 0, most.into())? as u32; PICTURE_COUNT]);
    }
    let wrong_length = |place: Phrase, found: &str| {
        place.error(format!("{name} takes one number or 13, but this makes {found}."))
    };
    let mut items = list_items(typed)?;
    let mut list = Vec::new();
    loop {
        let head = items.first();
        let (first, last, copies) = read_item(name, &mut items, most)?;
        // Measured before it is spelt out, so a huge run costs nothing.
        let count = (u64::from(first.abs_diff(last)) + 1) * copies;
        if list.len() as u64 + count > PICTURE_COUNT as u64 {
            let mut error = wrong_length(head, "more than 13");
            error.span.end = items.take(0).span().start;
            return Err(error);
        }
        for step in (0..count).map(|place| (place / copies) as u32) {
            list.push(if first <= last { first + step } else { first - step });
        }
        items.skip(",");
        if items.is_empty() {
            break;
        }
    }
    match list[..] {
        [only] => Ok([only; PICTURE_COUNT]),
        _ => List::try_from(&list[..]).map_err(|_| wrong_length(typed, &list.len().to_string())),
    }
}

/// `7`, `1...13` or `12(5)`, as the first and last number of a run and the copies of each.
fn read_item(name: &str, items: &mut Phrase, most: u32) -> Result<(u32, u32, u64), CommandError> {
    let each = format!("Each number in {name}");
    let value = |typed: Phrase| Ok(typed.number(&each, 0, most.into())? as u32);
    let head = items.take(1);
    if items.skip("(") {
        let copies = head.number(&format!("A repeat in {name}"), 1, PICTURE_COUNT as u64)?;
        let repeated = value(items.take(1))?;
        if !items.skip(")") {
            let message = "A repeat holds one number and then a “)”, as in 12(5).";
            return Err(items.first().error(message));
        }
        Ok((repeated, repeated, copies))
    } else {
        let first = value(head)?;
        let is_run = items.skip("...") || items.skip("…");
        Ok((first, if is_run { value(items.take(1))? } else { first }, 1))
    }
}

/// A list may stand bare, or inside `!(` and `)`.
fn list_items(mut typed: Phrase) -> Result<Phrase, CommandError> {
    let mark = typed.first();
    if typed.skip("!") && !typed.first().is("(") {
        return Err(mark.error("A list is written like !(1,2,3)."));
    }
    typed.inside("(", ")")
}

pub(super) fn read_replication(typed: Phrase) -> Result<List, CommandError> {
    let copies = read_list("REPLICATION", typed, MAX_REEL)?;
    let length: u32 = copies.iter().sum();
    if !(MIN_REEL..=MAX_REEL).contains(&length) {
        let length = grouped(length.into());
        return Err(typed.error(format!(
            "A reel holds {MIN_REEL} to {MAX_REEL} pictures, but this REPLICATION makes {length}."
        )));
    }
    Ok(copies)
}

pub(super) fn read_name(typed: &str, span: Range<usize>) -> Result<String, CommandError> {
    let name = typed.trim();
    let message = if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
        format!("The name for SAVE must have 1 to {LONGEST_NAME} characters.")
    } else if name.chars().any(|letter| letter.is_control() || DOUBLE_QUOTES.contains(&letter)) {
        "The name for SAVE must be on one line, with no double quotation marks.".into()
    } else {
        return Ok(name.into());
    };
    Err(CommandError { span, message })
}

/// The inverse of [`read_list`], with repeats folded.
pub(super) fn list_text(list: &List) -> String {
    if list.iter().all(|&number| number == list[0]) {
        return list[0].to_string();
    }
    let mut text = String::from("!");
    for (place, run) in list.chunk_by(u32::eq).enumerate() {
        text.push(if place == 0 { '(' } else { ',' });
        text += &match run {
            [only] => only.to_string(),
            _ => format!("{}({})", run.len(), run[0]),
        };
    }
    text + ")"
}
