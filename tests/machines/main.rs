//! Slots and the fruit machine: rules, exact odds, simulation and the command line.

mod cli;
mod command;
mod fruit_game;
mod fruit_saves;
mod plain;
mod randomness;
mod simulation;
mod slots_game;
mod slots_odds;
mod solver;
mod support;
