//! Who won a game, and the running count of such results.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// From the side of whoever discards first: at the table, the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Loss,
    Tie,
}

impl From<Ordering> for Outcome {
    fn from(first_against_second: Ordering) -> Self {
        match first_against_second {
            Ordering::Greater => Self::Win,
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Tie,
        }
    }
}

/// Any three counts are valid: they stop at their limit, and are summed in a wider type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    wins: u32,
    losses: u32,
    ties: u32,
}

impl Totals {
    pub fn wins(self) -> u64 {
        self.wins.into()
    }

    pub fn losses(self) -> u64 {
        self.losses.into()
    }

    pub fn ties(self) -> u64 {
        self.ties.into()
    }

    pub fn games(self) -> u64 {
        self.wins() + self.losses() + self.ties()
    }

    pub(super) fn add(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Loss => &mut self.losses,
            Outcome::Tie => &mut self.ties,
        };
        *count = count.saturating_add(1);
    }
}
