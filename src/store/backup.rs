//! Reads an export file. static/js/backup.js writes it.

use super::save::{FORMAT, LoadError, Slot};
use super::saves::SET_ASIDE;
use crate::games::figures::excerpt;
use crate::games::json::{from_json, member, members};
use crate::games::quiz::Paper;

pub const MAX_BACKUP_BYTES: u64 = 500 << 20;

/// An export that has been checked whole.
pub struct Backup {
    /// Storage keys and their text: the slots, and any damaged saves that were set aside.
    pub saves: Vec<(String, String)>,
    pub slots: Vec<Slot>,
    pub papers: Vec<Paper>,
}

impl Backup {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        const NOT_OURS: &str = "This is not a Glasshouse export, or it was cut short.";
        const NEWER: &str = "This export comes from a newer release. Update Glasshouse first.";
        let text = std::str::from_utf8(bytes).map_err(|_| NOT_OURS)?.trim_start_matches('\u{feff}');
        let file = members(text).ok_or(NOT_OURS)?;
        if member(&file, "format").and_then(from_json::<u32>).ok_or(NOT_OURS)? > FORMAT {
            return Err(NEWER.into());
        }
        let part = |name| member(&file, name).and_then(texts).ok_or(NOT_OURS);
        let mut backup = Self { saves: part("saves")?, slots: Vec::new(), papers: Vec::new() };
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
        for (id, text) in part("tests")? {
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

/// A JSON object of strings.
fn texts(json: &str) -> Option<Vec<(String, String)>> {
    members(json)?.into_iter().map(|(key, text)| Some((key, from_json(text)?))).collect()
}
