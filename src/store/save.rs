//! The save format: `{"format": 1, "game": …}` under each slot's key.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::settings::Settings;
use super::{State, fruit, poker, quiz, slots};
use crate::games::json::{from_json, member, members};
use crate::games::luck::Seed;

/// Raise this whenever a saved type changes shape, and add a step to [`migrate`].
pub const FORMAT: u32 = 1;

/// Each is stored, checked and reset on its own, so damage to one spares the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Slots,
    Fruit,
    Kept,
    Poker,
    Quiz,
    Settings,
}

/// The checked contents of a slot.
#[derive(Clone, Debug, PartialEq)]
pub enum Saved {
    Slots(Box<slots::Save>),
    Fruit(Box<fruit::Save>),
    Kept(fruit::KeptGames),
    Poker(Box<poker::Save>),
    Quiz(Box<quiz::Save>),
    Settings(Settings),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LoadError {
    Newer,
    Damaged(String),
}

impl Slot {
    pub const ALL: [Self; 6] =
        [Self::Slots, Self::Fruit, Self::Kept, Self::Poker, Self::Quiz, Self::Settings];

    /// What follows `glasshouse.` in storage, and its name in an export.
    pub fn key(self) -> &'static str {
        ["slots", "fruit", "kept", "poker", "quiz", "settings"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Slots", "Fruit machine", "Kept fruit games", "Five-card draw", "Tests", "Settings"]
            [self as usize]
    }

    /// Changes exactly when the slot needs writing.
    pub fn identity(self, state: &State) -> usize {
        match self {
            Self::Slots => state.slots.save.identity(),
            Self::Fruit => state.fruit.save.identity(),
            Self::Kept => state.fruit.kept.identity(),
            Self::Poker => state.poker.save.identity(),
            Self::Quiz => state.quiz.save.identity(),
            Self::Settings => state.settings.identity(),
        }
    }

    pub fn write(self, state: &State) -> String {
        let game = match self {
            Self::Slots => to_json(&*state.slots.save),
            Self::Fruit => to_json(&*state.fruit.save),
            Self::Kept => to_json(&*state.fruit.kept),
            Self::Poker => to_json(&*state.poker.save),
            Self::Quiz => to_json(&*state.quiz.save),
            Self::Settings => to_json(&*state.settings),
        };
        format!("{{\"format\":{FORMAT},\"game\":{game}}}")
    }

    /// Checks the whole save before any of it is used.
    pub fn read(self, text: &str) -> Result<Saved, LoadError> {
        let envelope = members(text).ok_or_else(unreadable)?;
        let format = member(&envelope, "format").and_then(from_json).ok_or_else(unreadable)?;
        let game = migrate(format, member(&envelope, "game").unwrap_or_default())?;
        Ok(match self {
            Self::Slots => Saved::Slots(Box::new(checked(game, slots::Save::check)?)),
            Self::Fruit => Saved::Fruit(Box::new(checked(game, fruit::Save::check)?)),
            Self::Kept => Saved::Kept(checked(game, fruit::KeptGames::check)?),
            Self::Poker => Saved::Poker(Box::new(checked(game, poker::Save::check)?)),
            Self::Quiz => Saved::Quiz(Box::new(checked(game, quiz::Save::check)?)),
            Self::Settings => Saved::Settings(checked(game, Settings::check)?),
        })
    }

    /// What a newcomer has in this slot.
    pub fn fresh(self, seed: Seed) -> Saved {
        match self {
            Self::Slots => Saved::Slots(Box::new(slots::Save::new(seed))),
            Self::Fruit => Saved::Fruit(Box::new(fruit::Save::new(seed))),
            Self::Kept => Saved::Kept(fruit::KeptGames::default()),
            Self::Poker => Saved::Poker(Box::new(poker::Save::new(seed))),
            Self::Quiz => Saved::Quiz(Box::default()),
            Self::Settings => Saved::Settings(Settings::default()),
        }
    }
}

/// Brings a game's JSON up to [`FORMAT`]. Each new format adds an arm that rewrites the one
/// before it; tests/fixtures holds the saves of every released format.
fn migrate(format: u32, game: &str) -> Result<&str, LoadError> {
    match format {
        0 => Err(unreadable()),
        FORMAT => Ok(game),
        _ => Err(LoadError::Newer),
    }
}

fn checked<T: DeserializeOwned>(
    json: &str,
    check: fn(&T) -> Result<(), String>,
) -> Result<T, LoadError> {
    let save = from_json(json).ok_or_else(unreadable)?;
    check(&save).map_err(LoadError::Damaged)?;
    Ok(save)
}

fn unreadable() -> LoadError {
    LoadError::Damaged("Part of it is missing or unreadable.".into())
}

fn to_json(save: &impl Serialize) -> String {
    serde_json::to_string(save).expect("saves hold only text, flags and whole numbers")
}
