//! `glasshouse poker`, run as a process.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_glasshouse")).arg("poker").args(arguments).output().unwrap()
}

fn text(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn reply(arguments: &[&str]) -> Value {
    serde_json::from_str(&text(&[arguments, &["--json"]].concat())).unwrap()
}

#[test]
fn compare_names_the_winner_and_describes_both_hands() {
    let (royal, pair) = ("AS KS QS JS 10S", "2H 2D 5C 9S KD");
    assert_eq!(
        reply(&["compare", royal, pair]),
        json!({ "winner": "first", "hands": ["Straight flush, ace high", "Pair of twos"] })
    );
    assert_eq!(reply(&["compare", pair, royal])["winner"], "second");
    assert_eq!(reply(&["compare", pair, pair])["winner"], "tie");
    assert!(text(&["compare", royal, pair]).ends_with("Pair of twos\nThe first hand wins.\n"));
}

#[test]
fn coach_lists_all_32_holds_against_the_opponent_named() {
    let chance = |reply: &Value| reply["holds"][0]["chance"].as_f64().unwrap();
    let smart = reply(&["coach", "AS KD JC 4H 4S"]);
    assert_eq!(smart["holds"].as_array().unwrap().len(), 32);
    assert_eq!(smart["holds"][0]["keep"], json!(["4H", "4S"]));
    assert!(
        chance(&reply(&["coach", "AS KD JC 4H 4S", "--against", "Dumb"])) > chance(&smart) + 0.1
    );
    let for_people = text(&["coach", "as,kd,jc,4♥,4♠"]);
    assert!(for_people.starts_with("From A♠ K♦ J♣ 4♥ 4♠, against Smart CPU, keep 4♥ 4♠."));
}

#[test]
fn a_match_plays_each_deal_twice_and_follows_its_seed() {
    let play = |seed| reply(&["match", "smart", "dumb", "--deals", "1234", "--seed", seed]);
    let result = play("7");
    let [first, second, ties] =
        ["first", "second", "ties"].map(|key| result[key].as_u64().unwrap());
    assert_eq!(first + second + ties, 2468);
    assert!(first > second);
    assert_eq!(play("7"), result);
    assert_ne!(play("8")["first"], first);
    for (first, name) in
        [("expert", "Expert CPU"), ("coach", "The coach"), ("bluffer", "The bluffer")]
    {
        let report = text(&["match", first, "expert", "--deals", "20"]);
        assert!(report.contains(&format!("{name}, discarding first")), "{report}");
        assert!(report.contains("standard error"), "{report}");
    }
}

#[test]
fn bad_input_fails_with_its_cause() {
    for (arguments, cause) in [
        (&["compare", "AS KS QS JS 10S", "2H 2D 5C 9S ZD"][..], "second hand cannot be read. “ZD”"),
        (&["coach", "AS AS QS JS 10S"], "ace of spades"),
        (&["coach", "AS KS QS JS 10S", "--against", "wizard"], "wizard"),
        (&["match", "wizard", "smart"], "wizard"),
        (&["match", "smart", "dumb", "--deals", "0"], "The number of deals must be"),
        (&["match", "smart", "dumb", "--seed", "-1"], "The seed must be"),
        (&["match", "smart", "dumb", "--seed", "4294967296"], "The seed must be"),
    ] {
        let output = run(arguments);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments:?}");
        assert!(complaint.contains(cause), "{complaint}");
    }
}
