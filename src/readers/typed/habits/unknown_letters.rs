//! Letters that come in turn, in a frame that is not known: `b$`, `{b}`, `B =>` or `option2=`.

use std::ops::Range;

use super::is_habit;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::findings::{Findings, Origin, at_line};
use crate::readers::typed::label::{label, stopless};
use crate::readers::typed::line::{Form, Label, Line, Tag};
use crate::readers::words::{Letter, Word};

const LONGEST_LABEL: usize = 16;

/// Where the parts of one answer's label stand in its line.
struct Frame {
    line: usize,
    /// What every answer has before its letter. A mark that only one has is not part of it.
    before: Range<usize>,
    letter: Range<usize>,
    end: usize,
}

/// Writes each such label as `b)`, with a doubt, if most lists of answers have them.
pub fn find_unknown_letters(lines: &mut [Line], findings: &mut Findings) {
    let lists: Vec<_> = (0..lines.len()).filter_map(|at| list(lines, at)).collect();
    let known = lines.iter().filter(|line| line.is_first_choice()).count();
    if !is_habit(lists.len(), lists.len() + known) {
        return;
    }
    let (first, line) = (&lists[0][0], &lines[lists[0][0].line]);
    let typed = line.text()[first.before.start..first.end].trim_end();
    let why = format!("“{typed}” was left off the first answer, as was the like off the others.");
    let prompt = lines[first.line.saturating_sub(1)].rest();
    findings.doubt_keys(Origin::at(at_line(line.number)).quoting(prompt), why, None);
    for Frame { line, before, letter, end } in lists.into_iter().flatten() {
        let line = &mut lines[line];
        let mut body = line.body.slice(0..before.start);
        body.push(&line.body.slice(letter));
        body.push_str(") ");
        body.push(&line.styled_from(end));
        line.body = body;
        label(line);
        if let Label::Numbered(it) = line.label {
            let letter = it.number.and_then(|number| Letter::of(&number.to_string()));
            let form = Form::Lettered { is_capital: false, stop: ')' };
            line.label = Label::Choice(Tag { letter, form, mark: None });
        }
    }
}

/// The list that starts at `first`, if its lines have the same signs after their letters.
fn list(lines: &[Line], first: usize) -> Option<Vec<Frame>> {
    let in_turn = |(place, line): (usize, &Line)| {
        letter(line)
            .filter(|it| Letter::of(&line.text()[it.clone()]).is_some_and(|it| it.place() == place))
    };
    let own = &lines[first..];
    let letters: Vec<_> = own.iter().take(MAX_CHOICES).enumerate().map_while(in_turn).collect();
    let parts = || own.iter().map(Line::text).zip(&letters);
    let is_unknown = |(text, _): &(&str, _)| letters.len() > 1 && stopless(text).is_none();
    let (text, letter) = parts().next().filter(is_unknown)?;
    let signs = &text[letter.end..];
    let is_shared = |signs: &&str| {
        is_stop(signs) && parts().all(|(text, letter)| text[letter.end..].starts_with(signs))
    };
    let length = (1..=" ==> ".len()).filter_map(|end| signs.get(..end)).rfind(is_shared)?.len();
    let opening = &text[lines[first].start_after_bullet()..letter.start];
    let is_opened = parts().all(|(text, letter)| text[..letter.start].ends_with(opening));
    let frame = |(line, letter): (usize, &Range<usize>)| Frame {
        line,
        before: letter.start - if is_opened { opening.len() } else { 0 }..letter.start,
        letter: letter.clone(),
        end: letter.end + length,
    };
    Some((first..).zip(&letters).map(frame).collect())
}

/// One run of signs. What follows a space after it may open the answer, as a minus does.
fn is_stop(signs: &str) -> bool {
    let run = signs.trim();
    !run.is_empty() && !run.contains(|c: char| c.is_alphanumeric() || " \"'“".contains(c))
}

/// Where the letter stands that ends the line's first word, or is that word.
fn letter(line: &Line) -> Option<Range<usize>> {
    let text = &line.text()[..line.text().floor_char_boundary(LONGEST_LABEL)];
    let start = text.find(char::is_alphabetic).filter(|_| line.label == Label::Prose)?;
    let end = start + text[start..].find(|c: char| !c.is_alphanumeric() && c != '_')?;
    let (at, last) = text[..end].char_indices().next_back()?;
    let is_apart = at == start
        || text[..at].ends_with('_')
        || last.is_numeric() && [Word::Choice, Word::Key].iter().any(|it| it.is(&text[start..at]))
        || last.is_uppercase() && text[..at].ends_with(char::is_lowercase);
    (is_apart && !text[..start].contains(char::is_numeric) && !line.is_literal(at..end))
        .then_some(at..end)
}
