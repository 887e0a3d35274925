//! Hands ranked and draws counted by `rs_poker`, which shares no code with ours.

use glasshouse::games::poker::{Card, Discard, Hand};
use rs_poker::core::{self as theirs, SevenCardAccum};

/// Every score is below this. Its type of hand is `score >> 12`, counted from 0 as ours are.
pub const SCORES: usize = 9 << 12;

fn convert_card(card: Card) -> theirs::Card {
    theirs::Card::new((card.rank().index() as u8).into(), (card.suit() as u8).into())
}

pub fn convert(hand: Hand) -> [theirs::Card; 5] {
    hand.cards().map(convert_card)
}

#[inline]
fn score_of(cards: SevenCardAccum) -> usize {
    let rank = cards.rank();
    (rank.category() as usize) << 12 | usize::from(rank.value_bits())
}

#[inline]
pub fn score(cards: &[theirs::Card; 5]) -> usize {
    score_of(cards.iter().fold(SevenCardAccum::new(), |held, &card| held + card))
}

/// Visits the score of each hand that a discard can lead to, one draw at a time.
pub fn every_draw(hand: Hand, discard: Discard, visit: &mut impl FnMut(usize)) {
    let deck: Vec<_> =
        Card::all().filter(|card| !hand.cards().contains(card)).map(convert_card).collect();
    let kept = hand.kept(discard).into_iter().map(convert_card);
    draw(kept.fold(SevenCardAccum::new(), |held, card| held + card), &deck, discard.count(), visit);
}

fn draw(held: SevenCardAccum, deck: &[theirs::Card], count: usize, visit: &mut impl FnMut(usize)) {
    match count {
        0 => visit(score_of(held)),
        1 => deck.iter().for_each(|&card| visit(score_of(held + card))),
        _ => (0..deck.len()).for_each(|top| draw(held + deck[top], &deck[..top], count - 1, visit)),
    }
}
