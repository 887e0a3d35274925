//! What to simulate.

use serde::{Deserialize, Serialize};

use super::Strategy;
use super::players::has_short_reels;
use crate::games::figures::whole_number;
use crate::games::luck::Seed;
use crate::games::{fruit, slots};

pub const MAX_GAMES: u32 = 1_000_000;
pub const MAX_MOVES: u32 = fruit::MAX_PULLS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub subject: Subject,
    /// What each game starts with.
    pub credit: u64,
    /// A game ends after this many moves, if the credit lasts.
    pub moves: u32,
    pub games: u32,
    /// The first game meets the luck that this seed gives a real one.
    pub seed: Seed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    /// Each play stakes `wager`, or all that is left if that is less.
    Slots { machine: slots::Machine, wager: u64 },
    /// Always Pull all, then best play, on the same luck.
    Fruit(fruit::Machine),
    /// Best play alone.
    FruitBestPlay(fruit::Machine),
}

impl Request {
    pub fn check(&self) -> Result<(), String> {
        let within = |name, number: u64, most| whole_number(name, &number.to_string(), 1, most);
        within("The starting credit", self.credit, fruit::MAX_STARTING_CREDIT)?;
        within("The number of moves in a game", self.moves.into(), MAX_MOVES.into())?;
        within("The number of games", self.games.into(), MAX_GAMES.into())?;
        match &self.subject {
            Subject::Slots { wager, .. } => within("The wager", *wager, self.credit).map(drop),
            Subject::Fruit(machine) | Subject::FruitBestPlay(machine) => machine.check(),
        }
    }

    /// A cautious figure for a phone. Long reels miss the table that makes short ones fast.
    pub fn likely_moves_a_second(&self) -> f64 {
        match &self.subject {
            Subject::Fruit(machine) | Subject::FruitBestPlay(machine)
                if !has_short_reels(machine) =>
            {
                2e6
            }
            _ => 10e6,
        }
    }

    pub fn strategies(&self) -> &'static [Strategy] {
        match self.subject {
            Subject::Slots { .. } => &[Strategy::SteadyWager],
            Subject::Fruit(_) => &[Strategy::PullAll, Strategy::Best],
            Subject::FruitBestPlay(_) => &[Strategy::Best],
        }
    }
}
