//! The end of a game: its summary, and the ways to play on.

use std::rc::Rc;

use yew::prelude::*;

use super::play::figures;
use super::reels::FruitReels;
use crate::games::figures::{counted, grouped};
use crate::games::fruit::Game;
use crate::store::fruit::{FormAction, PlayAction, Slice};
use crate::ui::widgets::*;

pub fn view(fruit: &Slice, game: &Game) -> Vec<Html> {
    let ending = game.ending().map_or("", |ending| ending.sentence());
    let summary = html! {
        <div class="stack summary" data-testid="summary">
            { heading(&format!("Game over. {ending}")) }
            { figures(fruit, game, true) }
        </div>
    };
    let top_up =
        field("Add credit", fruit.top_up(), Rc::new(|text| PlayAction::TypeTopUp(text).into()))
            .number()
            .html();
    let carry_on = form(
        "inline",
        PlayAction::Continue.into(),
        vec![top_up, button("Continue", PlayAction::Continue).key("C").html()],
    );
    let replay =
        button("Replay with the same luck", PlayAction::ReplaySameLuck).class("link").key("R");
    vec![
        summary,
        html! { <FruitReels /> },
        block("strip replay", vec![paragraph(&rival(fruit, game)), replay.html()]),
        dock(vec![carry_on, button("New game", FormAction::NewGame).main().html()]),
    ]
}

fn rival(fruit: &Slice, game: &Game) -> String {
    match fruit.rival.flatten().filter(|_| !fruit.save.hides_odds) {
        Some(best) if best.credit == 0 => {
            format!("Best play would have run out after {}.", counted(best.pulls.into(), "move"))
        }
        Some(best) => format!(
            "Best play would have had {} left after {}.",
            grouped(best.credit),
            counted(best.pulls.into(), "move")
        ),
        None if fruit.save.is_batch && game.summary().pulls > 0 => {
            "That was best play. Can you beat it?".into()
        }
        None => "Could you do better?".into(),
    }
}
