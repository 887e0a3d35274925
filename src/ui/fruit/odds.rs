//! The exact odds of the machine on screen, and its strips.

use yew::prelude::*;

use super::picture_of;
use crate::browser::use_slice;
use crate::games::figures::{decimal, percent, signed};
use crate::games::fruit::{Machine, Pictures, Stops, StrategyOdds};
use crate::jobs::fruit::Exact;
use crate::store::fruit::{Odds, StudyAction};
use crate::store::sharing;
use crate::store::work::Lane;
use crate::ui::simulation::Simulation;
use crate::ui::widgets::*;

#[component]
pub fn OddsPanels() -> Html {
    let fruit = use_slice(|state| &state.fruit);
    let work = use_slice(|state| &state.work);
    let Some(odds) = fruit.studied_odds() else { return Html::default() };
    let figures = match odds.exact {
        Some(exact) => figures(exact),
        None if work.is_busy(Lane::SolveGame) || work.is_busy(Lane::SolveDraft) => {
            panel("Working out the odds…", Vec::new())
        }
        None => panel(
            "The odds were not worked out",
            vec![button("Try again", StudyAction::SolveAgain).html()],
        ),
    };
    let stops = fruit.shown().map(|game| game.stops());
    all(vec![
        figures,
        html! { <Simulation /> },
        strips(&odds.machine, fruit.studied_options().pictures(), stops),
    ])
}

/// One line, to watch while a machine is being changed.
pub fn in_brief(odds: Option<&Odds>) -> Html {
    let sentence = odds.and_then(|odds| odds.exact).map_or(
        "Working out the odds…".into(),
        |Exact { solution, .. }| {
            let [best, pull_all] =
                [solution.best, solution.pull_all].map(|odds| signed(odds.gain.per_move(), 3));
            format!("Exact mean per move: {best} with best play, {pull_all} always pulling all.")
        },
    );
    block("readout still", vec![paragraph(&sentence)])
}

fn figures(Exact { solution, break_even_factor }: Exact) -> Html {
    let strategies = [("Always Pull all", solution.pull_all), ("Best play", solution.best)];
    let [pull_all, best] = strategies.map(|(_, odds)| odds.gain.per_move());
    let headline = match (pull_all, best) {
        (0.0.., _) => "This machine makes no profit, even without skill",
        (_, 0.0..) if best == 0.0 => "Best play breaks even on this machine",
        (_, 0.0..) => "Skill beats this machine",
        _ if best == pull_all => "Skill makes no difference: the house wins",
        _ => "Skill cuts your losses, but the house still wins",
    };
    let widest = pull_all.abs().max(best.abs()).max(f64::MIN_POSITIVE);
    let gain = |(name, odds): (&str, StrategyOdds)| {
        let gain = odds.gain.per_move();
        Bar {
            label: name.into(),
            length: gain.abs() / widest,
            tone: tone(gain),
            figure: signed(gain, 4),
        }
    };
    let hit_rate = |(name, odds): (&str, StrategyOdds)| Bar {
        label: name.into(),
        length: odds.hit_rate / solution.best.hit_rate.max(solution.pull_all.hit_rate),
        tone: "brass",
        figure: percent(odds.hit_rate, 2),
    };
    let break_even = match break_even_factor {
        Some(factor) => format!("Best play would break even on these reels if all WINS were multiplied by {}.", decimal(factor, if factor < 0.01 { 8 } else { 3 })),
        None => "No factor on WINS makes this machine break even: either nothing pays or no move can lose.".into(),
    };
    panel(
        headline,
        vec![
            note("Mean change of credit per move, exact"),
            bars(strategies.map(gain).into()),
            note("Hit rate: the share of moves that win, exact"),
            bars(strategies.map(hit_rate).into()),
            paragraph(&break_even),
            button("Share this machine", sharing::Action::Open).html(),
        ],
    )
}

/// Longer strips are folded away, since hundreds of pictures slow every redraw.
const LONGEST_STRIP_SHOWN: u32 = 30;

fn strips(machine: &Machine, set: Pictures, stops: Option<Stops>) -> Html {
    let owned = machine.clone();
    let draw = Box::new(move || drawn_strips(&owned, set, stops));
    let parts = match machine.reel_length() {
        ..=LONGEST_STRIP_SHOWN => draw(),
        length => vec![lazy_fold("", format!("Show all {length} places of each").into(), draw)],
    };
    panel("The strips", parts)
}

fn drawn_strips(machine: &Machine, set: Pictures, stops: Option<Stops>) -> Vec<Html> {
    let mut parts = Vec::new();
    for (reel, strip) in machine.strips().iter().enumerate() {
        let stop = stops.map(|stops| stops[reel] as usize);
        let cell = |(place, &drawn): (usize, &u8)| {
            let is_showing =
                stop.is_some_and(|stop| (place + strip.len() - stop) % strip.len() < 3);
            span(if is_showing { "showing" } else { "" }, picture(picture_of(drawn, set)))
        };
        let at = stop.map_or(String::new(), |stop| format!(", at stop {stop}"));
        parts.push(note(&format!("Reel {}{at}", reel + 1)));
        parts.push(span(
            "unseen",
            strip.iter().map(|&picture| set.name(picture)).collect::<Vec<_>>().join(", ").into(),
        ));
        parts.push(block("loop", strip.iter().enumerate().map(cell).collect()));
    }
    parts.push(note("Each strip is a loop, read here from place 0. The three in the window are marked, and a nudge brings in the one before them."));
    parts
}
