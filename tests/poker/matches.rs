//! Matches, their standard errors, and how strong Expert CPU is.

use glasshouse::games::poker::solver::{Draws, GROUPS, Model};
use glasshouse::games::poker::study::{
    FirstSeat, Match, Score, bluffer, coached, count_reader, first_seat, second_seat,
};
use glasshouse::games::poker::{Discard, Opponent};

use crate::{assert_near, luck, random_hands};

fn cpu(opponent: Opponent) -> FirstSeat {
    first_seat(opponent, luck(1))
}

fn score(first: FirstSeat, second: Opponent, deals: u64) -> Score {
    Match::new(first, second_seat(second, luck(2)), luck(0)).play(deals).clone()
}

/// The first seat's share, give or take three standard errors.
fn bounds(score: &Score) -> (f64, f64) {
    let margin = 3.0 * score.standard_error().unwrap();
    (score.share() - margin, score.share() + margin)
}

#[test]
fn smart_beats_dumb_by_the_known_margin() {
    let score = score(cpu(Opponent::Smart), Opponent::Dumb, 500_000);
    assert_eq!(score.first + score.second + score.ties, 1_000_000);
    assert_near(score.share(), 0.6907, 3.0 * score.standard_error().unwrap());
}

#[test]
fn swapping_the_cards_cancels_all_luck_between_equals() {
    let score = score(cpu(Opponent::Smart), Opponent::Smart, 20_000);
    assert!(score.ties > 0);
    assert_eq!((score.share(), score.standard_error()), (0.5, Some(0.0)));
}

#[test]
fn the_standard_error_is_the_spread_of_repeated_matches() {
    let mut contest =
        Match::new(cpu(Opponent::Smart), second_seat(Opponent::Dumb, luck(2)), luck(0));
    let (mut points_before, mut squares) = (0.0, 0.0);
    for _ in 0..400 {
        let score = contest.play(250);
        let points = score.share() * score.deals() as f64;
        squares += ((points - points_before) / 250.0 - 0.6907).powi(2);
        points_before = points;
    }
    let error_of_mean = (squares / 400.0 / 400.0).sqrt();
    assert_near(contest.play(0).standard_error().unwrap() / error_of_mean, 1.0, 0.11);
}

#[test]
fn a_bluffer_beats_a_rival_who_trusts_the_book_but_not_expert() {
    let mut by_the_book = cpu(Opponent::Smart);
    let mut finishes = [[0.0; GROUPS]; 6];
    for hand in random_hands(3000) {
        let (draws, discard) = (Draws::new(hand), by_the_book(hand));
        for (total, share) in finishes[discard.count()].iter_mut().zip(draws.finishes(discard)) {
            *total += share;
        }
        finishes[5] = draws.finishes(Discard::ALL);
    }
    let trusting = count_reader(finishes.map(|finishes| Model::from_row(&Model::row(&finishes))));
    assert!(bounds(Match::new(bluffer(), trusting, luck(0)).play(4000)).0 > 0.51);
    assert!(bounds(&score(bluffer(), Opponent::Expert, 4000)).1 < 0.5);
}

#[test]
fn expert_beats_dumb_from_either_seat() {
    assert!(bounds(&score(cpu(Opponent::Expert), Opponent::Dumb, 2000)).0 > 0.65);
    assert!(bounds(&score(cpu(Opponent::Dumb), Opponent::Expert, 2000)).1 < 0.35);
}

#[test]
#[ignore = "takes minutes"]
fn expert_meets_its_targets() {
    for (name, first, ceiling) in [
        ("Dumb CPU", cpu(Opponent::Dumb), 0.31),
        ("Smart CPU", cpu(Opponent::Smart), 0.4978),
        ("the bluffer", bluffer(), 0.5005),
        ("the coach", coached(Opponent::Expert), 0.5005),
    ] {
        let score = score(first, Opponent::Expert, 10_000_000);
        assert!(bounds(&score).1 < ceiling, "{name} scored {}", score.share());
    }
}
