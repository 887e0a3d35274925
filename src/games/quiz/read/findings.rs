//! Where every reader puts its questions, so that one set of checks and limits covers them all.

use super::{Format, ReadError, Reading, Skipped};
use crate::games::figures::{counted, excerpt};
use crate::games::quiz::{Choice, MAX_QUESTIONS, Question, Test};

pub const SAVE_AS_UTF8: &str = "Save the file as UTF-8 and open it again.";
/// How many reasons a refusal quotes when nothing can be played.
const REASONS_QUOTED: usize = 3;

#[derive(Default)]
pub struct Findings {
    test: Test,
    skipped: Vec<Skipped>,
    /// Decoding put U+FFFD in place of some bytes.
    pub has_bad_bytes: bool,
}

impl Findings {
    /// The first title offered is kept.
    pub fn offer_title(&mut self, title: &str) {
        if self.test.title.is_empty() && !self.is_garbled(title) {
            self.test.title = title.trim().chars().take(200).collect();
        }
    }

    /// Keeps a question that can be played, and otherwise lists its place and the reason.
    pub fn add(&mut self, place: String, found: Result<Question, String>) -> Result<(), ReadError> {
        match found.and_then(|question| self.check(&question).map(|()| question)) {
            Ok(question) => self.test.questions.push(question),
            Err(why) => self.skipped.push(Skipped { place, why }),
        }
        if self.test.questions.len().max(self.skipped.len()) > MAX_QUESTIONS {
            return Err(ReadError::TooManyQuestions);
        }
        Ok(())
    }

    pub fn finish(self, format: Format) -> Result<Reading, ReadError> {
        if !self.test.questions.is_empty() {
            return Ok(Reading { format, test: self.test, skipped: self.skipped });
        }
        let fault = if self.skipped.is_empty() {
            "holds no questions"
        } else {
            "has no question that can be played"
        };
        let mut message = format!("This file ({}) {fault}.", format.name());
        for Skipped { place, why } in self.skipped.iter().take(REASONS_QUOTED) {
            message += &format!(" At {place}: {why}");
        }
        if let more @ 1.. = self.skipped.len().saturating_sub(REASONS_QUOTED) {
            message += &format!(" The same goes for {}.", counted(more as u64, "more item"));
        }
        Err(ReadError::Unusable(message))
    }

    fn check(&self, question: &Question) -> Result<(), String> {
        let of_choices =
            question.choices.iter().flat_map(|choice| [&choice.text, &choice.feedback]);
        let mut texts = [&question.prompt, &question.explanation].into_iter().chain(of_choices);
        if texts.any(|text| self.is_garbled(text)) {
            return Err(format!("Some of its characters could not be read. {SAVE_AS_UTF8}"));
        }
        question.check()
    }

    pub fn is_garbled(&self, text: &str) -> bool {
        self.has_bad_bytes && text.contains(char::REPLACEMENT_CHARACTER)
    }
}

pub fn at_line(number: usize) -> String {
    format!("line {number}")
}

pub fn choice(text: impl Into<String>, correct: bool) -> Choice {
    Choice { text: text.into(), correct, ..Choice::default() }
}

pub fn true_or_false(is_true: bool) -> Vec<Choice> {
    vec![choice("True", is_true), choice("False", !is_true)]
}

/// A question in which several right answers must all be ticked.
pub fn question(prompt: impl Into<String>, choices: Vec<Choice>) -> Question {
    let tick_all = choices.iter().filter(|choice| choice.correct).count() > 1;
    Question { prompt: prompt.into(), choices, tick_all, ..Question::default() }
}

pub fn key_fits_nothing(key: &str) -> String {
    match key {
        "" => "No answer is marked as right.".into(),
        _ => format!("Its key, “{}”, matches none of its answers.", excerpt(key)),
    }
}
