//! How likely a seat is to finish with each hand, before any card is known to be elsewhere.

use super::classes::{GROUPS, LADDER};

/// Written by `cargo run --release --example poker_table`: a row for each model, holding each
/// group's share of 65,535 in two bytes, low byte first.
static TABLE: &[u8] = include_bytes!("models.bin");

const ROW_BYTES: usize = 2 * GROUPS;

pub struct Model {
    /// The weight of any one hand in each group. All the hands together weigh about 2^40,
    /// which leaves room to multiply by a count of draws.
    pub(super) weights: Vec<u64>,
}

impl Model {
    /// Rows 0 to 5: the first seat, having drawn so many: at equilibrium, with a rare slip.
    pub fn first_seat(drew: usize) -> Self {
        Self::from_table(drew)
    }

    /// Rows 6 to 11: Expert CPU, having seen the first seat draw so many.
    pub fn expert(rival_drew: usize) -> Self {
        Self::from_table(6 + rival_drew)
    }

    /// Row 12.
    pub fn smart() -> Self {
        Self::from_table(12)
    }

    /// Discarding at random leaves every hand as likely as any other.
    pub fn dumb() -> Self {
        Self { weights: vec![1 << 18; GROUPS] }
    }

    pub fn from_row(row: &[u8]) -> Self {
        let mut weights = Vec::with_capacity(GROUPS);
        for (group, &share) in LADDER.groups.iter().zip(row.as_chunks().0) {
            weights.push((u64::from(u16::from_le_bytes(share)) << 24) / group.hands());
        }
        Self { weights }
    }

    /// The row that describes a seat that finishes in each group so often, in any unit.
    pub fn row(finishes: &[f64; GROUPS]) -> Vec<u8> {
        let scale = f64::from(u16::MAX) / finishes.iter().sum::<f64>();
        finishes.iter().flat_map(|often| ((often * scale).round() as u16).to_le_bytes()).collect()
    }

    fn from_table(row: usize) -> Self {
        Self::from_row(&TABLE[row * ROW_BYTES..][..ROW_BYTES])
    }
}
