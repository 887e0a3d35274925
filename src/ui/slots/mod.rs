//! The slot machine's screens.

mod editor;
mod odds;
mod play;
mod symbols;
mod wager;

use yew::prelude::*;

pub use play::Play;

use super::widgets::veil;
use crate::browser::use_slice;
use crate::store::shell::Panel;
use crate::store::slots::Action;

#[component]
pub fn Study() -> Html {
    let slots = use_slice(|state| &state.slots);
    match use_slice(|state| &state.shell).panel() {
        Panel::Machine => editor::view(&slots),
        _ if slots.save.hides_odds => veil(Action::RevealOdds.into()),
        _ => odds::view(slots.shown()),
    }
}
