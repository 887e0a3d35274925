//! Where every reader puts its questions, so that one set of checks and limits covers them all.

use std::borrow::Cow;
use std::cell::Cell;

pub use super::origin::Origin;
use super::origin::start_of;
use super::{Doubt, Format, KeyStyle, Part, ReadError, Reading, Skipped, review};
use crate::games::figures::excerpt;
use crate::games::quiz::{Choice, MAX_CHOICES, MAX_QUESTIONS, Question, Test, Text};

pub const MAX_UNPACKED_BYTES: u64 = 100 << 20;
pub const MAX_DEPTH: usize = 100;
pub const SAVE_AS_UTF8: &str = "Save the file as UTF-8 and open it again.";
pub const NO_CHOICES: &str = "It has no answers to choose from.";
const LONGEST_HEADING: usize = 200;

/// What is wrong with one question, or with the whole file.
pub enum Fault {
    Skip(String),
    Refuse(ReadError),
}

impl From<String> for Fault {
    fn from(why: String) -> Self {
        Self::Skip(why)
    }
}

impl From<&str> for Fault {
    fn from(why: &str) -> Self {
        Self::Skip(why.into())
    }
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self::Refuse(error)
    }
}

/// What has been made of the file's bytes so far. Readers share it while they add questions.
#[derive(Default)]
pub struct Intake {
    unpacked: Cell<u64>,
    has_bad_bytes: Cell<bool>,
}

impl Intake {
    pub fn decode<'b>(&self, bytes: &'b [u8]) -> Cow<'b, str> {
        let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
        self.has_bad_bytes.set(self.has_bad_bytes.get() || has_bad_bytes);
        text
    }

    /// Counts bytes that were unpacked, or copied from something that the file holds only once.
    pub fn count(&self, bytes: u64) -> Result<(), ReadError> {
        self.unpacked.set(self.unpacked.get().saturating_add(bytes));
        if self.unpacked.get() > MAX_UNPACKED_BYTES {
            Err(ReadError::TooLargeUnpacked)
        } else {
            Ok(())
        }
    }

    fn garbled(&self, text: &str) -> bool {
        self.has_bad_bytes.get() && text.contains(char::REPLACEMENT_CHARACTER)
    }
}

pub struct Findings<'a> {
    pub intake: &'a Intake,
    test: Test,
    parts: Vec<Part>,
    skipped: Vec<Skipped>,
    doubts: Vec<Doubt>,
    topic: String,
    /// The place of the last item, if it plays.
    last_place: Option<String>,
}

impl<'a> Findings<'a> {
    pub fn new(intake: &'a Intake) -> Self {
        Self {
            intake,
            test: Test::default(),
            parts: Vec::new(),
            skipped: Vec::new(),
            doubts: Vec::new(),
            topic: String::new(),
            last_place: None,
        }
    }

    /// The first title offered is kept.
    pub fn offer_title(&mut self, title: &str) {
        if self.test.title.is_empty() {
            self.test.title = self.heading(title);
        }
    }

    /// Goes to each later question that has none of its own.
    pub fn set_topic(&mut self, topic: &str) {
        self.topic = self.heading(topic);
    }

    /// What is added from here on is a test of its own. One with nothing to play joins the next.
    pub fn begin_test(&mut self, title: &str) {
        let title = self.heading(title);
        let first_question = self.test.questions.len();
        if self.parts.is_empty() {
            let title = self.test.title.clone();
            self.parts.push(Part { title, first_question: 0, first_skipped: 0, first_doubt: 0 });
        }
        match self.parts.last_mut() {
            Some(empty) if empty.first_question == first_question => empty.title = title,
            _ => {
                let (first_skipped, first_doubt) = (self.skipped.len(), self.doubts.len());
                self.parts.push(Part { title, first_question, first_skipped, first_doubt });
            }
        }
        self.topic.clear();
    }

    /// Keeps a question that can be played, and otherwise lists it with the reason.
    pub fn add(
        &mut self,
        origin: impl Into<Origin>,
        found: Result<Question, Fault>,
    ) -> Result<(), ReadError> {
        let origin = origin.into();
        match found {
            Ok(question) => match self.check(&question) {
                Ok(()) => self.keep(origin.place, question),
                Err(why) => self.leave_out(origin.or_from(&question), why),
            },
            Err(Fault::Skip(why)) => self.leave_out(origin, why),
            Err(Fault::Refuse(error)) => return Err(error),
        }
        if self.test.questions.len().max(self.skipped.len()) > MAX_QUESTIONS {
            return Err(ReadError::TooManyQuestions);
        }
        Ok(())
    }

    pub fn skip(
        &mut self,
        origin: impl Into<Origin>,
        why: impl Into<Fault>,
    ) -> Result<(), ReadError> {
        self.add(origin, Err(why.into()))
    }

    /// Lists a guess about the item just added, unless that was skipped.
    pub fn doubt(&mut self, why: impl Into<String>) {
        if let (Some(place), Some(question)) = (&self.last_place, self.test.questions.last()) {
            self.doubts.push(Doubt {
                place: place.clone(),
                start: start_of(&question.prompt.plain()),
                why: why.into(),
                question: Some(self.test.questions.len() - 1),
                instead: None,
            });
        }
    }

    /// Lists a guess about all the keys, with a question to show it by. `instead` is the other way.
    pub fn doubt_keys(
        &mut self,
        origin: Origin,
        why: impl Into<String>,
        instead: Option<KeyStyle>,
    ) {
        let Origin { place, start, .. } = origin;
        self.doubts.push(Doubt { place, start, why: why.into(), question: None, instead });
    }

    pub fn finish(self, format: Format) -> Result<Reading, ReadError> {
        let Self { mut test, mut parts, skipped, doubts, .. } = self;
        if test.questions.is_empty() {
            return Err(review::nothing_to_play(format, &skipped));
        }
        parts.retain(|part| part.first_question < test.questions.len());
        if parts.len() == 1 {
            let only = parts.remove(0);
            test.title = if only.title.is_empty() { test.title } else { only.title };
        }
        review::shuffle_if_keys_keep_one_place(&mut test.questions, &parts);
        Ok(Reading { format, test, parts, skipped, doubts })
    }

    fn keep(&mut self, place: String, mut question: Question) {
        if question.topic.is_empty() {
            question.topic.clone_from(&self.topic);
        }
        let doubts = [review::equal_answers(&question), review::missing_picture(&question)];
        self.test.questions.push(question);
        self.last_place = Some(place);
        doubts.into_iter().flatten().for_each(|why| self.doubt(why));
    }

    fn leave_out(&mut self, Origin { place, start, source }: Origin, why: String) {
        let why = if self.intake.garbled(&why) { unreadable() } else { why };
        self.skipped.push(Skipped { place, start, why, source, before: self.test.questions.len() });
        self.last_place = None;
    }

    fn heading(&self, text: &str) -> String {
        let text = if self.intake.garbled(text) { "" } else { text };
        text.trim_start_matches('#').trim().chars().take(LONGEST_HEADING).collect()
    }

    fn check(&self, question: &Question) -> Result<(), String> {
        if question.texts().any(|text| self.intake.garbled(&text.plain())) {
            return Err(unreadable());
        }
        question.check()
    }
}

fn unreadable() -> String {
    format!("Some of its characters could not be read. {SAVE_AS_UTF8}")
}

pub fn at_line(number: usize) -> String {
    format!("line {number}")
}

/// Lets a reader stop early, before a question with endless answers has cost much.
pub fn check_choice_count(count: usize) -> Result<(), String> {
    if count > MAX_CHOICES {
        Err(format!("It has more answers than the limit of {MAX_CHOICES}."))
    } else {
        Ok(())
    }
}

pub fn choice(text: impl Into<Text>, correct: bool) -> Choice {
    Choice { text: text.into(), correct, ..Choice::default() }
}

pub fn true_or_false(is_true: bool) -> Vec<Choice> {
    vec![choice("True", is_true), choice("False", !is_true)]
}

/// A question in which several right answers must all be ticked.
pub fn question(prompt: impl Into<Text>, choices: Vec<Choice>) -> Question {
    let tick_all = choices.iter().filter(|choice| choice.correct).count() > 1;
    Question { prompt: prompt.into(), choices, tick_all, ..Question::default() }
}

/// Marks the choices that earn the most or, where several are ticked, all that earn anything.
pub fn mark_by_score(choices: &mut [Choice], scores: &[f64], tick_all: bool) {
    let best = scores.iter().copied().fold(0.0, f64::max);
    for (choice, &score) in choices.iter_mut().zip(scores) {
        choice.correct = score > 0.0 && (tick_all || score == best);
    }
}

/// Gives feedback meant for any right, or any wrong, reply to the choices with none of their own.
pub fn fill_feedback(choices: &mut [Choice], correct: bool, feedback: &Text) {
    let bare = choices.iter_mut().filter(|choice| choice.feedback.is_empty());
    bare.filter(|choice| choice.correct == correct)
        .for_each(|choice| choice.feedback = feedback.clone());
}

pub fn key_fits_nothing(key: &str) -> String {
    match key {
        "" => "No answer is marked as right.".into(),
        _ => format!("Its key, “{}”, matches none of its answers.", excerpt(key)),
    }
}

/// `kind` is what the file or its format calls the question, such as `essay`.
pub fn other_kind(kind: &str) -> Fault {
    format!(
        "It is of the kind “{}”, and only multiple-choice and true/false questions can be played.",
        excerpt(kind)
    )
    .into()
}
