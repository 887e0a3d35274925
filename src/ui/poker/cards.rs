//! Playing cards. Suits are drawn, since Android turns their characters into emoji.

use yew::prelude::*;

use crate::games::poker::{Card, Suit};
use crate::ui::widgets::{Picture, all, pictures, span};

/// Its text reads `10♥`.
pub fn card_face(card: Card) -> Html {
    let content = all(vec![card.rank().label().into(), drawn(card.suit())]);
    span(if card.suit().is_red() { "face red" } else { "face" }, content)
}

pub fn cards_inline(cards: &[Card]) -> Html {
    match cards {
        [] => "nothing".into(),
        _ => span("cards-inline", all(cards.iter().copied().map(card_face).collect())),
    }
}

/// A sentence with its suit characters drawn.
pub fn with_suits(sentence: &str) -> Html {
    let mut parts = Vec::new();
    for piece in sentence.split_inclusive(Suit::ALL.map(Suit::symbol)) {
        let suit = Suit::ALL.into_iter().find(|suit| piece.ends_with(suit.symbol()));
        parts.push(suit.and_then(|suit| piece.strip_suffix(suit.symbol())).unwrap_or(piece).into());
        parts.extend(suit.map(drawn));
    }
    span("with-suits", all(parts))
}

fn drawn(suit: Suit) -> Html {
    pictures(
        &[Picture::Drawn(["club", "diamond", "heart", "spade"][suit as usize])],
        &suit.symbol().to_string(),
    )
}
