//! Statements that end with their own key, as in “3. Moss has flowers. (F)”.

use crate::readers::markup::Styled;
use crate::readers::typed::line::{Label, Line};
use crate::readers::words::truth;

/// Gives each such key a line of its own. It takes three, since a lone “(T)” may be a unit.
pub fn split_bracketed_truths(lines: Vec<Line>) -> Vec<Line> {
    let bracket = |at: usize| {
        let is_unanswered = lines.get(at + 1).is_none_or(|next| {
            matches!(next.label, Label::Numbered(_) | Label::Heading(_) | Label::Rule)
                || next.label == Label::Explanation
                || next.label == Label::Prose
                    && !lines.get(at + 2).is_some_and(Line::is_answer_or_key)
        });
        let is_under_answer = at > 0 && lines[at - 1].is_choice();
        let is_word = |at: usize| lines.get(at).is_some_and(|it| truth(it.text()).is_some());
        // Alone under a statement. With its opposite beside it, it is an answer.
        let alone = || {
            let is_alone = at > 0 && is_word(at) && !is_word(at - 1) && !is_word(at + 1);
            let ends =
                lines.get(at + 1).is_none_or(|it| it.follows_blank || it.label != Label::Prose);
            let is_under_statement = || {
                let above = &lines[at - 1];
                matches!(above.label, Label::Numbered(_))
                    || above.label == Label::Prose && above.follows_blank
            };
            (is_alone && ends && lines[at].label == Label::Prose && is_under_statement())
                .then(|| (0, lines[at].body.clone()))
        };
        closing_truth(&lines[at])
            .or_else(alone)
            .filter(|&(start, _)| is_unanswered && (start > 0 || !is_under_answer))
    };
    let brackets: Vec<_> = (0..lines.len()).map(bracket).collect();
    if brackets.iter().flatten().count() < 3 {
        return lines;
    }
    let mut split = Vec::new();
    for (mut line, bracket) in lines.into_iter().zip(brackets) {
        let key = bracket.map(|(at, key)| {
            line.body = line.body.slice(0..at).trimmed();
            let label = Label::Key { is_sentence: false };
            Line { number: line.number, body: key, label, ..Line::default() }
        });
        split.extend(Some(line).filter(|it| key.is_none() || !it.text().is_empty()));
        split.extend(key);
    }
    split
}

/// Where the bracket or dash stands, and the word after it. A bracket may have a line to itself.
fn closing_truth(line: &Line) -> Option<(usize, Styled)> {
    let text = line.rest();
    let bracketed = || text.strip_suffix([')', '）', ']'])?.rsplit_once(['(', '（', '[']);
    let dashed = || {
        text.rsplit_once(['-', '–', '—', '→'])
            .filter(|(it, word)| it.ends_with(' ') && word.len() > 2)
    };
    // After a whole sentence, a remark may follow the bracket. The key keeps it.
    let remarked = || {
        let (statement, rest) = text.split_once(". (")?;
        truth(rest.split_once(") ")?.0)?;
        Some((line.start + statement.len() + 1, line.styled_from(line.start_of(rest) - 1)))
    };
    if let Some(found) = remarked().filter(|_| matches!(line.label, Label::Numbered(_))) {
        return Some(found);
    }
    let (statement, word) = bracketed().or_else(dashed)?;
    let is_key = match line.label {
        Label::Numbered(_) => !statement.trim().is_empty(),
        Label::Prose => statement.is_empty(),
        _ => false,
    };
    (is_key && truth(word.trim()).is_some())
        .then(|| (line.start + statement.len(), Styled::plain(word.trim())))
}
