//! Suits never break a tie, so hands that differ only by suit need be solved only once.

use std::collections::BTreeMap;

use crate::games::poker::{Card, Discard, Hand, Suit};

/// The hand that stands for all those like it but for the order of its cards and its suits' names.
pub struct Canonical {
    pub hand: Hand,
    /// Where each of its cards lies in the original.
    origins: [usize; 5],
}

impl Canonical {
    pub fn new(original: Hand) -> Self {
        let cards = original.cards();
        let mut ranks_by_suit = [0_u16; 4];
        for card in cards {
            ranks_by_suit[card.suit() as usize] |= 1 << card.rank().index();
        }
        let order = |suit: Suit| (ranks_by_suit[suit as usize], suit as usize);
        let renamed_suits = Suit::ALL.map(|suit| {
            Suit::ALL[Suit::ALL.iter().filter(|&&other| order(other) < order(suit)).count()]
        });
        let renamed = cards.map(|card| Card::new(card.rank(), renamed_suits[card.suit() as usize]));
        let mut origins = [0; 5];
        for (origin, card) in renamed.iter().enumerate() {
            origins[renamed.iter().filter(|other| other.index() < card.index()).count()] = origin;
        }
        Self { hand: Hand(origins.map(|origin| renamed[origin])), origins }
    }

    /// A number that only this hand has.
    pub fn key(&self) -> u32 {
        self.hand.cards().iter().fold(0, |key, card| key * 52 + card.index() as u32)
    }

    /// The same discard, made from the original hand.
    pub fn restore(&self, discard: Discard) -> Discard {
        let places = (0..5).filter(|&place| discard.contains(place));
        places.map(|place| self.origins[place]).fold(Discard::NONE, Discard::toggled)
    }
}

/// Visits all 2,598,960 hands.
pub fn every_hand(mut visit: impl FnMut(Hand)) {
    let deck: Vec<Card> = Card::all().collect();
    for (a, &first) in deck.iter().enumerate() {
        for (b, &second) in deck[..a].iter().enumerate() {
            for (c, &third) in deck[..b].iter().enumerate() {
                for (d, &fourth) in deck[..c].iter().enumerate() {
                    for &fifth in &deck[..d] {
                        visit(Hand([first, second, third, fourth, fifth]));
                    }
                }
            }
        }
    }
}

/// The 134,459 hands that differ by more than suit, each with the number that it stands for.
pub fn distinct_hands() -> Vec<(Hand, u32)> {
    let mut hands = BTreeMap::new();
    every_hand(|hand| {
        let canonical = Canonical::new(hand);
        hands.entry(canonical.key()).or_insert((canonical.hand, 0)).1 += 1;
    });
    hands.into_values().collect()
}
