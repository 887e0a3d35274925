//! One go at a test: which questions are asked, what was answered and how long it took.

use serde::{Deserialize, Serialize};

use super::stopwatch::Stopwatch;
use super::{MAX_CHOICES, MAX_QUESTIONS, Question, shown_order};
use crate::games::luck::{Luck, Seed};

/// How a test is to be asked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// `None` asks them all.
    pub ask: Option<usize>,
    /// Both the questions and their choices.
    pub shuffle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Running,
    Quit,
    Finished,
}

/// The choices picked, a bit for each place in the file, and whether that was right.
/// A pair rather than named fields, since a save may hold 20,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer(u16, bool);

impl Answer {
    pub fn picked(self, place: usize) -> bool {
        has_bit(self.0, place)
    }

    pub fn is_right(self) -> bool {
        self.1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub right: u16,
    pub asked: u16,
}

impl Score {
    pub fn beats(self, other: Self) -> bool {
        let cross = |a: Self, b: Self| u32::from(a.right) * u32::from(b.asked);
        cross(self, other) > cross(other, self)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum AttemptError {
    #[error("This test has ended.")]
    Ended,
    #[error("This question is answered. Press Next.")]
    Answered,
    #[error("Choose an answer first.")]
    Unanswered,
    #[error("This question has no such answer.")]
    NoSuchChoice,
    #[error("This test is still going. Finish it or quit first.")]
    Running,
    #[error("Nothing was missed.")]
    NothingMissed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    seed: Seed,
    shuffle: bool,
    /// Places in the test, in the order asked.
    asked: Vec<u16>,
    answers: Vec<Answer>,
    /// The turn on show. It has its answer from the press until Next.
    turn: usize,
    ticked: u16,
    stopwatch: Stopwatch,
    status: Status,
}

impl Attempt {
    pub fn begin(question_count: usize, plan: Plan, seed: Seed, now: u64) -> Self {
        let mut places: Vec<usize> = (0..question_count.min(MAX_QUESTIONS)).collect();
        if plan.shuffle {
            Luck::new(seed, 0).shuffle(&mut places);
        }
        let asked = places.into_iter().take(plan.ask.unwrap_or(MAX_QUESTIONS).max(1));
        Self::asking(asked.map(|place| place as u16).collect(), plan.shuffle, seed, now)
    }

    /// A fresh attempt at the questions answered wrongly or not at all.
    pub fn retry(&self, seed: Seed, now: u64) -> Result<Self, AttemptError> {
        if self.status == Status::Running {
            return Err(AttemptError::Running);
        }
        let missed = (0..self.asked.len())
            .filter(|&turn| !self.answer_at(turn).is_some_and(Answer::is_right));
        let asked: Vec<u16> = missed.map(|turn| self.asked[turn]).collect();
        if asked.is_empty() {
            return Err(AttemptError::NothingMissed);
        }
        Ok(Self::asking(asked, self.shuffle, seed, now))
    }

    fn asking(asked: Vec<u16>, shuffle: bool, seed: Seed, now: u64) -> Self {
        let mut stopwatch = Stopwatch::default();
        stopwatch.start(now);
        Self {
            seed,
            shuffle,
            asked,
            answers: Vec::new(),
            turn: 0,
            ticked: 0,
            stopwatch,
            status: Status::Running,
        }
    }

    /// Answers with the choice at `place` in the file, or ticks it if several may be right.
    pub fn press(
        &mut self,
        question: &Question,
        place: usize,
        now: u64,
    ) -> Result<(), AttemptError> {
        self.expect_open_question()?;
        if place >= question.choices.len().min(MAX_CHOICES) {
            return Err(AttemptError::NoSuchChoice);
        }
        if question.tick_all {
            self.ticked ^= 1 << place;
        } else {
            self.record(Answer(1 << place, question.choices[place].correct), now);
        }
        Ok(())
    }

    pub fn submit_ticks(&mut self, question: &Question, now: u64) -> Result<(), AttemptError> {
        self.expect_open_question()?;
        if self.ticked == 0 {
            return Err(AttemptError::Unanswered);
        }
        let mut choices = question.choices.iter().enumerate();
        let is_right = choices.all(|(place, choice)| choice.correct == self.is_ticked(place));
        self.record(Answer(self.ticked, is_right), now);
        Ok(())
    }

    fn expect_open_question(&self) -> Result<(), AttemptError> {
        match (self.status, self.answer_at(self.turn)) {
            (Status::Running, None) => Ok(()),
            (Status::Running, Some(_)) => Err(AttemptError::Answered),
            _ => Err(AttemptError::Ended),
        }
    }

    fn record(&mut self, answer: Answer, now: u64) {
        self.answers.push(answer);
        self.ticked = 0;
        if self.unanswered() == 0 {
            self.stopwatch.stop(now);
        } else {
            // Banks the time so far, which a clock set back can then no longer take away.
            self.stopwatch.start(now);
        }
    }

    pub fn advance(&mut self) -> Result<(), AttemptError> {
        match self.expect_open_question() {
            Ok(()) => return Err(AttemptError::Unanswered),
            Err(AttemptError::Answered) if self.unanswered() == 0 => self.status = Status::Finished,
            Err(AttemptError::Answered) => self.turn += 1,
            Err(ended) => return Err(ended),
        }
        Ok(())
    }

    pub fn quit(&mut self, now: u64) {
        self.stopwatch.stop(now);
        self.status = if self.unanswered() == 0 { Status::Finished } else { Status::Quit };
    }

    pub fn resume(&mut self, now: u64) -> Result<(), AttemptError> {
        if self.status != Status::Quit {
            return Err(AttemptError::Ended);
        }
        self.status = Status::Running;
        self.turn = self.answers.len();
        self.stopwatch.start(now);
        Ok(())
    }

    /// The same attempt with its time intact, if the clock went back from `last_seen` to `now`.
    pub fn after_clock_change(&self, last_seen: u64, now: u64) -> Option<Self> {
        let stopwatch = self.stopwatch.corrected(last_seen, now)?;
        Some(Self { stopwatch, ..self.clone() })
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The place in the test of the question asked at `turn`.
    pub fn place_at(&self, turn: usize) -> usize {
        self.asked[turn].into()
    }

    pub fn answer_at(&self, turn: usize) -> Option<Answer> {
        self.answers.get(turn).copied()
    }

    pub fn order_at(&self, turn: usize, question: &Question) -> Vec<usize> {
        shown_order(
            question,
            self.shuffle,
            &mut Luck::new(self.seed, u32::from(self.asked[turn]) + 1),
        )
    }

    pub fn is_ticked(&self, place: usize) -> bool {
        has_bit(self.ticked, place)
    }

    pub fn score(&self) -> Score {
        let right = self.answers.iter().filter(|answer| answer.is_right()).count();
        Score { right: right as u16, asked: self.asked.len() as u16 }
    }

    pub fn wrong(&self) -> usize {
        self.answers.len() - usize::from(self.score().right)
    }

    pub fn unanswered(&self) -> usize {
        self.asked.len() - self.answers.len()
    }

    pub fn seconds(&self, now: u64) -> u64 {
        self.stopwatch.read(now) / 1000
    }

    /// Checks a saved attempt at a test of `question_count` questions.
    pub fn check(&self, question_count: usize) -> Result<(), String> {
        let (asked, answered) = (self.asked.len(), self.answers.len());
        let mut is_unasked = vec![true; question_count.min(MAX_QUESTIONS)];
        let is_new =
            |&place: &u16| is_unasked.get_mut(usize::from(place)).is_some_and(std::mem::take);
        let is_in_step = self.turn < asked && (self.turn..=self.turn + 1).contains(&answered);
        let has_ended_rightly = match self.status {
            Status::Running => true,
            Status::Quit => answered < asked,
            Status::Finished => answered == asked,
        };
        let fault = if !self.asked.iter().all(is_new) {
            "It asks a question twice, or one that its test does not have."
        } else if !(is_in_step && has_ended_rightly) {
            "Its answers do not match its questions."
        } else if self.stopwatch.is_running()
            != (self.status == Status::Running && answered < asked)
        {
            "Its clock does not match its answers."
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}

fn has_bit(bits: u16, place: usize) -> bool {
    place < MAX_CHOICES && bits >> place & 1 == 1
}
