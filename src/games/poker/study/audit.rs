//! Holds the coach's chances up against real deals, where nothing is modelled.

use super::dealer::{Dealer, Holding};
use super::matches::half_points;
use super::{Evaluator, SecondSeat, second_seat};
use crate::games::luck::{Luck, Seed};
use crate::games::poker::{Advice, Discard, EQUAL_WITHIN, Hand, Opponent};

/// All chances are from 0 to 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoachError {
    /// The mean and the largest gap between a stated chance and the real one, over all 32 holds.
    pub mean: f64,
    pub worst: f64,
    /// Hands on which some other discard did better than the advised one by more than a tie.
    pub misadvised_hands: u32,
    /// The mean lead of the discard that did best over the advised one. Luck only adds to this,
    /// so it caps what any way of playing could gain over the coach's.
    pub mean_regret: f64,
}

pub struct Auditor {
    opponent: Opponent,
    seat: SecondSeat,
    evaluator: Evaluator,
    luck: Luck,
}

impl Auditor {
    pub fn new(opponent: Opponent, seed: Seed) -> Self {
        let seat = second_seat(opponent, Luck::new(seed, 1));
        Self { opponent, seat, evaluator: Evaluator::default(), luck: Luck::new(seed, 0) }
    }

    fn dealer_without(&mut self, hand: Option<Hand>) -> Dealer {
        let missing = hand.map_or(vec![], |hand| hand.cards().to_vec());
        Dealer::without(&missing, Luck::new(self.luck.next_seed(), 0))
    }

    /// How often each discard wins from this hand, when all 32 are tried on the same deals.
    pub fn real_chances(&mut self, hand: Hand, deals: u32) -> [f64; 32] {
        let mut dealer = self.dealer_without(Some(hand));
        let mut points = [0; 32];
        for _ in 0..deals {
            dealer.gather();
            let (ours, theirs) = (Holding { hand, reserve: dealer.five() }, dealer.holding());
            let place = |hand| self.evaluator.place(hand);
            let rivals = (self.seat)(theirs.hand).map(|reply| place(theirs.after(reply)));
            for discard in Discard::every() {
                let order = place(ours.after(discard)).cmp(&rivals[discard.count()]);
                points[discard.index()] += half_points(order.into());
            }
        }
        points.map(|points| points as f64 / 2.0 / f64::from(deals))
    }

    /// The error over random hands, each played out so many times.
    pub fn measure(&mut self, hands: u32, deals: u32) -> CoachError {
        let mut error = CoachError::default();
        for _ in 0..hands {
            let hand = Hand(self.dealer_without(None).five());
            let (advice, real) = (Advice::new(hand, self.opponent), self.real_chances(hand, deals));
            for hold in advice.holds() {
                let gap = (hold.chance - real[hold.discard.index()]).abs();
                error.mean += gap / 32.0 / f64::from(hands);
                error.worst = error.worst.max(gap);
            }
            let regret = real.into_iter().fold(0.0, f64::max) - real[advice.best().discard.index()];
            error.mean_regret += regret / f64::from(hands);
            error.misadvised_hands += u32::from(regret > EQUAL_WITHIN);
        }
        error
    }
}
