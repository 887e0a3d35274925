//! Which hand wins, and what it is called.

use std::collections::BTreeMap;

use glasshouse::games::poker::study::{Evaluator, every_hand};

use crate::{hand, reference};

#[test]
fn all_hands_give_the_known_counts_and_the_order_of_rs_poker() {
    let evaluator = Evaluator::default();
    let mut hands = [0; 9];
    let mut by_score = vec![None; reference::SCORES];
    every_hand(|hand| {
        let ours = (hand.strength(), evaluator.place(hand));
        hands[ours.0.hand_type() as usize] += 1;
        let score = reference::score(&reference::convert(hand));
        assert_eq!(*by_score[score].get_or_insert(ours), ours, "{hand}");
    });
    assert_eq!(hands, [1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5108, 3744, 624, 40]);

    let (strengths, places): (Vec<_>, Vec<_>) = by_score.into_iter().flatten().unzip();
    assert!(strengths.is_sorted_by(|weaker, stronger| weaker < stronger));
    assert!(places.into_iter().eq(0..7462));
    let mut by_type = BTreeMap::new();
    for strength in strengths {
        *by_type.entry(strength.hand_type()).or_insert(0) += 1;
    }
    assert!(by_type.into_values().eq([1277, 2860, 858, 858, 10, 1277, 156, 156, 10]));
}

#[test]
fn cases_that_other_programs_got_wrong() {
    for (winner, loser) in [
        ("AS 2D 3C 4H 5S", "KS KD KC 4D 9S"),
        ("2S 3D 4C 5H 6S", "AS 2D 3C 4H 5S"),
        ("2H 2C 3H 4D 5D", "QS KD AC 2S 3S"),
        ("7S 7D 2C 2H AS", "6S 6D 3C 3H AD"),
        ("6S 6D 5C 5H 3S", "6C 6H 2C 2H AD"),
        ("AS 8S 6S 4S 2S", "KH QH 8H 6H 4H"),
        ("AS KD 9C 7H 3S", "AD KC 9H 7S 2S"),
        ("8S 8D AC 7H 3S", "8C 8H AD 7S 2S"),
        ("3S 3D 3C 2H 2S", "2S 2D 2C AH AS"),
        ("2H 3H 4H 5H 6H", "AS 2S 3S 4S 5S"),
    ] {
        assert!(hand(winner).strength() > hand(loser).strength(), "{winner} against {loser}");
    }
}

#[test]
fn suits_never_break_a_tie() {
    for (one, other) in [
        ("AS KS QS JS 10S", "AC KC QC JC 10C"),
        ("AS 8S 6S 4S 2S", "2H 4H 6H 8H AH"),
        ("9S 9D 5C 4H 2S", "9C 9H 5D 4S 2D"),
    ] {
        assert_eq!(hand(one).strength(), hand(other).strength());
    }
}

#[test]
fn each_type_is_described() {
    for (typed, description) in [
        ("KS 9D 7C 4H 2S", "Nothing, king high"),
        ("QS KD AC 2S 3S", "Nothing, ace high"),
        ("KS KD 7C 4H 2S", "Pair of kings"),
        ("6S 6D 7C 4H 2S", "Pair of sixes"),
        ("4S JD 4C JH AS", "Two pairs, jacks and fours"),
        ("10S 10D 10C 4H 2S", "Three of a kind, tens"),
        ("5S 6D 7C 8H 9S", "Straight, 9 high"),
        ("AS 2D 3C 4H 5S", "Straight, 5 high"),
        ("QH 9H 7H 4H 2H", "Flush, queen high"),
        ("3S 3D 3C AH AS", "Full house, threes over aces"),
        ("2S 2D 2C 2H AS", "Four of a kind, twos"),
        ("AS KS QS JS 10S", "Straight flush, ace high"),
    ] {
        assert_eq!(hand(typed).strength().to_string(), description);
    }
}
