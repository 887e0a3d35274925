//! Keys that only a file's habit shows: after a word that the table lacks, or after none.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::records::{find_records, taken_for_a_key};
use super::{is_habit, names_an_answer};
use crate::games::quiz::MAX_CHOICES;
use crate::readers::findings::{Origin, at_line};
use crate::readers::typed::label::{is_short_key, named_letters, undecorated};
use crate::readers::typed::line::{Label, Line};
use crate::readers::words::Letter;

/// How far under its answers a key is looked for.
const REACH: usize = 3;
const LONGEST_WORD: usize = 60;
/// In lines.
const LONGEST_QUESTION: usize = 30;

struct Guess {
    /// Each key's line, and where in it the key starts. Never empty.
    keys: Vec<(usize, usize)>,
    why: String,
}

/// Labels such keys in a file that has hardly any others, and gives the doubt about them.
pub fn find_unknown_key(lines: &mut [Line]) -> Option<(Origin, String)> {
    let lists = lines.iter().filter(|line| line.is_first_choice()).count();
    if lines.iter().filter(|line| names_an_answer(line)).count() * 5 > lists {
        return None;
    }
    let guess = after_one_word(lines, lists).or_else(|| wordless(lines));
    let guess = guess.or_else(|| repeated(lines)).or_else(|| among_other_fields(lines));
    let Some(Guess { keys, why }) = guess else {
        return find_records(lines);
    };
    let (above, below) = lines.split_at(keys[0].0);
    let mut text = above.iter().rev().skip_while(|line| line.is_choice());
    let prompt = if above.last()?.is_choice() {
        text.next()?
    } else {
        text.find(|line| line.follows_blank).unwrap_or(&above[0])
    };
    let origin = Origin::at(at_line(below[0].number)).quoting(prompt.rest());
    for (at, start) in keys {
        lines[at].relabel(Label::Key { is_sentence: false }, start);
    }
    Some((origin, why))
}

/// A letter or a number alone ends most questions.
fn wordless(lines: &[Line]) -> Option<Guess> {
    let is_lone = |line: &Line| {
        line.label == Label::Prose && (line.text() == "0" || Letter::of(line.text()).is_some())
    };
    let ends_paragraph = |at: usize| {
        lines[at - 2..=at].iter().all(|line| !line.follows_blank)
            && lines.get(at + 1).is_none_or(|next| next.follows_blank)
    };
    let lone = (3..lines.len()).filter(|&at| is_lone(&lines[at]) && ends_paragraph(at));
    let keys: Vec<_> = lone.map(|at| (at, 0)).collect();
    // Under another like it, it may be the last of the answers.
    let sure = keys.iter().filter(|(at, _)| !is_lone(&lines[at - 1])).count();
    let paragraphs = 1 + lines.iter().skip(1).filter(|line| line.follows_blank).count();
    let why = taken_for_a_key(&lines[keys.first()?.0]);
    is_habit(sure, paragraphs).then_some(Guess { keys, why })
}

/// Most numbered questions have just one line that is a letter alone.
fn among_other_fields(lines: &[Line]) -> Option<Guess> {
    let is_numbered = |at: &usize| matches!(lines[*at].label, Label::Numbered(_));
    let is_letter = |&at: &usize| {
        lines[at].label == Label::Prose
            && Letter::of(lines[at].text()).is_some_and(|it| !it.is_number())
    };
    let key = |start: usize| {
        let own = (start + 1..lines.len()).take_while(|at| !is_numbered(at));
        let mut letters = own.skip(2).filter(is_letter);
        letters.next().filter(|_| letters.next().is_none()).map(|at| (at, 0))
    };
    let starts = (0..lines.len()).filter(is_numbered);
    let keys: Vec<_> = starts.clone().filter_map(key).collect();
    let why = taken_for_a_key(&lines[keys.first()?.0]);
    is_habit(keys.len(), starts.count()).then_some(Guess { keys, why })
}

/// Most lists of answers end by giving one of them, or its letter, again.
fn repeated(lines: &[Line]) -> Option<Guess> {
    let key = |at: usize| {
        let (line, text) = (&lines[at], undecorated(lines[at].text()));
        let letter = named_letters(text).filter(|_| is_short_key(text)).map(|it| it.letters[0]);
        let mut above = lines[..at].iter().rev().take(MAX_CHOICES).take_while(|it| it.is_choice());
        let is_named = |answer: &Line| {
            let is_alike = answer.tag().map(|it| it.form) == line.tag().map(|it| it.form);
            letter.is_some()
                && answer.letter() == letter
                && (!is_alike || answer.text() == line.text())
                || line.label == Label::Prose && answer.rest() == text
        };
        let is_last = !lines.get(at + 1).is_some_and(Line::is_choice);
        (is_last && above.any(is_named)).then(|| (at, line.start_of(text)))
    };
    let keys: Vec<_> = (0..lines.len()).filter_map(key).collect();
    let lists = lines.windows(2).filter(|it| !it[0].is_choice() && it[1].is_choice()).count();
    let why =
        "An answer that is given again was taken for the key, here and in the later questions.";
    (keys.len() > 1 && keys.len() * 2 > lists).then(|| Guess { keys, why: why.into() })
}

/// Under most lists of answers, one word stands before a letter or before one of them again.
fn after_one_word(lines: &[Line], lists: usize) -> Option<Guess> {
    let mut found = BTreeMap::<&str, Vec<(usize, usize)>>::new();
    for (at, line) in lines.iter().enumerate().filter(|(_, it)| it.label == Label::Prose) {
        let above = || lines[..at].iter().rev();
        let is_under_answers = above().take(REACH).any(Line::is_choice);
        let is_quoted = |key: &str| {
            above().take(MAX_CHOICES).any(|it| it.text()[it.start_of_answer()..] == *key)
        };
        let is_key = |key: &str| is_under_answers && is_letters(key) || is_quoted(key);
        if let Some((word, key)) = words_and_keys(line.text()).find(|(_, key)| is_key(key)) {
            found.entry(word).or_default().push((at, line.start_of(key)));
        }
    }
    let (word, keys) = found.into_iter().max_by_key(|(_, keys)| (keys.len(), Reverse(keys[0])))?;
    let why = format!("“{word}” was taken to mean “Answer”, here and under the later questions.");
    let questions = (lines.len() / LONGEST_QUESTION).max(if lists > 0 { lists } else { 4 });
    (keys.len() > 1 && keys.len() * 2 > questions).then_some(Guess { keys, why })
}

fn is_letters(key: &str) -> bool {
    named_letters(key).is_some_and(|it| it.remark.is_empty() || it.has_stop)
}

/// The ways to part a line into a word, without any number, and a key: `Word: B`, `w$ B` or `#B`.
fn words_and_keys(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let text = undecorated(text);
    let after_stop = text.split_once([':', '：', '.', '/', '=', '-', '–']);
    let after_sign = text.find(|c: char| !c.is_alphanumeric() && !" ([".contains(c)).map(|sign| {
        let key = text[sign..].trim_start_matches(|c: char| !c.is_alphanumeric());
        text.split_at(text.len() - key.len())
    });
    let parts = after_stop.into_iter().chain(after_sign).filter(|it| it.0.len() < LONGEST_WORD);
    parts.map(|(word, key)| (word.trim_end_matches(char::is_numeric).trim(), key.trim_start()))
}
