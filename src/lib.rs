//! Glasshouse's internals. Its interfaces are the page, its links, its saves and the command.
#![doc(hidden)]

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod games;
pub mod jobs;
