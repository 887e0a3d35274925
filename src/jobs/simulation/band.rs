//! Credit over time: the mean and the 10th and 90th percentiles, in fixed memory.
//!
//! Each point counts games by their change of credit. Changes up to 255 either way have a counter
//! each. Larger ones share counters by their top 8 bits, so a percentile's distance from the
//! starting credit is right to within 1%.

use super::Point;
use crate::games::MAX_CREDIT;

const TOP_BITS: u32 = 8;
const EXACT: u64 = 1 << TOP_BITS;
/// The counter for no change. Losses lie below it, and gains above.
const MIDDLE: usize = rank(MAX_CREDIT);
const COUNTERS: usize = 2 * MIDDLE + 1;

pub(super) struct Band {
    start: u64,
    /// Games that had run out by a point are not counted there: they are the rest.
    points: Vec<Counts>,
}

struct Counts {
    games: [u32; COUNTERS],
    /// The total change of the games in shared counters. The others' follows from their counts.
    large_changes: i128,
}

impl Band {
    pub fn new(start: u64, points: usize) -> Self {
        let empty = |_| Counts { games: [0; COUNTERS], large_changes: 0 };
        Self { start, points: (0..points).map(empty).collect() }
    }

    /// `trail` is a game's credit at each point that it reached.
    pub fn add(&mut self, trail: &[u64]) {
        for (counts, &credit) in self.points.iter_mut().zip(trail) {
            let change = credit as i64 - self.start as i64;
            if is_exact(change) {
                counts.games[MIDDLE.wrapping_add_signed(change as isize)] += 1;
            } else {
                let distance = rank(change.unsigned_abs());
                counts.games[if change < 0 { MIDDLE - distance } else { MIDDLE + distance }] += 1;
                counts.large_changes += i128::from(change);
            }
        }
    }

    /// `moves_at` gives the move of each point, counting them from 1.
    pub fn points(&self, games: u32, moves_at: impl Fn(u32) -> u32) -> Vec<Point> {
        let opening =
            Point { moves: 0, mean: self.start as f64, low: self.start, high: self.start };
        let later =
            (1..).zip(&self.points).map(|(n, counts)| self.point(counts, games, moves_at(n)));
        std::iter::once(opening).chain(later).collect()
    }

    fn point(&self, counts: &Counts, games: u32, moves: u32) -> Point {
        let used = counts.games.iter().enumerate().filter(|&(_, &games)| games > 0);
        let changes: Vec<(i64, u32)> = used.map(|(at, &games)| (change_at(at), games)).collect();
        let playing: u32 = changes.iter().map(|&(_, games)| games).sum();
        let exact = changes.iter().filter(|&&(change, _)| is_exact(change));
        let small_changes: i64 = exact.map(|&(change, games)| change * i64::from(games)).sum();
        let total = i128::from(self.start) * i128::from(playing)
            + i128::from(small_changes)
            + counts.large_changes;
        let percentile = |percent: u32| {
            let credits =
                changes.iter().map(|&(by, games)| (self.start.saturating_add_signed(by), games));
            nth_smallest(
                std::iter::once((0, games - playing)).chain(credits),
                (games * percent).div_ceil(100),
            )
        };
        Point {
            moves,
            mean: total as f64 / f64::from(games),
            low: percentile(10),
            high: percentile(90),
        }
    }
}

/// From rising values with how often each came, the `nth` value, counting from 1.
pub(super) fn nth_smallest(mut counted: impl Iterator<Item = (u64, u32)>, nth: u32) -> u64 {
    let mut seen = 0;
    let found = counted.find(|&(_, count)| {
        seen += count;
        seen >= nth
    });
    found.map_or(0, |(value, _)| value)
}

#[inline]
fn is_exact(change: i64) -> bool {
    (1 - EXACT as i64..EXACT as i64).contains(&change)
}

/// How many counters from the middle a change of this size lies.
const fn rank(size: u64) -> usize {
    let dropped_bits = (u64::BITS - size.leading_zeros()).saturating_sub(TOP_BITS);
    (dropped_bits as u64 * EXACT / 2 + (size >> dropped_bits)) as usize
}

/// The change nearest to 0 that a counter stands for.
fn change_at(counter: usize) -> i64 {
    let rank = counter.abs_diff(MIDDLE) as u64;
    let dropped_bits = (rank / (EXACT / 2)).saturating_sub(1);
    let size = ((rank - dropped_bits * EXACT / 2) << dropped_bits) as i64;
    if counter < MIDDLE { -size } else { size }
}
