//! Sorts the lines of one question into its prompt, answers, keys and explanation.

use super::key::bare;
use super::listed::Listed;
use super::parts::{Part, Stage};
use super::runs;
use super::tidy::tidy;
use crate::games::quiz::MAX_CHOICES;
use crate::readers::markup::Styled;
use crate::readers::typed::label::{choice_tag, is_short_key, verdict};
use crate::readers::typed::line::{Form, Label, Line, Tag, append, is_remark};
use crate::readers::words::{Letter, truth_words};

/// Later lines that look like keys are only its explanation.
const MOST_KEYS: usize = 10;

#[derive(Default)]
pub struct Draft<'l> {
    pub passage: Styled,
    pub prompt: Styled,
    pub answers: Vec<Answer<'l>>,
    /// Each line that gives a key, with the lines straight below it, which may give more.
    pub keys: Vec<&'l [Line<'l>]>,
    pub explanation: Styled,
    pub if_right: Styled,
    pub if_wrong: Styled,
    pub settings: Vec<&'l Line<'l>>,
    pub shuffle: bool,
    /// Some text under its last answer could be another.
    pub has_loose_line: bool,
    pub doubts: Vec<String>,
    pub fault: Option<String>,
}

pub struct Answer<'l> {
    pub line: &'l Line<'l>,
    pub tag: Tag,
    pub text: Styled,
    pub feedback: Styled,
}

impl<'l> Draft<'l> {
    pub fn of(lines: &'l [Line<'l>], listed: Listed<'l>) -> Self {
        let mut draft = Self::default();
        let (places, has_rival) = runs::answers(lines);
        if has_rival {
            let line = lines[places[0]].number;
            draft.doubts.push(format!(
                "It has two lists that could be its answers. The one at line {line} is used."
            ));
        }
        if let Some(line) = places.last().and_then(|&last| runs::straggler(&lines[last..])) {
            draft.doubts.push(format!("Line {} may be one more of its answers.", line.number));
        }
        draft.sort(lines, &places, Part::Prompt);
        match listed {
            Ok(lines) => draft.sort(lines, &[], Part::Explanation),
            Err(why) => draft.fault = Some(why),
        }
        tidy(&mut draft.answers);
        if places.last().is_some_and(|&last| solves_each(&lines[last + 1..], &draft.answers)) {
            draft.fault =
                Some("Each of its lettered parts has a solution, so it offers no choice.".into());
        }
        draft
    }

    /// What its key says if that is true or false, and the words for the two.
    pub fn truth(&self) -> Option<(bool, [&'static str; 2])> {
        let key = bare(self.keys.first()?[0].rest()).trim_start_matches(['(', '\'']);
        truth_words(
            key.split(['\'', '.', ',', ':', '(', ')', '-', '–', '—', '。', '，', '（'])
                .next()?
                .trim(),
        )
    }

    /// Whether any answer has a mark that can only be one.
    pub fn is_marked(&self) -> bool {
        self.answers.iter().any(|it| it.tag.mark.is_some() || verdict(&it.text).is_some())
    }

    fn sort(&mut self, lines: &'l [Line<'l>], places: &[usize], mut part: Part) {
        let end_of_prompt = places
            .first()
            .copied()
            .or_else(|| lines.iter().position(Line::is_key))
            .unwrap_or(lines.len());
        let prompt = &lines[..end_of_prompt];
        // Under a numbered line, the margin is where its words begin.
        let own_margin = lines
            .first()
            .map_or(0, |first| first.indent + first.start + usize::from(first.start > 0));
        let margin = prompt
            .iter()
            .skip(1)
            .filter(|line| !is_remark(line))
            .map(|line| line.indent)
            .fold(own_margin, usize::min);
        // Otherwise a `-` line is more likely a list in the prompt than text2qti's feedback.
        let count = |bullet| {
            prompt.iter().filter(|line| line.bullet() == Some(bullet) && line.indent == 0).count()
        };
        let has_signs = count('-') <= 1
            && count('+') <= 1
            && places.iter().any(|&at| {
                lines[at].text().starts_with(['*', '[']) && lines[at].bullet().is_none()
            });
        for (at, line) in lines.iter().enumerate() {
            let stage = match places.last() {
                _ if at < end_of_prompt => Stage::Above,
                Some(&last) if at < last => Stage::Among,
                _ => Stage::Below,
            };
            if let Some(tag) = line.tag().filter(|_| places.contains(&at)) {
                self.add_answer(line, tag);
                part = Part::Answer;
            } else if line.is_key()
                && self.keys.len() < MOST_KEYS
                && (stage != Stage::Among || is_short_key(line.rest()))
            {
                let below = lines[at + 1..]
                    .iter()
                    .take(MAX_CHOICES)
                    .take_while(|it| {
                        it.is_choice() || it.label == Label::Prose && !it.follows_blank
                    })
                    .filter(|_| stage == Stage::Below)
                    .count();
                self.keys.push(&lines[at..=at + below]);
                part = if stage == Stage::Below { Part::Explanation } else { part };
            } else if let Some((next, start)) =
                self.opening(line, stage, part, has_signs).filter(|_| at > 0 || line.is_opener())
            {
                part = next;
                append(self.text_of(part), line, start, line.indent);
            } else if matches!(line.label, Label::Setting(_))
                && (stage == Stage::Below || stage == Stage::Above && self.prompt.text.is_empty())
            {
                self.settings.push(line);
            } else if !(line.label == Label::Link && stage == Stage::Below
                || heads_table(&lines[at..]) && places.first() == Some(&(at + 1)))
            {
                if part == Part::Answer {
                    part = self.under_answer(
                        line,
                        &lines[at - 1],
                        stage,
                        lines
                            .get(at + 1)
                            .is_some_and(|it| it.is_key() || it.label == Label::Reveal),
                    );
                }
                append(
                    self.text_of(part),
                    line,
                    0,
                    if part == Part::Prompt { margin } else { line.indent },
                );
            }
        }
    }

    fn add_answer(&mut self, line: &'l Line<'l>, tag: Tag) {
        // `- [x] B. Mars` has both a box and a letter.
        let lettered = choice_tag(line.rest()).filter(|(inner, _)| {
            let count = self.answers.len();
            let is_near = |place: usize| place.abs_diff(count) <= count.min(1);
            // A circled number that the question has too points at a statement there.
            let is_asked = |it: Letter| it.is_circled() && self.prompt.text.contains('①');
            tag.form == Form::Box
                && inner.letter.is_some_and(|it| is_near(it.place()) && !is_asked(it))
        });
        let has_letters = self.answers.iter().all(|it| it.tag.letter.is_some());
        let (letter, rest) = match lettered
            .filter(|_| has_letters && !line.is_literal(line.start..line.start + 1))
        {
            Some((inner, rest)) => (inner.letter, rest),
            None => (tag.letter, line.rest()),
        };
        let text = line.styled_from(line.start_of(rest));
        self.answers.push(Answer {
            line,
            tag: Tag { letter, ..tag },
            text,
            feedback: Styled::default(),
        });
    }
}

/// Where the answers are a table's rows, its headings are no part of the question.
fn heads_table(lines: &[Line]) -> bool {
    lines.iter().take(2).all(|line| line.source.trim_start().starts_with('|'))
        && lines.get(1).is_some_and(|next| next.number == lines[0].number + 2)
}

/// Whether what seems a key is the first of the solutions to parts a, b and c.
fn solves_each(below: &[Line], parts: &[Answer]) -> bool {
    let first = below.iter().find(|line| line.is_key()).and_then(|line| choice_tag(line.text()));
    let mut lettered = below.iter().filter_map(|line| choice_tag(line.text()));
    let is_solution = |part: &Answer| {
        lettered.any(|(tag, text)| {
            tag.letter.is_some()
                && tag.letter == part.tag.letter
                && !text.starts_with(&part.text.text)
        })
    };
    first.zip(parts.first()).is_some_and(|((tag, _), part)| tag.letter == part.tag.letter)
        && parts.iter().all(is_solution)
}
