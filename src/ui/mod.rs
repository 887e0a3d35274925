//! The screens. Components draw state and send actions, and hold no rules.
//!
//! Only what subscribes to the store or owns a timer is a component. The rest are plain
//! functions, since each component type adds about a kilobyte to the page.

mod fruit;
mod poker;
mod quiz;
mod saves;
mod shell;
mod simulation;
mod slots;
mod widgets;

use crate::browser;

/// From `authors` in Cargo.toml.
const AUTHORS: &str = env!("CARGO_PKG_AUTHORS");

/// Shown with the credits. A host may label its builds, as the workflow does with the commit.
const RELEASE: &str = match option_env!("GLASSHOUSE_RELEASE") {
    Some(label) => label,
    None => env!("CARGO_PKG_VERSION"),
};

pub fn start() {
    browser::start();
    let root = browser::element("#app").expect("index.html has a place for the app");
    yew::Renderer::<shell::App>::with_root(root).render();
}
