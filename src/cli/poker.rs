//! `glasshouse poker`.

use std::io::Write;

use super::Outcome;

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _json: bool, _out: &mut impl Write) -> Outcome {
    Err("this command is not built yet".into())
}
