//! The computer's players. They are handed a [`SeatView`] and can reach nothing else.

use serde::{Deserialize, Serialize};

use super::solver::{Draws, Model, best_discard};
use super::{Advice, Discard, Hand, book};
use crate::games::luck::Luck;

/// All that a seat knows when it must discard.
#[derive(Clone, Copy, Debug)]
pub struct SeatView {
    pub hand: Hand,
    /// How many cards the other seat threw away, if it has had its turn.
    pub rival_drew: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Dumb,
    #[default]
    Smart,
    Expert,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Dumb, Self::Smart, Self::Expert];

    pub fn name(self) -> &'static str {
        ["Dumb CPU", "Smart CPU", "Expert CPU"][self as usize]
    }

    /// The word for it in saves, links and the command.
    pub fn key(self) -> &'static str {
        ["dumb", "smart", "expert"][self as usize]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.key().eq_ignore_ascii_case(key))
    }

    /// `own_luck` must not be the deck's generator, which would give away the cards to come.
    pub fn discard(self, view: SeatView, own_luck: &mut Luck) -> Discard {
        match self {
            Self::Dumb => Discard(own_luck.below(32) as u8),
            Self::Smart => book::discard(view.hand),
            Self::Expert => match view.rival_drew {
                Some(count) => {
                    best_discard(&Draws::new(view.hand).chances(&Model::first_seat(count)))
                }
                // Only a match seats it first. It then expects a rival as good as itself.
                None => Advice::new(view.hand, self).best().discard,
            },
        }
    }
}
