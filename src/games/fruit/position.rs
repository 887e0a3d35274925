//! Where a game stands, and the one step that moves it on.

use serde::{Deserialize, Serialize};

use super::{Adviser, Machine, Move, Reels, Refusal, Step, Stops};
use crate::games::MAX_CREDIT;
use crate::games::luck::Luck;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Position {
    pub stops: Stops,
    pub must_pull_all: bool,
    pub credit: u64,
    pub wins: u32,
    pub losses: u32,
    pub luck: Luck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub pulls: u32,
    pub wins: u32,
    pub losses: u32,
    pub credit: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    OutOfCredit,
    OutOfPulls,
}

impl Ending {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Quit => "You quit.",
            Self::OutOfCredit => "The credit ran out.",
            Self::OutOfPulls => "That was the last pull.",
        }
    }
}

impl Position {
    pub fn pulls(&self) -> u32 {
        self.wins.saturating_add(self.losses)
    }

    pub fn summary(&self) -> Summary {
        Summary { pulls: self.pulls(), wins: self.wins, losses: self.losses, credit: self.credit }
    }

    pub fn best_move(&self, adviser: &mut Adviser) -> Move {
        if self.must_pull_all { Move::PullAll } else { adviser.best_move(self.stops) }
    }

    /// Changes nothing if it refuses.
    pub fn play(&mut self, machine: &Machine, chosen: Move) -> Result<Step, Refusal> {
        let made = match chosen {
            _ if self.credit == 0 => return Err(Refusal::Ended),
            Move::PullAll | Move::PullSome(Reels::ALL) => Move::PullAll,
            _ if self.must_pull_all => return Err(Refusal::MustPullAll),
            Move::Nudge(Reels::NONE) => return Err(Refusal::NothingToNudge),
            Move::PullSome(Reels::NONE) => return Err(Refusal::NothingToPull),
            extra => extra,
        };
        // Every move draws three stops, so that two strategies meet the same luck.
        self.stops = machine.stops_after(self.stops, made, machine.draw(&mut self.luck));
        self.must_pull_all = made != Move::PullAll;
        let change = machine.change(self.stops);
        self.credit = Machine::settle(self.credit, change);
        *(if change < 0 { &mut self.losses } else { &mut self.wins }) += 1;
        Ok(Step::new(self.pulls(), made, self.stops, self.credit))
    }

    pub fn check(&self, machine: &Machine) -> Result<(), String> {
        let fault = if !machine.holds(self.stops) {
            "A stop is off its reel."
        } else if self.credit > MAX_CREDIT {
            "The credit is over the limit."
        } else if self.luck.is_stuck() {
            "The random generator is stuck."
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
