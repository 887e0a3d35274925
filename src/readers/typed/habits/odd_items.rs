//! Lists in which the right answer has a mark in place of its bullet, or a bullet for a mark.

use super::are_common;
use crate::readers::markup::Styled;
use crate::readers::typed::label::TICKS;
use crate::readers::typed::line::{Label, Line, Shape};

/// Gives such answers a bullet, in a file with no keys where several stand in mid-list.
pub fn find_odd_items(lines: &mut [Line]) {
    let is_item = |line: &Line| line.label == Label::Prose && line.bullet().is_some();
    let is_below_item = |at: usize| is_item(&lines[at - 1]) && !lines[at].follows_blank;
    let is_above_item =
        |at: usize| lines.get(at + 1).is_some_and(|it| is_item(it) && !it.follows_blank);
    let is_odd = |&at: &usize| {
        let (above, line) = (&lines[at - 1], &lines[at]);
        let is_asked = above.asks()
            || line.text().starts_with(TICKS)
            || matches!(above.label, Label::Numbered(_));
        (is_below_item(at) || is_asked && !above.rest().is_empty() && is_above_item(at))
            && line.shape == Shape::Paragraph
            && line.bullet().is_none()
            && !line.introduces()
            && !matches!(line.label, Label::Numbered(_))
            && (line.is_bold() || line.text().starts_with(TICKS))
    };
    let odd: Vec<usize> = (1..lines.len()).filter(is_odd).collect();
    let inside = odd.iter().filter(|&&at| is_below_item(at) && is_above_item(at)).count();
    let keys = lines.iter().filter(|it| it.is_key() || it.letter().is_some()).count();
    if inside < 2 || keys * 2 > odd.len() {
        return;
    }
    for at in odd {
        let mut body = Styled::plain("- ");
        body.push(&lines[at].body);
        lines[at].body = body;
        lines[at].relabel(Label::Prose, 0);
    }
}

/// Among bare lines, `* Oak` is `*Oak`, if that is how the file marks its answers.
pub fn close_up_lone_signs(lines: &mut [Line]) {
    let is_bare = |line: &Line| line.label == Label::Prose && line.bullet().is_none();
    let is_lone = |&at: &usize| {
        let below = lines.get(at + 1).filter(|it| !it.follows_blank);
        let (above, line) = (&lines[at - 1], &lines[at]);
        line.label == Label::Prose
            && matches!(line.bullet(), Some('*' | '+'))
            && above.bullet().is_none()
            && below.is_none_or(|it| it.bullet().is_none())
            && (is_bare(above) && !line.follows_blank || below.is_some_and(is_bare))
    };
    let lone: Vec<usize> = (1..lines.len()).filter(is_lone).collect();
    let is_signed = |line: &Line| line.label == Label::Prose && line.text().starts_with(['*', '+']);
    let in_lists = lines.iter().filter(|it| is_signed(it) && it.bullet().is_some()).count();
    if are_common(lines, is_signed)
        && !are_common(lines, Line::is_answer_or_key)
        && in_lists < 3 * lone.len()
    {
        for at in lone {
            let line = &mut lines[at];
            let mut body = line.body.slice(0..1);
            body.push(&line.styled_from(line.start_after_bullet()));
            line.body = body;
        }
    }
}
