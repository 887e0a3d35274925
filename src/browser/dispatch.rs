//! The one path by which the state changes: take up newer saves, reduce, save, publish, run effects.

use super::subscription::{current, publish};
use super::{effects, focus, storage};
use crate::games::luck::Seed;
use crate::store::{Action, Effect, Moment, Refusal, State, reduce, saves, shell};

pub(super) fn moment() -> Moment {
    let Ok(random) = getrandom::u32() else { panic!("every browser with wasm has random numbers") };
    Moment { now: js_sys::Date::now() as u64, fresh_seed: Seed::new(random).unwrap_or(Seed::MIN) }
}

pub fn dispatch(action: impl Into<Action>) {
    run(action.into());
}

fn run(action: Action) {
    let mut effects = Vec::new();
    let mut state = current();
    for news in storage::take_up_news() {
        state = step(&state, news.into(), &mut effects);
    }
    let mut next = step(&state, action, &mut effects);
    if let Some(report) = storage::save_changes(&state, &next) {
        next = step(&next, saves::Action::Report(report).into(), &mut effects);
    }
    focus::keep_through_redraw();
    publish(next);
    effects.into_iter().for_each(effects::run);
}

fn step(state: &State, action: Action, effects: &mut Vec<Effect>) -> State {
    match reduce(state, action, moment()) {
        Ok((next, asked)) => {
            effects.extend(asked);
            next
        }
        Err(Refusal(why)) => step(state, shell::Action::Refused(why).into(), effects),
    }
}
