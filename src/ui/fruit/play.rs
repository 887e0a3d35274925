//! A game under way: by hand, or as a batch run.

use yew::prelude::*;

use super::hint;
use super::reels::FruitReels;
use crate::games::fruit::Game;
use crate::store::fruit::{BatchAction, PlayAction, Slice};
use crate::ui::widgets::*;

pub fn view(fruit: &Slice, game: &Game, has_hints: bool) -> Vec<Html> {
    let (line, moves, main) = if fruit.save.is_batch {
        batch_controls(fruit, game)
    } else {
        controls(fruit, game, has_hints)
    };
    vec![
        figures(fruit, game, false),
        html! { <FruitReels /> },
        line,
        dock(vec![block("moves", moves), main]),
    ]
}

pub fn figures(fruit: &Slice, game: &Game, has_losses: bool) -> Html {
    let summary = game.summary();
    let has_just_moved = fruit.motion.serial > 0 && !fruit.is_moving() && !fruit.is_watching;
    let before = if has_just_moved { game.credit_before_last_move() } else { game.credit() };
    let mut figures = vec![
        counting_stat(
            if has_losses { "Credit left" } else { "Credit" },
            game.credit(),
            before,
            "credit",
        ),
        stat("Pulls", summary.pulls.to_string(), "", Some("pulls")),
        stat("Wins", summary.wins.to_string(), "", None),
    ];
    figures.extend(has_losses.then(|| stat("Losses", summary.losses.to_string(), "", None)));
    stats(figures)
}

fn controls(fruit: &Slice, game: &Game, has_hints: bool) -> (Html, Vec<Html>, Html) {
    let pointed = hint::pointed_move(fruit, has_hints).map(|pointed| pointed.label());
    let extra = |label: &'static str, key, action: PlayAction| {
        let class = if pointed == Some(label) { "pointed" } else { "" };
        button(label, action).class(class).key(key).off(game.must_pull_all()).html()
    };
    let moves = vec![
        extra("Nudge", "N", PlayAction::Nudge),
        extra("Pull some", "P", PlayAction::PullSome),
        button("Quit", PlayAction::Quit).class("quiet").key("Q").html(),
    ];
    (
        hint::line(fruit, game, has_hints),
        moves,
        button("Pull all", PlayAction::PullAll).main().html(),
    )
}

fn batch_controls(fruit: &Slice, game: &Game) -> (Html, Vec<Html>, Html) {
    let doing = game
        .last_step()
        .map_or("makes the best move each time.".into(), |step| format!("{}.", step.made().name()));
    let moves = vec![
        button(if fruit.is_watching { "Pause" } else { "Watch" }, BatchAction::ToggleWatching)
            .key("W")
            .html(),
        button("Take over", BatchAction::TakeOver).key("T").html(),
        button("Quit", PlayAction::Quit).class("quiet").key("Q").html(),
    ];
    (
        block("strip", vec![paragraph(&format!("Batch run: {doing}"))]),
        moves,
        button("Finish at once", BatchAction::Finish).main().html(),
    )
}
