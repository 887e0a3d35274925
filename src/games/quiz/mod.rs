//! Multiple-choice tests: what one is, how files become one, and how one is taken.

pub mod read;
mod test;

pub use test::{Choice, MAX_CHOICES, MAX_QUESTIONS, Picture, Question, Test};
