//! What the games share: refusals, new releases and other tabs.

use glasshouse::store::save::Slot;
use glasshouse::store::{Action, poker, shell, slots};

use crate::support::*;

#[test]
fn a_refusal_stays_until_the_player_does_something_else() {
    let mut page = Page::at("#/slots");
    page.send(slots::Action::StartAgain);
    page.play(Action::Tick);
    assert_says(page.refusal(), "once your balance is 0");
    page.send(slots::Action::MaxWager);
    assert_eq!(page.refusal(), "");
}

#[test]
fn a_new_release_is_mentioned_only_between_rounds() {
    let mut page = Page::at("#/poker?seed=7");
    page.send(poker::Action::Proceed);
    page.send(shell::Action::ReleaseReady);
    for _ in 0..3 {
        assert_eq!(page.notices(), "");
        page.send(poker::Action::Proceed);
    }
    assert_says(&page.notices(), "new release");
}

#[test]
fn two_tabs_playing_by_turns_lose_no_move() {
    let mut alone = Page::at("#/fruit?seed=7&credit=20");
    let [mut one, mut other] = [alone.reloaded(), alone.reloaded()];
    for _ in 0..6 {
        one.adopt(Slot::Fruit, &other.storage[Slot::Fruit as usize]);
        one.pull_all(1);
        (one, other) = (other, one);
    }
    alone.pull_all(6);
    assert_eq!(other.fruit_game(), alone.fruit_game());
}
