//! Best play: choosing a move, given the long-run gain that the solver found.

use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::prospect::open_lines;
use super::{Machine, Move, Stops};

/// A long-run mean change of credit per move, as an exact fraction in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gain {
    change: i64,
    moves: u64,
}

impl Gain {
    pub(super) fn new(change: i64, moves: u64) -> Self {
        let (mut divisor, mut rest) = (moves, change.unsigned_abs());
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Self { change: change / divisor as i64, moves: moves / divisor }
    }

    /// The numerator and the denominator.
    pub fn fraction(self) -> (i64, u64) {
        (self.change, self.moves)
    }

    pub fn per_move(self) -> f64 {
        self.change as f64 / self.moves as f64
    }

    /// Whether a total `change` over so many `ways` is a better mean than this.
    pub(super) fn is_beaten_by(self, change: i64, ways: u64) -> bool {
        i128::from(change) * i128::from(self.moves) > i128::from(self.change) * i128::from(ways)
    }
}

/// Finds best moves on one machine. It remembers what it has worked out, so keep it for a long run.
pub struct Adviser {
    machine: Machine,
    gain: Gain,
    /// By pulled reels and open lines: the total change, lifted above 0, which means not yet known.
    worths: Vec<i64>,
}

impl Adviser {
    /// `gain` is that of best play on this machine.
    pub fn new(machine: &Machine, gain: Gain) -> Self {
        Self { machine: machine.clone(), gain, worths: vec![0; 7 * Lines::COUNT] }
    }

    /// The best move where every move is on offer.
    pub fn best_move(&mut self, stops: Stops) -> Move {
        let views = self.machine.views(stops);
        let ways = self.machine.reel_length().pow(2);
        let lift = i64::from(ways) + 1;
        let (mut best, mut best_worth) = (Move::PullAll, 0);
        Move::extras().for_each(|extra| {
            let open = open_lines(&views, extra);
            let worth = &mut self.worths[extra.pulled().sum() * Lines::COUNT + usize::from(open.0)];
            if *worth == 0 {
                *worth = self.machine.extra_prospect(extra.pulled(), open).change() + lift;
            }
            if *worth > best_worth {
                (best, best_worth) = (extra, *worth);
            }
        });
        if self.gain.is_beaten_by(best_worth - lift, ways.into()) { best } else { Move::PullAll }
    }
}
