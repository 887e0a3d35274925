//! Ways to play each seat over millions of deals. Solved hands are remembered.

use std::collections::HashMap;

use super::Canonical;
use crate::games::luck::Luck;
use crate::games::poker::solver::{Draws, Model, best_discard};
use crate::games::poker::{Advice, Discard, Hand, Opponent, SeatView, book};

pub type FirstSeat = Box<dyn FnMut(Hand) -> Discard>;

/// Gives its discard for each number of cards that the first seat might have drawn.
pub type SecondSeat = Box<dyn FnMut(Hand) -> [Discard; 6]>;

pub fn first_seat(opponent: Opponent, mut luck: Luck) -> FirstSeat {
    match opponent {
        Opponent::Expert => coached(opponent),
        _ => Box::new(move |hand| opponent.discard(SeatView { hand, rival_drew: None }, &mut luck)),
    }
}

pub fn second_seat(opponent: Opponent, luck: Luck) -> SecondSeat {
    if opponent == Opponent::Expert {
        return count_reader(std::array::from_fn(Model::first_seat));
    }
    let mut ignoring_the_count = first_seat(opponent, luck);
    Box::new(move |hand| [ignoring_the_count(hand); 6])
}

/// Always takes the coach's advice: a best response to the opponent's model.
pub fn coached(against: Opponent) -> FirstSeat {
    let mut advise = remembering(move |hand| [Advice::new(hand, against).best().discard]);
    Box::new(move |hand| advise(hand)[0])
}

/// Plays by the book, but never draws three: it keeps its best spare card as well and draws two,
/// to scare a rival who takes that for three of a kind into breaking up a hand.
pub fn bluffer() -> FirstSeat {
    Box::new(|hand| {
        let discard = book::discard(hand);
        let spare = (0..5).filter(|&place| discard.contains(place));
        match spare.max_by_key(|&place| hand.cards()[place].rank()) {
            Some(kicker) if discard.count() == 3 => discard.toggled(kicker),
            _ => discard,
        }
    })
}

/// Best-responds to these beliefs about a first seat that has drawn 0 to 5 cards.
pub fn count_reader(beliefs: [Model; 6]) -> SecondSeat {
    Box::new(remembering(move |hand| {
        let draws = Draws::new(hand);
        beliefs.each_ref().map(|belief| best_discard(&draws.chances(belief)))
    }))
}

fn remembering<const N: usize>(
    solve: impl Fn(Hand) -> [Discard; N],
) -> impl FnMut(Hand) -> [Discard; N] {
    let mut solved = HashMap::new();
    move |hand| {
        let canonical = Canonical::new(hand);
        let discards = solved.entry(canonical.key()).or_insert_with(|| solve(canonical.hand));
        discards.map(|discard| canonical.restore(discard))
    }
}
