//! Bulk work for the command, the table's generator and the tests. None of it is in the page.

mod audit;
mod dealer;
mod evaluator;
mod matches;
mod seats;
mod suits;

pub use audit::{Auditor, CoachError};
pub use evaluator::Evaluator;
pub use matches::{Match, Score};
pub use seats::{FirstSeat, SecondSeat, bluffer, coached, count_reader, first_seat, second_seat};
pub use suits::{Canonical, distinct_hands, every_hand};
