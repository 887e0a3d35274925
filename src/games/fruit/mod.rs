//! The fruit machine.

mod adviser;
mod command;
mod game;
mod lines;
mod log;
mod machine;
mod moves;
mod options;
mod position;
mod printout;
mod prospect;
mod solver;
mod tokens;
mod values;

pub use adviser::{Adviser, Gain};
pub use game::{Game, PULLS_STREAM};
pub use log::Step;
pub use machine::{LINE_NAMES, LineWin, Machine, PICTURE_COUNT, Stops};
pub use moves::{Move, Reels, Refusal};
pub use options::{MAX_PULLS, MAX_STARTING_CREDIT, Options, Output, Pictures, Setting};
pub use position::{Ending, Summary};
pub use prospect::Prospect;
pub use solver::{Solution, StrategyOdds, break_even_factor, solve};
pub use tokens::CommandError;
