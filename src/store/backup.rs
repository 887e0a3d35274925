//! Reads an export file. static/js/backup.js writes it.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::save::{FORMAT, LoadError, Slot};
use super::saves::SET_ASIDE;
use crate::games::figures::excerpt;
use crate::games::quiz::Paper;

pub const MAX_BACKUP_BYTES: u64 = 500 << 20;

/// An export that has been checked whole.
pub struct Backup {
    /// Storage keys and their text: the slots, and any damaged saves that were set aside.
    pub saves: Vec<(String, String)>,
    pub slots: Vec<Slot>,
    pub papers: Vec<Paper>,
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

#[derive(Deserialize)]
struct File {
    saves: Entries,
    tests: Entries,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        const NOT_OURS: &str = "This is not a Glasshouse export, or it was cut short.";
        const NEWER: &str = "This export comes from a newer release. Update Glasshouse first.";
        let text = std::str::from_utf8(bytes).map_err(|_| NOT_OURS)?.trim_start_matches('\u{feff}');
        if serde_json::from_str::<Version>(text).map_err(|_| NOT_OURS)?.format > FORMAT {
            return Err(NEWER.into());
        }
        let File { saves, tests } = serde_json::from_str(text).map_err(|_| NOT_OURS)?;
        let mut backup = Self { saves: saves.0, slots: Vec::new(), papers: Vec::new() };
        for (key, text) in backup.saves.iter().filter(|(key, _)| !key.starts_with(SET_ASIDE)) {
            let slot = Slot::ALL
                .into_iter()
                .find(|slot| slot.key() == key && !backup.slots.contains(slot));
            let slot =
                slot.ok_or_else(|| format!("It holds an unexpected save, “{}”.", excerpt(key)))?;
            match slot.read(text) {
                Ok(_) => {}
                Err(LoadError::Newer) => return Err(NEWER.into()),
                Err(LoadError::Damaged(why)) => {
                    return Err(format!("Its save for {} is damaged. {why}", slot.name()));
                }
            }
            backup.slots.push(slot);
        }
        for (id, text) in tests.0 {
            let damaged = |why: String| format!("One of its tests is damaged. {why}");
            let paper = Paper::open(text).map_err(damaged)?;
            paper.to_test().map_err(damaged)?;
            if paper.id() != id {
                return Err(damaged(format!("“{}” has been altered.", excerpt(paper.title()))));
            }
            backup.papers.push(paper);
        }
        if backup.slots.is_empty() { Err("This export holds no saves.".into()) } else { Ok(backup) }
    }
}

/// A JSON object of strings, as a list: a map type would add 3 kB to the page for this alone.
struct Entries(Vec<(String, String)>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object of strings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
