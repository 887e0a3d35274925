//! Parts the answers that share one field.

use crate::games::quiz::Choice;
use crate::readers::findings::choice;
use crate::readers::lines::{self, Lettered};

/// Also with the marks of Chinese and Japanese, as in `B、火星`.
pub fn lettered(text: &str) -> Option<Lettered<'_>> {
    lines::lettered(text).or_else(|| {
        let mut rest = text.chars();
        let letter = rest.next().filter(char::is_ascii_uppercase)?;
        let mark = rest.next().filter(|mark| "、．：）".contains(*mark))?;
        let (place, text) = (letter as usize - 'A' as usize, rest.as_str().trim_start());
        Some(Lettered { place, style: (true, mark), is_starred: false, text })
    })
}

/// The answers in one field: a list in brackets, or texts with line breaks or marks between.
pub fn split_list(field: &str) -> Vec<Choice> {
    let listed = serde_json::from_str::<Vec<String>>(field).ok().or_else(|| at_letters(field));
    let listed = listed.unwrap_or_else(|| {
        let inside = field.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let field = inside.filter(|inside| !inside.contains(']')).unwrap_or(field);
        let is_quoted = inside.is_some() && field.starts_with('\'');
        let marks = ["\n", "||", "|", "', '", ";;", ";", ",", " / "];
        let mark = marks.into_iter().find(|mark| field.contains(mark)).unwrap_or("\n");
        let bare = |text: &str| text.trim_matches(|c| is_quoted && c == '\'').into();
        // A blank line is only spacing, and takes no place.
        let texts = field.split(mark).filter(|text| mark != "\n" || !text.trim().is_empty());
        texts.take(1000).map(bare).collect()
    });
    listed.iter().take(1000).map(|text| choice(text.trim(), false)).collect()
}

/// `A. One, or two B. Three` is cut before each letter, whatever else lies between them.
pub fn at_letters(field: &str) -> Option<Vec<String>> {
    let first = lettered(field).filter(|first| first.place == 0)?;
    if field.contains('\n') {
        return at_lettered_lines(field, first.style);
    }
    let (is_capital, mark) = first.style;
    let bracket = if field.starts_with('(') { "(" } else { "" };
    let (mut texts, mut rest) = (Vec::new(), field);
    for letter in 'b'..='l' {
        let letter = if is_capital { letter.to_ascii_uppercase() } else { letter };
        let label = format!("{bracket}{letter}{mark}");
        let mut places = rest.match_indices(&label).map(|it| it.0);
        let Some(at) = places.find(|&at| rest[..at].ends_with([' ', ',', ';', '|'])) else { break };
        texts.push(rest[..at].trim_end().trim_end_matches([',', ';', '|']).into());
        rest = &rest[at..];
    }
    texts.push(rest.into());
    (texts.len() > 1).then_some(texts)
}

/// The answers in the order of their letters, unless one is missing or comes twice.
fn at_lettered_lines(field: &str, style: (bool, char)) -> Option<Vec<String>> {
    let mut answers: Vec<(usize, String)> = Vec::new();
    for line in field.lines() {
        match lettered(line) {
            Some(label) if label.style == style || label.place == answers.len() => {
                answers.push((label.place, line.into()))
            }
            _ => answers.last_mut()?.1.extend(["\n", line]),
        }
    }
    answers.sort();
    let is_whole = answers.len() > 1 && answers.iter().enumerate().all(|(place, it)| it.0 == place);
    is_whole.then(|| answers.into_iter().map(|(_, text)| text).collect())
}
