//! What is worked out from a game: exact odds, best play with the same luck, and the printout.

use super::{Slice, batch, play};
use crate::games::fruit::{Game, Machine, Output};
use crate::jobs::fruit::{Exact, Excerpt};
use crate::jobs::{OddsRequest, Reply, Request};
use crate::store::shell::{Panel, Route};
use crate::store::work::Lane;
use crate::store::{Bytes, Refusal, Turn};

/// Orchard and Standard solve in a moment, so their hints need not wait for a worker to download.
const MOST_POSITIONS_IN_PAGE: u32 = 4_096;

#[derive(Clone)]
pub struct Odds {
    pub machine: Machine,
    /// None until the worker replies.
    pub exact: Option<Exact>,
}

#[derive(Clone)]
pub struct Printout {
    /// In the order of [`Output::ALL`]. None follows the game's PRINT.
    pub(super) outputs: Option<[bool; 4]>,
    pub excerpt: Option<Excerpt>,
    pub is_stale: bool,
}

impl Default for Printout {
    fn default() -> Self {
        Self { outputs: None, excerpt: None, is_stale: true }
    }
}

impl Printout {
    pub fn outputs(&self, game: &Game) -> [bool; 4] {
        let asked = Output::ALL.map(|output| game.options().prints(output));
        let transcript_alone = Output::ALL.map(|output| output == Output::Transcript);
        self.outputs.unwrap_or(if asked.contains(&true) { asked } else { transcript_alone })
    }
}

#[derive(Clone)]
pub enum StudyAction {
    RevealOdds,
    SolveAgain,
    PrintAgain,
    ToggleOutput(Output),
    DownloadPrintout,
}

pub(super) fn reduce(turn: &mut Turn, action: StudyAction) -> Result<(), Refusal> {
    let fruit = turn.state.fruit.edit();
    match action {
        StudyAction::RevealOdds => fruit.save.edit().hides_odds = false,
        StudyAction::SolveAgain => (fruit.game_odds, fruit.draft_odds) = (None, None),
        StudyAction::PrintAgain => fruit.printout.is_stale = true,
        StudyAction::ToggleOutput(output) => {
            let mut outputs = fruit.printout.outputs(fruit.game()?);
            outputs[output as usize] ^= true;
            (fruit.printout.outputs, fruit.printout.is_stale) = (Some(outputs), true);
        }
        StudyAction::DownloadPrintout => {
            let request = print_request(fruit, fruit.game()?, true);
            turn.start_download("fruitmachine.txt", request);
        }
    }
    Ok(())
}

fn print_request(fruit: &Slice, game: &Game, is_whole: bool) -> Request {
    let outputs = fruit.printout.outputs(game);
    Request::Odds(OddsRequest::Print { game: Box::new(game.clone()), outputs, is_whole })
}

/// Starts whatever the screen needs and does not have.
pub fn settle(turn: &mut Turn) {
    let (fruit, shell) = (turn.state.fruit.clone(), turn.state.shell.clone());
    if shell.route != Route::Fruit {
        return;
    }
    if let Some(game) = &fruit.save.game {
        solve(turn, Lane::SolveGame, game.machine());
    }
    if fruit.shown().is_none() || shell.panel() == Panel::Machine {
        solve(turn, Lane::SolveDraft, &Machine::new(&fruit.save.draft, fruit.save.draft_seed()));
    }
    batch::schedule_step(turn);
    let Some(game) = fruit.save.game.as_ref().filter(|_| !fruit.is_moving()) else { return };
    if game.ending().is_some()
        && game.summary().pulls > 0
        && !fruit.save.is_batch
        && fruit.rival.is_none()
    {
        turn.state.fruit.edit().rival = Some(None);
        let request = OddsRequest::Rival(Box::new(game.clone()));
        turn.start_job(Lane::Rival, Request::Odds(request), Bytes::default());
    }
    if shell.panel() == Panel::Transcript && fruit.printout.is_stale {
        turn.state.fruit.edit().printout.is_stale = false;
        turn.start_job(Lane::Printout, print_request(&fruit, game, false), Bytes::default());
    }
}

fn odds_of(fruit: &mut Slice, lane: Lane) -> &mut Option<Odds> {
    if lane == Lane::SolveGame { &mut fruit.game_odds } else { &mut fruit.draft_odds }
}

fn solve(turn: &mut Turn, lane: Lane, machine: &Machine) {
    let fruit = &turn.state.fruit;
    let [game, draft] = [&fruit.game_odds, &fruit.draft_odds]
        .map(|odds| odds.as_ref().filter(|odds| odds.machine == *machine));
    if (if lane == Lane::SolveGame { game } else { draft }).is_some() {
        return;
    }
    let known = game.or(draft).and_then(|odds| odds.exact);
    let exact = known
        .or_else(|| (machine.positions() <= MOST_POSITIONS_IN_PAGE).then(|| Exact::of(machine)));
    *odds_of(turn.state.fruit.edit(), lane) = Some(Odds { machine: machine.clone(), exact });
    match exact {
        Some(_) => turn.stop_job(lane),
        None => turn.start_job(
            lane,
            Request::Odds(OddsRequest::Solve(machine.clone())),
            Bytes::default(),
        ),
    }
}

pub fn receive(turn: &mut Turn, lane: Lane, reply: Reply) {
    let fruit = turn.state.fruit.edit();
    match reply {
        Reply::Solved(exact) => {
            if let Some(odds) = odds_of(fruit, lane) {
                odds.exact = Some(exact);
            }
        }
        Reply::Finished(game) => play::end(turn, *game),
        Reply::Rival(summary) => fruit.rival = Some(Some(summary)),
        Reply::Printed(excerpt) => fruit.printout.excerpt = Some(excerpt),
        Reply::Failed(why) => {
            // The printout on show is of the game as it used to be.
            fruit.printout.excerpt.take_if(|_| lane == Lane::Printout);
            turn.complain(why);
        }
        _ => {}
    }
}
