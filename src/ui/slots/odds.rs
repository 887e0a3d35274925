//! A slot machine's odds sheet, and the player's own results beside it.

use yew::prelude::*;

use super::symbols::{name_of, pay_line};
use crate::games::figures::{counted, decimal, grouped, percent, signed};
use crate::games::slots::{Game, LineOdds, Machine, OddsSheet};
use crate::ui::simulation::Simulation;
use crate::ui::widgets::{all, note, panel, paragraph, stat, stats, table};

pub fn view(game: &Game) -> Html {
    all(vec![sheet(game.machine()), own_results(game), html! { <Simulation /> }])
}

/// Enough places to show a small chance.
fn chance(share: f64) -> String {
    percent(
        share,
        if share > 0.0 && share < 1e-5 {
            7
        } else if share < 0.01 {
            4
        } else {
            3
        },
    )
}

pub fn sheet(machine: &Machine) -> Html {
    let sheet = OddsSheet::new(machine);
    let row = |odds: &LineOdds| {
        let cells = [
            format!("×{}", grouped(odds.pay.into())),
            grouped(odds.ways),
            chance(odds.chance),
            percent(odds.share, 1),
        ];
        (pay_line(odds.line, machine.model()), cells.map(Html::from).into())
    };
    let wild = if machine.model().wild().is_some() {
        " A diamond stands in for any symbol, but for a cherry only beside a real one, and each doubles the prize."
    } else {
        ""
    };
    panel(
        &format!(
            "{} pays back {} of every 100 staked",
            name_of(machine),
            decimal(sheet.mean_return * 100.0, 1)
        ),
        vec![
            table(
                "Paying lines",
                &["Line", "Pays", "Count", "Chance", "Share of return"],
                sheet.lines.iter().map(row).collect(),
            ),
            stats(vec![
                stat("Return", decimal(sheet.mean_return, 6), "", None),
                stat("Hit rate", decimal(sheet.hit_rate, 6), "", None),
                stat("Std deviation", decimal(sheet.standard_deviation, 6), "", None),
            ]),
            note(&format!(
                "Exact, for a stake of 1, over all {} ways that the reels can stop. A hit returns something; {} of plays return more than the stake.{wild}",
                grouped(sheet.ways),
                chance(sheet.win_rate)
            )),
        ],
    )
}

fn own_results(game: &Game) -> Html {
    let (tally, machine) = (game.tally(), game.machine());
    if tally.plays() == 0 {
        return panel(
            "Your results",
            vec![paragraph(
                "Play, and your own results will appear here beside the expected ones.",
            )],
        );
    }
    let sheet = OddsSheet::new(machine);
    let (plays, staked) = (tally.plays() as f64, tally.staked() as f64);
    let returned = tally.returned() as f64;
    let row =
        |label: Html, yours: String, expected: String| (label, vec![yours.into(), expected.into()]);
    let mut rows = vec![
        row("Return".into(), percent(returned / staked, 1), percent(sheet.mean_return, 1)),
        row(
            "Net credits".into(),
            signed(returned - staked, 0),
            signed(staked * (sheet.mean_return - 1.0), 1),
        ),
        row("Hit rate".into(), percent(tally.hits() as f64 / plays, 1), percent(sheet.hit_rate, 1)),
    ];
    for (odds, &hits) in sheet.lines.iter().zip(tally.line_hits()) {
        rows.push(row(
            pay_line(odds.line, machine.model()),
            grouped(hits),
            decimal(odds.chance * plays, 1),
        ));
    }
    panel(
        &format!(
            "In {} you staked {} and got back {}",
            counted(tally.plays(), "play"),
            grouped(tally.staked()),
            grouped(tally.returned())
        ),
        vec![table("Your results", &["Figure", "Yours", "Expected"], rows)],
    )
}
