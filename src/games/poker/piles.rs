//! Where each of the 52 cards lies. Cards only ever move from one pile to another.

use serde::{Deserialize, Serialize};

use super::hand::refuse_repeats;
use super::{Card, Discard, Hand};
use crate::games::luck::Luck;

/// A hand on the table, with a gap wherever a card has been discarded and not yet replaced.
pub type Places = [Option<Card>; 5];

pub(super) const PLAYER: usize = 0;
pub(super) const CPU: usize = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Piles {
    /// The top card is last.
    deck: Vec<Card>,
    /// The player's, then the computer's.
    hands: [Places; 2],
    discards: Vec<Card>,
}

impl Piles {
    /// A new deck, shuffled and dealt.
    pub fn new(luck: Luck) -> Self {
        let mut piles =
            Self { deck: Card::all().collect(), hands: [[None; 5]; 2], discards: vec![] };
        piles.deal_again(luck);
        piles
    }

    pub fn deck(&self) -> &[Card] {
        &self.deck
    }

    pub fn discards(&self) -> &[Card] {
        &self.discards
    }

    pub fn places(&self, seat: usize) -> Places {
        self.hands[seat]
    }

    pub fn hand(&self, seat: usize) -> Hand {
        Hand(self.hands[seat].map(|card| card.expect("a hand is judged only when it has no gaps")))
    }

    pub fn discard(&mut self, seat: usize, discard: Discard) {
        for place in (0..5).filter(|&place| discard.contains(place)) {
            self.discards.extend(self.hands[seat][place].take());
        }
    }

    /// The player draws first, so those cards never depend on what the computer threw away.
    pub fn fill_gaps(&mut self) {
        for gap in self.hands.as_flattened_mut().iter_mut().filter(|place| place.is_none()) {
            *gap = self.deck.pop();
        }
    }

    pub fn deal_again(&mut self, mut luck: Luck) {
        self.discard(PLAYER, Discard::ALL);
        self.discard(CPU, Discard::ALL);
        self.deck.append(&mut self.discards);
        // Back in order before the shuffle, so that no deal depends on the games before it.
        for card in self.deck.clone() {
            self.deck[card.index()] = card;
        }
        luck.shuffle(&mut self.deck);
        self.fill_gaps();
    }

    pub fn check(&self) -> Result<(), String> {
        let mut cards = [self.deck(), self.discards()].concat();
        cards.extend(self.hands.as_flattened().iter().flatten());
        refuse_repeats(&cards).map_err(|error| error.to_string())?;
        match Card::all().find(|card| !cards.contains(card)) {
            Some(card) => Err(format!("The {} is missing from the deck.", card.name())),
            None => Ok(()),
        }
    }
}
