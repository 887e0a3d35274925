//! Everything that touches the browser other than drawing: the store's edge.

mod dispatch;
mod effects;
mod files;
mod focus;
mod host;
mod input;
mod page;
mod sound;
mod storage;
mod subscription;
mod workers;

pub use dispatch::dispatch;
pub use effects::after;
pub use files::{open_backup, open_test};
pub use focus::lend_focus;
pub use page::{document, element, prefers_reduced_motion, scroll_into_view, scroll_to_top};
pub use subscription::use_slice;

use gloo_events::EventListener;

use crate::store::{Action, shell};

/// Loads the saves, opens the address, and follows the page's events from then on.
pub fn start() {
    // Through Yew, which would otherwise replace it with its own.
    yew::set_custom_panic_hook(Box::new(|panic| {
        host::show_fault(&panic.location().map(ToString::to_string).unwrap_or_default());
    }));
    let window = page::window();
    follow_width();
    navigate();
    EventListener::new(&window, "hashchange", |_| {
        navigate();
        focus::move_to_new_screen();
    })
    .forget();
    // Any action first takes up what another tab has saved.
    EventListener::new(&window, "storage", |_| dispatch(Action::Tick)).forget();
    // A hidden tab's timers crawl, so its reels stop at once.
    EventListener::new(&document(), "visibilitychange", |_| dispatch(Action::Revealed)).forget();
    input::listen();
    files::accept_drops();
    host::watch_releases(&|| dispatch(shell::Action::ReleaseReady));
}

fn navigate() {
    dispatch(shell::Action::Navigated(page::fragment()));
    scroll_to_top();
}

fn follow_width() {
    let Some(query) =
        page::media("(min-width: 56em) and (min-height: 32em) and (orientation: landscape)")
    else {
        return;
    };
    dispatch(shell::Action::Resized { is_wide: query.matches() });
    let target = query.clone();
    EventListener::new(&target, "change", move |_| {
        dispatch(shell::Action::Resized { is_wide: query.matches() })
    })
    .forget();
}
