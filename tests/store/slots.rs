//! The slots' wager, spin and editor.

use glasshouse::games::MAX_CREDIT;
use glasshouse::games::slots::Model;
use glasshouse::store::save::Slot;
use glasshouse::store::slots::Action::*;
use glasshouse::store::slots::Cell;
use glasshouse::store::{Action, Cue, settings};
use serde_json::json;

use crate::support::*;

const ALWAYS_WINS: &str = "#/slots?machine=classic_1.0.0.0.0.0_1.0.0.0.0.0_1.0.0.0.0.0_100000.1";
const ALWAYS_LOSES: &str = "#/slots?machine=classic_1.0.0.0.0.0_0.1.0.0.0.0_0.0.1.0.0.0_3.1";

fn with_balance(link: &str, balance: u64) -> Page {
    let mut page = Page::at(link);
    page.adopt(Slot::Slots, &page.edited_save(Slot::Slots, &[("/game/balance", json!(balance))]));
    page
}

#[test]
fn the_wager_steps_by_round_numbers_within_the_balance() {
    let mut page = with_balance("#/slots", 1_234);
    let steps = [
        ("1", 1, 2),
        ("9", 8, 10),
        ("10", 9, 15),
        ("12", 10, 15),
        ("100", 95, 150),
        ("1,000", 950, 1_234),
        ("1234", 1_000, 1_234),
    ];
    for (typed, down, up) in steps {
        for (is_up, wager) in [(false, down), (true, up)] {
            page.send(TypeWager(typed.into()));
            page.send(StepWager { is_up });
            assert_eq!(page.state.slots.shown().wager(), wager, "from {typed}");
        }
    }
}

#[test]
fn play_takes_the_typed_wager_or_says_what_is_wrong_with_it() {
    let mut page = Page::at(ALWAYS_LOSES);
    for typed in ["0", "101", "2.5", "-1", "lots", ""] {
        page.send(TypeWager(typed.into()));
        page.play(Play);
        assert_says(page.refusal(), "The wager must be a whole number from 1 to 100");
    }
    page.send(TypeWager("70".into()));
    page.play(Play);
    let game = page.state.slots.shown();
    assert_eq!((game.balance(), game.wager()), (30, 30));
}

#[test]
fn nothing_tells_a_win_until_the_reels_stop() {
    let mut page = Page::at(ALWAYS_WINS);
    page.send(settings::Action::ToggleSound);
    page.send(Play);
    assert_eq!((page.state.slots.shown().balance(), page.spoken.len()), (100, 0));
    assert!(!page.sounds.contains(&Cue::Win));
    page.send(Action::Revealed);
    assert_eq!(page.state.slots.shown().balance(), 500_095);
    assert_says(&page.spoken.concat(), "+499,995. Balance 500,095.");
    assert_eq!(page.sounds.last(), Some(&Cue::Win));
}

#[test]
fn a_press_while_the_reels_turn_only_stops_them() {
    let mut page = Page::at(ALWAYS_LOSES);
    page.send(Play);
    page.send(Play);
    assert_eq!((page.state.slots.is_spinning(), page.state.slots.shown().balance()), (false, 95));
}

#[test]
fn a_refusal_that_gives_the_result_away_stops_the_reels() {
    let mut page = Page::at(ALWAYS_LOSES);
    page.send(MaxWager);
    page.send(Play);
    page.send(MaxWager);
    assert_says(page.refusal(), "no credits left");
    assert_eq!(page.state.slots.shown().balance(), 0);
}

#[test]
fn the_largest_wager_at_the_largest_pay_stops_at_the_limit() {
    let mut page = with_balance(ALWAYS_WINS, MAX_CREDIT - 1);
    // Enough for the sums of stakes and returns to pass 64 bits.
    for _ in 0..19_000 {
        page.dispatch(MaxWager);
        page.dispatch(Play);
    }
    page.play(StepWager { is_up: true });
    let game = page.state.slots.shown();
    assert_eq!((game.balance(), game.wager()), (MAX_CREDIT, MAX_CREDIT));
    assert_eq!(game.tally().staked(), u64::MAX);
}

#[test]
fn the_editor_changes_the_machine_in_play_only_when_asked_and_sound() {
    let mut page = Page::at("#/slots");
    let model = |page: &Page| page.state.slots.shown().machine().model();
    page.send(ChooseModel(Model::LibertyBell));
    page.send(TypeCell(Cell::Pay { line: 0 }, "100001".into()));
    page.send(PlayDraft);
    assert_says(page.refusal(), "100,000");
    assert_eq!(model(&page), Model::Classic);
    page.send(TypeCell(Cell::Pay { line: 0 }, "50".into()));
    page.send(PlayDraft);
    assert_eq!(model(&page), Model::LibertyBell);
    assert_eq!(page.state.slots.shown().machine().pay_table().next().unwrap().1, 50);
}
