//! The best move and why, and the worth of every other.

use yew::prelude::*;

use super::setup::prizes;
use crate::browser::use_slice;
use crate::games::figures::{percent, signed};
use crate::games::fruit::{Game, Move, Prospect};
use crate::store::fruit::{Slice, StudyAction};
use crate::store::settings;
use crate::store::shell::{self, Dialog};
use crate::ui::widgets::*;

/// The Nudge or Pull some that the hint points at, if it does.
pub fn pointed_move(fruit: &Slice, has_hints: bool) -> Option<Move> {
    let is_hinting =
        has_hints && !fruit.save.hides_odds && !fruit.is_moving() && !fruit.save.is_batch;
    fruit
        .shown()
        .filter(|_| is_hinting)?
        .best_move(fruit.best_gain()?)
        .filter(|&best| best != Move::PullAll)
}

pub fn line(fruit: &Slice, game: &Game, has_hints: bool) -> Html {
    if fruit.save.hides_odds {
        return veil(StudyAction::RevealOdds.into());
    }
    if !has_hints {
        return block("strip", vec![switch("Hints", false, settings::Action::ToggleHints)]);
    }
    let (best, why) = fruit.hint(game);
    let class = if pointed_move(fruit, has_hints).is_some() { "strip pointed" } else { "strip" };
    block(
        class,
        vec![
            span("", all(vec![bold(&best), " ".into(), why.into()])),
            button("Why?", shell::Action::Open(Dialog::EveryMove)).class("link").html(),
        ],
    )
}

#[component]
pub fn EveryMove() -> Html {
    let fruit = use_slice(|state| &state.fruit);
    let has_hints = use_slice(|state| &state.settings).hints;
    let (Some(game), Some(gain)) = (fruit.shown(), fruit.best_gain()) else {
        return paragraph("Working out the odds…");
    };
    let best = game.best_move(gain);
    let row = |(legal, prospect): (Move, Prospect)| {
        let change = prospect.expected_change();
        let name = if best == Some(legal) {
            bold(&format!("{} (best)", legal.name()))
        } else {
            legal.name().into()
        };
        (
            name,
            vec![
                percent(prospect.win_chance(), 1).into(),
                span(tone(change), signed(change, 3).into()),
            ],
        )
    };
    stack(vec![
        paragraph(&format!(
            "In the long run, best play changes your credit by {} a move here. A Nudge or Pull some is worth making only if it beats that. Pull all looks worse alone, but it opens the next chance.",
            signed(gain.per_move(), 3)
        )),
        switch("Hints", has_hints, settings::Action::ToggleHints),
        table(
            "Every legal move",
            &["Move", "Wins", "Expected change"],
            game.prospects().into_iter().map(row).collect(),
        ),
        note("Exact. Three alike on a line win:"),
        prizes(game.options()),
    ])
}
