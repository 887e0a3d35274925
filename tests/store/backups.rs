//! An import is checked whole, and changes all or nothing.

use glasshouse::games::quiz::Paper;
use glasshouse::store::save::Slot;
use glasshouse::store::{Bytes, saves, shell};
use serde_json::{Map, Value, json};

use crate::saves::well_used_page;
use crate::support::*;

/// As static/js/backup.js writes it.
fn export(page: &Page) -> Value {
    let saves = Slot::ALL.map(|slot| (slot.key().into(), json!(page.storage[slot as usize])));
    json!({ "format": 1, "saves": Map::from_iter(saves), "tests": page.shelf })
}

pub fn offered(file: &str) -> Page {
    let mut page = Page::at("#/saves");
    page.send(saves::Action::AskToImport(Bytes::new(file.into())));
    page
}

#[test]
fn an_import_says_what_it_replaces_and_brings_everything() {
    let old = well_used_page();
    let mut file = export(&old);
    file["saves"]["set-aside.poker.1"] = json!("damaged beyond reading");
    let mut page = offered(&format!("\u{feff}{file}"));
    Slot::ALL.iter().for_each(|slot| assert_says(&page.question().unwrap().text, slot.name()));
    assert_eq!(page.storage, Page::at("#/").storage);
    page.send(shell::Action::Agree);
    assert_eq!((page.storage, page.shelf), (old.storage, old.shelf));
}

#[test]
fn one_fault_anywhere_refuses_the_whole_import() {
    let old = well_used_page();
    let (id, test) = old.shelf.first_key_value().unwrap();
    let keyless = Paper::open(test.replace("\"correct\":true", "\"correct\":false")).unwrap();
    let with = |part: &str, key: &str, text: &str| {
        let mut file = export(&old);
        file[part][key] = json!(text);
        file.to_string()
    };
    let whole = export(&old).to_string();
    let off_its_reel = old.edited_save(Slot::Slots, &[("/game/stops/0", json!(20))]);
    let faults = [
        (whole[..whole.len() - 1].into(), "cut short"),
        ("[".repeat(99_999), "not a Glasshouse export"),
        (whole.replace("\"format\":1", "\"format\":2"), "newer release"),
        (json!({ "format": 1, "saves": {}, "tests": {} }).to_string(), "no saves"),
        (with("saves", "slots", &off_its_reel), "Slots is damaged. A stop is off its reel."),
        (with("saves", "poker", r#"{"format":2}"#), "newer release"),
        (with("saves", "roulette", "{}"), "“roulette”"),
        (with("tests", id, &test.replace("What", "Who")), "altered"),
        (with("tests", keyless.id(), keyless.text()), "No answer is marked"),
    ];
    for (file, fault) in faults {
        let page = offered(&file);
        assert_says(page.refusal(), "Nothing was imported.");
        assert_says(page.refusal(), fault);
        assert!(page.question().is_none());
    }
}
