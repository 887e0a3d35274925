//! The player's remembered choices, which outlive any one game.

use serde::{Deserialize, Serialize};

use super::{Cue, Turn};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// Vibration too.
    pub sound: bool,
    pub hints: bool,
    pub coach: bool,
    pub quick_play: bool,
    /// Put on a test's result.
    pub name: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: false, hints: true, coach: false, quick_play: false, name: String::new() }
    }
}

impl Settings {
    pub(super) fn check(&self) -> Result<(), String> {
        if self.name.chars().count() > LONGEST_NAME {
            Err("The name is too long.".into())
        } else {
            Ok(())
        }
    }
}

#[derive(Clone)]
pub enum Action {
    ToggleSound,
    ToggleHints,
    ToggleCoach,
    ToggleQuickPlay,
    TypeName(String),
}

const LONGEST_NAME: usize = 100;

pub(super) fn reduce(turn: &mut Turn, action: Action) {
    let settings = turn.state.settings.edit();
    match action {
        Action::ToggleSound => settings.sound ^= true,
        Action::ToggleHints => settings.hints ^= true,
        Action::ToggleCoach => settings.coach ^= true,
        Action::ToggleQuickPlay => settings.quick_play ^= true,
        Action::TypeName(name) => return settings.name = name.chars().take(LONGEST_NAME).collect(),
    }
    turn.sound(Cue::Tap);
}
