//! The exact long-run odds of a machine.
//!
//! Pull all lands anywhere with equal chance, so play is a string of independent rounds: a Pull
//! all, then perhaps one extra move. A strategy's gain is a round's mean change over its mean
//! length, and all that best play needs is a census of the best extra move at every position.

use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::prospect::View;
use super::{Gain, Machine, Move, Prospect, Reels};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub pull_all: StrategyOdds,
    pub best: StrategyOdds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StrategyOdds {
    pub gain: Gain,
    /// The long-run share of moves that complete a line.
    pub hit_rate: f64,
}

pub fn solve(machine: &Machine) -> Solution {
    let census = Census::take(machine, &|extra| (extra.change() + extra.ways as i64) as u64);
    let odds_when = |is_made: &dyn Fn(&Prospect) -> bool| {
        let total = census.all_rounds(is_made);
        StrategyOdds { gain: Gain::new(total.change(), total.ways), hit_rate: total.win_chance() }
    };
    let pull_all = odds_when(&|_| false);
    // Making just the moves that beat the gain so far can only raise it, until it is the best.
    let mut best = pull_all;
    loop {
        let better = odds_when(&|extra| best.gain.is_beaten_by(extra.change(), extra.ways));
        if better.gain == best.gain {
            return Solution { pull_all, best: better };
        }
        best = better;
    }
}

/// The factor on all WINS at which best play neither gains nor loses. There is none if no line
/// pays, or if no move can lose. It costs about four times as much as [`solve`].
pub fn break_even_factor(machine: &Machine) -> Option<f64> {
    let factor_for = |total: Prospect| total.misses() as f64 / total.winnings as f64;
    let pull_all = machine.pull_all_prospect();
    if pull_all.winnings == 0 || pull_all.misses() == 0 {
        return None;
    }
    // Best play at one strategy's factor breaks even at a lower one, until that is the lowest.
    let mut factor = factor_for(pull_all);
    loop {
        let profit = |extra: &Prospect| extra.winnings as f64 * factor - extra.misses() as f64;
        // Positive floats are in the same order as their bits.
        let census = Census::take(machine, &|extra| profit(extra).max(0.0).to_bits() >> ID_BITS);
        let lower = factor_for(census.all_rounds(&|extra| profit(extra) > 0.0));
        if lower >= factor {
            return Some(factor);
        }
        factor = lower;
    }
}

/// A move and the lines that it leaves open fix its prospect, and together make a 16-bit id.
/// A bid is a score above an id, so the largest bid names the best move, ties settled.
const ID_BITS: u32 = 16;
const IDS: usize = 1 << ID_BITS;
/// Earlier moves win ties, so an id counts moves down from here.
const LAST_MOVE: u8 = 15;

/// Each prospect that is the best on offer somewhere, with the number of such positions.
struct Census {
    reel_length: u64,
    pull_all: Prospect,
    extras: Vec<(Prospect, u32)>,
}

impl Census {
    /// `score` must stay below 2^48, and be 0 for a sure loss.
    fn take(machine: &Machine, score: &dyn Fn(&Prospect) -> u64) -> Self {
        let mut bids = Bids { machine, score, known: vec![0; IDS] };
        let [left, middle, right] = [0, 1, 2].map(|reel| distinct_views(machine, reel));
        let with_left = bids.pull_table(0, &left, &right);
        let with_middle = bids.pull_table(1, &middle, &right);
        let mut positions = vec![0_u32; IDS];
        let mut row = vec![0; right.len()];
        for (&(first, first_stops), with_left) in left.iter().zip(&with_left) {
            for (&(second, second_stops), with_middle) in middle.iter().zip(&with_middle) {
                let pull_right = bids.pull([false, false, true], first[0].agreeing(second[0]));
                for ((best, &one), &other) in row.iter_mut().zip(with_left).zip(with_middle) {
                    *best = pull_right.max(one).max(other);
                }
                bids.raise_by_nudges(&mut row, first, second, &right);
                for (&best, &(_, third_stops)) in row.iter().zip(&right) {
                    positions[best as usize % IDS] += first_stops * second_stops * third_stops;
                }
            }
        }
        let used = positions.into_iter().enumerate().filter(|&(_, count)| count > 0);
        Self {
            reel_length: machine.reel_length().into(),
            pull_all: machine.pull_all_prospect(),
            extras: used.map(|(id, count)| (bids.prospect(id), count)).collect(),
        }
    }

    /// The totals of one round from every position. At most 2 × 260^5 × 3,000,000 fits an `i64`.
    fn all_rounds(&self, is_made: &dyn Fn(&Prospect) -> bool) -> Prospect {
        let mut total = Prospect::default();
        total.add(self.pull_all, self.reel_length.pow(2));
        for &(extra, positions) in self.extras.iter().filter(|(extra, _)| is_made(extra)) {
            total.add(extra, positions.into());
        }
        total
    }
}

/// Stops that look alike play alike. With few pictures, few are left.
fn distinct_views(machine: &Machine, reel: usize) -> Vec<(View, u32)> {
    let mut views: Vec<(View, u32)> = Vec::new();
    for view in (0..machine.reel_length()).map(|stop| machine.view(reel, stop)) {
        match views.iter_mut().find(|(seen, _)| *seen == view) {
            Some((_, stops)) => *stops += 1,
            None => views.push((view, 1)),
        }
    }
    views
}

struct Bids<'a> {
    machine: &'a Machine,
    score: &'a dyn Fn(&Prospect) -> u64,
    /// By id; 0 until first needed.
    known: Vec<u64>,
}

impl Bids<'_> {
    fn prospect(&self, id: usize) -> Prospect {
        let extra = Move::numbered(LAST_MOVE - (id / Lines::COUNT) as u8);
        self.machine.extra_prospect(extra.pulled(), Lines((id % Lines::COUNT) as u16))
    }

    #[inline]
    fn bid(&mut self, extra: Move, open: Lines) -> u64 {
        let id = usize::from(LAST_MOVE - u8::from(extra)) * Lines::COUNT + usize::from(open.0);
        if self.known[id] == 0 {
            self.known[id] = (self.score)(&self.prospect(id)) << ID_BITS | id as u64;
        }
        self.known[id]
    }

    fn pull(&mut self, pulled: [bool; 3], open: Lines) -> u64 {
        self.bid(Move::PullSome(Reels::new(pulled)), open)
    }

    /// For each view of `reel` and of the right reel, the best pull that keeps either or both.
    fn pull_table(
        &mut self,
        reel: usize,
        views: &[(View, u32)],
        right: &[(View, u32)],
    ) -> Vec<Vec<u64>> {
        let (left, middle) = (reel != 0, reel != 1);
        let mut best = |kept: Lines, third: Lines| {
            let keep_both = self.pull([left, middle, false], kept.agreeing(third));
            let keep_right = self.pull([true, true, false], third);
            self.pull([left, middle, true], kept).max(keep_both).max(keep_right)
        };
        let row = |(kept, _): &(View, u32)| {
            right.iter().map(|(third, _)| best(kept[0], third[0])).collect()
        };
        views.iter().map(row).collect()
    }

    /// A nudge can only win where the first two reels then agree, which is seldom.
    fn raise_by_nudges(
        &mut self,
        row: &mut [u64],
        first: View,
        second: View,
        right: &[(View, u32)],
    ) {
        for nudge in (1..8).map(Move::numbered) {
            let [one, two, three] = nudge.reels().chosen().map(usize::from);
            let open = first[one].agreeing(second[two]);
            if open != Lines::NONE {
                for (best, (third, _)) in row.iter_mut().zip(right) {
                    *best = self.bid(nudge, open.agreeing(third[three])).max(*best);
                }
            }
        }
    }
}
