//! Playing cards. Suits are drawn, since Android turns their characters into emoji.

use yew::prelude::*;

use crate::games::poker::{Card, Suit};
use crate::ui::widgets::{Picture, all, pictures, span};

/// Its text reads `10♥`.
pub fn card_face(card: Card) -> Html {
    let picture = Picture::Drawn(["club", "diamond", "heart", "spade"][card.suit() as usize]);
    let suit = pictures(&[picture], &card.suit().symbol().to_string());
    let content = all(vec![card.rank().label().into(), suit]);
    span(if card.suit().is_red() { "face red" } else { "face" }, content)
}

pub fn cards_inline(cards: &[Card]) -> Html {
    match cards {
        [] => "nothing".into(),
        _ => span("cards-inline", all(cards.iter().copied().map(card_face).collect())),
    }
}

/// A sentence in which each card, such as `10♥`, is drawn.
pub fn with_cards(sentence: &str) -> Html {
    let mut parts = Vec::new();
    for piece in sentence.split_inclusive(Suit::ALL.map(Suit::symbol)) {
        let (words, last) = piece.split_at(piece.rfind(' ').map_or(0, |space| space + 1));
        parts.push(words.into());
        parts.push(last.parse().map_or_else(|_| last.into(), |card| cards_inline(&[card])));
    }
    span("with-cards", all(parts))
}
