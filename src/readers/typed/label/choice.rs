//! What stands before an answer: `B.`, `(b)`, `*b)`, `- [x]`, `Option 2:` and their kin.

use super::COLONS;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::line::{Form, Tag, after_bullet};
use crate::readers::words::{Letter, Word, leading_number};

pub const TICKS: [char; 6] = ['✓', '✔', '✅', '☑', '☒', '🗸'];
pub const CROSSES: [char; 7] = ['❌', '✗', '✘', '❎', '☐', '⬜', '🔲'];
/// These mark the right answer where they stand before its letter.
const POINTERS: [char; 7] = ['*', '+', '=', '√', '→', '➡', '👉'];
const STOPS: [char; 12] = ['|', '.', ')', ']', ':', '-', '–', '、', '．', '）', '：', '/'];

/// The tag and the text of an answer. A bare number is not one, since it may open a question.
pub fn choice_tag(text: &str) -> Option<(Tag, &str)> {
    let item = after_bullet(text).1;
    if let Some((is_ticked, rest)) = after_box(item) {
        let mark = is_ticked.then_some('✓');
        return Some(match lettered(rest, false) {
            Some((tag, rest)) if !item.starts_with(['[', '(']) => (Tag { mark, ..tag }, rest),
            _ => (Tag { letter: None, form: Form::Box, mark }, rest),
        });
    }
    let unmarked = item.trim_start_matches(POINTERS).trim_start_matches(['\u{fe0f}', ' ']);
    // Two stars are what is left of bold.
    let mark = item.chars().next().filter(|c| POINTERS.contains(c) && !item.starts_with("**"));
    // Beside a letter of another script, a `V` is a tick.
    if let Some(rest) = item.strip_prefix('V').filter(|it| it.starts_with(|c: char| !c.is_ascii()))
    {
        return lettered(rest, false).map(|(tag, rest)| (Tag { mark: Some('✓'), ..tag }, rest));
    }
    let (tag, rest) = match after_choice_word(unmarked) {
        Some(rest) => lettered(rest.trim_start_matches(['-', '_']).trim_start(), true)?,
        None => lettered(unmarked, mark.is_some())?,
    };
    Some((Tag { mark, ..tag }, rest))
}

/// What follows a word such as “Option”, even with no space, as in `OptionB`.
pub fn after_choice_word(text: &str) -> Option<&str> {
    Word::Choice.strip(text).or_else(|| {
        let (at, _) = text.char_indices().take(12).skip(3).find(|(_, c)| !c.is_lowercase())?;
        let rest = &text[at..];
        let is_letter = rest.starts_with(char::is_uppercase)
            && !rest.chars().nth(1).is_some_and(char::is_alphanumeric);
        (is_letter && Word::Choice.is(&text[..at])).then_some(rest)
    })
}

/// Whether the box that opens `text` is ticked, and what follows it.
pub fn after_box(text: &str) -> Option<(bool, &str)> {
    if let Some(rest) = text.strip_prefix(TICKS).or_else(|| text.strip_prefix(CROSSES)) {
        return Some((text.starts_with(TICKS), rest.trim_start_matches(['\u{fe0f}', ' ', '\t'])));
    } else if let Some(rest) = text.strip_prefix("▢ ").or_else(|| text.strip_prefix("▣ ")) {
        return Some((text.starts_with('▣'), rest.trim_start()));
    }
    let inside = text.strip_prefix(['[', '('])?;
    let is_round = text.starts_with('(');
    let rest = inside.trim_start_matches([' ', '\u{a0}']);
    let unticked = rest.strip_prefix(['x', 'X', '*', '✓', '✔', '✅', '√', 'х', 'Х']);
    let rest = unticked.unwrap_or(rest).trim_start_matches([' ', '\u{fe0f}']);
    let rest = rest.strip_prefix(if is_round { ')' } else { ']' })?;
    let is_close_up =
        !is_round && !text.starts_with("[]") && rest.starts_with(char::is_alphanumeric);
    let is_box = rest.is_empty() || rest.starts_with(char::is_whitespace) || is_close_up;
    (is_box && !text.starts_with("()")).then(|| (unticked.is_some(), rest.trim_start()))
}

fn lettered(text: &str, may_be_number: bool) -> Option<(Tag, &str)> {
    let undotted = text.strip_prefix('.').filter(|rest| rest.starts_with(char::is_uppercase));
    let text =
        text.strip_prefix(['(', '[', '（']).or(undotted).unwrap_or(text).trim_start_matches(' ');
    let first = text.chars().next()?;
    if let Some(letter) = Letter::of(&text[..first.len_utf8()]).filter(|it| it.is_circled()) {
        return Some((tag(letter, first, ' '), text[first.len_utf8()..].trim_start()));
    }
    let (end, _) = text.char_indices().take(6).find(|(_, c)| STOPS.contains(c))?;
    let letter =
        Letter::of(text[..end].trim_end()).filter(|it| may_be_number || !it.is_number())?;
    let stop = text[end..].chars().next()?;
    let rest = &text[end + stop.len_utf8()..];
    let is_label = match stop {
        // Neither `i.e.` nor `a.length` opens an answer.
        '.' if letter.is_number() => !rest.starts_with(|c: char| c.is_ascii_digit()),
        '.' => !first.is_ascii_lowercase() || !rest.starts_with(|c: char| c.is_ascii_lowercase()),
        '-' | '–' => rest.starts_with(char::is_whitespace) || !first.is_ascii(),
        // `Q | Key` heads a table.
        '|' if letter.place() >= MAX_CHOICES => false,
        ':' | '/' | '|' => rest.is_empty() || rest.starts_with(char::is_whitespace),
        _ => true,
    };
    let doubled = [") ", "- ", ". ", ": "]
        .iter()
        .find_map(|it| rest.strip_prefix(it))
        .filter(|_| !COLONS.contains(&stop));
    is_label.then(|| (tag(letter, first, stop), doubled.unwrap_or(rest).trim_start()))
}

fn tag(letter: Letter, typed: char, stop: char) -> Tag {
    let form = Form::Lettered { is_capital: typed.is_uppercase(), stop };
    Tag { letter: Some(letter), form, mark: None }
}

/// `A2. Mars`, which may as well answer `Q2`, or open a question in part A.
pub fn numbered_answer(text: &str) -> Option<(Tag, &str)> {
    let number = text.strip_prefix('A').filter(|rest| leading_number(rest).is_some())?;
    lettered(number, true)
}

/// An answer whose letter has no proper stop, as in `B Mars`. Only its neighbours can confirm it.
pub fn stopless(text: &str) -> Option<(Tag, &str)> {
    let item = after_bullet(text).1;
    let unmarked = item.strip_prefix('*').unwrap_or(item);
    let text = unmarked.strip_prefix('(').unwrap_or(unmarked);
    let (first, rest) = text.split_at(text.chars().next()?.len_utf8());
    let letter = Letter::of(first).filter(|letter| !letter.is_number())?;
    let answer =
        rest.trim_start_matches([' ', '\t', '\u{a0}', '\u{3000}', '.', ',', ';', ':', '，']);
    let answer = rest
        .strip_prefix(['-', '>'])
        .filter(|it| !it.starts_with('>'))
        .map_or(answer, str::trim_start);
    let is_answer = answer.len() < rest.len() && !answer.is_empty() && !answer.starts_with('=');
    let mark = (unmarked.len() < item.len()).then_some('*');
    is_answer.then_some((Tag { letter: Some(letter), form: Form::Stopless, mark }, answer))
}
