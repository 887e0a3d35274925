//! The fruit machine's screens.

mod hint;
mod machine;
mod odds;
mod play;
mod reels;
mod setup;
mod summary;
mod transcript;

use yew::prelude::*;

pub use hint::EveryMove;

use super::widgets::{Picture, block, veil};
use crate::browser::use_slice;
use crate::games::fruit::{Options, Pictures};
use crate::store::fruit::StudyAction;
use crate::store::shell::Panel;

#[component]
pub fn Play() -> Html {
    let fruit = use_slice(|state| &state.fruit);
    let has_hints = use_slice(|state| &state.settings).hints;
    let is_form_beside = use_slice(|state| &state.shell).panel() == Panel::Machine;
    let parts = match fruit.shown() {
        None => setup::view(&fruit, is_form_beside),
        Some(game) if game.ending().is_some() => summary::view(&fruit, game),
        Some(game) => play::view(&fruit, game, has_hints),
    };
    block("play", parts)
}

#[component]
pub fn Study() -> Html {
    let fruit = use_slice(|state| &state.fruit);
    let shell = use_slice(|state| &state.shell);
    match shell.panel() {
        Panel::Machine => machine::view(&fruit, shell.is_wide),
        Panel::Transcript => html! { <transcript::Transcript /> },
        _ if fruit.save.hides_odds => veil(StudyAction::RevealOdds.into()),
        _ => html! { <odds::OddsPanels /> },
    }
}

fn picture_of(picture: u8, pictures: Pictures) -> Picture {
    match pictures {
        Pictures::Fruit => Picture::Drawn(pictures.name(picture)),
        Pictures::Cards => {
            Picture::Rank { label: pictures.name(picture), is_red: picture.is_multiple_of(2) }
        }
    }
}

fn machine_name(options: &Options) -> &'static str {
    let is_like = |preset: Options| options.with_machine_of(&preset) == *options;
    if is_like(Options::orchard()) {
        "Orchard"
    } else if is_like(Options::standard()) {
        "Standard"
    } else {
        "Your machine"
    }
}
