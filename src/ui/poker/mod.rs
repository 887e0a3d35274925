//! Five-card draw's screens.

mod analyse;
mod cards;
mod coach;
mod record;
mod table;

use std::hint::black_box;

use yew::prelude::*;

use super::widgets::{all, block, button, dock, switch, use_top_of};
use crate::browser::{after, use_slice};
use crate::games::poker::{Advice, Stage};
use crate::store::poker::Action;
use crate::store::settings;
use crate::store::shell::Panel;

const WARM_UP_AFTER_MS: u32 = 100;

#[component]
pub fn Play() -> Html {
    let poker = use_slice(|state| &state.poker);
    let settings = use_slice(|state| &state.settings);
    let table = &poker.save.table;
    let (hand, opponent) = (table.dealt_hand(), table.opponent());
    // The first solve also compiles the solver and builds its tables, so no tap should wait for it.
    use_effect_with([opponent as usize, 0], move |_| {
        after(WARM_UP_AFTER_MS, Box::new(move || _ = black_box(Advice::new(hand, opponent))))
    });
    let has_played =
        table.game() > 1 || table.stage() >= Stage::Showdown || table.record().games() > 0;
    let quick_play = (has_played || settings.quick_play)
        .then(|| switch("Quick play", settings.quick_play, settings::Action::ToggleQuickPlay));
    block(
        "play",
        vec![
            html! { <table::PokerTable /> },
            if settings.coach { coach::line(table) } else { Html::default() },
            dock(vec![
                block(
                    "switches",
                    vec![
                        switch("Coach", settings.coach, settings::Action::ToggleCoach),
                        quick_play.unwrap_or_default(),
                    ],
                ),
                button("Proceed", Action::Proceed).main().html(),
            ]),
        ],
    )
}

#[component]
pub fn Study() -> Html {
    let poker = use_slice(|state| &state.poker);
    let has_coach = use_slice(|state| &state.settings).coach;
    use_top_of([poker.replay.is_some().into(), 0]);
    let table = &poker.save.table;
    match (use_slice(|state| &state.shell).panel(), &poker.replay) {
        (Panel::Analyse, _) => analyse::view(&poker),
        (_, Some(replay)) => record::replay(replay),
        _ => all(vec![coach::view(table, has_coach), record::view(table)]),
    }
}
