//! Five different cards, in the order they were dealt or typed.

use std::fmt;
use std::str::FromStr;

use super::{Card, Discard, Strength, Suit};
use crate::games::figures::{counted, excerpt};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CardsError {
    #[error(
        "“{0}” is not a card. Type a value (2 to 10, J, Q, K or A) and then a suit \
         (C, D, H or S), such as 10H."
    )]
    Unknown(String),
    #[error("The {name} ({0}) appears twice, but a deck has only one.", name = .0.name())]
    Repeated(Card),
    #[error("A hand is five cards, but this has {}.", counted(*.0 as u64, "card"))]
    NotFive(usize),
}

/// Displays as `A♠ K♠ 10♥ 4♦ 4♣`, and is saved as `AS KS 10H 4D 4C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand(pub(super) [Card; 5]);

impl Hand {
    pub fn new(cards: &[Card]) -> Result<Self, CardsError> {
        refuse_repeats(cards)?;
        cards.try_into().map(Self).map_err(|_| CardsError::NotFive(cards.len()))
    }

    pub fn cards(self) -> [Card; 5] {
        self.0
    }

    pub fn strength(self) -> Strength {
        Strength::of(self.0)
    }

    /// `AS KS 10H 4D 4C`.
    pub fn code(self) -> String {
        spaced(&self.0, Card::code)
    }

    pub fn kept(self, discard: Discard) -> Vec<Card> {
        (0..5).filter(|&place| !discard.contains(place)).map(|place| self.0[place]).collect()
    }

    /// What a discard leaves, to fit inside a sentence: `4♦ 4♣`, `all five` or `nothing`.
    pub fn describe_kept(self, discard: Discard) -> String {
        match discard.count() {
            0 => "all five".to_owned(),
            5 => "nothing".to_owned(),
            _ => spaced(&self.kept(discard), |card| card.to_string()),
        }
    }

    /// The discard that leaves just the cards that are `wanted`.
    pub(super) fn keeping(self, wanted: &dyn Fn(Card) -> bool) -> Discard {
        (0..5).filter(|&place| !wanted(self.0[place])).fold(Discard::NONE, Discard::toggled)
    }
}

pub(super) fn refuse_repeats(cards: &[Card]) -> Result<(), CardsError> {
    let mut seen = [false; 52];
    match cards.iter().find(|card| std::mem::replace(&mut seen[card.index()], true)) {
        Some(&card) => Err(CardsError::Repeated(card)),
        None => Ok(()),
    }
}

fn spaced(cards: &[Card], write: fn(Card) -> String) -> String {
    let mut text = String::new();
    for &card in cards {
        text += if text.is_empty() { "" } else { " " };
        text += &write(card);
    }
    text
}

impl fmt::Display for Hand {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&spaced(&self.0, |card| card.to_string()))
    }
}

impl FromStr for Hand {
    type Err = CardsError;

    /// Cards may be parted by spaces, commas or nothing, since each ends at its suit.
    fn from_str(typed: &str) -> Result<Self, CardsError> {
        // Phone keyboards follow a suit with a mark that asks for its text or emoji form.
        let typed: String =
            typed.chars().filter(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}')).collect();
        let is_suit = |letter| Suit::typed_as(letter).is_some();
        let mut cards = Vec::new();
        for word in typed.split(|c: char| c.is_whitespace() || c == ',') {
            // Otherwise “Ace” would be the ace of clubs and a complaint about “e”.
            if word.chars().next_back().is_some_and(|last| !is_suit(last)) {
                return Err(CardsError::Unknown(excerpt(word)));
            }
            for card in word.split_inclusive(is_suit) {
                cards.push(card.parse()?);
            }
        }
        Self::new(&cards)
    }
}
