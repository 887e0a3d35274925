//! Ranks a hand with five additions and one look-up, from a table built at the start.

use crate::games::poker::{Card, Hand, Rank, Strength, Suit};

/// Each is the least number that keeps the sums of any five ranks different from one another.
const RANK_KEYS: [u64; 13] =
    [0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12_522, 19_998, 43_258, 79_415];

/// Every sum of rank keys is below this. Flushes are filed this far further on.
const SUMS: usize = 1 << 19;

/// Above the rank key, each suit is counted in four bits. Starting from 3, five cards reach 8.
const SUIT_COUNTS_START: u64 = 0x3333 << 32;
const FIVE_OF_A_SUIT: u64 = 0x8888 << 32;

pub struct Evaluator {
    /// As long as a byte can count, so that looking up a card needs no bounds check.
    card_keys: [u64; 256],
    places: Box<[u16; 2 * SUMS]>,
}

impl Default for Evaluator {
    fn default() -> Self {
        let mut card_keys = [0; 256];
        for card in Card::all() {
            card_keys[card.index()] =
                RANK_KEYS[card.rank().index()] | 1 << (32 + 4 * card.suit() as u32);
        }
        let places = vec![0; 2 * SUMS].try_into().expect("the lengths are equal");
        let mut evaluator = Self { card_keys, places };
        let mut hands = Vec::new();
        add_patterns(&mut Vec::new(), &mut hands);
        hands.sort_by_cached_key(|&cards| Strength::of(cards));
        for (place, cards) in (0..).zip(hands) {
            evaluator.places[evaluator.slot(Hand(cards))] = place;
        }
        evaluator
    }
}

impl Evaluator {
    /// The hand's place among the 7,462 strengths, the weakest being 0.
    #[inline]
    pub fn place(&self, hand: Hand) -> u16 {
        self.places[self.slot(hand)]
    }

    #[inline]
    fn slot(&self, hand: Hand) -> usize {
        let key =
            hand.0.iter().fold(SUIT_COUNTS_START, |key, card| key + self.card_keys[card.index()]);
        let is_flush = key & FIVE_OF_A_SUIT != 0;
        key as usize % SUMS + usize::from(is_flush) * SUMS
    }
}

/// Adds one hand of each strength that starts with these ranks, which rise from left to right.
fn add_patterns(ranks: &mut Vec<Rank>, hands: &mut Vec<[Card; 5]>) {
    if let Ok(five) = <[Rank; 5]>::try_from(ranks.as_slice()) {
        if five[0] != five[4] {
            hands.push(std::array::from_fn(|place| Card::new(five[place], Suit::ALL[place % 4])));
        }
        if five.is_sorted_by(|left, right| left < right) {
            hands.push(five.map(|rank| Card::new(rank, Suit::Spades)));
        }
        return;
    }
    let last = ranks.last().copied();
    for rank in Rank::all().filter(|&rank| Some(rank) >= last) {
        ranks.push(rank);
        add_patterns(ranks, hands);
        ranks.pop();
    }
}
