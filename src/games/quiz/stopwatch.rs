//! Time taken, from readings of a clock that someone may set back. All times are milliseconds.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stopwatch {
    banked: u64,
    running_since: Option<u64>,
}

impl Stopwatch {
    pub fn read(&self, now: u64) -> u64 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(running)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn stop(&mut self, now: u64) {
        *self = Self { banked: self.read(now), running_since: None };
    }

    pub fn start(&mut self, now: u64) {
        *self = Self { banked: self.read(now), running_since: Some(now) };
    }

    /// The watch that carries on from `last_seen`, if the clock has since gone back to `now`.
    pub fn corrected(&self, last_seen: u64, now: u64) -> Option<Self> {
        let latest = self.running_since?.max(last_seen);
        (now < latest).then(|| Self { banked: self.read(latest), running_since: Some(now) })
    }
}
