//! The simulation panel, for both machines.

use std::rc::Rc;

use yew::prelude::*;

use super::widgets::plots::{self, Axes, Columns, Line};
use super::widgets::{
    all, block, button, field, fold, form, lazy_fold, note, panel, paragraph, progress, span,
    stack, table,
};
use crate::browser::{scroll_into_view, use_slice};
use crate::games::figures::{counted, decimal, grouped, percent, signed};
use crate::jobs::simulation::{Estimate, KEPT_GAMES, Report, Strategy, StrategyReport};
use crate::store::shell::Route;
use crate::store::simulation::{Action, Field, Run, Slice, duration_in_words};
use crate::store::work::Lane;

#[component]
pub fn Simulation() -> Html {
    let simulation = use_slice(|state| &state.simulation);
    let is_running = use_slice(|state| &state.work).is_busy(Lane::Simulation);
    let is_slots = use_slice(|state| &state.shell).route == Route::Slots;
    // The plots fill in below the button, where they would often be out of sight.
    use_effect_with(is_running, |&is_running| {
        _ = is_running.then(|| scroll_into_view(".side .panel:has(progress) > button"))
    });
    let start_or_stop = match is_running {
        true => button("Stop", Action::Stop),
        false => button("Simulate", Action::Simulate).class("strong"),
    };
    let results = simulation.run.as_ref().map(|run| results(run, is_running));
    panel(
        "Don’t take our word for it",
        vec![settings(&simulation, is_slots), start_or_stop.html(), results.unwrap_or_default()],
    )
}

fn settings(simulation: &Slice, is_slots: bool) -> Html {
    let input = |label, which: Field| {
        let mut input = field(
            label,
            simulation.text(which),
            Rc::new(move |text| Action::Type(which, text).into()),
        );
        input
            .number()
            .placeholder(if which == Field::Seed { "At random" } else { "" })
            .fault(simulation.value(which).err())
            .html()
    };
    let moves = if is_slots { "Plays in each" } else { "Moves in each" };
    let mut fields = vec![
        input("Games", Field::Games),
        input("Starting credit", Field::Credit),
        input(moves, Field::Moves),
    ];
    if is_slots {
        fields.push(input("Stake a play", Field::Wager));
    }
    fields.push(input("Simulation seed", Field::Seed));
    let [games, credit, moves] =
        [Field::Games, Field::Credit, Field::Moves].map(|which| simulation.text(which));
    let unit = if is_slots { "plays" } else { "moves" };
    let summary = format!("{games} games of {moves} {unit}, from credit {credit}");
    fold(&summary, vec![form("fields", Action::Simulate.into(), fields)])
}

fn results(run: &Run, is_running: bool) -> Html {
    let done = run.report.as_ref().map_or(0, |report| report.games_done);
    let mut status =
        format!("{} of {}", grouped(done.into()), counted(run.request.games.into(), "game"));
    match run.seconds_left {
        Some(seconds) if is_running => {
            status += &format!(", about {} left", duration_in_words(seconds + 1))
        }
        _ if !is_running && done < run.request.games => status += ", stopped",
        _ => {}
    }
    status += &format!(" · seed {}", run.request.seed);
    let report = run.report.as_ref().filter(|report| !report.strategies.is_empty());
    let csv = format!("Download the first {} as CSV", counted(done.min(KEPT_GAMES).into(), "game"));
    let found = report.map(|report| {
        stack(vec![
            paragraph(&headline(report)),
            block("legend", report.strategies.iter().map(|found| span(tone(found), found.strategy.name().into())).collect()),
            block("plots", vec![credit_over_time(report), final_credit(report)]),
            figures(report),
            note("Simulated figures have 95% margins. The observed mean is the total change over the total moves."),
            note(why_short_games_differ(report.strategies[0].strategy)),
            plots_as_tables(report.clone()),
            button(csv, Action::Download).html(),
        ])
    });
    all(vec![
        progress("Games simulated", done as usize, run.request.games as usize),
        note(&status),
        found.unwrap_or_default(),
    ])
}

fn tone(found: &StrategyReport) -> &'static str {
    if found.strategy == Strategy::PullAll { "loss" } else { "gain" }
}

fn why_short_games_differ(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::SteadyWager => {
            "Short games can differ from the exact figure, because the stake drops when the credit runs below it."
        }
        _ => {
            "Short games differ from the exact figure, which is for the long run: best play starts with a free look at the reels, and may end with a nudge still to take."
        }
    }
}

fn headline(report: &Report) -> String {
    let ruin = |found: &StrategyReport| percent(found.ruin.value, 2);
    match report.strategies.as_slice() {
        [pull_all, best] => format!(
            "Always pulling all ran out of credit in {} of games, and best play in {}.",
            ruin(pull_all),
            ruin(best)
        ),
        found => format!("The credit ran out in {} of games.", ruin(&found[0])),
    }
}

fn credit_over_time(report: &Report) -> Html {
    let line = |found: &StrategyReport| Line {
        tone: tone(found),
        points: found
            .credit_over_time
            .iter()
            .map(|point| [point.moves.into(), point.low as f64, point.mean, point.high as f64])
            .collect(),
    };
    let axes = Axes { description: "Credit over time", across: "Moves made", up: "Credit" };
    let plot = plots::lines(&axes, &report.strategies.iter().map(line).collect::<Vec<_>>());
    block("", vec![plot, note("The mean credit. Its band holds the middle 80% of games.")])
}

fn final_credit(report: &Report) -> Html {
    let set = |found: &StrategyReport| Columns {
        tone: tone(found),
        heights: found
            .final_credit
            .iter()
            .map(|bin| 100.0 * f64::from(bin.games) / f64::from(report.games_done))
            .collect(),
    };
    let bins = &report.strategies[0].final_credit;
    let starts: Vec<u64> = bins.iter().map(|bin| bin.least).collect();
    let axes =
        Axes { description: "Histogram of final credit", across: "Final credit", up: "% of games" };
    let open_ended = bins.last().is_some_and(|bin| bin.most.is_none());
    let plot = plots::columns(
        &axes,
        &starts,
        open_ended,
        &report.strategies.iter().map(set).collect::<Vec<_>>(),
    );
    block("", vec![plot, note("Where the games ended.")])
}

fn figures(report: &Report) -> Html {
    let with_margin = |estimate: Estimate, show: fn(f64, u32) -> String, places, least: f64| {
        // A margin is never rounded away to nothing.
        let estimate =
            Estimate { margin: estimate.margin.map(|margin| margin.max(least)), ..estimate };
        let margin = estimate
            .margin
            .map(|margin| span("margin", format!(" ±{}", show(margin, places)).into()));
        all(vec![show(estimate.value, places).into(), margin.unwrap_or_default()])
    };
    let row = |label: &str, cell: &dyn Fn(&StrategyReport) -> Html| {
        (label.into(), report.strategies.iter().map(cell).collect())
    };
    let mut headings = vec!["Figure"];
    headings.extend(report.strategies.iter().map(|found| found.strategy.name()));
    let rows = vec![
        row("Chance of running out", &|found| with_margin(found.ruin, percent, 2, 1e-4)),
        row("Mean final credit", &|found| with_margin(found.mean_credit, decimal, 2, 0.01)),
        row("Median length", &|found| counted(found.median_length.into(), "move").into()),
        row("Mean per move, observed", &|found| with_margin(found.observed_gain, decimal, 4, 1e-4)),
        row("Mean per move, exact", &|found| signed(found.exact_gain, 4).into()),
    ];
    table("Simulated figures", &headings, rows)
}

fn plots_as_tables(report: Report) -> Html {
    lazy_fold(
        "",
        "The plots as tables".into(),
        Box::new(move || report.strategies.iter().map(plotted_figures).collect()),
    )
}

fn plotted_figures(found: &StrategyReport) -> Html {
    let over_time = found.credit_over_time.iter().step_by(5).map(|point| {
        (
            grouped(point.moves.into()).into(),
            vec![
                grouped(point.low).into(),
                decimal(point.mean, 2).into(),
                grouped(point.high).into(),
            ],
        )
    });
    let endings = found
        .final_credit
        .iter()
        .map(|bin| (bin.label().into(), vec![grouped(bin.games.into()).into()]));
    all(vec![
        span(tone(found), found.strategy.name().into()),
        table(
            "Credit over time",
            &["Moves", "10th percentile", "Mean credit", "90th percentile"],
            over_time.collect(),
        ),
        table("Final credit", &["Final credit", "Games"], endings.collect()),
    ])
}
