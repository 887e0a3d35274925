//! Five-card draw: the cards, the table, the computer's play and the coach.

mod book;
mod card;
mod discard;
mod hand;
mod opponent;
mod piles;
mod strength;
mod table;
mod totals;

pub use card::{Card, Rank, Suit};
pub use discard::Discard;
pub use hand::{CardsError, Hand};
pub use opponent::{Opponent, SeatView};
pub use piles::Places;
pub use strength::{HandType, Strength};
pub use table::{LAST_GAME, Showdown, Stage, Table, TableError};
pub use totals::{Outcome, Totals};
