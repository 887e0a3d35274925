//! A simulation as the worker runs it. The page stops one by ending the worker.

use super::{KEPT_GAMES, Request, Simulation};
use crate::jobs::{Outbox, Reply};

/// A few milliseconds' work.
const MOVES_IN_A_SLICE: u32 = 200_000;
const REPORT_EVERY_MS: f64 = 120.0;

pub fn run_reporting(request: Request, outbox: &mut dyn Outbox) {
    let Some(mut simulation) = start(request, outbox) else { return };
    let mut reported_at = f64::NEG_INFINITY;
    while !simulation.is_done() {
        simulation.advance(MOVES_IN_A_SLICE);
        let now = outbox.milliseconds();
        // The distance either way, in case the clock is set back.
        if simulation.is_done() || (now - reported_at).abs() >= REPORT_EVERY_MS {
            outbox.send(Reply::Simulated(simulation.report()), &[]);
            reported_at = now;
        }
    }
}

/// Plays the first games again, which the seed makes the very same ones.
pub fn run_to_csv(request: Request, outbox: &mut dyn Outbox) {
    let request = Request { games: request.games.min(KEPT_GAMES), ..request };
    let Some(mut simulation) = start(request, outbox) else { return };
    while !simulation.is_done() {
        simulation.advance(MOVES_IN_A_SLICE);
    }
    outbox.send(Reply::FilePart { is_last: true }, simulation.csv().as_bytes());
}

fn start(request: Request, outbox: &mut dyn Outbox) -> Option<Simulation> {
    Simulation::new(request).map_err(|why| outbox.send(Reply::Failed(why), &[])).ok()
}
