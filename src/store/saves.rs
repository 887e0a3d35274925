//! Looking after saves: taking them up, reporting trouble, export, import and reset.

use std::rc::Rc;

use super::save::{Saved, Slot};
use super::shell::{Notice, Question, Topic};
use super::{Backup, Bytes, Effect, Refusal, Turn, fruit, poker, quiz, slots};

/// Starts the storage key of a damaged save.
pub const SET_ASIDE: &str = "set-aside.";

/// What storage has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    NotSaving,
    SavingAgain,
    Cleared,
    Newer(Slot),
    /// It is left in place if there is no room to set it aside.
    Damaged {
        slot: Slot,
        why: String,
        key: String,
        is_in_place: bool,
    },
    /// The keys of all damaged saves.
    SetAside(Vec<String>),
}

#[derive(Clone)]
pub enum Action {
    /// From storage: at the start, or because another tab has moved.
    Adopt(Saved),
    Report(Report),
    AskToReset(Slot),
    Reset(Slot),
    Export,
    AskToImport(Bytes),
    Import(Rc<Backup>),
    DownloadSetAside(String),
    AskToDeleteSetAside(String),
    DeleteSetAside(String),
}

pub(super) fn reduce(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Adopt(saved) => adopt(turn, saved),
        Action::Report(report) => hear(turn, report),
        Action::AskToReset(slot) => turn.ask(Question {
            title: "Reset?",
            text: format!(
                "Everything saved for {} will be deleted. The other games stay as they are.",
                slot.name()
            ),
            yes: "Reset",
            no: "Cancel",
            action: Action::Reset(slot).into(),
        }),
        Action::Reset(slot) => {
            if slot == Slot::Quiz {
                turn.effect(Effect::RemoveTests(turn.state.quiz.save.tests_in_use()));
            }
            adopt(turn, slot.fresh(turn.fresh_seed));
            turn.inform(format!("{}: reset.", slot.name()));
        }
        Action::Export => turn.effect(Effect::Export),
        Action::AskToImport(bytes) => {
            let backup =
                Backup::read(&bytes).map_err(|why| format!("Nothing was imported. {why}"))?;
            let names: Vec<&str> = backup.slots.iter().map(|slot| slot.name()).collect();
            turn.ask(Question {
                title: "Import this file?",
                text: format!(
                    "It will replace what this device has saved for: {}.",
                    names.join(", ")
                ),
                yes: "Replace",
                no: "Cancel",
                action: Action::Import(Rc::new(backup)).into(),
            });
        }
        Action::Import(backup) => turn.effect(Effect::Import(backup)),
        Action::DownloadSetAside(key) => turn.effect(Effect::DownloadSetAside(key)),
        Action::AskToDeleteSetAside(key) => turn.ask(Question {
            title: "Delete this damaged save?",
            text: "It cannot be brought back.".into(),
            yes: "Delete",
            no: "Cancel",
            action: Action::DeleteSetAside(key).into(),
        }),
        Action::DeleteSetAside(key) => turn.effect(Effect::DeleteSetAside(key)),
    }
    Ok(())
}

fn adopt(turn: &mut Turn, saved: Saved) {
    match saved {
        Saved::Slots(save) => turn.state.slots = slots::Slice::new(*save).into(),
        Saved::Fruit(save) => fruit::adopt(turn, *save),
        Saved::Kept(kept) => turn.state.fruit.edit().kept = kept.into(),
        Saved::Poker(save) => poker::adopt(turn, *save),
        Saved::Quiz(save) => quiz::adopt(turn, *save),
        Saved::Settings(settings) => turn.state.settings = settings.into(),
    }
}

fn hear(turn: &mut Turn, report: Report) {
    let (topic, text, offer) = match report {
        Report::SavingAgain => return turn.dismiss(Topic::NotSaved),
        Report::SetAside(keys) => return turn.state.shell.edit().set_aside = keys,
        Report::NotSaving => (
            Topic::NotSaved,
            "Your games are not being saved: storage is full or blocked.".into(),
            Some(("Export", Action::Export.into())),
        ),
        Report::Cleared => {
            if let Some(paper) = turn.state.quiz.paper().cloned() {
                turn.effect(Effect::KeepTest(paper));
            }
            let text = "Storage was cleared, so your games were not being saved. This tab has saved them again.";
            (Topic::NotSaved, text.into(), None)
        }
        Report::Newer(slot) => (
            Topic::Save(slot),
            format!(
                "{}: a newer release made this save, so it is left alone and play here is not being saved.",
                slot.name()
            ),
            Some(("Update", super::shell::Action::TakeRelease.into())),
        ),
        Report::Damaged { slot, why, key, is_in_place } => (
            Topic::Save(slot),
            match is_in_place {
                false => format!("{}: a damaged save was set aside. {why}", slot.name()),
                true => format!(
                    "{}: the save is damaged and storage is full, so play here is not being saved. {why}",
                    slot.name()
                ),
            },
            Some(("Download", Action::DownloadSetAside(key).into())),
        ),
    };
    turn.notify(Notice { topic, text, offer });
}
