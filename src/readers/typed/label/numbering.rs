//! What stands before a question: `3.`, `(3)`, `Q3`, `Question 3:`, `第3题` or `Question:`.

use super::{COLONS, after_word, undecorated};
use crate::readers::typed::line::Numbering;
use crate::readers::words::{Word, digit, is_unspaced, leading_number};

const STOPS: [char; 9] = ['.', ')', ']', ':', '、', '．', '）', '：', '】'];
const DASHES: [char; 4] = ['-', '–', '—', '/'];
/// After a number and a tab, less than this is likelier to be a cell in a table.
const SHORTEST_TABBED: usize = 10;

/// In a line that `stands_out`, such as a heading, `2.3` and a number alone count too.
pub fn numbering(text: &str, stands_out: bool) -> Option<(Numbering, &str)> {
    // A printed test leaves a blank for the pupil's letter.
    let text = text.strip_prefix("__").map_or(text, |it| it.trim_start_matches(['_', ' ', '\t']));
    let text = text.trim_start_matches(['(', '[', '（', '【', '#']).trim_start();
    let after_name = Word::Question.strip(text);
    let is_named = after_name.is_some();
    let digits = after_name.map_or(text, |rest| {
        rest.trim_start_matches([' ', '\u{a0}', '.', '#', '№', '-', ':', '°', 'º'])
    });
    let Some((number, rest)) = leading_number(digits) else {
        let is_word = after_name.is_some_and(|rest| !rest.is_empty() || text.chars().count() > 1);
        let after_stop =
            || after_name?.strip_prefix(['.', ')']).filter(|rest| rest.starts_with(' '));
        let rest = after_word(Word::Question, text).or_else(after_stop).filter(|_| is_word)?;
        return Some((Numbering { number: None, is_named, stop: ':' }, rest.trim_start()));
    };
    let (number, rest) = match rest.strip_prefix('.').and_then(leading_number) {
        Some((inner, rest)) if is_named || stands_out => (inner, rest),
        _ => (number, rest),
    };
    let spaced =
        rest.strip_prefix("  ").filter(|it| it.trim_start().starts_with(char::is_uppercase));
    if let Some(prompt) = rest.strip_prefix('\t').or(spaced).map(str::trim_start)
        && prompt.len() > SHORTEST_TABBED
        && !prompt.contains('\t')
    {
        return Some((Numbering { number: Some(number), is_named, stop: '\t' }, prompt));
    }
    // `第2章` is a chapter.
    let is_ordinal = rest.starts_with(is_unspaced) && after_asides(rest) == rest;
    let rest = if is_named { after_asides(rest) } else { rest };
    let stop = rest.trim_start().chars().next().unwrap_or(' ');
    let after_stop = rest.trim_start().strip_prefix(STOPS).unwrap_or(rest);
    let after_stop = after_stop.trim_start_matches([')', '.', '】']).trim_start_matches("**");
    let after_dash = after_stop.trim_start().strip_prefix(DASHES).map(str::trim_start);
    let after_dash = after_dash.map(|rest| rest.strip_prefix(". ").unwrap_or(rest));
    let opens = |text: &str| {
        text.starts_with(|c: char| !c.is_lowercase() && (c.is_alphabetic() || "¿…_“".contains(c)))
    };
    // In “2 - x = ?” the dash is a minus.
    let asks = |text: &str| text.chars().take(3).all(char::is_alphabetic) && text.contains('?');
    // In “Question: 3 + 4?” the number is the question's first word.
    let has_colon_first = after_name.is_some_and(|rest| rest.trim_start().starts_with(COLONS));
    let prompt = match after_dash.filter(|rest| opens(rest) || asks(rest)) {
        _ if has_colon_first && !rest.is_empty() => {
            let rest = after_word(Word::Question, text)?;
            return Some((Numbering { number: None, is_named, stop: ':' }, rest));
        }
        // `Q5–Q9` heads several.
        Some(last) if Word::Question.strip(last).and_then(leading_number).is_some() && is_named => {
            return None;
        }
        Some(prompt) => prompt,
        // `3.14` and `3:15` are numbers, not question 3.
        None if ".:".contains(stop) && after_stop.starts_with(|c| digit(c).is_some()) => {
            return None;
        }
        None if STOPS.contains(&stop)
            && (is_named || !rest.starts_with(' ') || after_stop.starts_with(' ')) =>
        {
            after_stop
        }
        None if undecorated(rest).is_empty() && (is_named || stands_out) => &rest[rest.len()..],
        None if (is_named || stands_out) && !is_ordinal && opens(rest.trim_start()) => rest,
        None => return None,
    };
    Some((Numbering { number: Some(number), is_named, stop }, prompt.trim_start()))
}

/// Past what comes between a number and its stop: `题`, `of 20` or `(2 marks)`.
fn after_asides(text: &str) -> &str {
    let text = text.trim_start_matches(' ').strip_prefix(['题', '題', '問']).unwrap_or(text);
    let total = [" of ", "/"].iter().find_map(|word| leading_number(text.strip_prefix(word)?));
    let text = total.map_or(text, |(_, rest)| rest);
    let aside = text.trim_start().strip_prefix(['(', '[']).and_then(|it| it.split_once([')', ']']));
    let is_aside = |(inside, rest): &(&str, &str)| {
        inside.len() < 30 && (rest.is_empty() || rest.starts_with(STOPS) || rest.starts_with(" - "))
    };
    aside.filter(is_aside).map_or(text, |(_, rest)| rest)
}
