//! Pieces that several screens share. They know no game.

mod button;
mod cabinet;
mod fields;
mod figures;
mod layout;
mod pictures;
pub mod plots;
mod reels;

pub use button::{button, send, switch};
pub use cabinet::cabinet;
pub use fields::{field, file_picker, form, typing};
pub use figures::{Bar, bars, counting_stat, progress, stat, stats, table, tone};
pub use layout::{
    alert, all, block, bold, dock, fold, group, heading, item_list, lazy_fold, note, panel,
    paragraph, row, span, stack, theirs, use_top_of, veil,
};
pub use pictures::{Picture, glyph, picture, pictures};
pub use reels::{Motion, Reel, Reels};
