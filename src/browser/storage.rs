//! The saves in localStorage, which other tabs, other releases and the browser may also change.

use std::cell::RefCell;

use web_sys::Storage;

use super::page;
use crate::store::State;
use crate::store::save::{LoadError, Slot};
use crate::store::saves::{Action, Report, SET_ASIDE};

/// Other sites may share the origin.
const PREFIX: &str = "glasshouse.";

#[derive(Default)]
struct Ledger {
    slots: [Entry; Slot::ALL.len()],
    is_failing: bool,
    /// Damaged saves are listed again whenever the number of keys changes.
    key_count: Option<u32>,
}

#[derive(Default)]
struct Entry {
    /// The text last read or written.
    stored: Option<String>,
    /// Storage holds what the page does.
    is_saved: bool,
    /// Storage holds something that must not be overwritten.
    is_locked: bool,
}

thread_local! {
    static LEDGER: RefCell<Ledger> = RefCell::default();
}

fn storage() -> Option<Storage> {
    page::window().local_storage().ok()?
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

/// None removes the key. Returns whether it worked.
pub fn write(key: &str, text: Option<&str>) -> bool {
    let key = [PREFIX, key].concat();
    storage().is_some_and(|storage| match text {
        Some(text) => storage.set_item(&key, text).is_ok(),
        None => storage.remove_item(&key).is_ok(),
    })
}

/// Whatever has changed in storage since this tab last looked.
pub fn take_up_news() -> Vec<Action> {
    let Some(storage) = storage() else { return Vec::new() };
    LEDGER.with_borrow_mut(|ledger| {
        let mut news = Vec::new();
        let mut was_cleared = false;
        for (slot, entry) in Slot::ALL.into_iter().zip(&mut ledger.slots) {
            let stored = read(slot.key());
            if stored != entry.stored {
                *entry = Entry { stored, ..Entry::default() };
                was_cleared |= entry.stored.is_none();
                news.extend(entry.examine(slot));
            }
        }
        if was_cleared {
            news.push(Action::Report(Report::Cleared));
        }
        let key_count = storage.length().ok();
        if std::mem::replace(&mut ledger.key_count, key_count) != key_count {
            let keys = (0..key_count.unwrap_or(0)).filter_map(|place| storage.key(place).ok()?);
            let ours = keys.filter_map(|key| {
                key.strip_prefix(PREFIX).filter(|key| key.starts_with(SET_ASIDE)).map(String::from)
            });
            news.push(Action::Report(Report::SetAside(ours.collect())));
        }
        news
    })
}

impl Entry {
    fn examine(&mut self, slot: Slot) -> Option<Action> {
        let text = self.stored.as_deref()?;
        Some(match slot.read(text) {
            Ok(saved) => {
                self.is_saved = true;
                Action::Adopt(saved)
            }
            Err(LoadError::Newer) => {
                self.is_locked = true;
                Action::Report(Report::Newer(slot))
            }
            Err(LoadError::Damaged(why)) => {
                let key = format!("{SET_ASIDE}{}.{}", slot.key(), js_sys::Date::now() as u64);
                // With no room for a copy, it stays where it is.
                self.is_locked = !write(&key, Some(text));
                let key = if self.is_locked { slot.key().into() } else { key };
                Action::Report(Report::Damaged { slot, why, key, is_in_place: self.is_locked })
            }
        })
    }
}

/// Writes every slot that storage does not hold. Reports when that starts or stops failing.
pub fn save_changes(before: &State, after: &State) -> Option<Report> {
    LEDGER.with_borrow_mut(|ledger| {
        let mut is_failing = false;
        for (slot, entry) in Slot::ALL.into_iter().zip(&mut ledger.slots) {
            entry.is_saved &= slot.identity(before) == slot.identity(after);
            if !entry.is_saved && !entry.is_locked {
                let text = slot.write(after);
                entry.is_saved = write(slot.key(), Some(&text));
                is_failing |= !entry.is_saved;
                if entry.is_saved {
                    entry.stored = Some(text);
                }
            }
        }
        let has_changed = std::mem::replace(&mut ledger.is_failing, is_failing) != is_failing;
        has_changed.then_some(if is_failing { Report::NotSaving } else { Report::SavingAgain })
    })
}

pub fn is_locked(slot: Slot) -> bool {
    LEDGER.with_borrow(|ledger| ledger.slots[slot as usize].is_locked)
}

/// Writes all of these keys and texts, or leaves storage as it was.
pub fn replace_all(saves: &[(String, String)]) -> bool {
    let old: Vec<Option<String>> = saves.iter().map(|(key, _)| read(key)).collect();
    let written = saves.iter().take_while(|(key, text)| write(key, Some(text))).count();
    if written < saves.len() {
        // Backwards, so that each old text finds the room that it had.
        for place in (0..written).rev() {
            write(&saves[place].0, old[place].as_deref());
        }
    }
    written == saves.len()
}
