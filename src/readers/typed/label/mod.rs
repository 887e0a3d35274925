//! The second step: what each line is for. First by its own look, and then by its neighbours.

mod choice;
mod faint;
pub mod glance;
mod joined;
mod key;
mod key_word;
mod lookalike;
mod neighbours;
mod numbering;
mod series;
mod setting;
mod spread;
mod verdict;

pub use choice::{TICKS, after_box, choice_tag, stopless};
pub use faint::{Faint, may_be_text, some_stand_out};
pub use joined::part_joined;
pub use key::{Named, closing_field, is_short_key, key_value, named_letters, truth_of_answer};
pub use neighbours::settle;
pub use numbering::numbering;
pub use series::{numbered_above_keys, settle_series};
pub use spread::{next_label, spread};
pub use verdict::{ends_in_capital_verdict, said, verdict};

use super::line::{Label, Line, Numbering, Shape, after_bullet};
use crate::readers::words::Word;

pub const COLONS: [char; 2] = [':', '：'];

/// Labels a line by its own look.
pub fn label(line: &mut Line) {
    let (label, rest) = match line.shape {
        Shape::Code => (Label::Code, line.text()),
        Shape::Rule => (Label::Rule, ""),
        Shape::Link => (Label::Link, line.text()),
        _ => by_text(line).unwrap_or_else(|| (by_shape(line), line.text())),
    };
    line.relabel(label, line.start_of(rest));
}

fn by_shape(line: &Line) -> Label {
    let named = Label::Numbered(Numbering { number: None, is_named: true, stop: ':' });
    match line.shape {
        Shape::Callout => named,
        Shape::Summary if line.asks() => named,
        Shape::Summary => Label::Reveal,
        Shape::Heading(level) => Label::Heading(level),
        _ if heads_chinese_part(line.text()) => Label::Heading(2),
        _ => Label::Prose,
    }
}

/// `二、简答题`
fn heads_chinese_part(text: &str) -> bool {
    let name = text
        .strip_prefix(|c| "一二三四五六七八九十".contains(c))
        .and_then(|it| it.strip_prefix('、'));
    name.is_some_and(|it| it.chars().take(6).any(|c| "题題".contains(c)))
}

fn by_text<'a>(line: &'a Line) -> Option<(Label, &'a str)> {
    let text = line.text();
    let words = undecorated(text);
    let found = numbering(
        words,
        line.shape != Shape::Paragraph
            || line.is_bold() && line.bullet().is_none() && text.len() > 8,
    )
    .map(|(numbering, rest)| {
        let is_named = numbering.is_named || line.shape == Shape::Callout;
        match choice_tag(rest)
            .filter(|(tag, _)| !is_named && rest.starts_with('[') && tag.letter.is_none())
        {
            Some((tag, rest)) => (Label::Choice(tag), rest),
            None => (Label::Numbered(Numbering { is_named, ..numbering }), rest),
        }
    })
    .filter(|_| !text.starts_with(['*', '+']) || line.bullet().is_some() || text.starts_with("**"))
    .or_else(|| Some((Label::Choices, after_word(Word::Choice, words).filter(|it| it.is_empty())?)))
    .or_else(|| Some((Label::Explanation, after_word(Word::Explanation, words)?)))
    .or_else(|| key_value(words).map(|(is_sentence, rest)| (Label::Key { is_sentence }, rest)))
    .or_else(|| {
        choice_tag(text)
            .filter(|_| line.shape != Shape::Summary)
            .map(|(tag, rest)| (Label::Choice(tag), rest))
    })
    .or_else(|| Some((Label::Note, after_word(Word::Note, words).map(|_| words)?)))
    .or_else(|| setting::setting(words).map(|(setting, rest)| (Label::Setting(setting), rest)))?;
    let start = line.start_after_bullet();
    let is_plain_key =
        matches!(found, (Label::Key { is_sentence: false }, key) if is_short_key(key));
    (is_plain_key || !line.is_literal(start..start + 1)).then_some(found)
}

/// Without a bullet, or the little pictures and stray stars that are put before a word.
pub fn undecorated(text: &str) -> &str {
    let is_decoration = |c: char| {
        matches!(c, '*' | '>' | ' ' | '\u{200d}' | '\u{fe0f}' | '\u{2190}'..='\u{21ff}' | '\u{25a0}'..='\u{27bf}')
            || matches!(c, '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..)
    };
    let text = after_bullet(text).1;
    ["=>", "->"]
        .iter()
        .find_map(|arrow| text.strip_prefix(arrow))
        .unwrap_or(text)
        .trim_start_matches(is_decoration)
}

/// What follows “Word:” or “【Word】”, or nothing if the word is all that there is.
pub fn after_word(word: Word, text: &str) -> Option<&str> {
    let rest = word.strip(text.trim_start_matches(['【', '[']))?;
    let rest = rest.strip_prefix("(s)").unwrap_or(rest);
    let rest = rest.trim_start_matches(|c: char| c == '*' || c.is_whitespace());
    let value = rest.trim_start_matches([':', '：', '】', ']']);
    let value =
        value.strip_prefix('=').filter(|it| it.starts_with(char::is_alphanumeric)).unwrap_or(value);
    let is_bare = undecorated(rest).is_empty();
    if is_bare {
        return Some("");
    }
    (value.len() < rest.len()).then(|| value.trim_start_matches("**").trim_start())
}
