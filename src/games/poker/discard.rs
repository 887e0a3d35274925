//! Which of a hand's five places are thrown away.

use serde::{Deserialize, Serialize};

/// Saved as a number from 0 to 31, in which the places count 1, 2, 4, 8 and 16 from the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Discard(pub(super) u8);

impl Discard {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(31);

    /// All 32, from none to all.
    pub fn every() -> impl Iterator<Item = Self> {
        (0..32).map(Self)
    }

    /// Its place in [`Discard::every`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn contains(self, place: usize) -> bool {
        place < 5 && self.0 >> place & 1 == 1
    }

    /// A place that a hand does not have changes nothing.
    pub fn toggled(self, place: usize) -> Self {
        if place < 5 { Self(self.0 ^ 1 << place) } else { self }
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

impl From<Discard> for u8 {
    fn from(discard: Discard) -> Self {
        discard.0
    }
}

impl TryFrom<u8> for Discard {
    type Error = &'static str;

    fn try_from(places: u8) -> Result<Self, Self::Error> {
        match places {
            0..32 => Ok(Self(places)),
            _ => Err("A discard names a card beyond the five in a hand."),
        }
    }
}
