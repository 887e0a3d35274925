//! A batch run: best play, watched move by move or finished at once in the worker.

use super::play::show_move;
use super::{Action, Slice};
use crate::games::fruit::Gain;
use crate::jobs::{OddsRequest, Request};
use crate::store::work::Lane;
use crate::store::{Bytes, Effect, Refusal, Turn};

const PAUSE_BETWEEN_MOVES_MS: u32 = 450;

#[derive(Clone)]
pub enum BatchAction {
    ToggleWatching,
    Step,
    Finish,
    TakeOver,
}

pub(super) fn reduce(turn: &mut Turn, action: BatchAction) -> Result<(), Refusal> {
    let fruit = turn.state.fruit.edit();
    match action {
        BatchAction::ToggleWatching => fruit.is_watching ^= true,
        BatchAction::Step => {
            fruit.is_step_due = false;
            if let Some(gain) = fruit.gain_if_watching() {
                let after = fruit.game()?.play_best(gain, 1)?;
                show_move(turn, after, false);
            }
        }
        BatchAction::Finish => {
            fruit.is_watching = false;
            let request = OddsRequest::Finish(Box::new(fruit.game()?.clone()));
            turn.start_job(Lane::Batch, Request::Odds(request), Bytes::default());
        }
        BatchAction::TakeOver => {
            (fruit.save.edit().is_batch, fruit.is_watching) = (false, false);
            turn.stop_job(Lane::Batch);
        }
    }
    Ok(())
}

impl Slice {
    fn gain_if_watching(&self) -> Option<Gain> {
        let is_running = self.is_watching && self.is_in_progress() && !self.save.is_choosing;
        self.best_gain().filter(|_| is_running)
    }
}

pub fn pause(turn: &mut Turn) {
    if turn.state.fruit.is_watching {
        turn.state.fruit.edit().is_watching = false;
    }
}

pub(super) fn schedule_step(turn: &mut Turn) {
    let fruit = &turn.state.fruit;
    if fruit.gain_if_watching().is_some() && !fruit.is_step_due {
        turn.state.fruit.edit().is_step_due = true;
        let action = Action::Batch(BatchAction::Step).into();
        turn.effect(Effect::After { milliseconds: PAUSE_BETWEEN_MOVES_MS, action });
    }
}
