//! Requests and replies for heavy work, which the page hands to a worker.

pub mod simulation;
