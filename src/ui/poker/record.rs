//! How well the player discards, and another try at their costliest hands.

use yew::prelude::*;

use super::cards::{card_face, cards_inline, with_cards};
use super::coach::ranking;
use crate::games::figures::{counted, decimal, grouped, percent};
use crate::games::poker::{Advice, Card, Mistake, Opponent, Table};
use crate::store::poker::{Action, Replay};
use crate::store::sharing;
use crate::ui::widgets::{self, *};

pub fn view(table: &Table) -> Html {
    let totals = |opponent: Opponent| {
        let totals = table.totals(opponent);
        (
            opponent.name().into(),
            [totals.wins(), totals.losses(), totals.ties()]
                .map(|count| grouped(count).into())
                .into(),
        )
    };
    all(vec![
        skill(table),
        panel(
            "Wins say little",
            vec![
                paragraph(
                    "Against a sound opponent, even perfect play gains only about a quarter of a point over playing by the book. Dumb CPU discards at random, Smart CPU plays by the book, and Expert CPU plays at equilibrium.",
                ),
                widgets::table(
                    "Totals",
                    &["Against", "Won", "Lost", "Tied"],
                    Opponent::ALL.map(totals).into(),
                ),
                button("Deal a friend the same hands", sharing::Action::Open).html(),
            ],
        ),
    ])
}

fn skill(table: &Table) -> Html {
    let record = table.record();
    let (Some(best_share), Some(cost)) = (record.best_share(), record.cost_per_game()) else {
        return panel(
            "Your record",
            vec![paragraph(
                "Finish a game, and this will show how often your discard was the best one.",
            )],
        );
    };
    let mistake = |mistake: &Mistake| {
        let cost = note(&format!(
            "Cost {} points against {}",
            decimal(mistake.cost() * 100.0, 1),
            mistake.opponent().name()
        ));
        all(vec![
            block("", vec![cards_inline(&mistake.hand().cards()), cost]),
            button("Replay", Action::Replay(*mistake)).html(),
        ])
    };
    panel(
        &format!(
            "Your discard was best in {} of {}",
            grouped(record.best_discards()),
            counted(record.games(), "game")
        ),
        vec![
            stats(vec![
                stat("Best discards", percent(best_share, 0), "", None),
                stat("Points given away a game", decimal(cost * 100.0, 2), "", None),
            ]),
            if record.costliest().is_empty() {
                Html::default()
            } else {
                note("Your costliest hands")
            },
            item_list("items", record.costliest().iter().map(mistake).collect()),
        ],
    )
}

pub fn replay(replay: &Replay) -> Html {
    let (hand, opponent) = (replay.mistake.hand(), replay.mistake.opponent());
    let card = |(place, card): (usize, Card)| {
        button(card_face(card), Action::ToggleReplayed(place))
            .class("card")
            .name(&card.name())
            .on(replay.discard.contains(place))
            .html()
    };
    let advice = replay.is_judged.then(|| Advice::new(hand, opponent));
    let words = match &advice {
        Some(advice) => advice.verdict(replay.discard).sentence,
        None => format!(
            "Last time you kept {}. Tap the cards to discard.",
            hand.describe_kept(replay.mistake.discard())
        ),
    };
    let buttons = row(vec![
        button("Judge my discard", Action::JudgeReplay).class("strong").html(),
        button("Done", Action::EndReplay).html(),
    ]);
    all(vec![
        panel(
            "Try this hand again",
            vec![
                group(
                    "hand alone",
                    "The hand to replay",
                    hand.cards().into_iter().enumerate().map(card).collect(),
                ),
                with_cards(&words),
                buttons,
            ],
        ),
        advice
            .map(|advice| ranking(&advice, opponent.name(), Some(replay.discard)))
            .unwrap_or_default(),
    ])
}
