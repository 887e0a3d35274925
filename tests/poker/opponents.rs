//! How each opponent discards.

use glasshouse::games::poker::solver::{Draws, Model};
use glasshouse::games::poker::study::{every_hand, second_seat};
use glasshouse::games::poker::{Discard, Hand, Opponent, SeatView};

use crate::deals::assert_uniform;
use crate::{assert_near, hand, luck, random_hands};

fn choice(opponent: Opponent, hand: Hand, rival_drew: usize) -> Discard {
    opponent.discard(SeatView { hand, rival_drew: Some(rival_drew) }, &mut luck(0))
}

fn kept(opponent: Opponent, typed: &str, rival_drew: usize) -> String {
    hand(typed).describe_kept(choice(opponent, hand(typed), rival_drew))
}

#[test]
fn dumb_picks_each_of_the_32_discards_equally_often() {
    let (mut counts, mut luck) = ([0; 32], luck(0));
    let view = SeatView { hand: hand("AS KS QS JS 10S"), rival_drew: Some(3) };
    for _ in 0..32_000 {
        counts[Opponent::Dumb.discard(view, &mut luck).index()] += 1;
    }
    assert_uniform(&counts);
}

#[test]
fn smart_takes_the_first_rule_that_fits() {
    for (typed, expected) in [
        ("AS 2D 3C 4H 5S", "all five"),
        ("9S 9D 9C 9H 2S", "all five"),
        ("9S 9D 9C AH 2S", "9♠ 9♦ 9♣"),
        ("9S 9D 2C AH 2S", "9♠ 9♦ 2♣ 2♠"),
        ("2H 2S 5S 9S KS", "2♥ 2♠"),
        ("5H 6S 7S 8S KS", "6♠ 7♠ 8♠ K♠"),
        ("2H 3S 4D 5S KS", "2♥ 3♠ 4♦ 5♠"),
        ("10H JS QD KS 2S", "10♥ J♠ Q♦ K♠"),
        ("AH JS QD KS 2S", "A♥ K♠"),
        ("AH 2S 3D 4S 9S", "A♥"),
        ("QH JS 3D 4S 9S", "Q♥ J♠"),
        ("AH 10S 3D 4S 8S", "A♥"),
    ] {
        assert_eq!(kept(Opponent::Smart, typed, 3), expected, "{typed}");
    }
}

#[test]
fn smart_draws_the_known_shares_over_all_hands() {
    let mut hands = [0; 6];
    every_hand(|hand| hands[choice(Opponent::Smart, hand, 0).count()] += 1);
    for (count, share) in hands.into_iter().zip([0.759, 10.029, 2.113, 65.823, 21.276, 0.0]) {
        assert_near(f64::from(count) / 25_989.6, share, 0.0005);
    }
}

#[test]
fn expert_reads_the_number_of_cards_drawn() {
    assert_eq!(kept(Opponent::Expert, "2H 2S 5S 9S KS", 4), "2♥ 2♠");
    assert_eq!(kept(Opponent::Expert, "2H 2S 5S 9S KS", 0), "2♠ 5♠ 9♠ K♠");
}

#[test]
fn expert_plays_a_match_as_it_plays_at_the_table() {
    let mut seat = second_seat(Opponent::Expert, luck(0));
    for hand in random_hands(300) {
        for (drew, in_match) in seat(hand).into_iter().enumerate() {
            // Twin discards are equally good, and the order of the cards picks between them.
            let chances = Draws::new(hand).chances(&Model::first_seat(drew));
            assert_eq!(
                chances[in_match.index()],
                chances[choice(Opponent::Expert, hand, drew).index()]
            );
        }
    }
}
