//! Writing, speaking and typing cards.

use glasshouse::games::poker::{Card, Hand};

use crate::hand;

#[test]
fn a_card_is_written_saved_and_spoken() {
    let card: Card = "th".parse().unwrap();
    assert_eq!(card.to_string(), "10♥");
    assert_eq!(serde_json::to_string(&card).unwrap(), r#""10H""#);
    assert_eq!(card.name(), "ten of hearts");
}

#[test]
fn every_card_reads_back_from_both_its_forms() {
    for card in Card::all() {
        assert_eq!(card.code().parse(), Ok(card));
        assert_eq!(card.to_string().parse(), Ok(card));
    }
}

#[test]
fn a_hand_can_be_typed_in_many_ways() {
    for typed in [
        "as kd tc 4h 10s",
        "AS,KD, 10C ,4H,,TS",
        "ASKD10C4HTS",
        "  A♠ K♦\t10♣\u{A0}4♥\n10♠ ",
        "A♤K♢t♧4♡10♤",
        "A♠\u{FE0F} K♦\u{FE0F}10♣\u{FE0E} 4♥\u{FE0F},T♠\u{FE0F}",
    ] {
        assert_eq!(hand(typed).code(), "AS KD 10C 4H 10S", "{typed}");
    }
}

#[test]
fn a_refusal_names_the_card_at_fault() {
    for (typed, start) in [
        ("AS KD 1H 4H 5S", "“1H” is not a card."),
        ("ASKD11H4H5S", "“11H” is not a card."),
        ("AS KX 3H 4H 5S", "“KX” is not a card."),
        ("Ace of spades", "“Ace” is not a card."),
        ("AS KD 3H 4H ♠", "“♠” is not a card."),
        ("AS KD 3H 4H 🂡", "“🂡” is not a card."),
        ("AS KD 3H 4H a♠", "The ace of spades (A♠) appears twice"),
        ("AS KD 3H 4H", "A hand is five cards, but this has 4 cards."),
        ("AS KD 3H 4H 5H 6H", "A hand is five cards, but this has 6 cards."),
        ("", "A hand is five cards, but this has 0 cards."),
    ] {
        let message = typed.parse::<Hand>().unwrap_err().to_string();
        assert!(message.starts_with(start), "{typed}: {message}");
    }
}

#[test]
fn a_refusal_quotes_only_the_start_of_a_long_word() {
    assert!("x".repeat(10_000).parse::<Hand>().unwrap_err().to_string().len() < 200);
}
