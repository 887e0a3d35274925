//! The store and its jobs, driven as the page drives them.

mod backups;
mod choices;
#[expect(dead_code, reason = "the machines' tests use the rest")]
#[path = "../machines/support.rs"]
mod common;
mod fruit;
mod fruit_study;
mod links;
mod opening;
mod own_tests;
mod page;
mod released;
mod reports;
mod saves;
mod shared_tests;
mod shell;
mod simulation;
mod slots;
mod support;
mod taking;
mod visitor;
mod wandering;
mod worker;
