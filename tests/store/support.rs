//! Shorthand that several topics share.

use glasshouse::games::fruit::Game;
use glasshouse::games::quiz::{Attempt, Choice, Paper, Question, Test};
use glasshouse::store::fruit::PlayAction;
use glasshouse::store::quiz::{OpenAction, Sitting, TakeAction};
use glasshouse::store::save::Slot;
use glasshouse::store::sharing::Sharing;
use glasshouse::store::shell::Dialog;
use glasshouse::store::{Action, Bytes, saves};
use serde_json::Value;

pub use crate::common::{assert_says, seed};
pub use crate::page::Page;

/// A `*` marks each right choice, and several make a tick-all question.
pub fn question(prompt: &str, choices: &[&str]) -> Question {
    let choice = |text: &&str| Choice {
        text: text.trim_start_matches('*').into(),
        correct: text.starts_with('*'),
        ..Choice::default()
    };
    let choices: Vec<Choice> = choices.iter().map(choice).collect();
    let tick_all = choices.iter().filter(|choice| choice.correct).count() > 1;
    Question { prompt: prompt.into(), choices, tick_all, ..Question::default() }
}

pub fn paper(title: &str, questions: Vec<Question>) -> Paper {
    Paper::open(Paper::text_of(&Test { title: title.into(), questions })).unwrap()
}

/// An Aiken file whose right answers are all first, and which packs no better than real text.
pub fn sums(count: u64) -> String {
    let sum = |n: u64| {
        let left = n.pow(3) * 7_919 % 1_000_003;
        format!("What is {left} + {n}?\nA. {}\nB. {left}\nC. None\nANSWER: A\n\n", left + n)
    };
    (1..=count).map(sum).collect()
}

impl Page {
    /// An action, and the wait for any reels to stop.
    pub fn play(&mut self, action: impl Into<Action>) {
        self.send(action);
        self.send(Action::Revealed);
    }

    pub fn pull_all(&mut self, times: usize) {
        (0..times).for_each(|_| self.play(PlayAction::PullAll));
    }

    pub fn fruit_game(&self) -> Game {
        self.state.fruit.save.game.clone().unwrap()
    }

    pub fn sharing(&self) -> Sharing {
        let Some(Dialog::Share(sharing)) = &self.state.shell.dialog else { panic!("no dialog") };
        *sharing.clone()
    }

    pub fn taking(file: &str) -> Self {
        let mut page = Self::at("#/quiz");
        page.open_file(file);
        page
    }

    pub fn open_file(&mut self, file: &str) {
        self.send(OpenAction::File { name: "Sums.txt".into(), bytes: Bytes::new(file.into()) });
    }

    pub fn sitting(&self) -> &Sitting {
        self.state.quiz.save.sitting.as_ref().unwrap()
    }

    pub fn attempt(&self) -> &Attempt {
        self.sitting().attempt()
    }

    pub fn press(&mut self, place: usize) {
        self.send(TakeAction::Press { turn: self.attempt().turn(), place });
    }

    /// Presses each of these choices, and Next after it.
    pub fn answer(&mut self, places: &[usize]) {
        for &place in places {
            self.press(place);
            self.send(TakeAction::Next);
        }
    }

    /// A slot's text, with the values at some JSON pointers into its game changed.
    pub fn edited_save(&self, slot: Slot, changes: &[(&str, Value)]) -> String {
        let save: Value = serde_json::from_str(&self.storage[slot as usize]).unwrap();
        let game = crate::common::tampered(&save["game"], changes).unwrap();
        serde_json::json!({ "format": save["format"], "game": game }).to_string()
    }

    pub fn adopt(&mut self, slot: Slot, text: &str) {
        self.send(saves::Action::Adopt(slot.read(text).unwrap()));
    }
}
