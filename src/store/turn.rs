//! One action being reduced: a working copy of the state, and the effects asked for so far.

use super::{Cue, Effect, Moment, State};
use crate::games::luck::Seed;

/// A refusal drops the whole turn, so no reducer has anything to undo.
pub struct Turn {
    pub state: State,
    pub effects: Vec<Effect>,
    pub now: u64,
    pub fresh_seed: Seed,
}

impl Turn {
    pub fn new(mut state: State, Moment { now, fresh_seed }: Moment) -> Self {
        state.now = now.into();
        Self { state, effects: Vec::new(), now, fresh_seed }
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn sound(&mut self, cue: Cue) {
        if self.state.settings.sound {
            self.effect(Effect::Sound(cue));
        }
    }

    pub fn announce(&mut self, sentence: String) {
        self.effect(Effect::Announce(sentence));
    }

    /// Shows a fault that, unlike a refusal, arrives along with a change of state.
    pub fn complain(&mut self, sentence: String) {
        let shell = self.state.shell.edit();
        shell.refusals_made += 1;
        shell.refusal = Some(sentence);
    }
}
