//! The slot machines.
