//! The fruit machine.
