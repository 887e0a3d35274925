//! A save or an export. Whatever loads is played on, and `Page` checks each save that follows.
#![no_main]

use glasshouse::games::luck::{Luck, Seed};
use glasshouse::store::save::Slot;
use glasshouse::store::{Backup, Bytes, saves, shell};
use glasshouse_fuzz::page::Page;
use glasshouse_fuzz::visitor::Visitor;

const EXPORT: &[u8] = include_bytes!("../../tests/fixtures/format-1/export.json");

libfuzzer_sys::fuzz_target!(|text: &str| {
    if Backup::read(text.as_bytes()).is_ok() {
        play_on(importing(text.as_bytes()), "#/quiz", text);
    }
    for slot in Slot::ALL {
        let Ok(saved) = slot.read(text) else { continue };
        // A quiz save is nothing without its tests.
        let mut page = if slot == Slot::Quiz { importing(EXPORT) } else { Page::of_visitor(0) };
        page.send(saves::Action::Adopt(saved));
        play_on(page, if slot == Slot::Kept { "fruit" } else { slot.key() }, text);
    }
});

fn importing(export: &[u8]) -> Page {
    let mut page = Page::of_visitor(0);
    page.send(saves::Action::AskToImport(Bytes::new(export.into())));
    page.send(shell::Action::Agree);
    page
}

fn play_on(mut page: Page, route: &str, text: &str) {
    let mut visitor = Visitor(Luck::new(Seed::MIN, text.bytes().map(u32::from).sum()));
    page.go(route);
    for _ in 0..16 {
        page.send(visitor.act(&page.state));
    }
}
