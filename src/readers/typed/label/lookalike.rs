//! Lines that look like answers, and that their neighbours show to be headings, keys or text.

use super::neighbours::{REACH, opens_answers};
use super::{TICKS, stopless};
use crate::games::quiz::MAX_CHOICES;
use crate::readers::typed::line::{Form, Label, Line, Shape, Tag};
use crate::readers::words::{Letter, is_unspaced};

pub fn settle_choice(lines: &mut [Line], at: usize, tag: Tag) {
    let is_tagged = tag.letter.is_some() || tag.mark.is_some();
    if let Some(level) = heading_level(lines, at, tag) {
        lines[at].relabel(Label::Heading(level), 0);
    } else if has_more_initials(lines, at) || is_tagged && is_lone_among_bullets(lines, at) {
        lines[at].relabel(Label::Prose, 0);
    } else if tag.mark.is_none() && tag.letter.is_some() && opens_answers(lines, at + 1) {
        // “E. coli is…” is a prompt.
        let (line, above) = (&lines[at], letter_above(lines, at));
        let is_next = above.zip(tag.letter).is_some_and(|(above, it)| it.follows(above));
        if above.is_none() || line.follows_blank && (!is_next || line.asks()) {
            lines[at].relabel(Label::Prose, 0);
        }
    } else if let Some(start) = start_of_key(lines, at, tag) {
        lines[at].relabel(Label::Key { is_sentence: false }, start);
    } else if tag.form == Form::Box && is_only_ticked(lines, at) {
        lines[at].relabel(Label::Prose, 0);
    }
}

fn letter_above(lines: &[Line], at: usize) -> Option<Letter> {
    lines[..at].last()?.letter()
}

fn repeats(tag: Tag, above: Letter) -> bool {
    tag.letter.is_none_or(|it| it.place() <= above.place())
}

fn heading_level(lines: &[Line], at: usize, tag: Tag) -> Option<usize> {
    let (line, above, below) = (&lines[at], letter_above(lines, at), lines.get(at + 1));
    let Shape::Heading(level) = line.shape else { return heads_a_part(lines, at).then_some(1) };
    let heads_questions = below.is_some_and(|it| matches!(it.label, Label::Numbered(_)));
    let is_apart = line.follows_blank
        && tag.mark.is_none()
        && !below.is_some_and(Line::is_choice)
        && !lines[..at].last().is_some_and(|it| it.is_choice() && it.shape == line.shape);
    let is_heading = heads_questions && (above.is_none() || is_apart)
        || is_apart && above.is_none_or(|it| repeats(tag, it));
    (is_heading || heads_a_part(lines, at)).then_some(level)
}

/// Under the answers, “✅ B. Mars”, “(B)” and the “A:” that answers a “Q:” are keys.
fn start_of_key(lines: &[Line], at: usize, tag: Tag) -> Option<usize> {
    let is_last = !lines.get(at + 1).is_some_and(Line::is_choice);
    let above = letter_above(lines, at).filter(|it| it.place() > 0 && is_last)?;
    let line = &lines[at];
    let is_bare =
        tag.letter.is_some() && line.rest().is_empty() && !lines[at - 1].rest().is_empty();
    if repeats(tag, above) && (is_bare || tag.mark.is_some_and(|mark| mark != '*')) {
        Some(0)
    } else {
        line.text().starts_with("A:").then_some(line.start)
    }
}

/// With no cross or empty box beside it, a tick is a mark on an unlettered answer.
fn is_only_ticked(lines: &[Line], at: usize) -> bool {
    let line = &lines[at];
    let is_level = |it: &&Line| it.indent <= line.indent + 1;
    let below = lines[at..].iter().take(2 * MAX_CHOICES).filter(is_level).map_while(Line::tag);
    let above =
        lines[..at].iter().rev().take(2 * MAX_CHOICES).filter(is_level).map_while(Line::tag);
    line.text()[line.start_after_bullet()..].starts_with(TICKS)
        && above.chain(below).all(|tag| tag.mark.is_some())
}

/// “H. G. Wells” has no letter, unless that is in turn with a neighbour's.
fn has_more_initials(lines: &[Line], at: usize) -> bool {
    let is_initial = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_uppercase()) && text[1..].starts_with(". ")
    };
    let letter = |at: usize| lines.get(at).and_then(Line::letter);
    let in_turn = |one: usize, next: usize| {
        letter(one).zip(letter(next)).is_some_and(|(one, next)| next.follows(one))
    };
    is_initial(&lines[at].text()[lines[at].start_after_bullet()..])
        && is_initial(lines[at].rest())
        && (at > 0 && lines[at - 1].is_choice() && lines[at - 1].rest().is_empty()
            || !(at.saturating_sub(REACH)..at).any(|it| in_turn(it, at))
                && !(at + 1..=at + REACH).any(|it| in_turn(at, it)))
}

/// “II. Essays” or “B. ESSAYS”, above a question and out of turn with any answer above it.
fn heads_a_part(lines: &[Line], at: usize) -> bool {
    let (line, words) = (&lines[at], lines[at].rest().split('(').next().unwrap_or_default());
    let above = lines[..at].iter().rev().take(REACH).find_map(Line::letter);
    let is_in_turn = line.letter().zip(above).is_none_or(|(own, above)| own.follows(above));
    let is_shouted =
        words.matches(char::is_uppercase).count() > 3 && !words.contains(char::is_lowercase);
    let opens =
        |it: &Line| matches!(it.label, Label::Numbered(it) if it.is_named || it.number == Some(1));
    (above.is_none() || !is_in_turn)
        && line.letter().is_some()
        && (is_shouted || line.text().starts_with(|c| c == 'I' || is_unspaced(c)))
        && lines.get(at + 1).is_some_and(opens)
}

/// “- E. coli” has no letter, and “- [x] Oak” only a mark, if the rest of its list has no tags.
fn is_lone_among_bullets(lines: &[Line], at: usize) -> bool {
    let is_item = |line: &&Line| line.bullet().is_some() && line.indent == lines[at].indent;
    let above = lines[..at].iter().rev().take(MAX_CHOICES).take_while(is_item);
    let mut others = above.chain(lines[at + 1..].iter().take(MAX_CHOICES).take_while(is_item));
    let is_unlettered = |line: &Line| line.label == Label::Prose && stopless(line.text()).is_none();
    lines[at].bullet().is_some() && others.clone().count() > 1 && others.all(is_unlettered)
}
