//! Shorthand that several topics share.

use glasshouse::games::fruit::{Game, Machine, Options};
use glasshouse::games::luck::Seed;
use proptest::test_runner::{Config, RngSeed};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub const ORCHARD: &str = "REPLICATION=!(5(2),5(1),3(0)); WINS=!(5(2),4(3),40,3(0))";
pub const EXAMPLE: &str =
    "FRUITMACHINE [PRINT=reels,summary,transcript; CREDIT=20; NTIMES=50; SEED=476794]";

pub fn seed(number: u32) -> Seed {
    Seed::new(number).unwrap()
}

pub fn options(command: &str) -> Options {
    Options::from_command(command).unwrap()
}

/// With seed 7, unless the command gives another.
pub fn fruit_game(command: &str) -> Game {
    Game::start(&options(command), seed(7)).unwrap()
}

pub fn fruit_machine(command: &str) -> Machine {
    Machine::new(&options(command), seed(7))
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn reloaded<T: Serialize + DeserializeOwned>(saved: &T) -> T {
    serde_json::from_str(&serde_json::to_string(saved).unwrap()).unwrap()
}

/// Loads a save after changing the values at some JSON pointers.
pub fn tampered<T: Serialize + DeserializeOwned>(
    saved: &T,
    changes: &[(&str, Value)],
) -> Result<T, String> {
    let mut json = serde_json::to_value(saved).unwrap();
    for (pointer, value) in changes {
        *json.pointer_mut(pointer).unwrap_or_else(|| panic!("no {pointer}")) = value.clone();
    }
    serde_json::from_value(json).map_err(|error| error.to_string())
}

#[track_caller]
pub fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

#[track_caller]
pub fn assert_says(message: &str, expected: &str) {
    assert!(message.contains(expected), "“{message}” does not say “{expected}”");
}

/// Every way that three reels of these lengths can stop.
pub fn all_stops([left, middle, right]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    (0..left * middle * right).map(move |n| [n / right / middle, n / right % middle, n % right])
}
