//! Any five cards, picked or typed, ranked against the opponent in play.

use std::rc::Rc;

use yew::prelude::*;

use super::cards::card_face;
use super::coach::ranking;
use crate::games::poker::{Advice, Card, CardsError, Hand, Rank, Suit};
use crate::store::poker::{Action, Slice};
use crate::ui::widgets::*;

pub fn view(poker: &Slice) -> Html {
    let opponent = poker.save.table.opponent();
    let hand = poker.typed_hand.parse::<Hand>();
    // Too few cards is no fault while they are still being picked.
    let fault = hand
        .as_ref()
        .err()
        .filter(|fault| !matches!(fault, CardsError::NotFive(..5)))
        .map(ToString::to_string);
    let mut typed =
        field("Five cards", &poker.typed_hand, Rc::new(|text| Action::TypeHand(text).into()));
    let typed = block(
        "beside",
        vec![
            typed.placeholder("AS KH 10D 4C 4S").fault(fault).html(),
            button("Clear", Action::TypeHand(String::new())).class("quiet").html(),
        ],
    );
    let picked = poker.picked_cards();
    let key = |card: Card| {
        button(card_face(card), Action::PickCard(card))
            .name(&card.name())
            .on(picked.contains(&card))
            .html()
    };
    let suit = |suit: Suit| {
        group(
            "deck",
            suit.name(),
            Rank::all().rev().map(|rank| key(Card::new(rank, suit))).collect(),
        )
    };
    let Ok(hand) = hand else {
        return all(vec![
            panel(
                "Type or pick any five cards",
                vec![typed, all(Suit::ALL.into_iter().rev().map(suit).collect())],
            ),
            Html::default(),
        ]);
    };
    let chosen = group("deck", "The cards chosen", hand.cards().map(key).into());
    all(vec![
        panel(&hand.strength().to_string(), vec![typed, chosen]),
        ranking(&Advice::new(hand, opponent), opponent.name(), None),
    ])
}
