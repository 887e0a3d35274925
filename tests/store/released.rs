//! What format 1 stored and shared, which every later release must open.

use std::fs;

use glasshouse::store::link::{self, Link, QuizLink};
use glasshouse::store::quiz::TakeAction;
use glasshouse::store::save::{FORMAT, Slot};
use glasshouse::store::shell;
use serde_json::{Value, json};

use crate::backups::offered;
use crate::support::*;

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("tests/fixtures/format-1/{name}")).unwrap()
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn saved(slot: Slot) -> String {
    fixture(&format!("saves/{}.json", slot.key()))
}

/// Holds the page to the saves, and plays on from them.
fn assert_has_every_game(mut page: Page) {
    let (state, fruit) = (page.state.clone(), page.fruit_game());
    let found = [
        (Slot::Slots, "/game/balance", json!(state.slots.shown().balance())),
        (Slot::Fruit, "/game/now/credit", json!(fruit.credit())),
        (Slot::Fruit, "/game/now/stops", json!(fruit.steps().last().unwrap().stops())),
        (Slot::Kept, "/0/name", json!(state.fruit.kept.0[0].name)),
        (Slot::Poker, "/table/game", json!(state.poker.save.table.game())),
        (Slot::Quiz, "/listed/0/best/right", json!(state.quiz.save.listed[0].best.unwrap().right)),
        (Slot::Settings, "/name", json!(state.settings.name)),
    ];
    for (slot, pointer, value) in found {
        let old = parsed(&saved(slot));
        assert_eq!(old["game"].pointer(pointer), Some(&value), "{slot:?}");
        // Until there is a migration, nothing at all may differ.
        assert!(old["format"] != FORMAT || parsed(&slot.write(&state)) == old, "{slot:?}");
    }
    page.go("#/quiz");
    page.send(TakeAction::Resume);
    assert_eq!((page.refusal(), page.attempt().turn()), ("", 1));
    assert_eq!(page.state.quiz.paper().unwrap().title(), "Planets");
}

#[test]
fn the_saves_open_whole() {
    let mut page = Page::at("#/");
    Slot::ALL.into_iter().for_each(|slot| page.adopt(slot, &saved(slot)));
    let id = page.sitting().test.clone();
    page.shelf.insert(id.clone(), fixture(&format!("tests/{id}.txt")));
    assert_has_every_game(page);
}

#[test]
fn the_export_opens_whole() {
    let mut page = offered(&fixture("export.json"));
    page.send(shell::Action::Agree);
    assert_has_every_game(page);
}

/// The fragment that asks for the same again.
fn rewritten(link: Link) -> String {
    match link {
        Link::Slots(link) => link.fragment(),
        Link::Fruit(link) => link.fragment(),
        Link::Poker(link) => link.fragment(),
        Link::Quiz(link) => QuizLink::fragment_start(link.plan) + &link.packed_test,
    }
}

#[test]
fn every_link_opens_with_all_its_settings() {
    let links = parsed(&fixture("links.json"));
    assert!(links.as_array().unwrap().len() >= 4);
    for entry in links.as_array().unwrap() {
        let fragment = entry["fragment"].as_str().unwrap();
        let page = Page::at(fragment);
        assert_eq!(page.refusal(), "", "{}", entry["about"]);
        assert_ne!(page.storage, Page::at("#/").storage, "{}", entry["about"]);

        let again = rewritten(link::parse(fragment, seed(1)).1.unwrap().unwrap());
        for setting in fragment.split(['?', '&']) {
            assert!(again.split(['?', '&']).any(|kept| kept == setting), "{setting} in {again}");
        }
    }
}
