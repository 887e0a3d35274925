//! The textbook way to solve a fruit machine, sharing nothing with the solver: relative value
//! iteration over every position. The tests check the solver against it, and a bench races them.

/// The winnings at some stops, or None if no line is complete.
pub fn winnings(strips: &[Vec<u8>; 3], wins: &[f64; 13], stops: [usize; 3]) -> Option<f64> {
    let mut total = None;
    for line in 0..3 {
        let [left, middle, right] =
            [0, 1, 2].map(|reel| strips[reel][(stops[reel] + line) % strips[reel].len()]);
        if left == middle && middle == right {
            total = Some(total.unwrap_or(0.0) + wins[usize::from(left)]);
        }
    }
    total
}

/// The gain of best play, to within 1e-10.
pub fn best_gain(strips: &[Vec<u8>; 3], wins: &[f64; 13]) -> f64 {
    let n = strips[0].len();
    let positions =
        || (0..n).flat_map(|a| (0..n).flat_map(move |b| (0..n).map(move |c| [a, b, c])));
    let change: Vec<f64> =
        positions().map(|stops| winnings(strips, wins, stops).unwrap_or(-1.0)).collect();
    // The value of each position with every move on offer, relative to having to pull all.
    let mut free = vec![0.0; n * n * n];
    let standing = |[a, b, c]: [usize; 3]| {
        [(b * n + c, a), (a * n + c, b), (a * n + b, c)].into_iter().enumerate()
    };
    loop {
        let pull_all = change.iter().zip(&free).map(|(change, value)| change + value).sum::<f64>()
            / free.len() as f64;
        // The mean value of pulling some reels, by the stops of the two, or the one, left standing.
        let (mut two_stand, mut one_stands) = (vec![[0.0; 3]; n * n], vec![[0.0; 3]; n]);
        for ([a, b, c], change) in positions().zip(&change) {
            let share = change / n as f64;
            for (reel, (pair, single)) in standing([a, b, c]) {
                two_stand[pair][reel] += share;
                one_stands[single][reel] += share / n as f64;
            }
        }
        let (mut least, mut most) = (pull_all, pull_all);
        for ([a, b, c], value) in positions().zip(&mut free) {
            let mut best = pull_all;
            for (reel, (pair, single)) in standing([a, b, c]) {
                best = best.max(two_stand[pair][reel]).max(one_stands[single][reel]);
            }
            for reels in 1..8 {
                let stop = |stop: usize, bit: usize| {
                    if reels & bit == 0 { stop } else { stop.checked_sub(1).unwrap_or(n - 1) }
                };
                best = best.max(change[(stop(a, 1) * n + stop(b, 2)) * n + stop(c, 4)]);
            }
            let step = best - *value;
            (least, most) = (least.min(step), most.max(step));
            // Half steps: where an extra move always pays, whole ones would swing for ever.
            *value += (step - pull_all) / 2.0;
        }
        // The gain lies between the smallest step and the largest.
        if most - least < 2e-10 {
            return (least + most) / 2.0;
        }
    }
}
