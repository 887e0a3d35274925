//! Saves that are damaged, break the rules or come from a newer release.

use glasshouse::games::luck::Luck;
use glasshouse::store::fruit::KeptAction;
use glasshouse::store::save::{LoadError, Slot};
use glasshouse::store::{poker, saves, settings, shell, slots};
use serde_json::{Value, json};

use crate::support::*;
use crate::visitor::Visitor;

/// With something in every slot.
pub fn well_used_page() -> Page {
    let mut page = Page::taking(&sums(3));
    page.answer(&[0, 1, 0]);
    page.open_file(&sums(4));
    page.answer(&[0]);
    page.send(settings::Action::TypeName("Zoë".into()));
    page.go("#/slots?seed=7");
    page.play(slots::Action::Play);
    page.go("#/fruit?seed=7&credit=20");
    page.pull_all(3);
    page.send(KeptAction::Replace("mine".into()));
    page.go("#/poker?seed=7");
    page.send(poker::Action::Toggle(0));
    (0..6).for_each(|_| page.send(poker::Action::Proceed));
    page
}

#[track_caller]
fn damage(slot: Slot, text: &str) -> String {
    match slot.read(text) {
        Err(LoadError::Damaged(why)) => why,
        other => panic!("{slot:?} gave {other:?}"),
    }
}

#[test]
fn a_save_cut_short_or_of_another_shape_is_damaged() {
    let page = well_used_page();
    let nested = format!("{{\"format\":1,\"game\":{}{}}}", "[".repeat(99_999), "]".repeat(99_999));
    for (slot, text) in Slot::ALL.into_iter().zip(&page.storage) {
        let cuts = text.char_indices().map(|(end, _)| &text[..end]);
        let unversioned = text.replace("\"format\":1", "\"format\":0");
        let others = ["null", "{}", r#"{"format":1}"#, r#"{"format":1,"game":7}"#];
        for text in cuts.chain(others).chain([&*unversioned, &nested]) {
            assert_says(&damage(slot, text), "unreadable");
        }
    }
}

#[test]
fn a_save_that_breaks_the_rules_is_damaged_and_says_which() {
    let page = well_used_page();
    let aces = [("/table/cards/hands/0/0", json!("AS")), ("/table/cards/hands/1/0", json!("AS"))];
    assert_says(&damage(Slot::Poker, &page.edited_save(Slot::Poker, &aces)), "twice");
    let faults: [(Slot, &str, Value, &str); 13] = [
        (Slot::Slots, "/game/stops/0", json!(20), "off its reel"),
        (Slot::Slots, "/game/balance", json!(5_000), "does not follow"),
        (Slot::Fruit, "/game/now/stops/2", json!(13), "off its reel"),
        (Slot::Fruit, "/draft/ntimes", json!(0), "NTIMES"),
        (Slot::Kept, "/0/game/now/stops/2", json!(13), "off its reel"),
        (Slot::Quiz, "/listed/1/best/right", json!(4), "score"),
        (Slot::Quiz, "/sitting/first/asked/0", json!(4), "does not have"),
        (Slot::Quiz, "/sitting/first/asked/0", json!(1), "twice"),
        (Slot::Quiz, "/sitting/first/asked", json!([]), "do not match"),
        (Slot::Quiz, "/sitting/first/turn", json!(2), "do not match"),
        (Slot::Quiz, "/sitting/first/status", json!("finished"), "do not match"),
        (Slot::Quiz, "/sitting/first/status", json!("quit"), "clock"),
        (Slot::Quiz, "/sitting/first/stopwatch/running_since", Value::Null, "clock"),
    ];
    for (slot, pointer, value, fault) in faults {
        assert_says(&damage(slot, &page.edited_save(slot, &[(pointer, value)])), fault);
    }
}

/// The JSON pointer of every number in `value`.
fn numbers(value: &Value, at: &str) -> Vec<String> {
    let within = |name: String, inner| numbers(inner, &format!("{at}/{name}"));
    match value {
        Value::Number(_) => vec![at.into()],
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(place, item)| within(format!("{place}"), item)).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, field)| within(name.clone(), field)).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn a_save_with_any_number_at_an_extreme_is_refused_or_can_be_played() {
    let page = well_used_page();
    let (mut refused, mut played) = (0, 0);
    for slot in [Slot::Slots, Slot::Fruit, Slot::Poker, Slot::Quiz] {
        let save: Value = serde_json::from_str(&page.storage[slot as usize]).unwrap();
        for pointer in numbers(&save["game"], "") {
            for extreme in [0, 0xff, 0xffff, u32::MAX.into(), u64::MAX] {
                let text = page.edited_save(slot, &[(&pointer, json!(extreme))]);
                if slot.read(&text).is_err() {
                    refused += 1;
                    continue;
                }
                played += 1;
                let mut page = page.reloaded();
                page.adopt(slot, &text);
                page.go(slot.key());
                let mut visitor = Visitor(Luck::new(seed(played), 0));
                (0..40).for_each(|_| page.send(visitor.act(&page.state)));
            }
        }
    }
    assert!(refused > 100 && played > 100, "{refused} were refused and {played} played");
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one_whatever_its_shape() {
    for slot in Slot::ALL {
        for text in [r#"{"format":2,"game":[1]}"#, r#"{"games":{},"format":99}"#] {
            assert_eq!(slot.read(text), Err(LoadError::Newer));
        }
    }
}

#[test]
fn a_reset_asks_first_and_spares_the_other_games() {
    for slot in Slot::ALL {
        let mut page = well_used_page();
        let before = page.storage.clone();
        page.send(saves::Action::AskToReset(slot));
        assert_says(&page.question().unwrap().text, slot.name());
        assert_eq!(page.storage, before);
        page.send(shell::Action::Agree);
        let changed = Slot::ALL.map(|other| page.storage[other as usize] != before[other as usize]);
        assert_eq!(changed, Slot::ALL.map(|other| other == slot));
        assert_eq!(page.shelf.is_empty(), slot == Slot::Quiz);
    }
}

#[test]
fn trouble_with_storage_is_told_until_it_is_over() {
    let mut page = Page::taking(&sums(3));
    page.send(saves::Action::Report(saves::Report::NotSaving));
    page.go("#/quiz");
    assert_says(&page.notices(), "not being saved");
    page.send(saves::Action::Report(saves::Report::SavingAgain));
    assert_eq!(page.notices(), "");

    page.shelf.clear();
    page.send(saves::Action::Report(saves::Report::Cleared));
    assert!(page.reloaded().state.quiz.paper().is_some());
}
