//! Playing the fruit machine.

use glasshouse::games::fruit::{Ending, Game, MAX_PULLS, Move, Output, Reels, Refusal, solve};
use proptest::prelude::*;

use crate::plain;
use crate::support::{ORCHARD, assert_says, fruit_game, options, reloaded, seed, seeded};

const ALWAYS_WINS: &str = "REPLICATION=!(3,12(0))";

fn pull_all(game: &Game) -> Game {
    game.play(Move::PullAll).unwrap()
}

#[test]
fn the_opening_position_pays_nothing_and_offers_everything() {
    let game = fruit_game(&format!("CREDIT=20; {ALWAYS_WINS}"));
    assert_eq!((game.credit(), game.lines_won().len(), game.legal_moves().len()), (20, 0, 14));
    assert_eq!(Game::start(&options(""), seed(7)), Err(Refusal::NoCredit));
}

#[test]
fn lines_add_up_and_a_line_worth_nothing_still_wins() {
    for (wins, credit) in [(5, 35), (0, 20)] {
        let game = pull_all(&fruit_game(&format!("CREDIT=20; WINS={wins}; {ALWAYS_WINS}")));
        assert_eq!((game.credit(), game.summary().wins, game.lines_won().len()), (credit, 1, 3));
    }
}

#[test]
fn a_nudge_brings_the_top_picture_to_the_middle() {
    let game = fruit_game("CREDIT=20");
    let nudged = game.play(Move::Nudge(Reels::new([false, true, false]))).unwrap();
    let ([left, middle, right], machine) = (game.stops(), game.machine());
    assert_eq!(nudged.stops(), [left, (middle + 12) % 13, right]);
    assert_eq!(machine.window(1, nudged.stops()[1])[1], machine.window(1, middle)[0]);
    assert_eq!(nudged.play(Move::Nudge(Reels::ALL)), Err(Refusal::MustPullAll));
}

#[test]
fn every_move_uses_up_the_same_luck() {
    let game = fruit_game("CREDIT=20");
    let expected = pull_all(&pull_all(&game)).stops();
    for first in game.legal_moves() {
        assert_eq!(pull_all(&game.play(first).unwrap()).stops(), expected);
    }
}

#[test]
fn luck_changes_the_pulls_and_leaves_the_reels() {
    let (game, lucky) = (fruit_game("CREDIT=20; SEED=7"), fruit_game("CREDIT=20; SEED=7; LUCK=8"));
    assert_eq!(game.machine(), lucky.machine());
    assert_ne!(game.stops(), lucky.stops());
    assert_eq!(lucky.stops(), fruit_game("CREDIT=20; SEED=8").stops());
}

#[test]
fn seed_zero_takes_the_next_seed_and_shows_it() {
    let next = pull_all(&fruit_game("CREDIT=20")).next_seed();
    let game = Game::start(&options("CREDIT=20; SEED=0"), next).unwrap();
    assert_ne!(next, seed(7));
    assert_eq!(game.machine(), fruit_game(&format!("CREDIT=20; SEED={}", game.seed())).machine());
}

#[test]
fn an_ended_game_can_be_continued_where_it_stood() {
    let nudge = Move::Nudge(Reels::ALL);
    let broke = fruit_game("CREDIT=1").play(nudge).unwrap();
    assert_eq!((broke.ending(), broke.quit()), (Some(Ending::OutOfCredit), Err(Refusal::Ended)));
    assert_says(&broke.continued("0").unwrap_err().to_string(), "from 1 to 1,000,000,000");
    let game = broke.continued("5").unwrap();
    assert_eq!((game.credit(), game.summary().pulls, game.stops()), (5, 0, broke.stops()));
    assert_eq!(game.legal_moves(), [Move::PullAll]);

    let spent = pull_all(&fruit_game("CREDIT=9; NTIMES=1"));
    assert_eq!(spent.ending(), Some(Ending::OutOfPulls));
    assert_eq!(spent.continued("0").unwrap().ending(), None);
}

#[test]
fn best_play_is_compared_over_as_many_moves() {
    let opening = fruit_game(&format!("CREDIT=50; {ORCHARD}"));
    let gain = solve(opening.machine()).best.gain;
    let played = (0..40).fold(opening.clone(), |game, _| pull_all(&game));
    let by_hand =
        (0..40).fold(opening, |game, _| game.play(game.best_move(gain).unwrap()).unwrap());
    assert_eq!(played.best_play_with_same_luck(gain), by_hand.summary());
    assert!(by_hand.credit() > played.credit());
}

#[test]
fn a_million_best_moves_save_small_and_replay() {
    let opening = fruit_game("CREDIT=1000000; NTIMES=1000000");
    let game = opening.play_best(solve(opening.machine()).best.gain, MAX_PULLS).unwrap();
    assert_eq!(game.summary().pulls, MAX_PULLS);
    assert!(serde_json::to_string(&game).unwrap().len() < 3_000);
    assert_eq!(reloaded(&game).steps().last(), game.last_step());
}

#[test]
fn prints_all_four_outputs() {
    let opening = fruit_game(&format!("CREDIT=2; PICTURES=cards; WINS=1; {ALWAYS_WINS}"));
    let game =
        opening.play(Move::PullSome(Reels::new([true, false, true]))).unwrap().quit().unwrap();
    let printed = |output| game.printout(output).collect::<Vec<_>>();
    let result = "Pull reels 1 and 3: A on the top line wins 1, and A on the middle line wins 1, \
        and A on the bottom line wins 1. Credit 5.";
    assert_eq!(
        printed(Output::Transcript),
        [
            "Three alike on a line win:",
            "  A: 1",
            "How much credit? 2.",
            &format!("Move 1. Nudge, Pull some, Pull all or Quit? {result}"),
            "Move 2. Pull all or Quit? Quit.",
        ]
    );
    assert_eq!(
        printed(Output::Summary),
        ["You quit.", "Pulls: 1", "Wins: 1", "Losses: 0", "Credit left: 5"]
    );
    assert_eq!(
        printed(Output::Display)[4..6],
        [&format!("Move 1. {result}"), "       A       A       A"]
    );
    assert_eq!(printed(Output::Reels)[4..], ["    2  A       A       A"]);
}

#[derive(Clone, Debug)]
enum Action {
    Play(Move),
    PlayBest(u32),
    Quit,
    Continue(u64),
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let reels = || any::<[bool; 3]>().prop_map(Reels::new);
    let action = prop_oneof![
        12 => Just(Action::Play(Move::PullAll)),
        6 => reels().prop_map(|reels| Action::Play(Move::Nudge(reels))),
        6 => reels().prop_map(|reels| Action::Play(Move::PullSome(reels))),
        4 => (1..12_u32).prop_map(Action::PlayBest),
        1 => Just(Action::Quit),
        1 => (0..30_u64).prop_map(Action::Continue),
    ];
    prop::collection::vec(action, 0..80)
}

/// Recounts the whole game from its replay, by the plain rules.
fn assert_adds_up(game: &Game) {
    let (strips, wins) = (game.machine().strips(), game.machine().wins().map(f64::from));
    let (mut credit, mut won) = (game.opening_credit(), 0);
    let steps: Vec<_> = game.steps().collect();
    for step in &steps {
        let winnings = plain::winnings(strips, &wins, step.stops().map(|stop| stop as usize));
        credit = winnings.map_or_else(|| credit - 1, |winnings| credit + winnings as u64);
        won += u32::from(winnings.is_some());
        assert_eq!(step.credit(), credit);
    }
    assert!(steps.windows(2).all(|pair| pair.iter().any(|step| step.made() == Move::PullAll)));
    assert!(steps.ends_with(game.recent_steps()));
    let summary = game.summary();
    assert_eq!((summary.credit, summary.wins, summary.pulls), (credit, won, steps.len() as u32));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_actions_keep_the_rules(number in 1..u32::MAX, actions in actions()) {
        let mut game = fruit_game(&format!("CREDIT=25; NTIMES=60; SEED={number}; {ORCHARD}"));
        let gain = solve(game.machine()).best.gain;
        for action in actions {
            let is_open = game.ending().is_none();
            let (next, is_legal) = match action {
                Action::Play(Move::PullSome(Reels::ALL)) => (game.play(Move::PullSome(Reels::ALL)), is_open),
                Action::Play(chosen) => (game.play(chosen), game.legal_moves().contains(&chosen)),
                Action::PlayBest(count) => (game.play_best(gain, count), is_open),
                Action::Quit => (game.quit(), is_open),
                Action::Continue(added) => (game.continued(&added.to_string()), game.credit() + added > 0),
            };
            prop_assert_eq!(next.is_ok(), is_legal);
            game = next.unwrap_or(game);
            assert_adds_up(&game);
            prop_assert_eq!(game.check(), Ok(()));
            prop_assert_eq!(&reloaded(&game), &game);
        }
    }
}
