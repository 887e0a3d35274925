//! The lobby is plain HTML, so that it works before the wasm. This only says where each game stands.

use yew::prelude::*;

use crate::browser::{element, use_slice};
use crate::games::figures::grouped;

#[component]
pub fn Statuses() -> Html {
    let (slots, fruit) = (use_slice(|state| &state.slots), use_slice(|state| &state.fruit));
    let (poker, quiz) = (use_slice(|state| &state.poker), use_slice(|state| &state.quiz));

    show(
        "#status-slots",
        slots.is_in_progress().then(|| format!("Balance {}", grouped(slots.save.game.balance()))),
    );
    let fruit_game = fruit.save.game.as_ref().filter(|_| fruit.is_in_progress());
    show("#status-fruit", fruit_game.map(|game| format!("Credit {}", grouped(game.credit()))));
    let table = &poker.save.table;
    let totals = table.totals(table.opponent());
    let rival = table.opponent().name().trim_end_matches(" CPU");
    show(
        "#status-poker",
        (totals.games() > 0)
            .then(|| format!("You {} · {rival} {}", totals.wins(), totals.losses())),
    );
    let attempt = quiz
        .save
        .sitting
        .as_ref()
        .filter(|_| quiz.is_in_progress())
        .map(|sitting| sitting.attempt());
    show(
        "#status-quiz",
        attempt
            .map(|attempt| format!("Question {} of {}", attempt.turn() + 1, attempt.score().asked)),
    );
    Html::default()
}

/// With no status, the stylesheet shows the tile's own line instead.
fn show(selector: &str, status: Option<String>) {
    if let Some(line) = element(selector) {
        line.set_text_content(status.as_deref());
    }
}
