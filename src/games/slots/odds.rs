//! A slot machine's exact odds, from its symbol counts: a few hundred cases, however long the strips.

use super::{Machine, PayLine};

#[derive(Clone, Debug, PartialEq)]
pub struct OddsSheet {
    /// One for each line of the pay table, in its order.
    pub lines: Vec<LineOdds>,
    /// How many ways the three reels can stop.
    pub ways: u64,
    /// The mean returned for a unit staked.
    pub mean_return: f64,
    /// The chance that anything is returned, if only the stake.
    pub hit_rate: f64,
    /// The chance that more than the stake is returned.
    pub win_rate: f64,
    /// Of what one play returns for a unit staked.
    pub standard_deviation: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineOdds {
    pub line: PayLine,
    /// Before any doubling.
    pub pay: u32,
    /// How many of the sheet's `ways` pay on this line.
    pub ways: u64,
    pub chance: f64,
    /// What this line adds to the sheet's `mean_return`, doubling included.
    pub mean_return: f64,
    /// The same, as a share of the whole return.
    pub share: f64,
}

impl OddsSheet {
    pub fn new(machine: &Machine) -> Self {
        let symbols = machine.model().symbols();
        let counts = [0, 1, 2].map(|reel| machine.counts(reel));
        let ways: u64 = (0..3).map(|reel| machine.strip(reel).len() as u64).product();
        // The ways and the total returned for each line. A billion ways times 800,000 fits.
        let mut totals = vec![(0, 0); machine.pay_table().count()];
        let (mut winning_ways, mut squares) = (0, 0.0);
        for places in machine.model().places() {
            let Some(prize) = machine.prize(places.map(|place| symbols[place])) else { continue };
            let ways: u64 = (0..3).map(|reel| u64::from(counts[reel][places[reel]])).product();
            let returned = ways * u64::from(prize.pay);
            totals[prize.line].0 += ways;
            totals[prize.line].1 += returned;
            winning_ways += if prize.pay > 1 { ways } else { 0 };
            squares += returned as f64 * f64::from(prize.pay);
        }
        let per_play = |total: u64| total as f64 / ways as f64;
        let all_returned: u64 = totals.iter().map(|&(_, returned)| returned).sum();
        let mean_return = per_play(all_returned);
        let lines = machine.pay_table().zip(&totals).map(|((line, pay), &(ways, returned))| {
            let share = returned as f64 / all_returned.max(1) as f64;
            LineOdds {
                line,
                pay,
                ways,
                chance: per_play(ways),
                mean_return: per_play(returned),
                share,
            }
        });
        Self {
            lines: lines.collect(),
            ways,
            mean_return,
            hit_rate: per_play(totals.iter().map(|&(ways, _)| ways).sum()),
            win_rate: per_play(winning_ways),
            standard_deviation: (squares / ways as f64 - mean_return * mean_return).max(0.0).sqrt(),
        }
    }
}
