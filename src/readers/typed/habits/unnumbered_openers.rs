//! Files in which each question is a heading, or a bullet above its answers, and has no number.

use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::label::some_stand_out;
use crate::readers::typed::line::{Label, Line, Numbering, QUESTION_MARKS};

/// Makes them open questions, if most ask or are answered, and little else shows where a question starts.
pub fn find_unnumbered_openers(lines: &mut [Line]) {
    let mut asking = lines.iter().rev().filter(|line| asks(line));
    let heading = asking.find(|line| matches!(line.label, Label::Heading(_))).map(|it| it.label);
    let is_heading = |three: &[Line]| {
        let is_text = |line: &Line| !matches!(line.label, Label::Heading(_) | Label::Rule);
        Some(three[0].label) == heading && (asks(&three[0]) || three[1..].iter().all(is_text))
    };
    let is_outer_item = |three: &[Line]| {
        let is_inside = |line: &Line| line.indent > three[0].indent;
        let is_bare = |line: &Line| line.label == Label::Prose && line.bullet().is_none();
        three[0].label == Label::Prose
            && three[0].bullet().is_some()
            && (three[1..].iter().all(is_inside) || three[1..].iter().all(is_bare))
    };
    let found = openers(lines, is_heading).or_else(|| openers(lines, is_outer_item));
    for at in found.unwrap_or_default() {
        let numbering = Numbering { number: None, is_named: true, stop: ' ' };
        lines[at].relabel(Label::Numbered(numbering), lines[at].start_after_bullet());
    }
}

/// `opens` is given a line and the two below it.
fn openers(lines: &[Line], opens: impl Fn(&[Line]) -> bool) -> Option<Vec<usize>> {
    let (mut found, mut rivals) = (Vec::new(), 0);
    for (at, three) in lines.windows(3).enumerate() {
        let line = &three[0];
        match line.label {
            _ if opens(three) => found.push(at),
            Label::Numbered(it) => rivals += usize::from(it.is_named || line.asks()),
            Label::Prose => rivals += usize::from(line.asks()),
            _ => {
                rivals += usize::from(
                    line.is_answer_or_key() && line.bullet().is_none() || line.is_choice(),
                )
            }
        }
    }
    let is_answered = |at: usize| {
        let inside =
            lines[at + 1..].iter().take(MAX_CHOICES).take_while(|it| it.indent > lines[at].indent);
        let end = at + 1 + inside.count();
        some_stand_out(&lines[at + 1..end])
            || lines[at + 1..].iter().take(end - at).any(Line::is_key)
    };
    let asking = found.iter().filter(|&&at| asks(&lines[at]) || is_answered(at)).count();
    (asking > 2 && asking * 2 >= found.len() && rivals * 2 <= asking).then_some(found)
}

fn asks(line: &Line) -> bool {
    line.text().contains(QUESTION_MARKS)
}
