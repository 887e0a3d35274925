//! Counts every draw from a hand, against a model of how the other seat finishes.
//!
//! The sums are all in whole numbers, so the page and the command agree to the last digit.

mod classes;
mod draws;
mod model;

pub use classes::GROUPS;
pub use draws::{Draws, best_discard, possible_draws};
pub use model::Model;
