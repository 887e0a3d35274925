//! The coach: the chance for the cards selected, the best discard, and all 32.

use std::ops::Range;

use yew::prelude::*;

use super::cards::{cards_inline, with_cards};
use crate::games::figures::{counted, percent};
use crate::games::poker::{Advice, Discard, HandType, Hold, Stage, Table};
use crate::store::settings;
use crate::store::shell::{self, Panel};
use crate::ui::widgets::*;

fn advice_at(table: &Table) -> Advice {
    Advice::new(table.dealt_hand(), table.opponent())
}

/// Under the table.
pub fn line(table: &Table) -> Html {
    let content = match table.stage() {
        Stage::Selecting => chances(&advice_at(table), table.player_discard()),
        Stage::Showdown => with_cards(&advice_at(table).verdict(table.player_discard()).sentence),
        Stage::Dealt => note("The coach looks when you do."),
        _ => note("The coach’s verdict comes at the showdown."),
    };
    let every = (table.stage() == Stage::Selecting)
        .then(|| button("All 32", shell::Action::Show(Panel::Coach)).class("link").html());
    block("strip coach-line", vec![content, every.unwrap_or_default()])
}

fn chances(advice: &Advice, selected: Discard) -> Html {
    let line = |label: &'static str, hold: &Hold, tone| {
        all(vec![
            span("", label.into()),
            span("", cards_inline(&advice.hand().kept(hold.discard))),
            span(tone, bold(&percent(hold.chance, 1))),
        ])
    };
    let own_tone = if advice.cost(selected) == 0.0 { "gain" } else { "" };
    block(
        "chances",
        vec![line("Yours", advice.hold(selected), own_tone), line("Best", advice.best(), "gain")],
    )
}

pub fn view(table: &Table, has_coach: bool) -> Html {
    if !has_coach {
        return panel(
            "Learn the best discard",
            vec![
                paragraph(
                    "The coach counts every draw for all 32 ways to play your hand, and tells you afterwards what your choice cost. It sees only your cards.",
                ),
                button("Ask the coach", settings::Action::ToggleCoach).class("strong").html(),
            ],
        );
    }
    match table.stage() {
        Stage::Dealt => panel(
            "The cards are face down",
            vec![paragraph("Proceed, and the coach will rank your 32 discards.")],
        ),
        _ => ranking(&advice_at(table), table.opponent().name(), Some(table.player_discard())),
    }
}

/// All 32, best first. `chosen` is marked.
pub fn ranking(advice: &Advice, opponent: &str, chosen: Option<Discard>) -> Html {
    let rest = advice.clone();
    panel(
        &format!("Your chance of beating {opponent}"),
        vec![
            holds(advice, 0..5, chosen),
            lazy_fold(
                "",
                "The other 27 discards".into(),
                Box::new(move || vec![holds(&rest, 5..32, chosen)]),
            ),
            note(
                "Open one for its spread of final hands. Draws are counted exactly, but the opponent’s hand is modelled, so each chance is an estimate: against real deals it is off by about 0.4 points on average. A tie counts as half, and holds within 0.1 points count as equal.",
            ),
        ],
    )
}

fn holds(advice: &Advice, places: Range<usize>, chosen: Option<Discard>) -> Html {
    let row = |&hold: &Hold| {
        let is_best = advice.cost(hold.discard) == 0.0;
        let tags = [
            if is_best { "best " } else { "" },
            if chosen == Some(hold.discard) { "yours" } else { "" },
        ]
        .concat();
        let summary = all(vec![
            "Keep ".into(),
            cards_inline(&advice.hand().kept(hold.discard)),
            span("gain", tags.into()),
            bold(&percent(hold.chance, 1)),
        ]);
        lazy_fold("hold", summary, Box::new(move || vec![spread(&hold)]))
    };
    block("", advice.holds()[places].iter().map(row).collect())
}

fn spread(hold: &Hold) -> Html {
    let possible = HandType::ALL.into_iter().rev().filter(|&kind| hold.share(kind) > 0.0);
    let bar = |kind: HandType| {
        let share = hold.share(kind);
        Bar {
            label: kind.name().into(),
            length: share,
            tone: "brass",
            figure: percent(share, if share < 0.001 { 4 } else { 2 }),
        }
    };
    all(vec![
        note(&format!("Exact, over {}", counted(hold.draws().into(), "possible draw"))),
        bars(possible.map(bar).collect()),
    ])
}
