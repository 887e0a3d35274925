//! The solver against brute force.

use glasshouse::games::poker::solver::{Draws, GROUPS, Model, possible_draws};
use glasshouse::games::poker::study::Canonical;
use glasshouse::games::poker::{Discard, Hand};

use crate::reference::{self, SCORES, every_draw};
use crate::{DISTINCT_HANDS, assert_near, hand, luck, random_hands};

/// One of each type, and hands in which flushes and straights overlap with pairs.
const AWKWARD_HANDS: [&str; 12] = [
    "AS KD 9C 7H 4S",
    "AS 2S 3S 4S 9D",
    "4S AS KS JS 4H",
    "5H 6H 5S 6S 7H",
    "QS QD 2S QC JS",
    "AS 2D 3C 4H 5S",
    "KH 9H 7H 4H 2H",
    "3S AH 3D AS 3C",
    "8S 8D 8C 9S 8H",
    "10S JS QS KS AS",
    "2C 3C 4C 5C AC",
    "10D JD QD 2C 3C",
];

/// A lumpy model, and the weight that it gives to one hand of each of `rs_poker`'s scores.
fn arbitrary_model() -> (Model, Vec<f64>) {
    let mut luck = luck(0);
    let shares: [u16; GROUPS] = std::array::from_fn(|_| 50 + luck.below(900) as u16);
    let mut groups = vec![None; SCORES];
    let mut hands_in_group = [0; GROUPS];
    for &(hand, deals) in DISTINCT_HANDS.iter() {
        let group = groups[reference::score(&reference::convert(hand))].get_or_insert_with(|| {
            let finishes = Draws::new(hand).finishes(Discard::NONE);
            finishes.iter().position(|&share| share == 1.0).unwrap()
        });
        hands_in_group[*group] += deals;
    }
    assert!(groups.iter().flatten().is_sorted() && !hands_in_group.contains(&0));
    let weight = |group: usize| f64::from(shares[group]) / f64::from(hands_in_group[group]);
    let weights = groups.into_iter().map(|group| group.map_or(0.0, weight)).collect();
    (Model::from_row(shares.map(u16::to_le_bytes).as_flattened()), weights)
}

/// The chance that each score wins, against every hand that the other 47 cards can make.
fn worth_of_scores(hand: Hand, weights: &[f64]) -> Vec<f64> {
    let mut rival = vec![0.0; SCORES];
    every_draw(hand, Discard::ALL, &mut |score| rival[score] += weights[score]);
    let (total, mut up_to_here) = (rival.iter().sum::<f64>(), 0.0);
    let worth = |equal: f64| {
        up_to_here += equal;
        (up_to_here - equal / 2.0) / total
    };
    rival.into_iter().map(worth).collect()
}

#[test]
fn chances_and_spreads_match_brute_force() {
    let models = [arbitrary_model(), (Model::dumb(), vec![1.0; SCORES])];
    let hands = AWKWARD_HANDS.map(hand).into_iter().chain(random_hands(12));
    for (hand, (model, weights)) in
        hands.flat_map(|hand| models.iter().map(move |model| (hand, model)))
    {
        let (draws, worth) = (Draws::new(hand), worth_of_scores(hand, weights));
        let (chances, spreads) = (draws.chances(model), draws.spreads());
        for discard in Discard::every() {
            let (mut total, mut spread) = (0.0, [0; 9]);
            every_draw(hand, discard, &mut |score| {
                total += worth[score];
                spread[score >> 12] += 1;
            });
            assert_eq!(spreads[discard.index()], spread, "{hand}, {discard:?}");
            let count: u32 = spread.iter().sum();
            assert_eq!(possible_draws(discard), count);
            // The solver rounds each weight to a whole number.
            assert_near(chances[discard.index()], total / f64::from(count), 1e-5);
        }
    }
}

#[test]
fn hands_that_differ_only_by_suit_are_solved_alike() {
    assert_eq!(DISTINCT_HANDS.len(), 134_459);
    for hand in random_hands(200) {
        let canonical = Canonical::new(hand);
        let [chances, twin] =
            [hand, canonical.hand].map(|hand| Draws::new(hand).chances(&Model::smart()));
        for discard in Discard::every() {
            assert_eq!(twin[discard.index()], chances[canonical.restore(discard).index()]);
        }
    }
}
