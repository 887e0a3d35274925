//! Loading fruit machine games that are damaged, or at the limits.

use glasshouse::games::MAX_CREDIT;
use glasshouse::games::fruit::{Game, Move, Output, solve};
use serde_json::json;

use crate::support::{assert_says, fruit_game, tampered};

fn three_moves_in() -> Game {
    let game = fruit_game("CREDIT=20; SEED=7").play(Move::PullAll).unwrap();
    game.play_best(solve(game.machine()).best.gain, 2).unwrap()
}

#[test]
fn a_damaged_save_is_refused() {
    let game = three_moves_in();
    let other_picture = (game.machine().strips()[1][0] + 1) % 13;
    for (pointer, value, expected) in [
        ("/now/stops/0", json!(13), "off its reel"),
        ("/opening/stops/2", json!(u32::MAX), "off its reel"),
        ("/now/luck/s", json!([0, 0, 0, 0]), "stuck"),
        ("/now/credit", json!(u64::MAX), "over the limit"),
        ("/now/credit", json!(500), "do not lead"),
        ("/now/must_pull_all", json!(!game.must_pull_all()), "do not lead"),
        ("/now/wins", json!(40), "do not add up"),
        ("/now/wins", json!(u32::MAX), "NTIMES"),
        ("/opening/credit", json!(0), "opening position"),
        ("/credit_carried", json!(21), "opening position"),
        ("/machine/strips/0/0", json!(13), "does not exist"),
        ("/machine/strips/1/0", json!(other_picture), "same pictures"),
        ("/machine/strips", json!([[], [], []]), "3 to 260"),
        ("/machine/wins/0", json!(u32::MAX), "1,000,000"),
        ("/options/replication/0", json!(2), "does not match"),
        ("/options/replication/0", json!(u32::MAX), "0 to 260"),
        ("/options/ntimes", json!(0), "NTIMES must be"),
        ("/options/print", json!(16), "no such value"),
        ("/seed", json!(8), "does not match"),
        ("/log/runs/0/0", json!(8), "no such move"),
        ("/log/gain", json!(null), "lacks the gain"),
        ("/log/gain/moves", json!(0), "lacks the gain"),
        ("/log/recent/0/stops/1", json!(13), "do not lead"),
        ("/log/recent/0/credit", json!(u64::MAX), "do not lead"),
        ("/log/recent", json!([]), "do not lead"),
    ] {
        let loaded = tampered(&game, &[(pointer, value)]).and_then(|game| game.check());
        assert_says(&loaded.expect_err(pointer), expected);
    }
}

#[test]
fn a_replay_stops_at_a_move_that_breaks_the_rules() {
    let three_nudges = tampered(&three_moves_in(), &[("/log/runs", json!([[1, 3]]))]).unwrap();
    assert_eq!(three_nudges.steps().count(), 1);
    assert_eq!(three_nudges.printout(Output::Display).count(), 8);
}

#[test]
fn credit_stops_at_the_limit() {
    let game = fruit_game("CREDIT=1; REPLICATION=!(3,12(0)); WINS=1000000");
    let nearly = json!(MAX_CREDIT - 1);
    let rich =
        tampered(&game, &[("/opening/credit", nearly.clone()), ("/now/credit", nearly)]).unwrap();
    for game in [rich.play(Move::PullAll).unwrap(), rich.continued("1000000000").unwrap()] {
        assert_eq!((game.credit(), game.check()), (MAX_CREDIT, Ok(())));
    }
}
