//! The slot machine itself.

use yew::prelude::*;

use super::symbols::{name_of, pay_line, picture_of};
use super::wager::WagerPanel;
use crate::browser::use_slice;
use crate::games::figures::{counted, grouped, percent, signed};
use crate::games::slots::{Game, Machine, Model, OddsSheet, PayLine};
use crate::store::shell::{self, Panel};
use crate::store::slots::{Action, caption};
use crate::ui::widgets::*;

#[component]
pub fn Play() -> Html {
    let slots = use_slice(|state| &state.slots);
    let game = slots.shown();
    let main = match game.balance() {
        0 => button("Start again", Action::StartAgain),
        _ => button("Play", Action::Play),
    };
    let odds = if slots.save.hides_odds {
        veil(Action::RevealOdds.into())
    } else {
        odds_line(game.machine())
    };
    let has_just_stopped = slots.spins > 0 && !slots.is_spinning();
    block(
        "play",
        vec![
            figures(game, has_just_stopped),
            html! { <SlotReels /> },
            pay_rules(game.machine()),
            odds,
            dock(vec![html! { <WagerPanel /> }, main.main().html()]),
        ],
    )
}

fn figures(game: &Game, has_just_stopped: bool) -> Html {
    let tally = game.tally();
    let before = game
        .last_outcome()
        .filter(|_| has_just_stopped)
        .map_or(game.balance(), |outcome| outcome.balance_before);
    let net = tally.returned() as f64 - tally.staked() as f64;
    stats(vec![
        counting_stat("Balance", game.balance(), before, "balance"),
        stat(&format!("Net, {}", counted(tally.plays(), "play")), signed(net, 0), tone(net), None),
    ])
}

#[component]
fn SlotReels() -> Html {
    let slots = use_slice(|state| &state.slots);
    let (shown, settled, is_spinning) = (slots.shown(), &slots.save.game, slots.is_spinning());
    let machine = settled.machine();
    let reels = [0, 1, 2].map(|reel| {
        let strip: Vec<Picture> =
            machine.strip(reel).iter().map(|&symbol| picture_of(symbol, machine.model())).collect();
        let top = |game: &Game| game.stops()[reel] as usize + strip.len() - 1;
        Reel {
            top: top(settled),
            motion: if is_spinning { Motion::Spin(top(shown)) } else { Motion::Still },
            strip,
        }
    });
    let outcome = shown.last_outcome().filter(|_| !is_spinning);
    let is_win = outcome.as_ref().is_some_and(|outcome| outcome.is_win());
    let words = match &outcome {
        _ if is_spinning => "Spinning…".into(),
        Some(outcome) if shown.balance() == 0 => caption(outcome) + ". Out of credits",
        Some(outcome) => caption(outcome),
        None => "Set a wager and press Play".into(),
    };
    let symbols = if is_spinning {
        String::new()
    } else {
        machine.shown(shown.stops()).map(|symbol| symbol.name()).join(", ")
    };
    let reels = html! { <Reels {reels} serial={slots.spins} lines={[None, Some(is_win), None]} overlay={span("unseen", symbols.into())} /> };
    cabinet(&name_of(machine), reels, &words, is_win && slots.spins > 0)
}

fn pay_rules(machine: &Machine) -> Html {
    let is_classic = machine.model() == Model::Classic;
    let rule = |(line, pay): (PayLine, u32)| {
        let prize = match pay {
            0 => "Wager lost".into(),
            1 => "Stake returned".into(),
            _ if is_classic => format!("Win {}× wager", grouped((pay - 1).into())),
            _ => format!(" ×{}", grouped(pay.into())),
        };
        all(vec![pay_line(line, machine.model()), bold(&prize)])
    };
    let mut rules: Vec<Html> = machine.pay_table().map(rule).collect();
    if is_classic {
        rules.push(all(vec!["Otherwise".into(), bold("Wager lost")]));
    }
    if let Some(wild) = machine.model().wild() {
        rules.push(all(vec![
            pictures(&[picture_of(wild, machine.model())], "A diamond"),
            " wild, doubles".into(),
        ]));
    }
    item_list(if is_classic { "pays in-words" } else { "pays" }, rules)
}

fn odds_line(machine: &Machine) -> Html {
    let sentence = all(vec![
        "Pays back ".into(),
        bold(&percent(OddsSheet::new(machine).mean_return, 1)),
        " of stakes".into(),
    ]);
    block(
        "strip spare",
        vec![
            span("", sentence),
            button("See the odds", shell::Action::Show(Panel::Odds)).class("link").html(),
        ],
    )
}
