//! Carries out what the reducer asked for. Results come back as actions.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsValue;

use super::dispatch::dispatch;
use super::host::{self, entry, when_done};
use super::subscription::current;
use super::{files, page, sound, storage, workers};
use crate::store::quiz::OpenAction;
use crate::store::save::Slot;
use crate::store::{Action, Backup, Effect, shell};

pub fn run(effect: Effect) {
    match effect {
        Effect::Sound(cue) => sound::play(cue),
        Effect::Announce(sentence) => page::announce(&sentence),
        Effect::After { milliseconds, action } => {
            after(milliseconds, Box::new(|| dispatch(action)))
        }
        Effect::SetFragment(fragment) => page::replace_link_with(fragment),
        Effect::StartJob { id, request, payload, file_name } => {
            workers::start(id, &request, &payload, file_name)
        }
        Effect::StopJob(id) => workers::stop(id),
        Effect::Copy(text) => when_done(
            host::copy_text(&text),
            Box::new(|copied| dispatch(shell::Action::Copied(copied.is_some()))),
        ),
        Effect::Download { file_name, text } => {
            host::download(file_name, &Array::of1(&text.into()))
        }
        // After the redraw that puts every question on the page.
        Effect::Print => after(0, Box::new(|| _ = page::window().print())),
        Effect::ListHostedTests => when_done(
            host::list_hosted_tests(),
            Box::new(|names| {
                let names = names.map(|names| Array::from(&names)).unwrap_or_default();
                dispatch(OpenAction::Hosted(
                    names.iter().filter_map(|name| name.as_string()).collect(),
                ));
            }),
        ),
        Effect::FetchHostedTest(name) => when_done(
            host::fetch_hosted_test(&name),
            Box::new(|buffer| {
                dispatch(OpenAction::Downloaded {
                    name,
                    bytes: buffer.as_ref().map(files::bytes_of),
                })
            }),
        ),
        Effect::FetchKeptTest(id) => when_done(
            host::fetch_test(&id),
            Box::new(|text| {
                dispatch(OpenAction::Fetched { id, text: text.and_then(|text| text.as_string()) })
            }),
        ),
        Effect::KeepTest(paper) => when_done(
            host::keep_tests(&Array::of1(&entry(paper.id(), paper.text()))),
            Box::new(move |kept| {
                dispatch(OpenAction::Kept { id: paper.id().into(), is_kept: kept.is_some() })
            }),
        ),
        Effect::RemoveTests(ids) => remove_tests(&ids),
        Effect::Export => export(),
        Effect::Import(backup) => import(backup),
        Effect::DownloadSetAside(key) => {
            host::download(
                &format!("glasshouse-{key}.txt"),
                &Array::of1(&storage::read(&key).into()),
            );
        }
        Effect::DeleteSetAside(key) => {
            storage::write(&key, None);
            dispatch(Action::Tick);
        }
        Effect::TakeNewRelease => host::take_new_release(),
    }
}

pub fn after(milliseconds: u32, then: Box<dyn FnOnce()>) {
    Timeout::new(milliseconds, then).forget();
}

fn remove_tests(ids: &[String]) {
    // The tests of a newer release's save are not ours to remove.
    if !storage::is_locked(Slot::Quiz) {
        when_done(host::remove_tests(&ids.iter().map(JsValue::from).collect()), Box::new(drop));
    }
}

/// What the page holds goes in too, since storage may have refused it.
fn export() {
    let state = current();
    let unlocked = Slot::ALL.into_iter().filter(|&slot| !storage::is_locked(slot));
    let saves = unlocked.map(|slot| entry(slot.key(), &slot.write(&state))).collect();
    let tests = state.quiz.paper().iter().map(|paper| entry(paper.id(), paper.text())).collect();
    host::export_everything(&saves, &tests);
}

/// The tests go first: adding them changes nothing until a save names them.
fn import(backup: Rc<Backup>) {
    let refuse =
        |why: &str| dispatch(shell::Action::Refused(format!("Nothing was imported. {why}")));
    if backup.slots.iter().any(|&slot| storage::is_locked(slot)) {
        return refuse("It would overwrite a save that this release cannot read.");
    }
    let tests = backup.papers.iter().map(|paper| entry(paper.id(), paper.text())).collect();
    let then = move |kept: Option<JsValue>| {
        let mut unused = current().quiz.save.tests_in_use();
        unused.extend(backup.papers.iter().map(|paper| paper.id().into()));
        if (kept.is_some() || backup.papers.is_empty()) && storage::replace_all(&backup.saves) {
            dispatch(shell::Action::Inform("Imported.".into()));
        } else {
            refuse("Storage is full or blocked.");
        }
        let in_use = current().quiz.save.tests_in_use();
        unused.retain(|id| !in_use.contains(id));
        remove_tests(&unused);
    };
    when_done(host::keep_tests(&tests), Box::new(then));
}
