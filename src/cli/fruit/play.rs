//! `glasshouse fruit play`: a batch run.

use std::error::Error;
use std::io::Write;

use serde::{Serialize, Serializer};

use super::{kept, random_seed};
use crate::cli::{Outcome, write_json};
use crate::games::fruit::{Game, MAX_PULLS, Move, Options, Output, Refusal, Step, Stops, solve};
use crate::games::luck::Seed;

pub fn run(options: &Options, json: bool, out: &mut impl Write) -> Outcome {
    let kept = options.save().map(kept::load).transpose()?.flatten();
    let opening = match &kept {
        Some(game) => resume(game, options)?,
        None => Game::start(options, random_seed()?)?,
    };
    let game = opening.play_best(solve(opening.machine()).best.gain, MAX_PULLS)?;
    let note = match options.save() {
        Some(path) if kept.is_some() => {
            Some(format!("Play went on from the game kept in “{path}”, on its own machine."))
        }
        Some(path) => {
            kept::keep(path, &game)?;
            Some(format!("This game is kept in “{path}”."))
        }
        None => None,
    };
    if json { write_json(out, &Played::new(&game, note)) } else { print(&game, note, out) }
}

/// CREDIT is added to what was left, and may be left out if something was.
fn resume(kept: &Game, options: &Options) -> Result<Game, Box<dyn Error>> {
    let added = options.credit().or((kept.credit() > 0).then_some(0)).ok_or(Refusal::NoCredit)?;
    Ok(kept.continued(&added.to_string())?.restarted_under(options))
}

fn print(game: &Game, note: Option<String>, out: &mut impl Write) -> Outcome {
    if let Some(note) = note {
        writeln!(out, "{note}")?;
    }
    writeln!(out, "Seed {}.", game.seed())?;
    let mut asked = Output::IN_PRINTED_ORDER.to_vec();
    asked.retain(|&output| game.options().prints(output));
    // A run that printed nothing at all would look like a fault.
    if asked.is_empty() {
        asked.push(Output::Summary);
    }
    for output in asked {
        writeln!(out)?;
        game.printout(output).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Played<'a> {
    seed: Seed,
    reels: &'a [Vec<u8>; 3],
    start: Stops,
    start_credit: u64,
    #[serde(serialize_with = "replay")]
    moves: &'a Game,
    pulls: u32,
    wins: u32,
    losses: u32,
    credit: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct Made {
    kind: &'static str,
    reels: [bool; 3],
    stops: Stops,
    credit: u64,
}

impl<'a> Played<'a> {
    fn new(game: &'a Game, note: Option<String>) -> Self {
        let summary = game.summary();
        Self {
            seed: game.seed(),
            reels: game.machine().strips(),
            start: game.opening_stops(),
            start_credit: game.opening_credit(),
            moves: game,
            pulls: summary.pulls,
            wins: summary.wins,
            losses: summary.losses,
            credit: summary.credit,
            note,
        }
    }
}

/// Writes each move as it is replayed, so that a million are never held at once.
fn replay<S: Serializer>(game: &&Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.steps().map(|step: Step| Made {
        kind: match step.made() {
            Move::Nudge(_) => "nudge",
            Move::PullSome(_) => "pull_some",
            Move::PullAll => "pull_all",
        },
        reels: step.made().reels().chosen(),
        stops: step.stops(),
        credit: step.credit(),
    }))
}
