//! Running totals over one strategy's finished games, and the estimates that follow from them.

use super::Estimate;
use super::band::nth_smallest;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_963_984_540_054;

pub(super) struct Statistics {
    start: u64,
    games: u32,
    ruined: u32,
    /// How many games lasted each number of moves.
    lengths: Vec<u32>,
    moves: u64,
    change: i128,
    /// Sums of products, as integers so that no rounding builds up:
    /// a million changes of 10^15, squared, still fit.
    moves_squared: u64,
    change_squared: i128,
    change_by_moves: i128,
}

impl Statistics {
    pub fn new(start: u64, longest: u32) -> Self {
        Self {
            start,
            games: 0,
            ruined: 0,
            lengths: vec![0; longest as usize + 1],
            moves: 0,
            change: 0,
            moves_squared: 0,
            change_squared: 0,
            change_by_moves: 0,
        }
    }

    pub fn add(&mut self, moves: u32, credit: u64) {
        let change = i128::from(credit as i64 - self.start as i64);
        self.games += 1;
        self.ruined += u32::from(credit == 0);
        self.lengths[moves as usize] += 1;
        self.moves += u64::from(moves);
        self.change += change;
        self.moves_squared += u64::from(moves).pow(2);
        self.change_squared += change * change;
        self.change_by_moves += change * i128::from(moves);
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The margin reaches the farther end of Wilson's interval, so it is not 0 when no game,
    /// or every game, ran out.
    pub fn ruin(&self) -> Estimate {
        let games = f64::from(self.games);
        let share = f64::from(self.ruined) / games;
        let widened = games + Z * Z;
        let centre = (games * share + Z * Z / 2.0) / widened;
        let radius = Z * (games * share * (1.0 - share) + Z * Z / 4.0).sqrt() / widened;
        Estimate { value: share, margin: Some(radius + (centre - share).abs()) }
    }

    pub fn mean_credit(&self) -> Estimate {
        let mean_change = self.change as f64 / f64::from(self.games);
        let squares = self.change_squared as f64 - self.change as f64 * mean_change;
        let total = self.change + i128::from(self.start) * i128::from(self.games);
        Estimate { value: total as f64 / f64::from(self.games), margin: self.margin(squares) }
    }

    pub fn median_length(&self) -> u32 {
        nth_smallest((0..).zip(self.lengths.iter().copied()), self.games.div_ceil(2)) as u32
    }

    /// A ratio of two totals. Moves within a game depend on each other, so the margin comes from
    /// how far each whole game's change lies from its length times the ratio.
    pub fn gain(&self) -> Estimate {
        let ratio = self.change as f64 / self.moves as f64;
        let squares = self.change_squared as f64 - 2.0 * ratio * self.change_by_moves as f64
            + ratio * ratio * self.moves_squared as f64;
        let mean_length = self.moves as f64 / f64::from(self.games);
        Estimate { value: ratio, margin: self.margin(squares).map(|margin| margin / mean_length) }
    }

    /// Of a mean over the games, from the sum of their squared deviations.
    fn margin(&self, squares: f64) -> Option<f64> {
        let games = f64::from(self.games);
        (self.games > 1).then(|| Z * (squares.max(0.0) / (games - 1.0) / games).sqrt())
    }
}
