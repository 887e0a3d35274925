//! The fruit machine's jobs, other than simulation.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Outbox, Reply};
use crate::games::figures::counted;
use crate::games::fruit::{Game, Machine, Output, Solution, break_even_factor, solve};

/// Of each output. A transcript of 999 pulls fits, and a page draws this many without a pause.
const MOST_LINES_SHOWN: usize = 1_100;
const FILE_PART_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Exact {
    pub solution: Solution,
    pub break_even_factor: Option<f64>,
}

impl Exact {
    pub fn of(machine: &Machine) -> Self {
        Self { solution: solve(machine), break_even_factor: break_even_factor(machine) }
    }
}

/// As much of a printout as is worth putting on a screen.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excerpt {
    pub text: String,
    pub is_whole: bool,
}

pub(super) fn finish(game: &Game) -> Reply {
    match game.play_best(solve(game.machine()).best.gain, u32::MAX) {
        Ok(ended) => Reply::Finished(Box::new(ended)),
        Err(refusal) => Reply::Failed(refusal.to_string()),
    }
}

pub(super) fn rival(game: &Game) -> Reply {
    Reply::Rival(game.best_play_with_same_luck(solve(game.machine()).best.gain))
}

fn asked(outputs: [bool; 4]) -> impl Iterator<Item = Output> {
    Output::IN_PRINTED_ORDER.into_iter().filter(move |&output| outputs[output as usize])
}

pub(super) fn excerpt(game: &Game, outputs: [bool; 4]) -> Reply {
    let (mut sections, mut is_whole) = (Vec::new(), true);
    for output in asked(outputs) {
        let (mut lines, mut left_out) = (VecDeque::new(), 0);
        for line in game.printout(output) {
            if lines.len() == MOST_LINES_SHOWN {
                lines.pop_front();
                left_out += 1;
            }
            lines.push_back(line);
        }
        if left_out > 0 {
            is_whole = false;
            lines.push_front(format!("({} left out.)", counted(left_out, "earlier line")));
        }
        sections.push(Vec::from(lines).join("\n"));
    }
    Reply::Printed(Excerpt { text: sections.join("\n\n"), is_whole })
}

/// In parts, since a million moves of `display` come to about 200 MB.
pub(super) fn print_to_file(game: &Game, outputs: [bool; 4], outbox: &mut dyn Outbox) {
    let mut part = String::new();
    for (place, output) in asked(outputs).enumerate() {
        let gap = (place > 0).then(String::new);
        for line in gap.into_iter().chain(game.printout(output)) {
            part += &line;
            part.push('\n');
            if part.len() >= FILE_PART_BYTES {
                outbox.send(Reply::FilePart { is_last: false }, part.as_bytes());
                part.clear();
            }
        }
    }
    outbox.send(Reply::FilePart { is_last: true }, part.as_bytes());
}
