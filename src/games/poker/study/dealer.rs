//! Deals quickly, by shuffling only as many cards as are needed.

use crate::games::luck::Luck;
use crate::games::poker::{Card, Discard, Hand};

/// A hand, and the five cards that would replace its discards.
///
/// The odds are those of drawing from one deck, but two ways of playing a hand meet the same luck.
#[derive(Clone, Copy)]
pub(super) struct Holding {
    pub hand: Hand,
    pub reserve: [Card; 5],
}

impl Holding {
    pub fn after(&self, discard: Discard) -> Hand {
        let (mut cards, mut drawn) = (self.hand.cards(), 0);
        for (place, card) in cards.iter_mut().enumerate() {
            let is_discarded = discard.contains(place);
            *card = if is_discarded { self.reserve[drawn] } else { *card };
            drawn += usize::from(is_discarded);
        }
        Hand(cards)
    }
}

pub(super) struct Dealer {
    deck: Vec<Card>,
    dealt: usize,
    luck: Luck,
}

impl Dealer {
    /// A dealer whose deck lacks some cards.
    pub fn without(missing: &[Card], luck: Luck) -> Self {
        Self { deck: Card::all().filter(|card| !missing.contains(card)).collect(), dealt: 0, luck }
    }

    pub fn gather(&mut self) {
        self.dealt = 0;
    }

    pub fn five(&mut self) -> [Card; 5] {
        std::array::from_fn(|_| {
            let left = &mut self.deck[self.dealt..];
            left.swap(0, self.luck.below(left.len() as u32) as usize);
            self.dealt += 1;
            left[0]
        })
    }

    pub fn holding(&mut self) -> Holding {
        Holding { hand: Hand(self.five()), reserve: self.five() }
    }
}
