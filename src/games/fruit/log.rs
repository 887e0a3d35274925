//! A game's moves, small enough to save after each one and complete enough to replay.

use serde::{Deserialize, Serialize};

use super::position::Position;
use super::{Adviser, Gain, Machine, Move, Stops};
use crate::games::MAX_CREDIT;

const RECENT_STEPS: usize = 30;

/// One move, and where it left the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    number: u32,
    #[serde(rename = "move")]
    made: Move,
    stops: Stops,
    credit: u64,
}

impl Step {
    pub(super) fn new(number: u32, made: Move, stops: Stops, credit: u64) -> Self {
        Self { number, made, stops, credit }
    }

    /// From 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn made(&self) -> Move {
        self.made
    }

    pub fn stops(&self) -> Stops {
        self.stops
    }

    pub fn credit(&self) -> u64 {
        self.credit
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Log {
    /// A move and how many times running it was made. No move stands for the best one each time,
    /// so a batch run of any length is one entry.
    runs: Vec<(Option<Move>, u32)>,
    /// What those best moves were chosen by.
    gain: Option<Gain>,
    /// The end of the replay, kept so that a screen need not run it.
    recent: Vec<Step>,
}

impl Log {
    pub fn recent(&self) -> &[Step] {
        &self.recent
    }

    /// `chosen_by` is the gain, if the move was chosen as the best.
    pub fn record(&mut self, step: Step, chosen_by: Option<Gain>) {
        self.gain = self.gain.or(chosen_by);
        let is_best = chosen_by.is_some() && chosen_by == self.gain;
        let choice = (!is_best).then_some(step.made);
        match self.runs.last_mut() {
            Some((last, times)) if *last == choice => *times += 1,
            _ => self.runs.push((choice, 1)),
        }
        if self.recent.len() == RECENT_STEPS {
            self.recent.remove(0);
        }
        self.recent.push(step);
    }

    /// Makes the moves again, one for each call of `next`.
    pub fn replay(
        &self,
        machine: Machine,
        mut position: Position,
    ) -> impl Iterator<Item = Step> + use<> {
        let mut adviser = self.gain.map(|gain| Adviser::new(&machine, gain));
        let runs = self.runs.clone().into_iter();
        let choices = runs.flat_map(|(choice, times)| std::iter::repeat_n(choice, times as usize));
        choices.map_while(move |choice| {
            let chosen = choice.or_else(|| Some(position.best_move(adviser.as_mut()?)))?;
            position.play(&machine, chosen).ok()
        })
    }

    /// Checks all that can be checked without a replay, against the position that it led to.
    pub fn check(&self, machine: &Machine, now: &Position) -> Result<(), String> {
        let pulls = now.pulls();
        let logged: u64 = self.runs.iter().map(|&(_, times)| u64::from(times)).sum();
        let mut numbered = self.recent.iter().rev().zip((1..=pulls).rev());
        let leads_to_now = |last: &Step| {
            (last.stops, last.credit) == (now.stops, now.credit)
                && now.must_pull_all == (last.made != Move::PullAll)
        };
        let is_sound = |(step, number): (&Step, u32)| {
            step.number == number && machine.holds(step.stops) && step.credit <= MAX_CREDIT
        };
        let lacks_gain = self.gain.is_none_or(|gain| gain.fraction().1 == 0);
        let fault = if logged != u64::from(pulls) {
            "The wins and losses do not add up to the moves made."
        } else if lacks_gain && self.runs.iter().any(|(choice, _)| choice.is_none()) {
            "The record of moves lacks the gain that chose them."
        } else if self.recent.len() != RECENT_STEPS.min(pulls as usize)
            || !numbered.all(is_sound)
            || !self.recent.last().is_none_or(leads_to_now)
        {
            "The last moves do not lead to where the game stands."
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
