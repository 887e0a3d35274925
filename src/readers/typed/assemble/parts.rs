//! Which part of a question takes each of its lines.

use super::draft::Draft;
use crate::readers::markup::Styled;
use crate::readers::typed::label::{COLONS, undecorated};
use crate::readers::typed::line::{Label, Line};
use crate::readers::words::{Word, is_unspaced};

/// Nobody wraps a line that is shorter than this.
const SHORTEST_WRAPPED: usize = 45;

/// The part that a wrapped line belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Prompt,
    Answer,
    Feedback,
    Explanation,
    IfRight,
    IfWrong,
}

/// Where a line stands, against the answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Above,
    Among,
    Below,
}

impl Draft<'_> {
    /// The part that a line opens, and where its text starts.
    pub fn opening(
        &self,
        line: &Line,
        stage: Stage,
        part: Part,
        has_signs: bool,
    ) -> Option<(Part, usize)> {
        let each_has_feedback = part == Part::Answer
            && self.answers.iter().rev().nth(1).is_some_and(|it| !it.feedback.text.is_empty());
        let remarks = if stage == Stage::Among || each_has_feedback {
            Part::Feedback
        } else {
            Part::Explanation
        };
        let end = line.text().len();
        Some(match (line.label, stage) {
            (Label::Opener(_), _) => (Part::Prompt, line.start),
            (Label::Choices | Label::Rule | Label::Reveal, Stage::Above | Stage::Among) => {
                (part, end)
            }
            (Label::Choices | Label::Rule | Label::Reveal, Stage::Below) => {
                (Part::Explanation, end)
            }
            (Label::Explanation, _) => (remarks, line.start),
            (Label::Note | Label::Key { .. }, Stage::Among | Stage::Below) => {
                (remarks, line.start_after_bullet())
            }
            (Label::Prose, _) => {
                let (mark, text) = line.text().split_once(char::is_whitespace)?;
                let is_above = stage == Stage::Above;
                let next = match mark {
                    "@" if part == Part::IfRight => Part::IfWrong,
                    "..." | "@" if line.indent == 0 && (has_signs || !is_above) => Part::Feedback,
                    "!" if has_signs => Part::Explanation,
                    "~" if has_signs || !is_above => Part::IfRight,
                    "+" if has_signs && is_above && line.indent == 0 => Part::IfRight,
                    "-" if has_signs && is_above && line.indent == 0 => Part::IfWrong,
                    _ => return None,
                };
                (next, line.start_of(text.trim_start()))
            }
            _ => return None,
        })
    }

    /// The part that takes a line under an answer. It may be an answer that has lost its letter.
    pub fn under_answer(
        &mut self,
        line: &Line,
        above: &Line,
        stage: Stage,
        is_above_key: bool,
    ) -> Part {
        let is_code_usual = self
            .answers
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|it| it.text.text.chars().take(1000).any(|c| c == '\n'));
        let Some(answer) = self.answers.last() else { return Part::Explanation };
        let is_indented = line.indent > answer.line.indent + 1;
        let verdict = undecorated(line.text());
        let is_verdict = [Word::Right, Word::Wrong].iter().any(|word| {
            word.strip(verdict).is_some_and(|rest| {
                rest.starts_with(['.', '!', ':', ','])
                    || rest.starts_with(" -")
                    || rest.is_empty() && is_indented
            })
        });
        // Under a letter that stands alone, an answer may run to several paragraphs.
        let is_block = answer.line.rest().is_empty()
            && !is_verdict
            && (stage == Stage::Among || is_code_usual && is_above_key);
        let is_lettered = answer.tag.letter.is_some();
        let is_own_list = line.bullet().is_some()
            && is_lettered
            && answer.line.bullet().is_none()
            && self.answers.len() > 2
            && !is_code_usual
            && !above.introduces();
        if answer.text.text.is_empty()
            || is_block
            || line.label == Label::Code && (stage == Stage::Among || is_code_usual)
        {
            return Part::Answer;
        } else if is_verdict {
            return Part::Feedback;
        } else if stage == Stage::Below
            && (line.follows_blank && !(is_indented && is_code_usual)
                || matches!(line.label, Label::Heading(_))
                || !is_indented && has_own_label(line)
                || is_own_list
                || line.is_folded && !answer.line.is_folded)
        {
            self.has_loose_line = is_above_key || is_own_list;
            return Part::Explanation;
        }
        let is_short = width(above.text()) < SHORTEST_WRAPPED;
        let is_stray = stage == Stage::Below
            && !is_indented
            && !is_code_usual
            && answer.line.start > 0
            && line.label == Label::Prose
            && is_short
            && line.text().starts_with(char::is_uppercase);
        if is_stray {
            self.doubts.push(format!(
                "Line {} is read as an explanation, but may be another answer.",
                line.number
            ));
            return Part::Explanation;
        }
        // The letters would show if one were missing, so there a doubt will do.
        let is_parted = line.follows_blank && !is_indented;
        if is_parted && (!is_lettered || line.asks()) {
            self.fault =
                Some(format!("Line {} is among its answers but has no letter.", line.number));
        } else if self.doubts.is_empty()
            && !is_indented
            && line.label != Label::Code
            && (is_parted
                || is_short
                || stage == Stage::Below
                    && above.text().ends_with('.')
                    && line.text().starts_with(char::is_uppercase)
                || line.is_choice()
                || line.bullet().is_some())
        {
            self.doubts.push(format!(
                "Line {} is read as part of the answer above it, but may be another answer.",
                line.number
            ));
        }
        Part::Answer
    }

    pub fn text_of(&mut self, part: Part) -> &mut Styled {
        match (part, self.answers.last_mut()) {
            (Part::Prompt, _) => &mut self.prompt,
            (Part::Answer, Some(answer)) => &mut answer.text,
            (Part::Feedback, Some(answer)) => &mut answer.feedback,
            (Part::IfRight, _) => &mut self.if_right,
            (Part::IfWrong, _) => &mut self.if_wrong,
            _ => &mut self.explanation,
        }
    }
}

fn width(text: &str) -> usize {
    text.chars().take(SHORTEST_WRAPPED).map(|c| if is_unspaced(c) { 3 } else { 1 }).sum()
}

/// Such as “Level: easy”, in a word that the table lacks.
fn has_own_label(line: &Line) -> bool {
    let label = undecorated(line.text()).split_once(COLONS).map(|(label, _)| label);
    label.is_some_and(|it| {
        it.chars().count() > 2 && it.split(' ').count() < 3 && !it.starts_with(char::is_lowercase)
    })
}
