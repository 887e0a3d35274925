//! Requests and replies for heavy work, which the page hands to a worker.
//!
//! Each worker has its own request type, so that neither links the other's code. Anything long,
//! such as a file, travels beside the message as a payload, and is never escaped as JSON.

pub mod fruit;
pub mod reading;
pub mod sharing;
pub mod simulation;

use serde::{Deserialize, Serialize};

use crate::games::fruit::{Game, Machine, Summary};
use crate::games::quiz::read::{Ambiguity, KeyStyle, Skipped};

pub enum Request {
    Odds(OddsRequest),
    Reader(ReaderRequest),
}

#[derive(Serialize, Deserialize)]
pub enum OddsRequest {
    Solve(Machine),
    /// Makes the best move until the game ends.
    Finish(Box<Game>),
    /// How best play would have done with this game's luck.
    Rival(Box<Game>),
    Print {
        game: Box<Game>,
        outputs: [bool; 4],
        is_whole: bool,
    },
    Simulate(simulation::Request),
    SimulateToCsv(simulation::Request),
}

#[derive(Serialize, Deserialize)]
pub enum ReaderRequest {
    /// The payload is a file. `title` is used if the file names none.
    Read {
        title: String,
        key: Option<KeyStyle>,
    },
    /// The payload is the packed test of a link.
    Unpack,
    ShareLink(String),
    /// The payload is a paper's text, and `start` is all of the link that comes before it.
    ShareTest {
        start: String,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Solved(fruit::Exact),
    Finished(Box<Game>),
    Rival(Summary),
    Printed(fruit::Excerpt),
    Simulated(simulation::Report),
    /// The payload is a paper's text.
    Read(Vec<Skipped>),
    AmbiguousKey(Ambiguity),
    Shared(sharing::Offer),
    /// The payload is the next part of a file to download.
    FilePart {
        is_last: bool,
    },
    Failed(String),
}

/// Where a job's replies go.
pub trait Outbox {
    fn send(&mut self, reply: Reply, payload: &[u8]);
    /// Paces the reports of a long job. No result depends on it.
    fn milliseconds(&self) -> f64;
}

impl Reply {
    pub fn is_last(&self) -> bool {
        match self {
            Self::Simulated(report) => report.is_complete(),
            Self::FilePart { is_last } => *is_last,
            _ => true,
        }
    }
}

impl OddsRequest {
    pub fn run(self, _payload: &[u8], outbox: &mut dyn Outbox) {
        let reply = match self {
            Self::Solve(machine) => Reply::Solved(fruit::Exact::of(&machine)),
            Self::Finish(game) => fruit::finish(&game),
            Self::Rival(game) => fruit::rival(&game),
            Self::Print { game, outputs, is_whole: false } => fruit::excerpt(&game, outputs),
            Self::Print { game, outputs, is_whole: true } => {
                return fruit::print_to_file(&game, outputs, outbox);
            }
            Self::Simulate(request) => return simulation::run_reporting(request, outbox),
            Self::SimulateToCsv(request) => return simulation::run_to_csv(request, outbox),
        };
        outbox.send(reply, &[]);
    }
}

impl ReaderRequest {
    pub fn run(self, payload: &[u8], outbox: &mut dyn Outbox) {
        let text = || std::str::from_utf8(payload).unwrap_or_default();
        let (reply, paper_text) = match self {
            Self::Read { title, key } => reading::read_file(payload, &title, key),
            Self::Unpack => reading::read_link(text()),
            Self::ShareLink(link) => (sharing::share_link(link), String::new()),
            Self::ShareTest { start } => (sharing::share_test(&start, text()), String::new()),
        };
        outbox.send(reply, paper_text.as_bytes());
    }
}
