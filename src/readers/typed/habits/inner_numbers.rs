//! Files in which the answers are a numbered list, indented under a numbered question.

use super::names_an_answer;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::label::some_stand_out;
use crate::readers::typed::line::{Form, Label, Line, Tag};
use crate::readers::words::Letter;

/// Labels such answers, if the file has no keys and most of its questions have one that is marked.
pub fn find_inner_numbers(lines: &mut [Line]) {
    let (mut lists, mut questions, mut margin) = (Vec::new(), 0, None);
    for (at, line) in lines.iter().enumerate() {
        if !matches!(line.label, Label::Numbered(_)) {
            continue;
        } else if margin.is_none_or(|margin| line.indent <= margin + 1) {
            margin = Some(line.indent);
            questions += 1;
            continue;
        }
        let below = lines[at..].iter().take(MAX_CHOICES + 1).zip(1..);
        let tags: Vec<Tag> = below.map_while(|(it, number)| tag(it, number, line.indent)).collect();
        if some_stand_out(&lines[at..at + tags.len()]) {
            lists.push((at, tags));
        }
    }
    if lists.len() * 2 > questions && !lines.iter().any(names_an_answer) {
        for (at, tags) in lists {
            for (line, tag) in lines[at..].iter_mut().zip(tags) {
                line.label = Label::Choice(tag);
            }
        }
    }
}

/// Its tag as an answer, if it has this number and indent.
fn tag(line: &Line, number: usize, indent: usize) -> Option<Tag> {
    let Label::Numbered(numbering) = line.label else { return None };
    let form = Form::Lettered { is_capital: false, stop: numbering.stop };
    (numbering.number == Some(number) && line.indent == indent).then(|| Tag {
        letter: Letter::of(&number.to_string()),
        form,
        mark: None,
    })
}
