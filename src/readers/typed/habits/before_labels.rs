//! What hides a line's label by standing before it: a key before a number, or an unknown mark.

use super::is_habit;
use crate::readers::findings::{Findings, Origin, at_line};
use crate::readers::markup::Styled;
use crate::readers::typed::label::{choice_tag, is_short_key, label, numbering};
use crate::readers::typed::line::{Form, Label, Line, Tag};

/// How far below a question's number its first answer is looked for.
const REACH: usize = 4;

/// Turns `(B) 3. Why?` into `3. (B) Why?`, where most questions are like it.
pub fn move_keys_before_numbers(lines: &mut [Line]) {
    let found = |at: usize| {
        let (letter, number, prompt) = key_before_number(&lines[at])?;
        let above = at.checked_sub(1).and_then(|above| lines[above].letter());
        let is_answer =
            lines[at].letter().zip(above).is_some_and(|(own, above)| own.follows(above));
        let is_plain_answer = |it: &&Line| it.is_choice() && key_before_number(it).is_none();
        let answer = lines[at + 1..].iter().take(REACH).find(is_plain_answer);
        let has_answers =
            answer.is_some_and(Line::is_first_choice) || lines[at].text()[prompt..].contains("(A)");
        (has_answers && !is_answer).then(|| (at, format!("{number}. ({letter}) "), prompt))
    };
    let moves: Vec<_> = (0..lines.len()).filter_map(found).collect();
    let lists = lines.iter().filter(|it| it.is_first_choice() && key_before_number(it).is_none());
    if !is_habit(moves.len(), lists.count()) {
        return;
    }
    for (at, opening, prompt) in moves {
        let mut body = Styled::plain(&opening);
        body.push(&lines[at].styled_from(prompt));
        lines[at].body = body;
        label(&mut lines[at]);
    }
}

/// The key, the number, and where the prompt starts.
fn key_before_number<'a>(line: &'a Line) -> Option<(&'a str, usize, usize)> {
    let is_frame = |c: char| "()（）[]【】_".contains(c) || c.is_whitespace();
    let text = line.text().trim_start_matches(is_frame);
    let (key, rest) = text.split_at(text.find(|c: char| !c.is_uppercase())?);
    let numbered = rest.trim_start_matches(is_frame);
    let is_key = is_short_key(key) && numbered.len() < rest.len();
    let (number, prompt) = numbering(numbered, false).filter(|_| is_key)?;
    number.number.filter(|_| !prompt.is_empty()).map(|number| (key, number, line.start_of(prompt)))
}

/// Takes the sign in `#b) Oak` or `/▢ Oak` for a mark, with a doubt, if most lists have it.
pub fn find_signs_before_answers(lines: &mut [Line], findings: &mut Findings) {
    let found: Vec<_> = (1..lines.len()).filter_map(|at| Some((at, signed(lines, at)?))).collect();
    let Some(&(first, (sign, ..))) = found.first() else { return };
    let alike: Vec<_> = found
        .iter()
        .filter(|(_, (other, ..))| *other == sign)
        .map(|&(at, (_, tag, start))| (at, tag, start))
        .collect();
    let is_answer =
        |at: usize| lines[at].is_choice() || found.binary_search_by_key(&at, |it| it.0).is_ok();
    let lists = (1..lines.len()).filter(|&at| is_answer(at) && !is_answer(at - 1)).count();
    if !is_habit(alike.len(), lists) {
        return;
    }
    let why =
        format!("“{sign}” was taken to mark the right answer, here and in the later questions.");
    findings.doubt_keys(
        Origin::at(at_line(lines[first].number)).quoting(lines[first].text()),
        why,
        None,
    );
    for (at, tag, start) in alike {
        lines[at].relabel(Label::Choice(Tag { mark: Some('✓'), ..tag }), start);
    }
}

/// The sign, the tag and where the text starts, if the rest is the next answer of its list.
fn signed<'a>(lines: &'a [Line], at: usize) -> Option<(&'a str, Tag, usize)> {
    let line = Some(&lines[at]).filter(|it| it.label == Label::Prose)?;
    let text = &line.text()[line.start_after_bullet()..];
    let (above, below) = (lines[at - 1].tag(), lines.get(at + 1).and_then(Line::tag));
    above.or(below)?;
    let in_turn = |one: Tag, next: Tag| {
        let follows = next.letter.zip(one.letter).is_some_and(|(next, one)| next.follows(one));
        one.form == next.form && (follows || one.form == Form::Box)
    };
    text.char_indices().skip(1).take(4).find_map(|(end, _)| {
        let sign = text[..end].trim_end();
        let (tag, rest) = choice_tag(&text[end..])?;
        let is_sign = !sign.contains(char::is_alphanumeric) || sign.len() == 1 && end > 1;
        let fits =
            above.is_some_and(|it| in_turn(it, tag)) || below.is_some_and(|it| in_turn(tag, it));
        (is_sign && fits).then(|| (sign, tag, line.start_of(rest)))
    })
}
