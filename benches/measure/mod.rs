//! What every benchmark shares: a stopwatch, a memory gauge and one way to report a target.

use std::hint::black_box;
use std::time::Instant;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

/// The fastest of `runs` runs, since other work on the machine only ever adds time,
/// and the most heap that any run held.
pub fn cost<T>(runs: u32, mut work: impl FnMut() -> T) -> Cost {
    let held_before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    let time_once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    let seconds = (0..runs).map(time_once).fold(f64::INFINITY, f64::min);
    let megabytes = MEMORY.peak_usage().saturating_sub(held_before) as f64 / 1e6;
    Cost { seconds, megabytes }
}

/// Prints a figure beside its target. A miss is reported, not failed: timings are not tests.
pub fn report(name: &str, figure: &str, target: &str, is_met: bool) {
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("{name}: {figure} (target {target}: {verdict})");
}

pub fn describe(name: &str, cost: &Cost) {
    println!("{name}: {:.3} ms, {:.2} MB", cost.seconds * 1e3, cost.megabytes);
}
