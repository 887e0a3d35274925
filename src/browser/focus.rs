//! Keeps the focus on the page when the element that had it goes away.

use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::{effects, page};

/// In order of preference. Only the first that can be seen will take the focus.
const HOMES: [&str; 6] = [
    "dialog[open] button",
    "#app button.main",
    "#app .main input",
    "#app [aria-selected=true]",
    "#app h1",
    "#lobby h1",
];

fn focused() -> Option<Element> {
    page::document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// It never asks what can be seen, which would force a layout after every action.
pub fn keep_through_redraw() {
    if focused().is_some() {
        effects::after(0, Box::new(|| _ = focused().is_some() || go_home()));
    }
}

/// The lobby is hidden rather than removed, so its link may seem to have the focus still.
pub fn move_to_new_screen() {
    if focused().is_some() {
        effects::after(0, Box::new(|| _ = page::element("dialog[open]").is_some() || go_home()));
    }
}

/// Returns whether anything took the focus.
pub fn go_home() -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    HOMES.into_iter().filter_map(page::element).any(|home| {
        _ = home.unchecked_ref::<HtmlElement>().focus_with_options(&options);
        page::document().active_element() == Some(home)
    })
}

/// Returns what gives the focus back to where it is now, for when a dialog closes.
pub fn lend_focus() -> impl FnOnce() {
    let opener = focused();
    || _ = opener.map(|opener| opener.unchecked_ref::<HtmlElement>().focus())
}
