//! Which numbered lines open questions, and which are only a list inside one.

mod lists;

use lists::next_numbered;

use super::are_common;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::markup::Style;
use crate::readers::typed::label::{is_short_key, some_stand_out};
use crate::readers::typed::lead::is_topic;
use crate::readers::typed::line::{Label, Line, Numbering, QUESTION_MARKS, Shape, Tag};
use crate::readers::words::{Word, leading_number, truth};

/// How far below a number its answers are looked for, and the next number of a list.
const REACH: usize = 60;
/// Fewer lines that ask may be one question and its answers.
const MANY_ASK: usize = 5;

/// Labels the openers. Gives whether it is the file's habit to have them.
pub fn find_openers(lines: &mut [Line], has_key_list: bool) -> bool {
    let has_tags = are_common(lines, Line::is_choice);
    let mut finder = Finder { has_tags, has_key_list, ..Finder::default() };
    let mut openers = Vec::new();
    for at in 0..lines.len() {
        if let Some((number, start)) = finder.number_with_no_stop(lines, at) {
            let numbering = Numbering { number: Some(number), is_named: false, stop: ' ' };
            lines[at].relabel(Label::Numbered(numbering), start);
        }
        let line = &lines[at];
        if let Label::Numbered(numbering) = line.label {
            if finder.opens(lines, at, numbering) {
                finder.begin(line, numbering);
                openers.push((at, numbering));
            } else if let Shape::Heading(level) = line.shape {
                lines[at].relabel(Label::Heading(level), 0);
                finder.is_in_prompt = false;
            }
        } else if finder.is_answer(line) || matches!(line.label, Label::Rule | Label::Heading(_)) {
            finder.is_in_prompt = false;
        }
    }
    let keys = lines.iter().filter(|line| line.label == Label::Key { is_sentence: false }).count();
    // A list of wrong answers is only the second half of a question's.
    let is_box =
        |line: &Line| line.tag().is_some_and(|tag| tag.letter.is_none() && tag != Tag::default());
    let is_inside_list = |line: &Line, next: &Line| {
        matches!(line.label, Label::Code | Label::Explanation) || line.indent > next.indent + 1
    };
    let lists = lines
        .windows(2)
        .filter(|it| {
            it[1].is_first_choice()
                || is_box(&it[1]) && !is_box(&it[0]) && !is_inside_list(&it[0], &it[1])
        })
        .count();
    let questions = if keys == 0 { lists } else { keys.min(lists.max(keys / 2)) };
    // Where no answers have labels, a few numbers may be only dates among them.
    let asking = if questions == 0 { lines.iter().filter(|it| it.asks()).count() } else { 0 };
    let questions = if asking > MANY_ASK { asking } else { questions };
    let is_numbered = !openers.is_empty() && openers.len() * 2 >= questions;
    if let Some(&(first, _)) = openers.first().filter(|(_, it)| is_numbered && it.number == Some(1))
    {
        clear_preamble(&mut lines[..first]);
    }
    for (at, numbering) in openers {
        if is_numbered || numbering.is_named {
            lines[at].label = Label::Opener(numbering.number);
        }
    }
    is_numbered
}

/// Above question 1, ticks and words such as “Answer” only tell of what is to come.
fn clear_preamble(lines: &mut [Line]) {
    if !lines
        .iter()
        .any(|line| line.letter().is_some() || line.is_choice() && line.text().contains("] "))
    {
        lines
            .iter_mut()
            .filter(|line| line.is_answer_or_key())
            .for_each(|line| line.relabel(Label::Prose, 0));
    }
}

#[derive(Default)]
struct Finder {
    /// Some answers have letters or boxes, so bullets are only a list.
    has_tags: bool,
    has_key_list: bool,
    last_number: Option<usize>,
    last_look: Option<Look>,
    last_shape: Shape,
    is_in_prompt: bool,
    /// The lines before this are in a list.
    end_of_list: usize,
}

/// What the numbers of one series share.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    is_named: bool,
    is_heading: bool,
    is_bold: bool,
    stop: char,
    indent: usize,
}

impl Look {
    fn of(line: &Line, numbering: Numbering) -> Self {
        let is_bold = line.body.covers(0..line.start, &Style::Bold);
        let is_heading = matches!(line.shape, Shape::Heading(_) | Shape::Summary);
        Self {
            is_named: numbering.is_named,
            is_heading,
            is_bold,
            stop: numbering.stop,
            indent: line.indent / 2,
        }
    }

    fn stands_out(self) -> bool {
        self.is_named || self.is_heading
    }
}

impl Finder {
    fn begin(&mut self, line: &Line, numbering: Numbering) {
        if numbering.number.is_some() || !self.is_in_prompt {
            self.last_number = numbering.number;
            self.last_look = Some(Look::of(line, numbering));
            self.last_shape = line.shape;
        }
        self.is_in_prompt = true;
    }

    /// The next question's number and where its text starts, if it has only lost its stop, or has
    /// a dash that looked like a minus.
    fn number_with_no_stop(&self, lines: &[Line], at: usize) -> Option<(usize, usize)> {
        let line = Some(&lines[at]).filter(|it| it.label == Label::Prose && it.follows_blank)?;
        let (number, rest) = leading_number(line.text())?;
        let is_next = self.last_number.is_some_and(|last| number == last + 1) && !self.is_in_prompt;
        let is_alone = rest.chars().count() < 3 && !rest.starts_with(|c: char| c != ' ');
        let mut below =
            lines[at + 1..].iter().take(3).take_while(|it| !matches!(it.label, Label::Numbered(_)));
        let is_dashed = self.last_look.is_some_and(|it| it.stop == '-');
        let prompt = rest.strip_prefix(" - ").filter(|_| is_dashed).or(is_alone.then_some(rest))?;
        (is_next && below.any(Line::is_first_choice))
            .then(|| (number, line.start_of(prompt.trim_start())))
    }

    fn is_answer(&self, line: &Line) -> bool {
        line.is_answer_or_key()
            || !self.has_tags && line.label == Label::Prose && line.bullet().is_some()
    }

    fn opens(&mut self, lines: &[Line], at: usize, numbering: Numbering) -> bool {
        let line = &lines[at];
        let look = Look::of(line, numbering);
        let Some(number) = numbering.number else {
            // In a question on logic, “Q: It rains” is a statement.
            return !self.is_in_prompt
                || look.is_heading
                || line.bullet().is_some()
                || line.start > "Q: ".len()
                || line.follows_blank
                || lines[at - 1].rest().is_empty();
        };
        let is_next = number == self.last_number.map_or(1, |last| last + 1);
        // One that asks may come after a number or two that are missing.
        let is_soon = self.last_number.is_some_and(|last| (last + 2..last + 4).contains(&number))
            && line.text().contains(QUESTION_MARKS)
            && line.follows_blank;
        if look.is_named {
            return !self.is_in_prompt
                || is_next
                || line.follows_blank
                || self.last_look == Some(look);
        } else if at < self.end_of_list || !is_next && ends_an_answer(lines, at) {
            return false;
        }
        let is_answered = self.is_answered(lines, at);
        let is_like_last = self.last_look.is_none_or(|last| last.stands_out() == look.stands_out());
        if look.is_heading {
            let heads_a_list = next_numbered(lines, at).is_some_and(|(next, it)| {
                it.number == Some(1) && self.list_end(lines, next, true).is_some()
            });
            let starts_over = number == 1 && line.shape == self.last_shape;
            return is_answered
                || line.asks()
                || (is_next || starts_over) && self.last_look == Some(look)
                || heads_a_list;
        } else if number == 1 && self.starts_a_part(lines, at, look) {
            return true;
        } else if number == 1
            && let Some(end) = self.list_end(lines, at, self.is_in_prompt)
        {
            self.end_of_list = end;
            return false;
        }
        if self.is_in_prompt {
            // Markdown counts for a writer who numbers every question and every answer 1.
            if number == 1 && self.last_look.is_some_and(|last| look.indent > last.indent) {
                return false;
            }
            let is_apart = line.follows_blank || lines[at - 1].indent > line.indent + 1;
            let is_unanswered = self.last_look.is_some_and(|last| last.stands_out())
                && lines[at - 1].rest().is_empty();
            is_unanswered
                || is_like_last
                    && (is_next
                        || is_soon
                        || is_apart && (is_answered || Some(number) == self.last_number))
        } else {
            let is_in_turn =
                is_next || is_soon || Some(number) == self.last_number || self.last_look.is_none();
            is_answered
                && (is_like_last || is_next || line.asks() || lines[at + 1].is_first_choice())
                || is_like_last && is_in_turn && !line.is_folded
        }
    }

    /// Statements and essays have no answers, so only a part's heading shows that they are asked.
    fn starts_a_part(&self, lines: &[Line], at: usize, look: Look) -> bool {
        let is_part = |it: &Line| {
            self.has_key_list
                || it.shape == Shape::Paragraph
                || Word::Section.strip(it.text()).is_some()
        };
        self.last_look == Some(look) && is_topic(&lines[at - 1]) && is_part(&lines[at - 1])
    }

    /// Whether answers or a key come under it before another number does.
    fn is_answered(&self, lines: &[Line], at: usize) -> bool {
        let is_other = |line: &&Line| match line.label {
            Label::Numbered(it) => it.number.is_some() || line.start == line.start_after_bullet(),
            _ => false,
        };
        lines[at + 1..]
            .iter()
            .take(REACH)
            .take_while(|line| !is_other(line))
            .any(|line| self.is_answer(line))
            || self.has_bare_answers(lines, at)
    }

    /// Where no answers have labels, only a mark on some of the lines under it shows them.
    fn has_bare_answers(&self, lines: &[Line], at: usize) -> bool {
        let below = &lines[at + 1..];
        let bullet = below.first().and_then(Line::bullet);
        let is_bare = |line: &&Line| line.label == Label::Prose && line.bullet() == bullet;
        let count = below.iter().take(MAX_CHOICES).take_while(is_bare).count();
        !self.has_tags && some_stand_out(&below[..count])
    }
}

/// Between an answer and a letter for its key, `1．5 m` is the end of that answer.
fn ends_an_answer(lines: &[Line], at: usize) -> bool {
    let is_key = |it: &Line| it.is_key() && is_short_key(it.rest()) && truth(it.rest()).is_none();
    at > 0
        && lines[at - 1].is_choice()
        && !lines[at].follows_blank
        && lines.get(at + 1).is_some_and(is_key)
}
