//! Five-card draw: the cards, the table, the computer's play and the coach.

mod book;
mod card;
mod coach;
mod codes;
mod discard;
mod hand;
mod opponent;
mod piles;
mod record;
pub mod solver;
mod strength;
#[cfg(not(target_arch = "wasm32"))]
pub mod study;
mod table;
mod totals;

pub use card::{Card, Rank, Suit};
pub use coach::{Advice, EQUAL_WITHIN, Hold, Verdict};
pub use discard::Discard;
pub use hand::{CardsError, Hand};
pub use opponent::{Opponent, SeatView};
pub use piles::Places;
pub use record::{Mistake, Record};
pub use strength::{HandType, Strength};
pub use table::{LAST_GAME, Showdown, Stage, Table, TableError};
pub use totals::{Outcome, Totals};
