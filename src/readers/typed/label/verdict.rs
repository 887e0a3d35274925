//! The marks in an answer's text that can only mean right or wrong: a tick, “(correct)”, an arrow.

use std::ops::Range;

use super::choice::{CROSSES, TICKS, after_box};
use crate::readers::markup::Styled;
use crate::readers::typed::line::is_literal;
use crate::readers::words::Word;

const ARROWS: [&str; 16] = [
    "<<<", "<--", "<-", "<=", "←", "⬅", "👈", "===>", "==>", "=>", "-->", "->", "→", " - ", " – ",
    " — ",
];
/// A mark is looked for in this much of an answer.
const SEARCHED: usize = 1000;

/// Whether the text is marked right or wrong, and where the mark stands.
pub fn verdict(answer: &Styled) -> Option<(bool, Range<usize>)> {
    let text = &answer.text[..answer.text.floor_char_boundary(SEARCHED)];
    let boxed = || {
        let (is_ticked, rest) = after_box(text).filter(|_| text.starts_with('['))?;
        Some((is_ticked, 0..text.len() - rest.len()))
    };
    let bracketed = || {
        text.match_indices(['(', '[', '（', '【']).find_map(|(at, open)| {
            let (length, close) =
                text[at..].char_indices().take(40).find(|(_, c)| ")]）】".contains(*c))?;
            let inside = &text[at + open.len()..at + length];
            let is_sign = ["*", "+", "√"].contains(&inside)
                && text[..at].ends_with(' ')
                && at + length + 1 == text.len();
            Some((said(inside).or(is_sign.then_some(true))?, at..at + length + close.len_utf8()))
        })
    };
    let ticked = || {
        let (at, mark) =
            text.char_indices().find(|(_, c)| TICKS.contains(c) || CROSSES.contains(c))?;
        Some((TICKS.contains(&mark), at..at + mark.len_utf8()))
    };
    let pointed_at = || {
        ARROWS.iter().find_map(|arrow| {
            let at = text.rfind(arrow)?;
            let rest = text[at + arrow.len()..].trim_start_matches('\u{fe0f}');
            let points = rest.is_empty() && ["←", "⬅", "👈", "<--", "<<<"].contains(arrow);
            let is_right = said(rest).filter(|_| !text[..at].contains(arrow));
            Some((is_right.or(points.then_some(true))?, at..text.len()))
        })
    };
    let rooted = || text.strip_suffix('√').map(|rest| (true, rest.len()..text.len()));
    let found = [boxed(), bracketed(), ticked(), pointed_at(), rooted()].into_iter().flatten();
    let is_mark = |(_, range): &(bool, Range<usize>)| {
        range.len() < text.trim_end_matches('\u{fe0f}').len() && !is_literal(answer, range.clone())
    };
    found.filter(is_mark).min_by_key(|(_, range)| range.start)
}

/// Whether it ends as “Mars CORRECT” does. So may “Both are CORRECT”, so this is no sure mark.
pub fn ends_in_capital_verdict(text: &str) -> bool {
    let is_capitals =
        |it: &str| it.contains(char::is_uppercase) && !it.contains(char::is_lowercase);
    text.rsplit_once(char::is_whitespace)
        .is_some_and(|(own, word)| is_capitals(word) && !is_capitals(own) && Word::Right.is(word))
}

/// What a word such as “correct” or “wrong” says, or a tick alone.
pub fn said(text: &str) -> Option<bool> {
    let word = text.trim_matches(|c: char| TICKS.contains(&c) || " \u{fe0f}!.()[]*".contains(c));
    if Word::Right.is(word) || word.is_empty() && text.contains(TICKS) {
        Some(true)
    } else {
        Word::Wrong.is(word).then_some(false)
    }
}
