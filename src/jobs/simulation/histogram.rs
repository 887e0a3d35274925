//! Final credit in round bins, chosen from the first games and then counted exactly.

use super::Bin;

/// With a tail at each end, there are 20 at most.
const MOST_EQUAL_BINS: u64 = 18;

/// The counts for several strategies, in the same bins.
pub(super) struct Histogram {
    start: u64,
    width: u64,
    equal_bins: u64,
    /// For each strategy: the lower tail, the equal bins, then the upper tail.
    games: Vec<Vec<u32>>,
}

impl Histogram {
    /// Fits the bins to each strategy's final credits so far, and counts them.
    pub fn new(samples: &[Vec<u64>]) -> Self {
        let (least, most) = bulk_of(samples.concat());
        let bins_at = |width: u64| most / width - least / width + 1;
        let mut round_widths =
            (0..16).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let width =
            round_widths.find(|&width| bins_at(width) <= MOST_EQUAL_BINS).unwrap_or(u64::MAX);
        let equal_bins = bins_at(width);
        let games = vec![vec![0; equal_bins as usize + 2]; samples.len()];
        let mut histogram = Self { start: least / width * width, width, equal_bins, games };
        for (strategy, credits) in samples.iter().enumerate() {
            credits.iter().for_each(|&credit| histogram.add(strategy, credit));
        }
        histogram
    }

    pub fn add(&mut self, strategy: usize, credit: u64) {
        let above_start = credit.checked_sub(self.start);
        let bin = above_start.map_or(0, |above| (above / self.width).min(self.equal_bins) + 1);
        self.games[strategy][bin as usize] += 1;
    }

    /// A tail that no strategy reached is left out.
    pub fn bins(&self, strategy: usize) -> Vec<Bin> {
        let is_equal = |bin: u64| (1..=self.equal_bins).contains(&bin);
        let is_used = |bin: u64| self.games.iter().any(|games| games[bin as usize] > 0);
        let end_of = |bin: u64| self.start + bin * self.width;
        let shown = (0..self.equal_bins + 2).filter(|&bin| is_equal(bin) || is_used(bin));
        let bin = |bin: u64| Bin {
            least: bin.checked_sub(1).map_or(0, end_of),
            most: (bin <= self.equal_bins).then(|| end_of(bin) - 1),
            games: self.games[strategy][bin as usize],
        };
        shown.map(bin).collect()
    }
}

/// The range worth drawing bin by bin. Jackpots are left to the tail, or they would squeeze every
/// other game into one bar. So would the games that ran out, so only the others set the top.
fn bulk_of(mut credits: Vec<u64>) -> (u64, u64) {
    credits.sort_unstable();
    let percentile = |sorted: &[u64], percent| {
        sorted.get(sorted.len() * percent / 100).map_or(0, |&credit| credit)
    };
    let survivors = &credits[credits.partition_point(|&credit| credit == 0)..];
    let [quartile, median, top] = [25, 50, 99].map(|percent| percentile(survivors, percent));
    let least = percentile(&credits, 1);
    // Measured in the lower half, which jackpots do not reach. Twelve such steps pass the 99th
    // percentile of even an exponential tail.
    let far_out = median + 12 * (median - quartile).max(2);
    (least, top.min(far_out).max(least))
}
