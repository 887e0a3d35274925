//! The simulation panel, which both machines share.

use super::shell::{Question, Route};
use super::work::Lane;
use super::{Bytes, Refusal, State, Turn};
use crate::games::figures::{counted, grouped, whole_number};
use crate::games::fruit::MAX_STARTING_CREDIT;
use crate::games::luck::Seed;
use crate::games::slots::OddsSheet;
use crate::jobs::simulation::{MAX_GAMES, MAX_MOVES, Report, Request, Subject};
use crate::jobs::{self, OddsRequest, Reply};

const LONG_RUN_SECONDS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Games,
    Credit,
    Moves,
    Wager,
    Seed,
}

#[derive(Clone)]
pub struct Run {
    pub request: Request,
    pub report: Option<Report>,
    started_at: u64,
    pub seconds_left: Option<u64>,
}

#[derive(Clone)]
pub struct Slice {
    /// In the order of [`Field`].
    typed: [String; 5],
    pub run: Option<Run>,
}

impl Default for Slice {
    fn default() -> Self {
        Self { typed: ["1,000,000", "20", "50", "1", ""].map(String::from), run: None }
    }
}

impl Slice {
    pub fn text(&self, field: Field) -> &str {
        &self.typed[field as usize]
    }

    /// A seed of 0, or none, is left to chance.
    pub fn value(&self, field: Field) -> Result<u64, String> {
        let typed = self.text(field);
        match field {
            Field::Games => whole_number("The number of games", typed, 1, MAX_GAMES.into()),
            Field::Credit => whole_number("The starting credit", typed, 1, MAX_STARTING_CREDIT),
            Field::Moves => whole_number("The length of a game", typed, 1, MAX_MOVES.into()),
            Field::Wager => whole_number(
                "The wager",
                typed,
                1,
                self.value(Field::Credit).unwrap_or(MAX_STARTING_CREDIT),
            ),
            Field::Seed if typed.trim().is_empty() => Ok(0),
            Field::Seed => whole_number("The seed", typed, 0, u32::MAX.into()),
        }
    }
}

#[derive(Clone)]
pub enum Action {
    Type(Field, String),
    Simulate,
    /// Past the warning that it will take long.
    Run(Box<Request>),
    Stop,
    Download,
}

pub(super) fn reduce(turn: &mut Turn, action: Action) -> Result<(), Refusal> {
    match action {
        Action::Type(field, text) => turn.state.simulation.edit().typed[field as usize] = text,
        Action::Simulate => {
            let request = Box::new(request(&turn.state, turn.fresh_seed)?);
            match likely_seconds(&turn.state, &request) {
                ..LONG_RUN_SECONDS => reduce(turn, Action::Run(request))?,
                seconds => turn.ask(Question {
                    title: "This will take a while",
                    text: format!(
                        "Expect up to {} on a phone, and less on a computer. The figures fill in as it runs, and you can stop at any time.",
                        duration_in_words(seconds)
                    ),
                    yes: "Run it",
                    no: "Cancel",
                    action: Action::Run(request).into(),
                }),
            }
        }
        Action::Run(request) => {
            let job = jobs::Request::Odds(OddsRequest::Simulate(*request.clone()));
            turn.start_job(Lane::Simulation, job, Bytes::default());
            turn.state.simulation.edit().run = Some(Run {
                request: *request,
                report: None,
                started_at: turn.now,
                seconds_left: None,
            });
        }
        Action::Stop => turn.stop_job(Lane::Simulation),
        Action::Download => {
            let Some(Run { request, report: Some(report), .. }) = &turn.state.simulation.run else {
                return Err("Run a simulation first.".into());
            };
            let request = Request { games: report.games_done, ..request.clone() };
            turn.start_download(
                "glasshouse-games.csv",
                jobs::Request::Odds(OddsRequest::SimulateToCsv(request)),
            );
        }
    }
    Ok(())
}

fn request(state: &State, fresh_seed: Seed) -> Result<Request, String> {
    let value = |field| state.simulation.value(field);
    let subject = match state.fruit.studied_odds() {
        Some(odds) if state.shell.route == Route::Fruit => Subject::Fruit(odds.machine.clone()),
        _ => Subject::Slots {
            machine: state.slots.save.game.machine().clone(),
            wager: value(Field::Wager)?,
        },
    };
    Ok(Request {
        subject,
        games: value(Field::Games)? as u32,
        credit: value(Field::Credit)?,
        moves: value(Field::Moves)? as u32,
        seed: Seed::new(value(Field::Seed)? as u32).unwrap_or(fresh_seed),
    })
}

/// On a losing machine, a game lasts no longer on average than its credit does at the mean loss.
fn likely_seconds(state: &State, request: &Request) -> u64 {
    let moves_at = |gain: f64| match request.credit as f64 / -gain {
        lasts if gain < 0.0 => lasts.min(request.moves.into()),
        _ => request.moves.into(),
    };
    let moves = match (&request.subject, state.fruit.studied_odds().and_then(|odds| odds.exact)) {
        (Subject::Slots { machine, wager }, _) => {
            moves_at((OddsSheet::new(machine).mean_return - 1.0) * *wager as f64)
        }
        (_, Some(exact)) => {
            moves_at(exact.solution.pull_all.gain.per_move())
                + moves_at(exact.solution.best.gain.per_move())
        }
        (_, None) => 2.0 * moves_at(0.0),
    };
    (moves * f64::from(request.games) / request.likely_moves_a_second()) as u64
}

pub fn duration_in_words(seconds: u64) -> String {
    match seconds {
        0..120 => counted(seconds, "second"),
        120..7200 => counted(seconds / 60, "minute"),
        _ => counted(seconds / 3600, "hour"),
    }
}

pub(super) fn receive(turn: &mut Turn, reply: Reply) {
    let (Reply::Simulated(report), Some(run)) = (reply, &mut turn.state.simulation.edit().run)
    else {
        return;
    };
    let (done, left) =
        (u64::from(report.games_done), u64::from(report.games_wanted - report.games_done));
    let spent = turn.now.saturating_sub(run.started_at);
    run.seconds_left = spent.saturating_mul(left).checked_div(done * 1000).filter(|_| spent > 1000);
    run.report = Some(report);
    if left == 0 {
        turn.announce(format!("Simulated {} games.", grouped(done)));
    }
}

/// Figures are never left beside a machine that they do not describe.
pub(super) fn settle(turn: &mut Turn) {
    let state = &turn.state;
    let Some(run) = &state.simulation.run else { return };
    let is_current = match (&run.request.subject, state.shell.route) {
        (Subject::Slots { machine, .. }, Route::Slots) => {
            machine == state.slots.save.game.machine()
        }
        (Subject::Fruit(machine), Route::Fruit) => {
            state.fruit.studied_odds().is_some_and(|odds| odds.machine == *machine)
        }
        _ => false,
    };
    if !is_current {
        turn.stop_job(Lane::Simulation);
        turn.state.simulation.edit().run = None;
    }
}
