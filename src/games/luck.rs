//! Seeds and the generator behind every stop and shuffle.
//!
//! What a seed deals is a promise to every saved link, and `rand` only keeps its sequences
//! within a patch series. Fixed vectors in the tests stop an upgrade that would change them.

use std::num::NonZeroU32;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

pub type Seed = NonZeroU32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Luck(Xoshiro256PlusPlus);

impl Luck {
    /// One seed feeds many unrelated streams, so that drawing from one never moves another.
    pub fn new(seed: Seed, stream: u32) -> Self {
        let key = u64::from(stream) << 32 | u64::from(seed.get());
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    /// A uniform draw from `0..bound`, the same on 32 and 64 bits.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    pub fn next_seed(&mut self) -> Seed {
        Seed::MIN.saturating_add(self.below(u32::MAX))
    }

    /// An all-zero state draws zero for ever. No seed leads there, but a damaged save can.
    pub fn is_stuck(&self) -> bool {
        let mut generator = self.0.clone();
        (0..4).all(|_| generator.next_u64() == 0)
    }
}
