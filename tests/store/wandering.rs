//! What must hold after any actions in any order. `Page` itself checks every save as it is made.

use glasshouse::games::luck::Luck;
use glasshouse::games::quiz::Status;
use glasshouse::store::save::Slot;
use glasshouse::store::{Action, State, quiz, shell, slots, work};

use crate::support::*;
use crate::visitor::Visitor;

/// Calls `check` with the state before each action, the action, and the page after it. Replies come
/// late, workers die and the clock jumps. `check` says whether it had anything to look at.
fn wander(check: impl Fn(&State, &Action, &Page) -> bool) {
    let mut looked_at = 0;
    for number in 1..=24 {
        let (mut page, mut visitor) =
            (Page::of_visitor(number), Visitor(Luck::new(seed(number), 0)));
        for _ in 0..500 {
            let (before, action) = (page.state.clone(), visitor.act(&page.state));
            page.dispatch(action.clone());
            looked_at += u32::from(check(&before, &action, &page));
            page.now += visitor.below(2_000) as u64;
            match (visitor.below(40), page.jobs.front()) {
                (0, _) => page.now -= 3_600_000,
                (1, Some(job)) => page.dispatch(work::Action::Died(job.id)),
                (2..6, _) => _ = page.fire_timers(),
                (6..16, _) => _ = page.advance(),
                (16..30, _) => page.play(Action::Tick),
                _ => {}
            }
        }
    }
    assert!(looked_at >= 50, "only {looked_at} actions got this far");
}

fn may_replace_a_game(action: &Action) -> bool {
    matches!(action, Action::Shell(shell::Action::Navigated(_) | shell::Action::Agree))
}

#[test]
fn a_refused_action_changes_no_save() {
    wander(|before, _, page| {
        let is_refused = page.state.shell.refusals_made > before.shell.refusals_made;
        // A clock that has gone back is allowed for even so.
        if !is_refused || page.now < *before.now {
            return false;
        }
        let texts = Slot::ALL.map(|slot| slot.write(before));
        assert_eq!(page.storage, texts, "{}", page.refusal());
        true
    });
}

#[test]
fn the_slots_balance_moves_only_by_the_wager_and_the_prize() {
    wander(|before, action, page| {
        let (old, new) = (&before.slots.save.game, &page.state.slots.save.game);
        let has_played = page.state.slots.spins > before.slots.spins;
        if has_played {
            let (machine, wager) = (new.machine(), page.state.slots.shown().wager());
            let pay = machine.prize(machine.shown(new.stops())).map_or(0, |prize| prize.pay);
            assert_eq!(new.balance(), old.balance() - wager + wager * u64::from(pay));
            assert_eq!(page.state.slots.shown().balance(), old.balance());
        } else if matches!(action, Action::Slots(slots::Action::StartAgain)) && old.balance() == 0 {
            assert_eq!(new.balance(), 100);
        } else if !may_replace_a_game(action) {
            assert_eq!(new.balance(), old.balance());
        }
        has_played
    });
}

#[test]
fn the_fruit_credit_is_the_sum_of_its_moves_and_is_shown_a_move_behind() {
    wander(|before, _, page| {
        let fruit = &page.state.fruit;
        let has_moved = fruit.motion.serial > before.fruit.motion.serial;
        if has_moved {
            let game = page.fruit_game();
            let changes = game.steps().map(|step| i64::from(game.machine().change(step.stops())));
            assert_eq!(game.credit() as i64, game.opening_credit() as i64 + changes.sum::<i64>());
            assert_eq!(fruit.shown(), before.fruit.save.game.as_ref());
            assert_eq!(game.summary().pulls, fruit.shown().unwrap().summary().pulls + 1);
        }
        has_moved
    });
}

#[test]
fn a_reload_in_mid_spin_gains_and_loses_nothing() {
    wander(|_, _, page| {
        let is_turning = page.state.slots.is_spinning() || page.state.fruit.is_moving();
        if is_turning {
            let reloaded = page.reloaded();
            assert_eq!(reloaded.storage, page.storage);
            assert_eq!(*reloaded.state.slots.shown(), page.state.slots.save.game);
            assert!(!reloaded.state.fruit.is_moving());
        }
        is_turning
    });
}

#[test]
fn a_test_keeps_its_answers_and_its_seconds_never_fall() {
    wander(|before, action, page| {
        let (Some(old), Some(new)) = (&before.quiz.save.sitting, &page.state.quiz.save.sitting)
        else {
            return false;
        };
        let is_taking = matches!(action, Action::Quiz(quiz::Action::Take(_)));
        if is_taking {
            assert!(new.first.seconds(page.now) >= old.first.seconds(*before.now));
            assert!(new.first.unanswered() <= old.first.unanswered());
            assert!(old.retry.is_none() || new.first == old.first);
            assert!(new.retry.is_none() || new.first.status() != Status::Running);
        }
        is_taking && new.retry.is_some()
    });
}

#[test]
fn every_listed_test_is_on_the_shelf() {
    wander(|_, _, page| {
        let in_use = page.state.quiz.save.tests_in_use();
        assert!(in_use.iter().all(|id| page.shelf.contains_key(id)));
        in_use.len() > 2
    });
}
