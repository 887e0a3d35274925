//! Playing cards. Suits are drawn, since Android turns their characters into emoji.

use yew::prelude::*;

use crate::games::poker::Card;
use crate::ui::widgets::{Picture, all, pictures, span};

/// Its text reads `10♥`.
pub fn card_face(card: Card) -> Html {
    let suit = Picture::Drawn(["club", "diamond", "heart", "spade"][card.suit() as usize]);
    let content =
        all(vec![card.rank().label().into(), pictures(&[suit], &card.suit().symbol().to_string())]);
    span(if card.suit().is_red() { "face red" } else { "face" }, content)
}

pub fn cards_inline(cards: &[Card]) -> Html {
    match cards {
        [] => "nothing".into(),
        _ => span("cards-inline", all(cards.iter().copied().map(card_face).collect())),
    }
}
