//! The rules of the four games. Nothing here knows a browser, a clock or a file system.

pub mod figures;
pub mod fruit;
pub mod json;
pub mod luck;
pub mod poker;
pub mod quiz;
pub mod slots;

/// Money is whole play credits, and stops here.
pub const MAX_CREDIT: u64 = 1_000_000_000_000_000;
