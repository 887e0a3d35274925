//! Duplicate matches: each deal is played twice with the cards swapped, so most luck cancels.

use super::dealer::{Dealer, Holding};
use super::{Evaluator, FirstSeat, SecondSeat};
use crate::games::luck::Luck;
use crate::games::poker::Outcome;

/// Games won. Shares are the first seat's, from 0 to 1, a tie counting as half.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub first: u64,
    pub second: u64,
    pub ties: u64,
    /// How many deals gave the first seat 0 to 4 half points.
    deals_by_points: [u64; 5],
}

impl Score {
    pub fn deals(&self) -> u64 {
        self.deals_by_points.iter().sum()
    }

    pub fn share(&self) -> f64 {
        (self.first as f64 + self.ties as f64 / 2.0) / (2 * self.deals()) as f64
    }

    /// Taken over deals, since the two games of a deal are far from independent.
    /// One deal alone has no spread to measure.
    pub fn standard_error(&self) -> Option<f64> {
        let (deals, mean) = (self.deals() as f64, self.share());
        let squares: f64 = (0..)
            .zip(self.deals_by_points)
            .map(|(points, count)| count as f64 * (f64::from(points) / 4.0 - mean).powi(2))
            .sum();
        (deals > 1.0).then(|| (squares / (deals - 1.0) / deals).sqrt())
    }

    fn add_deal(&mut self, outcomes: [Outcome; 2]) {
        let mut points = 0;
        for outcome in outcomes {
            *match outcome {
                Outcome::Win => &mut self.first,
                Outcome::Loss => &mut self.second,
                Outcome::Tie => &mut self.ties,
            } += 1;
            points += half_points(outcome);
        }
        self.deals_by_points[points] += 1;
    }
}

pub(super) fn half_points(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win => 2,
        Outcome::Tie => 1,
        Outcome::Loss => 0,
    }
}

pub struct Match {
    first: FirstSeat,
    second: SecondSeat,
    dealer: Dealer,
    evaluator: Evaluator,
    score: Score,
}

impl Match {
    pub fn new(first: FirstSeat, second: SecondSeat, deck_luck: Luck) -> Self {
        let dealer = Dealer::without(&[], deck_luck);
        Self { first, second, dealer, evaluator: Evaluator::default(), score: Score::default() }
    }

    /// Plays some more deals, and gives the score so far.
    pub fn play(&mut self, deals: u64) -> &Score {
        for _ in 0..deals {
            self.dealer.gather();
            let (one, other) = (self.dealer.holding(), self.dealer.holding());
            let outcomes = [self.play_game(one, other), self.play_game(other, one)];
            self.score.add_deal(outcomes);
        }
        &self.score
    }

    fn play_game(&mut self, first: Holding, second: Holding) -> Outcome {
        let opening = (self.first)(first.hand);
        let reply = (self.second)(second.hand)[opening.count()];
        let place = |hand| self.evaluator.place(hand);
        place(first.after(opening)).cmp(&place(second.after(reply))).into()
    }
}
