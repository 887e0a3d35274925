//! Corrects the labels that a line's neighbours speak against, and adds those that they show.

use super::choice::numbered_answer;
use super::key_word::settle_key;
use super::lookalike::settle_choice;
use super::{
    COLONS, after_word, closing_field, is_short_key, key_value, named_letters, stopless,
    undecorated,
};
use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::line::{Form, Label, Line, Tag};
use crate::readers::words::{BADGES, Letter, Word};

/// How many lines a wrapped answer is expected to take at most.
pub const REACH: usize = 4;
const ARROWS: [&str; 6] = ["→", "->", "=>", "➡", "⇒", "👉"];

pub fn settle(lines: &mut [Line]) {
    let mut has_answers = false;
    for at in 0..lines.len() {
        match lines[at].label {
            Label::Prose | Label::Setting(_)
                if has_answers && let Some(key) = field_with_key(lines[at].text()) =>
            {
                let start = lines[at].start_of(key);
                lines[at].relabel(Label::Key { is_sentence: false }, start);
            }
            Label::Prose if let Some(key) = quoted_answer(lines, at) => {
                let start = lines[at].start_of(key);
                lines[at].relabel(Label::Key { is_sentence: false }, start);
            }
            Label::Prose
                if has_answers
                    && lines[at].bullet().is_none()
                    && is_verdict(lines[at].text())
                    && !opens_answers(lines, at + 1) =>
            {
                lines[at].relabel(Label::Key { is_sentence: true }, 0);
            }
            Label::Prose
                if let Some((tag, rest)) = numbered_answer(lines[at].text())
                    && is_in_series(lines, at, tag) =>
            {
                let start = lines[at].start_of(rest);
                lines[at].relabel(Label::Choice(tag), start);
            }
            // Word numbers a key as readily as a question.
            Label::Numbered(it)
                if has_answers
                    && !it.is_named
                    && lines[at - 1].is_choice()
                    && let Some((false, key)) = key_value(lines[at].rest())
                    && is_short_key(key) =>
            {
                let start = lines[at].start_of(key);
                lines[at].relabel(Label::Key { is_sentence: false }, start);
            }
            Label::Key { .. }
            | Label::Explanation
            | Label::Note
            | Label::Choices
            | Label::Numbered(_)
                if is_only_an_item(lines, at) =>
            {
                lines[at].relabel(Label::Prose, 0);
            }
            Label::Prose => mend_letter(lines, at),
            Label::Choice(tag) => settle_choice(lines, at, tag),
            Label::Rule if is_operator(lines, at) => lines[at].relabel(Label::Prose, 0),
            Label::Rule => underline_heading(lines, at),
            Label::Key { .. } | Label::Reveal => settle_key(lines, at, has_answers),
            _ => {}
        }
        let line = &lines[at];
        let ends = line.is_key()
            || matches!(line.label, Label::Numbered(it) if it.is_named || line.follows_blank);
        has_answers = line.is_choice() || has_answers && !ends;
    }
}

/// A key among other fields, “Option: B” or “→ B”.
fn field_with_key(text: &str) -> Option<&str> {
    let option = after_word(Word::Choice, text).filter(|it| Letter::of(it).is_some());
    let pointed_at = after_arrow(text).filter(|it| {
        named_letters(it).is_some_and(|it| it.remark.is_empty() && !it.letters[0].is_number())
    });
    option.or(pointed_at).or_else(|| closing_field(text))
}

fn after_arrow(text: &str) -> Option<&str> {
    ARROWS.iter().any(|it| text.starts_with(it)).then(|| undecorated(text))
}

/// A key's word needs no colon, and an arrow no word, if the rest quotes an answer above it.
fn quoted_answer<'l>(lines: &'l [Line], at: usize) -> Option<&'l str> {
    let text = lines[at].text();
    let key = Word::Key.strip(text).or_else(|| after_arrow(text))?.trim_start();
    let is_answer = |it: &&Line| it.is_choice() || it.bullet().is_some();
    let mut answers = lines[..at].iter().rev().take(MAX_CHOICES).take_while(is_answer);
    let is_quoted = |answer: &Line| {
        let own = &answer.text()[answer.start_of_answer()..];
        let rest = own.strip_prefix(key).map(|it| it.trim_matches(['.', ' ']));
        rest.is_some_and(|it| it.is_empty() || BADGES.contains(&it))
    };
    (!key.is_empty() && answers.any(is_quoted)).then_some(key)
}

/// “Option B is correct.” or “B (correct answer)”.
fn is_verdict(text: &str) -> bool {
    named_letters(text).is_some_and(|named| {
        let bracketed = named.remark.strip_prefix('(').and_then(|rest| Word::Right.strip(rest));
        Word::IsRight.strip(named.remark).is_some()
            || bracketed.is_some_and(|it| it.starts_with(')'))
    })
}

/// Whether a list of answers begins at `at`.
pub fn opens_answers(lines: &[Line], at: usize) -> bool {
    let mut answers = lines.iter().skip(at).take(REACH).map(Line::tag);
    match (answers.next().flatten(), answers.flatten().next()) {
        (Some(Tag { letter: Some(first), .. }), Some(Tag { letter: Some(second), .. })) => {
            first.is_first() && second.follows(first)
        }
        (Some(first), Some(second)) => first.form == Form::Box && second.form == Form::Box,
        _ => false,
    }
}

/// Whether `A1` has `A2` below it, or a later one the one before, with only text between.
fn is_in_series(lines: &[Line], at: usize, tag: Tag) -> bool {
    let number = |line: &Line| numbered_answer(line.text())?.0.letter;
    let ends_text = |line: &&Line| {
        number(line).is_some() || !matches!(line.label, Label::Prose | Label::Explanation)
    };
    let above = lines[..at].iter().rev().take(2 * REACH).find(ends_text).and_then(Line::letter);
    let below = lines[at + 1..].iter().take(2 * REACH).find(ends_text).and_then(number);
    tag.letter.is_some_and(|own| {
        above.is_some_and(|above| own.follows(above))
            || own.is_first() && below.is_some_and(|below| below.follows(own))
    })
}

/// `B Mars` is an answer where its letter is the one that is missing.
fn mend_letter(lines: &mut [Line], at: usize) {
    let Some((tag @ Tag { letter: Some(letter), .. }, rest)) = stopless(lines[at].text()) else {
        return;
    };
    let is_near =
        |line: &&Line| matches!(line.label, Label::Prose | Label::Code | Label::Choice(_));
    let above = lines[..at].iter().rev().take(REACH).take_while(is_near).find_map(Line::letter);
    let is_in_list =
        |line: &&Line| is_near(line) && (lines[at].follows_blank || !line.follows_blank);
    let below = lines[at + 1..].iter().take(REACH).take_while(is_in_list).find_map(Line::letter);
    let next = lines
        .get(at + 1)
        .and_then(|next| next.letter().or_else(|| stopless(next.text())?.0.letter));
    let is_missing = if letter.is_first() {
        at > 0 && next.is_some_and(|next| next.follows(letter))
    } else {
        above.is_some_and(|above| letter.follows(above))
            && below != Some(letter)
            && !(lines[at].asks() && next.is_some_and(Letter::is_first))
    };
    if is_missing {
        let start = lines[at].start_of(rest);
        lines[at].relabel(Label::Choice(tag), start);
    }
}

/// In a list of bare words, “- key” or “- solution” is one more of them.
fn is_only_an_item(lines: &[Line], at: usize) -> bool {
    let line = &lines[at];
    let is_like = |other: &Line| {
        !other.is_choice() && other.bullet() == line.bullet() && other.indent == line.indent
    };
    let below = lines.get(at + 1).filter(|it| !it.follows_blank);
    line.bullet().is_some()
        && undecorated(line.rest()).is_empty()
        && !line.text().contains(|c: char| COLONS.contains(&c) || c.is_numeric())
        && below.is_none_or(|it| it.indent <= line.indent)
        && (at > 0 && !line.follows_blank && is_like(&lines[at - 1]) || below.is_some_and(is_like))
}

/// `===` is an answer where it stands beside other signs, or a key gives it.
fn is_operator(lines: &[Line], at: usize) -> bool {
    let [.., above, line] = &lines[..=at] else { return false };
    let is_signs = |it: &Line| {
        it.label == Label::Prose && it.text().chars().all(|c| "=!<>&|+-*/%^~".contains(c))
    };
    let key = lines[at..].iter().take(MAX_CHOICES).find(|it| it.is_key());
    line.text().len() == 3
        && (is_signs(above) && !line.follows_blank
            || lines.get(at + 1).is_some_and(|it| is_signs(it) && !it.follows_blank)
            || key.is_some_and(|it| it.rest() == line.text()) && !above.is_choice())
}

fn underline_heading(lines: &mut [Line], at: usize) {
    let [.., title, rule] = &mut lines[..=at] else { return };
    let is_alone = title.follows_blank || at == 1;
    let is_title =
        title.label == Label::Prose && !title.introduces() && !title.text().ends_with('.');
    if is_alone && is_title && !rule.follows_blank && rule.text().starts_with(['=', '-']) {
        title.label = Label::Heading(if rule.text().starts_with('=') { 1 } else { 2 });
    }
}
