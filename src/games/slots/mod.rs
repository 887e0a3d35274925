//! The slot machines.

mod game;
mod machine;
mod model;
mod odds;
mod pay_line;
mod symbol;

pub use game::{Game, Outcome, Refusal, STARTING_BALANCE, STOPS_STREAM, Tally};
pub use machine::{Machine, Prize, Stops};
pub use model::Model;
pub use odds::{LineOdds, OddsSheet};
pub use pay_line::PayLine;
pub use symbol::Symbol;
