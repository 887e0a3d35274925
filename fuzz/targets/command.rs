//! The FRUITMACHINE command, and the same text in each field of the form.
#![no_main]

use glasshouse::games::fruit::{Game, Move, Options, Setting};
use glasshouse::games::luck::Seed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Options::from_command(text) {
        Ok(options) => use_soundly(&options),
        Err(error) => assert!(text.get(error.span).is_some(), "it points outside the command"),
    }
    for setting in Setting::ALL {
        Options::default().set(setting.name(), text).iter().for_each(use_soundly);
    }
});

/// Options that were accepted can be saved, and so can a game played with them.
fn use_soundly(options: &Options) {
    assert_eq!(options.check(), Ok(()));
    if let Ok(game) = Game::start(options, Seed::MIN) {
        assert_eq!(game.play(Move::PullAll).unwrap().check(), Ok(()));
    }
}
